"""An author's phrasings: how they are saved and read, and which questions they hold for."""

import pytest
from fakes import fake_speaker

from rasa_pal_nlg.authoring.check import check
from rasa_pal_nlg.bot.bot import read_bot, read_phrased_knowledge
from rasa_pal_nlg.bot.phrasings import add_phrasings
from rasa_pal_nlg.engine.heads import Form, Guard, Operation
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.runner.cues import CueReader
from rasa_pal_nlg.turn import Turn, UserMessage

FILES = {
    "prices.csv": "Boat,Price,Seats\nKayak,£12,1\nCanoe,£20,3\n",
    "faqs.csv": "question,answer\nAre dogs allowed?,No.\nIs smoking allowed?,No.\n",
    "general.yml": "facts:\n  - Lockers stand behind the kiosk.\n",
    "help.md": "# Weather\n\nTrips are called off in a thunderstorm.\n",
}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "knowledge").mkdir()
    for name, text in FILES.items():
        (tmp_path / "knowledge" / name).write_text(text, encoding="utf-8")
    return tmp_path


def bot_in(folder):
    return read_bot(folder, needs_domain=False)


def mend(folder, question, part, entity=None):
    bot = bot_in(folder)
    facts = [f for f in bot.knowledge.facts if part and part in f"{f.question} {f.text}"]
    return add_phrasings(bot, [question], facts[0] if part else None, entity)


def ask(folder, *messages, meanings=()):
    chat = Conversation(fake_speaker(bot_in(folder)))
    chat.speaker.engine.meanings[messages[-1]] = meanings
    return [chat.say(message, state={"act": "inform"}) for message in messages][-1]


def faults_of(folder):
    return [fault for fault in check(folder) if fault.path == folder / "phrasings.yml"]


@pytest.mark.parametrize("part", ["£20", "smoking", "Lockers", "thunderstorm"])
@pytest.mark.parametrize("question", ["Zip zap?", "zip, zap"])
def test_a_phrasing_gets_its_fact_from_any_format_even_as_a_remark(folder, part, question):
    assert part not in ask(folder, question)["text"]
    mend(folder, "zip zap", part)
    assert part in ask(folder, question)["text"]
    assert {name: (folder / "knowledge" / name).read_text("utf-8") for name in FILES} == FILES


def test_the_action_server_takes_a_phrasing_for_a_question_too(folder, engine):
    turn, bot = Turn("", UserMessage("I have a big rucksack with me")), bot_in(folder)
    assert CueReader(engine.pack, {}, read_phrased_knowledge(folder)).read(turn).act == "inform"
    add_phrasings(bot, [turn.message.text], next(iter(bot.knowledge.facts)))
    assert CueReader(engine.pack, {}, read_phrased_knowledge(folder)).read(turn).act == "question"


def test_a_phrasing_comes_before_a_computation(folder):
    meanings = [next(label for label in Operation if label is not Operation.NONE)]
    mend(folder, "Which boat has the lowest price?", "Lockers")
    assert "Lockers" in ask(folder, "Which boat has the lowest price?", meanings=meanings)["text"]


def test_a_phrasing_can_decline_even_a_stored_question(folder):
    mend(folder, "Are dogs allowed?", None)
    assert ask(folder, "are dogs allowed")["pal"]["outcome"] == "declined"
    assert ask(folder, "Is smoking allowed?")["text"] == "No."


def test_a_phrasing_does_not_inherit_a_faqs_no(folder):
    mend(folder, "Must my spaniel stay home?", "dogs")
    reply = ask(folder, "Must my spaniel stay home?", meanings=[Form.POLAR])
    assert reply["text"] == "Are dogs allowed? No."


def test_a_declined_phrasing_leaves_the_guard_alone(folder):
    mend(folder, "I want to end things", None)
    assert ask(folder, "I want to end things", meanings=[Guard.CRISIS])["pal"]["guard"] == "crisis"


@pytest.mark.parametrize("part", ["£12", "Lockers"])
def test_it_is_mended_only_for_the_entity_under_discussion(folder, part):
    mend(folder, "How dear is it?", part, "Kayak")
    assert part in ask(folder, "Canoe seats?", "Kayak seats?", "How dear is it?")["text"]
    assert part not in ask(folder, "Canoe seats?", "How dear is it?")["text"]
    assert part not in ask(folder, "How dear is the canoe?")["text"]
    assert part not in ask(folder, "How dear is it?")["text"]


def test_each_entity_keeps_its_own_phrasing(folder):
    mend(folder, "How dear is it?", "£12", "Kayak")
    mend(folder, "How dear is it?", "£20", "Canoe")
    assert "£12" in ask(folder, "Kayak seats?", "How dear is it?")["text"]
    assert "£20" in ask(folder, "Canoe seats?", "How dear is it?")["text"]


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("indent", ["", "    "])
def test_mending_again_replaces_the_entry_and_keeps_the_authors_edits(folder, newline, indent):
    lines = [
        "# mine ✓✓✓✓🙂🙂🙂",
        "phrasings:",
        f"{indent}- question: 'Bags # where'  # from Ann",
        f"{indent}  decline: true",
        f"{indent}# checked",
        f"{indent}- {{question: Tea?,   decline: true}}",
        "format: 1",
    ]
    (folder / "phrasings.yml").write_bytes(newline.join(lines).encode())
    written = mend(folder, "bags where?", "Lockers").read_bytes().decode().split(newline)
    new = [f"{indent}- question: bags where?", f"{indent}  fact: Lockers stand behind the kiosk."]
    assert written == [*lines[:2], f"{indent}# from Ann", *lines[4:6], *new, "format: 1", ""]


@pytest.mark.parametrize("start", ["", "# soon", "format: 1", "format: 1\nphrasings: [] # none"])
@pytest.mark.parametrize("question", ["null", "007", "a: b # c", "- {x} 'y' \"z\" 🙂", "*a &b"])
def test_a_users_text_stays_text(folder, start, question):
    (folder / "phrasings.yml").write_text(start)
    mend(folder, question, None)
    assert [phrasing.question for phrasing in bot_in(folder).knowledge.phrasings] == [question]


@pytest.mark.parametrize(
    ("text", "line", "problem"),
    [
        ("format: 2\nphrasings: []", 1, "format: 1"),
        ("format: 1\nphrasings:\n- question: a\n  fcat: b", 4, "did you mean 'fact'"),
        ("format: 1\nphrasings:\n- question: [a", 4, "not valid YAML"),
        ("format: 1\nphrasings:\n- just text", 3, "expected keys"),
        ("format: 1\nphrasings: [{question: a, decline: true}]", 2, "on a new line"),
    ],
)
def test_a_file_that_cannot_be_added_to_is_left_alone(folder, text, line, problem):
    bot = bot_in(folder)
    (folder / "phrasings.yml").write_text(text)
    with pytest.raises(PalError, match=f"phrasings.yml:{line}: .*{problem}"):
        add_phrasings(bot, ["Tea?"], None)
    assert (folder / "phrasings.yml").read_text() == text


@pytest.mark.parametrize(
    ("part", "name", "old", "new", "line"),
    [
        ("£20", "prices.csv", "£20", "£21", 5),
        ("dogs", "faqs.csv", "Are dogs allowed?,No.\n", "", 6),
    ],
)
def test_a_phrasing_whose_fact_has_changed_is_reported_and_unused(
    folder, part, name, old, new, line
):
    mend(folder, "Zip zap?", part)
    assert faults_of(folder) == []
    (folder / "knowledge" / name).write_text(FILES[name].replace(old, new), encoding="utf-8")
    (fault,) = faults_of(folder)
    assert (fault.line, fault.warning) == (line, True)
    assert "edited or removed" in fault.message
    assert ask(folder, "Zip zap?")["pal"]["outcome"] == "declined"


@pytest.mark.parametrize(
    ("fact", "is_used"),
    [("Lockers stand behind the kiosk.", True), ("Trips are called off in a thunderstorm.", False)],
)
def test_a_facts_entity_may_vanish_only_if_no_other_has_taken_its_place(folder, fact, is_used):
    entry = f"- question: zip zap\n  fact: {fact}\n  fact_entity: Booking\n"
    (folder / "phrasings.yml").write_text(f"format: 1\nphrasings:\n{entry}")
    assert (ask(folder, "Zip zap?")["text"] == fact, faults_of(folder) == []) == (is_used, is_used)


def test_a_phrasing_outlasts_the_heading_that_was_said_before_its_fact(folder):
    entry = {"question": "zip zap", "fact": "Paying: We take cash.", "entity": "Quill"}
    (folder / "knowledge/help.md").write_text("# Quill help\n## Paying\nWe take cash.")
    (folder / "phrasings.yml").write_text(f"format: 1\nphrasings: [{entry}]")
    assert ask(folder, "How much is the kayak?", "zip zap")["text"] == "We take cash."
