"""A bot's `phrasings.yml`: users' questions, each with the fact that its author chose for it."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from rasa_pal_nlg import english
from rasa_pal_nlg.bot.list_editing import with_items
from rasa_pal_nlg.bot.versioned_yaml import check_format, read_or_begin
from rasa_pal_nlg.documents import Document, Keys, read_yaml, write_whole
from rasa_pal_nlg.faults import Fault, PalError, collecting, nearest, unknown
from rasa_pal_nlg.knowledge.facts import Fact, Knowledge, Phrasing, question_key
from rasa_pal_nlg.knowledge.passages import names_entity

if TYPE_CHECKING:
    from rasa_pal_nlg.bot.bot import Bot

FILE = "phrasings.yml"
FORMAT = "1"
_KEY = "phrasings"
_NEW = f"""\
# Users' questions, each with the whole text of the fact that answers it, or `decline: true`.
format: {FORMAT}
{_KEY}:
"""
_writing = threading.Lock()


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    phrasings: list[Any] | None = None


class _Entry(msgspec.Struct, forbid_unknown_fields=True, omit_defaults=True):
    question: str
    entity: str | None = None  # under discussion when it was asked
    fact: str | None = None
    fact_entity: str | None = None
    fact_question: str | None = None  # many FAQs have the same answer, such as "Yes."
    decline: Literal["true", "True", "TRUE"] | None = None


def read_phrasings(folder: Path, knowledge: Knowledge, faults: list[Fault]) -> list[Phrasing]:
    """One whose fact or entity is gone is left out with a warning, so the bot still starts."""
    if not (folder / FILE).exists():
        return []
    by_text: dict[str, list[Fact]] = defaultdict(list)
    for fact in knowledge.facts:
        by_text[english.one_line(fact.text)].append(fact)
    phrasings: dict[tuple[str, str | None], Phrasing] = {}
    with collecting(faults):
        document = read_yaml(folder / FILE, as_typed=True)
        for at in range(len(_items(document))):
            with collecting(faults):
                phrasing = _phrasing(document, [_KEY, at], knowledge, by_text)
                key = question_key(phrasing.question), phrasing.entity
                if earlier := phrasings.pop(key, None):
                    message = f"not used, as line {phrasing.line} has this question too; remove one"
                    faults.append(Fault(message, earlier.path, earlier.line, warning=True))
                phrasings[key] = phrasing
    return list(phrasings.values())


def add_phrasings(
    bot: "Bot", questions: Sequence[str], fact: Fact | None, entity: str | None = None
) -> Path:
    """Save that `fact` answers the questions, or with None that they are to be declined. `entity`
    was under discussion when they were asked. The bot must be read again to use them."""
    knowledge, path = bot.knowledge, bot.folder / FILE
    if fact and fact not in knowledge.facts:
        raise PalError("the bot no longer has this fact; choose it again")
    if entity and not knowledge.named(entity):
        raise PalError(unknown("entity", entity, knowledge.entities))
    if not questions or not all(map(question_key, questions)):
        raise PalError("a phrasing needs a question with a word in it")
    if max(map(len, questions)) > english.LONGEST_MESSAGE:
        raise PalError(f"a question may have {english.LONGEST_MESSAGE:,} characters; shorten it")
    entries = [_entry(question, fact, entity, knowledge) for question in questions]
    new = {_identity(entry, knowledge): msgspec.to_builtins(entry) for entry in entries}
    with _writing:
        document = read_or_begin(path, _NEW)
        old = (document.convert(_Entry, [_KEY, at]) for at in range(len(_items(document))))
        replaced = [at for at, entry in enumerate(old) if _identity(entry, knowledge) in new]
        write_whole(path, with_items(document, _KEY, list(new.values()), without=replaced))
    return path


def _items(document: Document) -> list[Any]:
    if document.data is None:
        return []
    check_format(document, FORMAT)
    return document.convert(_File).phrasings or []


def _phrasing(
    document: Document, keys: Keys, knowledge: Knowledge, by_text: Mapping[str, Sequence[Fact]]
) -> Phrasing:
    def unused(key: str, problem: str) -> PalError:
        fault = document.fault([*keys, key], f"this phrasing is not used: {problem}")
        return PalError(replace(fault, warning=True))

    entry = document.convert(_Entry, keys)
    if not question_key(entry.question):
        raise PalError(document.fault(keys, "the question has no word; write one, or remove it"))
    if bool(entry.fact) == bool(entry.decline):
        raise PalError(document.fault(keys, "give either 'fact' or 'decline: true'"))
    # A heading that was read as an entity or a label may now only sort the business's facts.
    text = english.one_line(entry.fact or "")
    heading, _, rest = text.partition(": ")
    same_text = by_text.get(text) or [f for f in by_text.get(rest, ()) if heading in f.section]
    is_general = same_text and {fact.entity for fact in same_text} <= {None, knowledge.business}
    for key, name in (
        ("entity", entry.entity),
        ("fact_entity", not is_general and entry.fact_entity),
    ):
        if name and not knowledge.named(name):
            raise unused(key, unknown("entity", name, knowledge.entities))
    entity = _context(entry.question, entry.entity, knowledge)
    phrasing = Phrasing(entry.question, None, entity, document.path, document.line(keys))
    if not entry.fact:
        return phrasing
    if not (facts := same_text):
        near = nearest(entry.fact, by_text)
        cure = f"if it now reads '{near}', write that" if near else "mend it again, or remove it"
        raise unused("fact", f"its fact was edited or removed; {cure}")
    owner = knowledge.named(entry.fact_entity) if entry.fact_entity else None
    if owner is None and len(owners := {fact.entity for fact in facts}) == 1:
        owner = owners.pop()
    if not (owned := [fact for fact in facts if fact.entity == owner]):
        other = facts[0].entity
        cure = f"write 'fact_entity: {other}'" if other else "remove 'fact_entity'"
        raise unused("fact", f"the fact with this text has another entity; if it is meant, {cure}")
    if entry.fact_question:
        asked = question_key(entry.fact_question)
        if not (owned := [f for f in owned if asked in map(question_key, f.questions)]):
            raise unused("fact_question", "its FAQ was edited or removed; mend it again")
        return replace(phrasing, fact=owned[0])
    if len(owned := [fact for fact in owned if not fact.questions] or owned) > 1:
        raise unused("fact", "several FAQs have this answer; give the question as 'fact_question'")
    return replace(phrasing, fact=owned[0])


def _context(question: str, entity: str | None, knowledge: Knowledge) -> str | None:
    """What was under discussion does not matter to a question that names an entity itself."""
    if not entity or (entity := knowledge.named(entity) or entity) == knowledge.business:
        return None
    return None if names_entity(question, knowledge.names_beside_business()) else entity


def _identity(entry: _Entry, knowledge: Knowledge) -> tuple[str, str | None]:
    return question_key(entry.question), _context(entry.question, entry.entity, knowledge)


def _entry(question: str, fact: Fact | None, entity: str | None, knowledge: Knowledge) -> _Entry:
    question, entity = english.one_line(question), _context(question, entity, knowledge)
    if fact is None:
        return _Entry(question, entity, decline="true")
    return _Entry(question, entity, english.one_line(fact.text), fact.entity, fact.question)
