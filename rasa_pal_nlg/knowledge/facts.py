"""What a bot knows: entities, their names and their facts."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property, lru_cache
from pathlib import Path

from rasa_pal_nlg import english
from rasa_pal_nlg.faults import Fault

LONGEST_FACT = 5000  # characters
LONGEST_NAME = 200
_FEWEST_FAQS = 5  # under a title that is taken for the business's own name
_FEWEST_SECTIONS = 5  # of a help page whose title does not call it one
_WE = re.compile(r"\b([Ww]e|[Oo]ur|us)\b")
# After a business's name, in the title of its help page.
HELP = r"help(?: page| (?:for|and|&) \w+(?: \w+)?)?"
NAME_WORD = re.compile(r"[^\W_]+(?:['’][sS]\b|[+#]+)?|&")


@dataclass(frozen=True, slots=True)
class Quantity:
    """An exact amount. Two can be compared only if their units are equal."""

    amount: Decimal
    unit: str = ""  # "£", "%", "kg", "£ per month"; empty for a bare number


@dataclass(frozen=True, slots=True)
class Cell:
    """The place of a fact in a table of attributes, from which the table can be rebuilt.

    Each row is a thing and each column an attribute, even if the file has them the other way."""

    table: str  # the same for all cells of one table, and for no others
    kind: str  # what a row is called, such as "Account"; empty if the table does not say
    row: str  # "Premier", or "Latte (size Small)" where the name alone is not unique
    column: str  # its heading
    value: str  # as the table shows it
    quantity: Quantity | None = None  # only if the whole cell is plainly one


@dataclass(frozen=True, slots=True)
class Fact:
    """What the bot may say in one reply. Where it was read plays no part in equality."""

    text: str  # a statement, or the answer of a FAQ
    questions: tuple[str, ...] = ()  # of a FAQ
    entity: str | None = None
    section: tuple[str, ...] = field(default=(), compare=False)  # its headings, outermost first
    cell: Cell | None = field(default=None, compare=False)
    path: Path | None = field(default=None, compare=False)
    line: int | None = field(default=None, compare=False)

    @property
    def question(self) -> str | None:
        return self.questions[0] if self.questions else None


@dataclass(frozen=True, slots=True)
class Phrasing:
    """A user's question with the fact that the author chose for it, or None to decline it. Unlike
    a FAQ's own question, it says nothing about the fact's yes or no."""

    question: str
    fact: Fact | None
    entity: str | None  # under discussion when it was asked
    path: Path
    line: int


@dataclass
class Entity:
    name: str
    aliases: list[str] = field(default_factory=list)


def name_words(text: str) -> list[str]:
    """Words as linking compares them: no case, accents, punctuation or possessive."""
    words = NAME_WORD.findall(unicodedata.normalize("NFC", text))
    return [english.fold(word).replace("'", "").replace("&", "and") for word in words]


def is_help_page(title: str, sections: Collection[str]) -> bool:
    """Its title says so, or it is a long page on which the business speaks as "we". A short title,
    such as "Our rooms", heads a list of things."""
    if re.search(rf"\S {HELP}$", title, re.IGNORECASE):
        return True
    is_long = len(title.split()) > 2 and len(sections) >= _FEWEST_SECTIONS
    return is_long and sum(bool(_WE.search(text)) for text in sections) > len(sections) / 2


@lru_cache(maxsize=1024)  # a table repeats its entity in every row
def name_key(name: str) -> str:
    words = name_words(name)
    return "".join(words[1:] if words[:1] == ["the"] and words[1:] else words) or name.strip()


def question_key(question: str) -> str:
    """The same for questions that differ only in case, accents, punctuation and spacing."""
    return "".join(NAME_WORD.findall(english.fold(english.readable(question)).replace("'", "")))


def _titled_entity(fact: Fact) -> str | None:
    """The fact's entity, if its page's title names it."""
    is_titled = fact.entity and fact.section and name_key(fact.entity) in name_key(fact.section[0])
    return fact.entity if is_titled else None


class Knowledge:
    """Filled file by file. An entity may be spread over several, in any letter case."""

    def __init__(self) -> None:
        self.entities: dict[str, Entity] = {}
        self.facts: dict[Fact, None] = {}  # in order, each once
        self.cells: list[Fact] = []  # every cell of every table, even where two read alike
        self.warnings: list[Fault] = []  # of what the files hold and the facts do not
        self.phrasings: list[Phrasing] = []
        self._keys: dict[str, str] = {}

    def named(self, name: str) -> str | None:
        """The entity with exactly this name or alias."""
        return self._keys.get(name_key(name))

    def names_of(self, entity: str | None) -> list[str]:
        """The entity's name, then its aliases. A general fact's None has no names."""
        return [entity, *self.entities[entity].aliases] if entity else []

    def names_beside_business(self) -> list[str]:
        """Every name and alias of the entities that a question can single out."""
        others = (entity for entity in self.entities if entity != self.business)
        return [name for entity in others for name in self.names_of(entity)]

    def stored_answers(self, question: str) -> Sequence[Fact]:
        """The FAQs that have this very question. Ask only once every file has been read."""
        return self._by_question.get(question_key(question), ())

    @cached_property
    def _by_question(self) -> dict[str, list[Fact]]:
        answers = defaultdict(list)
        for fact in self.facts:
            for key in set(map(question_key, fact.questions)) - {""}:
                answers[key].append(fact)
        return answers

    @cached_property
    def business(self) -> str | None:
        """The entity that is the business itself, whose facts hold for all the others: it is the
        title of the help page or above most of the FAQs, and is not one of a kind, as "Pro plan"
        is beside "Basic plan". Ask only once every file has been read."""
        faqs = [fact for fact in self.facts if fact.questions]
        titles = Counter(filter(None, map(_titled_entity, faqs)))
        help_titles = self._help_titles()
        on_help_pages = (f for f in self.facts if f.section and f.section[0] in help_titles)
        helps = set(filter(None, map(_titled_entity, on_help_pages)))
        pages = list(helps | {name for name, count in titles.items() if count >= _FEWEST_FAQS})
        if len(pages) != 1:
            return None
        name = pages[0]
        rows = {fact.entity for fact in self.cells}
        sold = rows if name in helps else set()  # "Quill Framing" may sell "Shirt framing"
        words = name_words(name)
        others = (name_words(e) for e in self.entities if e != name and e not in sold)
        has_peers = name in rows or any(
            o[-1:] == words[-1:] or set(words) <= set(o) for o in others
        )
        is_main = name in helps or titles[name] > len(faqs) / 2
        return name if is_main and not has_peers else None

    def _help_titles(self) -> set[str]:
        pages: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for fact in self.facts:
            if fact.section:
                title, heading, *_ = (*fact.section, "")
                pages[title][heading].append(fact.text)
        return {
            title
            for title, page in pages.items()
            if is_help_page(title, [" ".join(texts) for heading, texts in page.items() if heading])
        }

    def with_text(self, text: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.text == text]

    def add_entity(self, name: str, aliases: Iterable[str] = ()) -> str:
        """The entity's name as it was first written. Raises ValueError if a name is taken."""
        known = self.named(name) or name
        if name_key(known) != name_key(name):
            raise ValueError(f"'{name}' is already an alias of '{known}'; use that name here")
        entity = self.entities.setdefault(known, Entity(known))
        for alias in (name, *aliases):
            if len(alias) > LONGEST_NAME:
                raise ValueError(f"a name may have {LONGEST_NAME} characters; shorten it")
            if (owner := self.named(alias)) is None:
                self._keys[name_key(alias)] = known
                entity.aliases += [alias] * (alias != known)
            elif owner != known:
                raise ValueError(f"'{alias}' already names '{owner}'; keep it for one entity")
        return known

    def add_fact(self, fact: Fact) -> None:
        if len(fact.text) + len(fact.question or "") > LONGEST_FACT:
            raise ValueError(f"a fact may have {LONGEST_FACT:,} characters; split it")
        self.facts.setdefault(fact)
        if fact.cell:
            self.cells.append(fact)
