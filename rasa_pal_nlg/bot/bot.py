"""Everything that an author wrote, read from the bot's folder without loading a model."""

import logging
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from rasa_pal_nlg.bot import project, script
from rasa_pal_nlg.bot.archive import TrainedDomain, read_trained_domain
from rasa_pal_nlg.bot.domain import Domain, add_file, read_domain
from rasa_pal_nlg.bot.guard import GuardRule, read_guard, unknown_responses
from rasa_pal_nlg.bot.phrasings import FILE as PHRASINGS
from rasa_pal_nlg.bot.phrasings import read_phrasings
from rasa_pal_nlg.bot.script_reader import read_script
from rasa_pal_nlg.bot.settings import Settings, read_settings
from rasa_pal_nlg.bot.states import StateReader
from rasa_pal_nlg.bot.templates import names_in
from rasa_pal_nlg.bot.wordings import Listed, Original, read_wordings
from rasa_pal_nlg.documents import Document
from rasa_pal_nlg.engine.pack import Pack, open_pack
from rasa_pal_nlg.faults import Fault, PalError, collecting, errors, unknown
from rasa_pal_nlg.knowledge.facts import Knowledge
from rasa_pal_nlg.knowledge.files import read_knowledge

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Bot:
    """What a speaker needs to know of one Rasa project."""

    folder: Path
    settings: Settings
    settings_file: Document
    pack: Pack
    domain: Domain
    script: script.Script
    guard: Mapping[str, GuardRule]
    knowledge: Knowledge
    sources: list[Path]  # of the knowledge
    abouts: list[tuple[str, Fault]]  # each state's `about`, with its place
    wordings: Mapping[Original, Listed]


def _check_folder(folder: Path) -> None:
    if not folder.is_dir():
        raise PalError(Fault("no such folder; give the Rasa project's folder", folder))


def _pack(folder: Path, settings: Settings, document: Document) -> Pack:
    try:
        return open_pack(settings.pack, folder)
    except PalError as error:
        placed = (f if f.path else document.fault(["pack"], f.message) for f in error.faults)
        raise PalError(*placed) from None


def read_bot(folder: Path, *, model: Path | None = None, needs_domain: bool = True) -> Bot:
    """Raises one `PalError` with every fault. With a `model`, the responses are its archive's."""
    faults: list[Fault] = []
    bot = read_what_is_sound(folder, faults, model=model, needs_domain=needs_domain)
    _report(faults)
    return bot


def read_bot_inside_rasa(folder: Path) -> Bot:
    """Without responses, which Rasa gives later. A state about an unknown entity says its text."""
    faults: list[Fault] = []
    bot = _read_without_responses(folder, faults, knowledge_faults=faults)
    states = StateReader(bot.pack.manifest.choices, faults, bot.abouts)
    faults += [replace(fault, warning=True) for fault in unknown_entities(states, bot.knowledge)]
    _report(faults)
    return bot


def _report(faults: list[Fault]) -> None:
    if errors(faults):
        raise PalError(*faults)
    for warning in faults:
        _log.warning("%s", warning)


def read_what_is_sound(
    folder: Path, faults: list[Fault], *, model: Path | None = None, needs_domain: bool = True
) -> Bot:
    knowledge_faults: list[Fault] = []
    bot = _read_without_responses(folder, faults, knowledge_faults)
    states, domain = StateReader(bot.pack.manifest.choices, faults, list(bot.abouts)), Domain()
    with collecting(faults):
        if model:
            add_file(domain, read_trained_domain(model, faults), states)
        elif needs_domain or project.domain_files(folder, bot.settings):
            faults += project.missing_paths(folder, bot.settings, bot.settings_file)
            domain = read_domain(folder, bot.settings, states)
    if needs_domain and bot.script.has_steps and script.SLOT not in domain.slots:
        cure = f"steps need the slot '{script.SLOT}' (type: any, mapping: custom) in the domain"
        key = "steps" if bot.script.unnamed.steps else "flows"
        faults.append(bot.settings_file.fault(["script", key], cure))
    if domain.responses:
        faults += unknown_responses(bot.settings_file, bot.guard, domain.responses)
    bot = replace(bot, domain=domain, abouts=states.abouts)
    faults += knowledge_faults
    if not errors(knowledge_faults):  # else the entity may be in a file that could not be read
        faults += unknown_entities(states, bot.knowledge)
    return bot


def _read_without_responses(
    folder: Path, faults: list[Fault], knowledge_faults: list[Fault]
) -> Bot:
    _check_folder(folder)
    settings, document = read_settings(folder, faults)
    pack = open_pack()
    with collecting(faults):
        pack = _pack(folder, settings, document)
    states = StateReader(pack.manifest.choices, faults)
    states.read(replace(document, data=settings.voice), [])  # the defaults are checked as a state's
    scripted = read_script(document, settings.script or {}, states)
    guard = read_guard(document, settings.guard, faults)
    sources = _knowledge_sources(folder, settings, document, knowledge_faults)
    knowledge = read_knowledge(sources, knowledge_faults)
    if not errors(knowledge_faults):  # else a phrasing's fact may be in a file that was not read
        phrasing_faults: list[Fault] = []
        knowledge.phrasings = read_phrasings(folder, knowledge, phrasing_faults)
        knowledge.warnings += [fault for fault in phrasing_faults if fault.warning]
        faults += phrasing_faults
    return Bot(
        folder,
        settings,
        document,
        pack,
        Domain(),
        scripted,
        guard,
        knowledge,
        sources,
        states.abouts,
        read_wordings(folder, faults),
    )


def read_knowledge_alone(folder: Path, faults: list[Fault]) -> Knowledge:
    """Needs no domain and no pack."""
    _check_folder(folder)
    settings, document = read_settings(folder, faults)
    return read_knowledge(_knowledge_sources(folder, settings, document, faults), faults)


def read_phrased_knowledge(folder: Path) -> Knowledge:
    """The knowledge with its phrasings, or none if the bot has none. The server reports faults."""
    if not (folder / PHRASINGS).is_file():
        return Knowledge()
    knowledge = read_knowledge_alone(folder, [])
    knowledge.phrasings = read_phrasings(folder, knowledge, [])
    return knowledge


def read_script_alone(folder: Path) -> tuple[script.Script, Mapping[str, GuardRule], Pack]:
    """With the guard that comes before it, and the pack whose models read the message."""
    faults: list[Fault] = []
    settings, document = read_settings(folder, faults)
    pack = _pack(folder, settings, document)
    states = StateReader(pack.manifest.choices, faults)
    scripted = read_script(document, settings.script or {}, states)
    guard = read_guard(document, settings.guard, faults)
    if faults:
        raise PalError(*faults)
    return scripted, guard, pack


def with_responses(bot: Bot, responses: Mapping[str, Any], faults: list[Fault]) -> Bot:
    """The bot with the sound responses of the model that Rasa has loaded."""
    domain, states = Domain(), StateReader(bot.pack.manifest.choices, faults)
    add_file(domain, TrainedDomain(bot.folder, {"responses": dict(responses)}, ""), states)
    faults += unknown_entities(states, bot.knowledge)
    if responses:
        faults += unknown_responses(bot.settings_file, bot.guard, responses)
    return replace(bot, domain=domain)


def unknown_entities(states: StateReader, knowledge: Knowledge) -> list[Fault]:
    return [
        replace(place, message=place.message + unknown("entity", about, knowledge.entities))
        for about, place in states.abouts
        if not names_in(about) and knowledge.named(about) is None
    ]


def knowledge_paths(folder: Path, settings: Settings) -> list[Path]:
    names = "knowledge" if settings.knowledge is None else settings.knowledge
    return [folder / name for name in ([names] if isinstance(names, str) else names)]


def _knowledge_sources(
    folder: Path, settings: Settings, document: Document, faults: list[Fault]
) -> list[Path]:
    paths = knowledge_paths(folder, settings)
    for at, path in enumerate(paths):
        if not path.exists() and path != folder / "knowledge":
            message = f"no file or folder '{os.path.relpath(path, folder)}' beside pal.yml"
            faults.append(document.fault(["knowledge", at], message))
    return [path for path in paths if path.exists()]
