"""The manual's commands, Python and YAML, run as written."""

import re
import shlex

import pytest
import yaml
from conftest import DOMAIN, ROOT, write
from markdown_it import MarkdownIt

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.cli.main import main

PAGES = [ROOT / "README.md", ROOT / "training/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, *kinds):
    tokens = MarkdownIt().parse((ROOT / "docs" / page).read_text(encoding="utf-8"))
    return [token.content for token in tokens if token.type == "fence" and token.info in kinds]


@pytest.mark.parametrize("page", ["adding.md", "testing.md", "deployment.md"])
def test_the_commands(page, tmp_path, monkeypatch, engine):
    monkeypatch.chdir(write(tmp_path, {"domain.yml": DOMAIN}) if page == "adding.md" else ROOT)
    commands = [
        shlex.split(line)[1:] for block in blocks(page, "sh") for line in block.splitlines()
    ]
    assert {main(command) for command in commands} == {0}


def test_the_python(monkeypatch, engine):
    monkeypatch.chdir(ROOT)
    (code,) = blocks("adding.md", "python")
    exec(code, scope := {})
    assert "voles" in scope["reply"].text


def test_the_files_make_a_sound_bot(tmp_path):
    files = {"knowledge/shop.md": blocks("knowledge.md", "markdown")[0]}
    for page in ("adding.md", "states.md", "knowledge.md", "deployment.md"):
        for block in blocks(page, "yaml", "csv"):
            name, text = block.removeprefix("# ").split("\n", 1)
            files[name] = files.get(name, "") + text
    assert main(["check", str(write(tmp_path, files))]) == 0
    assert list(read_bot(tmp_path).knowledge.entities) == [
        "Café Zoë",
        "Blue Whale Hall",
        "Gift shop",
    ]
    assert [list(yaml.safe_load(block)) for block in blocks("testing.md", "yaml")] == [
        ["policies"],
        ["stories"],
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
