"""Answer one question: by a stored question, then from a table, and else by ranking the facts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_pal_nlg import english
from rasa_pal_nlg.ground.grounding import Answer, Calculated, Chosen, Clarify, Decline
from rasa_pal_nlg.ground.index import FactIndex
from rasa_pal_nlg.ground.ranking import Ranker
from rasa_pal_nlg.ground.rows import Rows
from rasa_pal_nlg.ground.shortlist import Scope
from rasa_pal_nlg.ground.strangers import Strangers
from rasa_pal_nlg.ground.tables import Computed, NotComputable, Tables
from rasa_pal_nlg.ground.verdicts import Verdicts
from rasa_pal_nlg.ground.vocabulary import stems_of
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.reply import Cause, RankedFact, Why
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.reading import Question

MOST_OPTIONS = 3
_MOST_HINTED = 5
_RIVAL = 1 / 3  # of the likeliest cell's probability, from which another of its row is told too


@dataclass(frozen=True)
class Search:
    """What the state and the conversation add to a question."""

    about: str | None = None  # the only entity that the state may speak of
    earlier_entity: str | None = None
    listed: Sequence[str] = ()  # the entities in the bot's last message
    last_told: Sequence[str] = ()  # the facts in it
    may_clarify: bool = True
    only_clear: bool = False  # the message may be no question, so a doubtful fact is left unsaid


@dataclass(frozen=True)
class Answerer:
    """Finds the answer to a question, or the few facts to offer, or that there is neither."""

    index: FactIndex
    linker: Linker
    ranker: Ranker
    tables: Tables
    rows: Rows
    strangers: Strangers
    verdicts: Verdicts
    caution: float

    def answer(self, question: Question, search: Search) -> Answer | Clarify | Decline:
        scope = self.scope(question, search)
        return (
            self._stored(question, scope, search)
            or self._calculated(question, search)
            or self._told_already(question, scope, search)
            or self._nearest_first(question, scope, search)
        )

    def told(self, fact: Fact, question: Question, search: Search) -> Chosen:
        """A fact that the author chose. They chose no yes or no, so it gets none."""
        return self._chosen(fact, replace(question, polar=False), self.scope(question, search))

    def scope(self, question: Question, search: Search) -> Scope:
        scope, business = self._by_names(question, search), self.linker.business
        scope = scope._replace(business=business, having=english.topic_stems(question.new_words))
        subject = question.subject
        is_partial = subject.mentioned and not (subject.whole or subject.others)
        if search.about or (scope.linked and scope.entity != business and not is_partial):
            return scope
        guesses = self.rows.guesses(question.text)
        if not scope.linked or scope.entity == business:
            return scope._replace(guesses=guesses)
        if question.refers_back or scope.entity not in [guess.entity for guess in guesses]:
            return scope
        # "The bouldering" may be the Bouldering Clinic, or a subject of the help page.
        return scope._replace(entity=None, linked=False, guesses=guesses)

    def _by_names(self, question: Question, search: Search) -> Scope:
        subject = question.subject
        entity = subject.entity
        linked = bool(entity) and (subject.mentioned or question.refers_back)
        if search.about:
            return Scope(entity, linked, general=False)
        hinted = self.linker.hinted(question.text)
        hinted = hinted if len(hinted) <= _MOST_HINTED else []
        if entity and subject.mentioned and not subject.whole and entity not in hinted:
            return Scope(entity, question.refers_back, hinted)  # "the boat" may not be Night Boat
        if subject.mentioned:  # in "Does it stop at the pier?", "it" is still the earlier entity
            others = (*subject.others, search.earlier_entity if question.refers_back else None)
            return Scope(entity, True, beside=[e for e in others if e and e != entity])
        if hinted and not linked:
            return Scope(None, also=hinted)
        return Scope(entity, linked, anywhere=not linked)

    def _stored(self, question: Question, scope: Scope, search: Search) -> Answer | Clarify | None:
        """A stored question gets its own answer. If several entities have it, the subject's."""
        facts = self.index.knowledge.stored_answers(question.text)
        subjects = [fact for fact in facts if fact.entity == scope.entity]
        general = [fact for fact in facts if scope.is_general(fact) and scope.general]
        names_another = search.about or (scope.linked and not question.subject.mentioned)
        facts = subjects or general or ([] if names_another else facts)
        by_entity = {fact.entity: fact for fact in facts if not scope.is_general(fact)}
        if len(by_entity) > 1:
            options = list(by_entity.values())[:MOST_OPTIONS]
            why = Why(Cause.WHICH_ENTITY)
            return Clarify(options, by_entity=True, why=why) if search.may_clarify else None
        asked = replace(question, polar=False)  # the answer has its own yes or no
        chosen = [replace(self._chosen(fact, asked, scope), stored=True) for fact in facts]
        return Answer(chosen[:MOST_OPTIONS], why=Why(Cause.STORED)) if chosen else None

    def _calculated(self, question: Question, search: Search) -> Answer | Decline | None:
        if search.about or search.only_clear:
            return None
        named = [entity for entity in question.subject.named if entity != self.linker.business]
        context = list(dict.fromkeys(filter(None, (*search.listed, search.earlier_entity))))
        match self.tables.answer(question.text, question.operation, named, context):
            case Computed(text, facts, entities):
                entity = entities[0] if len(entities) == 1 else None
                return Answer([Calculated(text, facts, entity)], why=Why(Cause.COMPUTED))
            case NotComputable():
                return Decline(why=Why(Cause.NOT_COMPUTABLE))
        return None

    def _told_already(self, question: Question, scope: Scope, search: Search) -> Answer | None:
        """With no entity in mind, "how much is it?" asks about what the last fact spoke of."""
        if scope.entity or scope.having or not question.refers_back or len(search.last_told) != 1:
            return None
        for fact in self.index.knowledge.with_text(search.last_told[0])[:1]:
            if self.ranker.answers(question.text, fact):
                return Answer([self._chosen(fact, question, scope)], why=Why(Cause.TOLD_BEFORE))
        return None

    def _nearest_first(
        self, question: Question, scope: Scope, search: Search
    ) -> Answer | Clarify | Decline:
        """Other entities are searched only if the one under discussion has no answer."""
        if not (scope.anywhere and scope.entity):
            return self._ranked(question, scope, search)
        at_home = self._ranked(question, scope._replace(anywhere=False), search)
        if isinstance(at_home, Answer):
            return at_home
        anywhere = self._ranked(question, scope, search)
        is_better = isinstance(anywhere, Answer) or isinstance(at_home, Decline)
        return anywhere if is_better else at_home

    def _ranked(
        self, question: Question, scope: Scope, search: Search
    ) -> Answer | Clarify | Decline:
        ranked, weights = self.ranker.rank(question.text, scope), self.ranker.weights
        mentions, least = self.linker.mentions(question.text), min(weights.option, self.caution)
        near = [best for best in ranked if best.probability >= least]
        strangers = [
            self.strangers.name_against(best.fact, question.text, mentions, linked=scope.linked)
            for best in near
        ]
        likely = [best for best, name in zip(near, strangers, strict=True) if not name]
        facts, why = self._sure(likely, question, scope, search)
        if facts:
            return Answer([self._chosen(fact, question, scope) for fact in facts], ranked, why=why)
        if strangers and strangers[0]:
            why = Why(Cause.UNKNOWN_NAME, name=strangers[0])
        subject, offered = question.subject, likely[:MOST_OPTIONS]
        entity = subject.entity if scope.linked or subject.mentioned or search.about else None
        enough = sum(best.probability for best in offered) >= weights.options and self.caution < 1
        if not enough or search.only_clear or not search.may_clarify:
            return Decline(entity, ranked, why=why)
        if offered[0].alike:
            alike = [offered[0].fact, *offered[0].alike]
            options = sorted(alike, key=lambda fact: (str(fact.path), fact.line or 0))[
                :MOST_OPTIONS
            ]
            return Clarify(options, entity, ranked, by_entity=True, why=why)
        options = [best.fact for best in offered]
        return Clarify(options, entity, ranked, business=scope.business, why=why)

    def _sure(
        self, likely: Sequence[RankedFact], question: Question, scope: Scope, search: Search
    ) -> tuple[list[Fact], Why]:
        """The facts to tell without asking back: one, or the cells of a row that are all likely, as
        its hours on several days are. A cell names its column, so more of them mislead no more."""
        if not likely:
            return [], Why(Cause.NOTHING_NEAR)
        best, least = likely[0], self.caution
        if search.only_clear:
            least = max(least, self.ranker.weights.clear)
        sure = Why(Cause.SURE, best.probability, least)
        unsure = replace(sure, cause=Cause.UNCLEAR if least > self.caution else Cause.UNSURE)
        is_unsaid = question.refers_back and not scope.entity and scope.is_elsewhere(best.fact)
        if best.alike or is_unsaid:  # nothing says that "it" is this entity
            return [], Why(Cause.WHICH_ENTITY) if best.probability >= least else unsure
        if best.probability >= least and (stray := self._stray_word(best.fact, question)):
            return [], Why(Cause.LOOSE_NAME, name=stray)
        cells = [
            other
            for other in likely[:MOST_OPTIONS]
            if other.fact.cell and other.fact.entity == best.fact.entity
            if other.probability >= _RIVAL * best.probability
        ]
        if best.fact.cell and cells[1:]:
            asked = english.topic_stems(question.text) if question.refers_back else None
            for cell in cells:  # "when does it close?" after Wednesday's hours
                ways = self.tables.questions_for(cell.fact)
                if cell.fact.text in search.last_told and asked and asked <= stems_of(ways):
                    return [cell.fact], Why(Cause.TOLD_BEFORE)
            together = sum(cell.probability for cell in cells)
            if together >= max(least, self.ranker.weights.clear):
                facts = sorted((cell.fact for cell in cells), key=self.index.knowledge.cells.index)
                return facts, Why(Cause.SURE_CELLS, together)
        return ([best.fact], sure) if best.probability >= least else ([], unsure)

    def _stray_word(self, fact: Fact, question: Question) -> str | None:
        subject = question.subject
        is_named = subject.mentioned and subject.whole and subject.entity == fact.entity
        if not (fact.cell and fact.entity) or is_named:
            return None
        return self.rows.stray_word(question.text, fact.entity)

    def _chosen(self, fact: Fact, question: Question, scope: Scope) -> Chosen:
        subject = question.subject
        is_plain = fact.entity == scope.business and not scope.linked
        return Chosen(
            fact,
            () if is_plain else self.index.names(fact.entity),
            understood=scope.linked and subject.whole and fact.entity == subject.entity,
            elsewhere=fact.entity not in (subject.entity, None) and not is_plain,
            verdict=self._verdict(fact, question, scope) if question.polar else None,
        )

    def _verdict(self, fact: Fact, question: Question, scope: Scope) -> bool | None:
        """Code judges a cell, and a model any other fact. To the model "it" could be anything, so a
        fact that is not about the entity in mind gets no verdict unless the question names that."""
        if scope.guess_for(fact) and fact.entity not in question.subject.named:
            return None
        if fact.cell:
            return self.tables.verdict(question.text, fact)
        is_unnamed = scope.linked and not question.subject.mentioned
        if scope.is_elsewhere(fact) or (fact.entity != scope.entity and is_unnamed):
            return None
        if scope.is_general(fact):
            fact = replace(fact, entity=None)
        return self.verdicts.on(question.text, fact, self.index.names(fact.entity))
