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
from rasa_pal_nlg.engine.tree import TOP, Control, Node, Step, Tree

_FLOOR = 0.05  # a token less likely than this share of the best one is never drawn
_DRAFT_IN_STEP = 40  # when many sentences are open, guesses cost more than they save


class Guide(NamedTuple):
    """A sentence whose next token gains `pull` logits, for as long as a sample follows it."""

    text: str
    pull: float = 0.0


@dataclass(frozen=True)
class Wish:
    """Some samples of one sentence."""

    prompt: str
    values: Mapping[str, str]  # by attribute, `persona` or `topic`; any may be left out
    rng: np.random.Generator
    count: int = 4
    temperature: float = 0.7
    follows: bool = False  # it comes after another sentence of the same reply
    copies: str = ""  # text that the sentence is likely to repeat
    guides: Sequence[Guide] = ()  # for the first samples, one each
    limit: int = 48  # tokens; a longer sample is dropped
    beam: bool = False  # search with `count` beams, and draw nothing
    chats: bool = False  # it is small talk, where an author's own branches are on
    strength: Mapping[str, float] = field(default_factory=dict)  # of the PALs, by attribute


class Sample(NamedTuple):
    text: str
    tokens: tuple[int, ...]
    score: float  # the mean log-probability of a token


class Model(Protocol):
    end: int
    unknown: int  # a sentence with this token is dropped
    draft: int  # tokens that may be guessed ahead

    def ids(self, text: str) -> list[int]:
        """With the end token."""

    def text(self, ids: Sequence[int]) -> str: ...

    def opening(self, wish: Wish) -> tuple[Control, list[int]]:
        """The control of the wish's nodes, and the tokens that are fed before its sentence."""

    def step_for(self, wishes: Sequence[Wish]) -> Step: ...


@dataclass
class _Walker:
    """One sample on its way down the tree."""

    model: Model
    wish: Wish
    node: Node
    copies: list[int]
    pull: float
    rng: np.random.Generator
    tokens: list[int] = field(default_factory=list)
    score: float = 0.0

    @property
    def _done(self) -> bool:
        stopped = self.tokens[-1:] in ([self.model.end], [self.model.unknown])
        return stopped or len(self.tokens) >= self.wish.limit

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
        tokens, scores = self.node.likeliest()
        if not self.pull or self.tokens != self.copies[: len(self.tokens)]:
            return tokens, scores
        assert self.node.logits is not None
        guided = self.copies[len(self.tokens)]
        tokens = np.append(guided, tokens[tokens != guided])[:TOP]
        scores = self.node.logits[tokens] + self.pull * (tokens == guided)
        return tokens, scores - np.logaddexp.reduce(scores)

    def _draw(self) -> int:
        tokens, scores = self._choices()
        noise = self.rng.gumbel(size=TOP)[: len(scores)] * self.wish.temperature
        likely = scores > scores.max() + np.log(_FLOOR)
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


class _Beam:
    """Beam search in which no pair of tokens occurs twice. A sentence that ends keeps its beam."""

    def __init__(self, model: Model, wish: Wish, node: Node) -> None:
        self._model, self._wish = model, wish
        self._open: list[tuple[float, tuple[int, ...], Node]] = [(0.0, (), node)]
        self._ended: dict[tuple[int, ...], float] = {}

    def advance(self, tree: Tree) -> bool:
        while self._open and all(node.logits is not None for _, _, node in self._open):
            longer = [
                (score + float(own), (*tokens, int(token)), node)
                for score, tokens, node in self._open
                for token, own in zip(*node.likeliest(), strict=True)
                if token != self._model.unknown
                and (*tokens[-1:], token) not in list(itertools.pairwise(tokens))
            ]
            longer.sort(key=lambda beam: -beam[0])
            self._open = []
            for score, tokens, node in longer[: self._wish.count - len(self._ended)]:
                if tokens[-1] == self._model.end:
                    self._ended[tokens] = score
                elif len(tokens) < self._wish.limit:
                    self._open.append((score, tokens, tree.grow(node, tokens[-1:])))
        return bool(self._open)

    def ended(self) -> dict[tuple[int, ...], float]:
        return self._ended


def _logits(nodes: Sequence[Node]) -> Array:
    return np.array([node.logits for node in nodes])


def surprises(logits: Array, tokens: Sequence[int]) -> Array:
    """The negative log-probability of each token."""
    logits = logits - logits.max(1, keepdims=True)
    return np.asarray(np.log(np.exp(logits).sum(1)) - logits[range(len(tokens)), tokens])


class Search:
    """The tree for one batch of turns. Asking again for the same sentences reuses it."""

    def __init__(self, model: Model, wishes: Sequence[Wish]) -> None:
        self._model, self._tree = model, Tree(model.step_for(wishes))

    def sample(self, wishes: Sequence[Wish], until: float = float("inf")) -> list[list[Sample]]:
        """The distinct samples of each wish that ended by `until`, a `time.monotonic()`."""
        groups = [self._begin(wish) for wish in wishes]
        moving = [one for group in groups for one in group]
        while moving := [one for one in moving if one.advance(self._tree)]:
            if time.monotonic() > until:
                break
            walkers = [one for one in moving if isinstance(one, _Walker)]
            room = _DRAFT_IN_STEP // max(1, len({walker.node for walker in walkers}))
            for walker in walkers:
                self._tree.grow(walker.node, walker.guess(min(self._model.draft, room)))
            self._tree.step()
        ended = (
            {ids: score for one in group for ids, score in one.ended().items()} for group in groups
        )
        return [
            [Sample(self._model.text(ids), ids, score / len(ids)) for ids, score in own.items()]
            for own in ended
        ]

    def logits(self, wish: Wish, tokens: Sequence[int]) -> Array:
        """The logits before each of `tokens`, had they been drawn."""
        nodes = self._path(wish, tokens)
        self._tree.step()
        return _logits(nodes)

    def scores(self, wish: Wish, texts: Sequence[str]) -> list[float]:
        """For each text, the mean log-probability of a token. One step serves all."""
        paths = [(tokens, self._path(wish, tokens)) for tokens in map(self._model.ids, texts)]
        self._tree.step()
        return [-float(surprises(_logits(nodes), tokens).mean()) for tokens, nodes in paths]

    def _path(self, wish: Wish, tokens: Sequence[int]) -> list[Node]:
        nodes = [self._root(wish)]
        for token in tokens[:-1]:
            nodes.append(self._tree.grow(nodes[-1], [token]))
        return nodes

    def _root(self, wish: Wish) -> Node:
        return self._tree.begin(wish.prompt, *self._model.opening(wish))

    def _begin(self, wish: Wish) -> Sequence[_Walker | _Beam]:
        model, root = self._model, self._root(wish)
        if wish.beam:
            return [_Beam(model, wish, root)]
        guides = itertools.chain(wish.guides, itertools.repeat(Guide(wish.copies)))
        # Each has random numbers of its own, so its draws do not depend on the rest of the batch.
        rngs = [np.random.default_rng(wish.rng.integers(2**63)) for _ in range(wish.count)]
        return [
            _Walker(model, wish, root, model.ids(guide.text), guide.pull, rng)
            for rng, guide in zip(rngs, guides, strict=False)
        ]
