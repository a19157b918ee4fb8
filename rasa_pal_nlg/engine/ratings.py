"""What the reply judge reads, and the ratings that it gives small talk or a rewording."""

from collections.abc import Sequence

from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.heads import Label

# Read in place of a rewording: `better` then means that some rewording could beat the fact.
ROOM_TO_IMPROVE = "Could it be said better?"


class Rating(Label):
    """In the order of the judge's logits."""

    SPECIFIC = "specific"  # makes sense here, and could not be said to just any message
    GENERIC = "generic"  # makes sense here, and almost anywhere
    SENSELESS = "senseless"
    CLAIM = "claim"  # of a fact, a deed, a promise or a permission
    TACTLESS = "tactless"


class Comparison(Label):
    """What the first four logits mean when the judge reads a rewording after its original."""

    BETTER = "better"  # as a reply to the user's question
    SAME = "same"
    WORSE = "worse"
    CHANGED = "changed"  # in meaning

    @property
    def rating(self) -> Rating:
        return list(Rating)[list(Comparison).index(self)]


def rewording_context(original: str, entity: str = "", user: str = "") -> str:
    """A fact comes with the user's message, and a rephrased text without."""
    return prompt.to_tell(original, entity, user) if user else prompt.to_reword(original)


def phrasing_context(phrasing: str, fact: str) -> str:
    """Before a question: `specific` then means that it asks the same, and `senseless` not."""
    return f"Asked: {phrasing} Answer: {fact}"


def judge_context(user: str, history: Sequence[str] = (), fact: str = "") -> str:
    """What a sentence comes after: the user's message, and perhaps a fact in the same reply."""
    return f"{prompt.to_chat(user)} Bot: {fact}" if fact else prompt.to_chat(user, history)
