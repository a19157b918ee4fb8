"""A request for words, with the conversation so far."""

import math
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.bot.script import Cue
from rasa_pal_nlg.bot.states import State


@dataclass(frozen=True)
class UserMessage:
    """`text` is the user's words: for a click the button's title, and for a reminder nothing."""

    text: str = ""
    entity_values: Sequence[object] = ()  # what Rasa's NLU extracted
    intent: str | None = None


@dataclass(frozen=True)
class Trace:
    """What later turns need to know of one of our replies."""

    entity: str | None = None
    facts: Sequence[str] = ()  # that it told
    user_act: str | None = None
    next_step: str | None = None
    offered: Sequence[str] = ()  # the facts behind its options, if it asked back
    guard: str | None = None


@dataclass(frozen=True)
class BotMessage:
    """Something that the bot said. Only a state's reply has a `trace`."""

    text: str = ""
    buttons: Sequence[Mapping[str, Any]] = ()
    trace: Trace | None = None
    response: str | None = None  # its name
    in_aside: bool = False  # our action said it, and then had Rasa rewind the turn


@dataclass(frozen=True)
class SlotSet:
    """A slot was given this value."""

    value: object


Event = UserMessage | BotMessage | SlotSet


@dataclass(frozen=True)
class Turn:
    """One response that is to be worded, after the user's `message`."""

    response: str  # its name
    message: UserMessage = UserMessage()
    earlier: Sequence[Event] = ()  # before the message
    since: Sequence[Event] = ()  # after it
    slots: Mapping[str, Any] = field(default_factory=dict)
    arguments: Mapping[str, Any] = field(default_factory=dict)  # of a custom action
    channel: str | None = None
    form: str | None = None  # the active one
    trial: State | None = None  # a state to try, in place of a response
    cue: Cue | None = None  # what our action made of the message
    seed: int | None = None  # with one, the same turn always gets the same reply
    deadline: float = math.inf  # a `time.monotonic()`
    is_rushed: Callable[[], bool] = field(default=lambda: False, compare=False)  # others wait long

    @cached_property
    def values(self) -> Mapping[str, Any]:
        """What a template is filled from."""
        return {**self.slots, **self.arguments}

    @cached_property
    def bot_messages(self) -> list[BotMessage]:
        return [event for event in (*self.earlier, *self.since) if isinstance(event, BotMessage)]

    @cached_property
    def previous(self) -> BotMessage | None:
        """The bot's last words before the user spoke."""
        messages = (event for event in reversed(self.earlier) if isinstance(event, BotMessage))
        return next((message for message in messages if message.text), None)

    @property
    def previous_text(self) -> str:
        return self.previous.text if self.previous else ""

    @property
    def offered(self) -> Sequence[str]:
        """The facts that the bot has just asked the user to choose from."""
        return self.previous.trace.offered if self.previous and self.previous.trace else ()

    @property
    def is_aside(self) -> bool:
        """Whether our action will lead back to a form's or a story's question after this reply."""
        return bool(self.arguments.get("pal_aside"))

    @cached_property
    def was_guarded(self) -> bool:
        """Whether the guard has spoken in this conversation."""
        return any(said.trace and said.trace.guard for said in self.bot_messages)

    def history(self) -> list[str]:
        """The last exchange: the user's earlier message and the bot's reply."""
        return _last_exchange(self.earlier)

    def earlier_messages(self, most: int) -> Iterator[tuple[list[str], str]]:
        """The user's earlier messages, the latest first, each after its own history."""
        places = [at for at, event in enumerate(self.earlier) if isinstance(event, UserMessage)]
        for at in reversed(places[-most:]):
            message = self.earlier[at]
            assert isinstance(message, UserMessage)
            yield _last_exchange(self.earlier[:at]), message.text

    @property
    def last_step(self) -> str | None:
        """The script's position by our own traces, for callers that have no slot to keep it in."""
        steps = (said.trace.next_step for said in reversed(self.bot_messages) if said.trace)
        return next(filter(None, steps), None)

    def rng(self) -> np.random.Generator:
        if self.seed is None:
            return np.random.default_rng()
        moment = f"{self.response}/{len(self.bot_messages)}/{self.message.text}"
        return np.random.default_rng([abs(self.seed), zlib.crc32(moment.encode(errors="ignore"))])


def _last_exchange(events: Sequence[Event]) -> list[str]:
    said = ""
    for event in reversed(events):
        if isinstance(event, UserMessage):
            return [event.text, said]
        if isinstance(event, BotMessage):
            said = said or english.readable(event.text)
    return [said] if said else []
