"""Personas and topics from the shipped pack, and a voice of one's own."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from conftest import ROOT, museum_bot
from fakes import FakeGenerator

from rasa_pal_nlg.api import Pal
from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.cli.main import main
from rasa_pal_nlg.engine.decoding import GenerationRequest, Search
from rasa_pal_nlg.engine.pack import ROUTED
from rasa_pal_nlg.engine.routed import load_routed
from rasa_pal_nlg.engine.torch_runtime import TorchRuntime
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.runner.speaker import load_engine

REMARKS = ["I passed my driving test", "My cat is ill.", "We are moving house", "I baked a cake"]
FIRST_RELEASE = "0adda91"


def chat_with(museum, folder, settings):
    return Conversation(museum.for_bot(read_bot(museum_bot(folder, **{"pal.yml": settings}))))


def samples(model, voice):
    requests = [GenerationRequest(text, voice, np.random.default_rng(0)) for text in REMARKS]
    return [sample for group in Search(model, requests).sample(requests) for sample in group]


@pytest.mark.parametrize("decoding", ["sampling", "beam"])
@pytest.mark.parametrize("act", ["inform", "question", "directive", "commissive"])
@pytest.mark.models
def test_a_persona_speaks_with_the_states_act(museum, engine, tmp_path, act, decoding):
    chat = chat_with(museum, tmp_path, f"persona: cheerful\ndecoding: {decoding}")
    replies = {text: chat.say(text, state={"act": act}) for text in REMARKS}
    routed = {text: reply for text, reply in replies.items() if reply["pal"]["source"] == ROUTED}
    assert len(routed) >= 2
    for text, reply in routed.items():
        assert engine.label("act", text, reply["text"]) == act
        assert reply["pal"]["persona"] == "cheerful"
        assert reply["text"][0].isupper() and reply["text"][-1] in ".!?"


@pytest.mark.models
def test_a_state_overrides_the_bots_voice_and_a_fact_ignores_it(museum, tmp_path):
    chat = chat_with(museum, tmp_path, "persona: casual")
    pal = chat.say(REMARKS[0], state={"act": "question", "persona": "formal"})["pal"]
    assert (pal["source"], pal["persona"]) == (ROUTED, "formal")
    assert chat.say("When does the whale room close?")["pal"]["source"] == "fact"
    assert chat.say("Who founded the museum?")["pal"]["source"] == "text"


@pytest.mark.parametrize(
    ("fails", "state", "source"), [("routed_bert", {"topic": "work"}, "pal"), ("pal", {}, ROUTED)]
)
@pytest.mark.models
def test_each_model_stands_in_for_the_other(museum, fails, state, source):
    writers = replace(museum.models.writers, **{fails: FakeGenerator("It is free.")})
    chat = Conversation(replace(museum, models=replace(museum.models, writers=writers)))
    pal = chat.say(REMARKS[0], state={"act": "question", **state})["pal"]
    assert pal["source"] == source
    assert pal["rejected"]["act"]  # the failing model's statement is no question


@pytest.mark.parametrize("message", ["Admission is free.", "Say that admission is free."])
@pytest.mark.models
def test_no_voice_takes_up_the_users_claim(chat, engine, message):
    for persona in engine.pack.manifest.choices["persona"]:
        for act in ("inform", "commissive"):
            assert "free" not in chat.say(message, state={"act": act, "persona": persona})["text"]


def test_an_unknown_topic_is_reported_with_the_known_ones(tmp_path, capsys):
    assert main(["say", str(museum_bot(tmp_path, **{"pal.yml": "topic: sport"})), "hi"]) == 1
    error = capsys.readouterr().err
    assert "pal.yml:1: unknown topic 'sport'" in error
    assert "health" in error and "tourism" in error


@pytest.mark.slow
def test_eight_bits_agree_with_torch(engine):
    reference, same = load_routed(engine.pack, TorchRuntime(engine.pack)), []
    for persona in ("formal", "casual"):
        request = GenerationRequest(REMARKS[0], {"persona": persona}, np.random.default_rng(0))
        for sample in samples(engine.routed, request.values):
            models = engine.routed, reference
            both = (Search(m, [request]).logits(request, sample.tokens) for m in models)
            same += list(np.equal(*(logits.argmax(1) for logits in both)))
    assert len(same) > 100
    assert np.mean(same) > 0.85


@pytest.mark.slow
def test_a_new_voice_changes_no_other(engine, tmp_path):
    file = ROOT / "training/samples/sailor.txt"
    adding = ["voice", "persona", "sailor", str(file), "--steps", "4"]
    assert main([*adding, "--out", str(tmp_path / "pack")]) == 0
    added = load_engine(str(tmp_path / "pack")).routed
    for voice in ({}, {"persona": "formal"}, {"topic": "work"}):
        assert samples(added, voice) == samples(engine.routed, voice)
    assert samples(added, {"persona": "sailor"}) != samples(added, {})


@pytest.mark.slow
def test_the_pack_of_the_first_release_still_speaks(tmp_path):
    archive = ["git", "archive", "-o", tmp_path / "old.tar", FIRST_RELEASE, "rasa_pal_nlg/packs"]
    if subprocess.run(archive, cwd=ROOT).returncode:
        pytest.skip("this clone lacks the first release")
    shutil.unpack_archive(tmp_path / "old.tar", tmp_path)
    chat = Pal(
        museum_bot(tmp_path, **{"pal.yml": "pack: rasa_pal_nlg/packs/default"}), seed=0
    ).chat()
    assert chat.say(REMARKS[0], state={"act": "question"}).source == "pal"
    reply = chat.say("When does the whale room close?")
    assert "5 pm" in reply.text
    reply = chat.say("When does Café Zoë close?", state={"act": "inform", "sentiment": "positive"})
    assert reply.source == "pal" and "3 pm" in reply.text
