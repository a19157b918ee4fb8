"""Two real servers behind nginx, with the manual's configuration."""

import os
import re
import shutil
import signal
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import psutil
import pytest
from conftest import museum_bot, request, serving, write
from test_manual import blocks

from rasa_pal_nlg.rasa_json import bot_event, user_event
from rasa_pal_nlg.server.request import LARGEST_BODY

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
TOKEN = "s3cret"
# What a distribution's nginx.conf provides, with nothing outside the prefix.
MAIN = """\
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {}
http {
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    scgi_temp_path scgi;
    uwsgi_temp_path uwsgi;
    include pal.conf;
}
"""
DOMAIN = """\
slots: {name: {type: text}}
responses:
  utter_reply:
    - text: I don't know that.
      custom: {to: "{name}"}
      metadata:
        pal: {act: inform}
"""
SKELETON = ("How long is the skeleton in the Blue Whale Hall?", "25 metres")
SOUP = ("What does Café Zoë serve?", "soup and cake")
ADMISSION = ("How much is admission for adults?", "£9")
CHATS = {
    "Ann": [SKELETON, ("when does it close", "5 pm"), ("when was it opened", "1934")],
    "Bob": [SOUP, ("when does it close", "3 pm"), ADMISSION],
    "Cem": [("When was the whale room opened?", "1934"), ("when does it close", "5 pm"), SOUP],
    "Dee": [("When does Café Zoë close?", "3 pm"), ("what does it serve", "soup"), SKELETON],
}


def until(condition):
    deadline = time.monotonic() + 10
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@contextmanager
def balancing(prefix, ports):
    """Only the addresses and the log's folder differ from the manual."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        own = free.getsockname()[1]
    (block,) = blocks("deployment.md", "nginx")
    addresses = (f"127.0.0.1:{port}" for port in (*ports, own))
    block, count = re.subn(r"[\d.]+:5056", lambda _: next(addresses), block)
    assert count == 3
    write(prefix, {"nginx.conf": MAIN, "pal.conf": block.replace("/var/log/nginx/", "")})
    command = [NGINX, "-p", prefix, "-c", "nginx.conf", "-e", "error.log"]
    with subprocess.Popen(command) as process:
        try:
            nginx = psutil.Process(process.pid)
            until(nginx.net_connections)
            url, token = f"http://127.0.0.1:{own}", {"token": TOKEN}
            with httpx.Client(base_url=url, params=token, timeout=60, trust_env=False) as client:
                yield client, nginx
        finally:
            process.terminate()


@pytest.mark.slow
@pytest.mark.models
@pytest.mark.skipif(not NGINX, reason="no nginx on the PATH")
def test_no_turn_is_lost_or_crossed_when_a_replica_is_killed(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_PAL_TOKEN", TOKEN)
    files = {"domain.yml": DOMAIN, "pal.yml": "{prepare: false, deadline: 12}"}
    bot, prefix = museum_bot(tmp_path / "bot", **files), tmp_path / "nginx"
    events = {name: [] for name in CHATS}

    def say(name, at, **slots):
        text, wanted = CHATS[name][at]
        response = client.post("/nlg", json=request(text, events=events[name], name=name, **slots))
        assert response.status_code == 200
        reply = response.json()
        assert reply["pal"]["outcome"] == "answered"
        assert wanted in reply["pal"]["fact"]
        assert reply["text"] and reply["custom"] == {"to": name}
        events[name] += [user_event(text), bot_event(reply)]

    with (
        serving(bot) as (first, victim),
        serving(bot) as (second, _),
        balancing(prefix, [first.base_url.port, second.base_url.port]) as (client, nginx),
        ThreadPoolExecutor(len(CHATS)) as pool,
    ):
        for name in CHATS:
            say(name, 0)

        victim.send_signal(signal.SIGSTOP)  # so that it cannot answer just before it is killed
        try:
            follow_ups = [pool.submit(say, name, 1) for name in CHATS]
            doomed = ("127.0.0.1", first.base_url.port)
            until(lambda: doomed in [each.raddr for each in nginx.net_connections()])
            time.sleep(0.5)  # for nginx to send the request
        finally:
            victim.kill()
        for follow_up in follow_ups:
            follow_up.result()

        for name in ("Ann", "Bob", "Cem"):
            say(name, 2)
        say("Dee", 2, padding="x" * (LARGEST_BODY - 10_000))
        until(lambda: (prefix / "pal.log").read_text().count("\n") >= 12)  # logged after replying

    lines = (prefix / "pal.log").read_text().splitlines()
    assert len(lines) == 12
    assert all("statuses=[200]" in line for line in lines[:4])
    assert any(f":{first.base_url.port}]" in line for line in lines[:4])
    assert any("statuses=[502, 200]" in line for line in lines[4:8])
    assert [log.name for log in prefix.glob("*.log") if TOKEN in log.read_text()] == []
