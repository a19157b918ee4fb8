"""Columns, cells and lists as they stand in a sentence."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from rasa_pal_nlg import english
from rasa_pal_nlg.ground.tables import values
from rasa_pal_nlg.ground.tables.column import Column
from rasa_pal_nlg.knowledge.tables import vocabulary as headings
from rasa_pal_nlg.knowledge.tables.quantities import with_unit
from rasa_pal_nlg.knowledge.tables.sentences import in_sentence

_BOUNDS = {"<": "under", "<=": "at most", ">": "over", ">=": "at least", "=": ""}
TIME_BOUNDS = {"<": "before", "<=": "by", ">": "after", ">=": "at or after", "=": "at"}
_UNCOUNTED = ("data", "storage", "interest", "luggage", "memory", "cashback", "protein", "fat")


class Predicate(NamedTuple):
    """What is said of the rows that meet a condition."""

    verb: str  # as after "it"
    rest: str
    is_denied: bool = False

    def said(self, is_plural: bool) -> str:
        if self.verb == "is":
            verb = ("are" if is_plural else "is") + (" not" if self.is_denied else "")
            return f"{verb} {self.rest}"
        plain = "have" if self.verb == "has" else self.verb.removesuffix("s")
        if self.is_denied:
            return f"{'do' if is_plural else 'does'} not {plain} {self.rest}"
        return f"{plain if is_plural else self.verb} {self.rest}"


def joined(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"


def plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("s", "x", "ch", "sh")) else f"{noun}s"


def with_article(noun: str) -> str:
    if headings.head_noun(noun) in _UNCOUNTED or headings.is_plural(headings.head_noun(noun)):
        return noun
    return f"{english.article(noun)} {noun}"


def label(column: Column) -> str:
    """The heading without its unit, and without a capital that it owes to its place."""
    heading = in_sentence(with_unit(column.heading, "1")[0].rstrip("? "))
    if column.spans and column.days:
        return f"hours on {days_of(column)}"
    is_noun = set(column.words) & headings.ATTRIBUTES or column.keys & {"rate", "premium"}
    return f"{heading} price" if column.is_cost and not is_noun else heading


def days_of(column: Column) -> str:
    return re.sub(r"(?i) hours$", "", column.heading).replace("Week", "week")


def verb_of(column: Column) -> str | None:
    """For a heading such as "Sleeps"."""
    return column.heading.lower() if column.heading.lower() in headings.VERBS else None


def is_count(column: Column) -> bool:
    return column.unit == "" and headings.is_plural(headings.head_noun(column.heading))


def _is_extent(column: Column) -> bool:
    """Whether it is long or short, rather than high or low."""
    is_time = column.unit in ("minute", "month", "night") and "age" not in column.keys
    return is_time or bool({"distance", "range", "length"} & {*column.words})


def ends(column: Column) -> tuple[str, str]:
    """The superlatives for its low and its high end."""
    if column.unit == values.CLOCK:
        return "earliest", "latest"
    if is_count(column) or column.unit == "mb":
        return "fewest" if is_count(column) else "least", "most"
    if column.keys & {"size", "area"}:
        return "smallest", "largest"
    return ("shortest", "longest") if _is_extent(column) else ("lowest", "highest")


def shown(column: Column, row: str) -> str:
    """The cell, with the unit that its heading gave it."""
    if (text := column.texts.get(row)) is None:
        return "not listed"
    if (is_yes := headings.yes_or_no(text)) is not None:
        return "yes" if is_yes else "no"
    is_everyday = text.lower() in (*values.ABSENT, "free", "unlimited", "included")
    return text.lower() if is_everyday else with_unit(column.heading, text)[1]


def bounded(column: Column, comparator: str, amount: str) -> Predicate:
    """As "has a monthly fee under £10" or "sleeps at least 6"."""
    is_time = column.unit == values.CLOCK
    bound = f"{(TIME_BOUNDS if is_time else _BOUNDS)[comparator]} {amount}".strip()
    if verb := verb_of(column):
        return Predicate(verb, bound)
    if is_time and column.keys == {"time"}:
        return Predicate("is", bound)
    if is_count(column) and "maximum" in column.keys:
        return Predicate("takes", f"{bound} {label(column).partition(' ')[2]}")
    if is_count(column):
        return Predicate("has", f"{bound.removesuffix(f' {label(column)}')} {label(column)}")
    if headings.head_noun(column.heading) in _UNCOUNTED or column.unit == "mb":
        return Predicate("has", f"{bound} {'of ' if column.unit != '%' else ''}{label(column)}")
    link = "" if is_time or comparator in ("<", ">") else "of "
    return Predicate("has", f"{with_article(label(column))} {link}{bound}")
