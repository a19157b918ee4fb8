"""Rank the facts nearest to a question by the probability that each is its answer.

Signals that err differently are weighed by a conditional logit: a softmax over a few facts and
"none of them". Two facts that look equally good thus share their probability, and neither is sure.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.calibration import Ranking
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.ground.index import FactIndex, View, combined
from rasa_pal_nlg.ground.shortlist import Near, Scope, shortlist
from rasa_pal_nlg.ground.vocabulary import Vocabulary, stems_of
from rasa_pal_nlg.knowledge import passages
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.protocols import Embedder, Reader
from rasa_pal_nlg.reply import RankedFact
from rasa_pal_nlg.understand.linking import Linker

# The facts that make the background, that the large embedder sees, and that the reader sees.
_NEAR, _EMBEDDED, _READ = 8, 6, 4
_UNRELATED = 0.1  # the similarity of the neighbours that a small bot lacks
_MOST_QUESTIONS = 8  # of a view, for the large embedder


@dataclass(frozen=True)
class Evidence:
    """A near fact with its features, by the names that the calibration weighs."""

    near: Near
    features: Mapping[str, float]


@dataclass(frozen=True)
class Ranker:
    """Asks the large embedder and the reader only where the cheap signals leave doubt."""

    index: FactIndex
    vocabulary: Vocabulary
    linker: Linker
    large_embedder: Embedder
    reader: Reader
    weights: Ranking

    def rank(self, question: str, scope: Scope) -> list[RankedFact]:
        """The likeliest first."""
        evidence = self.cheap_evidence(question, scope)
        ranked = self._weighed(evidence, self.weights.cheap, scope)
        if ranked and self._is_in_doubt(ranked[0], evidence[0], scope):
            evidence = self.full_evidence(question, scope, evidence, self.weights.unread)
            ranked = self._weighed(evidence, self.weights.full, scope)
        return ranked

    def _is_in_doubt(self, best: RankedFact, nearest: Evidence, scope: Scope) -> bool:
        """However near a fact is, it may lack the very word that is asked about, or be a general
        rule to which the entity in mind is an exception."""
        if best.probability < self.weights.sure:
            return best.probability > self.weights.hopeless
        is_of_another = scope.linked and best.fact.entity != scope.entity
        return is_of_another or nearest.features["unknown"] > 0

    def cheap_evidence(self, question: str, scope: Scope) -> list[Evidence]:
        """A fact must stand out from its `background`, since among many on one subject all are
        near. `overlap` is the share of the question's words that it has, by their rarity, and
        `unknown` the share that no fact has, which no fact can be blamed for lacking. `name` is
        the score of a guess at the fact's row."""
        nearest = shortlist(self.index, self._query(question, scope), scope, _NEAR)
        if not nearest:
            return []
        others = [near.similarity for near in nearest[1:]]
        others += [min(_UNRELATED, nearest[0].similarity)] * (_NEAR - len(nearest))
        background = float(np.mean(others))
        return [
            Evidence(near, {**self._features(question, scope, near), "background": background})
            for near in nearest[:_EMBEDDED]
        ]

    def full_evidence(
        self, question: str, scope: Scope, cheap: Sequence[Evidence], unread: float = math.inf
    ) -> list[Evidence]:
        """`similarity` becomes the mean of both embedders', and the reader adds its logit. A
        statement has no question to be similar to, so there its approval counts again: `stated`.
        A fact whose logit is `unread` behind the best one's has no chance and is not read, unless
        it is the entity's own and so may overrule a general one."""
        evidence = [self._embedded(question, scope, item) for item in cheap]
        best = sorted(evidence, key=lambda item: -item.features["similarity"])[:_READ]
        before = [self._logit(item, self.weights.full, scope) for item in best]
        own = [scope.linked and item.near.view.fact.entity == scope.entity for item in best]
        may_overrule = not own[int(np.argmax(before))]
        hopeful = [
            at
            for at, logit in enumerate(before)
            if logit > max(before) - unread or (own[at] and may_overrule)
        ]
        logits = np.full(len(best), 2 * self.weights.rejects)
        logits[hopeful] = self.reader.relevance(
            [self._pair(question, scope, best[at].near) for at in hopeful]
        )
        return [
            _with(item, reader=x, stated=0 if item.near.view.phrasings else max(0, x))
            for item, x in zip(best, logits.tolist(), strict=True)
        ]

    def answers(self, question: str, fact: Fact) -> bool:
        """Whether the reader alone finds the answer in this fact."""
        pairs = [(passages.query(question), text) for text in passages.passages(fact)[:_READ]]
        return bool(self.reader.relevance(pairs).max() >= self.weights.answers)

    def _embedded(self, question: str, scope: Scope, item: Evidence) -> Evidence:
        """`closest` is the similarity of the one text of the view that is nearest."""
        view = item.near.view
        query, texts = self._query(question, scope, view.fact), large_texts(self.index, view)
        groups = [[query], texts, *([text] for text in texts)]
        asked, *vectors = combined(groups, self.large_embedder.embed)
        together, *each = (float(vector @ asked) for vector in vectors)
        return _with(item, similarity=(item.near.similarity + together) / 2, closest=max(each))

    def _query(self, question: str, scope: Scope, fact: Fact | None = None) -> str:
        if fact and (guess := scope.guess_for(fact)):
            question = guess.question
        elif scope.entity and scope.linked:
            question = self.linker.without(question, scope.entity)
        return passages.query(question)

    def _pair(self, question: str, scope: Scope, near: Near) -> tuple[str, str]:
        """Unless the fact is about the entity in mind, both sides keep their names."""
        entity = near.view.fact.entity
        is_about_it = entity == scope.entity
        is_plain = is_about_it or scope.is_general(near.view.fact)
        passage = passages.shown(near.view.passage, self.index.names(entity), linked=is_plain)
        return self._query(question, scope) if is_about_it else passages.query(question), passage

    def _features(self, question: str, scope: Scope, near: Near) -> dict[str, float]:
        view, guess = near.view, scope.guess_for(near.view.fact)
        stems = english.topic_stems(self._query(question, scope, view.fact))
        unknown = [stem for stem in stems if stem not in self.vocabulary]
        return {
            "similarity": near.similarity,
            "overlap": self._overlap(stems, near),
            "unknown": len(unknown) / len(stems) if stems else 1.0,
            "phrasings": math.log(max(1, view.phrasings)),
            "name": guess.score if guess else 0.0,
        }

    def _overlap(self, stems: frozenset[str], near: Near) -> float:
        fact = near.view.fact
        held = stems & stems_of([fact.text, *fact.questions, *self.index.texts(near.view)])
        rarity = self.vocabulary.rarity
        return sum(map(rarity, held)) / sum(map(rarity, stems)) if held else 0.0

    def _weighed(
        self, evidence: Sequence[Evidence], weights: Mapping[str, float], scope: Scope
    ) -> list[RankedFact]:
        """A fact has the probability of its views together."""
        logits = np.array([self._logit(item, weights, scope) for item in evidence])
        if "reader" in weights:
            logits -= self.weights.overruled * self._overruled(evidence, _shares(logits), scope)
        ranked: dict[Fact, RankedFact] = {}
        for item, share in sorted(zip(evidence, _shares(logits), strict=True), key=lambda p: -p[1]):
            view = item.near.view
            so_far = ranked.get(view.fact, RankedFact(view.fact, 0, item.near.alike))
            ranked[view.fact] = replace(
                so_far,
                probability=so_far.probability + float(share),
                sentence=so_far.sentence or (view.piece if view.is_sentence else ""),
            )
        return sorted(ranked.values(), key=lambda best: -best.probability)

    def _logit(self, item: Evidence, weights: Mapping[str, float], scope: Scope) -> float:
        weighed = sum(weights.get(name, 0) * value for name, value in item.features.items())
        return weights["intercept"] + weighed - self._penalty(item.near, scope)

    def _overruled(self, evidence: Sequence[Evidence], probabilities: Array, scope: Scope) -> Array:
        """Which facts the reader speaks against: a statement that it rejects, and a general fact
        to which it prefers a likely one of the entity in mind."""
        facts = [item.near.view.fact for item in evidence]
        read = np.array([item.features["reader"] for item in evidence])
        is_statement = np.array([not item.near.view.questions for item in evidence])
        is_specific = np.array([scope.linked and fact.entity == scope.entity for fact in facts])
        rival = read[is_specific & (probabilities >= self.weights.option)].max(initial=-np.inf)
        rejected = is_statement & (read < self.weights.rejects)
        return np.asarray(rejected | (~is_specific & (read < rival)))

    def _penalty(self, near: Near, scope: Scope) -> float:
        """A question that names nothing may well be meant for the entity under discussion, and then
        another of its kind, as one in the same file is likely to be, would mislead."""
        fact = near.view.fact
        if not scope.is_elsewhere(fact):
            return self.weights.general if scope.linked and fact.entity != scope.entity else 0.0
        at_home = self.index.rows(scope.entity)[:1] if scope.entity else ()
        is_peer = any(self.index.views[row].fact.path == fact.path for row in at_home)
        return self.weights.elsewhere if is_peer else self.weights.unmentioned


def large_texts(index: FactIndex, view: View) -> list[str]:
    """Those of the view that the large embedder reads."""
    return index.texts(view)[: 1 + _MOST_QUESTIONS]


def _shares(logits: Array) -> Array:
    """The softmax, beside a logit of 0 for "none of them"."""
    return np.asarray(np.exp(logits - np.logaddexp.reduce([0, *logits])))


def _with(evidence: Evidence, **features: float) -> Evidence:
    return replace(evidence, features={**evidence.features, **features})
