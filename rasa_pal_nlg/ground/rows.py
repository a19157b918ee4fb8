"""Guess which row of a table a question means when it gives no name in full, as in "how much is
the axe course" for "Axe making weekend". The ranker weighs how good the guess is."""

import math
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.ground.vectors import cached_vectors
from rasa_pal_nlg.ground.vocabulary import Vocabulary, stems_of
from rasa_pal_nlg.knowledge.facts import NAME_WORD, Knowledge
from rasa_pal_nlg.knowledge.passages import query, unnamed
from rasa_pal_nlg.knowledge.tables import vocabulary as headings
from rasa_pal_nlg.protocols import Embedder

_MOST_GUESSES = 3
_SHARED_WORD = 0.25  # what a word of one row's name alone adds to the name's similarity
_LEAST, _CLOSE = 0.4, 0.12  # the score of a guess, and how far it may be behind the best
_OF_ANY_TABLE = stems_of(headings.KINDS | headings.NAMES | headings.ATTRIBUTES | headings.VERBS)


class Guess(NamedTuple):
    """A row that the question may be about."""

    entity: str
    question: str  # with "it" for the words of the row's name
    score: float


class Rows:
    """Compares a question with the names of the rows, by meaning and by their rarer words."""

    def __init__(self, knowledge: Knowledge, vocabulary: Vocabulary, embedder: Embedder) -> None:
        self._vocabulary, self._embedder = vocabulary, embedder
        entities = (fact.entity for fact in knowledge.cells if fact.entity != knowledge.business)
        self._entities = list(dict.fromkeys(filter(None, entities)))
        self._vectors = cached_vectors(embedder, self._entities)
        self._owners: dict[str, set[int]] = defaultdict(set)
        for at, entity in enumerate(self._entities):
            for stem in stems_of(knowledge.names_of(entity)):
                self._owners[stem].add(at)

    def guesses(self, question: str) -> Sequence[Guess]:
        """The likeliest first. None if many are as likely, as for "how much is a class"."""
        if (count := len(self._entities)) < 2:
            return ()
        scores = np.einsum("ij,j->i", self._vectors, self._embedder.embed([question])[0])
        shared = stems_of([question]) & self._owners.keys()
        for stem in shared:
            owners = list(self._owners[stem])
            scores[owners] += _SHARED_WORD * math.log(count / len(owners), count)
        best, *others = np.argsort(-scores, kind="stable")[: _MOST_GUESSES + 1].tolist()
        close = [at for at in (best, *others) if scores[at] >= scores[best] - _CLOSE]
        most = min(_MOST_GUESSES, count - 1) if shared else 1  # any town is near to "the address"
        if scores[best] < _LEAST or len(close) > most:
            return ()
        return [
            Guess(self._entities[at], self._without(question, at), float(scores[at]))
            for at in close
        ]

    def stray_word(self, question: str, entity: str) -> str | None:
        """An unknown word that stands beside a part of the row's name. It may be another word for
        the row or name something else, as "pump" does beside "Water heater"."""
        words, name = english.words(question), stems_of([entity])
        stems = list(map(english.stem, words))
        if name <= set(stems):
            return None
        topical = set(english.topic_words(question))
        for at, (word, stem) in enumerate(zip(words, stems, strict=True)):
            is_beside = not name.isdisjoint(stems[max(0, at - 1) : at + 2])
            is_known = stem in self._vocabulary or stem in _OF_ANY_TABLE
            if is_beside and word in topical and word.isalpha() and not is_known:
                return word
        return None

    def _without(self, question: str, row: int) -> str:
        runs: list[tuple[int, int]] = []
        for word in NAME_WORD.finditer(question):
            if any(row in self._owners.get(stem, ()) for stem in english.content(word[0])):
                goes_on = bool(runs) and not question[runs[-1][1] : word.start()].strip()
                runs.append((runs.pop()[0] if goes_on else word.start(), word.end()))
        return query(unnamed(question, [question[start:end] for start, end in runs]))
