"""Wordings that are made ahead of time, and the file in which an author approves them."""

import asyncio
import threading
from dataclasses import replace

import pytest
from conftest import DOMAIN, MUSEUM, museum_bot, turn_of, write
from fakes import FakeEngine

from rasa_pal_nlg.authoring.check import check
from rasa_pal_nlg.authoring.wordings import write_missing
from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.bot.wordings import Original
from rasa_pal_nlg.engine.ratings import ROOM_TO_IMPROVE, Comparison
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.runner import preparer
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.runner.reply_queue import ReplyQueue
from rasa_pal_nlg.runner.speaker import Speaker

ASK, FACT = "When does the whale room close?", "The Blue Whale Hall closes at 5 pm."
FRAMED = "Well, the Blue Whale Hall closes at 5 pm."
REWORDED = "The Blue Whale Hall will close at 5 pm."
ORIGINAL = Original(FACT, "Blue Whale Hall", ("inform",))
REPHRASED = (
    "  utter_done:\n    - text: Your code is {code}.\n      metadata: {pal: {rephrase: true}}\n"
)


@pytest.fixture(autouse=True)
def empty_cache(request, tmp_path_factory, monkeypatch):
    if "engine" not in request.fixturenames:
        monkeypatch.setenv("RASA_PAL_CACHE", str(tmp_path_factory.mktemp("cache")))


def speaker_of(folder, *samples):
    speaker = Speaker.of(read_bot(folder), FakeEngine())
    speaker.engine.generator.sentences = list(samples)
    return speaker


def listing(*wordings, fact=FACT):
    entry = f"- fact: {fact}\n  entity: Blue Whale Hall\n  say: {list(wordings)}\n"
    return f"format: 1\nwordings:\n{entry}"


def approved_bot(folder, wordings):
    files = {"pal.yml": "wording: approved", "domain.yml": DOMAIN + REPHRASED}
    return museum_bot(folder, **files, **{"wordings.yml": wordings})


def faults_of(folder):
    return [fault for fault in check(folder) if fault.path.name == "wordings.yml"]


def test_a_prepared_wording_outlasts_a_restart_and_needs_no_generator(tmp_path):
    first = speaker_of(museum_bot(tmp_path), "The Blue Whale Hall closes at 6 pm.", REWORDED)
    for pair in preparer.unprepared(first):
        preparer.wordings_of(first, *pair)
    second = speaker_of(tmp_path)
    assert preparer.unprepared(second) == []
    reply = Conversation(second).say(ASK, "utter_reply")
    assert (reply["text"], reply["pal"]["source"], reply["pal"]["fact"]) == (REWORDED, "pal", FACT)
    assert second.engine.generator.requests == []


@pytest.mark.parametrize(("prepared", "sent"), [([FRAMED, REWORDED], REWORDED), ([FRAMED], FACT)])
def test_a_prepared_wording_is_sent_only_if_it_beats_the_fact(tmp_path, prepared, sent):
    speaker = speaker_of(museum_bot(tmp_path), REWORDED)
    speaker.cache.add(ORIGINAL, prepared)
    assert Conversation(speaker).say(ASK, "utter_reply")["text"] == sent
    assert speaker.engine.generator.requests == []


def test_no_live_wording_is_tried_for_a_fact_that_the_judge_finds_good_as_it_is(tmp_path):
    speaker = speaker_of(museum_bot(tmp_path), REWORDED)
    speaker.engine.ratings[ROOM_TO_IMPROVE] = Comparison.SAME.rating
    assert Conversation(speaker).say(ASK, "utter_reply")["text"] == FACT
    assert speaker.engine.generator.requests == []


def test_an_edited_fact_finds_none_of_its_old_wordings(tmp_path):
    speaker_of(museum_bot(tmp_path)).cache.add(ORIGINAL, [FRAMED])
    write(tmp_path, {"knowledge/museum.yml": MUSEUM.replace("5 pm", "4 pm")})
    assert Conversation(speaker_of(tmp_path)).say(ASK)["text"] == FACT.replace("5", "4")


def test_a_damaged_line_of_the_cache_costs_only_itself(tmp_path):
    cache = speaker_of(museum_bot(tmp_path)).cache
    with cache._path.open("ab") as file:
        file.write(b'[["half a li\xff')
    cache.add(ORIGINAL, [FRAMED])
    assert speaker_of(tmp_path).cache.wordings == {ORIGINAL: [FRAMED]}


def test_preparing_stands_still_while_a_turn_is_served(tmp_path, monkeypatch):
    monkeypatch.setattr(preparer, "_QUIET_SECONDS", 0.01)
    speaker, asked, added = speaker_of(museum_bot(tmp_path)), threading.Event(), threading.Event()
    monkeypatch.setattr(speaker.cache, "add", lambda key, texts: added.set() or cache(key, texts))
    cache, is_quiet = speaker.cache.wordings.__setitem__, threading.Event()
    working = preparer.Preparer(lambda: speaker, lambda _: asked.set() or is_quiet.is_set())
    assert asked.wait(10)
    assert speaker.engine.generator.requests == []
    is_quiet.set()
    assert added.wait(10)
    working.close()


def test_a_turn_with_no_time_to_generate_gets_its_prepared_wording(tmp_path, monkeypatch):
    speaker = speaker_of(museum_bot(tmp_path))
    speaker.cache.add(ORIGINAL, [REWORDED])
    queue = ReplyQueue(speaker)
    monkeypatch.setattr(queue, "_has_time_to_generate", lambda _: False)
    assert asyncio.run(queue.reply(turn_of(ASK))).text == REWORDED
    queue.close()


def test_writing_the_file_again_keeps_edits_and_adds_what_is_new(tmp_path):
    assert write_missing(speaker_of(museum_bot(tmp_path), FRAMED)) == 9
    path = tmp_path / "wordings.yml"
    edited = path.read_text().replace(FRAMED, "The hall shuts at 5 pm.  # checked by legal")
    path.write_text(edited)
    assert write_missing(speaker_of(tmp_path, FRAMED)) == 0
    write(tmp_path, {"knowledge/new.txt": "Lockers are free: 007 has a #.\n"})
    assert write_missing(speaker_of(tmp_path, FRAMED)) == 1
    assert path.read_text().startswith(edited)
    assert Conversation(speaker_of(tmp_path)).say(ASK)["text"] == "The hall shuts at 5 pm."
    assert faults_of(tmp_path) == []


def test_an_approved_bot_says_only_what_is_written(tmp_path):
    texts = "- text: Your code is {code}.\n  say: ['Here is your code: {code}.', No code.]\n"
    speaker = speaker_of(approved_bot(tmp_path, listing("One at 5.", "Two at 5.") + texts), FRAMED)
    speaker.cache.add(Original("Café Zoë closes at 3 pm.", "Café Zoë", ("inform",)), ["Unread."])
    chat = Conversation(speaker)
    assert {chat.say(ASK, "utter_reply")["text"] for _ in range(2)} == {"One at 5.", "Two at 5."}
    assert chat.say("When does Café Zoë close?")["text"] == "Café Zoë closes at 3 pm."
    assert Conversation(speaker).say("Nice weather.", "utter_reply")["text"] == "Go on."
    assert chat.say("ok", "utter_done", slots={"code": "{x}"})["text"] == "Here is your code: {x}."
    assert speaker.engine.generator.requests == speaker.engine.routed.requests == []


@pytest.mark.parametrize("wordings", [listing(), listing("Yes, it closes at 5 pm.")])
def test_with_no_usable_wording_the_fact_is_sent_as_written(tmp_path, wordings):
    speaker = speaker_of(museum_bot(tmp_path, **{"wordings.yml": wordings}), FRAMED)
    assert Conversation(speaker).say(ASK)["text"] == FACT


def test_as_written_uses_neither_a_generator_nor_the_file(tmp_path):
    files = {"pal.yml": "wording: as_written", "wordings.yml": listing(FRAMED)}
    speaker = speaker_of(museum_bot(tmp_path, **files), FRAMED)
    replies = [Conversation(speaker).say(text, "utter_reply") for text in (ASK, "Nice weather.")]
    assert [reply["text"] for reply in replies] == [FACT, "Go on."]
    assert speaker.engine.generator.requests == preparer.unprepared(speaker) == []


def test_check_reports_a_wording_whose_fact_has_changed_and_the_bot_never_says_it(tmp_path):
    approved_bot(tmp_path, listing("It shuts at 6 pm.", fact=FACT.replace("5", "6")))
    (fault,) = faults_of(tmp_path)
    assert (fault.line, fault.warning) == (3, False)
    assert f"its fact now reads '{FACT}'" in fault.message
    assert Conversation(speaker_of(tmp_path)).say(ASK)["text"] == FACT


@pytest.mark.parametrize(
    ("wording", "doubt"),
    [
        ("It shuts at 7 pm.", "lacks: 7"),
        ("No, at 5 pm.", "yes or no"),
        ("Sorry, no. It shuts at 5 pm.", "yes or no"),
    ],
)
def test_check_warns_of_a_doubtful_edit(tmp_path, wording, doubt):
    (fault,) = faults_of(approved_bot(tmp_path, listing(wording)))
    assert fault.warning
    assert doubt in fault.message


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("format: 2\nwordings: []", "wordings.yml:1: expected 'format: 1'"),
        ("format: 1\nwordings:\n- say: [Hi.]", "wordings.yml:3: give either 'fact' or 'text'"),
        ("format: 1\nwordings:\n- fact: A.\n  sai: [A.]", "wordings.yml:4: .*'say'"),
        ("format: 1\nwordings:\n- fact: A.\n  say:\n  - Note: A.", "wordings.yml:5: say"),
        (listing("A.") + listing("B.").split("\n", 2)[2], "wordings.yml:6: line 3 has this"),
    ],
)
def test_a_mistake_in_the_file_names_its_line(tmp_path, text, problem):
    with pytest.raises(PalError, match=problem):
        read_bot(approved_bot(tmp_path, text))


def test_a_file_that_cannot_be_added_to_is_left_whole(tmp_path):
    text = "wordings: []\nformat: 1\n"
    with pytest.raises(PalError, match="make 'wordings' the last key"):
        write_missing(speaker_of(approved_bot(tmp_path, text)))
    assert (tmp_path / "wordings.yml").read_text() == text


def test_the_shipped_models_word_a_fact_and_a_text_ahead(museum, tmp_path, monkeypatch):
    domain = DOMAIN.replace("{act: inform}", "{act: inform, sentiment: negative}") + REPHRASED
    files = {"domain.yml": domain, "knowledge/museum.yml": f"facts: [{FACT}]"}
    speaker = museum.for_bot(read_bot(museum_bot(tmp_path, **files)))
    monkeypatch.setenv("RASA_PAL_CACHE", str(tmp_path / "cache"))
    write_missing(replace(speaker, cache=type(speaker.cache)(speaker.engine.pack)))
    text, plain, sorry = (listed.texts for listed in read_bot(tmp_path).wordings.values())
    assert len(text) > 1
    assert all("{code}" in wording for wording in text)
    assert len(plain) == 1
    assert len(sorry) == 2
    assert all("closes at 5 pm" in wording for wording in (*plain, *sorry))
