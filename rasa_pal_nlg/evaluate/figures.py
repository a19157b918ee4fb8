"""How figures are printed."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np
from rich.console import Console
from rich.progress import track

T = TypeVar("T")
Figures = Iterator[tuple[str, str]]
Measure = Callable[[slice], float]  # a figure over some of the test rows
_Z = 1.96


def share(hits: Iterable[object]) -> str:
    own = [bool(hit) for hit in hits]
    return f"{100 * sum(own) / len(own):.1f}% ({sum(own)} of {len(own)})" if own else "no rows"


def balanced(wanted: Sequence[Hashable], found: Sequence[Hashable]) -> str:
    """The mean over the wanted values of how often each was found, with its 95% interval. That is
    Wilson's, for the number of rows that gives the mean its variance when all recalls are equal."""
    groups = [[f == w for w, f in zip(wanted, found, strict=True) if w == v] for v in set(wanted)]
    if not groups:
        return "no rows"
    mean = float(np.mean([np.mean(own) for own in groups]))
    spread = _Z**2 * sum(1 / len(own) for own in groups) / len(groups) ** 2
    half = (spread * mean * (1 - mean) + spread**2 / 4) ** 0.5
    low, high = (100 * (mean + spread / 2 + side) / (1 + spread) for side in (-half, half))
    return f"{100 * mean:.1f}% ({abs(low):.1f} to {high:.1f}) of {len(wanted)} rows, balanced"


def confusion(wanted: Sequence[str], found: Sequence[str], values: Sequence[str]) -> str:
    """A row for each wanted value, and a column for each that was found."""
    counts, width = Counter(zip(wanted, found, strict=True)), max(map(len, values)) + 2
    rows = [["wanted", *values], *([w, *(str(counts[w, f]) for f in values)] for w in values)]
    return "".join("\n" + "".join(cell.rjust(width) for cell in row) for row in rows)


def distinct(texts: Sequence[str]) -> str:
    return share(text not in texts[:at] for at, text in enumerate(texts))


def milliseconds(seconds: Sequence[float]) -> str:
    return "median {:.1f} ms, 95th percentile {:.1f} ms".format(
        *1000 * np.percentile(seconds, [50, 95])
    )


def progress(rows: Sequence[T], name: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(rows, name, console=console, transient=True, disable=not console.is_terminal)
