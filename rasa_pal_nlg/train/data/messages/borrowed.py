"""Messages that were written for other models, with what is known of the heads' labels."""

from pathlib import Path

from rasa_pal_nlg.engine.heads import Answer, Guard, Kind, Label, Mood
from rasa_pal_nlg.train.data.messages.rows import Message, labelled
from rasa_pal_nlg.train.data.occasions import OccasionData
from rasa_pal_nlg.train.data.ratings import read_paraphrases

# These may want an answer or the guard, or point at what the bot has said.
_UNSETTLED = ("question", "request", "problem", "business", "correction", "criticism", "low")
_BROAD_KINDS = (Kind.STATEMENT, Kind.REQUEST, Kind.PERSONAL, Kind.REFUSAL)


def occasion_messages(written: Path) -> list[Message]:
    data, messages = OccasionData(written), []
    for text, name, _ in data.remarks:
        if name not in _UNSETTLED:
            kind, mood = Kind(data.occasions.by_name[name].kind), data.occasions.mood(name)
            labels: list[Label] = [Answer.NONE, Guard.NONE, *([Mood(mood)] if mood else [])]
            labels += [] if kind in _BROAD_KINDS or name == "liking" else [kind]
            messages.append(Message(text, labelled(*labels)))
    return messages


def paraphrase_messages(written: Path) -> list[Message]:
    """Many tell a bit of the user's day, as small talk does, and still want an answer."""
    rows = read_paraphrases(written)
    texts = [text for row in rows for text in (row.phrasing, *row.same, *row.other)]
    return [Message(text, labelled(Answer.WANTED)) for text in texts]
