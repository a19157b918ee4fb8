"""How figures are printed."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

import numpy as np
from rich.console import Console
from rich.progress import track

T = TypeVar("T")
Figures = Iterator[tuple[str, str]]


def share(hits: Iterable[object]) -> str:
    own = [bool(hit) for hit in hits]
    return f"{100 * sum(own) / len(own):.1f}% ({sum(own)} of {len(own)})" if own else "no rows"


def balanced(wanted: Sequence[str], found: Sequence[str]) -> str:
    """The mean over the wanted values of how often each was found."""
    recalls = [
        np.mean([f == w for w, f in zip(wanted, found, strict=True) if w == v]) for v in set(wanted)
    ]
    return f"{100 * np.mean(recalls):.1f}% of {len(wanted)} rows, balanced"


def milliseconds(seconds: Sequence[float]) -> str:
    return "median {:.1f} ms, 95th percentile {:.1f} ms".format(
        *1000 * np.percentile(seconds, [50, 95])
    )


def progress(rows: Sequence[T], name: str) -> Iterable[T]:
    console = Console(stderr=True)
    return track(rows, name, console=console, transient=True, disable=not console.is_terminal)
