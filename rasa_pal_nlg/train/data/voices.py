"""Routed BERT's examples: dialogue and plain text, each labelled with a persona or a topic."""

import random
import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple, Protocol

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.routed_input import reply_tags
from rasa_pal_nlg.train.data import occasions, sampling
from rasa_pal_nlg.train.data.corpora import Corpora, fingerprint
from rasa_pal_nlg.train.data.examples import history_or_any, typed
from rasa_pal_nlg.train.data.sources import TrainingData
from rasa_pal_nlg.train.data.written import read_talk
from rasa_pal_nlg.train.recipe import RoutedRecipe

TEXT = "_text"  # ends the name of a source of plain text
_WRITTEN = ("talk", "chats", "personas", "topics")
_MOST_REPLIES = 5  # to one source
_WORDS = range(4, 21)
_STAGE_NOTE = re.compile(r"[(\[]")


class Line(NamedTuple):
    """A reply, or plain text where `user` is None."""

    user: str | None
    text: str
    values: dict[str, str]
    history: Sequence[str] = ()


class Group(NamedTuple):
    """Replies that share a source, each with its tags. Plain text has no source."""

    user: str | None
    replies: list[tuple[str, frozenset[str]]]


class Sources(Protocol):
    """What `RoutedTask` draws its rows from, by the names in a stage's `data`."""

    @property
    def names(self) -> Collection[str]: ...

    def lines(self, name: str) -> Sequence[Line]:
        """Asked of plain text alone, to count its words."""

    def stream(self, name: str, rng: random.Random) -> Iterator[Group]: ...


def corpus_lines(corpora: Corpora, name: str, split: str, known: Collection[str]) -> list[Line]:
    """DailyDialog's turns by topic, or CRD3's by speaker, for the `known` conditions."""
    kind = "persona" if name == "crd3" else "topic"
    lines = []
    for dialogue in (
        corpora.dialogues(f"crd3/{split}") if name == "crd3" else corpora.dailydialog(split)
    ):
        for before, turn in zip(dialogue.turns, dialogue.turns[1:], strict=False):
            label = turn.speaker.lower() if name == "crd3" else dialogue.topic
            if f"{kind}/{label}" in known and all(
                len(text.split()) in _WORDS and not _STAGE_NOTE.search(text)
                for text in (before.text, turn.text)
            ):
                lines.append(Line(before.text, turn.text, {kind: str(label)}))
    return list({fingerprint(line.user or "", line.text): line for line in lines}.values())


def alone(line: Line) -> Group:
    return Group(line.user, [(line.text, reply_tags(line.values))])


def hedged(lines: Sequence[Line], share: float, rng: random.Random) -> Group:
    """An act or a sentiment is left out for this `share` of replies, as a state may leave it out.
    Some replies lose their opening "Oh dear," and become a later sentence of a reply."""
    replies = []
    for line in lines:
        follows = line.values["act"] != "inform" and rng.random() < 0.15
        values = {
            key: value
            for key, value in line.values.items()
            if key not in ("act", "sentiment") or rng.random() >= share
        }
        text = english.without_opening(line.text) if follows else line.text
        replies.append((text, reply_tags(values, follows=follows)))
    return Group(typed(lines[0].user or "", rng), replies)


class Voices:
    """The `Sources` of a recipe: the written small talk, and the corpora."""

    names = (*_WRITTEN, occasions.SOURCE, "dailydialog", "crd3", "dailydialog_text", "crd3_text")

    def __init__(self, recipe: RoutedRecipe, data: TrainingData) -> None:
        self._recipe, self._data = recipe, data

    def lines(self, name: str) -> list[Line]:
        """One half of a corpus is dialogue. The replies of the other half are plain text."""
        known = self._recipe.conditions
        lines = corpus_lines(self._data.corpora, name.removesuffix(TEXT), "train", known)
        random.Random(0).shuffle(lines)  # DailyDialog is largely sorted by topic
        half, limit = len(lines) // 2, self._recipe.limit
        if not name.endswith(TEXT):
            return lines[:half][:limit]
        return [line._replace(user=None) for line in lines[half:][:limit]]

    def written(self, name: str) -> list[list[Line]]:
        """The replies to each user's line. `persona/formal` is in `personas/formal-*.yml`."""
        kind = name.removesuffix("s")
        voices = {"persona": self._recipe.personas, "topic": self._recipe.topics}
        files = {f"{value}-*.yml": {kind: value} for value in voices.get(kind, ())}
        return [
            [Line(talk.user, t.text, t.values | voice, talk.history) for t in talk.targets()]
            for pattern, voice in (files if kind in voices else {"*.yml": {}}).items()
            for talk in read_talk(self._data.written / name / pattern)
        ]

    def vocabulary(self) -> frozenset[str]:
        """The stems of the written replies that the recipe draws on."""
        used = self._recipe.sources & set(_WRITTEN)
        lines = (line for name in {"talk", *used} for group in self.written(name) for line in group)
        texts = [line.text for line in lines]
        if occasions.SOURCE in self._recipe.sources:
            texts += occasions.OccasionData(self._data.written).sentences(
                ["", *self._recipe.personas]
            )
        return frozenset(stem for text in texts for stem in english.content(text))

    def stream(self, name: str, rng: random.Random) -> Iterator[Group]:
        if name in _WRITTEN:
            return self._written_stream(self.written(name), rng)
        if name == occasions.SOURCE:
            return self._occasion_stream(rng)
        lines = self.lines(name)
        if self._recipe.balanced:
            return map(alone, sampling.balanced(lines, lambda line: str(line.values), rng))
        return map(alone, sampling.endless(lines, rng))

    def _written_stream(self, rows: Sequence[list[Line]], rng: random.Random) -> Iterator[Group]:
        others = [lines[0].history for lines in rows if lines[0].history]
        for lines in sampling.endless(rows, rng):
            group = hedged(rng.sample(lines, min(4, len(lines))), self._recipe.default_share, rng)
            if self._recipe.history:
                history = history_or_any(lines[0].history, others, rng)
                group = group._replace(user=prompt.to_route(group.user or "", history))
            yield group

    def _occasion_stream(self, rng: random.Random) -> Iterator[Group]:
        """Each message is answered in two voices. The plain one is the rarest, and has no detail:
        this model does not copy well."""
        data = occasions.OccasionData(self._data.written)
        personas = [name for name in data.personas if name in self._recipe.personas]
        others = [lines[0].history for lines in self.written("chats")]
        others = list(filter(None, others)) if self._recipe.history else []
        for remark in data.as_served(rng):
            replies = []
            for persona in rng.choices(["", *personas * 2], k=2):
                voice = {"persona": persona} if persona else {}
                for text, values, follows in data.turn(remark._replace(detail=""), rng, persona):
                    replies.append((text, reply_tags({**values, **voice}, follows=follows)))
            history = history_or_any((), others, rng)
            source = prompt.to_route(remark.text, history, remark.occasion)
            yield Group(source, list(dict.fromkeys(replies))[:_MOST_REPLIES])
