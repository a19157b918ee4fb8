"""Find the entities that a text mentions, through aliases, plurals, typos and short forms."""

import unicodedata
from collections import defaultdict
from collections.abc import Container, Sequence
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rasa_pal_nlg import english
from rasa_pal_nlg.knowledge.facts import NAME_WORD, Knowledge, name_key, name_words
from rasa_pal_nlg.knowledge.passages import unnamed

_POINTERS = english.vocabulary("the your that this those these")
_MOST_WORDS = 12
_REMEMBERED = 64  # texts; the stages of a turn each ask about the same few
# "In New York" is not in York.
_BEFORE_A_PLACE = english.vocabulary("in to from near")
_PLACE_PREFIXES = english.vocabulary("new port fort san santa st saint little great")
# As a name, such a word is linked only where it stands as one.
_EVERYDAY = (
    english.GRAMMAR
    | english.NEGATIONS
    | english.vocabulary("yes may go one more now up out about like time open help well next")
)


class Mention(NamedTuple):
    """Where a text names an entity."""

    entity: str
    start: int  # in the text's `name_words`
    end: int
    whole: bool  # a name or an alias, not just a part of one


class Linker:
    """Knows every name of a bot's entities."""

    def __init__(self, knowledge: Knowledge, dictionary: Container[str]) -> None:
        """A word of the `dictionary` is no typo: "mouse" does not stand for "moose"."""
        self._dictionary, self.business = dictionary, knowledge.business
        self._names: dict[str, str] = {}
        parts: dict[str, set[str]] = defaultdict(set)
        self._owners: dict[str, dict[str, None]] = defaultdict(dict)  # of each word of a name
        for entity in knowledge.entities.values():
            for name in (entity.name, *entity.aliases):
                self._names[name_key(name)] = entity.name
                words = name_words(name)
                for word in words:
                    self._owners[word][entity.name] = None
                if entity.name != self.business:  # "your school" is no mention of Quill School
                    for part in _short_forms(words, dictionary):
                        parts[part].add(entity.name)
        self._parts = {
            part: next(iter(owners)) for part, owners in parts.items() if len(owners) == 1
        }
        self._spelt = set(self._owners)
        self._words = sorted(word for word in self._spelt if word.isalpha())
        self._long = [key for key in self._names if len(key) >= 12]
        self.mentions = lru_cache(_REMEMBERED)(self._mentions)

    def named(self, value: object) -> str | None:
        """The entity that a slot's or a Rasa entity's whole value names."""
        if isinstance(value, bool) or not isinstance(value, str | int) or len(str(value)) > 200:
            return None
        if entity := self._names.get(name_key(str(value))):
            return entity
        words = name_words(str(value))
        text = " ".join(words if words[:1] == ["the"] else ["the", *words])
        whole = (m for m in self.mentions(text) if m.start <= 1 and m.end == len(text.split()))
        return next((mention.entity for mention in whole), None)

    def _mentions(self, text: str) -> Sequence[Mention]:
        """In order, the longest match at each place."""
        typed = name_words(text)
        words = [self._respelt(word) for word in typed]
        capitals = {english.fold(name) for name in english.names(text)}
        mentions, start = [], 0
        while start < len(words):
            spans = [(start, end) for end in range(min(len(words), start + _MOST_WORDS), start, -1)]
            mention = next(
                (
                    m
                    for span in spans
                    if (
                        m := self._match(typed, *span, capitals)
                        or self._match(words, *span, capitals)
                    )
                ),
                None,
            )
            if mention:
                mentions.append(mention)
            start = mention.end if mention else start + 1
        return mentions

    def hinted(self, text: str) -> list[str]:
        """The entities whose names share an uncommon word with the text."""
        rare = (
            w for w in map(self._respelt, name_words(text)) if w.isalpha() and not self._is_word(w)
        )
        return list(dict.fromkeys(entity for word in rare for entity in self._owners.get(word, ())))

    def by_a_word(self, text: str) -> str | None:
        """For a text that is known to name an entity: the only one that shares a word with it."""
        words = map(self._respelt, english.topic_words(text))
        owners = {entity for word in words for entity in self._owners.get(word, ())}
        return owners.pop() if len(owners) == 1 else None

    def without(self, text: str, entity: str) -> str:
        """The text with "it" wherever it mentions the entity."""
        text = unicodedata.normalize("NFC", text)
        spans = [self.span(text, m) for m in self.mentions(text) if m.entity == entity]
        return unnamed(text, [text[start:end] for start, end in spans])

    @staticmethod
    def span(text: str, mention: Mention) -> tuple[int, int]:
        """Where a mention starts and ends among the characters of its text, which is in NFC."""
        words = list(NAME_WORD.finditer(text))
        return words[mention.start].start(), words[mention.end - 1].end()

    def _respelt(self, word: str) -> str:
        if len(word) < 4 or not word.isalpha() or word in self._spelt or self._is_word(word):
            return word
        near = process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=2 if len(word) > 7 else 1, limit=2
        )
        return near[0][0] if near and (len(near) == 1 or near[0][1] < near[1][1]) else word

    def _is_word(self, word: str) -> bool:
        return word in self._dictionary or word.removesuffix("s") in self._dictionary

    def _match(self, words: list[str], start: int, end: int, capitals: set[str]) -> Mention | None:
        span, before = words[start:end], words[start - 1] if start else ""
        if span[0] in _POINTERS and span[1:] and "".join(span) not in self._names:
            return None
        if before in _PLACE_PREFIXES and start > 1 and words[start - 2] in _BEFORE_A_PLACE:
            return None
        key = "".join(span)
        if all(word in _EVERYDAY for word in span):
            stands = (
                capitals & set(span)
                or before == "about"
                or (len(span) > 1 and key in self._names and len(key) > 6)
            )
            return (
                Mention(self._names[key], start, end, True)
                if stands and key in self._names
                else None
            )
        if len(span) > 1 and len(key) < 6 and not self._spelt.issuperset(span):
            return None  # "a pe" is no "ape"
        forms = (
            [key]
            if len(key) < 4 and key.isalpha() and not key.endswith("s")
            else _number_forms(key)
        )
        for form in forms:
            if form in self._names:
                return Mention(self._names[form], start, end, True)
        if slip := self._slip(span):
            return Mention(slip, start, end, True)
        # "The snowy owl" is not the barn owl, and "the owl cafe" is not the owl.
        distinctive = not all(map(self._is_word, span))
        if (
            before in (*_POINTERS, "a", "an", "my")
            or distinctive
            or not before
            or (before in _EVERYDAY and len(span) > 1)
        ) and words[end : end + 1] != ["of"]:
            for form in forms:
                if form in self._parts:
                    return Mention(self._parts[form], start, end, False)
        return None

    def _slip(self, span: list[str]) -> str | None:
        """One wrong letter in a long name, though it makes another word: "blue whale hal"."""
        odd = [word for word in span if word not in self._spelt]
        if len(span) < 3 or len(odd) != 1 or len(odd[0]) < 3 or not odd[0].isalpha():
            return None
        near = process.extractOne("".join(span), self._long, scorer=OSA.distance, score_cutoff=1)
        return self._names[near[0]] if near else None


def _number_forms(key: str) -> list[str]:
    """As typed, then in the other number."""
    if key[-1].isdigit():
        return [key]
    singular = [key.removesuffix("s"), key.removesuffix("es")] if len(key) > 3 else []
    if key.endswith("ies"):
        singular.append(f"{key[:-3]}y")
    return [key, *(form for form in singular if len(form) > 2), f"{key}s"]


def _short_forms(words: list[str], dictionary: Container[str]) -> list[str]:
    """A name's endings ("whale hall"), and its beginnings that are no ordinary word."""
    words = words[1:] if words[:1] == ["the"] else words
    endings = [
        words[at:]
        for at in range(1, len(words))
        if words[at] not in _EVERYDAY and words[at].isalpha()
    ]
    beginnings = [
        words[:at]
        for at in range(1, len(words))
        if words[at - 1] not in _EVERYDAY
        and words[at].isalpha()
        and len(words[at]) > 1
        and (at > 1 or (words[0] not in dictionary and words[0].isalpha()))
    ]
    return [key for part in endings + beginnings if len(key := "".join(part)) > 2]
