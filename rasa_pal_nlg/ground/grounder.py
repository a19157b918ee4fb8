"""Decide which facts a turn has, if any."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.ground.answering import Answerer, Search
from rasa_pal_nlg.ground.grounding import Answer, Chosen, Clarify, Decline, Grounding, NoFactNeeded
from rasa_pal_nlg.ground.index import FactIndex
from rasa_pal_nlg.ground.mending import Mender
from rasa_pal_nlg.ground.remarks import Volunteer
from rasa_pal_nlg.reply import Cause, Why
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.reading import Question, Reading, Subject

_MOST_QUESTIONS = 4


@dataclass(frozen=True)
class Grounder:
    """The stage that answers the user's questions, or finds a fact that suits their remark."""

    index: FactIndex
    linker: Linker
    answerer: Answerer
    volunteer: Volunteer
    mender: Mender

    def ground(self, turn: Turn, reading: Reading, state: State) -> Grounding:
        if state.rephrase or state.verbatim:
            return NoFactNeeded()
        grounding = self._search(turn, reading, state)
        refuses_offer = bool(turn.offered) and reading.kind is Kind.REFUSAL
        asked = reading.wants_answer or refuses_offer or bool(grounding.why.phrasing)
        sombre = reading.sombre
        needs_fact = (asked and "inform" in state.acts) or (
            state.about is not None and (asked or not sombre)
        )
        if isinstance(grounding, Decline) and not needs_fact:
            return NoFactNeeded(grounding.entity, grounding.ranked, grounding.why)
        return grounding

    def help_with(self, reading: Reading, trouble: str | None) -> Answer | None:
        """A fact that clearly answers the user's question, or else the question `trouble`."""
        search = Search(earlier_entity=reading.earlier_entity, may_clarify=False, only_clear=True)
        asked = reading.questions[:1] if reading.wants_answer else []
        for question in reading.questions[:1]:
            mended = self.mender.exact(question, search) or self.mender.mended(
                Decline(why=Why(Cause.REMARK)), question, search
            )
            if isinstance(mended, Answer):
                return mended
            asked = [] if mended.why.phrasing else asked
        for question in (*asked, Question(trouble)) if trouble else asked:
            answer = self.answerer.answer(replace(question, polar=False), search)
            if isinstance(answer, Answer):
                return answer
        return None

    def _search(self, turn: Turn, reading: Reading, state: State) -> Answer | Clarify | Decline:
        if reading.picked is not None and (answer := self._picked(turn, reading.picked)):
            return answer
        about = None if state.about is None else self._about(turn, state.about)
        if state.about is not None and about is None:
            return Decline(why=Why(Cause.NO_ABOUT))
        search = Search(
            about,
            reading.earlier_entity,
            reading.listed,
            last_told=turn.previous.trace.facts if turn.previous and turn.previous.trace else (),
            # In an aside, the form's or the story's own question follows ours.
            may_clarify=state.informs and not turn.offered and not turn.is_aside,
        )
        if not reading.wants_answer:
            result = self._after_remark(turn, reading, search)
            return self.mender.mended(result, reading.questions[0], search)
        questions = reading.questions[:_MOST_QUESTIONS]
        if len(questions) == 1:
            return self._answer(turn, questions[0], search)
        alone = replace(search, may_clarify=False)
        groundings = [self._answer(turn, question, alone) for question in questions]
        together = _together(groundings, cut=len(reading.questions) > len(questions))
        if isinstance(together, Answer):
            return together
        whole = Question(turn.message.text, questions[-1].subject)  # it may have been one question
        return self.mender.mended(together, whole, search)

    def _about(self, turn: Turn, about: str) -> str | None:
        if any(turn.values.get(name) is None for name in templates.names_in(about)):
            return None
        return self.linker.named(templates.fill(about, turn.values))

    def _picked(self, turn: Turn, place: int) -> Answer | None:
        """Facts of several entities may share a text, and then the option's title tells which."""
        assert turn.previous and turn.previous.trace
        titles = [english.readable(button.get("title")) for button in turn.previous.buttons]
        named = [
            m.entity for title in titles[place : place + 1] for m in self.linker.mentions(title)
        ]
        facts = self.index.knowledge.with_text(turn.offered[place])
        for entity in (*named, turn.previous.trace.entity, *(fact.entity for fact in facts)):
            for fact in facts:
                if fact.entity == entity:
                    chosen = Chosen(fact, self.index.names(entity), elsewhere=bool(named))
                    return Answer([chosen], why=Why(Cause.PICKED))
        return None  # the knowledge has changed since it was offered

    def _answer(self, turn: Turn, question: Question, search: Search) -> Answer | Clarify | Decline:
        subject, entities = question.subject, self.index.knowledge.entities
        if not search.about and (mended := self.mender.exact(question, search)):
            return mended
        if search.about:
            if subject.mentioned and search.about not in subject.named:
                # Its facts cannot answer for another entity.
                return Decline(search.about, why=Why(Cause.OTHER_ENTITY, name=search.about))
            subject = Subject(search.about, subject.mentioned)
        elif subject.entity is None and len(entities) == 1 and question.refers_back:
            subject = Subject(next(iter(entities)), whole=False)
        question = replace(question, subject=subject, polar=question.polar and not turn.is_rushed())
        return self.mender.exact(question, search) or self.mender.mended(
            self._without_phrasings(turn, question, search), question, search
        )

    def _without_phrasings(
        self, turn: Turn, question: Question, search: Search
    ) -> Answer | Clarify | Decline:
        subject = question.subject
        if question.open and subject.entity and (subject.mentioned or question.refers_back):
            asked = self.answerer.answer(question, replace(search, only_clear=True))
            general = isinstance(asked, Answer) and asked.entity is None
            return asked if general and subject.mentioned else self.volunteer.about(turn, subject)
        if question.open and question.refers_back:
            return Decline(why=Why(Cause.WHICH_ENTITY))  # "what's next?", out of the blue
        return self.answerer.answer(question, search)

    def _after_remark(
        self, turn: Turn, reading: Reading, search: Search
    ) -> Answer | Clarify | Decline:
        remark = reading.questions[0]
        sombre = reading.sombre
        if search.about and not sombre:
            named = search.about in remark.subject.named
            return self.volunteer.about(turn, Subject(search.about, named))
        if reading.may_ask:
            asked = self.answerer.answer(remark, replace(search, only_clear=True))
            if isinstance(asked, Answer):
                return asked
        if sombre:  # an unhappy user wants sympathy, not the next fact
            entity = remark.subject.entity if remark.subject.mentioned else None
            return Decline(entity, why=Why(Cause.REMARK))
        return self.volunteer.after_remark(turn, reading, remark)


def _together(groundings: Sequence[Answer | Clarify | Decline], *, cut: bool) -> Answer | Decline:
    answers = [grounding for grounding in groundings if isinstance(grounding, Answer)]
    ranked = [best for grounding in groundings for best in grounding.ranked]
    if not answers:
        return Decline(groundings[-1].entity, ranked, why=groundings[0].why)
    parts = [part for answer in answers for part in answer.parts]
    incomplete = cut or len(answers) < len(groundings)
    why = Why(Cause.SEVERAL, name="some" if incomplete else "all")
    return Answer(parts, ranked, incomplete, why=why)
