"""The generator's examples of telling a fact."""

import random
import re
from collections.abc import Iterator

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.corpora import Corpora, with_previous
from rasa_pal_nlg.train.data.examples import Example, typed
from rasa_pal_nlg.train.data.filters import FactFilter
from rasa_pal_nlg.train.data.written import Subject, Target, Worded, Written

_CALENDAR = re.compile(r"\w+days?$|(Jan|Febr)uary|March|April|May|June|July|August|\w+ber$")


class FactExamples:
    """Streams replies that say just what their fact says, in each act and sentiment."""

    def __init__(self, written: Written, filters: FactFilter) -> None:
        self._written, self._filters = written, filters
        facts = " ".join(f.fact for subject in written.subjects for f in subject.facts)
        self._names = sorted(
            {n for n in english.names(facts) if len(n) > 3 and not _CALENDAR.match(n)}
        )

    def written(self, rng: random.Random) -> Iterator[Example]:
        filters = self._filters
        rows = [(subject, fact) for subject in self._written.subjects for fact in subject.facts]
        for subject, fact in sampling.endless(rows, rng):
            user, said = rng.choice(fact.asked)
            said = filters.without_opener(filters.without_frame(said))
            if rng.random() < 0.3:  # the bot volunteers the fact
                user = rng.choice([*subject.remarks, rng.choice(self._written.talk).user])
            adds_words = filters.novel_words(said, f"{fact.fact} {subject.entity}")
            if adds_words or not filters.keeps_answer(said, fact.fact, subject.entity, user):
                said = fact.fact
            yield self._told(subject, fact, user, said, rng)

    def answers(self, rng: random.Random, *, only_kept: bool = False) -> Iterator[Example]:
        """Facts worded for their question. They alone teach the branch of that kind of turn.
        `only_kept` leaves out those that serving's exact checks would reject."""
        written = self._written
        rows = [(row, *pair) for row in written.answers for pair in row.asked]
        if only_kept:
            keeps = self._filters.keeps_meaning
            rows = [
                (row, user, said) for row, user, said in rows if keeps(said, row.fact, row.entity)
            ]
        for row, user, said in sampling.endless(rows, rng):
            sentiment = rng.choice(["negative", "neutral", "positive"])
            act = rng.choices(["question", "directive", "commissive"], [4, 1, 1])[0]
            called = re.search(rf"(?i)\bthe {re.escape(row.entity)}\b", row.fact)
            name = "it" if not row.entity else f"the {row.entity}" if called else row.entity
            targets = [Target(said, "inform", "neutral")]
            if (draw := rng.random()) < 0.25:
                framed = written.framed("statement", said, sentiment, row.entity, rng)
                targets = [Target(framed, "inform", sentiment)]
            elif draw < 0.35 and len(english.sentences(said)) == 1:
                act = rng.choice(["question", "directive", "commissive"])
                framed = written.framed(f"statement_as_{act}", said, sentiment, row.entity, rng)
                targets = [Target(framed, act, sentiment)]
            elif draw > 0.7:
                targets.append(
                    Target(written.closing(act, name, rng), act, sentiment, follows=True)
                )
            targets = [target._replace(more=((KIND, Kind.QUESTION.value),)) for target in targets]
            about = row.entity if rng.random() < 0.8 or len(targets) > 1 else None
            example = Example(prompt.to_tell(row.fact, about, user), targets, True)
            yield self._disguised(example, f"{row.fact} On {row.entity}", rng)

    def corpus(
        self, corpora: Corpora, file: str, limit: int | None, rng: random.Random
    ) -> Iterator[Example]:
        """Replies that say just what their fact says. Most do not, and there the fact stands in."""
        rows, filters = [], self._filters
        for user, turn in with_previous(corpora.dialogues(file)[:limit]):
            fact = filters.without_opener(" ".join(turn.knowledge))
            entity = (turn.entity or "").title()
            if not 4 <= len(fact.split()) <= 28 or not fact.endswith(".") or '"' in fact:
                continue
            said = filters.without_opener(english.sentences(turn.text)[0])
            faithful = filters.agrees(said, fact, entity) and filters.keeps_answer(
                said, fact, entity, user
            )
            if not (faithful and said.endswith(".") and said[0].isupper()):
                said = fact
            subject = Subject(entity, entity or "it", [], [], [])
            rows.append((subject, Worded(fact, [], "", ""), " ".join(user.split()[-16:]), said))
        self._written.learn_case(row[1].fact for row in rows)
        for row in sampling.balanced(rows, lambda row: row[3] == row[1].fact, rng):
            yield self._told(*row, rng)

    def _told(
        self, subject: Subject, fact: Worded, user: str, said: str, rng: random.Random
    ) -> Example:
        name, filters = subject.entity, self._filters
        if not filters.asks_about(fact.question, fact.fact, name) or rng.random() < 0.15:
            fact = Worded(
                fact.fact,
                [],
                self._written.closing("question", subject.called, rng),
                fact.directive,
            )
        if not (
            filters.agrees(fact.directive, fact.fact, name, chatting=True)
            and filters.keeps_answer(fact.directive, fact.fact, name)
        ):
            fact = Worded(
                fact.fact,
                [],
                fact.question,
                self._written.framed("statement_as_directive", said, "neutral", name, rng),
            )
        inform, *others = self._written.about(subject, fact, said, rng)
        if rng.random() < 0.4:
            inform = Target(said, "inform", "neutral")
        act = rng.choices(["question", "directive", "commissive", "inform"], [6, 1.5, 1.5, 1])[0]
        text = {"question": fact.question, "inform": said}.get(act) or self._written.closing(
            act, name, rng
        )
        follows = Target(text, act, rng.choice(["negative", "neutral", "positive"]), follows=True)
        about = name if rng.random() < 0.7 else None
        targets = [inform, rng.choice(others), follows][: 2 if len(said) > 110 else 3]
        if any(
            set(english.content(name)) & set(filters.novel_words(t.text, fact.fact))
            for t in targets
        ):
            about = name  # the name must come from somewhere
        example = Example(prompt.to_tell(fact.fact, about, typed(user, rng)), targets, True)
        return self._disguised(example, f"{fact.fact} On {name}", rng)

    def _disguised(self, example: Example, fact: str, rng: random.Random) -> Example:
        """Change numbers and names, some to placeholders, so that the model must copy them."""
        swaps, hidden = {}, len(set(re.findall(r"\bX\d\b", fact)))
        values = re.findall(r"\b[\w.@/-]+\.example[\w/-]*|\b\d+\b", fact)
        values += [n for n in english.names(fact) if len(n) > 3 and not _CALENDAR.match(n)]
        for value in dict.fromkeys(values):
            if ".example" in value or (
                rng.random() < 0.08 and not re.search(rf"\d\W{value}|{value}\W\d", fact)
            ):
                hidden += 1
                swaps[value] = f"X{hidden}"
            elif value.isdigit() and value[0] != "0":
                swaps[value] = str(rng.randrange(max(2, 10 ** (len(value) - 1)), 10 ** len(value)))
            elif value.isalpha() and rng.random() < 0.4:
                swaps[value] = rng.choice(self._names)
        swaps.pop("1", None)  # "1 hour" would need a plural

        def swap(text: str) -> str:
            return re.sub(r"[\w.@/-]+\.example[\w/-]*|\w+", lambda m: swaps.get(m[0], m[0]), text)

        targets = [target._replace(text=swap(target.text)) for target in example.targets]
        return Example(swap(example.prompt), targets, True, origin=fact)
