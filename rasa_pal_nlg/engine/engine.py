"""A pack's models, loaded and ready to call."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from rasa_pal_nlg.engine import cache
from rasa_pal_nlg.engine.generator import load_generator
from rasa_pal_nlg.engine.pack import REPLY_JUDGE, VERDICT, Pack
from rasa_pal_nlg.engine.ratings import Rating
from rasa_pal_nlg.engine.routed import load_routed
from rasa_pal_nlg.engine.runtime import Array, Runtime, softmax
from rasa_pal_nlg.engine.tokens import MAX_TOKENS, VERDICTS, BatchTokenizer, Text, act_input
from rasa_pal_nlg.engine.understanding import MessageClassifier

_BATCH = 16
_RATINGS_KEPT = 64  # a sample is rated to check it, and again to rank it
_ENTAILMENT = ("contradiction", "entailment", "neutral")


class _Encoder:
    """One of the graphs that give a row of numbers for a text, or for a pair."""

    def __init__(self, runtime: Runtime, graph: str) -> None:
        self._runtime, self._graph = runtime, graph
        self.tokenizer = BatchTokenizer(runtime.tokenizer(graph), MAX_TOKENS[graph])

    def __call__(self, texts: Sequence[Text]) -> Array:
        """Texts of like length share a batch."""
        order = np.argsort([len("".join(text)) for text in texts], kind="stable")
        batches = (
            [texts[at] for at in order[s : s + _BATCH]] for s in range(0, len(texts), _BATCH)
        )
        rows = [self._runtime.run(self._graph, self.tokenizer(batch))[0] for batch in batches]
        return np.asarray(np.concatenate(rows)[np.argsort(order)])


class TextEmbedder(_Encoder):
    """One of a pack's embedders. Its runtime needs no other graph."""

    def __init__(self, pack: Pack, runtime: Runtime, graph: str = "embedder") -> None:
        super().__init__(runtime, graph)
        self.embedder_key = f"{cache.key(pack, graph)}-{type(runtime).__name__}"

    def embed(self, texts: Sequence[str]) -> Array:
        """A unit vector for each text."""
        return self(texts)


class CrossEncoder(_Encoder):
    """The reranker, which reads a question together with a passage."""

    def relevance(self, pairs: Sequence[tuple[str, str]]) -> Array:
        """For each question and passage, the logit that the passage answers it."""
        return self(pairs)[:, 0]


class ReplyRater:
    """The reply judge. Its runtime needs no other graph."""

    def __init__(self, runtime: Runtime) -> None:
        self._judge = _Encoder(runtime, REPLY_JUDGE)
        self._rated = lru_cache(_RATINGS_KEPT)(self._probabilities)

    def _probabilities(self, context: str, text: str) -> list[float]:
        return list(softmax(self._judge([(context, text)]))[0].tolist())

    def rate(self, context: str, text: str) -> dict[Rating, float]:
        return dict(zip(Rating, self._rated(context, text), strict=True))


class AttributeClassifier:
    """The classifier of acts and sentiments. Its runtime needs no other graph."""

    def __init__(self, pack: Pack, runtime: Runtime) -> None:
        self.attributes = pack.manifest.attributes
        self._classifier = _Encoder(runtime, "classifier")

    def classify(self, attribute: str, rows: Sequence[tuple[str, str]]) -> list[dict[str, float]]:
        """Each value's probability for each (previous turn, text). Only the act needs the turn."""
        texts = [act_input(*row) if attribute == "act" else row[1] for row in rows]
        owners = np.array([name for name, values in self.attributes.items() for _ in values])
        probabilities = softmax(self._classifier(texts)[:, owners == attribute])
        return [
            dict(zip(self.attributes[attribute], row.tolist(), strict=True))
            for row in probabilities
        ]

    def label(self, attribute: str, previous: str, text: str) -> str:
        probabilities = self.classify(attribute, [(previous, text)])[0]
        return max(probabilities, key=probabilities.__getitem__)


class Engine(AttributeClassifier):
    """Every model of a pack: the two that write, and those that classify, embed, rank and check."""

    def __init__(self, pack: Pack, runtime: Runtime) -> None:
        super().__init__(pack, runtime)
        self.pack, self.runtime, self.calibration = pack, runtime, pack.calibration()
        self.generator, self.routed = load_generator(pack, runtime), load_routed(pack, runtime)
        self.embedder = TextEmbedder(pack, runtime)
        self.large_embedder = TextEmbedder(pack, runtime, "large_embedder")
        self.heads = MessageClassifier(pack, runtime, self.large_embedder.embed)
        self.reranker = CrossEncoder(runtime, "reranker")
        self.reply_judge = ReplyRater(runtime)
        self._entailment = _Encoder(runtime, "entailment")
        self._verdict = _Encoder(runtime, VERDICT)
        self.dictionary = self.embedder.tokenizer.words()  # common English words

    def entailment(self, fact: str, claim: str) -> dict[str, float]:
        probabilities = softmax(self._entailment([(fact, claim)]))[0]
        return dict(zip(_ENTAILMENT, probabilities.tolist(), strict=True))

    def verdict(self, fact: str, question: str) -> dict[str, float]:
        probabilities = softmax(self._verdict([(fact, question)]))[0]
        return dict(zip(VERDICTS, probabilities.tolist(), strict=True))
