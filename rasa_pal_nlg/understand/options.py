"""Find the item that a message picks from those that the bot has just given."""

from collections.abc import Sequence

from rasa_pal_nlg import english

_PLACES = (
    ("first", "1", "former"),
    ("second", "2", "two"),
    ("third", "3", "three"),
    ("fourth", "4", "four"),
    ("fifth", "5", "five"),
    ("sixth", "6", "six"),
    ("seventh", "7", "seven"),
    ("eighth", "8", "eight"),
)
_LAST = ("last", "latter", "final")
_ORDINALS = {*(word for words in _PLACES for word in words), *_LAST, "middle"}
# The rest of "the 2nd one" and "option number 3".
_POINTING = english.vocabulary("the one option number no st nd rd th")


def place_in(text: str, count: int) -> int | None:
    """The place, from 0, that an ordinal in the text gives among `count` items."""
    places = {word: at for at, words in enumerate(_PLACES[:count]) for word in words}
    places |= dict.fromkeys(_LAST, count - 1)
    if count == 3:
        places["middle"] = 1
    words = english.words(text)
    if rules_out(text) and only_points(text):
        return None
    if _pointer_only(words) and words[-1:] == ["one"] and not _ORDINALS.intersection(words):
        return 0 if count and words != ["the", "one"] else None  # "number one"
    return next((places[word] for word in words if word in places), None) if count else None


def _pointer_only(words: Sequence[str]) -> bool:
    return set(words) <= _ORDINALS | _POINTING


def only_points(text: str) -> bool:
    """Whether the text is a pointer such as "the second one, please", and asks nothing itself."""
    words = english.words(text)
    rest = " ".join(word for word in words if word not in _ORDINALS | _POINTING)
    return not english.topic_words(rest) and not english.ASKING_WORDS.intersection(words)


def rules_out(text: str) -> bool:
    """ "Not the first one" does, where "no, the second" and "no. 2" pick one."""
    return bool((english.NEGATIONS - {"no"}).intersection(english.words(text)))


def with_it(text: str) -> str:
    """ "How much is the second one" as "how much is it"."""
    words = english.words(text)
    start = end = next(at for at, word in enumerate(words) if word in _ORDINALS | {"one"})
    while start > 0 and words[start - 1] in _POINTING:
        start -= 1
    while end + 1 < len(words) and words[end + 1] in _POINTING - {"the", "no"}:
        end += 1
    return " ".join([*words[:start], "it", *words[end + 1 :]])


def by_title(text: str, titles: Sequence[str]) -> int | None:
    """The option whose title the text is, or the only one whose title has all of its words."""
    words = english.words(text)
    for at, title in enumerate(titles):
        if words and words == english.words(english.readable(title)):
            return at
    if english.ASKING_WORDS.intersection(words) or rules_out(text):
        return None
    stems = {english.stem(word) for word in english.topic_words(text) if word not in _POINTING}
    having = [at for at, title in enumerate(titles) if stems <= set(english.content(title))]
    return having[0] if stems and len(having) == 1 else None
