"""The generator's examples of small talk."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.train.data import sampling, sieve
from rasa_pal_nlg.train.data.corpora import Corpora, fingerprint, with_previous
from rasa_pal_nlg.train.data.examples import Example, KindOf, Label, history_or_any, typed
from rasa_pal_nlg.train.data.written import Talk, Target, Written


class SmallTalkExamples:
    """Streams replies that claim nothing."""

    def __init__(self, written: Written, label: Label) -> None:
        self._written, self._label = written, label

    def dailydialog(
        self, corpora: Corpora, limit: int | None, rng: random.Random
    ) -> Iterator[Example]:
        """Without the sentences whose act the classifier disputes."""
        rows = {
            fingerprint(user, sentence): (user, sentence, turn.act[0])
            for user, turn in with_previous(corpora.dailydialog("train")[:limit])
            for sentence in english.sentences(turn.text)[:2]
            if 0 < len(user.split()) <= 24
            and 3 <= len(sentence.split()) <= 16
            and sieve.is_small_talk(sentence, user)
        }.values()
        turns = [(user, sentence) for user, sentence, _ in rows]
        labels = zip(self._label("act", turns), self._label("sentiment", turns), strict=True)
        kept = [
            (user, Target(sentence, act, mood))
            for (user, sentence, act), (predicted, mood) in zip(rows, labels, strict=True)
            if mood and predicted == act and (act == "question") == sentence.endswith("?")
        ]
        # Rare pairs of act and sentiment are drawn more often, but not so as to learn them.
        cells = defaultdict(list)
        for row in kept:
            cells[row[1].act, row[1].sentiment].append(row)
        streams = [sampling.endless(cell, rng) for cell in cells.values()]
        while True:
            user, target = next(rng.choices(streams, [len(c) ** 0.5 for c in cells.values()])[0])
            asks = target.text.endswith("?")
            if target.sentiment == "neutral" and target.act == (
                "question" if asks else "directive"
            ):
                sentiment = rng.choice(["neutral", "neutral", "neutral", "positive", "negative"])
                text = self._written.framed(
                    target.act, english.without_opening(target.text), sentiment, "", rng
                )
                target = Target(text, target.act, sentiment)
            yield Example(prompt.to_chat(typed(user, rng)), [target])

    def talk(
        self, talks: Sequence[Talk], kind_of: KindOf | None, history: bool, rng: random.Random
    ) -> Iterator[Example]:
        """The kind of turn is a model's label, as it will be in serving."""
        others = self._written.histories()
        rows = [(talk, kind_of(talk.history, talk.user) if kind_of else "") for talk in talks]
        for talk, kind in sampling.endless(rows, rng):
            drawn = rng.sample(talk.targets(), min(4, len(talk.targets())))
            if drawn[0].act != "inform" and rng.random() < 0.7:
                sentiment = rng.choice([drawn[0].sentiment, "positive", "negative"])
                if drawn[0].sentiment in (sentiment, "neutral"):
                    drawn[0] = Target(
                        english.without_opening(drawn[0].text),
                        drawn[0].act,
                        sentiment,
                        follows=True,
                    )
            earlier = history_or_any(talk.history, others, rng) if history else ()
            if talk.occasion and self._written.occasions:
                kind = self._written.occasions.occasions.kind(talk.occasion)
            more = () if kind == Kind.QUESTION else ((KIND, kind),)  # that branch tells facts
            targets = [target._replace(more=more) for target in drawn]
            asked = prompt.to_chat(typed(talk.user, rng), earlier, talk.occasion)
            yield Example(asked, targets, origin=talk.user)

    def occasions(self, history: bool, rng: random.Random) -> Iterator[Example]:
        """Plain replies that suit the occasion, and name at most what the message is about."""
        data = self._written.occasions
        assert data
        others = self._written.histories()
        for remark in data.as_served(rng):
            kind = ((KIND, data.occasions.kind(remark.occasion)),)
            targets = [
                Target(
                    english.without_opening(text) if follows else text,
                    values.get("act", ""),
                    values.get("sentiment", ""),
                    follows,
                    kind,
                )
                for text, values, follows in data.turn(remark, rng)
            ]
            earlier = history_or_any((), others, rng) if history else ()
            asked = prompt.to_chat(remark.text, earlier, remark.occasion)
            yield Example(asked, targets, origin=remark.text, as_scripted=True)
