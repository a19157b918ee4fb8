"""Routed BERT, as decoding sees it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from rasa_pal_nlg.engine.decoding import GenerationRequest, Search
from rasa_pal_nlg.engine.pack import ROUTED, VOICE_VECTORS, Pack, Routing
from rasa_pal_nlg.engine.routed_input import SOURCE, WordPieces, multi_hot, reply_tags
from rasa_pal_nlg.engine.runtime import Array, Runtime
from rasa_pal_nlg.engine.tree import Control, Node, Step

Graph = Callable[[Sequence[Array]], Sequence[Array]]


class Routed:
    """Routed BERT and its conditions, as a `LanguageModel`."""

    draft = 8

    def __init__(
        self, graph: Graph, pieces: WordPieces, routing: Routing, vectors: Mapping[str, Array]
    ) -> None:
        """`vectors` has each condition's keys and values."""
        self.graph, self.pieces, self.routing, self.vectors = graph, pieces, routing, vectors
        self.end, self.unknown = pieces.end, pieces.unknown

    def ids(self, text: str) -> list[int]:
        return self.pieces.ids(text)

    def text(self, ids: Sequence[int]) -> str:
        return self.pieces.text(ids)

    def sampler(self, requests: Sequence[GenerationRequest]) -> Search:
        return Search(self, requests)

    def opening(self, request: GenerationRequest) -> tuple[Control, list[int]]:
        return dict.fromkeys(reply_tags(request.values, follows=request.follows), 1), [
            self.pieces.start
        ]

    def step_for(self, requests: Sequence[GenerationRequest]) -> Step:
        return _Step(self, requests)


def load_routed(pack: Pack, runtime: Runtime) -> Routed | None:
    if pack.manifest.routing is None:
        return None
    pieces = WordPieces(Tokenizer.from_file(str(runtime.tokenizer(ROUTED))))
    vectors = load_file(pack.folder / VOICE_VECTORS)
    return Routed(partial(runtime.run, ROUTED), pieces, pack.manifest.routing, vectors)


class _Step:
    """Feeds each node and its `[MASK]` twin. The cache holds the sources and then the nodes.

    Only the conditions in use are inputs, so one that is added to a pack changes no other's reply.
    """

    def __init__(self, model: Routed, requests: Sequence[GenerationRequest]) -> None:
        self._model, routing = model, model.routing
        tags = {tag for request in requests for tag in reply_tags(request.values)}
        self._used = sorted(tags & set(model.vectors)) or [""]  # a graph takes no empty input
        nothing = np.zeros((routing.sets, 2, routing.size))
        self._vectors = np.array([model.vectors.get(n, nothing) for n in self._used], np.float32)
        self._sources: dict[str, range] = {}
        self._unfed: list[tuple[int, int, Control, Sequence[int]]] = []
        for prompt in dict.fromkeys(request.prompt for request in requests):
            ids, start = model.pieces.source(prompt), len(self._unfed)
            span = self._sources[prompt] = range(start, start + len(ids))
            self._unfed += [(token, at, {SOURCE: 1}, span) for at, token in enumerate(ids)]
        self._first_node = len(self._unfed)
        empty = np.zeros((1, routing.heads, 0, routing.size // routing.heads), np.float32)
        self._past: Sequence[Array] = [empty] * (2 * routing.layers)

    def __call__(self, nodes: Sequence[Node]) -> Array:
        tokens, twins, self._unfed = self._unfed, [], []
        for node in nodes:
            seen = [*self._sources[node.prompt], *(self._first_node + at for at in node.path)]
            tokens.append((node.token, len(seen) - 1, node.control, seen))
            twins.append((self._model.pieces.mask, len(seen), node.control, seen))
        ids, positions, tags, views = zip(*tokens, *twins, strict=True)
        before = self._past[0].shape[2]
        attention_mask = np.eye(len(ids), before + len(ids), before, np.float32)
        for row, view in zip(attention_mask, views, strict=True):
            row[view] = 1
        types, mix = multi_hot(tags, self._model.routing.types), multi_hot(tags, self._used)
        inputs = (
            np.array(ids, np.int64),
            np.array(positions, np.int64),
            types,
            attention_mask,
            mix,
        )
        asked = np.arange(len(tokens), len(ids), dtype=np.int64)
        logits, *self._past = self._model.graph(
            [*(array[None] for array in inputs), self._vectors, asked, *self._past]
        )
        return logits
