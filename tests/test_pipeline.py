"""The turn on fakes: the order of its replies, of its sources and of its checks."""

import pytest
from conftest import turn_of

from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.ratings import Comparison, Rating
from rasa_pal_nlg.rasa_json import to_message
from rasa_pal_nlg.reply import Outcome, Reason, Source
from rasa_pal_nlg.runner.conversation import Conversation

ASK, FACT = "When does the whale room close?", "The Blue Whale Hall closes at 5 pm."


def test_a_plain_template_touches_no_model(faked):
    (reply,) = faked.replies(turn_of("hi", "utter_plain", name="Ada"))
    assert to_message(reply) == {"text": "Hello, Ada!"}
    assert faked.engine.calls == []


def test_an_unknown_response_is_silence(faked):
    assert to_message(faked.speak(turn_of("hi", "utter_nothing"))) == {}


def test_each_reply_is_better_than_the_last(faked):
    faked.engine.generator.sentences = ["It closes at 5 pm."]
    replies = faked.replies(turn_of(ASK))
    first = next(replies)
    assert (first.outcome, first.source, faked.engine.calls) == (Outcome.BUSY, Source.TEXT, [])
    assert [(reply.outcome, reply.source, reply.text) for reply in replies][-2:] == [
        (Outcome.ANSWERED, Source.FACT, FACT),
        (Outcome.ANSWERED, Source.PAL, "It closes at 5 pm."),
    ]


def test_a_fact_whose_samples_all_fail_is_sent_as_written(faked):
    faked.engine.generator.sentences = ["It closes at 6 pm.", "it closes"]
    trace = to_message(faked.speak(turn_of(ASK)))["pal"]
    assert (trace["outcome"], trace["source"], trace["facts"]) == ("answered", "fact", [FACT])
    assert trace["rejected"] == {"unfaithful": 1, "malformed": 1}
    assert [request.count for request in faked.engine.generator.requests] == [4]
    assert "entailment" not in faked.engine.calls


def test_a_copy_of_the_fact_is_not_called_generated(faked):
    faked.engine.generator.sentences = [FACT]
    reply = faked.speak(turn_of(ASK))
    assert (reply.text, reply.source) == (FACT, Source.FACT)


def test_a_state_with_a_tone_falls_back_from_a_rewording_to_two_rounds_of_copies(faked):
    faked.engine.generator.sentences = ["It closes at 6 pm."]
    Conversation(faked).say(ASK, state={"act": "inform", "sentiment": "negative"})
    drawn = [(r.count, r.values.get(KIND)) for r in faked.engine.generator.requests]
    assert drawn == [(4, "question"), (4, None), (8, None)]


@pytest.mark.parametrize(
    ("comparison", "rejected"),
    [
        (Comparison.BETTER, {}),
        (Comparison.SAME, {"no_better": 1}),
        (Comparison.WORSE, {"no_better": 1}),
        (Comparison.CHANGED, {"unfaithful": 1}),
    ],
)
def test_a_rewording_that_does_not_beat_the_fact_loses_to_it(faked, comparison, rejected):
    text = "The Blue Whale Hall will close at 5 pm."
    faked.engine.generator.sentences, faked.engine.ratings = [text], {text: comparison.rating}
    reply = to_message(faked.speak(turn_of(ASK)))
    assert (reply["text"], reply["pal"]["rejected"]) == (FACT if rejected else text, rejected)


def test_a_rewording_must_entail_its_fact_too(faked, monkeypatch):
    monkeypatch.setattr(
        faked.engine, "entailment", lambda premise, _: {"entailment": float(premise == FACT)}
    )
    faked.engine.generator.sentences = ["The Blue Whale Hall will close at 5 pm."]
    assert faked.speak(turn_of(ASK)).text == FACT


def test_a_declined_question_generates_nothing(faked):
    reply = faked.speak(turn_of("Who painted the ceiling?"))
    assert (reply.outcome, reply.text, reply.facts) == (Outcome.DECLINED, "I don't know that.", ())
    assert reply.is_unanswered
    assert faked.engine.generator.requests == faked.engine.routed.requests == []


def test_a_text_that_does_not_tell_the_fact_does_not_claim_it(faked):
    trace = Conversation(faked).say(ASK, state={"act": "directive"})["pal"]
    assert (trace["outcome"], trace["fact"], trace["facts"]) == ("declined", None, [])


@pytest.mark.parametrize(
    ("voice", "by_pals", "by_routed_bert", "source"),
    [
        ({}, "Enjoy your day!", "Enjoy your day!", "pal"),
        ({}, "It is free.", "Enjoy your day!", "routed_bert"),
        ({"persona": "formal"}, "Enjoy your day!", "Enjoy your day!", "routed_bert"),
        ({"persona": "formal"}, "Enjoy your day!", "It is free.", "pal"),
        ({}, "It is free.", "It is free.", "text"),
    ],
)
def test_each_generator_stands_in_for_the_other(faked, voice, by_pals, by_routed_bert, source):
    faked.engine.generator.sentences, faked.engine.routed.sentences = [by_pals], [by_routed_bert]
    faked.engine.ratings["It is free."] = Rating.CLAIM
    trace = Conversation(faked).say("I am on holiday", state={"act": "inform", **voice})["pal"]
    assert (trace["outcome"], trace["source"]) == ("chatted", source)


def test_the_next_sample_is_sent_when_the_best_is_not_entailed(faked, monkeypatch):
    doubted, other = "It closes at 5 pm.", "Sadly, it closes at 5 pm."
    verdicts = iter([{"entailment": 0.1}, *[{"entailment": 0.9}] * 2])  # the second both ways
    monkeypatch.setattr(faked.engine, "entailment", lambda *_: next(verdicts))
    faked.engine.generator.sentences = [doubted, other]
    reply = faked.speak(turn_of(ASK))
    assert [(c.text, c.reason, c.sent) for c in reply.candidates] == [
        (doubted, Reason.UNFAITHFUL, False),
        (other, None, True),
    ]
