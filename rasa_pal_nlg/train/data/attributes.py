"""The classifier's rows: turns that are labelled with an act or a sentiment."""

import random
import re
from pathlib import Path
from typing import NamedTuple

from rasa_pal_nlg.train.data.corpora import Corpora, with_previous
from rasa_pal_nlg.train.data.filters import FactFilter
from rasa_pal_nlg.train.data.occasions import ACTS
from rasa_pal_nlg.train.data.written import Target, Written

ATTRIBUTES = {
    "act": list(ACTS),
    "sentiment": ["negative", "neutral", "positive"],
}
# The kinds of turn that have branches. Those of a question word its answer.
KINDS = [
    *("question", "personal", "greeting", "farewell", "thanks", "apology", "good_news"),
    *("bad_news", "opinion", "acknowledgement", "confusion", "pause"),
]


class Labelled(NamedTuple):
    """A turn, the one before it, and the turn's value of one attribute."""

    previous: str
    text: str
    attribute: str
    value: str


def dailydialog(corpora: Corpora, split: str = "train") -> list[Labelled]:
    turns = with_previous(corpora.dailydialog(split))
    return [Labelled(previous, turn.text, "act", turn.act[0]) for previous, turn in turns]


def scenariosa(corpora: Corpora, split: str = "train") -> list[Labelled]:
    return [
        Labelled(previous, turn.text, "sentiment", ATTRIBUTES["sentiment"][turn.sentiment + 1])
        for previous, turn in with_previous(corpora.dialogues(f"scenariosa/{split}"))
        if isinstance(turn.sentiment, int)
    ]


def written_turns(folder: Path, filters: FactFilter) -> list[Labelled]:
    """Users' lines and the bot's sentences, as they occur in a chat about a business."""
    more = [name for name in ("errands", "chats", "answers") if (folder / name).is_dir()]
    data, rng = Written(folder, more), random.Random(0)
    rows = [Labelled("", talk.user, "act", talk.user_act) for talk in data.talk]
    talks = [talk for talks in data.chats.values() for talk in talks]
    replies = [(talk.user, target) for talk in talks for target in talk.targets()]
    for row in data.answers:
        asked, reply = row.asked[0]
        sentiment = rng.choice(["neutral", *ATTRIBUTES["sentiment"]])
        framed = data.framed("statement", reply, sentiment, row.entity, rng)
        replies.append((asked, Target(framed, "inform", sentiment)))
    for subject in data.subjects:
        rows += [Labelled("", remark, "act", "inform") for remark in subject.remarks]
        for fact in subject.facts:
            for asked, reply in fact.asked:
                if re.search(r"\?$|^(wh|how|is|are|can|do)", asked, re.IGNORECASE):
                    rows.append(Labelled("", asked, "act", "question"))
                targets = data.about(subject, fact, filters.without_opener(reply), rng)
                replies += [(asked, target) for target in targets]
    # A user speaks after any line of the bot, which must not change their act.
    rows += [row._replace(previous=rng.choice(replies)[1].text) for row in rows]
    for user, target in replies:
        rows.append(Labelled(user, target.text, "act", target.act))
        rows.append(Labelled("", target.text, "sentiment", target.sentiment))
    return rows
