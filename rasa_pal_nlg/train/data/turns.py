"""Whole turns of a corpus, unfiltered, as the PAL paper trains on them."""

import random
from collections.abc import Iterator
from functools import partial

from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.attributes import dailydialog, scenariosa
from rasa_pal_nlg.train.data.corpora import Corpora, with_previous
from rasa_pal_nlg.train.data.examples import Example, Label, Streams
from rasa_pal_nlg.train.data.written import Target

SOURCES = ("dailydialog_turns", "scenariosa_turns", "wizard_of_wikipedia_turns")
_WORDS = 16  # of a turn, and of the one before it


def is_short(*texts: str) -> bool:
    return all(0 < len(text.split()) <= _WORDS for text in texts)


def grounded_turns(corpora: Corpora, split: str) -> list[tuple[str, str, str]]:
    """Wizard of Wikipedia's replies, shuffled, each after the user's turn and its fact."""
    turns = with_previous(corpora.dialogues(f"wizard_of_wikipedia/{split}"))
    rows = [(user, turn.knowledge[0], turn.text) for user, turn in turns if user and turn.knowledge]
    return random.Random(0).sample(rows, len(rows))


def streams(corpora: Corpora, label: Label | None, limit: int | None) -> Streams:
    """With `label`, DailyDialog's turns get model-labelled sentiments."""

    def stream(name: str, rng: random.Random) -> Iterator[Example]:
        has_acts = name == SOURCES[0]
        rows = (dailydialog if has_acts else scenariosa)(corpora)
        rows = [row for row in rows if is_short(row.previous, row.text)]
        rows = random.Random(0).sample(rows, len(rows))[:limit]
        if has_acts:
            turns = [(row.previous, row.text) for row in rows]
            moods = label("sentiment", turns) if label else [""] * len(rows)
            targets = [Target(r.text, r.value, mood) for r, mood in zip(rows, moods, strict=True)]
        else:
            targets = [Target(row.text, "", row.value) for row in rows]
        examples = [
            Example(prompt.to_chat(r.previous), [t]) for r, t in zip(rows, targets, strict=True)
        ]
        return sampling.endless(examples, rng)

    def grounded(rng: random.Random) -> Iterator[Example]:
        examples = [
            Example(prompt.to_tell(fact, None, user), [Target(text, "", "")], grounded=True)
            for user, fact, text in grounded_turns(corpora, "valid")[:limit]
        ]
        return sampling.endless(examples, rng)

    return {**{name: partial(stream, name) for name in SOURCES[:2]}, SOURCES[2]: grounded}
