"""The generator with its PAL branches, as decoding sees it."""

from collections.abc import Sequence

import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from rasa_pal_nlg.engine.branches import FOLLOWS, active, branch_names
from rasa_pal_nlg.engine.decoding import Wish
from rasa_pal_nlg.engine.layout import flags
from rasa_pal_nlg.engine.pack import Pack
from rasa_pal_nlg.engine.runtime import Array, Runtime
from rasa_pal_nlg.engine.tree import Control, Node, Step

DRAFT = 10
_START = 0


class Generator:
    end, unknown = 1, 2

    def __init__(self, pack: Pack, runtime: Runtime) -> None:
        self.runtime, self.attributes = runtime, pack.manifest.attributes
        self.pal_heads, self.draft = pack.manifest.pal_heads, DRAFT
        self._tokenizer = Tokenizer.from_file(str(runtime.tokenizer("encoder")))
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True  # a user's "</s>" is only text
        weights = load_file(pack.folder / "generator.safetensors")
        self.branches = [
            weights[f"layers.{layer}.{name}"].astype(np.float32)
            for layer in range(len(weights) // 3)
            for name in ("down", "qkv", "up")
        ]

    def ids(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text).ids)

    def text(self, ids: Sequence[int]) -> str:
        return str(self._tokenizer.decode(ids)).strip()

    def can_spell(self, word: str) -> bool:
        return self.text(self.ids(word)) == word

    def opening(self, wish: Wish) -> tuple[Control, list[int]]:
        lead = self.ids(FOLLOWS)[:-1] if wish.follows else []
        return active(self.attributes, wish.values), [_START, *lead]

    def step_for(self, wishes: Sequence[Wish]) -> Step:
        return _Step(self, wishes)


class _Step:
    """Each prompt is encoded once, and only the branches that some wish uses are computed."""

    def __init__(self, generator: Generator, wishes: Sequence[Wish]) -> None:
        self._runtime = generator.runtime
        names = branch_names(generator.attributes)
        wanted = {name for wish in wishes for name in active(generator.attributes, wish.values)}
        used = sorted(map(names.index, wanted))
        self._used = [names[at] for at in used]
        self._branches = [weight[used] for weight in generator.branches]
        prompts = list(dict.fromkeys(wish.prompt for wish in wishes))
        encoded = [self._runtime.run("encoder", [np.array([generator.ids(p)])]) for p in prompts]
        self._memory = [np.concatenate(parts, 2) for parts in zip(*encoded, strict=True)]
        owners = np.repeat(range(len(prompts)), [parts[0].shape[2] for parts in encoded])
        self._reads = {p: (owners == at).astype(np.float32) for at, p in enumerate(prompts)}
        width, heads = self._branches[0].shape[2], generator.pal_heads
        main = self._memory[0][:, :, :0]
        pal = np.zeros((len(self._used), 1, heads, 0, width // heads), np.float32)
        self._past: Sequence[Array] = [main, main, pal, pal] * (len(self._memory) // 2)

    def __call__(self, nodes: Sequence[Node]) -> Array:
        distance = np.full((1, len(nodes), self._past[0].shape[2] + len(nodes)), -1, np.int64)
        for at, node in enumerate(nodes):
            distance[0, at, node.above] = range(len(node.above) - 1, -1, -1)
        ids = np.array([[node.token for node in nodes]], np.int64)
        reads = np.array([[self._reads[node.prompt] for node in nodes]])
        mix = flags([node.control for node in nodes], self._used)[None]
        logits, *self._past = self._runtime.run(
            "decoder", [ids, distance, reads, mix, *self._branches, *self._memory, *self._past]
        )
        return np.asarray(logits[0])
