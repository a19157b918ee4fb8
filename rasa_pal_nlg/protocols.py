"""What the stages need of the models. A pack's engine has them all, and a test may fake any."""

from collections.abc import Mapping, Sequence
from typing import Protocol

from rasa_pal_nlg.engine.decoding import GenerationRequest, Sample
from rasa_pal_nlg.engine.heads import Guard, Prediction, Understanding
from rasa_pal_nlg.engine.ratings import Rating
from rasa_pal_nlg.engine.runtime import Array


class Classifier(Protocol):
    """Judges the act and the sentiment of a text."""

    def label(self, attribute: str, previous: str, text: str) -> str:
        """The likeliest value. An act depends on the `previous` turn too."""


class Heads(Protocol):
    """Says what a user's message means."""

    def understand(self, history: Sequence[str], message: str) -> Understanding:
        """`history` has the turns before the message, the last being the bot's."""

    def trouble(self, message: str) -> Prediction[Guard]:
        """The kind of trouble that the message alone shows."""

    def occasions(self, message: str) -> Mapping[str, float]:
        """For a remark, the probability of each occasion of small talk."""


class Embedder(Protocol):
    """Gives texts of like meaning unit vectors that are close."""

    @property
    def embedder_key(self) -> str:
        """The name under which its vectors may be cached."""

    def embed(self, texts: Sequence[str]) -> Array: ...


class Reader(Protocol):
    """Reads a question together with a passage."""

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> Array:
        """For each question and passage, the logit that the passage answers it."""


class Entailer(Protocol):
    """Judges whether a claim follows from a fact."""

    def entailment(self, fact: str, claim: str) -> dict[str, float]:
        """The probabilities of `entailment`, `neutral` and `contradiction`."""


class VerdictJudge(Protocol):
    """Judges what a fact says to a yes-or-no question."""

    def verdict(self, fact: str, question: str) -> dict[str, float]:
        """The probabilities of `yes`, `no` and `neither`."""


class ReplyJudge(Protocol):
    """Rates a sentence of small talk, or a rewording."""

    def rate(self, context: str, text: str) -> Mapping[Rating, float]:
        """The probability of each rating. `engine/ratings.py` makes the context."""


class Sampler(Protocol):
    """A generator that has read the prompts of some requests."""

    def sample(self, requests: Sequence[GenerationRequest], until: float, /) -> list[list[Sample]]:
        """The distinct samples of each request that ended by `until`, a `time.monotonic()`."""


class Generator(Protocol):
    """Writes sentences: the PALs' generator, or routed BERT."""

    def ids(self, text: str) -> list[int]:
        """The text's tokens, with the end token."""

    def text(self, ids: Sequence[int]) -> str: ...

    def sampler(self, requests: Sequence[GenerationRequest]) -> Sampler: ...
