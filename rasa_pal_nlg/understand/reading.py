"""What the user's message means."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rasa_pal_nlg.engine.heads import Kind, Operation
from rasa_pal_nlg.engine.occasions import ANY


@dataclass(frozen=True)
class Subject:
    """The entity that a message or a question is about."""

    entity: str | None = None
    mentioned: bool = False  # in this message; else it is carried over
    whole: bool = True  # False if only a part of its name was given
    others: tuple[str, ...] = ()  # mentioned before it in the same message

    @property
    def named(self) -> tuple[str, ...]:
        return (*self.others, self.entity) if self.mentioned and self.entity else ()


@dataclass(frozen=True)
class Question:
    """One question that can be understood without the conversation, given its subject."""

    text: str
    subject: Subject = Subject()
    refers_back: bool = False  # it says "it" for the entity under discussion, or leaves it out
    polar: bool = False  # it asks for a yes or a no
    operation: Operation = Operation.NONE  # that it asks of a table
    open: bool = False  # "tell me about it" asks for nothing in particular
    new_words: str = ""  # in "And for children?", the words that the answer must take up


@dataclass(frozen=True)
class Reading:
    """All that later stages know of the user's message."""

    act: str
    wants_answer: bool
    kind: Kind = Kind.STATEMENT
    sombre: bool = False  # it brings bad news, or the guard has spoken before
    trouble: Mapping[str, float] = field(default_factory=dict)  # the probability of each kind
    questions: Sequence[Question] = ()  # a remark has one too, in case it is to be searched
    may_ask: bool = False  # a remark that might be a question, such as "wifi"
    earlier_entity: str | None = None  # the one under discussion before this message
    listed: Sequence[str] = ()  # the entities in the bot's last message, in order
    picked: int | None = None  # the place of the option that it takes, after the bot asked back
    stored: bool = False  # it is one of the author's own questions
    occasion: str = ANY  # of small talk
