"""Which way a table of attributes runs, and which of its columns say what a row is about."""

import re
from collections.abc import Sequence

from rasa_pal_nlg.knowledge.tables import vocabulary as words
from rasa_pal_nlg.knowledge.tables.grid import Grid

_NUMERIC = re.compile(r"(?i)(up to|over|under|from|above|below)? ?[<>≤≥£$€]* ?\d[\d.,:]*\+?(\W|$)")
_CODE = re.compile(r"[A-Z]{0,4}[-#]?\d[\dA-Z-]*")


def is_sentence(text: str) -> bool:
    return text.endswith((".", "!")) and text.count(" ") > 2


def is_value(text: str) -> bool:
    """Whether a cell of the first row is data, so that the row is no header."""
    is_amount = re.fullmatch(r"[£$€] ?[\d.,]+|[\d.,]+ ?[£$€]|\d+\.\d+", text)
    return bool(is_amount or is_sentence(text) or re.search(r"\d\d:\d\d ?[-–]|\d[ap]m ?[-–]", text))


def is_numeric(text: str) -> bool:
    return bool(_NUMERIC.match(text))


def are_alike(text: str, other: str) -> bool:
    """Whether two cells are values of one kind, such as two prices or two sentences."""
    return (is_numeric(text) or (is_value(text) and is_value(other))) and _shape(text) == _shape(
        other
    )


def names_its_rows(grid: Grid) -> bool:
    """Whether a table needs no header, as each row is a day or an attribute with its value."""
    if len(grid.header) != 2:
        return False
    return holds_days(grid, 0) or share_of_attributes(grid.column(0)) >= 0.5


def share_of_attributes(headings: Sequence[str]) -> float:
    known = [text for text in headings if words.topic(text) in words.ATTRIBUTES]
    return len(known) / max(len(headings), 1)


def is_key_value(grid: Grid) -> bool:
    """Whether each row gives one attribute of a single thing, as in "Weight | 2 kg"."""
    if len(grid.header) != 2:
        return False
    left, right = map(words.topic, grid.header)
    if holds_days(grid, 0):
        return False
    if left in words.FEATURES or not left:
        return right in words.VALUES or right in ("", "description", "specification")
    return right in words.VALUES and share_of_attributes(grid.column(0)) >= 0.5


def _shape(value: str) -> str:
    mark = value.lower()
    if mark in words.YES or mark in words.NO:
        return "yes or no"
    return re.sub(r"[\d.,\s]+", "", mark) if _NUMERIC.match(value) else "text"


def _variety(lines: Sequence[Sequence[str]]) -> float:
    """The mean number of shapes of value in a row, or in a column."""
    return sum(len({_shape(value) for value in line if value}) for line in lines) / len(lines)


def is_transposed(grid: Grid) -> bool:
    """Whether the columns are the things and the rows their attributes."""
    corner, *headings = grid.header
    if not all(headings):
        return False
    if share_of_attributes(headings) >= 0.5 or any(map(words.DAYS.fullmatch, headings)):
        return False
    if words.topic(corner) in words.FEATURES:
        return not any(text.lower() in words.PARTICIPLES for text in headings)
    if len(headings) < 2 or words.topic(corner) in words.NAMES:
        return False
    if not share_of_attributes(headings) and share_of_attributes(grid.column(0)) >= 0.5:
        return True
    values = [cells[1:] for _, cells in grid.rows[:50]]
    return not corner and _variety(values) < _variety(list(zip(*values, strict=True)))


def _is_id(grid: Grid, at: int) -> bool:
    heading = grid.header[at]
    if words.topic(heading) in words.IDS:
        return True
    return not heading and all(_CODE.fullmatch(text) for text in grid.column(at) if text)


def _holds_values(grid: Grid, at: int) -> bool:
    texts = [cells[at] for _, cells in grid.rows[:50] if cells[at]]
    values = [text for text in texts if is_value(text) or _shape(text) == "yes or no"]
    return len(values) * 2 > len(texts)


def _is_grouping(grid: Grid, at: int) -> bool:
    """Whether the column only sorts the rows, each of which has its own name in the next one."""
    if grid.header[at].lower() not in ("category", "section", "group") or not grid.header[at + 2 :]:
        return False
    groups, names = grid.column(at), grid.column(at + 1)
    is_name = words.topic(grid.header[at + 1]) not in words.ATTRIBUTES | words.CONDITIONS
    are_distinct = len(set(groups)) < len(set(names)) == len(names)
    return is_name and are_distinct and not _holds_values(grid, at + 1)


def name_column(grid: Grid) -> int:
    """The column headed as a name, or else the first that is neither an id nor an attribute."""
    columns = range(len(grid.header))
    topics = [words.topic(heading) for heading in grid.header]
    for at in columns:
        if grid.header[at].lower() in ("name", "entity"):
            return at
    first = next((at for at in columns if not _is_id(grid, at)), 0)
    if topics[first] in words.KINDS | words.NAMES:
        return first
    if _is_grouping(grid, first):
        return first + 1
    is_attribute = topics[first] in words.ATTRIBUTES - {"description", "day"} or _holds_values(
        grid, first
    )
    for at in columns if is_attribute else columns[:3]:
        is_kind = grid.header[at].lower() in words.KINDS or holds_days(grid, at)
        is_named = topics[at] in words.NAMES or (is_attribute and is_kind)
        if is_named and not _holds_values(grid, at) and not all(map(str.isdigit, grid.column(at))):
            return at
    return 0 if is_attribute else first


def holds_days(grid: Grid, at: int) -> bool:
    names = [text for text in grid.column(at) if text]
    return sum(1 for text in names if words.DAYS.fullmatch(text)) * 2 > len(names)


def holds_conditions(grid: Grid, at: int) -> bool:
    """Whether the column has sizes, dates or ranges, which are no entities."""
    heading = words.topic(grid.header[at])
    if heading in words.CONDITIONS or holds_days(grid, at):
        return True
    if heading in words.KINDS | words.NAMES | words.IDS:
        return False
    return all(_NUMERIC.match(text) and not text.isdigit() for text in grid.column(at) if text)


def qualifier_columns(grid: Grid, name_at: int) -> list[int]:
    """The further columns that it takes to tell rows of one name apart."""

    def count_distinct(columns: Sequence[int]) -> int:
        return len({tuple(cells[at].casefold() for at in columns) for _, cells in grid.rows})

    others = [at for at in range(len(grid.header)) if at != name_at]
    wanted = count_distinct([name_at, *others])
    key = [name_at]
    distinct = count_distinct(key)
    # What a customer chooses comes before an id or a price. One column is left to be said.
    others.sort(key=lambda at: _is_id(grid, at) or any(map(is_value, grid.column(at)[:20])))
    for at in others[:-1]:
        if distinct == wanted:
            break
        if (count := count_distinct([*key, at])) > distinct:
            key.append(at)
            distinct = count
    return key[1:]
