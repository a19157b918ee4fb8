"""Read `occasions/`: users' messages by occasion, and what is said on each."""

import random
from collections.abc import Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

import msgspec

from rasa_pal_nlg.documents import read_text, read_yaml
from rasa_pal_nlg.engine.heads import Kind, Mood
from rasa_pal_nlg.engine.occasions import ANY, DETAIL, Occasion, Occasions
from rasa_pal_nlg.faults import Fault, PalError, unknown
from rasa_pal_nlg.train.data import sampling

SOURCE = "occasions"  # in a recipe, and the folder's name
_PLAIN = "replies"  # the file that has no persona's name
_BROADENED = 0.2  # the share of rows that get a broader occasion
ACTS = ("inform", "question", "directive", "commissive")


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    kind: Kind = Kind.STATEMENT
    broader: str = ANY
    mood: Mood | None = None  # of its messages, and those of the occasions under it
    inform: dict[str, list[str]] = {}  # by sentiment
    question: dict[str, list[str]] = {}
    directive: dict[str, list[str]] = {}
    commissive: dict[str, list[str]] = {}

    def replies(self) -> dict[str, dict[str, str]]:
        return {
            text: {"act": act, "sentiment": sentiment}
            for act in ACTS
            for sentiment, texts in getattr(self, act).items()
            for text in texts
        }


class Remark(NamedTuple):
    """A user's message, and the words in which a reply may name what it is about."""

    text: str
    occasion: str
    detail: str = ""


class OccasionData:
    """The `occasions` subfolder of some written examples."""

    def __init__(self, written: Path) -> None:
        folder = written / SOURCE
        paths = {"": folder / f"{_PLAIN}.yml"}
        paths |= {path.stem: path for path in sorted(folder.glob("*.yml")) if path.stem != _PLAIN}
        voices = {name: read_yaml(path).convert(dict[str, _Entry]) for name, path in paths.items()}
        self._entries, self.personas = voices[""], list(filter(None, voices))
        files = sorted(folder.glob("*.txt"))
        used = [(path.stem, path) for path in files] + [(ANY, paths[""])]
        used += [(entry.broader, paths[""]) for entry in self._entries.values()]
        used += [(name, paths[persona]) for persona in self.personas for name in voices[persona]]
        for name, path in used:
            if name not in self._entries:
                raise PalError(Fault(unknown("occasion", name, self._entries), path))
        try:
            broader = {name: [e.broader] for name, e in self._entries.items() if name != ANY}
            TopologicalSorter(broader).prepare()
        except CycleError as error:
            raise PalError(
                Fault(f"`broader` leads back to '{error.args[1][0]}'", paths[""])
            ) from None
        self.occasions = Occasions(
            {
                name: Occasion(
                    entry.kind.value,
                    entry.broader,
                    entry.mood.value if entry.mood else "",
                    {voice: all_[name].replies() for voice, all_ in voices.items() if name in all_},
                )
                for name, entry in self._entries.items()
            }
        )
        self.remarks = [
            Remark(text.strip(), path.stem, detail.strip())
            for path in files
            for text, _, detail in (line.partition("|") for line in read_text(path).splitlines())
            if text.strip()
        ]

    def sentences(self, personas: Sequence[str] = ("",)) -> Iterator[str]:
        """All that may be said in these voices."""
        for occasion in self.occasions.by_name.values():
            yield from (text for voice in personas for text in occasion.replies.get(voice, ()))
        yield from (remark.detail for remark in self.remarks)

    def as_served(self, rng: random.Random) -> Iterator[Remark]:
        """Without end. Some have a broader occasion, as they get when the probe is unsure."""
        for remark in sampling.endless(self.remarks, rng):
            name, *broader = self.occasions.lineage(remark.occasion)
            is_broadened = broader and rng.random() < _BROADENED
            yield remark._replace(occasion=rng.choice(broader) if is_broadened else name)

    def reply(
        self, remark: Remark, values: Mapping[str, str], rng: random.Random, persona: str = ""
    ) -> tuple[str, Mapping[str, str]] | None:
        """One with these values, and its labels. A reply that names the detail is the likelier."""
        replies = self.occasions.replies(remark.occasion, values, persona)
        weights = [2 * bool(remark.detail) if DETAIL in text else 1 for text in replies]
        if not any(weights):
            return None
        text = rng.choices(list(replies), weights)[0]
        return text.replace(DETAIL, remark.detail), replies[text]

    def turn(
        self, remark: Remark, rng: random.Random, persona: str = ""
    ) -> Iterator[tuple[str, Mapping[str, str], bool]]:
        """Sentences to learn, each with the values that a state would have asked for, and whether
        it follows another. States mostly script a statement, and then perhaps a question."""
        scripted = {"act": rng.choice(ACTS), "sentiment": rng.choice(list(Mood)).value}
        others = {"act": rng.choice(["inform", "inform", *ACTS])}
        first = {"act": "inform"} if rng.random() < 0.85 else {}
        for values in (first, {"act": "question"}, rng.choice([scripted, others])):
            if drawn := self.reply(remark, values, rng, persona):
                may_follow = values.get("act", "inform") != "inform"
                yield drawn[0], values, may_follow and rng.random() < 0.6
