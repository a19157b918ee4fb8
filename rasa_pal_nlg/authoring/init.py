"""Add PAL to a Rasa project. Files are only created or appended to."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rasa_pal_nlg.bot import endpoints
from rasa_pal_nlg.bot.domain import domain_files, yaml_files
from rasa_pal_nlg.documents import read_text, read_yaml
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.reply.turn import part, parts

_SETTINGS = """\
knowledge: [knowledge/]
deadline: 5     # seconds for a reply, waiting included
caution: 0.4    # from 0 to 1: higher declines more questions
"""
_KNOWLEDGE = """\
# What the bot may say. Write each fact as a whole sentence that is true on its own.
facts:
  - I am a chat assistant, not a person.
# entities:
#   - name: Blue Whale Hall
#     aliases: [the whale room]
#     facts:
#       - The skeleton in the Blue Whale Hall is 25 metres long.
#       - question: Can I take photos?
#         answer: Photos are welcome without flash.
"""
_RESPONSE = """\
version: "3.1"

responses:
  utter_pal_fallback:
    - text: I'm sorry, I don't know that.
      metadata:
        pal: {after: question, act: inform}
    - text: I'm sorry, I can't help with that.
      metadata:
        pal: {act: inform}
"""
_RULE = """\
version: "3.1"

rules:
  - rule: Answer from knowledge when no intent fits
    steps:
      - intent: nlu_fallback
      - action: utter_pal_fallback
"""


class Change(NamedTuple):
    path: Path
    added: str = ""
    note: str = ""  # what is left to the author


def changes(bot: Path) -> list[Change]:
    if not domain_files(bot):
        raise PalError(
            Fault("no domain.yml and no domain/ here; give the Rasa project's folder", bot)
        )
    return list(_changes(bot))


def _changes(bot: Path) -> Iterator[Change]:
    nlg, document = endpoints.read_endpoint(bot)
    if not re.search(
        r"""(?m)^["']?nlg\b""", document.text
    ) and not document.text.lstrip().startswith("{"):
        gap = "\n" * (2 - document.text.endswith("\n")) if document.text else ""
        yield Change(document.path, f"{gap}nlg:\n  url: {endpoints.URL}\n")
    elif nlg.get("url") != endpoints.URL and nlg.get("type") != endpoints.CLASS:
        yield Change(
            document.path, note=f"left as it is; set the url under 'nlg' to {endpoints.URL}"
        )
    if not (bot / "pal.yml").exists() and not (bot / "pal.yaml").exists():
        yield Change(bot / "pal.yml", _SETTINGS)
    if not any((bot / "knowledge").glob("*")):
        yield Change(bot / "knowledge" / "facts.yml", _KNOWLEDGE)
    data = {path: read_text(path) for path in sorted(yaml_files(bot / "data"))}
    texts = [*data.values(), *map(read_text, domain_files(bot))]
    responses, rules = bot / "data" / "pal_responses.yml", bot / "data" / "pal_rules.yml"
    if not any("utter_pal_fallback:" in text for text in texts) and not responses.exists():
        yield Change(responses, _RESPONSE)
    for path in (path for path, text in data.items() if "nlu_fallback" in text):
        for rule in parts(part(read_yaml(path).data).get("rules")):
            steps = parts(rule.get("steps"))
            if any(step.get("intent") == "nlu_fallback" for step in steps):
                if not any("_pal_" in str(step.get("action")) for step in steps):
                    yield Change(
                        path, note="has a rule for nlu_fallback; make its action utter_pal_fallback"
                    )
                return
    if not rules.exists():
        yield Change(rules, _RULE)


def apply(change: Change) -> None:
    if change.added:
        change.path.parent.mkdir(exist_ok=True)
        windows = change.path.exists() and b"\r\n" in change.path.read_bytes()
        with change.path.open("a", encoding="utf-8", newline="\r\n" if windows else "\n") as file:
            file.write(change.added)
