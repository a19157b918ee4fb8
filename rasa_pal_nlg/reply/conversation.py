"""Talk with a bot without Rasa, by keeping the events that Rasa would keep."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rasa_pal_nlg.bot import script
from rasa_pal_nlg.bot.bot import Bot, unknown_entities
from rasa_pal_nlg.bot.states import StateReader
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.documents import Document
from rasa_pal_nlg.faults import PalError, unknown
from rasa_pal_nlg.reply.speaker import Job, Speaker
from rasa_pal_nlg.reply.turn import Json, Turn, bot_event, trace, user_event
from rasa_pal_nlg.reply.user_act import user_act


def trial_job(
    bot: Bot, events: Sequence[Json], response: str | None, state: Json, slots: Json
) -> Job:
    """A job for the last message of `events`: by a response's name, by the script if that name is
    its action's, or else by `state`."""
    position = next((trace(e)["next"] for e in reversed(events) if "next" in trace(e)), None)
    tracker = {"events": list(events), "slots": {script.SLOT: position, **slots}}
    if response == script.ACTION:
        return Job(Turn(script.RESPONSE, tracker))
    if response:
        if response not in bot.domain.responses:
            raise PalError(unknown("response", response, [*bot.domain.responses, script.ACTION]))
        return Job(Turn(response, tracker))
    states = StateReader(bot.pack.manifest.choices, [])
    own = states.read(Document(Path(), dict(state), ""), [])
    if faults := states.faults + unknown_entities(states, bot.knowledge):
        raise PalError(*(fault.message for fault in faults))
    if own.rephrase:
        raise PalError("rephrase needs a response's text; give the response's name")
    turn = Turn("", tracker)
    return Job(
        turn, variations=[script.fitted(Variation({}, own), user_act(turn, None), aside=False)]
    )


@dataclass
class Conversation:
    speaker: Speaker
    events: list[Json] = field(default_factory=list)

    def say(
        self,
        text: str,
        response: str | None = None,
        state: Json | None = None,
        slots: Json | None = None,
    ) -> dict[str, Any]:
        """With neither a response nor a state, the script answers."""
        name = response or (None if state is not None else script.ACTION)
        job = trial_job(
            self.speaker.bot, [*self.events, user_event(text)], name, state or {}, slots or {}
        )
        reply = self.speaker.speak(job)
        self.events += [user_event(text), bot_event(reply)]
        return reply
