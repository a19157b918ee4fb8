"""Rank facts by meaning, then judge whether the best ones answer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact, Knowledge
from rasa_pal_nlg.knowledge.linking import Linker
from rasa_pal_nlg.knowledge.questions import topic_words
from rasa_pal_nlg.knowledge.vectors import vectors

_FIRST, _JUDGED = 2, 6  # the passages that are weighed before a sure one ends it, and at most
_SURE = 0.9
_HIGHEST = 5.0  # the reranker's logits level off just below this
_NUDGE = 0.15  # of likeness, for the entity asked about and against one that is not
# A logistic model over the reranker's logit, the likeness and a FAQ's `_doubts`, with its
# intercept last. `rasa-pal eval calibration` fits it.
_WEIGHTS = {"statement": (0.55, 6.73, -2.57), "faq": (0.54, 8.97, -1.53, -0.87, -3.22)}
_RIVALS = (4, 26)  # the numbers of an entity's FAQs between which the weights were fitted
_ELSEWHERE = 1.5  # off the logit of an entity that the user has not brought up


class Scope(NamedTuple):
    """Where an answer may come from."""

    entity: str | None
    linked: bool = False  # the question names the entity or points to it
    also: Sequence[str] = ()  # other entities that may be meant
    beside: Sequence[str] = ()  # others, of whose facts only those that name the entity count
    general: bool = True
    anywhere: bool = False


class Ranked(NamedTuple):
    fact: Fact
    chance: float  # that it answers
    signs: tuple[float, ...]  # what the weights multiply


class Chooser:
    def __init__(self, knowledge: Knowledge, engine: Engine) -> None:
        self.knowledge, self._engine = knowledge, engine
        self.linker = Linker(knowledge, engine.dictionary)
        groups: dict[str | None, list[tuple[Fact, str]]] = defaultdict(list)
        for fact in knowledge.facts:
            groups[fact.entity] += [(fact, passage) for passage in passages.passages(fact)]
        self._rows: list[tuple[Fact, str]] = []
        self._spans: dict[str | None, range] = defaultdict(lambda: range(0))
        for entity, rows in groups.items():
            self._spans[entity] = range(len(self._rows), len(self._rows) + len(rows))
            self._rows += rows
        unnamed = [passages.unnamed(text, self.names(fact.entity)) for fact, text in self._rows]
        self._vectors = vectors(engine, unnamed)

    def names(self, entity: str | None) -> list[str]:
        return [entity, *self.knowledge.entities[entity].aliases] if entity else []

    def _likeness(self, vector: Array, rows: Sequence[int]) -> Array:
        own = slice(rows.start, rows.stop) if isinstance(rows, range) else list(rows)
        return np.asarray(np.einsum("ij,j->i", self._vectors[own], vector))  # BLAS starts threads

    def nearest(self, text: str, entity: str | None) -> dict[Fact, float]:
        """The entity's facts, or the general ones, with their likeness to the text: best first."""
        vector = self._engine.embed([self.linker.without(text, entity) if entity else text])[0]
        rows = self._spans[entity]
        likeness = self._likeness(vector, rows)
        found: dict[Fact, float] = {}
        for at in np.argsort(-likeness, kind="stable")[:2000]:
            found.setdefault(self._rows[rows[at]][0], float(likeness[at]))
        return found

    def answers(
        self, question: str, scope: Scope, least: float | None, without: Fact | None = None
    ) -> list[Ranked]:
        """The likeliest answers, best first. The reranker stops once it is sure of one. Given the
        `least` chance of use, it also skips a passage too unlike to reach that or to win."""
        entity, raw = scope.entity, passages.query(question)
        asked = (
            passages.query(self.linker.without(question, entity))
            if entity and scope.linked
            else raw
        )
        near = self._near(self._engine.embed([asked])[0], scope)

        def elsewhere(row: int) -> bool:
            return self._rows[row][0].entity not in (entity, None, *scope.also, *scope.beside)

        def promise(row: int) -> float:
            own = scope.linked and self._rows[row][0].entity is not None
            return near[row] + _NUDGE * (own - elsewhere(row))

        rows = sorted(
            (row for row in near if self._rows[row][0] != without), key=promise, reverse=True
        )
        found: list[Ranked] = []
        for at, row in enumerate(rows[:_JUDGED]):
            if at >= _FIRST and any(ranked.chance > _SURE for ranked in found):
                break
            fact, passage = self._rows[row]
            own = scope.linked and fact.entity == entity
            pair = (
                asked if own else raw,
                passages.shown(passage, self.names(fact.entity), linked=own),
            )
            signs = (near[row], *self._doubts(fact, *pair))
            if found and least is not None:
                # The entity's own fact may win with a lower chance, and a stranger's that also
                # answers makes the question unclear.
                rivals = [r.chance for r in found if not own or r.fact.entity == entity]
                needed = least if elsewhere(row) else max([least, *rivals])
                if _chance(fact, (_HIGHEST, *signs), elsewhere(row)) < needed:
                    continue
            signs = (float(self._engine.relevance([pair])[0]), *signs)
            found.append(Ranked(fact, _chance(fact, signs, elsewhere(row)), signs))
        return sorted(found, key=lambda ranked: -ranked.chance)

    def _doubts(self, fact: Fact, question: str, passage: str) -> tuple[float, ...]:
        """A FAQ may look alike only because it shares words, or is the nearest of many."""
        if _kind(fact) != "faq":
            return ()
        asked = {english.stem(word) for word in topic_words(question)}
        shared = len(asked.intersection(english.content(passage))) / max(1, len(asked))
        return shared, float(np.log(np.clip(len(self._spans[fact.entity]), *_RIVALS)))

    def _near(self, vector: Array, scope: Scope) -> dict[int, float]:
        """The likeness of the nearest rows in each part of the scope."""
        names = self.names(scope.entity)
        pools: list[Sequence[int]] = [self._spans[e] for e in (scope.entity, *scope.also) if e]
        pools += [self._spans[None]] * scope.general + [range(len(self._rows))] * scope.anywhere
        for other in scope.beside:
            pools.append(
                [at for at in self._spans[other] if passages.names_entity(self._rows[at][1], names)]
            )
        near: dict[int, float] = {}
        for pool in pools:
            likeness, count = self._likeness(vector, pool), _JUDGED + 1
            best = (
                np.argpartition(-likeness, count)[:count] if len(pool) > count else range(len(pool))
            )
            near |= {pool[at]: float(likeness[at]) for at in best}
        return near


def _kind(fact: Fact) -> str:
    """A long answer says much that its question does not ask, so its pieces are statements."""
    return "faq" if fact.question and len(passages.passages(fact)) == 1 else "statement"


def _chance(fact: Fact, signs: Sequence[float], elsewhere: bool) -> float:
    score = np.dot(_WEIGHTS[_kind(fact)], (*signs, 1)) - _ELSEWHERE * elsewhere
    return float(1 / (1 + np.exp(-score)))
