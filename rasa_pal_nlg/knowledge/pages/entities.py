"""Decide which headings name entities, from how all the documents use them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from rasa_pal_nlg import english
from rasa_pal_nlg.knowledge.facts import LONGEST_NAME, is_help_page, name_key, name_words
from rasa_pal_nlg.knowledge.pages import headings
from rasa_pal_nlg.knowledge.pages.blocks import Kind, written
from rasa_pal_nlg.knowledge.pages.headings import Role
from rasa_pal_nlg.knowledge.pages.outline import STEP, Section

_ARTICLES = ("the", "our", "a", "an", "your")
_MOST_ALIASES = 20  # that each sentence is compared with


def names_of(section: Section) -> list[str]:
    return [headings.entity_name(section.heading), *(section.aliases or [])[:_MOST_ALIASES]]


def opens_with(text: str, names: Sequence[str]) -> bool:
    """Whether one of the names is the first thing that the text says."""
    said = _without_article(name_words(text[: 2 * LONGEST_NAME]))
    for name in filter(None, (_without_article(name_words(name)) for name in names)):
        opening = " ".join(said[: len(name)])
        if opening.removesuffix("s") == " ".join(name).removesuffix("s") and said[len(name) :]:
            return True
    return False


def _without_article(words: list[str]) -> list[str]:
    return words[1:] if words[1:] and words[0] in _ARTICLES else words


def _sentences(section: Section) -> Iterator[str]:
    for block in section.blocks:
        if block.kind is Kind.TEXT:
            yield from english.sentences(block.text)
        yield from (written(item.blocks[:1]) for item in block.items)


def _is_subject(section: Section, names: Sequence[str]) -> bool:
    return any(opens_with(sentence, names) for sentence in _sentences(section))


def _is_mentioned(section: Section) -> bool:
    name = " ".join(_without_article(name_words(headings.entity_name(section.heading))))
    return name.removesuffix("s") in " ".join(name_words(written(section.blocks)))


def _is_a_thing(section: Section) -> bool:
    """Whether its text calls it "the ..." or "our ...", as nobody does with "Storage"."""
    names = names_of(section)
    return any(
        sentence.startswith(("The ", "Our ")) and opens_with(sentence, names)
        for sentence in _sentences(section)
    )


def settle_roles(pages: Sequence[Section]) -> None:
    """Afterwards, a section whose role is NAME is an entity."""
    places: dict[str, list[tuple[Section, Section | None]]] = defaultdict(list)
    for page in pages:
        for section, owner in _settled_alone(page, None):
            places[name_key(names_of(section)[0])].append((section, owner))
    aspects = {
        section
        for sections in places.values()
        if _is_an_aspect(sections)
        for section, owner in sections
        if owner and section.aliases is None
    }
    for section in aspects:
        section.role = Role.LABEL
    for parent in (section for page in pages for section in page.walk()):
        _settle_siblings(parent, aspects)


def _settle_siblings(parent: Section, aspects: set[Section]) -> None:
    """Where like things are described under headings such as "Cost", their other headings are
    aspects too, unless the text shows one to be a thing."""
    things = [child for child in parent.children if child.role is Role.NAME]
    for thing in things:
        if headings.is_plural(names_of(thing)[0]):
            continue
        has_peers = len(things) > 1
        if any(c in aspects or (has_peers and c.role is Role.TOPIC) for c in thing.children):
            for child in thing.children:
                if child.role is Role.NAME and not _is_surely_a_thing(child):
                    child.role = Role.LABEL


def _is_surely_a_thing(section: Section) -> bool:
    return section.aliases is not None or _is_proper_name(section) or _is_a_thing(section)


def _is_proper_name(section: Section) -> bool:
    return " " in names_of(section)[0] and _is_named_as_written(section)


def _is_an_aspect(places: list[tuple[Section, Section | None]]) -> bool:
    """A heading that recurs under several entities, as "Storage" does under each plan."""
    owners = {name_key(names_of(owner)[0]): owner for _, owner in places if owner}
    if len(owners) < 2:
        return False
    # "Barn owl" may stand under both "Animals" and "Feeding times"
    are_groups = all(headings.is_plural(names_of(owner)[0]) for owner in owners.values())
    is_known = any(section.aliases is not None or owner is None for section, owner in places)
    return not (are_groups and (is_known or all(_is_a_thing(section) for section, _ in places)))


def _settled_alone(
    parent: Section, owner: Section | None, *, in_help: bool = False
) -> Iterator[tuple[Section, Section | None]]:
    """Each section that its own page lets be an entity, with the entity above it."""
    if parent.children and (owner is None or owner is parent):
        in_help = _is_help_page(parent)
    for section in parent.children:
        section.role = _role(section, owner, parent, in_help=in_help)
        is_entity = section.role is Role.NAME
        if is_entity:
            yield section, owner
        yield from _settled_alone(section, section if is_entity else owner, in_help=in_help)


def _is_help_page(section: Section) -> bool:
    texts = (" ".join(written(s.blocks) for s in child.walk()) for child in section.children)
    return section.level >= 0 and is_help_page(section.heading, list(texts))


def _role(section: Section, owner: Section | None, parent: Section, *, in_help: bool) -> Role:
    names = names_of(section)
    if section.aliases is not None:
        return Role.NAME
    if section.role in (Role.STATEMENT, Role.TASK):  # "Where the Wild Things Are", "My Account"
        is_title = all(word[0].isupper() or len(word) < 4 for word in names[0].split())
        is_name = is_title and len(names[0]) <= LONGEST_NAME and _is_named_as_written(section)
        return Role.NAME if is_name else section.role
    if section.role is not Role.NAME:
        return section.role
    if headings.opens_with_verb(names[0]) and not _is_mentioned(section):
        if any(block.is_steps or STEP.match(block.text) for block in section.blocks):
            return Role.TASK
        if names[0].split()[0].endswith("ing"):
            return Role.TOPIC
    if not owner and headings.is_an_activity(names[0]) and not _is_mentioned(section):
        return Role.TOPIC
    if in_help:  # whose headings mostly sort facts, as "Paying" does
        if _is_subject(section, [*names, "it", "they"]):
            return Role.NAME
        return Role.TOPIC if headings.is_of_every_business(names[0]) else Role.LABEL
    is_part = owner is not None and not headings.is_plural(names_of(owner)[0])
    if parent.role is Role.QUESTION and parent.level > 1:
        return Role.NAME if _is_subject(section, names) else Role.LABEL
    # "Phone support" may be one of the "Services"
    is_aspect = headings.names_an_aspect(names[0]) and (is_part or " " not in names[0])
    if owner and is_aspect and not _is_proper_name(section):
        return Role.LABEL
    if section.is_minor:
        if is_part:
            return Role.NAME if _is_a_thing(section) else Role.LABEL
        is_described = _is_subject(section, [*names, "it", "they"])
        return Role.NAME if is_described else Role.LABEL
    if owner and is_part and _is_only_about(section, owner):
        return Role.TOPIC
    return Role.NAME


def _is_named_as_written(section: Section) -> bool:
    name = names_of(section)[0]
    return any(s.removeprefix("The ").startswith(f"{name} ") for s in _sentences(section))


def _is_only_about(section: Section, owner: Section) -> bool:
    first = next(_sentences(section), "")
    return opens_with(first, names_of(owner)) and not _is_mentioned(section)
