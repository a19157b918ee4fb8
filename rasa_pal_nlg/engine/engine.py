"""A pack's models, loaded and ready to call."""

from collections.abc import Iterable, Sequence

import numpy as np

from rasa_pal_nlg.engine import cache
from rasa_pal_nlg.engine.generator import load_generator
from rasa_pal_nlg.engine.pack import Pack
from rasa_pal_nlg.engine.routed import load_routed
from rasa_pal_nlg.engine.runtime import Array, Runtime
from rasa_pal_nlg.engine.tokens import TOKENS, Batcher, Text, after

_BATCH = 16
_ENTAILMENT = ("contradiction", "entailment", "neutral")


def _softmax(logits: Array) -> Array:
    weights = np.exp(logits - logits.max(-1, keepdims=True))
    return np.asarray(weights / weights.sum(-1, keepdims=True))


class Labels:
    """The classifier alone, which is all that the action server loads."""

    def __init__(
        self, pack: Pack, runtime: Runtime, graphs: Iterable[str] = ("classifier",)
    ) -> None:
        self.attributes = pack.manifest.attributes
        self._runtime = runtime
        self._batchers = {name: Batcher(runtime.tokenizer(name), TOKENS[name]) for name in graphs}

    def _read(self, graph: str, texts: Sequence[Text]) -> Array:
        order = np.argsort([len("".join(text)) for text in texts], kind="stable")
        batches = (
            [texts[at] for at in order[s : s + _BATCH]] for s in range(0, len(texts), _BATCH)
        )
        rows = [self._runtime.run(graph, self._batchers[graph](batch))[0] for batch in batches]
        return np.asarray(np.concatenate(rows)[np.argsort(order)])

    def classify(self, attribute: str, rows: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """The chance of each value for each (previous turn, text). Only the act needs the turn."""
        texts = [after(*row) if attribute == "act" else row[1] for row in rows]
        owners = np.array([name for name, values in self.attributes.items() for _ in values])
        chances = _softmax(self._read("classifier", texts)[:, owners == attribute])
        return [dict(zip(self.attributes[attribute], row.tolist(), strict=True)) for row in chances]

    def label(self, attribute: str, previous: str, text: str) -> str:
        chances = self.classify(attribute, [(previous, text)])[0]
        return max(chances, key=chances.__getitem__)


class Engine(Labels):
    def __init__(self, pack: Pack, runtime: Runtime) -> None:
        super().__init__(pack, runtime, TOKENS)
        self.pack, self.generator = pack, load_generator(pack, runtime)
        self.routed = load_routed(pack, runtime)
        self.vocabulary, self.voice_words = pack.vocabulary(), pack.voice_words()
        self.dictionary = self._batchers["embedder"].words()  # common English words
        self.embedder_key = f"{cache.key(pack, 'embedder')}-{type(runtime).__name__}"

    def embed(self, texts: Sequence[str]) -> Array:
        """A unit vector for each text."""
        return self._read("embedder", texts)

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> Array:
        """For each question and passage, the logit that the passage answers it."""
        return self._read("reranker", pairs)[:, 0]

    def entailment(self, fact: str, claim: str) -> dict[str, float]:
        chances = _softmax(self._read("entailment", [(fact, claim)]))[0]
        return dict(zip(_ENTAILMENT, chances.tolist(), strict=True))
