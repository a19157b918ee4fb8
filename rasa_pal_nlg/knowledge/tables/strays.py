"""Notice a separator that was meant as text, where a spare column hides the mistake."""

import re
from collections.abc import Collection
from dataclasses import replace

from rasa_pal_nlg.english import vocabulary
from rasa_pal_nlg.knowledge.tables import vocabulary as words
from rasa_pal_nlg.knowledge.tables.grid import Grid

_NAMES = {",": "comma", ";": "semicolon"}
_BEFORE_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3}$")
# "£50,240V" is a price and a voltage.
_THOUSANDS = re.compile(r"(?i)\d{3}(?!\d| ?(v|w|g|kg|gsm|mm|cm|ml|cc|[mg]b|days|minutes|mins)\b)")
_PRICE_START = re.compile(r"[£$€] ?\d{1,3}$")
_SHORTENED = re.compile(r"\.\w\.$|etc\.$")
_FOR_TEXT = vocabulary(
    "note comment description detail category topic tag source alias colour color"
)


def without_split_rows(grid: Grid, text_columns: Collection[int]) -> Grid:
    """`Yes, but only on Sundays` must not be read as `Yes`, nor `£1,500` as `£1`."""
    if grid.sheet.separator not in _NAMES:
        return grid
    splits, rows = _Splits(grid), []
    places = [at for at in text_columns if at + 1 < len(grid.header)]
    for row in grid.rows:
        line, cells = row
        for at in places:
            if cells[at] and cells[at + 1] and splits.is_split(line, cells, at):
                separator = _NAMES[grid.sheet.separator]
                problem = f"an unquoted {separator} splits '{cells[at]}' from '{cells[at + 1]}'"
                cure = "put quotes round the text, or round each cell if they are two"
                grid.warn(line, f"{problem}, so the row is left out; {cure}")
                grid.sheet.gaps[line] = {at for at, text in enumerate(cells) if text}
                break
        else:
            rows.append(row)
    return replace(grid, rows=rows)


class _Splits:
    """Judges a pair of cells by how they were typed, and by the rest of their columns."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._separator = grid, grid.sheet.separator
        self._header = grid.sheet.typed[grid.line - 1]
        self._holds_numbers: dict[int, bool] = {}

    def is_split(self, line: int, cells: list[str], at: int) -> bool:
        left, right, typed = cells[at], cells[at + 1], self._grid.sheet.typed
        if left[-1] in ".!?" and not _SHORTENED.search(left[-4:]):
            return False
        row = "\n".join(typed[line - 1 : line + "".join(cells).count("\n")])
        if left[-1].isdigit() and f"{left},{right}" in row and self._separator == ",":
            return self._splits_number(left, right, at + 1, row)
        before, is_spaced, _ = row.partition(f"{left}{self._separator} {right}")
        if not is_spaced or not any(map(str.isalpha, left)):
            return False
        space = f"{self._separator} "
        if space in self._header or before.endswith(space):  # the author spaces every cell
            return right[0].islower() and right[-1] in ".!?"
        return True

    def _splits_number(self, left: str, right: str, column: int, row: str) -> bool:
        if not _THOUSANDS.match(right) or not _BEFORE_THOUSANDS.search(left):
            return False
        is_price = bool(_PRICE_START.search(left))
        is_uneven = '"' not in row and row.count(",") != self._header.count(",")
        if is_price and (is_uneven or right.startswith("000")):
            return True
        return (is_price or " " in left) and not self._is_for_numbers(column)

    def _is_for_numbers(self, column: int) -> bool:
        if column not in self._holds_numbers:
            topic = words.topic(self._grid.header[column])
            texts = [text for text in self._grid.column(column) if text]
            numbers = [text for text in texts if text[0].isdigit() and text[-1] not in ".!?"]
            is_known = topic in words.IDS | words.ATTRIBUTES
            is_numeric = is_known or len(numbers) * 2 > len(texts)
            self._holds_numbers[column] = is_numeric and topic not in _FOR_TEXT
        return self._holds_numbers[column]
