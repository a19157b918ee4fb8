"""What is computed over a table's cells, and how it is said. No model is loaded."""

import operator
from decimal import Decimal

import pytest
from fakes import FakeEngine
from hypothesis import given, settings
from hypothesis import strategies as st
from table_bots import FOLDER, TableBot

from rasa_pal_nlg.engine.heads import Operation
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.ground.tables import NotComputable, Tables, values
from rasa_pal_nlg.knowledge.facts import Cell, Fact, Knowledge
from rasa_pal_nlg.knowledge.tables.quantities import quantity

NAMES = ["Ash", "Birch", "Cedar", "Elm", "Fir", "Hazel", "Larch"]
BOUNDS = {
    "under {}": operator.lt,
    "for no more than {}": operator.le,
    "for {} or less": operator.le,
    "over {}": operator.gt,
    "not over {}": operator.le,
    "that cost at least {}": operator.ge,
}
ROWS = st.lists(st.tuples(st.integers(0, 12), st.booleans()), min_size=2, max_size=len(NAMES))


def tables_of(columns, names=NAMES):
    knowledge = Knowledge()
    for heading, texts in columns.items():
        for name, text in zip(names, texts, strict=False):
            knowledge.add_entity(name)
            cell = Cell("cabins", "Cabin", name, heading, text, quantity(heading, text))
            if text:
                knowledge.add_fact(Fact(f"{heading} for {name}: {text}.", entity=name, cell=cell))
    return Tables(knowledge, FakeEngine(), open_pack().calibration().tables), list(knowledge.facts)


def cabins(rows):
    prices = [f"£{price * 250:,}" if price else "Free" for price, _ in rows]
    return tables_of({"Price": prices, "Sauna": ["Yes" if has else "No" for _, has in rows]})


@settings(max_examples=60)
@given(ROWS, st.sampled_from(list(BOUNDS)), st.integers(0, 12), st.booleans())
def test_a_filter_gives_the_rows_that_python_does(rows, bound, limit, with_sauna):
    question = f"cabins {bound.format(f'£{limit * 250}')} with{'' if with_sauna else 'out'} a sauna"
    assert list(cabins(rows)[0].answer(question, Operation.FILTER).entities) == [
        name
        for name, (price, has) in zip(NAMES, rows, strict=False)
        if BOUNDS[bound](price, limit) and has == with_sauna
    ]


@settings(max_examples=60)
@given(ROWS, st.sampled_from([("cheapest", min), ("most expensive", max)]))
def test_an_extreme_has_all_ties_among_the_rows_that_pass(rows, degree):
    prices = {name: price for name, (price, has) in zip(NAMES, rows, strict=False) if has}
    result = cabins(rows)[0].answer(f"{degree[0]} cabin with a sauna", Operation.LOWEST)
    assert list(result.entities) == [n for n in prices if prices[n] == degree[1](prices.values())]


def test_a_heading_may_be_a_sign_alone():
    tables, _ = tables_of({"£": ["£0", "£5", "£9"]})
    answer = tables.answer("which cabins have a fee", Operation.FILTER)
    assert list(answer.entities) == NAMES[1:3]


@settings(max_examples=60)
@given(ROWS)
def test_a_comparison_has_just_the_columns_that_differ(rows):
    result = cabins(rows)[0].answer("ash vs birch", Operation.COMPARE, NAMES[:2])
    assert ("Price" in result.text) == (rows[0][0] != rows[1][0])
    assert ("Sauna" in result.text) == (rows[0][1] != rows[1][1])


@settings(max_examples=60)
@given(ROWS, st.integers(0, 12))
def test_a_verdict_agrees_with_python(rows, limit):
    tables, facts = cabins(rows)
    assert tables.verdict(f"is it under £{limit * 250}", facts[0]) is (rows[0][0] < limit)
    assert tables.verdict("is ash free", facts[0]) is (rows[0][0] == 0)
    assert tables.verdict("has it got a sauna", facts[len(rows)]) is rows[0][1]


WORDS = """cheapest more than not or under between and 0 5 1,2 3.5.1 25:99 5pm £ % k free sauna
    price ash birch open close sunday latest per month except , ? xunder entity7 ٣ ² 😀 cabins"""


@given(st.lists(st.sampled_from(WORDS.split()), max_size=7), st.sampled_from(Operation))
def test_any_jumble_of_words_is_answered_from_cells_or_not_at_all(words, operation):
    tables, facts = tables_of(
        {"Price": ["£1", "POA", "£0"], "Sauna": ["Yes", "No", ""], "Sunday": ["9-5", "Closed", ""]}
    )
    question = " ".join(words)
    result = tables.answer(question, operation, [n for n in NAMES if n.lower() in words], NAMES[:2])
    assert set(getattr(result, "facts", ())) <= set(facts)
    assert {tables.verdict(question, fact) for fact in facts} <= {True, False, None}


@pytest.fixture(scope="module")
def bots():
    names = ("bank", "cafe", "mobile", "gym")
    return {name: TableBot(FOLDER / name, FakeEngine()) for name in names}


@pytest.mark.parametrize(
    ("name", "operation", "question", "text"),
    [
        ("bank", "lowest", "which is cheapest",
         "Everyday, Student and Junior have the lowest monthly fee: £0."),
        ("bank", "list", "what branches are there",
         "There are 3 branches: Leeds, Manchester and York."),
        ("bank", "filter", "which accounts have no overdraft", "Junior has no overdraft."),
        ("bank", "filter", "any branch open on sunday",
         "Manchester is open on Sunday (11am - 3pm)."),
        ("bank", "filter", "accounts over £20 a month",
         "None of the accounts listed has a monthly fee over £20."),
        ("bank", "compare", "is premier cheaper than plus",
         "Plus has the lower monthly fee: £7, against £18 for Premier. The difference is £11."),
        ("mobile", "highest", "which costs the most", "Inferno has the highest price: £25/month."),
        ("mobile", "filter", "which have over 0.5gb but under 20gb",
         "Glow has over 0.5 GB of data and under 20 GB of data (10 GB)."),
        ("gym", "lowest", "cheapest membership per year",
         "Off-Peak has the lowest annual price: £205."),
        ("cafe", "highest", "dearest main",
         "Among the dishes that are listed as Main, Fish pie has the highest price: £13.00."
         " That leaves out Steak frites (price: Market price)."),
    ],
)  # fmt: skip
def test_the_reply_says_what_was_computed(bots, name, operation, question, text):
    assert bots[name].ask(operation, question).text == text


def test_after_a_list_a_bare_superlative_is_answered_for_the_list_and_for_all(bots):
    assert bots["bank"].ask("lowest", "which is cheapest", ["Plus", "Premier"]).text == (
        "Of Plus and Premier, Plus has the lowest monthly fee: £7."
        " Overall, Everyday, Student and Junior have the lowest monthly fee: £0."
    )


def test_a_condition_with_no_column_is_declined_and_another_subject_is_left_alone(bots):
    result = bots["bank"].ask("lowest", "cheapest account that takes dogs")
    assert result == NotComputable("no column tells of 'dogs'")
    assert bots["bank"].ask("list", "which documents do i need", ["Plus"]) is None
    assert tables_of({})[0].answer("which is cheapest", Operation.LOWEST) is None


def test_cells_in_another_unit_or_empty_are_named_and_never_compared():
    tables, _ = tables_of({"Price": ["£9", "£7", "€1", "", "£8"], "Sauna": ["No"] * 5})
    result = tables.answer("cheapest cabin", Operation.LOWEST)
    assert result.entities == ("Birch",)
    assert result.text == (
        "Birch has the lowest price: £7."
        " That leaves out Cedar (price: €1) and Elm (price: not listed)."
    )


def test_a_long_list_is_cut_with_a_count():
    names = [f"Cabin {number}" for number in range(5000)]
    tables, _ = tables_of({"Price": [f"£{number}" for number in range(5000)]}, names)
    result = tables.answer("cabins under £2,000", Operation.FILTER)
    assert result.text.endswith("Cabin 11 (£11) and 1,988 more.")
    assert result.entities == tuple(names[:12])


@pytest.mark.parametrize(
    ("row", "column", "questions"),
    [
        ("Plus", "Monthly fee", {"What is its monthly fee?", "How much is it?"}),
        ("Plus", "Travel insurance", {"Does it have travel insurance?"}),
        ("York", "Mon-Fri", {"Is it open on Wednesday?", "When does it close?"}),
        ("York", "Address", {"What is its address?", "Where is it?"}),
    ],
)
def test_a_cell_has_the_questions_that_ask_for_it(bots, row, column, questions):
    bank = bots["bank"]
    assert questions <= set(bank.tables.questions_for(bank.fact(row, column)))
    assert questions.isdisjoint(bank.tables.questions_for(bank.fact("York", "Sunday")))
    assert questions.isdisjoint(bank.tables.questions_for(bank.fact("Plus", "Overdraft limit")))


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("9-5", [(9, 17)]),
        ("2-5pm", [(14, 17)]),
        ("6pm - 1am", [(18, 25)]),
        ("18:00-02:00", [(18, 26)]),
        ("9am-noon, 2pm to midnight", [(9, 12), (14, 24)]),
        ("9-12, 2-5", [(9, 12), (14, 17)]),
        ("Closed", []),
    ],
)
def test_opening_hours(text, hours):
    assert values.opening_spans(text) == [(start * 60, end * 60) for start, end in hours]


def test_days_and_units():
    assert values.weekdays("Fri-Mon") == {4, 5, 6, 0}
    assert values.weekdays("Tue & Thu") == {1, 3}
    assert values.in_common_unit(Decimal("1.5"), "hours").amount == 90
