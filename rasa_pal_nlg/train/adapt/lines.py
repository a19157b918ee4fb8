"""Make an author's lines ready to learn from: sift them, label them and gather their words."""

import random
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.engine import AttributeClassifier, Engine
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train.data import sieve
from rasa_pal_nlg.train.data.labelling import most_probable
from rasa_pal_nlg.train.data.voices import Line

FEWEST, _MOST = 20, 2000  # sentences
LONGEST = 30  # words of one
_RECURS = 3  # a short clause that occurs so often is an aside


def check_name(name: str, kind: str, file: Path | None = None) -> None:
    """A name must be text when it stands in YAML without quotes."""
    if not re.fullmatch(r"[^\W\d_][\w-]*", name) or name.lower() in ("null", "true", "false"):
        raise PalError(Fault(f"{kind}: '{name}' is no name; use one word, such as 'plain'", file))


def usable(lines: Sequence[Line]) -> list[Line]:
    """Polite sentences of a fair length, each once. A long file gives a sample."""
    kept = {
        (line.user, line.text): line
        for line in lines
        if 1 < len(line.text.split()) <= LONGEST and not sieve.is_rude(line.text)
    }
    return random.Random(0).sample(list(kept.values()), min(len(kept), _MOST))


def words_of(lines: Sequence[Line]) -> Words:
    """Asides are such as "ahoy" and "matey"."""
    texts = {line.text for line in lines}
    counts = Counter(clause for text in texts for clause in set(sieve.clauses_of(text.rstrip("?"))))
    return Words(
        frozenset(stem for text in texts for stem in english.content(text)),
        frozenset(c for c, count in counts.items() if count >= _RECURS and len(c.split()) <= 2),
    )


def labelled(lines: Sequence[Line], classifier: AttributeClassifier) -> list[Line]:
    """The classifier gives each act and sentiment that the author did not."""
    rows = [(line.user or "", line.text) for line in lines]
    predicted = {
        name: most_probable(classifier.classify, name, rows) for name in classifier.attributes
    }
    return [
        line._replace(values={name: values[at] for name, values in predicted.items()} | line.values)
        for at, line in enumerate(lines)
    ]


def read_as_served(engine: Engine, part: str) -> Callable[[str], tuple[str, str]]:
    """Gives a user's message its occasion, or "" if that generator reads none, and its kind."""
    occasions, least = engine.pack.occasions(), engine.calibration.understanding.occasion
    reads_occasion = engine.pack.manifest.learnt(part, "occasions")

    @cache
    def read(message: str) -> tuple[str, str]:
        understood = engine.heads.understand((), message)
        if not reads_occasion:
            return "", understood.kind.label.value
        occasion = occasions.of(engine.heads.occasions(message), understood, least)
        return occasion, occasions.kind(occasion)

    return read
