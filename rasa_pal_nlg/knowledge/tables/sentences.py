"""A cell as a sentence that names its row and its column.

A form that adds a verb is used only where the heading and the value settle it. "Dogs: Yes" does not
say that a hotel has dogs, nor "Limit: None" that there is no limit, so these keep their label."""

import re
from functools import lru_cache
from typing import NamedTuple

from rasa_pal_nlg import english
from rasa_pal_nlg.knowledge.tables import vocabulary as words
from rasa_pal_nlg.knowledge.tables.quantities import with_unit

_UNCLEAR = re.compile(r"(?i)none|n/?a|nil|tb[acd]|unknown|x|\W+")
_PREDICATE = re.compile(
    r"(made|sold|best|good|ideal|suitable|valid|available|open|located|based|designed|taught|run"
    r"|grown|printed) (in|on|at|for|from|by|until|of)"
)
_VERB_PHRASES = ("runs on", "meets on", "tastes like", "tastes of")
_SPAN_OF_TIME = re.compile(r"(?i)(up to |about )?[\d.–-]+ (min|minute|hour|day|week)s?")
_SENTENCE = re.compile(r"(?i)(yes|no)[,;:(\s-]|.*(?<![ap]\.m)[.!?]$|.*\n", re.DOTALL)


class Subject(NamedTuple):
    """What a row's sentences are about."""

    phrase: str  # "the Leeds branch"; empty if the table does not say
    days: str = ""  # in a table with a row for each day
    has_opening_hours: bool = False
    has_features: bool = False  # the table lists what it includes
    is_condition: bool = False  # "size Small", "from Leeds to York"


def sentence(subject: Subject, heading: str, value: str) -> str:
    heading, value = with_unit(heading, value)
    text = (
        _about_hours(subject, heading, value)
        or _yes_or_no(subject, heading, value)
        or _with_verb(subject, heading, value)
        or _with_noun(subject, heading, value)
        or _labelled(subject, heading, value)
    )
    if re.match(r"[a-z]+\b", text):  # but "iPhone" keeps its case
        text = text[0].upper() + text[1:]
    return text if text.endswith((".", "!", "?")) else f"{text}."


@lru_cache(maxsize=1024)
def in_sentence(heading: str) -> str:
    """ "Monthly fee" loses its capital; "ATM limit", "Sunday rate" and "Apple Pay" keep theirs."""
    first, *others = heading.split(" ")
    is_title = any(word.istitle() and word[0].isalpha() for word in others)
    if is_title and words.topic(heading) not in words.ATTRIBUTES:
        return heading
    return " ".join(
        word.lower()
        if re.fullmatch("[A-Z][a-z-]+", word) and not words.DAYS.fullmatch(word)
        else word
        for word in (first, *others)
    )


def _on(days: str) -> str:
    return f" on {days}" if days else ""


def _for(subject: Subject, preposition: str = "for") -> str:
    if subject.is_condition:
        return (
            f" {subject.phrase}" if subject.phrase.startswith("from ") else f" for {subject.phrase}"
        )
    return (f" {preposition} {subject.phrase}" if subject.phrase else "") + _on(subject.days)


def _about_hours(subject: Subject, heading: str, value: str) -> str | None:
    if not subject.phrase:
        return None
    is_closed = value.lower() == "closed"
    if is_closed and heading.lower() in ("hours", "opening hours", "opening times", "open"):
        return f"{subject.phrase} is closed{_on(subject.days)}" if subject.days else None
    if subject.days or not words.DAYS.fullmatch(heading):
        return None
    if is_closed:
        return f"{subject.phrase} is closed on {heading}"
    if words.HOURS.fullmatch(value):
        if subject.has_opening_hours:
            return f"{subject.phrase} is open {value} on {heading}"
        return f"the hours for {subject.phrase} on {heading} are {value}"
    return f"{subject.phrase} on {heading}: {value}" if len(heading) > len("Sun") else None


def _yes_or_no(subject: Subject, heading: str, value: str) -> str | None:
    if (is_yes := words.yes_or_no(value)) is None or not subject.phrase or subject.is_condition:
        return None
    if len(value) == 1 and value.isalpha() and words.topic(heading) in words.OF:
        return None  # size N, type Y
    phrase = in_sentence(heading.rstrip("? "))
    first, _, rest = phrase.partition(" ")
    thing, _, last = phrase.rpartition(" ")
    negation, days = "" if is_yes else "not ", _on(subject.days)
    if re.search(r"(?i)\b(no|not|non|without)\b", phrase):
        return None
    if first == "is" and words.ADJECTIVE.fullmatch(rest.lower()):
        return f"{subject.phrase} is {negation}{rest}{days}"
    if first in words.VERBS and rest:
        denied = "does not have" if first == "has" else f"does not {first[:-1]}"
        return f"{subject.phrase} {first if is_yes else denied} {rest}{days}"
    if words.ADJECTIVE.fullmatch(phrase.lower()):
        return f"{subject.phrase} is {negation}{phrase}{days}"
    if heading.endswith("?") and first in ("is", "are", "can", "do", "does"):
        return None
    if thing and last.lower() in words.PARTICIPLES:
        verb = "are" if words.is_plural(words.head_noun(thing)) else "is"
        return f"{_for(subject).strip()}, {thing} {verb} {negation}{last.lower()}"
    noun = words.head_noun(heading)
    if words.singular(noun) in words.AMENITIES | words.FITTINGS:
        article = f"{english.article(phrase)} " if noun in words.FITTINGS else ""
        return f"{subject.phrase} has {article if is_yes else 'no '}{phrase}{days}"
    if subject.has_features and is_noun_phrase(heading):
        return f"{subject.phrase} {'includes' if is_yes else 'does not include'} {heading}"
    return None


def _is_plain(value: str) -> bool:
    """Whether the value can end a sentence."""
    return words.yes_or_no(value) is None and not _SENTENCE.match(value)


def _with_verb(subject: Subject, heading: str, value: str) -> str | None:
    phrase = heading.lower()
    if not subject.phrase or subject.is_condition:
        return None
    if not _is_plain(value) or _UNCLEAR.fullmatch(value):
        return None
    first, _, rest = phrase.partition(" ")
    if phrase in _VERB_PHRASES:
        return f"{subject.phrase} {phrase} {value}{_on(subject.days)}"
    if phrase == "allow" and _SPAN_OF_TIME.fullmatch(value):
        return f"allow {value[0].lower()}{value[1:]}{_for(subject)}"
    if first == "per" and re.fullmatch(r"[£$€][\d.,]+", value):
        return f"{subject.phrase} is {value} {phrase}{_on(subject.days)}"
    if value.lower() == "closed" or (rest and rest not in words.PREPOSITIONS):
        return None
    if first in ("opens", "closes", "starts", "ends", "departs", "arrives", "leaves") and not rest:
        if not words.TIME.fullmatch(value):
            return None
        phrase += " at"
    if first in words.VERBS and first not in ("offers", "needs"):
        return f"{subject.phrase} {phrase} {value}{_on(subject.days)}"
    if _PREDICATE.fullmatch(phrase):
        return f"{subject.phrase} is {phrase} {value}{_on(subject.days)}"
    return None


def _with_noun(subject: Subject, heading: str, value: str) -> str | None:
    phrase, noun = in_sentence(heading), words.head_noun(heading)
    if not _is_plain(value) or not is_noun_phrase(heading):
        return None
    verb = "are" if words.is_plural(noun) else "is"
    is_known = words.singular(noun) in words.ATTRIBUTES
    is_no_amount = noun in ("price", "cost", "fee") and not re.search(r"(?i)\d|^free", value)
    if _UNCLEAR.fullmatch(value) or value.lower() == "closed" or is_no_amount:
        if not is_known:
            return None
        value = f'listed as "{value}"'
    elif verb == "are" and (value.replace(",", "").isdigit() or value.lower() == "unlimited"):
        if words.singular(noun) not in words.COUNTED:
            return None
        phrase, verb = f"number of {phrase}", "is"
    if is_known:
        is_inherent = words.singular(noun) in words.OF and phrase.lower().endswith(noun)
        about = _for(subject, "of" if is_inherent else "for")
        return f"the {phrase.removeprefix('the ')}{about} {verb} {value}"
    if not subject.phrase or subject.days or words.singular(noun) in ("note", "comment", "detail"):
        return None
    if re.match(r"[£$€]?\d", heading) and re.search(r"\d", value):
        return f"{_for(subject).strip()}, the figure for {heading} is {value}"
    return f"{_for(subject).strip()}, {heading} {verb} {value}"


@lru_cache(maxsize=1024)
def is_noun_phrase(heading: str) -> bool:
    parts = heading.lower().split()
    return not (
        not parts
        or heading.endswith("?")
        or parts[0] in words.VERBS | words.PREPOSITIONS
        or parts[0] in ("what", "how", "when", "where", "who", "why", "is", "can", "open", "close")
        or parts[-1] in words.PREPOSITIONS | words.PARTICIPLES
        or re.fullmatch(r"\w{2,}[^e]ed", parts[-1])
        or words.ADJECTIVE.fullmatch(heading.lower())
    )


def _labelled(subject: Subject, heading: str, value: str) -> str:
    """True of any cell."""
    if not value[0].isalpha() and (is_yes := words.yes_or_no(value)) is not None:
        value = "yes" if is_yes else "no"
    if not heading:
        return f"{subject.phrase}{_on(subject.days)}: {value}".lstrip(": ")
    if heading.endswith("?"):
        return f"{_for(subject).strip()}: {heading} {value}".lstrip(": ")
    about = _for(subject, "of" if words.topic(heading) in words.OF else "for")
    return f"{heading}{about}: {value}"
