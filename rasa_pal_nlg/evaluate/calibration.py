"""Fit the ranking's weights on the fitting bots, which share no domain with the scored ones."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax, logsumexp, softmax

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.bot.settings import Settings
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.evaluate.figures import Figures, progress, share
from rasa_pal_nlg.evaluate.inputs import WRITTEN, Inputs
from rasa_pal_nlg.evaluate.people.folder import CorpusBot, FactRow, QuestionRow, introduction
from rasa_pal_nlg.evaluate.people.splits import fitting_bots
from rasa_pal_nlg.evaluate.people.suite import speaker_for
from rasa_pal_nlg.evaluate.questions import read_questions
from rasa_pal_nlg.ground.answering import Search
from rasa_pal_nlg.ground.ranking import Evidence, Ranker
from rasa_pal_nlg.ground.shortlist import Scope
from rasa_pal_nlg.runner.speaker import Speaker
from rasa_pal_nlg.train.data.questions import written_questions
from rasa_pal_nlg.train.data.sampling import held_out
from rasa_pal_nlg.understand.reading import Question
from rasa_pal_nlg.understand.subject import subject_of

_WRITTEN_QUESTIONS = 400
_PENALTY = 0.01  # on the squares of the weights
_DECLINED = 0.82  # the share of unanswerable questions that the default `caution` is to turn away


class Case(NamedTuple):
    """One question, with the evidence for each of the ranker's two sets of weights."""

    corpus: str
    answer: str  # empty if there is none
    evidence: dict[str, list[Evidence]]


def fit_conditional_logit(features: Array, present: Array, right: Array, weights: Array) -> Array:
    """`features` is `[cases, options, features]`. `present` and `right` are `[cases, options]`,
    and `weights` has each case's."""

    def loss(coefficients: Array) -> float:
        logs = log_softmax(np.where(present, features @ coefficients, -1e4), axis=1)
        nll = -logsumexp(np.where(right, logs, -1e4), axis=1)
        return float(nll @ weights + _PENALTY * coefficients @ coefficients)

    return np.asarray(minimize(loss, np.zeros(features.shape[2])).x)


def written_bot() -> CorpusBot:
    """Plain statements as authors write them, with questions that come close and have no answer.
    The reranker was not trained on these entities."""
    rows = [row for row in written_questions(WRITTEN) if held_out(row.entity)]
    facts = dict.fromkeys(FactRow(row.entity, "", fact.text) for row in rows for fact in row.facts)
    questions = [
        QuestionRow(introduction(row.entity), row.question, row.answer.text if row.answer else "")
        for row in random.Random(0).sample(rows, min(len(rows), _WRITTEN_QUESTIONS))
    ]
    return CorpusBot("written", list(facts), questions)


def cases(bots: Iterable[CorpusBot], engine: Engine, limit: int | None) -> Iterator[Case]:
    """Each question is given its entity."""
    for bot in bots:
        ranker = speaker_for(bot, engine).models.grounder.answerer.ranker
        for before, question, answer in progress(bot.questions[:limit], bot.name):
            mentions = ranker.linker.mentions(before) or ranker.linker.mentions(question)
            scope = Scope(mentions[-1].entity, True) if mentions else Scope(None, anywhere=True)
            yield from _case(bot.name.partition("-")[0], ranker, question, scope, answer)


def cases_of_folder(folder: Path, engine: Engine, limit: int | None) -> Iterator[Case]:
    """Of a bot with a help page, a table and a FAQ. No question is given its entity."""
    bot = read_bot(folder, needs_domain=False)
    answerer = Speaker.of(bot, engine, seed=0).models.grounder.answerer
    rows = read_questions(folder / "questions.csv", bot.knowledge)
    for row in progress(rows[:limit], folder.name):
        question = Question(row.text, subject_of(row.text, answerer.linker))
        answers = (fact.text for fact in bot.knowledge.facts if fact.text in row.facts)
        scope = answerer.scope(question, Search())
        yield from _case("folders", answerer.ranker, question.text, scope, next(answers, ""))


def _case(corpus: str, ranker: Ranker, question: str, scope: Scope, answer: str) -> Iterator[Case]:
    if cheap := ranker.cheap_evidence(question, scope):
        evidence = {"cheap": cheap, "full": ranker.full_evidence(question, scope, cheap)}
        yield Case(corpus, answer, evidence)


def fitted(rows: Sequence[Case], name: str) -> Figures:
    """The last option is "none of them", whose features are all 0. A corpus weighs as the root of
    its size. The intercept is then moved to make the default `caution` the right threshold."""
    names = [*rows[0].evidence[name][0].features, "intercept"]
    options = 1 + max(len(row.evidence[name]) for row in rows)
    features = np.zeros((len(rows), options, len(names)))
    present, right = np.zeros((2, len(rows), options), bool)
    same_fact = np.zeros((len(rows), options, options))  # a fact has the sum of its views' shares
    for number, row in enumerate(rows):
        facts = [item.near.view.fact for item in row.evidence[name]]
        same_fact[number, : len(facts), : len(facts)] = [[a == b for a in facts] for b in facts]
        for at, item in enumerate(row.evidence[name]):
            features[number, at] = [*(item.features[key] for key in names[:-1]), 1]
            present[number, at], right[number, at] = True, item.near.view.fact.text == row.answer
    present[:, -1], right[:, -1] = True, ~right.any(1)
    _, corpus, sizes = np.unique([r.corpus for r in rows], return_inverse=True, return_counts=True)
    weights = sizes[corpus] ** -0.5
    coefficients = fit_conditional_logit(features, present, right, weights / weights.mean())
    answerable = np.array([bool(row.answer) for row in rows])
    while True:
        shares = softmax(np.where(present, features @ coefficients, -1e4), axis=1)
        probabilities = np.einsum("cij,cj->ci", same_fact, shares)
        answered = probabilities.max(1) >= Settings().caution
        if 1 - answered[~answerable].mean() >= _DECLINED:
            break
        coefficients[-1] -= 0.02
    is_right = right[np.arange(len(rows)), probabilities.argmax(1)]
    yield name, json.dumps(dict(zip(names, coefficients.round(2).tolist(), strict=True)))
    yield "  right fact first", share(is_right[answerable])
    yield "  right", share((answered & is_right)[answerable])
    yield "  wrong", share((answered & ~is_right)[answerable])
    yield "  unanswerable, no fact", share(~answered[~answerable])


def score(engine: Engine, inputs: Inputs) -> Figures:
    rows = list(cases([*fitting_bots(inputs.corpora), written_bot()], engine, inputs.limit))
    for folder in sorted((WRITTEN / "bots").iterdir()):
        rows += cases_of_folder(folder, engine, inputs.limit)
    for name in rows[0].evidence:
        yield from fitted(rows, name)
