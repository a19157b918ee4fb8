"""What training asks of serving's checks, so that a model learns only what it may say.

Training knows these questions and none of their answers: its caller hands in a `Filters`.
"""

from collections.abc import Sequence
from typing import Protocol


class SmallTalkFilter(Protocol):
    """Judges sentences that rest on no fact."""

    def is_malformed(self, sentence: str) -> bool: ...


class FactFilter(Protocol):
    """Judges sentences that tell a fact, or ask about one."""

    def without_opener(self, reply: str) -> str:
        """Without a leading yes or no."""

    def without_frame(self, reply: str) -> str:
        """Without the words that only give it an act and a sentiment."""

    def novel_words(self, claim: str, known: str) -> Sequence[str]:
        """The claim's content stems that `known` lacks."""

    def agrees(self, claim: str, fact: str, entity: str, *, chatting: bool = False) -> bool:
        """Whether it says nothing that the fact does not. `chatting` allows words of advice."""

    def keeps_answer(self, claim: str, fact: str, entity: str, user: str = "") -> bool:
        """Whether it leaves out nothing of the fact."""

    def keeps_meaning(self, claim: str, fact: str, entity: str) -> bool:
        """Whether a free rewording has the fact's terms, figures, names, negations and limits."""

    def asks_about(self, question: str, fact: str, entity: str) -> bool:
        """Whether it is a question to the user that stays with the fact."""


class RewordingFilter(Protocol):
    """Reads off a sentence what a rewording must keep."""

    def novel_words(self, claim: str, known: str) -> Sequence[str]: ...

    def rephrases(self, text: str, original: str) -> bool:
        """Whether it has the original's terms, figures, names, negations, limits and stance."""

    def marks(self, sentence: str) -> tuple[int, set[str], bool]:
        """Its number of negations, its limiting words, and whether it is in the past tense."""

    def figures(self, sentence: str) -> Sequence[str]:
        """Its numbers with their units, in order."""

    def stays_attached(self, claim: str, original: str) -> bool:
        """Whether no word has moved to another number, name or clause."""


class Filters(SmallTalkFilter, FactFilter, RewordingFilter, Protocol):
    """All that any recipe may need."""
