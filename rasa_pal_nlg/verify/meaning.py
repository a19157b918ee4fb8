"""What a rewording must keep exactly: figures, names, negations and limits, each in its clause.

Whether the words that these rules leave free mean the same is for the models.
"""

import re
from collections import Counter
from collections.abc import Iterable

from rasa_pal_nlg import english
from rasa_pal_nlg.verify.claims import figures, in_order, novel

# "Guests may park" permits, where "Prices may rise" hedges.
_AFTER_NO_PERSON = "".join(
    f"(?<!{who} )" for who in ("you", "customers", "guests", "visitors", "members", "passengers")
)
# The phrases of a group limit a claim alike, and a rewording may take any of them.
_LIMITS = {
    "at most": "up to|at most|max|maximum|(?:no|not) (?:more|later|longer) than|limit|limited"
    "|capped|within|latest|largest|biggest|longest",
    "at least": "at least|min|minimum|(?:no|not) (?:less|fewer) than|(?:or|and) (?:over|more|older)"
    "|smallest|shortest|earliest",
    "above": "(?:over|above)(?= [£$€¥\\d])|(?:more|older|longer|larger) than|exceed\\w*",
    "below": "(?:under|below)(?= [£$€¥\\d])|(?:less|fewer|younger|shorter|smaller) than",
    "roughly": "(?:about|around)(?= (?:[£$€¥\\d]|an? |half|one|two|three|ten))|approx\\w*|roughly"
    "|nearly|almost",
    "mostly": "usually|normally|typically|generally|mostly|mainly|often|most",
    "perhaps": f"{_AFTER_NO_PERSON}may(?! i)|might|sometimes|occasionally|rarely",
    "always": "always",
    "only": "only|except|exception|unless|apart from|other than",
    "if": "if|provided (?:that|you|they|it|we)|subject to|as long as|depending|permitting",
    "before": "before|prior|in advance|ahead|notice",
    "after": "after|following",
    "until": "until|till",
    "free": "free",
    "extra": "extra|additional|plus",
    "past": "was|were|had|did|used to|former\\w*",
}
LIMIT = re.compile("|".join(f"\\b({phrases})\\b" for phrases in _LIMITS.values()))
_UNITS = re.compile(
    r"(?:sec|second|min|minute|hour|hr|day|night|week|fortnight|month|year|person|people|adult"
    r"|child|kg|g|lb|mm|cm|m|km|metre|meter|mile|feet|ft|inch|litre|liter|ml|gb|mb|tb|mbps|p)"
    r"(?:s|ly)?"
)
_PERIODS = {"daily": "day", "annual": "year", "annually": "year"}
_SIGNED = re.compile(r"(?<![\w:.])[-−+]\d|[#&°/=<>~*]")
_CLAUSE_END = re.compile(r"[,;.!?](?: |$)|[()]| (?:but|and|while|whereas) ")
DATES = {name[:3].lower(): name.lower() for name in (*english.WEEKDAYS, *english.MONTHS)}
DATES |= {f"{day.lower()}s": day.lower() for day in english.WEEKDAYS}
_LETTERS = re.compile(r"[^\W\d_]+")
_OPENING_NAME = re.compile(r"([A-Z][a-z]+)(?: and | or |-| )[A-Z](?!\d)")
_MOST_NEW_WORDS = 4
_LEANING = english.vocabulary("next then later also otherwise instead other that these those")
_OTHER_DOERS = ("we", "they", "he", "she")


def _words(text: str, entity: str = "") -> list[str]:
    """Without the entity's name, which may have a number or a limit in it."""
    unnamed = re.sub(rf"(?i)(?<!\w){re.escape(entity)}(?!\w)", " ", text) if entity else text
    return english.words(unnamed)


def _limits(words: Iterable[str]) -> tuple[set[str], int]:
    """The groups of its limits, and how many negations it has beside those."""
    text, groups = " ".join(words), list(_LIMITS)
    limits = {groups[match.lastindex - 1] for match in LIMIT.finditer(text) if match.lastindex}
    return limits, sum(word in english.NEGATIONS for word in LIMIT.sub("", text).split())


def _units(words: Iterable[str]) -> set[str]:
    spelt = (_PERIODS.get(word, word) for word in words)
    return {english.stem(word) for word in spelt if _UNITS.fullmatch(word)}


def _named(text: str) -> list[str]:
    """A capital after a colon opens a cell's value, and need not be a name's."""
    return english.names(text.replace(": ", ". "))


def _names(text: str) -> set[str]:
    return {DATES.get(name.lower(), english.fold(name)) for name in _named(text)}


def _has_names(text: str, names: Iterable[str]) -> bool:
    words = {DATES.get(word, word) for word in english.words(text)} | set(english.words(text))
    return words.issuperset(names)


def keeps_capitals(claim: str, fact: str) -> bool:
    """A first word counts as a name if another follows it, as in "Mon-Fri"."""
    first = _OPENING_NAME.match(fact)
    names = {name.lower() for name in (*_named(fact), *(first.groups() if first else ()))}
    lowered = names.intersection(_LETTERS.findall(claim)) - english.GRAMMAR
    return lowered.issubset(_LETTERS.findall(fact))


def _clauses(text: str, entity: str) -> list[tuple[list[str], set[str]]]:
    """For each clause, its figures and negations in order, and its other words."""
    clauses = []
    for clause in _CLAUSE_END.split(text):
        words = _words(clause, entity)
        marks = [*figures(words), *["not"] * _limits(words)[1]]
        others = english.content(" ".join(w for w in words if not english.is_number(w)))
        clauses.append((marks, set(others) - _units(words) - {"am", "pm", *"£$€¥%"}))
    return clauses


def _stays_attached(claim: str, fact: str, entity: str) -> bool:
    """Whole clauses may move. A word of one may not join another's figure or negation without its
    own, nor gain a negation, and the figures of a clause keep their order."""
    said, written = _clauses(claim, entity), _clauses(fact, entity)
    spread = Counter(word for _, words in written for word in words)
    stated = figures(_words(claim, entity))
    for fact_marks, fact_words in written:
        telling = {word for word in fact_words if spread[word] == 1}
        joined = [marks for marks, words in said if marks and words & telling]
        if "not" not in fact_marks and any("not" in marks for marks in joined):
            return False
        if fact_marks and any(set(marks).isdisjoint(fact_marks) for marks in joined):
            return False
        if not in_order((mark for mark in fact_marks if mark in stated), stated):
            return False
    return True


def adds_nothing(claim: str, fact: str, entity: str = "") -> bool:
    """Whether each figure, unit, sign, name and limit of the claim is the fact's."""
    said, written = _words(claim, entity), _words(fact, entity)
    (limits, negations), (fact_limits, fact_negations) = _limits(said), _limits(written)
    return (
        not Counter(figures(said)) - Counter(figures(written))
        and _units(said) - {"peopl"} <= _units(written)
        and set(_SIGNED.findall(claim)) <= set(_SIGNED.findall(f"{fact} {entity}"))
        and _has_names(f"{fact} {entity}", _names(claim))
        and keeps_capitals(claim, fact)
        and limits - {"if"} <= fact_limits
        and negations == fact_negations
        and len(set(novel(claim, f"{fact} {entity}"))) <= _MOST_NEW_WORDS
        and _stays_attached(claim, fact, entity)
    )


def drops_nothing(claim: str, fact: str, entity: str = "") -> bool:
    """Whether the claim has each figure, unit, sign, name and limit of the fact."""
    said, written = _words(claim, entity), _words(fact, entity)
    return (
        set(figures(written)) <= set(figures(said))
        and _units(written) <= _units(said)
        and set(_SIGNED.findall(fact)) <= set(_SIGNED.findall(f"{claim} {entity}"))
        and _has_names(f"{claim} {entity}", _names(fact))
        and _limits(written)[0] <= _limits(said)[0]
    )


def _keeps_doers(claim: str, fact: str) -> bool:
    """What "we" or "they" do may not become what "you" do."""
    said, written = Counter(english.words(claim)), Counter(english.words(fact))
    return said["you"] <= written["you"] or all(said[who] >= written[who] for who in _OTHER_DOERS)


def _points_ahead(claim: str, fact: str) -> bool:
    """A clause that leans on an earlier one, as "the next morning" does, cannot come first."""
    opening, first = (set(english.words(_CLAUSE_END.split(text)[0])) for text in (claim, fact))
    return bool(_LEANING.intersection(opening - first, english.words(fact)))


def is_kept(claim: str, fact: str, entity: str = "") -> bool:
    is_whole = adds_nothing(claim, fact, entity) and drops_nothing(claim, fact, entity)
    return is_whole and _keeps_doers(claim, fact) and not _points_ahead(claim, fact)


def keeps_article(claim: str, fact: str, entity: str) -> bool:
    """ "The Foundation course" may not become "Foundation course"."""
    name = re.escape(entity)
    has_article = entity and re.search(rf"(?i)\bthe {name}", fact)
    return not (has_article and re.search(rf"(?i)(?<!the )(?<!your )(?<!our )\b{name}", claim))


def keeps_stance(text: str, original: str) -> bool:
    """Whether a rephrased statement is about the same people's things, and as much a promise. What
    was in quotes stays in them, and what is under way, as in "Searching...", stays so."""
    said, written = set(english.words(text)), set(english.words(original))
    under_way = {english.stem(word) for word in written - said if word.endswith("ing")}
    if text.count('"') != original.count('"') or not under_way.isdisjoint(map(english.stem, said)):
        return False
    changed = (said ^ written) & {"will"} | (said - written) & {"my", "i"}
    return original.endswith("?") or not changed
