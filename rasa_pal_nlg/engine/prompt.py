"""What the generators read. Training and serving share these, so a change needs a new pack."""

from collections.abc import Sequence

_USER_WORDS = 30
_EARLIER_WORDS = (("User", 14), ("Bot", 20))  # of each turn of the last exchange


def _end(text: str, words: int = _USER_WORDS) -> str:
    return " ".join(text.split()[-words:])


def _earlier(history: Sequence[str]) -> list[tuple[str, str]]:
    turns = zip(_EARLIER_WORDS, ["", "", *history][-2:], strict=True)
    return [(speaker, _end(text, words)) for (speaker, words), text in turns if text.strip()]


def to_chat(user: str, history: Sequence[str] = (), occasion: str = "") -> str:
    """`history` has the turns before the user's, the last being the bot's."""
    turns = [*_earlier(history), ("User", _end(user))]
    turns += [("Occasion", occasion.replace("_", " "))] if occasion else []
    return " ".join(f"{speaker}: {text}" for speaker, text in turns)


def to_route(user: str, history: Sequence[str] = (), occasion: str = "") -> str:
    """Routed BERT keeps the end of its source, so the history is the first to go."""
    named = f" # {occasion.replace('_', ' ')}" if occasion else ""
    return " | ".join([*(text for _, text in _earlier(history)), user]) + named


def to_tell(fact: str, entity: str | None, user: str) -> str:
    about = f"About: {entity} " if entity else ""
    return f"{about}Fact: {fact} {to_chat(user)}"


def to_reword(text: str) -> str:
    return f"Reword: {text}"
