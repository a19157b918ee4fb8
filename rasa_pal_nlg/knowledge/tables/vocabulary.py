"""The words that tables are often headed with. An unknown heading still gives a true sentence."""

import re
from functools import lru_cache

from rasa_pal_nlg.english import vocabulary

# What a row is called. These follow its name: "the Leeds branch".
PLACES = vocabulary("branch store shop office clinic site library showroom warehouse campus")
KINDS = PLACES | vocabulary(
    """account plan tier package tariff card membership subscription ticket pass course class room
    model edition bundle policy department team tour"""
)
NAMES = vocabulary("name entity product item title dish drink event service treatment job")
IDS = vocabulary("id sku code ref reference no nr number # key index row uuid ean")
# A first column of these holds conditions, such as "Small" or "up to 2 kg", and no entities.
CONDITIONS = vocabulary(
    """day date time month season year period term size age weight quantity qty distance duration
    length amount balance band range zone step when from"""
)
# A first column of these holds attributes, and a second of `VALUES` their values.
FEATURES = vocabulary(
    "feature spec specification attribute property benefit field key setting fact"
)
VALUES = vocabulary("value detail info information")

# Attributes: "the price of", "the fee for", "the number of seats for".
OF = vocabulary(
    """price cost colour color weight size height width length depth dimension capacity volume
    material address location postcode duration description brand category type status rating
    author manager name id sku code speed power origin area population ingredient"""
)
COUNTED = vocabulary(
    "user seat bed bedroom bathroom guest calorie project device session licence license page"
)
# "has parking", "has a lift"
AMENITIES = vocabulary(
    """insurance cover parking support access wifi wi-fi delivery shipping storage cashback
    protection banking conditioning roaming bluetooth analytics branding sso encryption seating"""
)
FITTINGS = vocabulary(
    """fee charge limit warranty guarantee deposit discount overdraft contract trial pool lift atm
    cafe café garden balcony kitchen gym bar restaurant domain app timer"""
)
ATTRIBUTES = (OF | COUNTED | AMENITIES | FITTINGS) | vocabulary(
    """rate interest age time hour date day number phone telephone email website fare allowance
    balance amount term period level minimum maximum total quantity stock value bonus excess rent
    contact deadline distance range life frequency availability allergen payment apr aer
    role floor town city country region venue tariff turnaround tutor teacher instructor outlook"""
)

# Headings that are no nouns: "Opens", "Pets allowed", "Vegan", "Made in".
VERBS = vocabulary(
    """has opens closes starts ends departs arrives leaves includes contains requires needs allows
    accepts offers supports serves sleeps weighs lasts takes comes works expires"""
)
PARTICIPLES = vocabulary(
    "allowed permitted required needed included available accepted provided supported welcome"
)
ADJECTIVE = re.compile(
    r"vegan|vegetarian|halal|kosher|organic|spicy|cordless|wireless|in stock|open|furnished"
    r"|available|refundable|returnable|transferable|(\w+[ -])?(accessible|washable)"
    r"|\w+[ -](free|friendly|safe)|\w+proof"
)
PREPOSITIONS = vocabulary("of for per in on at to from with by until if unless when")
_AFTER_NOUN = PREPOSITIONS | vocabulary("inc incl including ex excl excluding")

_DAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)days?|(?:mon|tues?|weds?|thur?s?|fri|sat|sun)\.?"
    r"|week(?:day|end)s?|(?:bank |public )holidays?)"
)
DAYS = re.compile(rf"(?i){_DAY}(?: ?(?:[-–—/&,]|to|and) ?{_DAY})*")
_TIME = r"(?:\d\d?(?:[:.]\d\d)? ?(?:[ap]\.?m\.?)?|noon|midday|midnight)"
_SPAN = rf"{_TIME} ?(?:[-–—]|to) ?{_TIME}"
TIME = re.compile(rf"(?i){_TIME}")
HOURS = re.compile(rf"(?i){_SPAN}(?:(?:[,;&/ ]|and)+{_SPAN})*|24 hours")
NO_NUMBER = re.compile(  # what stands among numbers in place of one
    r"(?i)none|n/?a|nil|tb[acd]|poa|free|closed|unlimited|varies|included|yes|no|on request|\W+"
)
YES = vocabulary("yes y true ✓ ✔ ✅ ☑")
NO = vocabulary("no n false ✗ ✘ ❌ ✕ ✖")


@lru_cache(maxsize=1024)
def head_noun(heading: str) -> str:
    """The word that a heading is about: "fees" in "Monthly fees per user (net)"."""
    words = re.findall(r"[^\W_]+(?:-\w+)*|#", re.split(r"(?<=.)[(\[,]", heading.lower())[0])
    end = next((at for at, word in enumerate(words) if at and word in _AFTER_NOUN), len(words))
    return words[end - 1] if words else ""


def yes_or_no(value: str) -> bool | None:
    mark = value.lower().rstrip(".\ufe0f")
    return mark in YES if mark in YES | NO else None


def is_plural(noun: str) -> bool:
    return noun in ("children", "people") or bool(re.fullmatch(r"\w{2,}[^sui]s", noun))


@lru_cache(maxsize=1024)
def singular(noun: str) -> str:
    if not is_plural(noun) or noun == "analytics":
        return noun
    return re.sub(r"(?<=ch|sh|ss)es$|(?<=alias)es$|s$", "", re.sub(r"(?<!calor)ies$", "y", noun))


def topic(heading: str) -> str:
    """The head noun as the lists above have it."""
    return singular(head_noun(heading))
