"""Carry out a plan: draw samples, and pick the first reply that passes every check."""

import itertools
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.decoding import GenerationRequest, Sample
from rasa_pal_nlg.protocols import Generator
from rasa_pal_nlg.reply import Candidate, Reason, Source
from rasa_pal_nlg.verify.brief import Brief, Sentence
from rasa_pal_nlg.verify.checks import Verifier
from rasa_pal_nlg.wording.placeholders import Placeholders, placeholders_in

_ROUNDS = ((1, 0.7), (2, 1.0))  # how many times a request's samples, and their temperature
_CHOICES = 3  # of each sentence's good samples, for putting a reply together
_COMBINED, _TRIED = 27, 6  # replies in each round
_COPY_PENALTY = 0.5  # off the score of a sample that only copies
_FLUENCY = 0.6  # the weight of a sample's score beside the judge's rating
_STRAY_PENALTY = 0.25  # off the rating of a sample that left its first guide


class PlannedSentence(NamedTuple):
    """One sentence of a reply that is yet to be written."""

    request: GenerationRequest
    brief: Brief
    written: str | None = None  # what may stand in for it


@dataclass(frozen=True)
class Plan:
    """What one generator is asked to write."""

    source: Source
    generator: Generator
    sentences: Sequence[PlannedSentence]
    placeholders: Placeholders
    voice: Mapping[str, str] = field(default_factory=dict)
    verdict: bool | None = None  # the yes or no that is to open the reply
    rewords: bool = False  # it words a fact for the question, and is worth one round only


@dataclass(frozen=True)
class Draft:
    """What came of a plan: a text if one passed, and every candidate."""

    text: str | None
    candidates: Sequence[Candidate]


def write(plan: Plan, verifier: Verifier, deadline: float) -> Draft:
    """A second round is drawn for the sentences that have no good sample, or else for all."""
    picker, sampler = _Picker(plan, verifier), None
    for times, temperature in _ROUNDS[:1] if plan.rewords else _ROUNDS:
        if time.monotonic() >= deadline:
            break
        places = picker.lacking()
        requests = [plan.sentences[at].request for at in places]
        requests = [replace(r, count=times * r.count, temperature=temperature) for r in requests]
        sampler = sampler or plan.generator.sampler(requests)
        for at, samples in zip(places, sampler.sample(requests, deadline), strict=True):
            picker.sift(at, samples)
        if text := picker.pick():
            return Draft(text, picker.candidates())
    return Draft(None, picker.candidates())


@dataclass(eq=False)
class _Entry:
    sentence: Sentence
    reason: Reason | None = None
    generated: bool = True
    sent: bool = False
    doubt: float = 0  # off its merit


class _Picker:
    """Keeps the samples of one plan between its rounds."""

    def __init__(self, plan: Plan, verifier: Verifier) -> None:
        self._plan, self._verifier = plan, verifier
        self._briefs = [planned.brief for planned in plan.sentences]
        self._samples: list[dict[str, _Entry]] = [{} for _ in plan.sentences]  # by masked text
        self._entries: list[_Entry] = []  # with the whole replies that were rejected
        self._tried: set[str] = set()

    def candidates(self) -> list[Candidate]:
        return [Candidate(entry.sentence.text, entry.reason, entry.sent) for entry in self._entries]

    def _good(self, at: int) -> list[_Entry]:
        good = (entry for entry in self._samples[at].values() if entry.reason is None)
        merit, brief = self._verifier.merit, self._briefs[at]
        return sorted(good, key=lambda entry: entry.doubt - merit(entry.sentence, brief))

    def lacking(self) -> Sequence[int]:
        places = range(len(self._samples))
        return [at for at in places if not self._good(at)] or places

    def sift(self, at: int, samples: Sequence[Sample]) -> None:
        request = self._plan.sentences[at].request
        for sample in _ranked(request, samples):
            if sample.text not in self._samples[at]:
                sentence = self._sentence(sample)
                reason = self._verifier.check_sample(sentence, self._briefs[at])
                entry = _Entry(sentence, reason, doubt=_doubt(request, sample))
                self._samples[at][sample.text] = entry
                self._entries.append(entry)

    def pick(self) -> str | None:
        choices = [self._good(at)[:_CHOICES] for at in range(len(self._samples))]
        for entries, (_, _, written) in zip(choices, self._plan.sentences, strict=True):
            if written:
                entries.append(_Entry(Sentence(written, written), generated=False))
        replies = {
            " ".join(part.sentence.text for part in parts): parts
            for parts in itertools.islice(itertools.product(*choices), _COMBINED)
        }
        texts = [text for text in replies if text not in self._tried and _vary(replies[text])]
        for text in texts[:_TRIED]:
            self._tried.add(text)
            if self._passes(text, replies[text]):
                for part in replies[text]:
                    part.sent = True
                return text
        return None

    def _passes(self, text: str, parts: Sequence[_Entry]) -> bool:
        if any(part.reason for part in parts) or not any(part.generated for part in parts):
            return False
        if reason := self._verifier.check_reply(text, self._briefs):
            self._entries.append(_Entry(Sentence(text, text), reason))
            return False
        for part, brief in zip(parts, self._briefs, strict=True):
            part.reason = self._verifier.check_final(part.sentence, brief)
            if part.reason:
                return False
        return True

    def _sentence(self, sample: Sample) -> Sentence:
        text = self._plan.placeholders.restore(sample.text)
        return Sentence(sample.text, text, placeholders_in(sample.text))


def _ranked(request: GenerationRequest, samples: Sequence[Sample]) -> list[Sample]:
    """The best first: a likely sentence in new words comes before a copy."""
    copied = _gist(request.copies)
    return sorted(
        samples, key=lambda s: _COPY_PENALTY - s.score if _gist(s.text) == copied else -s.score
    )


def _doubt(request: GenerationRequest, sample: Sample) -> float:
    """For guided small talk. The first guide is the nearest to the message. The judge overlooks
    garbled words, which the generator found unlikely itself."""
    if not request.guides or sample.text == request.guides[0].text:
        return 0
    strays = not sample.text.startswith(request.guides[0].text)
    return _STRAY_PENALTY * strays - _FLUENCY * sample.score


def _gist(text: str) -> list[str]:
    return [word for word in english.words(text) if word not in ("a", "an", "the")]


def _vary(parts: Sequence[_Entry]) -> bool:
    """Whether no sentence opens with words from an earlier one, as with "I'm sorry" twice."""
    texts = [english.words(part.sentence.text) for part in parts]
    return not any(
        f" {' '.join(later[:3])} " in f" {' '.join(earlier)} "
        for earlier, later in itertools.combinations(texts, 2)
    )
