"""The generator's examples of rewording a text."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.corpora import Corpora, fingerprint
from rasa_pal_nlg.train.data.examples import Example
from rasa_pal_nlg.train.data.filters import RewordingFilter
from rasa_pal_nlg.train.data.written import Target, Written

_PERSONS = english.vocabulary("i me my we us our you your")
_INTERCHANGEABLE = "like want need wish prefer"


def rewords(text: str, original: str, filters: RewordingFilter) -> bool:
    """Whether two sentences of a corpus have the same words of content, to train on as a pair."""

    def shape(text: str) -> tuple[object, ...]:
        words = english.words(text)
        negations, limits, is_past = filters.marks(text)
        told = () if "?" in text else (is_past, [w for w in words if w in _PERSONS])
        return negations, limits, filters.figures(text), told, "?" in text or "will" in words

    return (
        shape(text) == shape(original)
        and set(english.words(text)) & _PERSONS - {"you"} <= set(english.words(original))
        and not filters.novel_words(text, f"{original} {_INTERCHANGEABLE}")
        and not filters.novel_words(original, f"{text} {_INTERCHANGEABLE}")
        and ("?" in text or filters.stays_attached(text, original))
    )


def sgd_rewordings(
    corpora: Corpora,
    written: Written,
    filters: RewordingFilter,
    limit: int | None,
    rng: random.Random,
) -> Iterator[Example]:
    """Pairs of system turns with the same acts and slots, their values as placeholders."""
    groups = defaultdict(set)
    for dialogue in corpora.dialogues("sgd/train")[:limit]:
        for turn in dialogue.turns[1::2]:
            text, values = turn.text, [v for slot in turn.slots for v in slot.values[:1]]
            for number, value in enumerate((v for v in values if v in text), 1):
                text = re.sub(rf"(?<!\w){re.escape(value)}(?!\w)", f"X{number}", text, count=1)
            if 4 <= len(text.split()) <= 18 and re.fullmatch(r"[A-Z][^.?!]+[.?!]", text):
                groups[dialogue.topic, tuple((s.act, s.slot) for s in turn.slots)].add(text)
    rows = []
    for texts in map(sorted, groups.values()):
        texts = rng.sample(texts, min(len(texts), 24))
        for text in texts[:8]:
            same = [
                other
                for other in texts
                if fingerprint(other) != fingerprint(text) and rewords(other, text, filters)
            ]
            if same:
                rows.append((text, same))
    for text, same in sampling.endless(rows, rng):
        yield _reworded(text, [rng.choice(same)], written, rng)


def written_rewordings(
    written: Written, filters: RewordingFilter | None, rng: random.Random
) -> Iterator[Example]:
    """Any sentence of a row may be the original, and most often the first is. With `filters`, it
    has only the wordings that serving's exact checks would keep."""
    for row in sampling.endless(written.rewordings, rng):
        text = rng.choice([row[0], rng.choice(row)])
        others = [o for o in row if o != text and (not filters or filters.rephrases(o, text))]
        if others[1:]:
            drawn = rng.sample(others, min(3, len(others)))
            yield _reworded(text, drawn, written, rng)._replace(origin=row[0])


def _reworded(text: str, others: Sequence[str], written: Written, rng: random.Random) -> Example:
    act = "question" if text.endswith("?") else "inform"
    targets = [Target(other, act, "neutral") for other in others]
    if (sentiment := rng.choice(["neutral", "positive", "negative"])) != "neutral":
        plain = rng.choice([text, *others])
        kind = "question" if plain.endswith("?") else "statement"
        targets.append(Target(written.framed(kind, plain, sentiment, "", rng), act, sentiment))
    return Example(prompt.to_reword(text), targets, grounded=True)
