"""Customers call a row by a part of its name, and ask for one sentence of a long paragraph."""

import pytest
from conftest import write
from fakes import fake_speaker

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.runner.speaker import Speaker

VISITING = (
    "We are at 4 Mill Lane. The studio opens at 9am. There are eight free parking spaces behind the"
    " building. The number 27 bus stops at the gate. Dogs must wait outside. Tea is free all day."
)
FILES = {
    "knowledge/help.md": f"# Quill Studio help\n\n## Finding us\n\n{VISITING}\n",
    "knowledge/prices.csv": """\
Class,Price,Allow,Runs on
Stained glass weekend,£240,2 days,Saturdays
Silver ring workshop,£85,3 hours,Fridays
Willow basket day,£70,6 hours,Sundays
Water colour taster,£25,90 minutes,Mondays
""",
}


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    return read_bot(write(tmp_path_factory.mktemp("studio"), FILES), needs_domain=False)


@pytest.fixture(scope="module")
def studio(bot, engine):
    return Speaker.of(bot, engine, 0)


def ask(speaker, text):
    return Conversation(speaker).say(text, state={"act": "inform"})


def test_a_guess_has_it_for_the_name(bot):
    rows = fake_speaker(bot).models.grounder.answerer.rows
    (guess,) = rows.guesses("how much is the willow basket?")
    assert (guess.entity, guess.question) == ("Willow basket day", "How much is it?")
    assert not rows.guesses("where can I park?")


@pytest.mark.parametrize(
    ("question", "stray"),
    [
        ("price of the water skiing", "skiing"),
        ("price of the water course", None),
        ("is the water colour taster suitable", None),
        ("skiing prices", None),
    ],
)
def test_an_unknown_word_beside_a_part_of_a_name(bot, question, stray):
    rows = fake_speaker(bot).models.grounder.answerer.rows
    assert rows.stray_word(question, "Water colour taster") == stray


@pytest.mark.parametrize(
    ("question", "value"),
    [
        ("how much is the glass course", "£240"),
        ("how long does the basket one take", "6 hours"),
        ("what day is the silver class on", "Fridays"),
    ],
)
def test_a_row_is_found_by_a_part_of_its_name(studio, question, value):
    (fact,) = ask(studio, question)["pal"]["facts"]
    assert value in fact


def test_what_may_be_another_thing_is_asked_back(studio):
    reply = ask(studio, "how much is the silver polishing class")
    assert reply["pal"]["outcome"] == "clarified"
    assert reply["buttons"][0]["title"] == "Silver ring workshop: Price"


@pytest.mark.parametrize("question", ["is there somewhere to park", "which bus do I get"])
def test_a_paragraph_is_found_by_a_sentence_and_told_whole(studio, question):
    assert ask(studio, question)["text"].endswith(VISITING.removeprefix("W"))


def test_an_option_shows_the_sentence_that_came_near(engine, tmp_path):
    cautious = read_bot(write(tmp_path, {**FILES, "pal.yml": "caution: 0.999"}), needs_domain=False)
    reply = ask(Speaker.of(cautious, engine, 0), "which bus do I get")
    assert reply["buttons"][0]["title"] == "The number 27 bus stops at the gate."
    assert reply["pal"]["offered"] == [VISITING]
