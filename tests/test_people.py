"""The bots that are built from people's questions, and how their replies are counted."""

from collections import defaultdict
from types import SimpleNamespace
from xml.etree import ElementTree

import caution_chart
import numpy as np
import pytest

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.evaluate.people.cosine import cosine_results
from rasa_pal_nlg.evaluate.people.folder import (
    CorpusBot,
    FactRow,
    QuestionRow,
    introduction,
    write_bot,
)
from rasa_pal_nlg.evaluate.people.intents import intent_bots
from rasa_pal_nlg.evaluate.people.products import attribute_sentence
from rasa_pal_nlg.evaluate.people.scoring import Result, line, report, summary
from rasa_pal_nlg.evaluate.people.splits import fitting_bots, scored_bots
from rasa_pal_nlg.evaluate.questions import read_questions
from rasa_pal_nlg.train.data.corpora import Corpora


def intent_rows(numbers):
    return [
        {"text": f"Topic {topic}, wording {number}?", "intent": f"topic {topic}"}
        for topic in range(10)
        for number in numbers
    ]


def test_an_intent_bot_is_an_ordinary_bot_with_near_misses(tmp_path):
    stored, asked = intent_rows(range(3)), intent_rows(range(10))
    one, three = intent_bots("shop", stored, asked, 40)
    assert (one, three) == intent_bots("shop", stored, asked, 40)
    assert (len(one.facts), len(three.facts)) == (8, 24)
    assert one.questions == three.questions

    answers = {fact.question.split(",")[0]: fact.text for fact in one.facts}
    for row in one.questions:
        assert row.fact == answers.get(row.question.split(",")[0], "")
    assert not {row.question for row in one.questions} & {fact.question for fact in three.facts}

    folder = write_bot(three, tmp_path)
    knowledge = read_bot(folder, needs_domain=False).knowledge
    questions = read_questions(folder / "questions.csv", knowledge)
    assert sorted(len(question.facts) for question in questions) == [0] * 12 + [1] * 28


def test_a_question_may_name_its_cell_and_so_outlive_a_new_price(tmp_path):
    (tmp_path / "knowledge").mkdir()
    (tmp_path / "knowledge/boats.csv").write_text("Boat,Price,Seats\nKayak,£12,1\nCanoe,£18,3\n")
    (tmp_path / "q.csv").write_text("question,fact\nhow much is a canoe,canoe | Price\n")
    knowledge = read_bot(tmp_path, needs_domain=False).knowledge
    [question] = read_questions(tmp_path / "q.csv", knowledge)
    [text] = question.facts
    assert "£18" in text


@pytest.mark.parametrize(
    ("attribute", "sentence"),
    [
        ('color:  { value:"red, white" }', "The color of Bavo is red, white."),
        (
            "item_weight:  { unit:ounces, normalized_value:{ unit:pounds, value:1 }, value:16 }",
            "The item weight of Bavo is 16 ounces.",
        ),
    ],
)
def test_an_attribute_becomes_a_sentence(attribute, sentence):
    assert attribute_sentence(attribute, "Bavo") == sentence


def test_old_and_new_traces_are_counted():
    asked_back = {"outcome": "clarified", "fact": None, "facts": [], "offered": ["A", "B"]}
    turns = [
        ("A", {"facts": ["A"]}),
        ("A", {"facts": ["B"]}),
        ("A", {"outcome": "answered", "fact": "A", "facts": ["A", "B"]}),
        ("A", asked_back),
        ("C", asked_back),
        ("", asked_back),
        ("", {"facts": []}),
        ("", {"facts": ["A"]}),
    ]
    assert summary([Result("bot", "?", *turn) for turn in turns]) == {
        "right": "20.0% (1 of 5)",
        "wrong": "40.0% (2 of 5)",
        "asked back": "40.0% (2 of 5)",
        "right or offered": "40.0% (2 of 5)",
        "unanswerable, no fact": "66.7% (2 of 3)",
        "unanswerable, asked back": "33.3% (1 of 3)",
    }


def test_a_variant_stays_out_of_the_total():
    results = [
        Result("shop", "?", "A", {"facts": []}),
        Result("shop-x3", "?", "A", {"facts": ["A"]}),
    ]
    figures = dict(report(results))
    assert figures["All"].startswith("right 0.0% (0 of 1)")
    assert figures["Intents with 3 phrasings"].startswith("right 100.0% (1 of 1)")


@pytest.mark.slow
def test_scored_and_fitting_bots_share_no_entity_or_stored_faq(shared):
    corpora = Corpora(shared / "corpora")
    scored, fitting = list(scored_bots(corpora)), list(fitting_bots(corpora))

    def contents(bots):
        return {fact.entity or fact.question or fact.text for bot in bots for fact in bot.facts}

    assert not contents(scored) & contents(fitting)
    for bot in scored + fitting:
        assert {row.fact for row in bot.questions} <= {"", *(fact.text for fact in bot.facts)}
    unanswerable = [not row.fact for bot in scored for row in bot.questions]
    assert unanswerable.count(True) / len(unanswerable) == pytest.approx(0.3, abs=0.01)


def test_plain_cosine_keeps_to_the_entity_and_declines_below_each_threshold(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_PAL_CACHE", str(tmp_path))
    vectors = {"Near.": [1, 0], "Far.": [0.55, 0.84], "Worst.": [0, 1], "": [0, 0]}
    embedder = SimpleNamespace(
        embedder_key="table",
        embed=lambda texts: np.array([vectors.get(text, [1, 0]) for text in texts], np.float32),
    )
    facts = [FactRow("Inn", "", "Near."), FactRow("Pub", "", "Far."), FactRow("Pub", "", "Worst.")]
    rows = [QuestionRow(introduction("Pub"), "Dogs?", ""), QuestionRow("", "Dogs at the inn?", "")]
    told = defaultdict(list)
    for threshold, result in cosine_results(CorpusBot("bot", facts, rows), rows, embedder):
        told[threshold].append(result.facts)
    assert told[0.5] == [["Far."], ["Near."]]
    assert told[0.6] == [[], ["Near."]]


def test_the_chart_reads_what_the_suite_prints():
    results = [Result("bot", "?", "A", {"facts": facts}) for facts in (["A"], ["A"], ["B"], [])]
    figures = f"At caution 0.4: {line(results)}\nPlain cosine from 0.5: {line(results[2:])}\n"
    assert caution_chart.points(figures, "At caution") == [("0.4", 50, 25)]
    drawing = ElementTree.fromstring(caution_chart.chart(figures))
    assert {"0.4", "0.5"} <= {element.text for element in drawing}
