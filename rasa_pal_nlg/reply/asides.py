"""Find the question that the bot had asked when the user left the script."""

import re
from typing import Any

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import script
from rasa_pal_nlg.reply.turn import Turn, part, parts

_MOST_REPEATS = 2
_INVITATION = re.compile(
    r"\b(help|assist|(like|want) to (know|ask|hear)|else|do for you|brings you)\b"
)


def open_question(turn: Turn) -> dict[str, Any] | None:
    """Its text and buttons. An invitation such as "How can I help?" is met by any message, and a
    user who ignores a question twice is let go."""
    repeats = 0
    for event in reversed(turn.earlier):
        if event.get("event") != "bot":
            continue
        metadata = part(event, "metadata")
        if metadata.get("utter_action") == script.RESPONSE:
            repeats += 1
            if repeats == _MOST_REPEATS or not metadata.get("pal_rewinds"):
                return None
        elif not metadata.get("pal_rewinds"):
            said = english.sentences(str(event.get("text") or ""))
            buttons = parts(part(event, "data").get("buttons"))
            asked = next((at for at in reversed(range(len(said))) if said[at].endswith("?")), None)
            follows_a_fact = part(metadata, "pal").get("fact") and not buttons
            if asked is None and not (buttons and said):
                return None
            text = " ".join(said[-1 if asked is None else asked :])
            if follows_a_fact or _INVITATION.search(text.lower()):
                return None
            return {"text": text, "buttons": buttons}
    return None
