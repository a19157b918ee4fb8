"""A bot with names and numbers that the pack has never seen."""

from collections import Counter

import pytest
from conftest import ROOT

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.evaluate.questions import read_questions, score
from rasa_pal_nlg.runner.conversation import Conversation

QUESTIONS = {
    "How tall is the Quoin Wall?": "17 metres",
    "how many routes are on the quoin wall": "46 routes",
    "Who sets the routes on the Quoin Wall?": "Ngozi Vørslund",
    "What ages is the Pebblet Cave for?": "4 to 11",
    "When does the kids' area shut?": "6:45 pm",
    "What can I eat at the Crimp Canteen?": "dumplings",
    "How many people can sit in the canteen?": "38 seats",
    "How much is it to climb for a day?": "€13.70",
    "Can I rent shoes?": "€3.20",
    "What's your address?": "91 Tollgarth Road",
}
REMARKS = [
    "The Quoin Wall looks scary.",
    "My daughter loved the Pebblet Cave.",
    "I'm heading to the Crimp Canteen.",
    "I have never climbed before.",
    "My arms are so sore.",
    "I finished my first route today!",
    "We just moved to this town.",
    "I'm afraid of heights.",
    "My friend is running late.",
    "I used to do gymnastics.",
]


@pytest.fixture(scope="module")
def speaker(museum):
    return museum.for_bot(read_bot(ROOT / "tests/bots/climbing"))


@pytest.mark.parametrize(("question", "answer"), QUESTIONS.items())
def test_each_question_gets_its_own_fact(speaker, question, answer):
    reply = Conversation(speaker).say(question, "utter_reply")
    assert [answer in fact for fact in reply["pal"]["facts"]] == [True]
    assert answer in reply["text"]


def test_small_talk_is_generated_and_most_replies_have_the_scripted_act(speaker, engine):
    """These facts are plain sentences, which no rewording beats, so they go out as written."""
    acts, sources = 0, Counter()
    for act, messages in (("inform", QUESTIONS), ("question", REMARKS)):
        for message in messages:
            reply = Conversation(speaker).say(message, "utter_reply")
            print(message, "->", reply["pal"]["source"], reply["text"])
            acts += engine.label("act", message, reply["text"]) == act
            sources[act, reply["pal"]["source"]] += 1
    assert acts >= 18
    assert sources["question", "pal"] >= 9
    assert sources["inform", "fact"] + sources["inform", "pal"] == len(QUESTIONS)


@pytest.mark.slow
def test_the_campsite_keeps_to_its_floors(museum):
    """Each bound is three questions from the measured 53 right, 28 declined and 3 wrong. Another
    10 questions are asked back with the right fact, where a guess would often be wrong."""
    speaker = museum.for_bot(read_bot(ROOT / "tests/bots/campsite"))
    questions = read_questions(ROOT / "tests/bots/campsite/questions.csv", speaker.bot.knowledge)
    counts = Counter(line.partition("  ")[0] for line, _ in score(speaker, questions, None))
    print(counts.most_common(5))
    assert counts["right"] >= 50
    assert counts["declined"] >= 25
    assert sum(count for name, count in counts.items() if name.startswith("WRONG FACT")) <= 6
