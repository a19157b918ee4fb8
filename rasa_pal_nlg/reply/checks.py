"""What a generated sentence must pass. Each check gives the reason for a rejection, or None."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.knowledge.passages import names_entity
from rasa_pal_nlg.reply import faqs, rewording, wording
from rasa_pal_nlg.reply.manners import is_rude, presumes
from rasa_pal_nlg.reply.small_talk import is_small_talk, promises_deed

ENTAILED = 0.6
_CONTRADICTED = 0.2
_PRONOUN = re.compile(r"\b(it|its|they|them|their|he|his|she|her|there|here)\b", re.IGNORECASE)
_BAD_NEWS = re.compile(
    r"\b(closed|banned|forbidden|prohibited|died|dead|extinct|endangered|threatened|penalty|fined?)\b"
)
_CHEERFUL = re.compile(r"\b(happ|glad|pleased|great|lovely|wonderful|nice)", re.IGNORECASE)


@dataclass(frozen=True)
class Grounds:
    """What a sentence may rest on."""

    user: str
    fact: str = ""
    names: Sequence[str] = ()  # the entity's name, then its aliases
    understood: bool = False  # the user has the entity in mind

    @property
    def entity(self) -> str:
        return self.names[0] if self.names else ""


def malformed(text: str) -> str | None:
    words = english.words(text)
    whole = re.fullmatch(r"""[^a-z\s+,.].*[.!?]["”)]?""", text) and text.count('"') % 2 == 0
    stutters = any(words[at : at + 2] == words[at + 2 : at + 4] for at in range(len(words) - 3))
    return (
        None
        if whole and not stutters and not re.search(r"(?i)\b([a-z]+) \1\b", text)
        else "malformed"
    )


def as_claim(text: str, act: str | None, grounds: Grounds) -> str | None:
    """For the sentence that carries the fact. `entails` follows, as it costs more."""
    core, reports = wording.unframed(text)
    fact, entity, frame = grounds.fact, grounds.entity, text[: max(0, len(text) - len(core))]
    if faqs.OPENER.match(core) or re.match(r"(?i)(certainly|of course)\b", text):
        return "unfaithful"
    if core.endswith("?") and not fact.endswith("?"):
        return (
            None
            if act in ("question", None) and wording.asks_about(core, fact, entity)
            else "unfaithful"
        )
    if _CHEERFUL.search(frame) and (
        set(english.words(fact)) & english.NEGATIONS or _BAD_NEWS.search(fact)
    ):
        return "sentiment"
    if promises_deed(core) and not promises_deed(fact):
        return "deed"
    chatting = act == "directive" and not reports
    faithful = (
        wording.agrees(core, fact, entity, chatting=chatting)
        and wording.keeps_answer(core, fact, entity, grounds.user)
        and wording.spells_alike(core, f"{fact} {entity}")
        and (chatting or wording.keeps_grammar(core, fact, entity))
        and _keeps_entity(core, grounds)
    )
    return None if faithful else "unfaithful"


def _keeps_entity(claim: str, grounds: Grounds) -> bool:
    """ "No dogs in the cafe" may not become "No dogs", nor "it" stand for what nobody has named."""
    if not names_entity(grounds.fact, grounds.names) or names_entity(claim, grounds.names):
        return not wording.novel(claim, grounds.fact, chatting=True) or names_entity(
            claim, grounds.names
        )
    return grounds.understood and bool(
        _PRONOUN.search(claim) or names_entity(grounds.user, grounds.names)
    )


def entails(text: str, act: str | None, fact: str, entity: str, engine: Engine) -> str | None:
    core, reports = wording.unframed(text)
    if core.endswith("?") or english.words(core) == english.words(fact):
        return None
    premise = fact if not entity or names_entity(fact, [entity]) else f"{entity}: {fact}"
    chances = engine.entailment(premise, core)
    if act == "directive" and not reports:  # advice is not entailed, but must not go against it
        return None if chances["contradiction"] < _CONTRADICTED else "unfaithful"
    return None if chances["entailment"] >= ENTAILED else "unfaithful"


def as_small_talk(text: str, grounds: Grounds, words: Sequence[Words]) -> str | None:
    """For a sentence with no fact, or beside the one that carries it. Its words must come from
    the pack's written examples or the fact, so nothing that a user types can be echoed."""
    known = set(english.content(f"{grounds.fact} {grounds.entity}"))
    if is_rude(text):
        return "rude"
    if promises_deed(text):
        return "deed"
    if set(english.content(text)).difference(known, *(own.stems for own in words)):
        return "unknown_word"
    if grounds.fact and text.endswith("?"):
        core, reports = wording.unframed(text)
        harmless = not reports and wording.asks_about(core, grounds.fact, grounds.entity)
    else:
        asides = {aside for own in words for aside in own.asides}
        harmless = is_small_talk(text, grounds.user, grounds.entity, asides)
        harmless &= not presumes(text, f"{grounds.user} {grounds.fact} {grounds.entity}".strip())
    return None if harmless and len(english.sentences(text)) == 1 else "claim"


def tactless_sentiment(user: str, engine: Engine) -> str | None:
    """Cheer does not suit clearly bad news, nor an apology what is clearly not."""
    if "negative" not in engine.attributes.get("sentiment", ()):
        return None
    bad = engine.classify("sentiment", [("", user)])[0]["negative"]
    return "positive" if bad > 0.7 else "negative" if bad < 0.1 else None


def as_rewording(text: str, original: str, *, with_feeling: bool = False) -> str | None:
    """The author's sentence or one of its variants, after a word of feeling if one is scripted."""
    same = [original, *rewording.variants(original)]
    if text in same:
        return None
    core, reports = wording.unframed(text)
    framed = with_feeling and not (reports and text.endswith("?"))
    return None if framed and core.rstrip(".!") in {s.rstrip(".!") for s in same} else "unfaithful"
