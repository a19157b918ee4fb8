"""What a check looks at: a generated sentence, and what was asked of it."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto

from rasa_pal_nlg.engine.calibration import Calibration
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.protocols import Classifier, Entailer, ReplyJudge


class Role(Enum):
    """What a sentence is for."""

    FACT = auto()
    SMALL_TALK = auto()
    REPHRASING = auto()


@dataclass(frozen=True)
class Grounds:
    """What a sentence may rest on, with placeholders as the generator saw them."""

    user: str
    fact: str = ""  # or the sentence that is rephrased
    names: Sequence[str] = ()  # the entity's name, then its aliases
    understood: bool = False  # the user has the entity in mind

    @property
    def entity(self) -> str:
        return self.names[0] if self.names else ""


@dataclass(frozen=True)
class Context:
    """What holds for every sentence of a reply."""

    message: str = ""  # the user's
    said: Set[tuple[str, ...]] = frozenset()  # the words of each recent sentence of the bot
    values: Mapping[str, str] = field(default_factory=dict)  # that the state asks for
    tactless: str | None = None  # a sentiment that the reply must not have
    entity: str = ""
    may_ask: bool = True
    history: Sequence[str] = ()  # the last exchange


@dataclass(frozen=True)
class Brief:
    """What is asked of one sentence."""

    role: Role
    act: str | None
    grounds: Grounds
    context: Context = Context()
    premise: str = ""  # the text that must entail it, without placeholders
    placeholders: Set[str] = frozenset()  # those in its prompt
    vocabularies: Sequence[Words] = ()  # that its own words may come from
    follows: bool = False  # it is small talk after small talk, which has made the opening
    rewords: bool = False  # it may tell its fact in other words, if they answer better
    must_tell: bool = False  # a question that only touches on the fact will not do
    with_feeling: bool = False  # a rephrased sentence may open with one

    @property
    def asides(self) -> Set[str]:
        return {aside for words in self.vocabularies for aside in words.asides}


@dataclass(frozen=True)
class Sentence:
    """A generated sentence."""

    masked: str  # as it was generated, with placeholders
    text: str  # as the user would read it
    placeholders: Set[str] = frozenset()


@dataclass(frozen=True)
class Judges:
    """The models that checks may ask, and the pack's thresholds and frames."""

    classifier: Classifier
    entailer: Entailer
    reply_judge: ReplyJudge
    calibration: Calibration
