"""Read the responses and slots of a Rasa project, with Rasa's rules for which file wins."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from rasa_pal_nlg.bot.states import StateReader
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.documents import Document, Keys, read_text, read_yaml
from rasa_pal_nlg.faults import Fault, PalError, collecting


class _Condition(msgspec.Struct):
    name: str
    value: Any


class _Fields(msgspec.Struct):
    """The keys of a variation that are read here. Rasa validates the others."""

    text: str | None = None
    channel: str | None = None
    condition: list[_Condition] | None = None
    metadata: Any = None


class _File(msgspec.Struct):
    responses: dict[str, Any] | None = None
    slots: dict[str, Any] | None = None


@dataclass
class Domain:
    responses: dict[str, list[Variation]] = field(default_factory=dict)
    places: dict[str, Document] = field(default_factory=dict)  # of each response
    slots: set[str] = field(default_factory=set)


def yaml_files(folder: Path) -> Iterator[Path]:
    for root, _, files in os.walk(folder, followlinks=True):
        yield from (Path(root, name) for name in files if name.endswith((".yml", ".yaml")))


def domain_files(bot: Path) -> list[Path]:
    single = [path for path in (bot / "domain.yml", bot / "domain.yaml") if path.is_file()]
    return single[:1] or list(yaml_files(bot / "domain"))


def read_domain(bot: Path, states: StateReader) -> Domain:
    """Responses under `data/` beat the domain's, and in a folder the first file read wins."""
    domain = Domain()
    if not (files := domain_files(bot)):
        raise PalError(
            Fault("no domain.yml and no domain/ here; give the Rasa project's folder", bot)
        )
    for path in sorted(yaml_files(bot / "data"), reverse=True) + files:
        with collecting(states.faults):
            if path in files or "\nresponses:" in f"\n{read_text(path)}":
                add_file(domain, read_yaml(path), states)
    return domain


def add_file(domain: Domain, document: Document, states: StateReader) -> None:
    content = document.convert(_File)
    domain.slots |= set(content.slots or ())
    for name, variations in (content.responses or {}).items():
        keys = ["responses", name]
        if not isinstance(variations, list):
            states.faults.append(
                document.fault(keys, f"{name}: expected a list, as in '- text: Hello'")
            )
        elif name not in domain.responses:
            domain.responses[name], domain.places[name] = [], document
            for at in range(len(variations)):
                with collecting(states.faults):
                    domain.responses[name].append(_variation(document, [*keys, at], states))


def _variation(document: Document, keys: Keys, states: StateReader) -> Variation:
    fields, raw = document.convert(_Fields, keys), document.at(keys) or {}
    if "pal" in raw:
        raise PalError(document.fault([*keys, "pal"], "move 'pal' under the key 'metadata'"))
    if not isinstance(fields.metadata, dict) or fields.metadata.get("pal", False) is False:
        return Variation(raw)
    if not (fields.text or "").strip():
        raise PalError(document.fault(keys, "a state needs a 'text', which is its last resort"))
    return Variation(raw, states.read(document, [*keys, "metadata", "pal"]))
