import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from fakes import fake_speaker
from hypothesis import settings

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.rasa_json import parse_turn
from rasa_pal_nlg.runner.conversation import Conversation
from rasa_pal_nlg.runner.speaker import Speaker, load_engine

ROOT = Path(__file__).parent.parent
EXAMPLE = ROOT / "example_bot"
COMMAND = [sys.executable, "-m", "rasa_pal_nlg"]
DOMAIN = """\
slots: {exhibit: {type: text}, name: {type: text}, code: {type: text}}
responses:
  utter_plain:
    - text: Hello, {name}!
  utter_reply:
    - text: I don't know that.
      buttons: [{title: More, payload: /more}]
      metadata:
        pal: {after: question, act: inform}
    - text: Go on.
      metadata:
        pal: {act: inform}
"""
MUSEUM = """\
entities:
  - name: Blue Whale Hall
    aliases: [the whale room]
    facts:
      - The skeleton in the Blue Whale Hall is 25 metres long.
      - The Blue Whale Hall closes at 5 pm.
      - The Blue Whale Hall was opened in 1934.
      - {question: "Can I take photos?", answer: Photos are welcome without flash.}
  - name: Café Zoë
    facts:
      - Café Zoë serves soup and cake.
      - Café Zoë closes at 3 pm.
      - {question: "Are dogs allowed?", answer: "No."}
facts:
  - The museum is closed on Mondays.
  - Admission costs £9 for adults.
  - The wifi password is Kq7_Łódź.
"""

settings.register_profile(
    "seeded", derandomize=True, deadline=None, max_examples=150, database=None
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail a test that would be skipped")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"engine", "rasa"} & set(item.fixturenames):
            item.add_marker("models")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"{report.longrepr[2]} (--no-skips)"
    return report


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def museum_bot(folder, **files):
    return write(folder, {"domain.yml": DOMAIN, "knowledge/museum.yml": MUSEUM, **files})


def request(text, response="utter_reply", events=(), **slots):
    events = [*events, {"event": "user", "text": text}]
    tracker = {"slots": slots, "latest_message": {"text": text}, "events": events}
    return {
        "response": response,
        "arguments": {},
        "tracker": tracker,
        "channel": {"name": "collector"},
    }


def turn_of(text, response="utter_reply", events=(), **slots):
    return parse_turn(response, request(text, response, events, **slots)["tracker"])


@contextmanager
def serving(bot, *flags):
    """A real `rasa-pal serve`: a client for it, and its process."""
    command = [*COMMAND, "serve", str(bot), "--port", "0", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = next(line for line in process.stderr if line.startswith("Serving")).split()[-1]
            with httpx.Client(
                base_url=url.removesuffix("/nlg"), timeout=60, trust_env=False
            ) as client:
                yield client, process
        finally:
            process.terminate()


def _path_from(variable):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    return Path(os.environ[variable])


@pytest.fixture(scope="session")
def shared():
    """A folder with `corpora/`, and `rasa/` for recorded requests and real bots."""
    return _path_from("RASA_PAL_SHARED")


@pytest.fixture(scope="session")
def rasa():
    """The `rasa` command of an environment that also has this package."""
    return _path_from("RASA_PAL_RASA")


@pytest.fixture(scope="session")
def engine():
    return load_engine()


@pytest.fixture(scope="session")
def museum(engine, tmp_path_factory):
    return Speaker.of(read_bot(museum_bot(tmp_path_factory.mktemp("museum"))), engine, 0)


@pytest.fixture
def faked(tmp_path):
    """The museum's bot on fakes."""
    return fake_speaker(read_bot(museum_bot(tmp_path)))


@pytest.fixture
def chat(museum):
    return Conversation(museum)


@pytest.fixture(scope="module")
def browser():
    from playground import chromium  # which imports this file

    with chromium() as launched:
        yield launched


@pytest.fixture
def page(browser):
    from playground import tab

    with tab(browser) as opened:
        yield opened
