"""What wording starts from, and what it works with."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rasa_pal_nlg.bot.settings import Settings
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.engine.occasions import Occasions
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.ground.grounding import Answer, Chosen, Grounding
from rasa_pal_nlg.knowledge.passages import names_entity
from rasa_pal_nlg.protocols import Generator
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.reading import Reading
from rasa_pal_nlg.wording.precedents import Precedents


class Telling(NamedTuple):
    """A single fact that may be put in other words."""

    chosen: Chosen
    statement: str  # without a leading yes or no
    state: State
    verdict: bool | None  # the yes or no that is to open the reply


@dataclass(frozen=True)
class Situation:
    """All that the earlier stages have settled."""

    turn: Turn
    reading: Reading
    variation: Variation
    state: State
    grounding: Grounding
    settings: Settings
    occasions: Occasions

    @property
    def voice(self) -> Mapping[str, str]:
        """The persona and the topic: the state's, else the bot's. After the guard, neither."""
        if self.turn.was_guarded:
            return {}
        return {**self.settings.voice, **self.state.voice}

    @property
    def telling(self) -> Telling | None:
        chosen = self.grounding.only if isinstance(self.grounding, Answer) else None
        if chosen is None or not (statement := faqs.statement(chosen.fact)):
            return None
        state = self.state if self.settings.small_talk else self.state.with_one_act()
        verdict = faqs.verdict(chosen.fact) if chosen.stored else chosen.verdict
        if not state.informs:
            verdict = None
        elif verdict is not None and state.acts[0] not in ("inform", None):
            return None  # the fact must follow its verdict
        is_unclear_whose = chosen.elsewhere and not names_entity(statement, chosen.names)
        return None if is_unclear_whose else Telling(chosen, statement, state, verdict)


@dataclass(frozen=True)
class Writers:
    """A pack's generators, and the small talk that they learnt."""

    pal: Generator
    routed_bert: Generator | None
    precedents: Precedents
    occasions: Occasions
    occasion_bias: float
    vocabulary: Words  # of the PALs' small talk
    voice_vocabularies: Mapping[str, Words]  # see `Pack.voice_words`
    with_history: Collection[Source]  # the generators that learnt to read the last exchange
    with_occasion: Collection[Source]  # and those that learnt to read the occasion
    words_answers: bool  # the PALs learnt to word a fact for its question


class Wording(NamedTuple):
    """A reply's text, and where it is from."""

    text: str
    source: Source
    buttons: Sequence[Mapping[str, str]] = ()  # in place of the state's own
