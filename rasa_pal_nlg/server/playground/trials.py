"""Reply to a message from the page, with the whole account of that reply."""

import time
from dataclasses import replace
from typing import Any

from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.explain import explain
from rasa_pal_nlg.rasa_json import Json, bot_event, object_at, objects_in, to_message
from rasa_pal_nlg.reply import Candidate, Cause, Reply
from rasa_pal_nlg.runner.conversation import trial_turn
from rasa_pal_nlg.runner.reply_queue import ReplyQueue
from rasa_pal_nlg.server.playground.facts import described
from rasa_pal_nlg.server.playground.pasting import state_yaml
from rasa_pal_nlg.turn import Turn

_LATE = 0.9  # of the deadline; the queue stops a little before it


def turn_of(bot: Bot, body: Json) -> Turn:
    """The page keeps the conversation, and sends its events with each message."""
    name, channel = body.get("response"), body.get("channel")
    turn = trial_turn(
        bot,
        objects_in(body.get("events")),
        str(name) if name else None,
        object_at(body, "state"),
        object_at(body, "slots"),
    )
    return replace(turn, channel=str(channel) if channel else None)


async def answer(queue: ReplyQueue, body: Json) -> dict[str, Any]:
    speaker = queue.speaker
    bot, start = speaker.bot, time.monotonic()
    reply = await queue.reply(turn_of(bot, body), speaker)
    seconds = time.monotonic() - start
    message, variation, state = to_message(reply, seconds), reply.variation, reply.state
    return {
        "reply": message,
        "event": bot_event(message),
        "yaml": state_yaml(variation.fields.get("text", ""), state) if variation and state else "",
        "outcome": _outcome(reply),
        "reason": explain(reply, bot),
        "late": seconds >= _LATE * bot.settings.deadline,
        "questions": [{"text": asked.text, "entity": asked.entity} for asked in reply.questions],
        "picked": bool(reply.why and reply.why.cause is Cause.PICKED),
        "mendable": bool(state and not state.rephrase and not state.verbatim),
        "told": [described(fact, bot) for fact in reply.facts],
        "offered": [described(fact, bot) for fact in reply.offered],
        "caution": bot.settings.caution,
        "ranked": [
            {**described(best.fact, bot), "fact": best.fact.text, "probability": best.probability}
            for best in reply.ranked
        ],
        "candidates": [(candidate.text, _fate(candidate)) for candidate in reply.candidates],
    }


def _outcome(reply: Reply) -> str:
    if reply.state:
        return reply.outcome.value
    return "plain" if reply.variation else "silent"


def _fate(candidate: Candidate) -> str:
    if candidate.reason:
        return candidate.reason.value
    return "sent" if candidate.sent else "outranked"
