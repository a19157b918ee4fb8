"""The checks that need no model. Each names what is allowed, so an unforeseen sentence fails."""

import re

from rasa_pal_nlg import english
from rasa_pal_nlg.ground import faqs
from rasa_pal_nlg.knowledge.passages import names_entity
from rasa_pal_nlg.reply import Reason
from rasa_pal_nlg.verify import claims, meaning, terms
from rasa_pal_nlg.verify.brief import Brief, Grounds, Judges, Role, Sentence
from rasa_pal_nlg.verify.frames import advises, unframed

_WHOLE = re.compile(r"""[^a-z\s+,.].*[.!?]["”)]?""")
_DOUBLED = re.compile(r"\b([a-z]+) \1\b", re.IGNORECASE)
_ASSENT = re.compile(r"(certainly|of course)\b", re.IGNORECASE)
_PRONOUN = re.compile(r"\b(it|its|they|them|their|he|his|she|her|there|here)\b", re.IGNORECASE)
_BAD_NEWS = re.compile(
    r"\b(closed|banned|forbidden|prohibited|died|dead|extinct|endangered|threatened|penalty|fined?)\b"
)
_CHEERFUL = re.compile(r"\b(happ|glad|pleased|great|lovely|wonderful|nice)", re.IGNORECASE)


def invents_placeholder(sentence: Sentence, brief: Brief, _: Judges) -> Reason | None:
    return None if sentence.placeholders <= brief.placeholders else Reason.UNFAITHFUL


def is_well_formed(text: str) -> bool:
    words = english.words(text)
    whole = _WHOLE.fullmatch(text) and text.count('"') % 2 == 0
    stutters = any(words[at : at + 2] == words[at + 2 : at + 4] for at in range(len(words) - 3))
    return bool(whole) and not stutters and not _DOUBLED.search(text)


def is_malformed(sentence: Sentence, brief: Brief, _: Judges) -> Reason | None:
    text = sentence.masked
    is_sound = is_well_formed(text) and meaning.keeps_capitals(text, brief.grounds.fact)
    return None if is_sound else Reason.MALFORMED


def departs_from_fact(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    if brief.role is not Role.FACT:
        return None
    text, grounds = sentence.masked, brief.grounds
    core = unframed(text, judges.calibration.frames).core
    fact, entity, frame = grounds.fact, grounds.entity, text[: max(0, len(text) - len(core))]
    if faqs.OPENER.match(core) or _ASSENT.match(text):
        return Reason.UNFAITHFUL
    if core.endswith("?") and not fact.endswith("?"):
        asks = brief.act in ("question", None) and claims.asks_about(core, fact, entity)
        return None if asks and not brief.must_tell else Reason.UNFAITHFUL
    bad_news = set(english.words(fact)) & english.NEGATIONS or _BAD_NEWS.search(fact)
    if bad_news and _CHEERFUL.search(frame):
        return Reason.SENTIMENT
    if "i" in english.words(core) and "i" not in english.words(fact):  # "I'll refund the fee."
        return Reason.DEED
    if not meaning.keeps_article(text, fact, entity):
        return Reason.MALFORMED
    is_advice = advises(text, brief.act, judges.calibration.frames)
    if brief.rewords and not is_advice:
        is_same = terms.is_same_fact(core, fact, entity)
        return _departs_in_words(core, brief) if is_same else Reason.UNFAITHFUL
    faithful = (
        claims.agrees(core, fact, entity, chatting=is_advice)
        and claims.keeps_answer(core, fact, entity, grounds.user)
        and claims.spells_alike(core, f"{fact} {entity}")
        and (is_advice or claims.keeps_grammar(core, fact, entity))
        and _keeps_entity(core, grounds)
    )
    return None if faithful else Reason.UNFAITHFUL


def _departs_in_words(text: str, brief: Brief) -> Reason | None:
    """For a sentence that may have words of its own."""
    grounds = brief.grounds
    if _has_unknown_word(text, brief):
        return Reason.UNKNOWN_WORD
    is_named = names_entity(text, grounds.names) or not names_entity(grounds.fact, grounds.names)
    return None if is_named or _keeps_entity(text, grounds) else Reason.UNFAITHFUL


def _has_unknown_word(text: str, brief: Brief) -> bool:
    """Words must come from the pack's written examples or the fact, so that not all that a user
    types can be echoed."""
    known = english.content(f"{brief.grounds.fact} {brief.grounds.entity}")
    return bool(
        set(english.content(text)).difference(known, *(w.stems for w in brief.vocabularies))
    )


def _keeps_entity(claim: str, grounds: Grounds) -> bool:
    """ "No dogs in the cafe" may not become "No dogs", nor "it" stand for what nobody has named."""
    if names_entity(claim, grounds.names):
        return True
    if not names_entity(grounds.fact, grounds.names):
        return not claims.novel(claim, grounds.fact, chatting=True)
    clear = _PRONOUN.search(claim) or names_entity(grounds.user, grounds.names)
    return grounds.understood and bool(clear)


def exceeds_small_talk(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    """For a sentence with no fact, or beside the one that carries it. What it claims in known
    words is for the reply judge to see."""
    if brief.role is not Role.SMALL_TALK:
        return None
    text, grounds = sentence.masked, brief.grounds
    if brief.follows and english.without_opening(text) != text:
        return Reason.REPEAT
    if text.endswith("?") and not brief.context.may_ask:
        return Reason.ACT
    if _has_unknown_word(text, brief):
        return Reason.UNKNOWN_WORD
    if grounds.fact and text.endswith("?"):
        core, reports = unframed(text, judges.calibration.frames)
        harmless = not reports and claims.asks_about(core, grounds.fact, grounds.entity)
    else:
        harmless = english.numbers_and_names(text) <= set(english.words(grounds.entity))
    return None if harmless and len(english.sentences(text)) == 1 else Reason.CLAIM


def departs_from_original(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    """A rephrased sentence opens with a word of feeling only if its original does, or if one is
    scripted."""
    if brief.role is not Role.REPHRASING:
        return None
    text, original, frames = sentence.masked, brief.grounds.fact, judges.calibration.frames
    core, reports = unframed(text, frames)
    adds_feeling = core != text and not reports and unframed(original, frames).core == original
    if adds_feeling and not brief.with_feeling:
        return Reason.SENTIMENT
    if text.endswith("?") != original.endswith("?") or sentence.placeholders != brief.placeholders:
        return Reason.UNFAITHFUL
    text = core if brief.with_feeling else text
    return (
        _departs_in_words(text, brief) if terms.is_same_text(text, original) else Reason.UNFAITHFUL
    )


def repeats(sentence: Sentence, brief: Brief, _: Judges) -> Reason | None:
    is_copy = sentence.text.rstrip(".!") == brief.premise.rstrip(".!")
    unchanged = brief.role is Role.REPHRASING and is_copy
    said_before = tuple(english.words(sentence.text)) in brief.context.said
    return Reason.REPEAT if unchanged or said_before else None
