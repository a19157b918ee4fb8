"""Train one small encoder to name a turn's act and its sentiment."""

import hashlib
import random
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from rich.console import Console
from rich.progress import track

from rasa_pal_nlg.engine.tokens import TOKENS, Batcher, Text, after
from rasa_pal_nlg.models.readers import Classifier
from rasa_pal_nlg.reply.faqs import without_opener
from rasa_pal_nlg.train import sampling
from rasa_pal_nlg.train.corpora import Corpora, with_previous
from rasa_pal_nlg.train.recipe import Recipe, Stage
from rasa_pal_nlg.train.written import Written

ATTRIBUTES = {
    "act": ["inform", "question", "directive", "commissive"],
    "sentiment": ["negative", "neutral", "positive"],
}
_VALUES = [value for values in ATTRIBUTES.values() for value in values]
_UNPUNCTUATED = 0.25  # the share of rows shown as people type; the tokenizer ignores case
_SURE = 0.6


class Labelled(NamedTuple):
    previous: str
    text: str
    attribute: str
    value: str


def dailydialog(corpora: Corpora, split: str = "train") -> list[Labelled]:
    turns = with_previous(corpora.dailydialog(split))
    return [Labelled(previous, turn.text, "act", turn.act[0]) for previous, turn in turns]


def scenariosa(corpora: Corpora, split: str = "train") -> list[Labelled]:
    return [
        Labelled("", turn.text, "sentiment", ATTRIBUTES["sentiment"][turn.sentiment + 1])
        for _, turn in with_previous(corpora.dialogues(f"scenariosa/{split}"))
        if isinstance(turn.sentiment, int)
    ]


def written(folder: Path) -> list[Labelled]:
    """Users' lines and the bot's sentences, as they occur in a chat about a business."""
    data, rng = Written(folder), random.Random(0)
    rows = [Labelled("", talk.user, "act", talk.user_act) for talk in data.talk]
    replies = [(talk.user, target) for talk in data.talk for target in talk.targets()]
    for subject in data.subjects:
        rows += [Labelled("", remark, "act", "inform") for remark in subject.remarks]
        for fact in subject.facts:
            for asked, reply in fact.asked:
                if re.search(r"\?$|^(wh|how|is|are|can|do)", asked, re.IGNORECASE):
                    rows.append(Labelled("", asked, "act", "question"))
                replies += [
                    (asked, t) for t in data.about(subject, fact, without_opener(reply), rng)
                ]
    # A user speaks after any line of the bot, which must not change their act.
    rows += [row._replace(previous=rng.choice(replies)[1].text) for row in rows]
    for user, target in replies:
        rows.append(Labelled(user, target.text, "act", target.act))
        rows.append(Labelled("", target.text, "sentiment", target.sentiment))
    return rows


def as_typed(text: str) -> str:
    return re.sub(r"[.,!?;:'’]", "", text).lower()


class ClassifierTask:
    def __init__(self, recipe: Recipe, base: Path, corpora: Corpora, folder: Path) -> None:
        self.model = Classifier(base, len(_VALUES)).eval()  # dropout costs more than it gives
        self._batcher = Batcher(base / "tokenizer.json", TOKENS["classifier"])
        self._limit = recipe.limit
        self.sources: dict[str, Callable[[], list[Labelled]]] = {
            "dailydialog": lambda: dailydialog(corpora),
            "scenariosa": lambda: scenariosa(corpora),
            "written": lambda: written(folder),
        }

    def batches(self, stage: Stage, rng: random.Random) -> list[list[Labelled]]:
        streams = {name: self._stream(name, rng) for name in stage.data}
        return sampling.plan(stage, streams, lambda row: len("".join(_input(row))), rng)

    def _stream(self, name: str, rng: random.Random) -> Iterator[Labelled]:
        rows = self.sources[name]()[: self._limit]
        for row in sampling.balanced(rows, lambda row: row.value, rng):
            yield row._replace(text=as_typed(row.text)) if rng.random() < _UNPUNCTUATED else row

    def logits(self, texts: Sequence[Text]) -> torch.Tensor:
        logits: torch.Tensor = self.model(*map(torch.from_numpy, self._batcher(texts)))
        return logits

    def loss(self, batch: list[Labelled]) -> torch.Tensor:
        logits = self.logits([_input(row) for row in batch])
        own = torch.tensor([[v in ATTRIBUTES[row.attribute] for v in _VALUES] for row in batch])
        wanted = torch.tensor([_VALUES.index(row.value) for row in batch])
        return torch.nn.functional.cross_entropy(logits.masked_fill(~own, -1e4), wanted)


def _input(row: Labelled) -> Text:
    return after(row.previous, row.text) if row.attribute == "act" else row.text


class Labeller:
    """Labels sentences with a trained classifier, and keeps the labels for a resumed run."""

    def __init__(self, task: ClassifierTask, cache: Path) -> None:
        self._task, self._cache = task, cache

    def __call__(self, rows: Sequence[tuple[str, str]]) -> list[tuple[str, str] | None]:
        digest = hashlib.sha256(
            msgspec.json.encode(rows) + self._task.model.head.weight.detach().numpy().tobytes()
        )
        path = self._cache / f"labels-{digest.hexdigest()[:16]}.json"
        if not path.exists():
            acts = self._judge([after(*row) for row in rows], "act")
            sentiments = self._judge([text for _, text in rows], "sentiment")
            labels = [(a, s) if a and s else None for a, s in zip(acts, sentiments, strict=True)]
            path.with_suffix(".partial").write_bytes(msgspec.json.encode(labels))
            path.with_suffix(".partial").replace(path)
        return msgspec.json.decode(path.read_bytes(), type=list[tuple[str, str] | None])

    @torch.no_grad()
    def _judge(self, texts: Sequence[Text], attribute: str) -> list[str | None]:
        columns = [_VALUES.index(value) for value in ATTRIBUTES[attribute]]
        order = sorted(range(len(texts)), key=lambda at: len("".join(texts[at])))
        found: list[str | None] = [None] * len(texts)
        for start in track(
            range(0, len(order), 64), f"Labelling: {attribute}", console=Console(stderr=True)
        ):
            part = order[start : start + 64]
            sure, best = (
                self._task.logits([texts[at] for at in part])[:, columns].softmax(-1).max(-1)
            )
            for at, chance, value in zip(part, sure.tolist(), best.tolist(), strict=True):
                found[at] = ATTRIBUTES[attribute][value] if chance >= _SURE else None
        return found
