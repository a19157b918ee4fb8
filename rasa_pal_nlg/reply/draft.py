"""One reply in the making: the sentences that its state asks for, and the pick among samples."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.engine.branches import OWN
from rasa_pal_nlg.engine.decoding import Guide, Model, Sample, Wish
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.layout import reply_tags
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.engine.routed import Routed
from rasa_pal_nlg.reply import checks, prompt, rewording
from rasa_pal_nlg.reply.placeholders import Placeholders, marks
from rasa_pal_nlg.reply.precedents import Precedent
from rasa_pal_nlg.reply.turn import Turn, readable

ROUNDS = ((4, 0.7), (8, 1.0))  # samples of each sentence, and their temperature
_LONGEST = 56  # tokens; a longer fact is sent as written
_COMBINATIONS = 6
_VARIANT_PULL = 16
_UNSPOKEN = "Hello."  # stands for a message without words


@dataclass(eq=False)
class Candidate:
    text: str
    reason: str | None = None  # why it was rejected


@dataclass
class _Sentence:
    wish: Wish
    act: str | None
    check: Callable[[str], str | None]
    claims: str = ""  # the text that must entail it
    written: str | None = None  # what may stand in for it
    seen: set[str] = field(default_factory=set)
    good: list[Candidate] = field(default_factory=list)


class Draft:
    def __init__(self, engine: Engine, turn: Turn, state: State, rng: np.random.Generator) -> None:
        self._engine, self._turn, self._state, self._rng = engine, turn, state, rng
        self.model: Model = engine.generator
        self.voice: Mapping[str, str] = {}
        self._words = [Words(engine.vocabulary)]
        self._hidden = Placeholders(engine.generator.can_spell)
        self._sentences: list[_Sentence] = []
        self._open: list[_Sentence] = []
        self._sent: Sequence[Candidate] = ()
        self._entity = ""
        self._tactless: str | None = None  # a sentiment that small talk must not have
        self._tried: set[str] = set()
        said = (
            s for event in turn.said[-40:] for s in english.sentences(readable(event.get("text")))
        )
        self._said = {tuple(english.words(sentence)) for sentence in said}
        self.candidates: list[Candidate] = []
        self.text: str | None = None

    def _wish(
        self, asked: str, act: str | None, *, follows: bool = False, copies: str = ""
    ) -> Wish:
        values = {**self._state.values, **({"act": act} if act else {})}
        limit = len(self._engine.generator.ids(copies)) + 24
        wish = Wish(asked, values, self._rng, follows=follows, copies=copies, limit=limit)
        return replace(wish, strength=self._state.strength)

    def _talk(
        self, asked: str, act: str | None, grounds: checks.Grounds, follows: bool
    ) -> _Sentence:
        check = partial(checks.as_small_talk, grounds=grounds, words=self._words)
        return _Sentence(self._wish(asked, act, follows=follows), act, check)

    def _chat(self, asked: str, user: str, tactless: str | None) -> None:
        self._tactless = tactless
        self._sentences = [
            self._talk(asked, act, checks.Grounds(user), at > 0 and act != "inform")
            for at, act in enumerate(self._state.acts)
        ]

    def _known_words(self, *names: str) -> list[Words]:
        return [words for name, words in self._engine.voice_words.items() if name in names]

    def chat(self, precedents: Sequence[Precedent], tactless: str | None) -> None:
        """Plan small talk. One sample of each sentence is left to the generator alone."""
        user = self._hidden.hide_known(self._turn.text)
        self._words += self._known_words(OWN, *reply_tags(self._state.values))
        self._chat(prompt.to_chat(user or _UNSPOKEN), user, tactless)
        precedents = [p for p in precedents if p.values["sentiment"] != tactless]
        for own in self._sentences:
            guides = [p.guide for p in precedents if p.suits(own.wish.values)]
            own.wish = replace(own.wish, guides=guides[: ROUNDS[0][0] - 1], chats=True)

    def chat_in_voice(
        self, model: Routed, voice: Mapping[str, str], tactless: str | None, *, beam: bool
    ) -> None:
        """Plan small talk by routed BERT. `voice` may be empty."""
        self.model, self.voice = model, voice
        self._words = self._known_words("", *reply_tags(voice))
        self._chat(self._turn.text or _UNSPOKEN, self._turn.text, tactless)
        for own in self._sentences:
            own.wish = replace(own.wish, values={**own.wish.values, **voice}, beam=beam)

    def tell(self, fact: str, names: Sequence[str], *, understood: bool) -> None:
        """Plan a reply whose `inform`, or else its first sentence, carries the fact."""
        hide = self._hidden.hide
        if len(fact) > 8 * _LONGEST or "\n" in fact.strip():
            return
        told = hide(fact if fact[-1] in '.!?"”' else f"{fact}.")
        names = [*map(hide, names[:1]), *map(self._hidden.hide_known, names[1:])]
        if len(self._engine.generator.ids(told)) > _LONGEST:
            return
        grounds = checks.Grounds(self._hidden.hide_known(self._turn.text), told, names, understood)
        self._entity = self._hidden.restore(grounds.entity)
        asked, acts = prompt.to_tell(told, grounds.entity, grounds.user), self._state.acts
        carrier = acts.index("inform") if "inform" in acts else 0
        for at, act in enumerate(acts):
            if at == carrier:
                check = partial(checks.as_claim, act=act, grounds=grounds)
                self._sentences.append(
                    _Sentence(self._wish(asked, act, copies=told), act, check, fact)
                )
            elif act == "inform":
                self._sentences.append(
                    self._talk(prompt.to_chat(grounds.user), act, grounds, False)
                )
            else:
                self._sentences.append(self._talk(asked, act, grounds, True))

    def reword(self, template: str) -> None:
        """Plan the author's text in other words. A sentence that fails stays as it is written."""
        values, filled = self._turn.values, templates.fill(template, self._turn.values)
        names = [name for name in templates.names_in(template) if name in values]
        own = {name: self._hidden.mark(str(values[name])) for name in names}
        text = self._hidden.hide(templates.fill(template, own), keep=own.values())
        parts = english.sentences(text)
        if (
            self._hidden.restore(" ".join(parts)) != filled.strip()
            or "\n" in text
            or len(parts) > 4
        ):
            return
        for at, part in enumerate(parts):
            act = "question" if part.endswith("?") else "inform"
            wish = self._wish(prompt.to_reword(part), act, copies=part)
            if at or "sentiment" not in wish.values:  # one "I'm sorry" is enough
                wish = replace(wish, values={**wish.values, "sentiment": "neutral"})
            if not (with_feeling := wish.values["sentiment"] != "neutral"):
                drawn = self._rng.permutation(rewording.variants(part))[:2]
                wish = replace(wish, guides=[Guide(str(text), _VARIANT_PULL) for text in drawn])
            written = self._hidden.restore(part)
            check = partial(checks.as_rewording, original=part, with_feeling=with_feeling)
            self._sentences.append(_Sentence(wish, None, check, written, written))
        if any(sentence.wish.limit > _LONGEST + 24 for sentence in self._sentences):
            self._sentences = []

    def wishes(self, round_: int) -> list[Wish]:
        """What to sample next: the sentences that have no good sample, else all."""
        count, temperature = ROUNDS[round_]
        self._open = [s for s in self._sentences if not s.good] or self._sentences
        return (
            []
            if self.text
            else [replace(s.wish, count=count, temperature=temperature) for s in self._open]
        )

    def offer(self, samples: Sequence[Sequence[Sample]]) -> None:
        """Check the samples, the cheapest checks first, and stop at a good reply."""
        for sentence, own in zip(self._open, samples, strict=True):
            self._sift(sentence, own)
        choices = [
            s.good[:3] + ([Candidate(s.written)] if s.written else []) for s in self._sentences
        ]
        combinations = {
            " ".join(c.text for c in parts): parts
            for parts in itertools.islice(itertools.product(*choices), 27)
        }
        texts = [
            text
            for text in combinations
            if text not in self._tried and _distinct(combinations[text])
        ]
        for text in texts[:_COMBINATIONS]:
            self._tried.add(text)
            parts = combinations[text]
            if any(part.reason for part in parts) or not any(
                part in self.candidates for part in parts
            ):
                continue
            if attribute := self._wrong_attribute(text):
                self.candidates.append(Candidate(text, attribute))
            elif all(
                self._entailed(s, part) for s, part in zip(self._sentences, parts, strict=True)
            ):
                self.text, self._sent = text, parts
                return

    def verdicts(self) -> list[tuple[str, str]]:
        """Every candidate, with why it lost or that it was sent."""
        return [
            (c.text, c.reason or ("sent" if c in self._sent else "outranked"))
            for c in self.candidates
        ]

    def _sift(self, sentence: _Sentence, samples: Sequence[Sample]) -> None:
        copied = _gist(sentence.wish.copies)
        passed = []
        # A likely sentence in new words comes before a copy.
        for sample in sorted(samples, key=lambda s: 0.5 * (_gist(s.text) == copied) - s.score):
            if sample.text in sentence.seen:
                continue
            sentence.seen.add(sample.text)
            candidate = Candidate(self._hidden.restore(sample.text))
            candidate.reason = checks.malformed(sample.text) or sentence.check(sample.text)
            if not set(marks(sample.text)) <= set(marks(sentence.wish.prompt)):
                candidate.reason = "unfaithful"
            repeats = (
                tuple(english.words(candidate.text)) in self._said
                or candidate.text == sentence.written
            )
            if not candidate.reason and repeats:
                candidate.reason = "repeat"
            self.candidates.append(candidate)
            passed += [] if candidate.reason else [candidate]
        if sentence.act and passed:
            rows = [(self._turn.text, readable(candidate.text)) for candidate in passed]
            for candidate, chances in zip(passed, self._engine.classify("act", rows), strict=True):
                candidate.reason = None if chances[sentence.act] == max(chances.values()) else "act"
        sentence.good += [candidate for candidate in passed if not candidate.reason]

    def _wrong_attribute(self, text: str) -> str | None:
        """A neutral reply may have the sentiment that its fact has."""
        facts = [readable(s.claims) for s in self._sentences if s.claims]
        for attribute, wanted in self._state.values.items():
            if attribute not in self._engine.attributes:  # one that an author added
                continue
            found = self._engine.label(attribute, "", readable(text))
            if found != wanted and not (
                wanted == "neutral"
                and any(self._engine.label(attribute, "", f) == found for f in facts)
            ):
                return attribute
        if self._tactless and self._engine.label("sentiment", "", readable(text)) == self._tactless:
            return "sentiment"
        return None

    def _entailed(self, sentence: _Sentence, part: Candidate) -> bool:
        if sentence.claims:
            fact = readable(sentence.claims)
            part.reason = checks.entails(
                readable(part.text), sentence.act, fact, self._entity, self._engine
            )
        if part.reason:
            sentence.good.remove(part)
        return not part.reason


def _gist(text: str) -> list[str]:
    return [word for word in english.words(text) if word not in ("a", "an", "the")]


def _distinct(parts: Sequence[Candidate]) -> bool:
    """Whether no two sentences open alike, as with "I'm sorry" twice."""
    openings = [tuple(english.words(part.text)[:3]) for part in parts]
    return len(set(openings)) == len(openings)
