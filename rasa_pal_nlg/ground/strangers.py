"""Notice a question about something that the knowledge does not name, such as another hotel.

Words that the knowledge lacks are only suspects, since any paraphrase has some. A paraphrase's
words bring the question nearer to its fact, and a stranger's name takes it further away.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from rapidfuzz import fuzz

from rasa_pal_nlg import english
from rasa_pal_nlg.ground.vocabulary import Vocabulary, texts_of
from rasa_pal_nlg.knowledge.facts import NAME_WORD, Fact, Knowledge
from rasa_pal_nlg.knowledge.passages import unnamed
from rasa_pal_nlg.protocols import Embedder
from rasa_pal_nlg.understand.linking import Mention

# The words after which a question names what it is about.
_BEFORE_A_SUBJECT = english.vocabulary("is are was does do did has can will at about whats wheres")
_ARTICLES = english.vocabulary("the your")
_MISSPELT = 85  # of 100, by edit distance
_NAME_PAIR = re.compile(r"\b([A-Z][^\W_]+) (?=[A-Z\d])")


class Strangers:
    """Knows the names in a bot's knowledge."""

    def __init__(
        self, knowledge: Knowledge, vocabulary: Vocabulary, embedder: Embedder, least_gain: float
    ) -> None:
        """`least_gain` is the similarity that a question must gain without a stranger's name."""
        self._vocabulary, self._embedder, self._least_gain = vocabulary, embedder, least_gain
        self._business = knowledge.business
        texts = {*knowledge.entities, *(text for f in knowledge.facts for text in texts_of(f))}
        # "Parcelo", where there is also a "Parcelo Pro".
        self._families = set(map(english.fold, _NAME_PAIR.findall("\n".join(texts))))
        self._families -= english.GRAMMAR

    def name_against(
        self, fact: Fact, question: str, mentions: Sequence[Mention], *, linked: bool
    ) -> str | None:
        """What the question names in the place of what the fact is about, if it does."""
        words = NAME_WORD.findall(question)
        suspects = [*self._variants(words, fact)]
        target = " ".join(filter(None, (fact.question, fact.text[: english.LONGEST_MESSAGE])))
        if fact.entity and not linked:
            suspects += self._names(words, question, only_capitals=fact.entity == self._business)
            target = unnamed(target, [fact.entity])  # one hotel's name is near to another's
        named = {at for mention in mentions for at in range(mention.start, mention.end)}
        name = english.words(fact.entity or "")
        named |= {at for at, word in enumerate(words) if _is_misspelling(english.fold(word), name)}
        suspects = [span for span in suspects if named.isdisjoint(span)]
        if not suspects:
            return None
        without = [" ".join(w for at, w in enumerate(words) if at not in span) for span in suspects]
        vectors = self._embedder.embed([target, " ".join(words), *without])
        whole, *shortened = vectors[1:] @ vectors[0]
        if max(shortened) - whole < self._least_gain:
            return None
        return " ".join(words[at] for at in suspects[shortened.index(max(shortened))])

    def _is_unknown(self, word: str) -> bool:
        topical = word.isalpha() and english.topic_words(word)
        return bool(topical) and english.stem(english.fold(word)) not in self._vocabulary

    def _variants(self, words: Sequence[str], fact: Fact) -> Iterator[range]:
        """A word that makes another name of one in the fact: "Parcelo Lite", "New York"."""
        texts = (fact.text, *fact.questions)
        names = {english.fold(name) for text in texts for name in english.names(text)}
        names |= set(english.words(fact.entity or ""))
        for at, (word, following) in enumerate(pairwise(words)):
            name, capitals = english.fold(word), following[0].isupper() and not following.isupper()
            if (
                name in names
                and self._is_unknown(following)
                and (capitals or name in self._families)
            ):
                yield range(at + 1, at + 2)
            before_a_name = capitals and english.fold(following) in names
            if at and before_a_name and word.istitle() and self._is_unknown(word):
                yield range(at, at + 1)

    def _names(
        self, words: Sequence[str], question: str, *, only_capitals: bool
    ) -> Iterator[range]:
        """Runs of unknown words that have capitals, or that stand where a subject does. The
        business's own facts are about any subject, as in "is powder chalk allowed"."""
        capitals = set() if question.isupper() else set(english.names(question))
        for unknown, run in groupby(range(len(words)), lambda at: self._is_unknown(words[at])):
            places = list(run)
            before = [english.fold(word).replace("'", "") for word in words[: places[0]]]
            before = before[:-1] if before and before[-1] in _ARTICLES else before
            is_subject = bool(before) and before[-1] in _BEFORE_A_SUBJECT
            has_capitals = any(words[at] in capitals for at in places)
            if unknown and (has_capitals or (is_subject and not only_capitals)):
                yield range(places[0], places[-1] + 1)


def _is_misspelling(word: str, name: Sequence[str]) -> bool:
    return any(fuzz.ratio(word, part) >= _MISSPELT for part in name)
