"""Read a user's message as a question: whether it asks, and what about."""

import re

from rasa_pal_nlg import english

_ASKS = re.compile(
    r"^(?:(?:and|so|but|ok|okay|well|also|hi|hello|hey|please|sorry|thanks|then)\W+)*"
    r"(?:wh(?:at(?! an? )|o|ere|en|y|ich|ose)s?"
    r"|how(?! (?:lovely|nice|wonderful|sad|cute|sweet)\W*$)"
    r"|(?:got|have you got|have you) any|any \w"
    r"|(?:is|are|was|were|am|does|did) (?!not\b)|do (?:i|you|they|we|the|\w+s)\b"
    r"|(?:can|could|may|should|must|will|would|has) (?:i|we|it|they|he|she|my|the|a|\w+s)\b"
    r"|(?:(?:can|could|would|will) you )?(?:please )?(?:tell me|explain|describe|let me know)"
    r"|i (?:would like|want|need|would love) to (?:know|hear|learn)|i (?:am |was )?wonder)"
)
# "Which is nice" and "when I was young" ask nothing.
_RELATIVE = re.compile(
    r"which (is|was) \w+\W*$|(when|what|where|who|which) (i|we|you|he|she|it|they)\b"
    r"|any ?(way|time)\b"
)
_POINTER = re.compile(
    r"\b(it(?! (is )?(possible|ok|okay|true|allowed|necessary) (to|that|if|for))"
    r"|its|they|them|their"
    r"|he|him|his|she|her|this|that|these|those|(?<!is )(?<!are )there(?! (is|are)))\b"
)
_OWN_SUBJECT = re.compile(r"\b(the|my|your) (?!(price|cost|name|size|age|weight|address)\b)")
# Words of asking, which say nothing about what is asked.
_ASKING = frozenset(
    english.content(
        """tell know say about like want need wonder could should may must shall if whether ok okay
        hi hello hey thanks thank sorry well oh great actually really exactly kind sort something
        anything thing one get got go right then yes yeah from way possible able let much many very
        explain describe information info details more else other another hear learn love again pls
        fact facts interesting fun cool give bit little curious hmm um whats wheres hows im"""
    )
)


def looks_like_question(text: str) -> bool:
    """By its form alone. "Tell me" and "can I" ask for an answer, whatever their act."""
    clauses = re.split(r"[.!?,;:] +| - ", english.spelled_out(text))
    return any(_ASKS.match(clause) and not _RELATIVE.match(clause) for clause in clauses)


def topic_words(text: str) -> list[str]:
    """The words that say what the text is about."""
    own = (w for w in english.words(text) if w not in english.GRAMMAR | english.NEGATIONS)
    return [word for word in own if english.stem(word) not in _ASKING]


def focus(text: str) -> str:
    """The sentences that ask, if they can be understood without the others."""
    asking = " ".join(
        s for s in english.sentences(text) if s.endswith("?") or looks_like_question(s)
    )
    return asking if len(topic_words(asking)) > 1 else text


def points_back(text: str) -> bool:
    """Whether "it" or "there" is the subject, as in "is it near the cafe" but not "when does the
    cafe shut its doors"."""
    text = english.spelled_out(focus(text))
    pointer, subject = _POINTER.search(text), _OWN_SUBJECT.search(text)
    return bool(pointer and not (subject and subject.start() < pointer.start()))
