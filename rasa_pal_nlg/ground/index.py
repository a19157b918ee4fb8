"""A bot's facts as vectors."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from rich.console import Console
from rich.progress import track

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.ground.vectors import cached_vectors
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact, Knowledge, name_key
from rasa_pal_nlg.protocols import Embedder

_CHUNK = 1024  # facts that are embedded at a time
_MOST_LISTED = 2000
_PHRASING = 2  # the weight of one of several stored questions against the answer


class View(NamedTuple):
    """What one vector stands for: a fact or a piece of a long one, with all the questions that it
    answers or with one of them. The questions weigh at least as much as the piece, so that a long
    answer is not near to everything."""

    fact: Fact
    piece: str
    questions: Sequence[str]  # as often as they count
    phrasings: int = 0  # how many stored questions have its answer
    is_sentence: bool = False  # one of several, on its own

    @property
    def passage(self) -> str:
        """The piece after its heading or its question."""
        fact = self.fact
        if fact.questions and self.questions:
            return passages.after_question(self.questions[0], self.piece)
        heading = fact.section[-1] if fact.section and not fact.cell else ""
        adds = heading and name_key(heading) != name_key(fact.entity or "")
        return f"{heading}: {self.piece}" if adds else self.piece


def combined(groups: Sequence[Sequence[str]], embed: Callable[[list[str]], Array]) -> Array:
    """For each group of texts, the direction of the sum of their vectors."""
    texts = list(dict.fromkeys(text for group in groups for text in group))
    vectors = dict(zip(texts, embed(texts), strict=True))
    sums = np.array([sum(vectors[text] for text in group) for group in groups], np.float32)
    return np.asarray(sums / np.linalg.norm(sums, axis=1, keepdims=True))


class FactIndex:
    """Finds views by similarity. A view is known by its row, and an entity's are adjacent."""

    def __init__(
        self,
        knowledge: Knowledge,
        embedder: Embedder,
        implied_questions: Callable[[Fact], Sequence[str]] = lambda _: (),
    ) -> None:
        """`implied_questions` gives the ways to ask for a fact that has no stored question."""
        self.knowledge, self.embedder = knowledge, embedder
        groups: dict[str | None, list[View]] = defaultdict(list)
        same_answer: dict[Hashable, list[Fact]] = defaultdict(list)
        for fact in knowledge.facts:
            same_answer[answer_key(fact)].append(fact)
        for facts in same_answer.values():
            groups[facts[0].entity] += _views(facts, implied_questions)
        self.views: list[View] = []
        self._rows: dict[str | None, range] = {}
        for entity, group in groups.items():
            self._rows[entity] = range(len(self.views), len(self.views) + len(group))
            self.views += group
        self._vectors = np.empty((len(self.views), embedder.embed([""]).shape[1]), np.float32)
        starts, quiet = range(0, len(self.views), _CHUNK), len(self.views) < 4 * _CHUNK
        for start in track(starts, "Reading facts", console=Console(stderr=True), disable=quiet):
            self._vectors[start : start + _CHUNK] = combined(
                list(map(self.texts, self.views[start : start + _CHUNK])),
                lambda texts: cached_vectors(embedder, texts),
            )

    def names(self, entity: str | None) -> list[str]:
        return self.knowledge.names_of(entity)

    def texts(self, view: View) -> list[str]:
        """Those whose vectors make the view's, with "it" for the entity."""
        names = self.names(view.fact.entity)
        return [passages.unnamed(text, names) for text in (view.passage, *view.questions)]

    def rows(self, entity: str | None) -> range:
        """Of the entity's facts, or of the general ones."""
        return self._rows.get(entity, range(0))

    def nearest_views(self, vector: Array, rows: Sequence[int], most: int) -> dict[int, float]:
        """The nearest of `rows` with their similarities, in no order."""
        chosen = slice(rows.start, rows.stop) if isinstance(rows, range) else list(rows)
        similarities = np.einsum("ij,j->i", self._vectors[chosen], vector)  # BLAS would thread
        best = np.argpartition(-similarities, most)[:most] if len(rows) > most else range(len(rows))
        return {rows[at]: float(similarities[at]) for at in best}

    def nearest(self, text: str, entity: str | None) -> dict[Fact, float]:
        """The entity's facts, or the general ones, with their similarity: the nearest first."""
        views = self.nearest_views(self.embedder.embed([text])[0], self.rows(entity), _MOST_LISTED)
        nearest: dict[Fact, float] = {}
        for row in sorted(views, key=lambda row: (-views[row], row)):
            nearest.setdefault(self.views[row].fact, views[row])
        return nearest


def answer_key(fact: Fact) -> Hashable:
    """Rows that repeat an answer are phrasings of one FAQ, unless it opens with yes or no."""
    is_shared = fact.questions and not faqs.OPENER.match(fact.text)
    return (fact.entity, fact.text) if is_shared else fact


def _views(
    facts: Sequence[Fact], implied_questions: Callable[[Fact], Sequence[str]]
) -> Iterator[View]:
    """Of facts with the same answer. Each of several stored questions also has a view of its own,
    so that the others cannot drown a phrasing that an author has added."""
    first, stored = facts[0], [(fact, question) for fact in facts for question in fact.questions]
    questions = [question for _, question in stored] or implied_questions(first)
    pieces = passages.pieces(first.text)
    yield from (View(first, piece, questions, len(stored)) for piece in pieces)
    sentences = [s for line in first.text.splitlines() for s in english.sentences(line)]
    if len(sentences) > 1 + bool(stored) and not first.cell:
        yield from (View(first, sentence, (), is_sentence=True) for sentence in sentences)
    if len(stored) > 1:
        yield from (
            View(fact, pieces[0], [question] * _PHRASING, len(stored)) for fact, question in stored
        )
