"""Missed questions are mended and then asked in new words, with the shipped models."""

import csv
import shutil

import pytest
from conftest import ROOT

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.bot.phrasings import add_phrasings
from rasa_pal_nlg.runner.conversation import trial_turn


def rows_of(path):
    with path.open(encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if not row.get("before")]


def having(part, facts):
    return next((fact for fact in facts if part and part in f"{fact.text} {fact.question}"), None)


def is_right(speaker, question, part):
    turn = trial_turn(
        speaker.bot, [{"event": "user", "text": question}], None, {"act": "inform"}, {}
    )
    for reply in speaker.replies(turn):
        if reply.why:
            break
    return bool(having(part, reply.facts)) if part else not (reply.facts or reply.offered)


def mended(speaker, rows):
    for row in rows:
        fact = having(row["fact"], speaker.bot.knowledge.facts)
        add_phrasings(speaker.bot, [row["question"]], fact)
    return speaker.for_bot(read_bot(speaker.bot.folder))


def copy_of(name, museum, tmp_path):
    return museum.for_bot(read_bot(shutil.copytree(ROOT / "tests/bots" / name, tmp_path / name)))


@pytest.mark.slow
@pytest.mark.parametrize(("name", "floor"), [("campsite", 40 / 48), ("bikes", 26 / 38)])
def test_new_words_are_right_and_nothing_breaks(museum, tmp_path, name, floor):
    """Each floor is two wordings below the measured figure."""
    before = copy_of(name, museum, tmp_path)
    rows, others = (rows_of(tmp_path / name / file) for file in ("mended.csv", "questions.csv"))
    missed = [row for row in rows if not is_right(before, row["question"], row["fact"])]
    after = mended(before, missed)
    assert all(is_right(after, row["question"], row["fact"]) for row in missed)
    new = [is_right(after, row[key], row["fact"]) for row in missed for key in ("new", "newer")]
    assert sum(new) >= floor * len(new)
    wrong = [row for row in others if not is_right(after, row["question"], row["fact"])]
    assert [row for row in wrong if is_right(before, row["question"], row["fact"])] == []


def test_a_paraphrase_of_a_declined_question_is_declined(museum, tmp_path):
    before, new = copy_of("bikes", museum, tmp_path), "is the station open christmas day"
    after = mended(
        before, [{"question": "is the railway station open on Christmas Day", "fact": ""}]
    )
    assert not is_right(before, new, "")
    assert is_right(after, new, "")
    assert is_right(after, "Are you open on Christmas Day?", "9am to 6pm")
