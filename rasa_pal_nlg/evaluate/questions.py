"""Score a bot on its author's own questions."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from textwrap import shorten
from typing import NamedTuple

from rasa_pal_nlg import english
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.evaluate.figures import Figures, share
from rasa_pal_nlg.explain import explain, percent
from rasa_pal_nlg.faults import Fault, PalError, nearest
from rasa_pal_nlg.knowledge.facts import Fact, Knowledge, Phrasing
from rasa_pal_nlg.rasa_json import user_event
from rasa_pal_nlg.reply import Reply, Source
from rasa_pal_nlg.runner.conversation import Conversation, trial_turn
from rasa_pal_nlg.runner.speaker import Speaker
from rasa_pal_nlg.table import Table

STATE = {"act": "inform"}
_CAUTIONS = (0.2, 0.4, 0.6, 0.8)
_SHOWN, _WIDTH = 3, 100  # of the facts behind a miss
_TABLE = Table(
    {
        "before": "before",
        "question": "question",
        "questions": "question",
        "fact": "fact",
        "answer": "fact",
        "expected fact": "fact",
    },
    lambda columns: {"question", "fact"} <= set(columns),
    "'question' and 'fact'",
)


class Question(NamedTuple):
    """A row of an author's file of questions."""

    text: str
    facts: frozenset[str]  # any of them is right; none if it should be declined
    before: str | None  # an earlier message of the user
    phrasing: Phrasing | None = None  # that it replays


def _folded(text: str) -> str:
    return "|".join(english.one_line(part) for part in english.fold(text).split("|"))


def read_questions(path: Path, knowledge: Knowledge) -> list[Question]:
    """The column `fact` has a fact's text or a part of it, or a cell as `ROW|COLUMN`."""
    faults: list[Fault] = []
    texts = {fact.text: _folded(fact.text) for fact in knowledge.facts}
    cells = [(f.text, _folded(f"{f.cell.row}|{f.cell.column}")) for f in knowledge.facts if f.cell]
    questions = []
    for row in _TABLE.rows(path, faults):
        wanted = _folded(row.cells.get("fact", ""))
        facts = frozenset(text for text, folded in texts.items() if wanted and wanted in folded)
        facts |= {text for text, place in cells if place == wanted}
        if "question" not in row.cells:
            faults.append(row.fault("no question; add one, or remove the row"))
        elif wanted and not facts:
            near = nearest(wanted, texts)
            cure = f"did you mean '{near}'?" if near else "leave it empty if none answers"
            faults.append(row.fault(f"no fact of the bot has this text; {cure}"))
        else:
            questions.append(Question(row.cells["question"], facts, row.cells.get("before")))
    if faults or not questions:
        raise PalError(*faults or [Fault("holds no question", path, 1)])
    return questions


def phrasings_as_questions(knowledge: Knowledge) -> list[Question]:
    return [
        Question(p.question, frozenset([p.fact.text] if p.fact else ()), None, p)
        for p in knowledge.phrasings
    ]


class _Result(NamedTuple):
    question: Question
    reply: Reply

    @property
    def verdict(self) -> str:
        if self.reply.facts:
            return "right" if self._is_among(self.reply.facts) else "WRONG FACT"
        if not self.question.facts:
            return "declined"
        return "offered" if self._is_among(self.reply.offered) else "MISSED"

    @property
    def is_right(self) -> bool:
        return self.verdict in ("right", "declined")

    def _is_among(self, facts: Sequence[Fact]) -> bool:
        if phrasing := self.question.phrasing:
            return phrasing.fact in facts
        return any(fact.text in self.question.facts for fact in facts)


def _ask(speaker: Speaker, question: Question, *, worded: bool = True) -> _Result:
    """Unless `worded`, no generator runs once the facts are settled."""
    chat = Conversation(speaker)
    if question.before:
        chat.say(question.before, state=STATE)
    slots = {"entity": question.phrasing.entity} if question.phrasing else {}
    turn = trial_turn(speaker.bot, [*chat.events, user_event(question.text)], None, STATE, slots)
    for reply in speaker.replies(turn):
        if reply.why and not worded:
            break
    return _Result(question, reply)


def score(
    speaker: Speaker, questions: Sequence[Question], judge: str | None, floor: float = 0
) -> Figures:
    """Every reply, for the author to read, and then the totals. Phrasings are counted apart from
    other questions, whose figures they would flatter. Raises `PalError` at the end if either
    percentage that is right is below `floor`."""
    results: list[_Result] = []
    for question in questions:
        if question.phrasing and not (results and results[-1].question.phrasing):
            yield "Your phrasings, replayed", str(sum(bool(q.phrasing) for q in questions))
        results.append(result := _ask(speaker, question))
        yield (
            f"{result.verdict:10} {result.reply.source.value:4} {question.text}",
            result.reply.text,
        )
        if not result.is_right:
            yield from _behind(result, speaker.bot)
    groups = {
        "questions": [result for result in results if not result.question.phrasing],
        "phrasings": [result for result in results if result.question.phrasing],
    }
    counted = groups["questions"] or groups["phrasings"]
    yield from _totals(counted)
    for name, group in groups.items():
        if group:
            yield f"Right or rightly declined, of the {name}", share(r.is_right for r in group)
    yield from _by_caution(speaker, counted)
    if judge:
        yield from _judged(judge, [result.reply for result in results])
    for name, group in groups.items():
        if 100 * sum(result.is_right for result in group) < floor * len(group):
            right = share(result.is_right for result in group)
            raise PalError(f"{right} of the {name} are right, which is below {floor:g}%")


def _behind(result: _Result, bot: Bot) -> Figures:
    reply, wanted = result.reply, result.question.facts
    yield "    why", explain(reply, bot)
    for text, entity in reply.questions:
        yield "    understood", f"{text} (about {entity})" if entity else text
    for at, ranked in enumerate(reply.ranked):
        fact = ranked.fact
        if at < _SHOWN or fact.text in wanted:
            mark = " (expected)" if fact.text in wanted else ""
            place = f"{fact.path.name}:{fact.line}" if fact.path else ""
            yield f"    {percent(ranked.probability):>4} {place}{mark}", shorten(fact.text, _WIDTH)
    if wanted and reply.ranked and wanted.isdisjoint(ranked.fact.text for ranked in reply.ranked):
        yield "    expected, and not among the nearest", shorten(min(wanted), _WIDTH)


def _totals(results: Sequence[_Result]) -> Figures:
    answerable = [(r.verdict, r.reply.source) for r in results if r.question.facts]
    yield "Answered with the right fact", share(verdict == "right" for verdict, _ in answerable)
    yield (
        "Answered rightly by generated text",
        share(row == ("right", Source.PAL) for row in answerable),
    )
    yield "Asked back, offering the right fact", share(v == "offered" for v, _ in answerable)
    yield "Answered with another fact", share(verdict == "WRONG FACT" for verdict, _ in answerable)
    yield (
        "Told a fact, of those without an answer",
        share(not r.is_right for r in results if not r.question.facts),
    )
    yield (
        "Declined, of those without an answer",
        share(result.is_right for result in results if not result.question.facts),
    )


def _by_caution(speaker: Speaker, results: Sequence[_Result]) -> Figures:
    configured = speaker.bot.settings.caution
    for caution in sorted({*_CAUTIONS, configured}):
        other = with_caution(speaker, caution)
        again = (_ask(other, result.question, worded=False) for result in results)
        counts = Counter(
            "asked back" if result.reply.offered else result.verdict
            for result in (results if caution == configured else again)
        )
        yield (
            f"At caution {caution:g}{' (yours)' if caution == configured else ''}",
            f"{counts['right']} right, {counts['WRONG FACT']} wrong, "
            f"{counts['asked back']} asked back, {counts['declined'] + counts['MISSED']} declined "
            f"({counts['declined']} rightly)",
        )


def with_caution(speaker: Speaker, caution: float) -> Speaker:
    """Unlike `for_bot`, this keeps the index and the vectors that have been worked out."""
    grounder = speaker.models.grounder
    answerer = replace(grounder.answerer, caution=caution)
    mender = replace(grounder.mender, answerer=answerer)
    grounder = replace(grounder, answerer=answerer, mender=mender)
    return replace(speaker, models=replace(speaker.models, grounder=grounder))


def _judged(judge: str, replies: Sequence[Reply]) -> Figures:
    from rasa_pal_nlg.evaluate.peers import entailed

    pairs = [
        (": ".join(filter(None, (reply.entity, reply.facts[0].text))), reply.text)
        for reply in replies
        if reply.source is Source.PAL and reply.facts
    ]
    verdicts = entailed(judge, pairs)
    for (fact, text), follows in zip(pairs, verdicts, strict=True):
        if not follows:
            yield f"DOUBTED    {fact}", text
    yield f"Generated replies that {judge} finds entailed", share(verdicts)
