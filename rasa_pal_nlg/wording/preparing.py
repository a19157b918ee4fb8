"""Word a bot's facts and rephrased texts before anyone asks, through the checks of a live turn."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, count

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.bot.wordings import Original
from rasa_pal_nlg.engine.occasions import Occasions
from rasa_pal_nlg.ground.grounding import Answer, Chosen, Grounding, NoFactNeeded
from rasa_pal_nlg.reply import Cause, Why
from rasa_pal_nlg.turn import BotMessage, Turn, UserMessage
from rasa_pal_nlg.understand.reading import Reading
from rasa_pal_nlg.verify.checks import Verifier
from rasa_pal_nlg.wording import sources
from rasa_pal_nlg.wording.drafting import write
from rasa_pal_nlg.wording.situation import Situation, Writers

_OF_A_FACT, _OF_A_TEXT = 2, 4  # wordings
_KEYWORDS = 3
_FAILURES = 3  # for each wording that is wanted: drafts after which no more are tried


def to_prepare(bot: Bot) -> Iterator[tuple[Original, Situation]]:
    """Each rephrased text, and then each fact in each state of the bot that could tell it."""
    variations = [v for group in bot.domain.responses.values() for v in group]
    seen: set[Original] = set()
    for original, situation in chain(_texts(bot, variations), _facts(bot, variations)):
        if original not in seen:
            seen.add(original)
            yield original, situation


def _texts(bot: Bot, variations: list[Variation]) -> Iterator[tuple[Original, Situation]]:
    for variation in (*variations, *bot.script.variations):
        if (state := variation.state) and state.rephrase and (text := variation.fields.get("text")):
            slots = {name: f"{{{name}}}" for name in templates.names_in(text)}
            if templates.fill(text, slots) == text:  # else it has braces that are no slot's
                situation = _situation(bot, variation, NoFactNeeded(), "", slots)
                yield Original.of_text(text, state), situation


def _facts(bot: Bot, variations: list[Variation]) -> Iterator[tuple[Original, Situation]]:
    scripted = [v.state for v in bot.script.variations if v.state]
    states = [*(v.state for v in variations if v.state), *scripted]
    states += [state.without_question() for state in scripted]  # in an aside
    states = [state for state in states if not (state.rephrase or state.verbatim)]
    knowledge = bot.knowledge
    for fact in knowledge.facts:
        chosen = Chosen(fact, knowledge.names_of(fact.entity))
        answer = Answer([chosen], why=Why(Cause.VOLUNTEERED))
        asked = fact.question or f"Tell me about {fact.entity or 'it'}."
        for state in states or [State(act="inform")]:
            about = knowledge.named(state.about) if state.about else None
            situation = _situation(bot, Variation({}, state), answer, asked, {})
            if about in (None, fact.entity) and (telling := situation.telling):
                yield Original.of_fact(fact, telling.state), situation


def _situation(
    bot: Bot, variation: Variation, grounding: Grounding, message: str, slots: Mapping[str, str]
) -> Situation:
    """Unless cheer is scripted, the wording must also suit a user who brings bad news."""
    assert variation.state
    is_sombre = variation.state.values.get("sentiment") != "positive"
    reading, turn = Reading("inform", True, sombre=is_sombre), Turn("", UserMessage(message))
    turn = replace(turn, slots=slots, seed=0)
    return Situation(
        turn, reading, variation, variation.state, grounding, bot.settings, Occasions({})
    )


def _questions(fact: str) -> list[str]:
    """Keywords, as a terse user types them, that ask for the fact's first part and for its last."""
    parts = re.split(r"[.;] |,? (?:and|but) (?=\S+ \S+ \S)", fact)
    keywords = (
        [word for word in english.topic_words(part) if word.isalpha()][:_KEYWORDS]
        for part in (parts[0], parts[-1])
    )
    return list(dict.fromkeys(f"{' '.join(words)}?" for words in keywords if words))


def prepare(situation: Situation, writers: Writers, verifier: Verifier) -> list[str]:
    """Each draft counts as said, so the checks keep the next from repeating it."""
    rephrases, texts = situation.state.rephrase, list[str]()
    telling, messages = situation.telling, [situation.turn.message]
    if telling and not telling.chosen.fact.question:
        messages = list(map(UserMessage, _questions(telling.statement))) or messages
    wanted = _OF_A_TEXT if rephrases else len(messages) if situation.state.is_plain else _OF_A_FACT
    for drafts in count():
        if len(texts) == wanted or drafts - len(texts) == _FAILURES * wanted:
            break
        earlier, message = [*map(BotMessage, texts)], messages[drafts % len(messages)]
        turn = replace(situation.turn, message=message, earlier=earlier, seed=drafts)
        plans = sources.plans(replace(situation, turn=turn), writers)
        written = (write(plan, verifier, turn.deadline).text for plan in plans)
        if (text := next(filter(None, written), None)) and text not in texts:
            texts.append(text)
    return texts
