"""The generator's examples: a prompt with several replies, drawn without end from a source."""

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from rasa_pal_nlg.train.data.written import Target

# attribute, (previous turn, sentence) -> the value, or "" where the classifier is unsure
Label = Callable[[str, Sequence[tuple[str, str]]], list[str]]
KindOf = Callable[[Sequence[str], str], str]  # (history, message) -> its kind of turn


class Example(NamedTuple):
    """A prompt and the replies to learn for it. A `grounded` one has a fact or a text."""

    prompt: str
    targets: list[Target]
    grounded: bool = False
    origin: str = ""  # the line or the fact that it was made from, if its prompt varies
    as_scripted: bool = False  # its targets already lack the labels that a state would leave out


Streams = Mapping[str, Callable[[random.Random], Iterator[Example]]]  # by source


def typed(text: str, rng: random.Random) -> str:
    return text.lower().rstrip(".!?") if rng.random() < 0.2 else text


def history_or_any(
    history: Sequence[str], others: Sequence[Sequence[str]], rng: random.Random
) -> Sequence[str]:
    """A line that has none may follow any exchange, and its replies must not take that up."""
    return history or (rng.choice(others) if others and rng.random() < 0.35 else ())
