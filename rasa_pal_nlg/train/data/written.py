"""Read the written examples in `training/data`, and word their facts in every act and sentiment."""

import random
import re
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from rasa_pal_nlg import english
from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.engine.pack import Exchange
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train.data import occasions

T = TypeVar("T")
MORE_TALK = ("errands", "chats", "samples")


class Target(NamedTuple):
    """A sentence that the generator learns to say, with its labels."""

    text: str
    act: str
    sentiment: str
    follows: bool = False  # it comes after another sentence of the same reply
    more: tuple[tuple[str, str], ...] = ()  # the values of added attributes

    @property
    def values(self) -> dict[str, str]:
        """Without any label that is unknown."""
        pairs = (("act", self.act), ("sentiment", self.sentiment), *self.more)
        return {attribute: value for attribute, value in pairs if value}


class Talk(msgspec.Struct, forbid_unknown_fields=True):
    """A user's line, and replies to it by act and then by sentiment."""

    user: str
    user_act: str = ""
    occasion: str = ""  # for which the generator wrote these replies
    history: list[str] = []  # the turns before it, the last being the bot's
    inform: dict[str, str] = {}
    question: dict[str, str] = {}
    directive: dict[str, str] = {}
    commissive: dict[str, str] = {}

    def targets(self) -> list[Target]:
        return [
            Target(text, act, sentiment)
            for act in occasions.ACTS
            for sentiment, text in getattr(self, act).items()
        ]


class Worded(msgspec.Struct, forbid_unknown_fields=True):
    """A fact, questions that it answers with their replies, and a question and advice on it."""

    fact: str
    asked: list[tuple[str, str]]
    question: str
    directive: str


class Subject(msgspec.Struct, forbid_unknown_fields=True):
    """An entity with its facts, users' remarks on it, and questions that no fact answers."""

    entity: str
    called: str
    remarks: list[str]
    unanswered: list[str]
    facts: list[Worded]


class Answered(msgspec.Struct, forbid_unknown_fields=True):
    """A fact, and questions with the fact worded for each."""

    fact: str
    asked: list[tuple[str, str]]
    entity: str = ""


class Questions(msgspec.Struct, forbid_unknown_fields=True):
    """More questions on a subject, for the reranker: a list for each of its facts, in order."""

    entity: str
    answered: list[list[str]]
    unanswered: list[str]


def read_rows(pattern: Path, kind: type[T]) -> list[T]:
    paths = sorted(pattern.parent.glob(pattern.name))
    if not paths:
        raise PalError(Fault("no written examples here; check the recipe's `written`", pattern))
    return [row for path in paths for row in read_yaml(path).convert(list[kind])]  # type: ignore[valid-type]


def read_talk(pattern: Path) -> list[Talk]:
    return read_rows(pattern, Talk)


def _if_any(pattern: Path, kind: type[T]) -> list[T]:
    return read_rows(pattern, kind) if any(pattern.parent.glob(pattern.name)) else []


class Written:
    """A folder of written examples, and the frames that word their facts."""

    def __init__(self, folder: Path, sources: Collection[str] = ()) -> None:
        """Beside `talk` and `facts`, it reads the folders that `sources` names."""

        def named(name: str, kind: type[T]) -> list[T]:
            return (
                read_rows(folder / name / "*.yml", kind)
                if {name, f"kept_{name}"} & {*sources}
                else []
            )

        self.answers, self.rewordings = named("answers", Answered), named("rewordings", list[str])
        names = ["talk", *(name for name in MORE_TALK if name in sources)]
        self.chats = {name: read_talk(folder / name / "*.yml") for name in names}
        self.talk = self.chats["talk"]
        self.occasions = occasions.OccasionData(folder) if occasions.SOURCE in sources else None
        self.subjects = read_rows(folder / "facts" / "*.yml", Subject)
        asked = _if_any(folder / "questions" / "*.yml", Questions)
        self.questions = {questions.entity: questions for questions in asked}
        self._frames: dict[str, dict[str, list[str]]] = read_yaml(folder / "frames.yml").data
        texts = [text for s in self.subjects for f in s.facts for text in (f.fact, *f.asked[0])]
        texts += [target.text for talk in self.talk for target in talk.targets()]
        texts += [row.fact for row in self.answers] + [row[0] for row in self.rewordings]
        self._common: set[str] = set()
        self.learn_case(texts)

    @classmethod
    def for_a_pack(cls, folder: Path, sources: Collection[str]) -> "Written":
        """`chats` guide a pack's small talk, whether or not its generator has learnt from them."""
        return cls(folder, {*sources, "chats"} if (folder / "chats").is_dir() else sources)

    def vocabulary(self) -> set[str]:
        """The stems of what the bot says in these examples. The generator may add no others."""
        texts = [t.text for talks in self.chats.values() for talk in talks for t in talk.targets()]
        texts += [t for s in self.subjects for f in s.facts for t in (f.question, f.directive)]
        texts += [t for kind in self._frames.values() for frames in kind.values() for t in frames]
        texts += [reply for row in self.answers for _, reply in row.asked]
        texts += [text for row in self.rewordings for text in row]
        texts += self.occasions.sentences() if self.occasions else ()
        return {stem for text in texts for stem in english.content(text)}

    def histories(self) -> list[list[str]]:
        return [talk.history for talks in self.chats.values() for talk in talks if talk.history]

    def exchanges(self) -> list[Exchange]:
        """Those that need no history."""
        return [
            Exchange(talk.user, {target.text: target.values for target in talk.targets()})
            for talks in self.chats.values()
            for talk in talks
            if not (talk.history or talk.occasion)
        ]

    def learn_case(self, texts: Iterable[str]) -> None:
        """A word that these texts have in lower case is no name: a frame lowers its capital."""
        self._common |= set(re.findall(r"\b[a-z]+\b", " ".join(texts))) - {"i"}

    def framed(self, kind: str, text: str, sentiment: str, name: str, rng: random.Random) -> str:
        """Put `text` in a frame of `frames.yml`. `name` keeps its capital letter."""
        frame = rng.choice(self._frames[kind][sentiment])
        first = re.split(r"\W", text)[0]
        proper = first.lower() not in self._common or (name and text.startswith(name))
        if not frame.startswith("{}") and not (proper and first != "The"):
            text = text[:1].lower() + text[1:]
        return frame.replace("{}", text.rstrip(".!?"))

    def closing(self, act: str, name: str, rng: random.Random) -> str:
        """A sentence that can follow any fact about `name`."""
        return rng.choice(self._frames["closing"][act]).replace("{}", name)

    def about(self, subject: Subject, fact: Worded, said: str, rng: random.Random) -> list[Target]:
        """`said`, a statement of the fact, as one target of each act in a random sentiment."""
        targets = []
        for act, kinds in (
            ("inform", [("statement", said)]),
            ("question", [("question", fact.question), ("statement_as_question", said)]),
            ("directive", [("directive", fact.directive), ("statement_as_directive", said)]),
            ("commissive", [("statement_as_commissive", said)]),
        ):
            kind, text = rng.choice(kinds)
            sentiment = rng.choice(list(self._frames[kind]))
            framed = self.framed(kind, text, sentiment, subject.entity, rng)
            targets.append(Target(framed, act, sentiment))
        return targets
