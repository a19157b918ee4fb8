"""Sample sentences from the generator: many at once, as branches of one tree of tokens.

Samples that begin alike share their tokens' work, and all samples of a prompt share its encoding.
A reply mostly copies its fact, so each step also feeds the tokens that follow in the fact. That
only computes logits early: every token is still drawn from its own distribution.
"""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from rasa_pal_nlg.engine.branches import active
from rasa_pal_nlg.engine.pack import Pack
from rasa_pal_nlg.engine.runtime import Array, Runtime

_START, _END, _UNKNOWN = 0, 1, 2
_TOP = 12  # tokens that are kept for each position
_FLOOR = 0.05  # a token less likely than this share of the best one is never drawn
DRAFT = 10
_DRAFT_IN_STEP = 40  # when many sentences are open, guesses cost more than they save


class Guide(NamedTuple):
    """A sentence whose next token gains `pull` logits, for as long as a sample follows it."""

    text: str
    pull: float = 0.0


@dataclass(frozen=True)
class Wish:
    """Some samples of one sentence."""

    prompt: str
    values: Mapping[str, str]  # by attribute; one that is left out has its default branch
    rng: np.random.Generator
    count: int = 4
    temperature: float = 0.7
    lead: str = ""  # fed first, and not part of the sentence
    copies: str = ""  # text that the sentence is likely to repeat
    guides: Sequence[Guide] = ()  # for the first samples, one each
    limit: int = 48  # tokens; a longer sample is dropped


class Sample(NamedTuple):
    text: str
    tokens: tuple[int, ...]
    score: float  # the mean log-probability of a token


@dataclass(eq=False)
class _Node:
    token: int
    prompt: str
    branches: tuple[int, ...]
    above: list[int] = field(default_factory=list)  # the cache rows of its ancestors, and its own
    children: dict[int, "_Node"] = field(default_factory=dict)
    logits: Array | None = None
    best: tuple[Array, Array] | None = None

    def likeliest(self) -> tuple[Array, Array]:
        """The best next tokens and their log-probabilities."""
        if self.best is None:
            assert self.logits is not None
            near = np.flatnonzero(self.logits > self.logits.max() - 8)
            near = near[np.argsort(-self.logits[near], kind="stable")]
            scores = self.logits[near] - self.logits[near[0]]
            self.best = near[:_TOP], scores[:_TOP] - np.log(np.exp(scores).sum())
        return self.best


@dataclass
class _Walker:
    wish: Wish
    node: _Node
    copies: list[int]
    pull: float
    rng: np.random.Generator
    tokens: list[int] = field(default_factory=list)
    score: float = 0.0

    @property
    def done(self) -> bool:
        return self.tokens[-1:] in ([_END], [_UNKNOWN]) or len(self.tokens) >= self.wish.limit

    def _choices(self) -> tuple[Array, Array]:
        tokens, scores = self.node.likeliest()
        if not self.pull or self.tokens != self.copies[: len(self.tokens)]:
            return tokens, scores
        assert self.node.logits is not None
        guided = self.copies[len(self.tokens)]
        tokens = np.append(guided, tokens[tokens != guided])[:_TOP]
        scores = self.node.logits[tokens] + self.pull * (tokens == guided)
        return tokens, scores - np.logaddexp.reduce(scores)

    def draw(self) -> int:
        tokens, scores = self._choices()
        noise = self.rng.gumbel(size=_TOP)[: len(scores)] * self.wish.temperature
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


class Generator:
    def __init__(self, pack: Pack, runtime: Runtime) -> None:
        self.runtime, self.attributes = runtime, pack.manifest.attributes
        self.pal_heads, self.draft = pack.manifest.pal_heads, DRAFT
        self.tokenizer = Tokenizer.from_file(str(runtime.tokenizer("encoder")))
        self.tokenizer.no_truncation()
        self.tokenizer.encode_special_tokens = True  # a user's "</s>" is only text
        weights = load_file(pack.folder / "generator.safetensors")
        self.branches = [
            weights[f"layers.{layer}.{name}"].astype(np.float32)
            for layer in range(len(weights) // 3)
            for name in ("down", "qkv", "up")
        ]

    def ids(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text).ids)

    def can_spell(self, word: str) -> bool:
        return bool(self.tokenizer.decode(self.ids(word)) == word)


class Search:
    """The tree for one batch of turns. Asking again for the same sentences reuses it."""

    def __init__(self, generator: Generator, wishes: Sequence[Wish]) -> None:
        self._generator = generator
        self._used = sorted({b for w in wishes for b in active(generator.attributes, w.values)})
        self._branches = [weight[self._used] for weight in generator.branches]
        prompts = list(dict.fromkeys(wish.prompt for wish in wishes))
        encoded = [
            generator.runtime.run("encoder", [np.array([generator.ids(p)])]) for p in prompts
        ]
        self._memory = [np.concatenate(parts, 2) for parts in zip(*encoded, strict=True)]
        owners = np.repeat(range(len(prompts)), [parts[0].shape[2] for parts in encoded])
        self._reads = {p: (owners == at).astype(np.float32) for at, p in enumerate(prompts)}
        width, heads = self._branches[0].shape[2], generator.pal_heads
        main = self._memory[0][:, :, :0]
        pal = np.zeros((len(self._used), 1, heads, 0, width // heads), np.float32)
        self._past: Sequence[Array] = [main, main, pal, pal] * (len(self._memory) // 2)
        self._roots: dict[tuple[str, tuple[int, ...]], _Node] = {}
        self._new: list[_Node] = []

    def sample(self, wishes: Sequence[Wish], until: float = float("inf")) -> list[list[Sample]]:
        """The distinct samples of each wish that ended by `until`, a `time.monotonic()`."""
        groups = [[self._walker(wish, at) for at in range(wish.count)] for wish in wishes]
        walkers = [walker for group in groups for walker in group]
        while walkers := [walker for walker in walkers if self._advance(walker)]:
            if time.monotonic() > until:
                break
            most = min(self._generator.draft, _DRAFT_IN_STEP // len({w.node for w in walkers}))
            for walker in walkers:
                self._grow(walker.node, walker.guess(most))
            self._step()
        return [self._samples(group) for group in groups]

    def logits(self, wish: Wish, tokens: Sequence[int]) -> Array:
        """The logits before each of `tokens`, had they been drawn."""
        nodes = [self._walker(wish).node]
        for token in tokens[:-1]:
            nodes.append(self._grow(nodes[-1], [token]))
        if self._new:
            self._step()
        return np.array([node.logits for node in nodes])

    def _samples(self, walkers: Sequence[_Walker]) -> list[Sample]:
        ended = {tuple(w.tokens): w.score for w in walkers if w.tokens[-1:] == [_END]}
        decode = self._generator.tokenizer.decode
        return [Sample(decode(ids).strip(), ids, score / len(ids)) for ids, score in ended.items()]

    def _walker(self, wish: Wish, number: int = 0) -> _Walker:
        key = wish.prompt, tuple(active(self._generator.attributes, wish.values))
        if key not in self._roots:
            self._roots[key] = self._add(_Node(_START, *key))
        node = self._grow(self._roots[key], self._generator.ids(wish.lead)[:-1])
        # A generator of its own: its draws then do not depend on what else is in the batch.
        rng = np.random.default_rng(wish.rng.integers(2**63))
        guide = wish.guides[number] if number < len(wish.guides) else Guide(wish.copies)
        return _Walker(wish, node, self._generator.ids(guide.text), guide.pull, rng)

    def _add(self, node: _Node) -> _Node:
        node.above = [*node.above, self._past[0].shape[2] + len(self._new)]
        self._new.append(node)
        return node

    def _grow(self, node: _Node, tokens: Sequence[int]) -> _Node:
        for token in tokens:
            if token not in node.children:
                node.children[token] = self._add(
                    _Node(token, node.prompt, node.branches, node.above)
                )
            node = node.children[token]
        return node

    def _advance(self, walker: _Walker) -> bool:
        """Draw as far as logits are known, and say whether the sentence needs more."""
        while not walker.done and walker.node.logits is not None:
            token = walker.draw()
            if not walker.done:
                walker.node = self._grow(walker.node, [token])
        return not walker.done

    def _step(self) -> None:
        nodes, self._new = self._new, []
        distance = np.full((1, len(nodes), self._past[0].shape[2] + len(nodes)), -1, np.int64)
        for at, node in enumerate(nodes):
            distance[0, at, node.above] = range(len(node.above) - 1, -1, -1)
        ids = np.array([[node.token for node in nodes]], np.int64)
        reads = np.array([[self._reads[node.prompt] for node in nodes]])
        mix = np.array([[[b in node.branches for b in self._used] for node in nodes]], np.float32)
        logits, *self._past = self._generator.runtime.run(
            "decoder", [ids, distance, reads, mix, *self._branches, *self._memory, *self._past]
        )
        for node, row in zip(nodes, logits[0], strict=True):
            node.logits = row
