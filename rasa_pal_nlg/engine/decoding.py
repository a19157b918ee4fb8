"""Decode many sentences at once, by sampling or by beam search, from either model.

A reply mostly copies its fact, so each step also feeds the tokens that follow in the fact. That
only computes logits early: every token is still drawn from its own distribution.
"""

import itertools
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np

from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.engine.tree import TOP_K, Control, Node, Step, Tree

_MIN_P = 0.05  # a token less likely than this share of the best one is never drawn
_FREE = -1  # ends an opening's tokens, in place of the end token
_DRAFT_IN_STEP = 40  # when many sentences are open, guesses cost more than they save


class Guide(NamedTuple):
    """A sentence whose next token gains `logit_bias`, for as long as a sample follows it."""

    text: str
    logit_bias: float = 0.0
    is_opening: bool = False  # the sample goes on from its end, unguided


@dataclass(frozen=True)
class GenerationRequest:
    """Asks a model for some samples of one sentence."""

    prompt: str
    values: Mapping[str, str]  # by attribute, `persona` or `topic`; any may be left out
    rng: np.random.Generator
    count: int = 4
    temperature: float = 0.7
    follows: bool = False  # it comes after another sentence of the same reply
    copies: str = ""  # text that the sentence is likely to repeat
    guides: Sequence[Guide] = ()  # for the first samples, one each
    limit: int = 48  # tokens; a longer sample is dropped
    least: float = -np.inf  # a sample with a lower score is dropped too
    beam: bool = False  # search with `count` beams, and draw nothing
    chats: bool = False  # it is small talk, where an author's own branches are on
    strength: Mapping[str, float] = field(default_factory=dict)  # of the PALs, by attribute


class Sample(NamedTuple):
    """A sentence that was decoded to its end."""

    text: str
    tokens: tuple[int, ...]
    score: float  # the mean log-probability of a token


class LanguageModel(Protocol):
    """What decoding needs of the generator or of routed BERT."""

    end: int
    unknown: int  # a sentence with this token is dropped
    draft: int  # tokens that may be guessed ahead

    def ids(self, text: str) -> list[int]:
        """With the end token."""

    def text(self, ids: Sequence[int]) -> str: ...

    def opening(self, request: GenerationRequest) -> tuple[Control, list[int]]:
        """The control of the request's nodes, and the tokens that are fed before its sentence."""

    def step_for(self, requests: Sequence[GenerationRequest]) -> Step: ...


@dataclass
class _Sampler:
    """One sample on its way down the tree."""

    model: LanguageModel
    request: GenerationRequest
    node: Node
    copies: list[int]
    logit_bias: float
    rng: np.random.Generator
    tokens: list[int] = field(default_factory=list)
    score: float = 0.0

    @property
    def _done(self) -> bool:
        stopped = self.tokens[-1:] in ([self.model.end], [self.model.unknown])
        return stopped or len(self.tokens) >= self.request.limit

    def advance(self, tree: Tree) -> bool:
        """Draw as far as logits are known, and say whether the sentence needs more."""
        while not self._done and self.node.logits is not None:
            token = self._draw()
            if not self._done:
                self.node = tree.grow(self.node, [token])
        return not self._done

    def ended(self) -> dict[tuple[int, ...], float]:
        return {tuple(self.tokens): self.score} if self.tokens[-1:] == [self.model.end] else {}

    def _choices(self) -> tuple[Array, Array]:
        tokens, scores = self.node.top_k()
        if not self.logit_bias or self.tokens != self.copies[:-1][: len(self.tokens)]:
            return tokens, scores
        assert self.node.logits is not None
        if (guided := self.copies[len(self.tokens)]) == _FREE:
            return tokens, scores
        tokens = np.append(guided, tokens[tokens != guided])[:TOP_K]
        scores = self.node.logits[tokens] + self.logit_bias * (tokens == guided)
        return tokens, scores - np.logaddexp.reduce(scores)

    def _draw(self) -> int:
        tokens, scores = self._choices()
        noise = self.rng.gumbel(size=TOP_K)[: len(scores)] * self.request.temperature
        likely = scores > scores.max() + np.log(_MIN_P)
        at = int(np.where(likely, scores + noise, -np.inf).argmax())
        self.tokens.append(int(tokens[at]))
        self.score += float(scores[at])
        return self.tokens[-1]

    def guess(self, most: int) -> list[int]:
        """What follows the sentence's last tokens in the text that it copies."""
        for length in (3, 2, 1):
            tail = self.tokens[-length:]
            for at in range(len(self.copies) - length):
                if self.copies[at : at + length] == tail:
                    return self.copies[at + length : -1][:most]
        return self.copies[:-1][:most] if len(self.tokens) == 0 else []


class _BeamSearch:
    """Beam search in which no pair of tokens occurs twice. A sentence that ends keeps its beam."""

    def __init__(self, model: LanguageModel, request: GenerationRequest, node: Node) -> None:
        self._model, self._request = model, request
        self._open: list[tuple[float, tuple[int, ...], Node]] = [(0.0, (), node)]
        self._ended: dict[tuple[int, ...], float] = {}

    def advance(self, tree: Tree) -> bool:
        while self._open and all(node.logits is not None for _, _, node in self._open):
            longer = [
                (score + float(log_probability), (*tokens, int(token)), node)
                for score, tokens, node in self._open
                for token, log_probability in zip(*node.top_k(), strict=True)
                if token != self._model.unknown
                and (*tokens[-1:], token) not in list(itertools.pairwise(tokens))
            ]
            longer.sort(key=lambda beam: -beam[0])
            self._open = []
            for score, tokens, node in longer[: self._request.count - len(self._ended)]:
                if tokens[-1] == self._model.end:
                    self._ended[tokens] = score
                elif len(tokens) < self._request.limit:
                    self._open.append((score, tokens, tree.grow(node, tokens[-1:])))
        return bool(self._open)

    def ended(self) -> dict[tuple[int, ...], float]:
        return self._ended


def _guided_ids(model: LanguageModel, guide: Guide) -> list[int]:
    ids = model.ids(guide.text)
    return [*ids[:-1], _FREE] if guide.is_opening else ids


def _logits(nodes: Sequence[Node]) -> Array:
    return np.array([node.logits for node in nodes])


def nll(logits: Array, tokens: Sequence[int]) -> Array:
    """The negative log-probability of each token."""
    logits = logits - logits.max(1, keepdims=True)
    return np.asarray(np.log(np.exp(logits).sum(1)) - logits[range(len(tokens)), tokens])


class Search:
    """The tree for one reply. Asking again for the same sentences reuses it."""

    def __init__(self, model: LanguageModel, requests: Sequence[GenerationRequest]) -> None:
        self._model, self._tree = model, Tree(model.step_for(requests))

    def sample(
        self, requests: Sequence[GenerationRequest], until: float = float("inf")
    ) -> list[list[Sample]]:
        """The distinct samples of each request that ended by `until`, a `time.monotonic()`."""
        groups = [self._begin(request) for request in requests]
        unfinished = [decoder for group in groups for decoder in group]
        while unfinished := [decoder for decoder in unfinished if decoder.advance(self._tree)]:
            if time.monotonic() > until:
                break
            samplers = [decoder for decoder in unfinished if isinstance(decoder, _Sampler)]
            room = _DRAFT_IN_STEP // max(1, len({sampler.node for sampler in samplers}))
            for sampler in samplers:
                self._tree.grow(sampler.node, sampler.guess(min(self._model.draft, room)))
            self._tree.step()
        ended = (
            {ids: score for decoder in group for ids, score in decoder.ended().items()}
            for group in groups
        )
        return [
            [
                Sample(self._model.text(ids), ids, score / len(ids))
                for ids, score in scores.items()
                if score / len(ids) >= request.least
            ]
            for request, scores in zip(requests, ended, strict=True)
        ]

    def logits(self, request: GenerationRequest, tokens: Sequence[int]) -> Array:
        """The logits before each of `tokens`, had they been drawn."""
        nodes = self._path(request, tokens)
        self._tree.step()
        return _logits(nodes)

    def _path(self, request: GenerationRequest, tokens: Sequence[int]) -> list[Node]:
        nodes = [self._root(request)]
        for token in tokens[:-1]:
            nodes.append(self._tree.grow(nodes[-1], [token]))
        return nodes

    def _root(self, request: GenerationRequest) -> Node:
        return self._tree.begin(request.prompt, *self._model.opening(request))

    def _begin(self, request: GenerationRequest) -> Sequence[_Sampler | _BeamSearch]:
        model, root = self._model, self._root(request)
        if request.beam:
            return [_BeamSearch(model, request, root)]
        guides = itertools.chain(request.guides, itertools.repeat(Guide(request.copies)))
        # Each has separate random numbers, so its draws do not depend on the rest of the batch.
        rngs = [np.random.default_rng(request.rng.integers(2**63)) for _ in range(request.count)]
        return [
            _Sampler(model, request, root, _guided_ids(model, guide), guide.logit_bias, rng)
            for rng, guide in zip(rngs, guides, strict=False)
        ]
