"""A real `rasa-pal serve`."""

import json
import re
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import COMMAND, DOMAIN, MUSEUM, museum_bot, request, serving, write

from rasa_pal_nlg.bot.endpoints import Token
from rasa_pal_nlg.bot.settings import Settings
from rasa_pal_nlg.cli.main import main
from rasa_pal_nlg.rasa_json import bot_event
from rasa_pal_nlg.server.access import Access

ASK = "When does the whale room close?"
MORE = """\
  utter_guest:
    - text: Your table is booked for {name}.
      metadata: {pal: {rephrase: true}}
  utter_card:
    - text: "Use {{braces}}"
      buttons: [{title: Go, payload: '/go{{"name": "{name}"}}'}]
      custom: {nothing: null, number: 1.5, name: "{name}"}
"""


@pytest.fixture(scope="module")
def bot(tmp_path_factory, engine):
    return museum_bot(
        tmp_path_factory.mktemp("bot"), **{"domain.yml": DOMAIN + MORE, "pal.yml": "deadline: 2"}
    )


@pytest.fixture(scope="module")
def client(bot):
    with serving(bot, "--seed", "1") as (client, _):
        yield client


def post(client, body, path="/nlg"):
    return client.post(path, content=json.dumps(body))


def test_plain_responses(client):
    assert client.get("/health").status_code == 200
    assert post(client, request("hi", "utter_card", name="Ada")).json() == {
        "text": "Use {braces}",
        "buttons": [{"title": "Go", "payload": '/go{"name": "Ada"}'}],
        "custom": {"nothing": None, "number": 1.5, "name": "Ada"},
    }
    by_action = request("hi", "utter_plain", name="old") | {
        "arguments": {"name": "new", "text": None}
    }
    assert post(client, by_action).json() == {"text": "Hello, new!"}
    unknown = post(client, request("hi", "utter_default"))
    assert (unknown.status_code, unknown.json()) == (200, {})


@pytest.mark.models
def test_recorded_requests(shared):
    folder = shared / "rasa/requests"
    with serving(folder) as (client, _):
        replies = {
            path.stem[:2]: client.post("/nlg", content=path.read_bytes())
            for path in folder.glob("*.json")
        }
    assert {reply.status_code for reply in replies.values()} == {200}
    assert replies["03"].json()["text"] == "What size?"
    assert "1234.5" in replies["05"].json()["text"]
    assert replies["07"].json() == {}


@pytest.mark.parametrize(
    "text",
    [
        None,
        "",
        " ",
        "/ask",
        "why " * 200_000,
        "x" * 100_000,
        "鲸鱼有多长？",
        "half \ud83d",
        "\0",
        7,
    ],
    ids=lambda text: ascii(text)[:20],
)
@pytest.mark.parametrize("response", ["utter_reply", "utter_pal_respond", "utter_guest"])
def test_any_message_gets_words(client, text, response):
    reply = post(client, request(text, response, name=text)).json()
    assert reply["text"].strip()
    assert "recipient_id" not in reply


def test_a_long_tracker_with_odd_events(client):
    turn = [
        {"event": "user", "text": "hello", "parse_data": None, "metadata": {"pad": "x" * 1500}},
        {"event": "bot", "text": None, "metadata": {"pal": 3}},
        None,
    ]
    assert "5 pm" in post(client, request(ASK, events=turn * 2000)).json()["text"]


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"secret",
        b"\xff\xfe\xfd",
        b"[]",
        b"{}",
        b'{"response": 1}',
        b'{"response": "x", "tracker": "secret"}',
        b"[" * 100_000,
        b'{"response": "x", "a": ' + b"[" * 150 + b"]" * 150 + b"}",
    ],
    ids=lambda body: ascii(body)[:30],
)
def test_junk_gets_a_400_that_quotes_nothing(client, body):
    response = client.post("/nlg", content=body)
    assert response.status_code == 400
    assert "secret" not in response.text


def test_a_huge_body_is_refused_before_it_is_sent(client):
    with socket.create_connection((client.base_url.host, client.base_url.port)) as connection:
        connection.sendall(b"POST /nlg HTTP/1.1\r\nHost: x\r\nContent-Length: 99999999\r\n\r\n")
        assert b" 413 " in connection.recv(100)


def test_64_clients_all_get_their_own_words(client):
    def ask(number):
        if number % 2:
            return post(client, request("ok", "utter_guest", name=f"guest-{number}-")).json()
        return post(client, request(ASK if number % 4 else "When does cafe zoe close?")).json()

    with ThreadPoolExecutor(64) as pool:
        replies = list(pool.map(ask, range(64)))
    for number, reply in enumerate(replies):
        expected = f"guest-{number}-" if number % 2 else "5 pm" if number % 4 else "3 pm"
        assert expected in reply["text"] or reply["text"] == Settings().busy
        assert reply["text"].count("guest-") == number % 2
    assert post(client, request(ASK)).json()["pal"]["outcome"] == "answered"
    assert post(client, request("I passed my driving test!")).json()["pal"]["source"] == "pal"


def test_two_replicas_behave_as_one(client, bot):
    def talk(replicas):
        events, said = [], []
        for at, text in enumerate(
            ["I love the whale room", "Tell me more", "wow", "When does it close?"]
        ):
            body = request(text, events=events)
            reply = post(replicas[at % len(replicas)], body).json()
            events = [*body["tracker"]["events"], bot_event(reply)]
            said.append((reply["text"], reply["pal"]["fact"]))
        return said

    with serving(bot, "--seed", "1") as (other, _):
        alternating = talk([client, other])
    assert alternating == talk([client])
    assert len({fact for _, fact in alternating[:3]}) == 3


def test_metrics(client):
    post(client, request(ASK))
    text = client.get("/metrics").text
    assert re.search(r'pal_replies_total{source="pal"} [1-9]', text)
    assert "pal_queue 0.0" in text
    assert "whale" not in text


@pytest.mark.models
def test_a_fresh_server_has_every_series_and_logs_each_mistake_once(tmp_path):
    with serving(museum_bot(tmp_path)) as (client, process):
        series = client.get("/metrics").text
        for name in ("utter_gone", "utter_restart", "utter_gone", "utter_default", "utter_lost"):
            assert post(client, request("hi", name)).json() == {}
        for path in ("/", "/webhook", "/health"):
            refusal = post(client, request(ASK), path)
            assert refusal.status_code in (404, 405)
            assert "/nlg" in refusal.json()["error"]
        process.terminate()
        gone, lost, address = process.stderr.read().splitlines()
    assert "'utter_gone'" in gone
    assert "'utter_lost'" in lost
    assert "/nlg" in address
    for source in ("pal", "routed_bert", "fact", "text", "template", "none"):
        assert f'pal_replies_total{{source="{source}"}} 0.0' in series
        assert f'pal_reply_seconds_bucket{{le="60.0",source="{source}"}} 0.0' in series
    assert 'pal_rejections_total{reason="unfaithful"} 0.0' in series


@pytest.mark.models
def test_listening_beyond_loopback_without_a_token_is_warned_of(tmp_path, caplog):
    command = [*COMMAND, "serve", museum_bot(tmp_path), "--host", "0.0.0.0", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        first = process.stderr.readline()
        process.terminate()
    assert first.startswith("warning: listening beyond loopback without a token")
    Access(Token("token", "s3cret"), beyond_loopback=True)
    Access(None, beyond_loopback=False)
    assert not caplog.records


@pytest.mark.models
def test_the_token_the_logs_and_sigterm(tmp_path):
    bot = museum_bot(
        tmp_path, **{"endpoints.yml": "nlg: {url: 'http://127.0.0.1:5056/nlg', token: s3cret}"}
    )
    with serving(bot) as (client, process):
        assert [
            client.get(path).status_code for path in ("/health", "/", "/metrics", "/?token=s3cret")
        ] == [200, 401, 401, 200]
        assert post(client, request(ASK), "/nlg?token=wrông").status_code == 401
        for scheme in ("Bearer", "bearer"):
            assert client.get("/metrics", headers={"Authorization": f"{scheme} s3cret"}).is_success
        with ThreadPoolExecutor(8) as pool:
            replies = [
                pool.submit(post, client, request(ASK), "/nlg?token=s3cret") for _ in range(8)
            ]
            while "pal_queue 0.0" in client.get("/metrics?token=s3cret").text:
                time.sleep(0.02)
            time.sleep(0.1)
            process.send_signal(signal.SIGTERM)
        assert all(reply.result().json()["text"] for reply in replies)
        assert process.wait() == 0
        assert process.stderr.read() == ""


@pytest.mark.models
def test_reload_and_the_log_of_unanswered_questions(tmp_path, capsys):
    bot, log = museum_bot(tmp_path / "bot"), tmp_path / "asked.jsonl"
    with serving(bot, "--reload", "--unanswered", str(log)) as (client, process):
        for text in ("Where can I park?", "where can I park my car", "Is there a lift?", ASK):
            post(client, request(text))
        write(bot, {"knowledge/museum.yml": MUSEUM + "  - You can park behind the museum.\n"})
        assert process.stderr.readline().startswith("Reloaded")
        write(bot, {"domain.yml": DOMAIN.replace("act: inform", "act: infrom", 1)})
        assert process.stderr.readline().startswith("Not reloaded")
        assert "domain.yml:9: unknown act 'infrom'" in process.stderr.readline()
        assert "behind the museum" in post(client, request("Where can I park?")).json()["text"]
    assert main(["unanswered", str(log)]) == 0
    groups = [line for line in capsys.readouterr().out.splitlines() if not line.startswith(" ")]
    assert groups == ["2 about no entity", "1 about no entity"]
