"""Rank facts by meaning, then judge whether the best ones answer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact, Knowledge
from rasa_pal_nlg.knowledge.linking import Linker
from rasa_pal_nlg.knowledge.vectors import vectors

_JUDGED = 3  # the passages that the reranker reads
_FAR = 0.25  # one that is this much less alike than the best is not read
# A logistic model over the reranker's logit and the likeness, with its intercept last.
# `rasa-pal eval calibration` fits it.
_WEIGHTS = {"statement": (0.61, 4.98, -2.4), "faq": (0.6, 3.36, -3.2)}
_ELSEWHERE = 1.0  # off the logit of an entity that the user has not brought up


class Ranked(NamedTuple):
    fact: Fact
    chance: float  # that it answers
    signs: tuple[float, float]  # what the weights multiply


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
        self,
        question: str,
        entity: str | None,
        *,
        linked: bool,
        also: Sequence[str | None] = (None,),
        anywhere: bool = False,
        without: Fact | None = None,
    ) -> list[Ranked]:
        """The likeliest answers, best first.

        `linked` says that the question names the entity or points to it. `also` adds the general
        facts (None), and those facts of other entities that name this one. `anywhere` adds all.
        """
        raw = passages.query(question)
        asked = passages.query(self.linker.without(question, entity)) if entity and linked else raw
        vector = self._engine.embed([asked])[0]
        pools: list[Sequence[int]] = [self._spans[entity]] if entity else []
        for other in also:
            rows, names = self._spans[other], self.names(entity)
            pools.append([at for at in rows if passages.names_entity(self._rows[at][1], names)] if other else rows)
        pools += [range(len(self._rows))] * anywhere
        near: dict[int, float] = {}
        for pool in pools:
            likeness = self._likeness(vector, pool)
            best = np.argpartition(-likeness, _JUDGED + 1) if len(pool) > 99 else np.argsort(-likeness)
            near |= {pool[at]: float(likeness[at]) for at in best[: _JUDGED + 1]}

        def elsewhere(row: int) -> bool:
            return self._rows[row][0].entity not in (entity, None, *also)

        order = {row: near[row] - 0.1 * elsewhere(row) for row in near if self._rows[row][0] != without}
        best_rows = sorted(order, key=order.__getitem__, reverse=True)[:_JUDGED]
        best_rows = [row for row in best_rows if order[row] > order[best_rows[0]] - _FAR]
        pairs = []
        for fact, passage in (self._rows[row] for row in best_rows):
            own = linked and fact.entity == entity
            pairs.append((asked if own else raw, passages.shown(passage, self.names(fact.entity), linked=own)))
        found = []
        for row, logit in zip(best_rows, self._engine.relevance(pairs) if pairs else (), strict=True):
            fact = self._rows[row][0]
            signs = float(logit), near[row]
            score = np.dot(_WEIGHTS[kind(fact)], (*signs, 1)) - _ELSEWHERE * elsewhere(row)
            found.append(Ranked(fact, float(1 / (1 + np.exp(-score))), signs))
        return sorted(found, key=lambda ranked: -ranked.chance)


def kind(fact: Fact) -> str:
    return "faq" if fact.question else "statement"
