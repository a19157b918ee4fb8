"""A state: what kind of thing the bot says, in reply to which act of the user."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import yaml
from yamlcore import CoreDumper

from rasa_pal_nlg.documents import Document, Keys
from rasa_pal_nlg.engine.pack import VOICE_KEYS
from rasa_pal_nlg.faults import Fault, unknown

MOST_SENTENCES = 4
STRONGEST = 2
# The keys of a state, a script's move and a trace that no attribute may take.
RESERVED = (
    *("after", "about", "rephrase", "strength", "text", "buttons", "next"),
    *("source", "user_act", "entity", "fact", "ms", "rejected"),
)


@dataclass(frozen=True)
class State:
    after: tuple[str, ...] = ()
    act: str | tuple[str, ...] | None = None  # as the author gave it
    values: Mapping[str, str] = field(default_factory=dict)  # of the other attributes
    about: str | None = None
    rephrase: bool = False
    voice: Mapping[str, str] = field(default_factory=dict)  # its persona and topic
    strength: Mapping[str, float] = field(default_factory=dict)  # of the PALs, by attribute

    @property
    def acts(self) -> tuple[str | None, ...]:
        """One for each sentence. None stands for the default branch."""
        return self.act if isinstance(self.act, tuple) else (self.act,)


@dataclass
class StateReader:
    """Reads states, and gathers what is wrong with them in `faults`."""

    choices: Mapping[str, Sequence[str]]  # of each attribute, `persona` and `topic`
    faults: list[Fault]
    abouts: list[tuple[str, Fault]] = field(default_factory=list)  # each with its place

    def read(self, document: Document, keys: Keys, extra: Collection[str] = ()) -> State:
        """The state at `keys`: a mapping, or an act or a list of acts alone."""
        given = document.at(keys)
        short = isinstance(given, (str, list))
        raw: Any = {"act": given} if short else {} if given in (None, True) else given
        if not isinstance(raw, dict):
            self.faults.append(document.fault(keys, "expected keys such as 'act: inform'"))
            return State()
        raw = {key: value for key, value in raw.items() if value is not None and key not in extra}
        known = ["after", *self.choices, "about", "rephrase", "strength"]
        problems = {
            key: self._problem(key, value)
            if key in known
            else unknown("key", key, [*known, *extra])
            for key, value in raw.items()
        }
        for key, problem in problems.items():
            if problem:
                self.faults.append(document.fault(keys if short else [*keys, key], problem))
                del raw[key]
        if "about" in raw:
            raw["about"] = str(raw["about"])
            self.abouts.append((raw["about"], document.fault([*keys, "about"], "")))
        if raw.get("rephrase") and ("about" in raw or isinstance(raw.get("act"), list)):
            cure = "rephrase rewords the text alone; remove 'about' and any list of acts"
            self.faults.append(document.fault([*keys, "rephrase"], cure))
        act = raw.get("act")
        chosen = {key: raw[key] for key in self.choices if key in raw and key != "act"}
        if not isinstance(strength := raw.get("strength", {}), dict):
            strength = dict.fromkeys(self._attributes, strength)
        return State(
            after=tuple(_listed(raw.get("after", []))),
            act=tuple(act) if isinstance(act, list) else act,
            values={key: value for key, value in chosen.items() if key not in VOICE_KEYS},
            about=raw.get("about"),
            rephrase=raw.get("rephrase", False),
            voice={key: value for key, value in chosen.items() if key in VOICE_KEYS},
            strength=strength,
        )

    @property
    def _attributes(self) -> list[str]:
        return [key for key in self.choices if key not in VOICE_KEYS]

    def _strength_problem(self, given: object) -> str | None:
        for name in given if isinstance(given, dict) else ():
            if name not in self._attributes:
                return f"strength: {unknown('attribute', name, self._attributes)}"
        numbers: Any = given.values() if isinstance(given, dict) else [given]
        if all(type(n) in (int, float) and 0 <= n <= STRONGEST for n in numbers):
            return None
        return f"strength: expected a number from 0 to {STRONGEST}, or one for each attribute"

    def _problem(self, key: str, value: object) -> str | None:
        if key == "about":
            named = isinstance(value, (str, int, float))
            return None if named else 'about: expected an entity\'s name, or "{slot}" in quotes'
        if key == "strength":
            return self._strength_problem(value)
        if key == "rephrase":
            return None if isinstance(value, bool) else "rephrase: expected true or false"
        is_act = key in ("after", "act")
        values = _listed(value) if is_act else [value]
        if is_act and not 0 < len(values) <= MOST_SENTENCES:
            return f"{key}: give one to {MOST_SENTENCES} acts"
        kind = "act" if is_act else key
        known = self.choices[kind]
        return next(
            (unknown(kind, v, known, listed=kind in VOICE_KEYS) for v in values if v not in known),
            None,
        )


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def state_yaml(text: str, state: State) -> str:
    """A variation to paste under a response's name."""
    keys = {
        "after": state.after[0] if len(state.after) == 1 else list(state.after),
        "act": list(state.act) if isinstance(state.act, tuple) else state.act,
        **state.values,
        **state.voice,
        "about": state.about,
        "rephrase": state.rephrase,
        "strength": dict(state.strength),
    }
    variation = {"text": text, "metadata": {"pal": {k: v for k, v in keys.items() if v}}}
    return yaml.dump(
        [variation], Dumper=CoreDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )
