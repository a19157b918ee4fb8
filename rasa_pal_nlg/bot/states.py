"""A state: what kind of thing the bot says, in reply to which act of the user."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rasa_pal_nlg.bot.state_keys import MOST_SENTENCES, STRONGEST, Shape, attributes_of, keys_of
from rasa_pal_nlg.documents import Document, Keys
from rasa_pal_nlg.faults import Fault, unknown


@dataclass(frozen=True)
class State:
    """The values of a state's keys, which `state_keys.py` describes."""

    after: tuple[str, ...] = ()
    act: str | tuple[str, ...] | None = None  # as the author gave it
    values: Mapping[str, str] = field(default_factory=dict)  # of the other attributes
    about: str | None = None
    rephrase: bool = False
    verbatim: bool = False
    voice: Mapping[str, str] = field(default_factory=dict)  # its persona and topic
    strength: Mapping[str, float] = field(default_factory=dict)  # of the PALs, by attribute

    @property
    def acts(self) -> tuple[str | None, ...]:
        """One for each sentence. None stands for the default branch."""
        return self.act if isinstance(self.act, tuple) else (self.act,)

    @property
    def informs(self) -> bool:
        return self.act is None or "inform" in self.acts

    @property
    def only_informs(self) -> bool:
        return self.acts in ((None,), ("inform",))

    @property
    def is_plain(self) -> bool:
        """Whether it asks for nothing but a statement."""
        return self.only_informs and not self.values

    def with_one_act(self) -> "State":
        """That of the sentence which carries a fact."""
        return replace(self, act="inform" if "inform" in self.acts else self.acts[0])

    def without_question(self) -> "State":
        if "question" not in self.acts:
            return self
        kept = tuple(act for act in self.acts if act and act != "question") or ("inform",)
        return replace(self, act=kept if len(kept) > 1 else kept[0])


@dataclass
class StateReader:
    """Reads states, and gathers what is wrong with them in `faults`."""

    choices: Mapping[str, Sequence[str]]  # of each attribute, `persona` and `topic`
    faults: list[Fault]
    abouts: list[tuple[str, Fault]] = field(default_factory=list)  # each with its place

    def read(self, document: Document, keys: Keys, extra: Collection[str] = ()) -> State:
        """The state at `keys`: a mapping, or an act or a list of acts alone."""
        written = document.at(keys)
        short = isinstance(written, (str, list))
        raw: Any = {"act": written} if short else {} if written in (None, True) else written
        if not isinstance(raw, dict):
            self.faults.append(document.fault(keys, "expected keys such as 'act: inform'"))
            return State()
        shapes, sound = {name: key.shape for name, key in keys_of(self.choices).items()}, {}
        for key, value in raw.items():
            if value is None or key in extra:
                continue
            if key in shapes:
                problem = self._problem(key, shapes[key], value)
            else:
                problem = unknown("key", key, [*shapes, *extra])
            if problem:
                self.faults.append(document.fault(keys if short else [*keys, key], problem))
            else:
                sound[key] = value
        act, strength = sound.get("act"), sound.get("strength", {})
        if not isinstance(strength, dict):
            strength = dict.fromkeys(attributes_of(self.choices), strength)
        state = State(
            after=tuple(_listed(sound.get("after", []))),
            act=tuple(act) if isinstance(act, list) else act,
            values={key: value for key, value in sound.items() if shapes[key] is Shape.ATTRIBUTE},
            about=str(sound["about"]) if "about" in sound else None,
            rephrase=sound.get("rephrase", False),
            verbatim=sound.get("verbatim", False),
            voice={key: value for key, value in sound.items() if shapes[key] is Shape.VOICE},
            strength=strength,
        )
        if state.about is not None:
            self.abouts.append((state.about, document.fault([*keys, "about"], "")))
        if state.rephrase and (state.about is not None or isinstance(act, list)):
            cure = "rephrase rewords the text alone; remove 'about' and any list of acts"
            self.faults.append(document.fault([*keys, "rephrase"], cure))
        if state.verbatim and (state.rephrase or state.about is not None):
            cure = "verbatim says the text as it is; remove 'rephrase' and 'about'"
            self.faults.append(document.fault([*keys, "verbatim"], cure))
        return state

    def _problem(self, key: str, shape: Shape, value: object) -> str | None:
        match shape:
            case Shape.ACTS if not 0 < len(_listed(value)) <= MOST_SENTENCES:
                return f"{key}: give one to {MOST_SENTENCES} acts"
            case Shape.ACTS:
                wrong = [act for act in _listed(value) if act not in self.choices["act"]]
                return unknown("act", wrong[0], self.choices["act"]) if wrong else None
            case Shape.ATTRIBUTE | Shape.VOICE if value not in self.choices[key]:
                return unknown(key, value, self.choices[key], listed=shape is Shape.VOICE)
            case Shape.ENTITY if not isinstance(value, (str, int, float)):
                return f'{key}: expected an entity\'s name, or "{{slot}}" in quotes'
            case Shape.SWITCH if not isinstance(value, bool):
                return f"{key}: expected true or false"
            case Shape.STRENGTH:
                return self._strength_problem(value)
        return None

    def _strength_problem(self, strength: object) -> str | None:
        attributes = attributes_of(self.choices)
        for name in strength if isinstance(strength, dict) else ():
            if name not in attributes:
                return f"strength: {unknown('attribute', name, attributes)}"
        numbers: Any = strength.values() if isinstance(strength, dict) else [strength]
        if all(type(n) in (int, float) and 0 <= n <= STRONGEST for n in numbers):
            return None
        return f"strength: expected a number from 0 to {STRONGEST}, or one for each attribute"


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]
