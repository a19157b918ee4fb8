"""What each row of a table is about, and how a sentence calls it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from rasa_pal_nlg.english import one_line
from rasa_pal_nlg.knowledge.facts import LONGEST_NAME
from rasa_pal_nlg.knowledge.tables import layout
from rasa_pal_nlg.knowledge.tables import vocabulary as words
from rasa_pal_nlg.knowledge.tables.grid import Grid
from rasa_pal_nlg.knowledge.tables.quantities import with_unit
from rasa_pal_nlg.knowledge.tables.sentences import Subject, in_sentence, is_noun_phrase
from rasa_pal_nlg.sheets.sheet import Lines

_JUST_DAYS = re.compile(r"(?i)((week)?days?( of (the )?week)?|when)?")


class Thing(NamedTuple):
    """What a row is about."""

    entity: str | None
    name: str
    subject: Subject


class Value(NamedTuple):
    """A cell that is not empty."""

    line: int
    thing: Thing
    heading: str
    text: str


def of_one_thing(grid: Grid) -> Iterator[Value]:
    thing = Thing(grid.entity, grid.entity or "", Subject(grid.entity or ""))
    for line, (heading, text) in grid.rows:
        yield Value(line, thing, one_line(heading).rstrip(": "), text)


def by_column(grid: Grid, kind: str) -> Iterator[Value]:
    has_features = words.topic(grid.header[0]) in ("feature", "benefit")
    things = [_named(name, kind) for name in grid.header[1:]]
    things = [t._replace(subject=t.subject._replace(has_features=has_features)) for t in things]
    for line, (heading, *texts) in grid.rows:
        if not heading:
            _leave_out(grid, line, texts)
            continue
        for thing, text in zip(things, texts, strict=True):
            if text:
                yield Value(line, thing, one_line(heading).rstrip(": "), text)


def by_row(grid: Grid, name_at: int, groups: Mapping[int, str]) -> Iterator[Value]:
    kind = grid.header[name_at]
    grid = replace(grid, rows=_with_names(grid, name_at))
    are_days = layout.holds_days(grid, name_at)
    are_conditions = layout.holds_conditions(grid, name_at)
    has_opening_hours = words.topic(kind) in words.PLACES or any(
        text.lower() == "closed" for _, cells in grid.rows for text in cells
    )
    names = {cells[name_at].casefold() for _, cells in grid.rows}
    grouped_names = {(groups[line], cells[name_at].casefold()) for line, cells in grid.rows}
    is_repeated = len(grouped_names) < len(grid.rows)
    qualifiers = layout.qualifier_columns(grid, name_at) if is_repeated else []
    attributes = [at for at in range(len(grid.header)) if at not in (name_at, *qualifiers)]
    for line, cells in grid.rows:
        name = one_line(cells[name_at])
        details = [_condition(grid.header[at], cells[at]) for at in qualifiers if cells[at]]
        if groups[line] and (are_conditions or len(grouped_names) > len(names)):
            details.insert(0, groups[line])
        if are_days and not _JUST_DAYS.fullmatch(kind):  # "Delivery day"
            details.insert(0, in_sentence(kind))
        remark = f" ({', '.join(details)})" if details else ""
        if are_days:
            entity, subject = grid.entity, Subject(grid.entity or "", days=name + remark)
        elif are_conditions:
            phrase = _condition(kind, name) + remark
            phrase = f"{grid.entity} ({phrase})" if grid.entity else phrase
            entity, subject = grid.entity, Subject(phrase, is_condition=not grid.entity)
        else:
            entity, _, subject = _named(name, kind)
            subject = Subject(subject.phrase + remark, has_opening_hours=has_opening_hours)
        thing = Thing(entity or grid.entity, name + remark, subject)
        values = [Value(line, thing, grid.header[at], cells[at]) for at in attributes if cells[at]]
        if not values:
            grid.warn(line, f"'{thing.name}' has no values, so it gives no fact")
        yield from values


@lru_cache(maxsize=256)
def _row_noun(kind: str) -> tuple[str, str]:
    """ "Branch name" and "Branches" call a row a branch: the whole phrase, and its head noun."""
    phrase = re.sub(r"(?i) (name|type)$", "", kind)
    noun = words.head_noun(phrase)
    if phrase.lower().endswith(noun):
        phrase = phrase[: len(phrase) - len(noun)].lower() + words.singular(noun)
    return phrase, words.singular(noun)


def _named(name: str, kind: str) -> Thing:
    """ "Leeds" under "Branch" is the Leeds branch, and "12" under "Room" is Room 12."""
    called, noun = _row_noun(kind)
    if kind and noun not in words.NAMES and re.fullmatch(r"\d+[A-Za-z]?|[A-Z]", name):
        return Thing(f"{kind} {name}", name, Subject(f"{in_sentence(kind)} {name}"))
    if noun in words.KINDS and ("/" in kind or name.lower().startswith("the ")):
        phrase = name  # under "Pass / Class", nothing says which of them this row is
    elif noun in words.KINDS and not re.search(r"\d$", name):
        is_said = words.topic(name) in words.KINDS or noun in name.lower()
        phrase = f"the {name}" if is_said else f"the {name} {called}"
    elif not noun or noun in words.NAMES or noun in name.lower():
        phrase = name
    elif noun in words.IDS:
        phrase = f"{in_sentence(kind)} {name}"
    else:
        phrase = f"the {called} {name}" if is_noun_phrase(kind) else f"{name} ({kind})"
    is_name = len(name) <= LONGEST_NAME // 2 and not layout.is_value(name) and name[-1] != "?"
    return Thing(name.rstrip("*†‡ ") if is_name else None, name, Subject(phrase))


def _condition(heading: str, text: str) -> str:
    heading, text = with_unit(heading, one_line(text))
    if heading.lower() in text.lower():
        return text
    return f"{heading.lower() if heading.istitle() else in_sentence(heading)} {text}"


def _with_names(grid: Grid, name_at: int) -> Lines:
    """A row without a name goes on from the one above if it has a size or the like of its own."""
    next_at = name_at + 1
    has_variants = any(words.topic(text) in words.CONDITIONS for text in grid.header[next_at:][:1])
    rows: Lines = []
    for line, cells in grid.rows:
        if not cells[name_at] and has_variants and rows and line not in grid.sheet.gaps:
            line_above, above = rows[-1]
            is_variant = cells[next_at] not in ("", above[next_at])
            if is_variant and not grid.has_gap_between(line_above, line, grid.left + name_at):
                cells = [*cells[:name_at], above[name_at], *cells[next_at:]]
        if cells[name_at]:
            rows.append((line, cells))
        else:
            _leave_out(grid, line, cells)
            has_variants = has_variants and line not in grid.sheet.gaps
    return rows


def _leave_out(grid: Grid, line: int, cells: list[str]) -> None:
    text = one_line(", ".join(filter(None, cells)))
    grid.warn(line, f"the row '{text}' has no name, so it is left out; give it one")
