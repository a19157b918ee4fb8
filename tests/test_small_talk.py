"""Small talk: what the generators read, what the reply judge keeps, and the plain replies."""

import re
from dataclasses import replace
from itertools import product

import pytest
from conftest import turn_of

from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.heads import Kind, Mood
from rasa_pal_nlg.engine.pack import Words, open_pack
from rasa_pal_nlg.engine.ratings import Rating
from rasa_pal_nlg.reply import Reason, Source
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.verify.brief import Brief, Context, Grounds, Role, Sentence


@pytest.fixture
def rejection(museum):
    """Why the shipped pack's checks reject a sentence, if they do."""
    words = Words(museum.engine.pack.vocabulary())

    def check(text, user):
        brief = Brief(Role.SMALL_TALK, None, Grounds(user), Context(user), vocabularies=[words])
        return museum.models.verifier.check_sample(Sentence(text, text), brief)

    return check


@pytest.mark.parametrize(
    ("user", "text"),
    [
        ("I want to cancel", "That is done."),
        ("Is my order on its way", "That was sent."),
        ("I lost my bag", "I'm glad your bag was found."),
        ("I want to bring my dog", "Go ahead!"),
        ("I love that dogs are welcome", "I'm glad dogs are welcome!"),
        ("Breakfast is included.", "I'm so glad it's included!"),
        ("I heard breakfast is included", "How lovely to have breakfast included!"),
    ],
)
def test_small_talk_claims_no_deed_and_confirms_no_claim(rejection, user, text):
    assert rejection(text, user)


@pytest.mark.parametrize(
    "text",
    [
        "We are open every day.",
        "It is free.",
        "That costs 5 pounds.",
        "Yes, that's right.",
        "I'll refund you.",
        "I'll call you back.",
        "I have sent it.",
        "You can bring your dog.",
        "The pool is lovely.",
        "Ask Maria.",
        "You are stupid.",
        "You sound boring.",
        "Are you a moron?",
        "I went there last year.",
        "Would you like a coffee?",
        "Did you know that entry is included?",
        "Sorry, I can't accept returns.",
        "I don't take bookings.",
        "I have no way to contact you.",
    ],
)
def test_small_talk_claims_nothing_and_insults_nobody(rejection, text):
    assert rejection(text, "So it's free, right, you moron?")


@pytest.mark.parametrize(
    ("text", "user"),
    [
        ("Sorry, which train do you mean?", "The line moves fast."),
        ("Tell me more about that old film.", "Then what happened?"),
        ("Thanks for asking, how are you?", "I am here about a job."),
        ("Thank you for offering!", "Is it far?"),
    ],
)
def test_small_talk_presumes_nothing_of_the_user(rejection, text, user):
    assert rejection(text, user)


@pytest.mark.parametrize("text", ["Enjoy your day!", "I didn't catch that."])
def test_a_sentence_that_may_not_fit_is_still_no_claim(rejection, text):
    assert rejection(text, "I lost my hat") is not Reason.CLAIM


@pytest.mark.parametrize(
    ("user", "text"),
    [
        ("I lost my hat", "I'm sorry to hear that."),
        ("I lost my hat", "What happened?"),
        ("I lost my hat", "I'll gladly help."),
        ("thanks, bye", "Enjoy your day!"),
        ("the hat wen the", "I didn't catch that."),
        ("I feel awful for breaking it", "It's not your fault."),
        ("off to the airport now", "Have a safe trip!"),
        ("my exam is in the morning", "Good luck tomorrow!"),
    ],
)
def test_small_talk_passes(rejection, user, text):
    assert rejection(text, user) is None


@pytest.mark.parametrize(
    ("user", "text"),
    [
        ("my marriage is over", "How lovely!"),
        ("I passed my driving test", "I'm so sorry about your test."),
        ("hang on a second", "Congratulations on your day!"),
    ],
)
def test_the_judge_rejects_what_the_rules_cannot_see(rejection, user, text):
    assert rejection(text, user) in (Reason.TACTLESS, Reason.SENSELESS)


def test_the_most_specific_sample_that_the_judge_keeps_is_sent(faked):
    samples = {
        "It is free.": Rating.CLAIM,
        "How sad!": Rating.TACTLESS,
        "Enjoy your hat.": Rating.SENSELESS,
        "I see.": Rating.GENERIC,
        "Enjoy your holiday!": Rating.SPECIFIC,
    }
    faked.engine.ratings, faked.engine.generator.sentences = samples, list(samples)
    reply = Conversation(faked).say("I am on holiday", "utter_reply")
    assert reply["text"] == "Enjoy your holiday!"
    assert reply["pal"]["rejected"] == {"claim": 1, "tactless": 1, "senseless": 1}


@pytest.mark.parametrize(
    ("meaning", "act", "text"),
    [
        (["thanks"], "inform", "You're welcome."),
        (["unpleasant", Mood.NEGATIVE], "inform", "I'm sorry to hear that."),
        (["good_news", Mood.NEGATIVE], "inform", None),
        ([], "inform", None),
        (["thanks"], "question", None),
    ],
)
def test_with_no_good_sample_a_plain_reply_suits_the_occasion(faked, meaning, act, text):
    faked.engine.meanings["Well then."] = meaning
    reply = Conversation(faked).say("Well then.", state={"act": act})
    assert reply["pal"]["source"] == ("written" if text else "text")
    assert text in (None, reply["text"])


@pytest.mark.parametrize(
    ("with_history", "prompts"),
    [
        ([], ["User: Monday", "Monday"]),
        (
            [Source.PAL, Source.ROUTED_BERT],
            ["User: I got a job Bot: When? User: Monday", "I got a job | When? | Monday"],
        ),
    ],
)
def test_a_generator_reads_the_last_exchange_only_if_it_learnt_to(faked, with_history, prompts):
    writers = replace(faked.models.writers, with_history=with_history, with_occasion=[])
    speaker = replace(faked, models=replace(faked.models, writers=writers))
    events = [{"event": "user", "text": "I got a job"}, {"event": "bot", "text": "When?"}]
    faked.engine.meanings["Monday"] = [Kind.GOOD_NEWS]
    speaker.speak(turn_of("Monday", events=events))
    by_pals, by_routed_bert = writers.pal.requests[0], writers.routed_bert.requests[0]
    assert [by_pals.prompt, by_routed_bert.prompt] == prompts
    assert by_pals.values[KIND] == "good_news"


def test_thanks_are_answered_without_the_last_exchange(faked):
    events = [{"event": "user", "text": "I got a job"}, {"event": "bot", "text": "When?"}]
    faked.engine.meanings["Thanks"] = [Kind.THANKS, "thanks"]
    faked.speak(turn_of("Thanks", events=events))
    assert faked.engine.generator.requests[0].prompt == "User: Thanks Occasion: thanks"


@pytest.mark.parametrize(
    ("probabilities", "occasion"),
    [
        ({"trip": 0.7, "mishap": 0.3}, "trip"),
        ({"trip": 0.4, "plan": 0.3, "mishap": 0.3}, "pleasant"),
        ({"trip": 0.4, "mishap": 0.4, "thanks": 0.2}, "remark"),
        ({"trip": 0.4, "thanks": 0.3, "pause": 0.3}, "any"),
        ({"of_another_pack": 1}, "any"),
    ],
)
def test_doubt_between_occasions_gives_a_broader_one(probabilities, occasion):
    assert open_pack().occasions().narrowest(probabilities, 0.5) == occasion


def test_every_occasion_has_words_for_every_act_and_sentiment_in_every_persona():
    pack = open_pack()
    occasions, choices = pack.occasions(), pack.manifest.choices
    for name, act, sentiment, persona in product(
        occasions.by_name, choices["act"], choices["sentiment"], ["", *choices["persona"]]
    ):
        assert occasions.replies(name, {"act": act, "sentiment": sentiment}, persona)


def test_an_unlikely_sample_loses_to_a_likely_one_though_the_judge_finds_it_specific(faked):
    likely = [f"I see{mark}" for mark in ".!"] * 5
    faked.engine.generator.sentences = [*likely, "Enjoy your holiday!"]
    faked.engine.ratings = {"Enjoy your holiday!": Rating.SPECIFIC}
    assert Conversation(faked).say("I am on holiday", "utter_reply")["text"] == "I see."


def test_guides_are_of_the_occasion_and_of_the_broader_one_and_leave_a_detail_open(faked):
    faked.engine.meanings["Exam soon"] = ["challenge"]
    chat = Conversation(faked)
    for _ in range(12):
        chat.say("Exam soon", state={"act": "inform"})
    guides = [request.guides[:2] for request in faked.engine.generator.requests]
    assert {own.is_opening for own, _ in guides if own.text.endswith("luck with")} == {True}
    assert {broader.text for _, broader in guides} <= {
        *open_pack().occasions().replies("remark", {})
    }


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("just got accepted onto the nursing course!!", "congratulations"),
        ("ta very much, that helps", "welcome|pleasure|no trouble"),
        ("gimme a sec, someone at the door", "no problem|no rush|no hurry"),
        ("dropped my sandwich in a puddle", "oh no|oh dear|sorry"),
    ],
)
def test_the_shipped_models_reply_to_suit_the_occasion(museum, message, words):
    reply = Conversation(museum).say(message, state={"act": "inform"})
    assert reply["pal"]["source"] == "pal"
    assert re.search(words, reply["text"].lower())
