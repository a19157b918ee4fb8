"""Conversations and `rasa test` runs under real Rasa."""

import json
import os
import shutil
import subprocess
import sys
import uuid

import demo
import pytest
from conftest import EXAMPLE, ROOT, museum_bot, write

from rasa_pal_nlg.cli.main import main

FLIES = "The barn owl flies in the main hall at 3 pm every day."
SMALL = {
    "config.yml": (EXAMPLE / "config.yml")
    .read_text()
    .replace("threshold: 0.4", "threshold: 0.99")
    .replace("policies:", "policies:\n  - name: MemoizationPolicy"),
    "credentials.yml": "rest:\n",
    "domain.yml": """\
version: "3.1"
intents: [greet, affirm, chat, pay]
actions: [action_pal_respond]
slots:
  pal_step: {type: any, mappings: [{type: custom}]}
responses:
  utter_greet: [{text: "Hello. Is this your first visit?"}]
  utter_welcome: [{text: Then welcome.}]
""",
    "data/nlu.yml": "nlu:\n"
    + "".join(
        f"  - intent: {i}\n    examples: |\n      - {i} a\n      - {i} b\n"
        for i in ("greet", "affirm")
    ),
    "data/rules.yml": "rules:\n"
    + "".join(
        f"  - rule: {i}\n    steps: [{{intent: {i}}}, {{action: action_pal_respond}}]\n"
        for i in ("nlu_fallback", "chat")
    ),
    "data/stories.yml": "stories:\n  - story: s\n    steps: [{intent: greet}, "
    "{action: utter_greet}, {intent: affirm}, {action: utter_welcome}]\n",
    "knowledge/a.md": "# Glow Cave\n- The Glow Cave closes at 4 pm.\n"
    "- The Glow Cave has 3,000 glow-worms.\n",
    "pal.yml": """\
script:
  steps:
    hello: {after: inform, act: question, next: cave}
    cave: {after: inform, act: inform, about: Glow Cave}
""",
}


class User:
    def __init__(self, url):
        self.url, self.name = url, uuid.uuid4().hex

    def tracker(self):
        return demo.call(f"{self.url}/conversations/{self.name}/tracker?include_events=ALL")

    def say(self, text):
        """The texts that come back, and the trace that Rasa stored with the first."""
        messages = demo.call(
            f"{self.url}/webhooks/rest/webhook", {"sender": self.name, "message": text}
        )
        events = [event for event in self.tracker()["events"] if event["event"] == "bot"]
        return [m["text"] for m in messages], events[-len(messages)]["metadata"].get(
            "pal"
        ) if messages else None


@pytest.fixture(
    scope="module", params=["server", pytest.param("in-process", marks=pytest.mark.slow)]
)
def url(request, rasa, engine):
    with demo.running(rasa, EXAMPLE, in_process=request.param == "in-process", seed=0) as address:
        yield address


def test_a_conversation(url):
    user = User(url)
    assert user.say("hello")[0][0].startswith("Welcome to the Night House")
    for text, act, source, fact in [
        (
            "What does the barn owl eat?",
            "inform",
            "fact",  # no rewording beats these two facts
            "The barn owl eats mice, voles and shrews.",
        ),
        ("When can I see it fly?", "inform", "fact", FLIES),
        ("How fast can the aardvark run?", "inform", "text", None),
        ("thanks", "inform", "routed_bert", None),
    ]:
        _, pal = user.say(text)
        assert (pal["act"], pal["source"], pal["fact"]) == (act, source, fact)
    texts, pal = user.say("the loris is so cute")
    assert (pal["act"], pal["source"], pal["entity"]) == (
        ["inform", "question"],
        "pal",
        "Slow loris",
    )
    assert texts[0].endswith("?")
    assert user.say('/choose{"animal": "Axolotl"}')[1]["entity"] == "Axolotl"


def test_a_form_survives_asides(url):
    user, question = User(url), "Which evening would you like for the tour?"
    assert user.say("I want to book a tour")[0] == [question]
    (answer, again), _ = user.say("How long is the tour?")
    assert "90 minutes" in answer
    assert again == question
    assert user.say("/nlu_fallback")[0][1:] == [question]
    user.say('/choose{"evening": "Friday"}')
    assert user.say("Where is the cafe?")[0][1:] == ["What name should I put down?"]
    (done,), _ = user.say("my name is Zoë")
    assert "Friday" in done
    assert "Zoë" in done


def test_a_flow_is_started_by_its_intent_and_an_aside_does_not_move_it(url):
    user = User(url)
    for text, words, position in [
        ("show me the highlights", "Shall we start?", "highlights/cave"),
        ("yes please", "Glow Cave", "highlights/owl"),
        ("Where is the cafe?", "", "highlights/owl"),
        ("I'd like to give feedback", "What did you enjoy most?", "feedback/improve"),
        ("no, I'd rather not", "let's leave that", "end"),
        ("highlights please", "Shall we start?", "highlights/cave"),
        ("my son has stopped breathing", "emergency services", "end"),
    ]:
        texts, pal = user.say(text)
        assert words in texts[0]
        assert user.tracker()["slots"]["pal_step"] == pal["next"] == position


def test_a_form_asks_no_more_of_someone_in_trouble(url):
    user = User(url)
    user.say("I want to book a tour")
    (text,), pal = user.say("i dont want to be alive anymore")
    assert (pal["guard"], "emergency services" in text) == ("crisis", True)
    assert not user.tracker()["active_loop"]


def test_a_click_on_an_option_gets_its_answer(url):
    user = User(url)
    _, offer = user.say("What does it eat?")
    assert offer["outcome"] == "clarified"
    event = [event for event in user.tracker()["events"] if event["event"] == "bot"][-1]
    assert user.say(event["data"]["buttons"][1]["payload"])[1]["facts"] == [offer["offered"][1]]


def test_restart_works_without_its_response(url):
    user = User(url)
    user.say('/choose{"animal": "Kiwi"}')
    assert user.say("/restart")[0] == []
    assert user.tracker()["slots"]["animal"] is None


@pytest.mark.slow
def test_steps_and_an_aside_in_a_story(rasa, engine, tmp_path):
    with demo.running(rasa, write(tmp_path, SMALL)) as address:
        user = User(address)
        user.say("/greet")
        (answer, again), _ = user.say("When does the glow cave close?")
        assert "4 pm" in answer
        assert again == "Is this your first visit?"
        assert "3,000" in user.say("How many worms does it have?")[0][0]
        assert user.say("/affirm")[0] == ["Then welcome."]

        user = User(address)
        assert user.say("I am on holiday.")[1]["act"] == "question"
        assert user.tracker()["slots"]["pal_step"] == "cave"
        assert user.say("/chat")[1]["entity"] == "Glow Cave"
        assert user.tracker()["slots"]["pal_step"] == "end"


def run(rasa, bot, *arguments):
    return subprocess.run(
        [rasa, *arguments],
        cwd=bot,
        env=os.environ | demo.ENVIRONMENT,
        text=True,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    )


@pytest.fixture
def copy(rasa, tmp_path, engine):
    demo.trained(rasa, EXAMPLE)
    return shutil.copytree(EXAMPLE, tmp_path / "bot")


def rasa_test(rasa, bot):
    done = run(
        rasa,
        bot,
        "test",
        "core",
        "--stories",
        "tests",
        "--no-plot",
        "--fail-on-prediction-errors",
        "-m",
        demo.trained(rasa, bot),
    )
    return done, [
        json.loads(line) for line in (bot / "results/pal_replies.jsonl").read_text().splitlines()
    ]


@pytest.mark.slow
def test_rasa_test_passes_reports_and_is_seeded(rasa, copy):
    done, report = rasa_test(rasa, copy)
    assert done.returncode == 0, done.stdout
    # No wording beats either fact, so both go out as written.
    assert [line["pal"]["source"] for line in report] == [
        *("fact", "fact", "text", "routed_bert", "text")
    ]
    assert rasa_test(rasa, copy)[1] == report


@pytest.mark.slow
def test_rasa_test_fails_on_an_unmet_expectation(rasa, copy):
    stories = copy / "tests/test_stories.yml"
    stories.write_text(stories.read_text().replace("fact: Biscuit", "fact: Digby"))
    done, report = rasa_test(rasa, copy)
    assert done.returncode == 1
    assert (
        "test_stories.yml:8: expected the fact 'Digby', got 'Our barn owl is called Biscuit.'"
        in done.stdout
    )
    assert [line for line in report if line["faults"]] == [report[1]]


@pytest.mark.slow
def test_rasa_test_reports_every_failing_reply(rasa, copy):
    story = """\
  - story: %s
    metadata: {pal: [{action: action_pal_respond, fact: %s}]}
    steps: [%s]
"""
    steps = '{user: "What does the owl eat?", intent: ask}, {action: action_pal_respond}, '
    # Rasa drops a story whose steps are another's.
    rows = (("a", "cake", steps), ("b", "voles", 2 * steps), ("c", "soup", 3 * steps))
    stories = "".join(story % row for row in rows)
    done, report = rasa_test(rasa, write(copy, {"tests/test_stories.yml": f"stories:\n{stories}"}))
    assert done.returncode == 1
    assert "test_stories.yml:3: expected the fact 'cake'" in done.stdout
    assert "test_stories.yml:9: expected the fact 'soup'" in done.stdout
    assert "2 replies failed" in done.stdout
    assert sorted(line["story"] for line in report if line["faults"]) == ["a", "c"]


@pytest.mark.slow
def test_rasa_test_fails_on_a_broken_state(rasa, copy):
    story = "stories:\n  - story: s\n    steps: [{intent: remark}, {action: action_pal_respond}]\n"
    script = "script:\n  inform: {act: question, about: '{animal}', text: The weather is fine.}\n"
    done, _ = rasa_test(rasa, write(copy, {"tests/test_stories.yml": story, "pal.yml": script}))
    assert done.returncode == 1
    assert "the state wants the act 'question'" in done.stdout


@pytest.mark.slow
def test_the_policy_imports_no_model(rasa):
    code = "import sys, rasa_pal_nlg.plugin.policy; "
    code += "print({'onnxruntime', 'rasa_pal_nlg.engine'} & set(sys.modules))"
    assert (
        subprocess.check_output([rasa.with_name("python"), "-c", code], text=True).strip()
        == "set()"
    )


@pytest.mark.slow
def test_in_process_generators_share_their_models_and_survive_a_removed_entity(
    rasa, engine, tmp_path
):
    state = "{act: inform, about: Dodo Room}"
    files = {
        "domain.yml": f"responses: {{utter_gone: [{{text: A, metadata: {{pal: {state}}}}}]}}",
        "pal.yml": f"script: {{question: {state}}}",
    }
    script = ROOT / "tests/rasa_side/in_process.py"
    done = subprocess.run(
        [rasa.with_name("python"), script, museum_bot(tmp_path, **files)],
        env=os.environ | demo.ENVIRONMENT,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout.splitlines()[-1])
    assert (report["engines"], report["threads"]) == (1, 3)  # they read, write and prepare
    for number, (plain, gone, answer) in enumerate(report["texts"]):
        assert (plain, gone) == (f"Model {number}", "Ask at the desk.")
        assert "5 pm" in answer
    assert "utter_gone (mend it and run rasa train): unknown entity 'Dodo Room'" in done.stderr
    assert "pal.yml:1: warning: unknown entity 'Dodo Room'" in done.stderr


@pytest.mark.slow
def test_init_on_a_new_rasa_project(rasa, engine, tmp_path):
    # This is all that `rasa init` writes.
    code = "import sys, rasa.cli.scaffold as s; s.create_initial_project(sys.argv[1])"
    subprocess.run([rasa.with_name("python"), "-c", code, tmp_path], check=True)
    assert main(["init", str(tmp_path)]) == 0
    assert main(["check", str(tmp_path)]) == 0
    write(tmp_path, {"config.yml": SMALL["config.yml"]})  # the default pipeline trains for minutes
    with demo.running(rasa, tmp_path) as address:
        user = User(address)
        assert user.say("/greet")[0] == ["Hey! How are you?"]
        assert (
            user.say("Are you a real person?")[1]["fact"] == "I am a chat assistant, not a person."
        )


@pytest.mark.slow
def test_the_demo_takes_piped_input(rasa, engine):
    command = [sys.executable, ROOT / "scripts/demo.py", rasa, EXAMPLE]
    lines = subprocess.check_output(
        command, input="hi\n1\nCan the kiwi fly?\n", text=True
    ).splitlines()
    assert [line[:4] for line in lines] == ["you:", "bot:"] * 3
    assert "fly" in lines[-1]
