"""Word replies inside the Rasa process: `nlg: {type: rasa_pal_nlg.plugin.nlg.PalGenerator}`."""

from typing import Any

from rasa.core.nlg.response import TemplatedNaturalLanguageGenerator
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker, EventVerbosity
from rasa.utils.endpoints import EndpointConfig

from rasa_pal_nlg.bot.bot import with_responses
from rasa_pal_nlg.plugin import bot_folder
from rasa_pal_nlg.reply.desk import Desk
from rasa_pal_nlg.reply.loading import load_speaker
from rasa_pal_nlg.reply.speaker import Job
from rasa_pal_nlg.reply.turn import Turn


class PalGenerator(TemplatedNaturalLanguageGenerator):  # type: ignore[misc]
    """Rasa gives a subclass of its own generator the `responses` of each model that it loads."""

    def __init__(self, endpoint_config: EndpointConfig, domain: Domain) -> None:
        options = endpoint_config.kwargs
        folder = bot_folder(options.get("bot"))
        self._desk = Desk(load_speaker(folder, seed=options.get("seed"), needs_domain=False))
        self.responses = domain.responses

    @property
    def responses(self) -> dict[str, Any]:
        return self._responses

    @responses.setter
    def responses(self, responses: dict[str, Any]) -> None:
        speaker = self._desk.speaker
        speaker.bot, self._responses = with_responses(speaker.bot, responses), responses

    async def generate(
        self, utter_action: str, tracker: DialogueStateTracker, output_channel: str, **kwargs: Any
    ) -> dict[str, Any] | None:
        kwargs.pop("domain_responses", None)
        turn = Turn(utter_action, tracker.current_state(EventVerbosity.ALL), kwargs, output_channel)
        return await self._desk.reply(Job(turn)) or None
