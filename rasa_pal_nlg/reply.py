"""What a turn ends in: the reply, and how it came about."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.knowledge.facts import Fact, Phrasing


class Outcome(Enum):
    """What a state did with the user's message."""

    ANSWERED = "answered"
    CLARIFIED = "clarified"  # it asked which of a few facts is meant
    DECLINED = "declined"  # it needed a fact, and had none
    CHATTED = "chatted"
    REPHRASED = "rephrased"
    GUARDED = "guarded"  # the user is in trouble, and got fixed words
    BUSY = "busy"  # the models had no time for it, or failed


class Source(Enum):
    """Where a reply's words come from."""

    PAL = "pal"
    ROUTED_BERT = "routed_bert"
    FACT = "fact"  # as written
    WRITTEN = "written"  # our plain reply to that kind of turn
    TEXT = "text"  # the state's own


class Reason(Enum):
    """Why a check rejected a candidate."""

    MALFORMED = "malformed"
    UNFAITHFUL = "unfaithful"
    CLAIM = "claim"
    DEED = "deed"
    TACTLESS = "tactless"
    SENSELESS = "senseless"
    UNKNOWN_WORD = "unknown_word"
    NO_BETTER = "no_better"
    REPEAT = "repeat"
    ACT = "act"
    SENTIMENT = "sentiment"


class Cause(Enum):
    """What settled the search for a fact."""

    STORED = auto()
    PHRASING = auto()
    LIKE_PHRASING = auto()
    COMPUTED = auto()
    PICKED = auto()
    TOLD_BEFORE = auto()
    SURE = auto()
    SURE_CELLS = auto()
    VOLUNTEERED = auto()
    SEVERAL = auto()  # questions in one message
    UNSURE = auto()
    UNCLEAR = auto()  # the message may be no question, so more than `caution` was needed
    WHICH_ENTITY = auto()
    NOTHING_NEAR = auto()
    UNKNOWN_NAME = auto()
    LOOSE_NAME = auto()  # a part of a row's name, beside a word that the knowledge lacks
    NOT_COMPUTABLE = auto()
    NO_ABOUT = auto()
    OTHER_ENTITY = auto()
    NO_FACTS = auto()
    REMARK = auto()
    NOT_WORDED = auto()  # a fact was found, and the state could not say it


@dataclass(frozen=True)
class Why:
    """A cause with its particulars, recorded where the decision is made."""

    cause: Cause
    best: float = 0  # the probability of the likeliest fact
    needed: float = 0
    name: str = ""
    phrasing: Phrasing | None = None


class Understood(NamedTuple):
    """A question as it was searched for."""

    text: str
    entity: str | None


@dataclass(frozen=True)
class Candidate:
    """A generated sentence or reply. One that is neither rejected nor sent was outranked."""

    text: str
    reason: Reason | None = None
    sent: bool = False


@dataclass(frozen=True)
class RankedFact:
    """A fact that was weighed, with the probability that it answers."""

    fact: Fact
    probability: float
    alike: Sequence[Fact] = ()  # say the same of other entities, of which none was mentioned
    sentence: str = ""  # the one of several that made it likely


@dataclass(frozen=True)
class Reply:
    """A filled variation, and for a state the account of its words. With no `fields`, the bot is
    silent."""

    fields: Mapping[str, Any] = field(default_factory=dict)  # `text`, `buttons` and so on
    variation: Variation | None = None
    user_act: str | None = None
    next_step: str | None = None  # in a script with steps
    outcome: Outcome = Outcome.BUSY
    source: Source = Source.TEXT
    guard: str | None = None  # the kind of trouble that the user is in
    tact: bool = False  # the state's cheer or its question gave way
    asked: bool = False  # the user wanted an answer
    entity: str | None = None
    facts: Sequence[Fact] = ()  # that the words rest on
    offered: Sequence[Fact] = ()  # behind the options, when it asked back
    original: str | None = None  # the filled text of a state that rephrases
    voice: Mapping[str, str] = field(default_factory=dict)  # that routed BERT spoke in
    ranked: Sequence[RankedFact] = ()
    candidates: Sequence[Candidate] = ()
    questions: Sequence[Understood] = ()  # a remark has one too
    why: Why | None = None  # None if no fact was looked for

    @property
    def state(self) -> State | None:
        return self.variation.state if self.variation else None

    @property
    def text(self) -> str:
        return str(self.fields.get("text") or "")

    @property
    def is_generated(self) -> bool:
        return self.source in (Source.PAL, Source.ROUTED_BERT)

    @property
    def is_unanswered(self) -> bool:
        """Whether the user asked, and no fact answered."""
        return self.asked and self.outcome is Outcome.DECLINED
