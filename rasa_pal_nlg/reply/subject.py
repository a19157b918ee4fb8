"""Work out which entity a turn is about."""

from collections.abc import Iterable
from typing import NamedTuple

from rasa_pal_nlg.knowledge.linking import Linker
from rasa_pal_nlg.reply.turn import Json, Turn, part, parts, readable, trace

_REMEMBERED = 120  # events


class Subject(NamedTuple):
    entity: str | None
    mentioned: bool = False  # in this message; else it is carried over
    whole: bool = True  # False if only a part of its name was given
    others: tuple[str, ...] = ()  # mentioned before it in the same message


def _last(linker: Linker, values: Iterable[object]) -> str | None:
    return next(filter(None, map(linker.named, reversed(list(values)))), None)


def _in_message(text: str, parsed: Json, linker: Linker) -> Subject:
    found = linker.mentions("" if text.startswith("/") else text)
    tagged = _last(linker, (entity.get("value") for entity in parts(parsed.get("entities"))))
    if not found or (tagged and tagged not in (mention.entity for mention in found)):
        return Subject(tagged, bool(tagged))
    last = found[-1]
    others = dict.fromkeys(mention.entity for mention in found if mention.entity != last.entity)
    return Subject(last.entity, True, last.whole or last.entity == tagged, tuple(others))


def subject(turn: Turn, linker: Linker) -> Subject:
    """The latest mention wins, whether by the user, the bot, a slot or an action's argument."""
    own = _in_message(turn.text, turn.message, linker)
    return own if own.entity else carried(turn, linker)


def carried(turn: Turn, linker: Linker) -> Subject:
    arguments = (v for key, v in turn.arguments.items() if not key.startswith("pal_"))
    if given := _last(linker, arguments):
        return Subject(given)
    events = [*turn.earlier, *turn.current[1:]]
    for event in reversed(events[-_REMEMBERED:]):
        kind, found = event.get("event"), None
        if kind == "slot":
            found = linker.named(event.get("value"))
        elif kind == "user":
            found = _in_message(
                readable(event.get("text")), part(event, "parse_data"), linker
            ).entity
        elif kind == "bot":
            found = linker.named(trace(event).get("entity"))
            if not found and trace(event).get("user_act") == "question":
                return Subject(None)  # the user asked about something else
            if not found and not trace(event):
                named = {m.entity for m in linker.mentions(readable(event.get("text"))) if m.whole}
                found = named.pop() if len(named) == 1 else None
        if found:
            return Subject(found)
    return Subject(_last(linker, turn.slots.values()))
