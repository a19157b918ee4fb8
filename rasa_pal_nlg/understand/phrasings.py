"""Decide which of an author's phrasings hold for a question, given the entity that it is about."""

from collections import defaultdict
from typing import NamedTuple

from rasa_pal_nlg.knowledge.facts import Knowledge, Phrasing, question_key
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.reading import Question


class Linked(NamedTuple):
    """A phrasing with the entities that it names."""

    phrasing: Phrasing
    named: frozenset[str]
    text: str  # with "it" for a single one

    @property
    def subjects(self) -> frozenset[str]:
        """The entities that it was asked about."""
        return self.named or frozenset(filter(None, [self.phrasing.entity]))


class Phrasebook:
    """A bot's phrasings. "How much is it?", mended for one entity, does not hold for another."""

    def __init__(self, knowledge: Knowledge, linker: Linker) -> None:
        self._linker = linker
        self.linked = [self._linked(phrasing) for phrasing in knowledge.phrasings]
        self._by_key: dict[str, list[Linked]] = defaultdict(list)
        for linked in reversed(self.linked):  # the latest wins
            self._by_key[question_key(linked.phrasing.question)].append(linked)

    def exact(self, question: Question) -> Phrasing | None:
        """The one with the question's very words. That of the entity in mind comes first."""
        same = self._by_key.get(question_key(question.text), ())
        holding = [linked for linked in same if self.holds(linked, question, exact=True)]
        holding.sort(key=lambda linked: question.subject.entity not in linked.subjects)
        return holding[0].phrasing if holding else None

    def holds(self, linked: Linked, question: Question, *, exact: bool = False) -> bool:
        subject, fact = question.subject, linked.phrasing.fact
        meant = frozenset(subject.named or [subject.entity]) - {None, self._linker.business}
        owner = fact.entity if fact and fact.entity != self._linker.business else None
        if meant == linked.subjects or (exact and linked.named and linked.named <= meant):
            return True
        if not linked.subjects and meant == {owner}:
            return True
        is_general = fact is not None and owner is None
        # In new words, an entity may go by a name that the knowledge lacks, or not matter.
        if not (exact or question.refers_back or linked.phrasing.entity) and (
            is_general or not meant
        ):
            return True
        if linked.named or question.refers_back or (subject.mentioned and meant):
            return False
        # The question stands alone, but may still be meant for the entity under discussion.
        return not meant or (not linked.subjects and (exact or not owner)) or (exact and is_general)

    def unnamed(self, text: str) -> str:
        named = self._named(text)
        return self._linker.without(text, *named) if len(named) == 1 else text

    def _named(self, text: str) -> frozenset[str]:
        entities = (mention.entity for mention in self._linker.mentions(text))
        return frozenset(entity for entity in entities if entity != self._linker.business)

    def _linked(self, phrasing: Phrasing) -> Linked:
        return Linked(phrasing, self._named(phrasing.question), self.unnamed(phrasing.question))
