"""A request for words, and the conversation so far, read from what Rasa sends."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

LONGEST_MESSAGE = 600  # characters; of a longer one, the start and the end are read
Json = Mapping[str, Any]


def part(value: object, *keys: str) -> Json:
    """The mapping at `keys`, or an empty one: Rasa sends null for much that is absent."""
    for key in keys:
        value = value.get(key) if isinstance(value, Mapping) else None
    return value if isinstance(value, Mapping) else {}


def parts(value: object) -> list[Json]:
    return [item for item in value if isinstance(item, Mapping)] if isinstance(value, list) else []


def readable(text: object) -> str:
    """Text that a tokenizer accepts: short, and without half an emoji."""
    text = text if isinstance(text, str) else ""
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: LONGEST_MESSAGE // 2]} {text[-LONGEST_MESSAGE // 2 :]}"
    return " ".join(unicodedata.normalize("NFC", text.encode(errors="ignore").decode()).split())


def applied(events: Sequence[Json]) -> list[Json]:
    """The events that still count. An aside that our action answered and rewound is kept: the
    policies must forget it, but the user goes on from it."""
    kept: list[Json] = []
    for event in events:
        kind = event.get("event")
        if kind in ("restart", "session_started"):
            kept = []
        elif kind in ("rewind", "undo"):
            mark, start = "user" if kind == "rewind" else "action", len(kept) - 1
            while start > 0 and kept[start].get("event") != mark:
                start -= 1
            if not any(part(e, "metadata").get("pal_rewinds") for e in kept[start:]):
                del kept[start:]
        else:
            kept.append(event)
    return kept


@dataclass(frozen=True)
class Turn:
    response: str
    tracker: Json = field(default_factory=dict)
    arguments: Json = field(default_factory=dict)
    channel: str | None = None

    @property
    def slots(self) -> Json:
        return part(self.tracker, "slots")

    @cached_property
    def values(self) -> Json:
        """What a template is filled from."""
        return {**self.slots, **self.arguments}

    @cached_property
    def _halves(self) -> tuple[list[Json], list[Json]]:
        events = applied(parts(self.tracker.get("events")))
        users = (at for at in reversed(range(len(events))) if events[at].get("event") == "user")
        split = next(users, len(events))
        return events[:split], events[split:]

    @property
    def earlier(self) -> list[Json]:
        """The events before the user's message."""
        return self._halves[0]

    @property
    def current(self) -> list[Json]:
        """The user's message and what has followed it."""
        return self._halves[1]

    @cached_property
    def message(self) -> Json:
        return part(self.tracker, "latest_message") or next(iter(self.current), {})

    @cached_property
    def text(self) -> str:
        """What the user said. For a button that is its title, and for another payload nothing."""
        text = readable(self.message.get("text"))
        if not text.startswith("/"):
            return text
        buttons = (
            b for event in self.earlier[-20:] for b in parts(part(event, "data").get("buttons"))
        )
        return next((readable(b.get("title")) for b in buttons if b.get("payload") == text), "")

    @cached_property
    def said(self) -> list[Json]:
        """The bot's messages."""
        return [event for event in (*self.earlier, *self.current) if event.get("event") == "bot"]

    @property
    def previous(self) -> str:
        """What the bot said before the user spoke."""
        texts = (e.get("text") for e in reversed(self.earlier) if e.get("event") == "bot")
        return readable(next(filter(None, texts), ""))


def trace(event: Json) -> Json:
    return part(event, "metadata", "pal")


def user_event(text: str) -> dict[str, Any]:
    return {"event": "user", "text": text}


def bot_event(reply: Json) -> dict[str, Any]:
    """A reply as Rasa stores it, and sends it back in later requests."""
    data = {"buttons": reply.get("buttons")}
    return {"event": "bot", "text": reply.get("text"), "data": data, "metadata": dict(reply)}
