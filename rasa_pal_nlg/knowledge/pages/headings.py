"""What a heading's wording says of its role."""

import re
from enum import Enum, auto
from functools import lru_cache

from rasa_pal_nlg import english
from rasa_pal_nlg.english import vocabulary
from rasa_pal_nlg.knowledge.facts import HELP, LONGEST_NAME, name_words


class Role(Enum):
    NAME = auto()  # of an entity, unless the rest of the knowledge shows otherwise
    TOPIC = auto()  # sorts facts, as "Prices" does
    LABEL = auto()  # must be said with its facts, as "Not allowed" must
    QUESTION = auto()
    STATEMENT = auto()  # a symptom, a condition or a fact
    TASK = auto()


_TOPIC = re.compile(
    r"general( \w+)?|faqs?|facts|(frequently asked |common |other |any |more )?questions"
    r"|q ?(&|and) ?a|overview|details|notes|(about|contact)( us)?|history|(opening )?(hours|times)"
    r"|prices?|pricing|costs?|fees( and charges)?|location|access(ibility)?|rules|introduction"
    r"|summary|description|features|benefits|specifications?|requirements|eligibility|limits"
    r"|availability|troubleshooting|help( cent(re|er))?|(table of )?contents|other|miscellaneous"
    r"|(more|further) information|see also|tips|terms( and conditions)?|getting started|usage",
    re.IGNORECASE,
)
# Below an entity, a heading that ends in one of these tells of that entity.
_ASPECT = re.compile(
    r"\b(polic(y|ies)|warranty|guarantee|support|storage|interest|rates?|fees?|charges|prices?"
    r"|costs?|limits?|sizes?|dimensions|weight|capacity|colou?rs?|materials?|ingredients|allergens"
    r"|diet|habitat|behaviou?r|appearance|lifespan|duration|hours|times|address|directions"
    r"|included|inclusions|exclusions|restrictions|conditions|terms|cancellations?|billing|care"
    r"|maintenance|installation|setup|instructions|safety|compatibility|specs|details|information"
    r"|features|requirements|(mon|tues|wednes|thurs|fri|satur|sun|week)days?|weekends?)$",
    re.IGNORECASE,
)
_KIND_OF_PAGE = re.compile(
    rf"[ :–—-]{{1,4}}\(?(faqs?|frequently asked questions|help cent(re|er)|{HELP})\)?$"
    r"|^(faqs?|frequently asked questions)( for| about| on|:| [–—-]) |^(about|welcome to) ",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"^(?:\d{1,3}(?:\.\d{1,3})*[.)]|\d{1,2}(?:\.\d{1,2})+(?= [^a-z\d])) +")
_DECORATION = re.compile(r"^(?::[a-z_]+: |[^\w\"'“‘(£$€.#@<-])+|[^\w\"'”’).!?%+#>]{1,9}$")
_QUESTION_LABEL = re.compile(r"(?:Q|Question) ?(\d*) ?(?:[:.)]| [–-]) *(?=\S)")
_ANSWER_LABEL = re.compile(r"(?:A ?\d*|Ans|Answer) ?(?::|[.)](?= |$)| [–-] ) *")
_ASKING_WORDS = vocabulary("how what why when where which who if")
_FINITE = vocabulary(
    "is are was were am does do did has have had can could will would should must not i my we"
)
_OBJECTS = vocabulary("a an the your my our us")
_VERBS = vocabulary(
    """activate add apply book buy cancel change check choose claim clean close configure connect
    contact create delete disable download edit enable find fit fix freeze get install log make
    manage move open order pay register remove renew replace report request reset return send set
    sign start stop switch track transfer turn uninstall unlock update upgrade use verify"""
)
_VERB_STEMS = frozenset(map(english.stem, _VERBS))
_EVERY_BUSINESS = vocabulary(
    """visiting booking bookings paying payment payments ordering arriving getting finding
    contacting contact planning your a visit us here there and"""
)
_FAILURES = vocabulary("error fails failed keeps crashes freezes stops stopped forgot forgotten")


@lru_cache(maxsize=1024)
def bare(heading: str) -> str:
    """Without its number, its emoji and a closing colon."""
    return _DECORATION.sub("", _NUMBER.sub("", _DECORATION.sub("", heading))) or heading


@lru_cache(maxsize=1024)
def entity_name(heading: str) -> str:
    return _KIND_OF_PAGE.sub("", bare(heading)) or heading


def question_label(text: str) -> str:
    """The "Q:" that the text opens with, if any. "Q1:" may also be a quarter of a year."""
    label = _QUESTION_LABEL.match(text)
    return label[0] if label and (not label[1] or "?" in text) else ""


def answer_label(text: str) -> str:
    label = _ANSWER_LABEL.match(text)
    return label[0] if label else ""


def as_question(heading: str) -> str:
    text = bare(heading)
    return re.sub(r"\? \+$", "?", text.removeprefix(question_label(text)))  # an accordion's sign


def has_finite_verb(text: str) -> bool:
    return not _FINITE.isdisjoint(english.words(text))


def names_an_aspect(name: str) -> bool:
    return bool(_ASPECT.search(name))


def is_plural(name: str) -> bool:
    return bool(re.search(r"[^sui'’]s$", name.lower()))


@lru_cache(maxsize=1024)  # headings recur
def role_of(heading: str) -> Role:
    text = bare(heading[: 2 * LONGEST_NAME])
    if _TOPIC.fullmatch(entity_name(text).rstrip("?")):
        return Role.TOPIC
    if "?" in heading or question_label(text):
        return Role.QUESTION
    words = english.words(text)
    if len(words) > 12 or len(heading) > LONGEST_NAME or text.startswith(('"', "“")):
        return Role.STATEMENT
    if len(words) < 2:
        return Role.NAME if words else Role.TOPIC
    first, second = words[:2]
    if first in ("no", "not"):
        return Role.NAME if text[2:3] == "." else Role.LABEL
    is_sentence = text.endswith((".", "!")) and len(words) > 2 and text.split()[-1].islower()
    if is_sentence or _has_clause(words):
        return Role.STATEMENT
    if first in _ASKING_WORDS or (second in _OBJECTS and _takes_an_object(text, first, second)):
        return Role.TASK
    return Role.NAME


def _has_clause(words: list[str]) -> bool:
    """ "The lamp does not work" has one; "Henry I" and "Watering can" have none."""
    if words[0] in _ASKING_WORDS:
        return False
    inner = words if words[-2:-1] == ["not"] else words[:-1]
    return not (_FINITE.isdisjoint(inner) and _FAILURES.isdisjoint(words))


def _takes_an_object(text: str, first: str, second: str) -> bool:
    """ "Order a card" does; "Winnie the Pooh" and "Vitamin A" do not."""
    rest = text.split()[2:]
    if second in ("your", "my", "our") or english.stem(first) in _VERB_STEMS:
        return True
    return bool(rest) and rest[0].islower() and text.split()[1].islower()


def is_an_activity(name: str) -> bool:
    """As "Booking" and "Paying" are, and "Reading", the town, is not."""
    return name.endswith("ing") and english.stem(name.lower()) in _VERB_STEMS


def is_of_every_business(name: str) -> bool:
    """As "Visiting" and "Booking and paying" are. "Swimming" may limit the facts below it."""
    return _EVERY_BUSINESS.issuperset(english.words(name))


def opens_with_verb(name: str) -> bool:
    """As "Reset password" and "Sending money" do, but also "Book club"."""
    words = name_words(name)
    return len(words) > 1 and english.stem(words[0]) in _VERB_STEMS
