"""The reply judge's rows: small talk and rewordings, with what is known of their rating."""

import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import msgspec

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.occasions import ANY, Occasions
from rasa_pal_nlg.engine.ratings import (
    ROOM_TO_IMPROVE,
    Comparison,
    Rating,
    judge_context,
    phrasing_context,
    rewording_context,
)
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.examples import history_or_any
from rasa_pal_nlg.train.data.occasions import OccasionData
from rasa_pal_nlg.train.data.written import Answered, Talk, Written, read_rows, read_talk

SENSIBLE = frozenset([Rating.SPECIFIC, Rating.GENERIC])
_UNFIT = frozenset([Rating.SENSELESS, Rating.TACTLESS])
_GENERIC = frozenset([Rating.GENERIC])
# Occasions whose replies suit many other messages, or whose messages many other replies.
_VAGUE = ("remark", "activity", "musing", "business", "request", "question", "acknowledgement")


class Rated(NamedTuple):
    """A sentence after its context. One of `ratings` is right."""

    context: str
    text: str
    ratings: frozenset[Rating]
    user: str


class RatedTalk(msgspec.Struct, forbid_unknown_fields=True):
    """A user's line, and replies to it with their ratings."""

    user: str
    replies: dict[str, Rating]
    history: list[str] = []


class Reworded(msgspec.Struct, forbid_unknown_fields=True):
    """A fact with a user's question, or a response without one, and rewordings of it."""

    fact: str
    replies: dict[str, Comparison]
    user: str = ""
    entity: str = ""


def compared(folder: Path, rng: random.Random) -> Iterator[Rated]:
    originals = read_rows(folder / "*.yml", Reworded)
    rows = [(row, *reply) for row in originals for reply in row.replies.items()]
    for row, text, label in sampling.endless(rows, rng):
        context = rewording_context(row.fact, row.entity, row.user)
        yield Rated(context, text, frozenset([label.rating]), row.fact)


def read_rated(folder: Path) -> list[RatedTalk]:
    return read_rows(folder / "*.yml", RatedTalk)


def rated(folder: Path, rng: random.Random) -> Iterator[Rated]:
    talks = read_rated(folder)
    others = [talk.history for talk in talks if talk.history]
    rows = [(talk, *reply) for talk in talks for reply in talk.replies.items()]
    for talk, text, rating in sampling.endless(rows, rng):
        context = judge_context(talk.user, history_or_any(talk.history, others, rng))
        yield Rated(context, text, frozenset([rating]), talk.user)


def written(folder: Path, rng: random.Random) -> Iterator[Rated]:
    """Written replies make sense. One that takes up its own line's words makes none after a line
    without them."""
    talks = read_talk(folder / "chats" / "*.yml") + read_talk(folder / "personas" / "*.yml")
    others = [talk.history for talk in talks if talk.history]
    for talk in sampling.endless(talks, rng):
        text, other = rng.choice(talk.targets()).text, rng.choice(talks)
        is_swapped = rng.random() < 0.4 and _takes_up(text, talk, other)
        said = other if is_swapped else talk
        context = judge_context(said.user, history_or_any(said.history, others, rng))
        yield Rated(context, text, _UNFIT if is_swapped else SENSIBLE, said.user)


def _takes_up(text: str, talk: Talk, other: Talk) -> bool:
    echoed = set(english.topic_words(text)) & set(english.topic_words(talk.user))
    return bool(echoed) and echoed.isdisjoint(english.words(" ".join([other.user, *other.history])))


def after_facts(data: Written, rng: random.Random) -> Iterator[Rated]:
    """A fact may be followed by a closing or its own question, and not by another subject's."""
    rows = [(subject, fact) for subject in data.subjects for fact in subject.facts]
    for subject, fact in sampling.endless(rows, rng):
        user, (stranger, other) = rng.choice([fact.asked[0][0], *subject.remarks]), rng.choice(rows)
        act = rng.choice(["question", "question", "directive", "commissive"])
        choices = [(data.closing(act, subject.called, rng), SENSIBLE), (fact.question, SENSIBLE)]
        if stranger is not subject and len(english.topic_words(other.question)) > 1:
            claim = rng.choice([other.directive, rng.choice(subject.facts).directive])
            choices.append((other.question, _UNFIT | {Rating.CLAIM}))
            choices += [(claim, frozenset([Rating.CLAIM]))] if claim != fact.directive else []
        yield Rated(judge_context(user, fact=fact.fact), *rng.choice(choices), fact.fact)


def accentor(corpora: Corpora, limit: int | None, rng: random.Random) -> Iterator[Rated]:
    """Remarks that open a reply, as people rated them. A good one may still state a fact."""
    rows = [
        Rated(
            judge_context(row["user"]),
            remark["text"],
            (SENSIBLE if remark["good"] else _UNFIT) | {Rating.CLAIM},
            row["user"],
        )
        for row in corpora.rows("more/accentor/train")[:limit]
        for remark in row["remarks"]
        if remark["place"] == "beginning" and len(row["user"].split()) <= 20
    ]
    return sampling.balanced(rows, lambda row: row.ratings, rng)


def by_occasion(folder: Path, rng: random.Random) -> Iterator[Rated]:
    """An occasion's replies suit its messages, unless they name another message's detail. Those of
    a distant occasion do not, and are drawn for a message with a word in common, to be hard."""
    data, histories = OccasionData(folder), Written(folder, ["chats"]).histories()
    by_word = defaultdict(list)
    for remark in data.remarks:
        for word in sorted(english.topic_stems(remark.text)):
            by_word[word].append(remark)
    for remark in sampling.endless(data.remarks, rng):
        words = sorted(english.topic_stems(remark.text))
        other = rng.choice(by_word[rng.choice(words)] if words else data.remarks)
        name, *broader = data.occasions.lineage(remark.occasion)
        act = rng.choices(["inform", "question", "directive", "commissive"], [12, 5, 2, 1])[0]
        said, ratings, draw = remark, SENSIBLE, rng.random()
        if draw < 0.4 and _is_distant(other.occasion, remark.occasion, data.occasions):
            said, ratings, act = other, _UNFIT, "inform"
        elif draw > 0.85:
            said = remark._replace(occasion=rng.choice(broader))
            ratings = _GENERIC if said.occasion in (ANY, *_VAGUE) else SENSIBLE
        elif act == "inform" and name not in _VAGUE:
            ratings = frozenset([Rating.SPECIFIC])
        persona = rng.choice(["", "", "", *data.personas])
        if not (drawn := data.reply(said, {"act": act}, rng, persona)):
            continue
        text, stranger = drawn[0], rng.choice(data.remarks).detail
        if remark.detail and remark.detail in text and stranger and rng.random() < 0.3:
            text, ratings = text.replace(remark.detail, stranger), _UNFIT
        context = judge_context(remark.text, history_or_any((), histories, rng))
        yield Rated(context, text, ratings, remark.text)


def _is_distant(name: str, other: str, occasions: Occasions) -> bool:
    """Whether they have no broader occasion in common that says anything in particular."""
    shared = set(occasions.lineage(name)) & set(occasions.lineage(other))
    return shared <= {ANY, *_VAGUE} and not {name, other} & {*_VAGUE, "challenge"}


def room_to_improve(folder: Path, rng: random.Random) -> Iterator[Rated]:
    """A fact that was worded better could be. Its better wording, and a FAQ's answer, could not."""
    rows = []
    for path in sorted((folder / "answers").glob("*.yml")):
        for row in read_rows(path, Answered):
            (user, reply), is_faq = row.asked[0], path.stem.startswith("faqs")
            rows.append((row, user, row.fact, Comparison.SAME if is_faq else Comparison.BETTER))
            rows += [] if is_faq else [(row, user, reply, Comparison.SAME)]
    for row, user, fact, label in sampling.endless(rows, rng):
        context = rewording_context(fact, row.entity, user)
        yield Rated(context, ROOM_TO_IMPROVE, frozenset([label.rating]), row.fact)


class Paraphrased(msgspec.Struct, forbid_unknown_fields=True):
    """A question with its fact, others that ask the same, and some that only look alike."""

    fact: str
    phrasing: str
    same: list[str]
    other: list[str]


def read_paraphrases(folder: Path) -> list[Paraphrased]:
    return read_rows(folder / "paraphrases" / "*.yml", Paraphrased)


def paraphrases(folder: Path, rng: random.Random) -> Iterator[Rated]:
    """Any question of a fact may be its phrasing. One that declines has no fact."""
    for row in sampling.endless(read_paraphrases(folder), rng):
        phrasing = rng.choice([row.phrasing, row.phrasing, rng.choice(row.same)])
        same = rng.choice([text for text in (row.phrasing, *row.same) if text != phrasing])
        context = phrasing_context(phrasing, row.fact if rng.random() < 0.85 else "")
        yield Rated(context, same, frozenset([Rating.SPECIFIC]), row.fact)
        yield Rated(context, rng.choice(row.other), frozenset([Rating.SENSELESS]), row.fact)
