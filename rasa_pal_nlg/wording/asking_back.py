"""Offer a few facts to choose from, in words that work with buttons and without."""

import json
import textwrap
from collections.abc import Sequence

from rasa_pal_nlg.ground.grounding import Clarify
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.knowledge.passages import names_entity
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.wording import phrases
from rasa_pal_nlg.wording.situation import Situation, Wording

_LONGEST_TITLE = 120


def options(situation: Situation) -> Wording | None:
    if not isinstance(offer := situation.grounding, Clarify):
        return None
    if offer.by_entity:
        titles = [fact.entity for fact in offer.options if fact.entity]
        text = phrases.WHICH_ENTITY.format(f"{', '.join(titles[:-1])} or {titles[-1]}")
    else:
        titles = [_title(fact, offer) for fact in offer.options]
        numbered = (f"{number}. {title}" for number, title in enumerate(titles, 1))
        lines = [phrases.WHICH_FACT, *numbered] if titles[1:] else [phrases.THIS_FACT, *titles]
        text = "\n".join(lines)
    return Wording(text, Source.TEXT, _buttons(titles, situation.turn.message.intent))


def _title(fact: Fact, offer: Clarify) -> str:
    """A cell's place, the sentence that made a long fact likely, a FAQ's question, or the fact."""
    sentence = next((best.sentence for best in offer.ranked if best.fact == fact), "")
    title = sentence or fact.question or fact.text
    is_understood = fact.entity in (None, offer.entity, offer.business)
    if fact.cell:
        title = f"{fact.cell.row}: {fact.cell.column}".removeprefix(": ")
    elif fact.entity and not is_understood and not names_entity(title, [fact.entity]):
        title = f"{fact.entity}: {title}"
    return textwrap.shorten(title, _LONGEST_TITLE, placeholder="…")


def _buttons(titles: Sequence[str], intent: str | None) -> list[dict[str, str]]:
    """A click sends the question's own intent, so that Rasa routes it to the same state. The
    number only tells the payloads apart."""
    return [
        {
            "title": title,
            "payload": f"/{intent}{json.dumps({'pal_option': number})}" if intent else title,
        }
        for number, title in enumerate(titles, 1)
    ]
