"""Run the `understanding` model on a user's message."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from safetensors.numpy import load_file

from rasa_pal_nlg.engine import occasions
from rasa_pal_nlg.engine.heads import HEADS, OUTPUTS, Guard, Prediction, Understanding
from rasa_pal_nlg.engine.pack import GUARD_PROBE, OCCASION_PROBE, UNDERSTANDING, Pack
from rasa_pal_nlg.engine.runtime import Array, Runtime, softmax
from rasa_pal_nlg.engine.tokens import MESSAGE_TOKENS, BatchTokenizer, Text, message_input
from rasa_pal_nlg.english import one_line

_WINDOW, _STRIDE = 40, 28  # words; few messages in training are longer than a window
_MOST_WINDOWS = 6
_OWNERS = np.array([head for head, _ in OUTPUTS])
Embed = Callable[[Sequence[str]], Array]


def _windows(message: str) -> list[str]:
    """Overlapping stretches of the message. Of a very long one, those at its start and its end."""
    words = message.split()
    starts = [*range(0, len(words) - _WINDOW, _STRIDE), max(0, len(words) - _WINDOW)]
    if len(starts) > _MOST_WINDOWS:
        starts = starts[: _MOST_WINDOWS // 2] + starts[-_MOST_WINDOWS // 2 :]
    return [" ".join(words[start : start + _WINDOW]) for start in starts]


def _prediction(head: str, logits: Array) -> Prediction[Any]:
    return Prediction(dict(zip(HEADS[head], softmax(logits.astype(float)).tolist(), strict=True)))


class MessageClassifier:
    """The `understanding` model. Its runtime needs no other graph."""

    def __init__(self, pack: Pack, runtime: Runtime, large_embed: Embed) -> None:
        self._runtime = runtime
        self._vector = lru_cache(1)(lambda text: large_embed([text])[0])  # both probes read it
        self._tokenizer = BatchTokenizer(runtime.tokenizer(UNDERSTANDING), MESSAGE_TOKENS)
        self._probe = load_file(pack.holder(UNDERSTANDING).folder / GUARD_PROBE)
        rows = load_file(pack.file_or_default(OCCASION_PROBE))  # each occasion's weights and bias
        self._occasions, self._occasion_probe = list(rows), np.array([*rows.values()], np.float32)
        self._thresholds = pack.calibration().understanding

    def understand(self, history: Sequence[str], message: str) -> Understanding:
        """`history` has the turns before the message, oldest first; its last is the bot's."""
        logits = self._logits(message_input(history, one_line(message)))
        return Understanding(**{head: _prediction(head, logits[head == _OWNERS]) for head in HEADS})

    def occasions(self, message: str) -> dict[str, float]:
        """The probability of each occasion of small talk, by a linear probe."""
        text = _windows(message)[-1]
        features = np.append(occasions.features(text, self._vector(text)), 1)
        probabilities = softmax(np.einsum("ij,j->i", self._occasion_probe, features)).tolist()
        return dict(zip(self._occasions, probabilities, strict=True))

    def trouble(self, message: str) -> Prediction[Guard]:
        """Of the message's most alarming stretch. It is read with no history, so that earlier
        turns can neither raise an alarm nor hide one."""
        return max(map(self._trouble, _windows(message)), key=_alarm)

    def _trouble(self, text: str) -> Prediction[Guard]:
        """Tuning makes the head too sure of wordings that it has not seen. Unless it finds nothing
        at all, a linear probe on the untuned large embedder has a say too."""
        logits = self._logits(text)[_OWNERS == "guard"]
        by_head, weight = _prediction("guard", logits), self._thresholds.probe_weight
        if 1 - by_head.probabilities[Guard.NONE] < self._thresholds.probe_from:
            return by_head
        probed = self._probe["weight"] @ self._vector(text) + self._probe["bias"]
        return _prediction("guard", (1 - weight) * logits + weight * probed)

    def _logits(self, text: Text) -> Array:
        return np.asarray(self._runtime.run(UNDERSTANDING, self._tokenizer([text]))[0][0])


def _alarm(guard: Prediction[Guard]) -> float:
    """A crisis counts twice, so that a complaint elsewhere in the message does not hide it."""
    return 1 - guard.probabilities[Guard.NONE] + guard.probabilities[Guard.CRISIS]
