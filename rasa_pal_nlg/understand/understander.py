"""Turn the user's message into a `Reading`. What it means is for the model's heads to say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.calibration import HeadThresholds
from rasa_pal_nlg.engine.heads import (
    Act,
    Answer,
    Form,
    Kind,
    Mood,
    Operation,
    Refers,
    Understanding,
)
from rasa_pal_nlg.engine.occasions import ANY, Occasions
from rasa_pal_nlg.knowledge.facts import Knowledge
from rasa_pal_nlg.protocols import Heads
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand import options, splitting
from rasa_pal_nlg.understand.linking import Linker
from rasa_pal_nlg.understand.phrasings import Phrasebook
from rasa_pal_nlg.understand.reading import Question, Reading, Subject
from rasa_pal_nlg.understand.subject import carried_entity, subject_of

_EARLIER_MESSAGES = 4  # in which a question to repeat is looked for


def guess(turn: Turn) -> Reading:
    """By its question mark alone, for when there is no time for a model."""
    asks = turn.message.text.endswith("?")
    return Reading(Act.QUESTION.value if asks else Act.INFORM.value, asks)


@dataclass(frozen=True)
class Understander:
    """The stage that reads the message."""

    heads: Heads
    thresholds: HeadThresholds
    linker: Linker
    knowledge: Knowledge
    occasions: Occasions

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        return Phrasebook(self.knowledge, self.linker)

    def read(self, turn: Turn) -> Reading:
        text, earlier = turn.message.text, carried_entity(turn, self.linker)
        subject = subject_of(text, self.linker, earlier, turn.message.entity_values)
        if not english.words(text):
            return Reading(
                Act.INFORM.value,
                False,
                sombre=turn.was_guarded,
                questions=[Question(text, subject)],
                occasion=self._occasion(text) if text.strip() else ANY,
            )
        understood = self.heads.understand(turn.history(), text)
        picked, listed = _picked(turn, understood), self._listed(turn)
        question = self._question(text, subject, understood)
        wanted = understood.answer.probabilities[Answer.WANTED]
        phrasing = self._phrasebook.exact(question)
        stored = bool(phrasing.fact if phrasing else self.knowledge.stored_answers(text))
        if stored or phrasing:
            questions = [replace(question, operation=Operation.NONE, open=False)]
        elif resumed := self._resumed(turn, question, understood, listed):
            questions, wanted = resumed, 1
        else:
            questions = self._parts(turn.history(), question, understood)
        # Small talk in reply to a real question is worse than "I don't know" after an idle one.
        is_question = understood.kind.label is Kind.QUESTION
        least = self.thresholds.maybe_wanted if is_question else self.thresholds.wanted
        asks = bool(stored or phrasing) or picked is not None or wanted >= least
        return Reading(
            Act.QUESTION.value if phrasing else _act(understood, picked),
            asks,
            understood.kind.label,
            turn.was_guarded or understood.mood.label is Mood.NEGATIVE,
            {kind.value: p for kind, p in self.heads.trouble(text).probabilities.items()},
            questions,
            may_ask=wanted >= self.thresholds.maybe_wanted,
            earlier_entity=earlier,
            listed=listed,
            picked=picked,
            stored=stored,
            occasion=_occasion_of_asking(understood) if asks else self._occasion(text, understood),
        )

    def _occasion(self, text: str, understood: Understanding | None = None) -> str:
        return self.occasions.of(self.heads.occasions(text), understood, self.thresholds.occasion)

    def _listed(self, turn: Turn) -> list[str]:
        mentions = self.linker.mentions(english.readable(turn.previous_text))
        return list(dict.fromkeys(mention.entity for mention in mentions if mention.whole))

    def _question(self, text: str, subject: Subject, understood: Understanding) -> Question:
        operation = understood.operation.label
        if understood.operation.probabilities[Operation.NONE] > 1 - self.thresholds.operation:
            operation = Operation.NONE
        return Question(
            text,
            subject,
            refers_back=understood.refers.label is not Refers.NOTHING,
            polar=understood.form.label is Form.POLAR,
            operation=operation,
            open=understood.kind.label is Kind.MORE,
        )

    def _parts(
        self, history: Sequence[str], question: Question, understood: Understanding
    ) -> list[Question]:
        """The question, or one for each that it holds."""
        double = understood.form.probabilities[Form.DOUBLE] >= self.thresholds.double
        if self._for_each_entity(question) == [question] and double:
            halves = self._halves(history, question)
            return [part for half in halves for part in self._for_each_entity(half)]
        return self._for_each_entity(question)

    def _for_each_entity(self, question: Question) -> list[Question]:
        texts = splitting.for_each_entity(question.text, self.linker)
        if not texts or question.operation is not Operation.NONE:
            return [question]
        return [replace(question, text=text, subject=self._subject(text)) for text in texts]

    def _subject(self, text: str, carried: str | None = None) -> Subject:
        return subject_of(text, self.linker, carried)

    def _halves(self, history: Sequence[str], question: Question) -> list[Question]:
        """The cut whose halves are likeliest to be a question each. The surest cut wins a tie."""
        carried = None if question.subject.mentioned else question.subject.entity
        best, halves = self.thresholds.half, [question]
        for first_text, second_text in splitting.cuts(question.text, self.linker):
            first = self.heads.understand(history, first_text)
            second = self.heads.understand([first_text, ""], second_text)
            if (score := _single(first) * _single(second)) > best:
                opening = self._question(first_text, self._subject(first_text, carried), first)
                subject = self._subject(second_text, opening.subject.entity)
                best = score + self.thresholds.half
                halves = [opening, self._question(second_text, subject, second)]
        if len(halves) == 2 and not halves[0].subject.mentioned:
            # "What's the price and the deposit for the loft?"
            earlier = carried if halves[0].refers_back else None
            halves[0] = replace(halves[0], subject=Subject(earlier or halves[1].subject.entity))
        return halves

    def _resumed(
        self, turn: Turn, question: Question, understood: Understanding, listed: Sequence[str]
    ) -> list[Question]:
        """For a message that points into a list, or asks the last question of another thing."""
        text, subject, refers = question.text, question.subject, understood.refers.label
        if options.rules_out(text) and not subject.others and not self._has_topic(text):
            return []  # "not Leeds" does not say which is meant
        if refers is Refers.OPTION and not subject.mentioned:
            if (place := options.place_in(text, len(listed))) is None:
                return []
            subject = Subject(listed[place], mentioned=True)
            if options.only_points(text):
                return [Question(text, subject, refers_back=True, open=True)]
            return [replace(question, text=options.with_it(text), subject=subject)]
        # A bare name cannot be a new question about an entity that it leaves unnamed.
        is_bare_name = subject.mentioned and options.only_points(self._unnamed(text))
        continues = turn.offered or refers is Refers.ENTITY
        may_repeat = understood.refers.probabilities[Refers.QUESTION] >= self.thresholds.repeats
        if subject.mentioned and may_repeat and not self._has_topic(text):
            refers = Refers.QUESTION
        if refers is not Refers.QUESTION and not (is_bare_name and continues):
            return []
        if (last := self._last_question(turn)) is None:
            return []
        if not subject.mentioned:
            entity = self.linker.by_a_word(text) if subject.entity else None
            if entity and entity != subject.entity:  # "no, the academic one"
                return [replace(last, subject=Subject(entity, True, False), refers_back=True)]
            joined = f"{last.text} {text}"  # "and for children?"
            return [replace(question, text=joined, new_words=text, polar=False)]
        each = splitting.for_each_entity(text, self.linker)
        subjects = list(map(self._subject, each)) or [self._corrected(subject, turn)]
        return [replace(last, subject=subject, refers_back=False) for subject in subjects]

    def _corrected(self, subject: Subject, turn: Turn) -> Subject:
        """In "Junior, not Student", the entity that was not under discussion is meant."""
        earlier = carried_entity(turn, self.linker)
        new = [entity for entity in subject.named if entity != earlier]
        return Subject(new[-1], mentioned=True) if subject.others and new else subject

    def _unnamed(self, text: str) -> str:
        for entity in dict.fromkeys(mention.entity for mention in self.linker.mentions(text)):
            text = self.linker.without(text, entity)
        return text

    def _has_topic(self, text: str) -> bool:
        return bool(english.topic_words(self._unnamed(text)))

    def _last_question(self, turn: Turn) -> Question | None:
        """The user's last question that did not itself repeat one, with "it" for its entity."""
        for history, text in turn.earlier_messages(_EARLIER_MESSAGES):
            understood = self.heads.understand(history, text)
            repeats = understood.refers.label is Refers.QUESTION
            if understood.refers.label is Refers.OPTION:
                repeats = options.only_points(text)
            if repeats or (self.linker.mentions(text) and options.only_points(self._unnamed(text))):
                continue
            if understood.answer.probabilities[Answer.WANTED] < self.thresholds.wanted:
                continue
            question = self._question(self._unnamed(text), Subject(), understood)
            return replace(question, operation=Operation.NONE)
        return None


def _occasion_of_asking(understood: Understanding) -> str:
    """For a state that chats where an answer is wanted. These kinds are occasions too."""
    kind = understood.kind.label
    return str(kind if kind in (Kind.PROBLEM, Kind.REQUEST) else Kind.QUESTION)


def _single(understood: Understanding) -> float:
    """The probability that a text is one question."""
    one = 1 - understood.form.probabilities[Form.DOUBLE]
    return one * understood.answer.probabilities[Answer.WANTED]


def _act(understood: Understanding, picked: int | None) -> str:
    """To pick an option is to ask its question."""
    return (understood.act.label if picked is None else Act.QUESTION).value


def _picked(turn: Turn, understood: Understanding) -> int | None:
    if not turn.offered or turn.previous is None:
        return None
    text, count = turn.message.text, len(turn.offered)
    titles = [str(button.get("title")) for button in turn.previous.buttons[:count]]
    if (place := options.by_title(text, titles)) is not None:
        return place
    if options.only_points(text) and (place := options.place_in(text, count)) is not None:
        return place
    agrees = understood.kind.label is Kind.ACKNOWLEDGEMENT and not options.rules_out(text)
    return 0 if count == 1 and agrees else None
