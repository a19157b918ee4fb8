"""Occasions of small talk, such as a compliment or a mishap, and the replies written for each."""

import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import msgspec
import numpy as np
from numpy.typing import NDArray

from rasa_pal_nlg.engine.heads import Mood, Understanding

ANY = "any"  # the broadest occasion, whose replies suit every message
DETAIL = "{}"  # in a written reply, what the message is about
_DOUBT = 0.02  # added to the probability of each kind of turn, so that none rules an occasion out
_MOOD_WEIGHT = 0.7  # of its probability, that an occasion loses if the mood is surely the opposite
_BUCKETS = 4096
_GRAMS = (1, 2, 3, 4)
_LETTERS_READ = 200
_SPELLING_WEIGHT = 1.0  # against the vector, which has length 1


def features(message: str, vector: NDArray[np.float32]) -> NDArray[np.float32]:
    """What the occasion probe reads: the large embedder's vector, and hashed runs of characters for
    the slang and emoji that the embedder does not know."""
    text, spelling = f" {message.lower()[:_LETTERS_READ]} ", np.zeros(_BUCKETS, np.float32)
    grams = {text[at : at + size] for size in _GRAMS for at in range(len(text) - size + 1)}
    spelling[[zlib.crc32(gram.encode(errors="replace")) % _BUCKETS for gram in grams]] = 1
    return np.append(vector, _SPELLING_WEIGHT * spelling / np.linalg.norm(spelling))


class Occasion(msgspec.Struct):
    """A kind of turn in finer grain."""

    kind: str
    broader: str = ANY
    mood: str = ""  # of its messages, if they share one
    # By persona, or "" for none: each sentence with its act and sentiment.
    replies: dict[str, dict[str, dict[str, str]]] = {}


@dataclass(frozen=True)
class Occasions:
    """A pack's occasions, which form a tree under `ANY`."""

    by_name: Mapping[str, Occasion]

    def lineage(self, name: str) -> Iterator[str]:
        """The occasion and each broader one."""
        while name != ANY and name in self.by_name:
            yield name
            name = self.by_name[name].broader
        yield ANY

    def kind(self, name: str) -> str:
        return self.by_name[next(self.lineage(name))].kind

    def mood(self, name: str) -> str:
        return next(filter(None, (self.by_name[n].mood for n in self.lineage(name))), "")

    def of(
        self, probed: Mapping[str, float], understood: Understanding | None, least: float
    ) -> str:
        """A message's occasion. The probe goes by its words more than the heads do, so their kind
        of turn and their mood have a say."""
        if understood is None:
            return self.narrowest(probed, least)
        kinds = {kind.value: p for kind, p in understood.kind.probabilities.items()}
        moods = understood.mood.probabilities
        against = {"positive": moods[Mood.NEGATIVE], "negative": moods[Mood.POSITIVE]}
        scores = {
            name: probability * (kinds.get(self.kind(name), 0) + _DOUBT) ** 0.5
            for name, probability in probed.items()
        }
        total = sum(scores.values())
        weighed = {
            name: score / total * (1 - _MOOD_WEIGHT * against.get(self.mood(name), 0))
            for name, score in scores.items()
        }
        return self.narrowest(weighed, least)

    def narrowest(self, probabilities: Mapping[str, float], least: float) -> str:
        """Where the probe wavers between a plan and good news, it is still sure of a pleasant
        message. An occasion has the probability of all those under it."""
        totals = dict.fromkeys(self.by_name, 0.0)
        for name, probability in probabilities.items():
            for broader in self.lineage(name):
                totals[broader] += probability
        sure = [name for name, total in totals.items() if total >= least] or [ANY]
        return max(sure, key=lambda name: (len([*self.lineage(name)]), totals[name]))

    def replies(
        self, name: str, values: Mapping[str, str], persona: str = ""
    ) -> Mapping[str, Mapping[str, str]]:
        """Those with the act and the sentiment in `values`, from the narrowest occasion that has
        any. With no act they inform. `ANY` has regrets for a state that scripts them alone."""
        wanted = {"act": "inform"} | {k: v for k, v in values.items() if k in ("act", "sentiment")}
        for broader in self.lineage(name):
            replies = {
                text: labels
                for text, labels in self.by_name[broader].replies.get(persona, {}).items()
                if wanted.items() <= labels.items()
                if "sentiment" in wanted or broader != ANY or labels["sentiment"] == "neutral"
            }
            if replies:
                return replies
        return {}
