"""Find the phrasing that a question puts in other words.

Embedders find "Do I need to bring water?" near to "Do I need to bring my passport?", so they only
make a shortlist, and the reader and the reply judge say whether the same thing is asked.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_pal_nlg.engine.calibration import Mending
from rasa_pal_nlg.engine.ratings import Rating, phrasing_context
from rasa_pal_nlg.ground.index import combined
from rasa_pal_nlg.ground.ranking import Ranker
from rasa_pal_nlg.ground.vectors import cached_vectors
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact, Phrasing
from rasa_pal_nlg.protocols import ReplyJudge
from rasa_pal_nlg.understand.phrasings import Linked, Phrasebook
from rasa_pal_nlg.understand.reading import Question

_READ = 3  # phrasings, or pieces of a fact
_SAME_THING = 1.0  # the judge's logit
_TINY = 1e-4  # keeps a probability from 0


class Likeness(NamedTuple):
    """How well a phrasing with its fact, or a fact alone, suits a question."""

    similarity: float
    logit: float  # the reader's
    judged: float = 0  # the reply judge's logit that the question asks what the phrasing does

    def probability(self, thresholds: Mending) -> float:
        """That the question means the phrasing."""
        nearness = thresholds.weight * (self.similarity - thresholds.even)
        models = thresholds.reader * self.logit + thresholds.judge * self.judged
        return 1 / (1 + math.exp(-models - nearness))


class Paraphrases:
    """A bot's phrasings as vectors. They stay out of the facts' index, where they would take
    probability from facts that are found without them."""

    def __init__(self, phrasebook: Phrasebook, ranker: Ranker, judge: ReplyJudge) -> None:
        self._phrasebook, self._ranker, self._judge = phrasebook, ranker, judge
        self.thresholds = ranker.weights.mending
        embedder, groups = ranker.index.embedder, list(map(self._texts, phrasebook.linked))
        self._vectors = (
            combined(groups, lambda texts: cached_vectors(embedder, texts)) if groups else None
        )

    def nearest(self, question: Question) -> tuple[Phrasing, Likeness] | None:
        if self._vectors is None:
            return None
        query, book, thresholds = self._query(question.text), self._phrasebook, self.thresholds
        cheap = np.einsum("ij,j->i", self._vectors, self._ranker.index.embedder.embed([query])[0])
        rows = (at for at in np.argsort(-cheap) if cheap[at] >= thresholds.hopeless)
        held = [book.linked[at] for at in rows if book.holds(book.linked[at], question)][:_READ]
        similarities = self._similarities(query, list(map(self._texts, held))) if held else []
        near = [pair for pair in zip(held, similarities, strict=True) if pair[1] >= thresholds.near]
        if not near:
            return None
        # Without the repeated question.
        pairs = [(query, " ".join(self._texts(linked)[1:])) for linked, _ in near]
        logits = self._ranker.reader.relevance(pairs).tolist()
        scored = []
        for (linked, similarity), logit in zip(near, logits, strict=True):
            judged = self._judged(question, linked.phrasing)
            # Only the judge can tell that a question without the name means the same thing.
            lacks_name = thresholds.judge and linked.named and not question.subject.entity
            if not lacks_name or judged >= _SAME_THING:
                scored.append((linked.phrasing, Likeness(similarity, logit, judged)))
        return max(scored, key=lambda pair: pair[1].probability(thresholds), default=None)

    def _judged(self, question: Question, phrasing: Phrasing) -> float:
        """The judge reads the entities' names, to tell a synonym from another thing."""
        if not self.thresholds.judge:
            return 0
        fact = passages.passages(phrasing.fact)[0] if phrasing.fact else ""
        rated = self._judge.rate(phrasing_context(phrasing.question, fact), question.text)
        return math.log((rated[Rating.SPECIFIC] + _TINY) / (rated[Rating.SENSELESS] + _TINY))

    def of_facts(self, question: Question, facts: Sequence[Fact]) -> Likeness:
        """By the best of them."""
        query = self._query(question.text)
        texts = [text for fact in facts[:_READ] for text in self._passages(fact)][:_READ]
        logits = self._ranker.reader.relevance([(query, text) for text in texts])
        similarities = self._similarities(query, [[text] for text in texts])
        return Likeness(max(similarities), float(logits.max()))

    def _similarities(self, query: str, groups: Sequence[Sequence[str]]) -> list[float]:
        embedders = self._ranker.index.embedder, self._ranker.large_embedder
        each = (combined([[query], *groups], embedder.embed) for embedder in embedders)
        return list(map(float, np.mean([vectors[1:] @ vectors[0] for vectors in each], axis=0)))

    def _query(self, text: str) -> str:
        return passages.query(self._phrasebook.unnamed(text))

    def _texts(self, linked: Linked) -> list[str]:
        """The question counts twice, since its fact was too far from it to be found."""
        fact = linked.phrasing.fact
        return [passages.query(linked.text)] * 2 + (self._passages(fact)[:1] if fact else [])

    def _passages(self, fact: Fact) -> list[str]:
        names = self._ranker.index.names(fact.entity)
        return [passages.shown(text, names, linked=True) for text in passages.passages(fact)]
