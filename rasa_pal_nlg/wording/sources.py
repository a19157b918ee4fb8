"""Where the words come from, for each kind of reply."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import chain
from typing import NamedTuple

from rasa_pal_nlg.bot.settings import Settings
from rasa_pal_nlg.ground.grounding import Answer, Clarify, Decline
from rasa_pal_nlg.reply import Cause, Outcome, Reply, Source, Why
from rasa_pal_nlg.wording import asking_back, chatting, planning
from rasa_pal_nlg.wording.drafting import Draft, Plan
from rasa_pal_nlg.wording.situation import Situation, Wording, Writers
from rasa_pal_nlg.wording.written import facts_as_written, plain_reply, with_verdict


class Task(Enum):
    """What the words have to do."""

    TELL = auto()
    CLARIFY = auto()
    DECLINE = auto()
    CHAT = auto()
    CHAT_IN_VOICE = auto()
    REPHRASE = auto()
    SAY_TEXT = auto()


class Sources(NamedTuple):
    """In order: the generators, then written words, and last of all the state's own text. A source
    that has nothing to offer gives None."""

    outcome: Outcome
    generated: Sequence[Callable[[Situation, Writers], Plan | None]] = ()
    written: Sequence[Callable[[Situation], Wording | None]] = ()


SOURCES: Mapping[Task, Sources] = {
    Task.TELL: Sources(
        Outcome.ANSWERED, [planning.answer_question, planning.tell_fact], [facts_as_written]
    ),
    Task.CLARIFY: Sources(Outcome.CLARIFIED, written=[asking_back.options]),
    Task.DECLINE: Sources(Outcome.DECLINED),
    Task.CHAT: Sources(Outcome.CHATTED, [chatting.by_pals, chatting.by_routed_bert], [plain_reply]),
    Task.CHAT_IN_VOICE: Sources(
        Outcome.CHATTED, [chatting.by_routed_bert, chatting.by_pals], [plain_reply]
    ),
    Task.REPHRASE: Sources(Outcome.REPHRASED, [planning.rephrase]),
    Task.SAY_TEXT: Sources(Outcome.CHATTED),
}


def _task(situation: Situation) -> Task:
    if situation.state.rephrase:
        return Task.REPHRASE
    match situation.grounding:
        case Answer():
            return Task.TELL
        case Clarify():
            return Task.CLARIFY
        case Decline():
            return Task.DECLINE
    if situation.state.verbatim or not situation.settings.chats:
        return Task.SAY_TEXT
    return Task.CHAT_IN_VOICE if situation.voice else Task.CHAT


def as_written(reply: Reply, situation: Situation, prepared: Sequence[Wording] = ()) -> Reply:
    """The best reply that needs no generator: the first `prepared` wording, if there is one."""
    grounding, asked = situation.grounding, situation.reading.wants_answer
    sources = SOURCES[_task(situation)]
    reply = replace(
        reply,
        outcome=sources.outcome,
        asked=asked,
        entity=grounding.entity,
        ranked=grounding.ranked,
        why=grounding.why,
        original=reply.text if situation.state.rephrase else None,
    )
    written = (source(situation) for source in sources.written)
    if wording := next(filter(None, chain(prepared, written)), None):
        return _saying(reply, situation, wording)
    if isinstance(grounding, Answer):  # the state's text does not tell the fact
        outcome = Outcome.DECLINED if asked else Outcome.CHATTED
        return replace(reply, outcome=outcome, asked=False, why=Why(Cause.NOT_WORDED))
    return reply


def with_busy_text(reply: Reply, settings: Settings) -> Reply:
    """An informing state's text is its "I don't know", which is false if nobody has looked."""
    state = reply.state
    if reply.outcome is not Outcome.BUSY or not state or state.rephrase or state.verbatim:
        return reply
    return replace(reply, fields={"text": settings.busy}) if state.informs else reply


def plans(situation: Situation, writers: Writers) -> Iterator[Plan]:
    """What to ask of each generator in turn."""
    return filter(None, (make(situation, writers) for make in SOURCES[_task(situation)].generated))


def as_generated(reply: Reply, situation: Situation, plan: Plan, draft: Draft) -> Reply:
    """`reply` in the draft's words, if any passed the checks."""
    reply = replace(reply, candidates=(*reply.candidates, *draft.candidates))
    if draft.text is None:
        return reply
    wording = Wording(with_verdict(draft.text, plan.verdict), plan.source)
    if reply.source is Source.FACT and wording.text == reply.text:
        return reply  # a copy is the author's sentence
    return replace(_saying(reply, situation, wording), voice=plan.voice)


def _saying(reply: Reply, situation: Situation, wording: Wording) -> Reply:
    grounding, fields = situation.grounding, {**reply.fields, "text": wording.text}
    if wording.buttons:
        fields["buttons"] = list(wording.buttons)
    return replace(
        reply,
        fields=fields,
        source=wording.source,
        why=grounding.why,
        outcome=SOURCES[_task(situation)].outcome,
        facts=grounding.facts if isinstance(grounding, Answer) else [],
        offered=grounding.options if isinstance(grounding, Clarify) else [],
    )
