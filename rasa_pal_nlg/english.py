"""Sentences, words and stems of English text."""

import re
import unicodedata
from functools import lru_cache

import snowballstemmer

LONGEST_MESSAGE = 600  # characters; of a longer one, the start and the end are read
_SENTENCE_END = re.compile(r"""(?:(?<=[.!?])|(?<=[.!?]["'”’)]))\s+(?=["'“(]?[^\Wa-z]|[£$€])""")
_SHORTENED = re.compile(
    r"(\b(Mr|Mrs|Ms|Dr|Prof|St|Mt|Ave|Rd|No|Inc|Ltd|Co|vs|approx|e\.g|i\.e)|(?<![\w.°])[A-Z])\.$"
)
_WORD = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+|[£$€¥%]")
_CONTRACTIONS = (
    (r"\b(can'?t|cannot)\b", "can not"),
    (r"\bwon'?t\b", "will not"),
    (r"\b(do|does|did|is|are|was|were|has|have|had|would|could|should|must|need)n'?t\b", r"\1 not"),
    (r"'ll\b", " will"),
    (r"'re\b", " are"),
    (r"'ve\b", " have"),
    (r"'m\b", " am"),
    (r"'d\b", " would"),
    (r"\b(it|that|there|what|here|he|she|who|where|how)'s\b", r"\1 is"),
    (r"'s\b", ""),
    (r"\b([ap])\.m\b\.?", r"\1m"),
)


def vocabulary(text: str) -> frozenset[str]:
    return frozenset(text.split())


NUMBER_WORDS = vocabulary(
    """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million billion dozen half quarter twice double first second third fourth fifth
    sixth seventh eighth ninth tenth noon midday midnight"""
)
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
NEGATIONS = vocabulary("no not never none nothing nobody nowhere neither nor without")
# Words that hold a sentence together and claim nothing alone.
GRAMMAR = vocabulary(
    """a an the this that these those it its itself they them their he him his she her i me my we us
    our you your yours there here is are was were be been being am do does did has have had having
    of in on at to for by with as and but so also too which who whom whose what where when why how
    can will would please just any some"""
)
ASKING_WORDS = vocabulary(
    "what whats which who whose where wheres when why how hows does is are can"
)
# Words of asking and of courtesy, which say nothing about what is asked.
_STOP_WORDS = vocabulary(
    """tell know say about like want wanted need needed wonder wondering could should may must shall
    if whether ok okay hi hello hey thanks thank sorry well oh great actually really exactly kind
    sort something anything thing things one ones get got go right then yes yeah from way possible
    able let much many very explain describe information info details more else other another hear
    learn love again pls fact facts interesting fun cool give bit little curious hmm um whats wheres
    hows im mean meant"""
)


_IRREGULAR = dict(
    pair.split(":")
    for pair in """kept:keep sold:sell made:make built:build left:leave flown:fly taken:take
    held:hold paid:pay bought:buy brought:bring given:give seen:see written:write wrote:write
    worn:wear frozen:freeze sent:send shown:show grown:grow eaten:eat fed:feed
    children:child""".split()  # noqa: SIM905
)


def one_line(text: str) -> str:
    return " ".join(text.split())


def readable(text: object) -> str:
    """Text that a tokenizer accepts: short, and without half an emoji."""
    text = text if isinstance(text, str) else ""
    if len(text) > LONGEST_MESSAGE:
        text = f"{text[: LONGEST_MESSAGE // 2]} {text[-LONGEST_MESSAGE // 2 :]}"
    return one_line(unicodedata.normalize("NFC", text.encode(errors="ignore").decode()))


def fold(text: str) -> str:
    """Lower case, without accents, with plain apostrophes."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def sentences(text: str) -> list[str]:
    groups: list[list[str]] = []
    for piece in filter(None, _SENTENCE_END.split(text.strip())):
        before = groups[-1] if groups else [""]
        is_refusal = before == ["No."] and piece[0].isalpha()
        if _SHORTENED.search(before[-1]) and not is_refusal:
            before.append(piece)
        else:
            groups.append([piece])
    return [" ".join(pieces) for pieces in groups]


def spelled_out(text: str) -> str:
    """Folded text with its contractions written in full."""
    text = fold(text)
    for short, full in _CONTRACTIONS:
        text = re.sub(short, full, text)
    return text


def words(text: str) -> list[str]:
    return _WORD.findall(spelled_out(text))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    stemmer = snowballstemmer.stemmer("english")  # one for each call: it is not thread-safe
    return str(stemmer.stemWord(_IRREGULAR.get(word, word)))


def content(text: str) -> list[str]:
    """The stems of the words that carry meaning, in order."""
    return [stem(word) for word in words(text) if word not in GRAMMAR and word not in NEGATIONS]


def topic_words(text: str) -> list[str]:
    """The words that say what the text is about."""
    return [w for w in words(text) if w not in GRAMMAR | NEGATIONS and w not in _STOP_WORDS]


def topic_stems(text: str) -> frozenset[str]:
    return frozenset(map(stem, topic_words(text)))


def is_number(word: str) -> bool:
    return word[0].isdigit() or word in NUMBER_WORDS


def names(text: str) -> list[str]:
    """Capitalised words that do not merely open a sentence."""
    inner = (word for s in sentences(text) for word in re.findall(r"[^\W\d_]+", s)[1:])
    return [word for word in inner if word[0].isupper() and word not in ("I", "OK")]


def numbers_and_names(text: str) -> set[str]:
    """Folded. "One" and "first" seldom count anything in small talk."""
    numbers = {word for word in words(text) if is_number(word)} - {"one", "first"}
    return numbers | set(map(fold, names(text)))


def article(noun: str) -> str:
    return "an" if re.match(r"(?i)[aeio]|u[pn][^i]|hour", noun) else "a"


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def without_opening(sentence: str) -> str:
    """Without a leading "Oh dear," or "You're welcome,": a reply needs only one."""
    opening = r"^(?!I (?!am)|If\b|When\b)[\w']+( \w+){0,4}, (but |and )?(?=[\w']+ \w+ \w)"
    return capitalised(re.sub(opening, "", sentence))
