"""The question that was asked gets its answer: on a bank's files, with the shipped models."""

import pytest
from conftest import ROOT, museum_bot, turn_of

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.runner.conversation import Conversation


@pytest.fixture(scope="module")
def bank(museum):
    return museum.for_bot(read_bot(ROOT / "tests/bots/bank"))


def last_reply(speaker, messages):
    chat = Conversation(speaker)
    return [chat.say(message, "utter_reply") for message in messages.split(" / ")][-1]


def with_faqs(museum, folder, rows):
    return museum.for_bot(read_bot(museum_bot(folder, **{"knowledge/faqs.csv": rows})))


@pytest.mark.parametrize(
    ("messages", "has", "lacks"),
    [
        ("How do I freeze my card?", ["1. Open the Harbour app", "4. Confirm"], []),
        ("how much is a replacement card", ["free", "£5"], []),
        ("whats the intrest on the student acount", ["0.5%"], ["£"]),
        ("apple pay? 🙏", ["all Harbour debit cards"], []),
        ("can i have a joint premier account", ["Premier, Student and Junior"], ["Yes"]),
        ("is my £200,000 fully protected", ["£85,000"], ["Yes"]),
        ("is plus free", ["No", "£7"], []),
        ("how much is premier / and plus?", ["£7"], ["£18"]),
        ("whats the intrest on the student acount / no, I meant junior", ["3%"], ["0.5%"]),
        ("is manchester open on wednesday / when does it close", ["6pm"], ["3pm"]),
        ("how much is plus and whats the overdraft", ["£7", "£1,500"], []),
        ("how much are plus and premier", ["£7", "£18"], []),
        ("which is cheapest", ["Everyday", "Student", "Junior"], ["Premier"]),
        ("what accounts do you have", ["Everyday", "Plus", "Premier", "Student", "Junior"], []),
        ("what accounts do you have / how much is the second one", ["£7"], []),
        ("whats the difference between plus and premier", ["£7", "£18"], ["Minimum age"]),
        ("what time do you open / york", ["10am"], ["8pm"]),
    ],
)
def test_the_answer(bank, messages, has, lacks):
    reply = last_reply(bank, messages)
    assert reply["pal"]["outcome"] == "answered"
    assert [part for part in has + lacks if part in reply["text"]] == has


@pytest.mark.parametrize(
    "messages",
    [
        "do you charge for cash withdrawals abroad",
        "what time do you open",
        "What awful weather",
        "However, I liked it",
        "Will Jones",
    ],
)
def test_no_fact_is_told(bank, messages):
    assert last_reply(bank, messages)["pal"]["facts"] == []


def test_whats_next_gets_the_same_steps_or_none(bank):
    facts = last_reply(bank, "how do i freeze my card / ok whats next")["pal"]["facts"]
    assert [fact for fact in facts if "Open the Harbour app" not in fact] == []


def test_a_name_within_another_names_nothing(bank):
    assert last_reply(bank, "can i use my card in new york")["pal"]["entity"] is None


def test_every_stored_question_gets_its_own_answer(bank):
    faqs = [fact for fact in bank.bot.knowledge.facts if fact.questions]
    assert len(faqs) >= 14
    for fact in faqs:
        assert last_reply(bank, fact.question.upper().strip("?"))["pal"]["facts"] == [fact.text]


def test_something_unknown_never_gets_another_entitys_fact(museum, tmp_path):
    rows = """\
entity,question,answer
,What is Parcelo?,A parcel service for households.
,What is Parcelo Pro?,A plan for firms that send daily.
Harbour Inn,How much is a room?,A room costs £80.
Harbour Inn,Is there wifi?,The Harbour Inn has free wifi.
"""
    speaker = with_faqs(museum, tmp_path, rows)
    assert "firms" in last_reply(speaker, "whats parcelo pro about")["text"]
    for messages in (
        "What is Parcelo Lite?",
        "How much is Harbour Inn? / Does the Grand Palace have wifi?",
    ):
        assert last_reply(speaker, messages)["pal"]["outcome"] == "declined"


def test_an_added_phrasing_helps_its_paraphrases(museum, tmp_path):
    asked, answer = "my little one needs her nappy done", "Beside the lifts on each floor."
    rows = f"question,question 2,answer\nWhere is the family room?,%s,{answer}\n"
    assert last_reply(with_faqs(museum, tmp_path, rows % ""), asked)["pal"]["fact"] != answer
    mended = with_faqs(museum, tmp_path, rows % "Where can I change a nappy?")
    assert last_reply(mended, asked)["pal"]["fact"] == answer


def test_rows_with_the_same_answer_do_not_compete(museum, tmp_path):
    questions = ("Where can I change a nappy?", "Is there baby changing?", "Any changing tables?")
    rows = "question,answer\n" + "".join(f"{text},Beside the lifts.\n" for text in questions)
    reply = with_faqs(museum, tmp_path, rows).speak(turn_of("where do i change my baby"))
    assert [best.fact.text for best in reply.ranked].count("Beside the lifts.") == 1
    assert "Beside the lifts." in reply.text


def test_a_faqs_own_no_does_not_answer_the_opposite_question(museum):
    reply = last_reply(museum, "are dogs banned at cafe zoe")
    assert not reply["text"].startswith("No")


@pytest.mark.parametrize("choice", ["the second one", "2", "Manchester", "click"])
def test_an_option_is_taken_by_its_place_its_name_or_a_click(bank, choice):
    chat = Conversation(bank)
    offer = chat.say("whats the address", "utter_reply")
    assert offer["pal"]["outcome"] == "clarified"
    assert (offer["pal"]["facts"], len(offer["pal"]["offered"])) == ([], 3)
    titles = [button["title"] for button in offer["buttons"]]
    assert titles == ["Leeds", "Manchester", "York"]
    assert all(title in offer["text"] for title in titles)
    answer = chat.say(
        offer["buttons"][1]["payload"] if choice == "click" else choice, "utter_reply"
    )
    assert "2 King Street" in answer["text"]


@pytest.mark.parametrize("refusal", ["not the first one", "no, not the second", "not Leeds"])
def test_an_option_that_is_ruled_out_is_not_taken(bank, refusal):
    chat = Conversation(bank)
    offered = chat.say("whats the address", "utter_reply")["pal"]["offered"]
    assert set(chat.say(refusal, "utter_reply")["pal"]["facts"]).isdisjoint(offered)


def test_the_bot_never_asks_back_twice_in_a_row(bank):
    assert last_reply(bank, "whats the address / whats the address")["pal"]["outcome"] == "declined"
