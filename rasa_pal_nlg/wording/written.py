"""Replies that need no generator: an answer in the author's own words, or a plain courtesy."""

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.occasions import ANY, DETAIL
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.ground.grounding import Answer, Calculated, Chosen
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.wording import phrases
from rasa_pal_nlg.wording.situation import Situation, Wording


def facts_as_written(situation: Situation) -> Wording | None:
    """For a state that may inform. A verdict could be taken for the whole of a reply's, so only a
    single fact has one."""
    answer = situation.grounding
    if not isinstance(answer, Answer) or not situation.state.informs:
        return None
    if answer.only:
        return Wording(_alone(answer.only), Source.FACT)
    texts = list(dict.fromkeys(map(_among_others, answer.parts)))
    if answer.incomplete:
        texts.append(phrases.INCOMPLETE)
    run_on = all(text[-1] in ".!?" and "\n" not in text for text in texts)
    return Wording((" " if run_on else "\n").join(texts), Source.FACT)


def plain_reply(situation: Situation) -> Wording | None:
    """For a state that only informs. Another's text may ask what the script needs to know."""
    state, occasions = situation.state, situation.occasions
    if not state.only_informs or situation.reading.occasion == ANY:
        return None
    replies = occasions.replies(situation.reading.occasion, state.values)
    may_cheer = not situation.turn.was_guarded
    texts = [
        text
        for text, labels in replies.items()
        if DETAIL not in text and (may_cheer or labels["sentiment"] != "positive")
    ]
    return Wording(texts[0], Source.WRITTEN) if texts else None


def with_verdict(text: str, verdict: bool | None) -> str:
    if verdict is None:
        return text
    word, opening = phrases.YES if verdict else phrases.NO, text.split()[0]
    is_word = opening.lower() in english.GRAMMAR and (opening == "A" or not opening.isupper())
    if is_word:  # else it may be a name, "I" or "US"
        return f"{word}, {text[0].lower()}{text[1:]}"
    return f"{word}. {text}"


def _alone(chosen: Chosen) -> str:
    fact = chosen.fact
    statement = faqs.statement(fact)
    if chosen.stored or (chosen.verdict is not None and chosen.verdict == faqs.verdict(fact)):
        return _naming(fact.text, chosen) if chosen.elsewhere else fact.text
    text = statement if statement and chosen.verdict is not None else faqs.as_written(fact)
    text = _naming(text, chosen) if chosen.elsewhere else text
    return with_verdict(text, chosen.verdict if statement else None)


def _among_others(part: Chosen | Calculated) -> str:
    return part.text if isinstance(part, Calculated) else _naming(faqs.as_written(part.fact), part)


def _naming(text: str, chosen: Chosen) -> str:
    return passages.shown(text, chosen.names, linked=False)
