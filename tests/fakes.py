"""Stand-ins for a pack's models, so that a stage or a whole turn can be tested in milliseconds."""

import zlib

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.decoding import Sample
from rasa_pal_nlg.engine.heads import (
    HEADS,
    Act,
    Answer,
    Form,
    Guard,
    Kind,
    Mood,
    Operation,
    Prediction,
    Refers,
    Understanding,
)
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.engine.ratings import Comparison, Rating
from rasa_pal_nlg.runner.speaker import Speaker

_TELLING = (Act.INFORM, Kind.STATEMENT, Answer.NONE, Refers.NOTHING, Form.OPEN)
_TELLING += (Operation.NONE, Guard.NONE, Mood.NEUTRAL)
_ASKING = (Act.QUESTION, Kind.QUESTION, Answer.WANTED)


class FakeGenerator:
    """Offers the same sentences for every request."""

    def __init__(self, *sentences):
        self.sentences, self.requests = list(sentences), []

    def ids(self, text):
        return [int.from_bytes(word.encode(), "big") for word in text.split()]

    def text(self, ids):
        return " ".join(n.to_bytes((n.bit_length() + 7) // 8, "big").decode() for n in ids)

    def waiting_for(self, wait):
        wait()
        return self

    def sampler(self, requests):
        return self

    def sample(self, requests, until):
        self.requests += requests
        samples = [Sample(text, (), -at / 10) for at, text in enumerate(self.sentences)]
        return [samples for _ in requests]


class FakeEngine:
    """Texts are alike if they share stems, every claim is entailed, and `calls` lists each use."""

    embedder_key = "stems-1"
    dictionary = frozenset()

    def __init__(self):
        self.pack, self.calls = open_pack(), []
        self.attributes, self.calibration = self.pack.manifest.attributes, self.pack.calibration()
        self.generator, self.routed = FakeGenerator(), FakeGenerator()
        self.heads = self.embedder = self.large_embedder = self.reranker = self
        self.reply_judge, self.ratings = self, {}  # for a sentence, an unusual rating
        self.meanings = {}  # for a message, the labels that differ from a plain one's
        self.verdicts = {}  # for a question, `yes` or `no`

    def understand(self, history, message):
        """A question mark asks, and "it" refers back."""
        self.calls.append("understand")
        plain = _ASKING if message.endswith("?") else ()
        plain += (Refers.ENTITY,) if "it" in english.words(message) else ()
        labels = {type(x): x for x in (*_TELLING, *plain, *self.meanings.get(message, ()))}
        return Understanding(
            **{
                head: Prediction({label: float(label is labels[kind]) for label in kind})
                for head, kind in HEADS.items()
            }
        )

    def trouble(self, message):
        kinds = [label for label in self.meanings.get(message, ()) if isinstance(label, Guard)]
        return Prediction({kind: float(kind is [*kinds, Guard.NONE][0]) for kind in Guard})

    def occasions(self, message):
        """A plain string among the message's meanings."""
        return {x: 1.0 for x in self.meanings.get(message, ()) if type(x) is str}

    def verdict(self, fact, question):
        verdict = self.verdicts.get(question, "neither")
        return {name: float(name == verdict) for name in ("yes", "no", "neither")}

    def rate(self, context, text):
        """A fact's rewording is better than the fact, unless `ratings` says otherwise."""
        if context.startswith("Asked: "):  # a phrasing is meant if the reader says so
            is_meant = self.relevance([(context, text)])[0] > 0
            return {
                r: float(r is (Rating.SPECIFIC if is_meant else Rating.SENSELESS)) for r in Rating
            }
        usual = Comparison.BETTER.rating if "Fact: " in context else Rating.GENERIC
        return {rating: float(rating is self.ratings.get(text, usual)) for rating in Rating}

    def label(self, attribute, previous, text):
        self.calls.append("label")
        if attribute == "act":
            return "question" if text.endswith("?") else "inform"
        return "neutral"

    def embed(self, texts):
        self.calls.append("embed")
        vectors = np.full((len(texts), 256), 1e-6, np.float32)
        for vector, text in zip(vectors, texts, strict=True):
            vector[[zlib.crc32(stem.encode()) % 256 for stem in english.content(text)]] = 1
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def relevance(self, pairs):
        self.calls.append("relevance")
        return np.array([4.0 if np.dot(*self.embed(pair)) > 0.4 else -8.0 for pair in pairs])

    def entailment(self, fact, claim):
        self.calls.append("entailment")
        return {"entailment": 1.0, "neutral": 0.0, "contradiction": 0.0}


def fake_speaker(bot):
    speaker = Speaker.of(bot, FakeEngine(), 0)
    speaker.engine.calls.clear()
    return speaker
