"""Which heading names a fact's entity."""

import pytest
from conftest import EXAMPLE, write
from pages import read

from rasa_pal_nlg.bot.bot import read_bot


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (
            "# Basic plan\n## Cost\nIt is £5.\n# Pro plan\n## Cost\nIt is £50.",
            [("Basic plan", "It is £5."), ("Pro plan", "It is £50.")],
        ),
        (
            "# Basic\n## Seats\nTwo.\n## Exports\nNone.\n# Pro\n## Seats\nTwo.",
            [("Basic", "Seats: Two."), ("Basic", "Exports: None."), ("Pro", "Seats: Two.")],
        ),
        (
            "# Leeds\n## Café\nThe café shuts at 3.\n# York\n## Café\nIt shuts at 4.",
            [("Leeds", "The café shuts at 3."), ("York", "Café: It shuts at 4.")],
        ),
        (
            "# Quill help\n## Paying\nWe take cash.\n## Van\nThe van is red.",
            [("Quill", "We take cash."), ("Van", "The van is red.")],
        ),
        (
            "# Lido: help for visitors\n## Swimming\nChildren need an adult.",
            [("Lido", "Swimming: Children need an adult.")],
        ),
        ("# Animals\n## Barn owl\nIt eats mice.", [("Barn owl", "It eats mice.")]),
        ("# Animals\n## Barn owl\n### Diet\nMice.", [("Barn owl", "Diet: Mice.")]),
        ("# Animals\n**Barn owl**\n\nIt eats mice.", [("Barn owl", "It eats mice.")]),
        (
            "# Animals\n## Fox\nThe fox is red.\n# Talks\n## Fox\nThe fox is fed at 3.",
            [("Fox", "The fox is red."), ("Fox", "The fox is fed at 3.")],
        ),
        (
            "# Museum\n## Hours\nIt opens at 9.\n## Gift shop\nIt sells toys.",
            [("Museum", "It opens at 9."), ("Gift shop", "It sells toys.")],
        ),
        ("# Lamp\n## Power\nThe lamp uses 9 W.", [("Lamp", "The lamp uses 9 W.")]),
        ("# Lamp\n## Price\n£50", [("Lamp", "Price: £50")]),
        ("# Lamp\n## Not included\n- Bulb", [("Lamp", "Not included: Bulb")]),
        ("# Hall\n**Parking**\n\nParking is free.", [("Hall", "Parking is free.")]),
        ("# Rules\nAlias: x\n\nNo dogs.", [("Rules", "No dogs.")]),
        ("# 3. 🦉 Pro plan FAQ\nIt is £50.", [("Pro plan", "It is £50.")]),
        ("# Winnie the Pooh\nHe likes honey.", [("Winnie the Pooh", "He likes honey.")]),
        ("# Swimming pool\nYou can swim at 9.", [("Swimming pool", "You can swim at 9.")]),
        ("# Sending money\nYou can send £5.", [(None, "You can send £5.")]),
        (
            "# Shop\n## Hours\nIt is £5.\n## Prices\nIt is £5.",
            [("Shop", "Hours: It is £5."), ("Shop", "Prices: It is £5.")],
        ),
    ],
)
def test_any_heading_above_a_fact_can_name_it(tmp_path, text, facts):
    read_facts, messages = read(tmp_path, {"a.md": text})
    assert ([(fact.entity, fact.text) for fact in read_facts], messages) == (facts, [])


def test_a_heading_that_recurs_across_files_is_an_aspect(tmp_path):
    files = {"a.md": "# Basic\n## Seats\nTwo.", "b.html": "<h1>Pro</h1><h2>Seats</h2>Ten."}
    assert [(f.entity, f.section, f.text) for f in read(tmp_path, files)[0]] == [
        ("Basic", ("Basic", "Seats"), "Seats: Two."),
        ("Pro", ("Pro", "Seats"), "Seats: Ten."),
    ]


def test_a_row_may_call_an_entity_by_an_alias_from_a_later_file(tmp_path):
    files = {
        "a.md": "| Ticket | Price |\n|-|-|\n| Tour | £5 |",
        "b.yml": "entities: [{name: Night tour, aliases: [tour]}]",
    }
    (fact,), messages = read(tmp_path, files)
    assert (fact.entity, messages) == ("Night tour", [])


def test_the_same_row_of_two_tables_says_its_heading(tmp_path):
    table = "| Ticket | Price |\n|-|-|\n| Adult | {} |\n"
    text = f"# Leeds\n{table.format('£5')}# York\n{table.format('£7')}"
    leeds, york = read(tmp_path, {"a.md": text})[0]
    assert ("Leeds" in leeds.text, leeds.cell.value) == (True, "£5")
    assert ("York" in york.text, york.cell.value) == (True, "£7")


@pytest.mark.parametrize(
    "front", ["title: Barn owl\ntags: [a]", "title: 'Barn owl'\n\ntags: a", "# x\ntitle: Barn owl"]
)
def test_the_title_in_front_matter_names_the_page(tmp_path, front):
    (fact,), (message,) = read(tmp_path, {"a.md": f"---\n{front}\n---\nIt eats mice.\n"})
    assert (fact.entity, fact.text, fact.line) == (
        "Barn owl",
        "It eats mice.",
        front.count("\n") + 4,
    )
    assert message.startswith("a.md:1: warning: left out front matter")


def test_a_list_of_sentences_is_a_fact_for_each(tmp_path):
    text = (EXAMPLE / "knowledge/places.md").read_text(encoding="utf-8")
    facts, messages = read(tmp_path, {"a.md": text})
    items = [line[2:] for line in text.splitlines() if line.startswith("- ")]
    assert ([fact.text for fact in facts], messages) == (items, [])
    assert all(fact.entity.lower() in fact.text.lower() for fact in facts)


def test_an_activity_sorts_the_facts_of_a_help_page_and_is_no_entity(tmp_path):
    text = "# Help\n## Booking\nPhoto ID is needed.\n## Reading\nThe shop opens at 9."
    knowledge = read_bot(write(tmp_path, {"knowledge/a.md": text}), needs_domain=False).knowledge
    assert [fact.entity for fact in knowledge.facts] == [None, "Reading"]


@pytest.mark.parametrize(
    ("other", "business"),
    [("Pottery Painting", "Wren Pottery"), ("Lark Pottery", None), ("Wren Pottery Pro", None)],
)
def test_a_help_pages_title_is_the_business_unless_it_is_one_of_a_kind(tmp_path, other, business):
    pages = {"help.md": "# Wren Pottery help\nWe take cash.", "other.md": f"# {other}\nIt is fun."}
    write(tmp_path / "knowledge", pages)
    assert read_bot(tmp_path, needs_domain=False).knowledge.business == business


@pytest.mark.parametrize(
    ("title", "text", "business"),
    [
        ("Your Stay at Wren House", "We will see to that.", "Your Stay at Wren House"),
        ("Your Stay at Wren House", "Ask at the desk.", None),
        ("Our rooms", "We will see to that.", None),
    ],
)
def test_a_long_page_that_says_we_is_the_help_page(tmp_path, title, text, business):
    names = ["Children", "Breakfast", "Garden", "Laundry", "Luggage"]
    page = "".join([f"# {title}\nWelcome to the house.\n", *(f"## {n}\n{text}\n" for n in names)])
    write(tmp_path / "knowledge", {"stay.md": page})
    knowledge = read_bot(tmp_path, needs_domain=False).knowledge
    assert (knowledge.business, "Children" in knowledge.entities) == (business, not business)


def test_a_business_may_end_in_the_same_word_as_what_it_sells(tmp_path):
    prices = "Service,Price\nShirt framing,£90\nMirror,£40"
    write(tmp_path / "knowledge", {"a.md": "# Wren Framing help\nWe take cash.", "b.csv": prices})
    assert read_bot(tmp_path, needs_domain=False).knowledge.business == "Wren Framing"
