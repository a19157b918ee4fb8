"""Find the few facts that are nearest to a question, among those that may answer it."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rasa_pal_nlg.ground.index import FactIndex, View, answer_key
from rasa_pal_nlg.ground.rows import Guess
from rasa_pal_nlg.ground.vocabulary import stems_of
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact, question_key

_LOOKED_AT = 200  # views in each part of a scope; many may be of one fact, or of facts alike
_SECOND = "second"  # a paragraph may have two places, as its nearest sentence is often not right


class Scope(NamedTuple):
    """Where an answer may come from."""

    entity: str | None
    linked: bool = False  # the question names the entity or points to it
    also: Sequence[str] = ()  # other entities that may be meant
    beside: Sequence[str] = ()  # others, of whose facts only those that name the entity count
    general: bool = True
    anywhere: bool = False
    business: str | None = None  # the entity whose facts count as general
    having: frozenset[str] = frozenset()  # stems, of which a fact must have one
    guesses: Sequence[Guess] = ()  # rows of a table that the question may loosely name

    def is_general(self, fact: Fact) -> bool:
        return fact.entity in (None, self.business)

    def guess_for(self, fact: Fact) -> Guess | None:
        return next((guess for guess in self.guesses if guess.entity == fact.entity), None)

    def is_elsewhere(self, fact: Fact) -> bool:
        nearby = (self.entity, *self.also, *self.beside, *(g.entity for g in self.guesses))
        return fact.entity not in nearby and not self.is_general(fact)


@dataclass
class Near:
    """A fact, by a near view."""

    view: View
    similarity: float
    alike: list[Fact] = field(default_factory=list)  # say the same of other entities


def shortlist(index: FactIndex, question: str, scope: Scope, most: int) -> list[Near]:
    """The nearest first. Facts that differ only in which unmentioned entity they are about count
    once, since no model can tell which of them is meant."""
    vector, similarities = index.embedder.embed([question])[0], dict[int, float]()
    for rows in _pools(index, scope):
        similarities |= index.nearest_views(vector, rows, _LOOKED_AT)
    for guess in scope.guesses:
        vector = index.embedder.embed([guess.question])[0]
        similarities |= index.nearest_views(vector, index.rows(guess.entity), _LOOKED_AT)
    nearest: dict[Hashable, Near] = {}
    for row in sorted(similarities, key=lambda row: (-similarities[row], row)):
        view = index.views[row]
        if scope.having and scope.having.isdisjoint(stems_of([view.passage, *view.questions])):
            continue
        is_elsewhere = scope.is_elsewhere(view.fact)
        if is_elsewhere and scope.guesses and view.fact.cell:
            continue
        key = _topic(view, index) if is_elsewhere else answer_key(view.fact)
        if view.is_sentence and key in nearest and nearest[key].view.fact == view.fact:
            key = (key, _SECOND)
        if key not in nearest:
            if len(nearest) == most:
                break
            nearest[key] = Near(view, similarities[row])
        near = nearest[key]
        if view.fact.entity not in {fact.entity for fact in (near.view.fact, *near.alike)}:
            near.alike.append(view.fact)
    return list(nearest.values())


def _topic(view: View, index: FactIndex) -> Hashable:
    fact = view.fact
    if fact.cell:
        return fact.cell.table, fact.cell.column
    return question_key(passages.unnamed(fact.question or fact.text, index.names(fact.entity)))


def _pools(index: FactIndex, scope: Scope) -> list[Sequence[int]]:
    if scope.anywhere:
        return [range(len(index.views))]
    pools: list[Sequence[int]] = [index.rows(e) for e in (scope.entity, *scope.also) if e]
    if scope.general:
        pools += map(index.rows, {None, scope.business})
    names = index.names(scope.entity)
    for rows in map(index.rows, scope.beside):
        pools.append([at for at in rows if passages.names_entity(index.views[at].passage, names)])
    return pools
