"""`action_pal_respond`. Load it with `rasa run actions --actions rasa_pal_nlg.plugin.actions`."""

import logging
from dataclasses import asdict
from typing import Any

from rasa_sdk import Action, Tracker
from rasa_sdk.events import ActiveLoop, FollowupAction, SlotSet, UserUtteranceReverted
from rasa_sdk.executor import CollectingDispatcher

from rasa_pal_nlg.bot import script
from rasa_pal_nlg.bot.bot import read_phrased_knowledge, read_script_alone
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.plugin import bot_folder
from rasa_pal_nlg.plugin.asides import open_question
from rasa_pal_nlg.rasa_json import parse_turn
from rasa_pal_nlg.runner.cues import CueReader

_log = logging.getLogger(__name__)


class ActionPalRespond(Action):  # type: ignore[misc]
    """Asks the NLG for the script's reply, moves the position, and leads back from an aside."""

    def __init__(self) -> None:
        self._script, guard, pack = read_script_alone(bot_folder())
        self._cues: CueReader | None = None
        try:
            self._cues = CueReader(pack, guard, read_phrased_knowledge(bot_folder()))
        except PalError as error:
            if self._script.has_steps:
                raise
            _log.warning("%s\nA form or a story will ask on after a guarded reply.", error)

    def name(self) -> str:
        return script.ACTION

    async def run(
        self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any
    ) -> list[dict[str, Any]]:
        turn = parse_turn(script.RESPONSE, tracker.current_state())
        cue = self._cues.read(turn) if self._cues else None
        arguments = {"response": script.RESPONSE, "pal_cue": asdict(cue) if cue else None}
        in_trouble = bool(cue and cue.guard)
        if turn.form and not in_trouble:  # the form asks again by itself
            dispatcher.utter_message(**arguments, pal_aside=True)
            return []
        lost = turn.message.intent == "nlu_fallback" and not in_trouble
        if lost and (question := open_question(turn)):
            dispatcher.utter_message(**arguments, pal_aside=True, pal_rewinds=True)
            dispatcher.utter_message(**question, pal_rewinds=True)
            return [UserUtteranceReverted()]  # the story goes on as if nothing had been said
        dispatcher.utter_message(**arguments)
        events = []
        if cue and self._script.has_steps:
            move = self._script.move(turn.slots.get(script.SLOT), cue)
            events.append(SlotSet(script.SLOT, move.next))
        if turn.form:  # it must not ask its question of someone in trouble
            events += [ActiveLoop(None), SlotSet("requested_slot", None)]
            events.append(FollowupAction("action_listen"))
        return events
