"""Train one row of a table about PALs, and measure it on DailyDialog's validation turns."""

import random
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.generator import Generator
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.engine.torch_runtime import call
from rasa_pal_nlg.evaluate.control import Case, cases, sampled, verdicts
from rasa_pal_nlg.evaluate.figures import Measure
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.evaluate.perplexity import GROUNDED_REPLIES, nll, perplexity
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.models.graphs import generator_graphs
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES, dailydialog
from rasa_pal_nlg.train.data.corpora import fingerprint
from rasa_pal_nlg.train.data.labelling import Labeller, most_probable
from rasa_pal_nlg.train.data.turns import grounded_turns, is_short
from rasa_pal_nlg.train.recipe import GeneratorRecipe
from rasa_pal_nlg.train.run import Run

_ASKING_OR_NOT = ("question", "inform")


class Trial:
    """What a table's rows share: the judge, and test turns whose text does not occur in train."""

    def __init__(self, run: Run, inputs: Inputs, *, gold_labels: bool) -> None:
        """With `gold_labels`, as in the paper, each reply is asked to have the labels of the
        person's, and one classifier both labels sentiments and judges. Else values take turns."""
        if inputs.judge is None:
            raise PalError("this table needs --judge DIR, the --out of training/judge.yml")
        self._run, (_, self.judge) = run, inputs.judged_by(run.label.classify)
        if gold_labels:
            run.label = Labeller(self.judge, run.folder)
        seen = {fingerprint(row.text) for row in dailydialog(inputs.corpora)}
        rows = [
            row
            for row in dailydialog(inputs.corpora, "validation")
            if is_short(row.previous, row.text) and fingerprint(row.text) not in seen
        ]
        self.turns = random.Random(0).sample(rows, len(rows))[: inputs.limit]
        moods = most_probable(run.label.classify, "sentiment", [turn[:2] for turn in self.turns])
        self.labelled = [
            Case(turn.previous, {"act": turn.value, "sentiment": mood})
            for turn, mood in zip(self.turns, moods, strict=True)
        ]
        in_turn = cases([turn.previous for turn in self.turns], ATTRIBUTES)
        self.cases = self.labelled if gold_labels else in_turn

    def generator(
        self, recipe: GeneratorRecipe, beside: Path, weights: Mapping[str, float]
    ) -> Generator:
        task, _ = self._run.fit_generator(recipe, beside)
        graphs = generator_graphs(task.backbone, recipe.blend, recipe.heads)
        return Generator(
            lambda graph, inputs: call(graphs[graph], inputs),
            task.tokenizer,
            replace(task.layout, weights=weights),
            {name: weight.numpy() for name, weight in task.branches.items()},
            recipe.heads,
        )


@dataclass
class Steering:
    """Measures one row's generator, a column at a time."""

    TESTS = ("dailydialog",)
    COLUMNS = ("Act", "Sentiment", "Question", "Perplexity", "Perplexity with a fact")

    generator: Generator
    trial: Trial
    defaults: Collection[str]  # attributes that the generator is not told
    inputs: Inputs

    def _told(self, values: Mapping[str, str]) -> dict[str, str]:
        return {name: value for name, value in values.items() if name not in self.defaults}

    def _sampled(self, rows: Sequence[Case]) -> list[str]:
        replies = sampled(self.generator, ((prompt.to_chat(c), self._told(v)) for c, v in rows))
        for row, reply in zip(rows, replies, strict=True):
            self.inputs.keep(*row, reply, "unchecked")
        return replies

    @cached_property
    def _replies(self) -> list[str]:
        return self._sampled(self.trial.cases)

    def measure(self, column: str) -> Measure:
        trial, attribute = self.trial, column.lower()
        if column == "Question":
            return self._questions()
        if column.startswith("Perplexity"):
            losses = self._losses() if column == "Perplexity" else self._losses_with_a_fact()
            return lambda rows: perplexity(losses[rows])
        said = verdicts(trial.judge, attribute, trial.cases, self._replies)
        return _balanced_accuracy([row.values[attribute] for row in trial.cases], said)

    def _questions(self) -> Measure:
        """As in the paper, a reply that is to be no question is asked to inform."""
        rows, replies = self.trial.cases, list(self._replies)
        others = [at for at, row in enumerate(rows) if row.values["act"] not in _ASKING_OR_NOT]
        informing = [Case(rows[at].context, {**rows[at].values, "act": "inform"}) for at in others]
        for at, reply in zip(others, self._sampled(informing), strict=True):
            replies[at] = reply
        said = verdicts(self.trial.judge, "act", rows, replies)
        wanted = [row.values["act"] for row in rows]
        return _balanced_accuracy(*([act == "question" for act in acts] for acts in (wanted, said)))

    def _losses(self) -> list[Array]:
        """Of people's replies, given their labels."""
        return [
            nll(self.generator, prompt.to_chat(context), self._told(values), turn.text)
            for turn, (context, values) in zip(self.trial.turns, self.trial.labelled, strict=True)
        ]

    def _losses_with_a_fact(self) -> list[Array]:
        rows = grounded_turns(self.inputs.corpora, "test")[:GROUNDED_REPLIES]
        return [
            nll(self.generator, prompt.to_tell(fact, None, user), {}, text)
            for user, fact, text in rows
        ]


def _balanced_accuracy(wanted: Sequence[object], said: Sequence[object]) -> Measure:
    """Each wanted value counts alike, however often it occurs."""
    counts = Counter(wanted)
    weights = np.array([1 / counts[value] for value in wanted])
    hits = np.array([one == other for one, other in zip(wanted, said, strict=True)])
    return lambda rows: 100 * float(np.average(hits[rows], weights=weights[rows]))
