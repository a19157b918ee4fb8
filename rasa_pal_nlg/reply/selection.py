"""Decide which fact a turn has, if any."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.knowledge.choice import Chooser, Ranked, Scope
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.knowledge.questions import looks_like_question, points_back, topic_words
from rasa_pal_nlg.reply import faqs
from rasa_pal_nlg.reply.checks import tactless_sentiment
from rasa_pal_nlg.reply.subject import Subject, carried, subject
from rasa_pal_nlg.reply.turn import Turn, readable, trace

_ON_TOPIC = 0.45  # the likeness at which a remark is about a fact
_MOST_HINTED = 5
_CLEAR = 0.8  # the chance at which a fact clearly answers
_COURTESY = re.compile(
    r"\b(thanks?|thx|cheers|bye|goodbye|see you|hello|hi|hey|sorry|good (night|\w+ing))\b"
)
_OWN_NEWS = re.compile(r"(?i)it(['’]?s| is| was) (my|our) (?!favou?rite)")  # "it's my birthday"
_AND_THIS = re.compile(r"(and|(and )?(what|how) about) (for |at |in )?it( then)?")
_OPEN = re.compile(
    r"\b(tell|about|more|else|another|explain|describe|facts?)\b"
    r"|^(what|who) (is|are) (it|they|that)$"
)
_ANY_WILL_DO = re.compile(r"\b(which|who|any\w*|do you have|is there|are there)\b")


@dataclass(frozen=True)
class Selection:
    entity: str | None = None
    fact: Fact | None = None
    understood: bool = False  # the user has this entity in mind, so "it" is clear
    elsewhere: bool = False  # the user has not brought it up at all
    ranked: Sequence[Ranked] = ()


@dataclass(frozen=True)
class Selector:
    chooser: Chooser
    engine: Engine
    caution: float
    thorough: bool = False  # also rank facts that cannot win, to show them

    def select(self, turn: Turn, about: str | None, *, asks: bool) -> Selection:
        found = subject(turn, self.chooser.linker)
        if about is not None:
            unset = any(turn.values.get(name) is None for name in templates.names_in(about))
            entity = (
                None if unset else self.chooser.linker.named(templates.fill(about, turn.values))
            )
            if entity is None:
                return Selection()
            named = found.mentioned and entity in (found.entity, *found.others)
            if asks and found.mentioned and not named:
                return Selection(entity)  # its facts cannot answer for another entity
            found = Subject(entity, named)
        elif (
            found.entity is None
            and len(self.chooser.knowledge.entities) == 1
            and points_back(turn.text)
        ):
            found = Subject(next(iter(self.chooser.knowledge.entities)), whole=False)
        fixed = about is not None
        return self._answer(turn, found, fixed) if asks else self._remark(turn, found, fixed)

    def _answer(self, turn: Turn, found: Subject, fixed: bool) -> Selection:
        question, entity, linker = turn.text, found.entity, self.chooser.linker
        bare = " ".join(english.words(linker.without(question, entity) if entity else question))
        if entity and _AND_THIS.fullmatch(bare) and (earlier := self._earlier_question(turn)):
            question = earlier
        elif entity and not topic_words(bare) and _OPEN.search(bare):
            return self._volunteer(turn, found)
        scope = self._scope(turn, question, found, fixed)
        ranked = self.chooser.answers(question, scope, None if self.thorough else self.caution)
        good = [r.fact for r in ranked if r.chance >= self.caution]
        strangers = {fact.entity for fact in good} - {
            scope.entity,
            None,
            *scope.also,
            *scope.beside,
        }
        if strangers and len({fact.entity for fact in good}) > 1 and not _ANY_WILL_DO.search(bare):
            good = [fact for fact in good if fact.entity not in strangers]  # which one is meant?
        if not good:
            return Selection(
                entity if scope.linked or found.mentioned or fixed else None, ranked=ranked
            )
        # Asked when the workshop opens, its own hours come before those of the whole business.
        own = (r.fact for r in ranked if r.fact.entity == entity and r.chance >= _CLEAR)
        fact = next((f for f in own if scope.linked and f in good), good[0])
        understood = scope.linked and found.whole and fact.entity == entity
        return Selection(fact.entity, fact, understood, fact.entity not in (entity, None), ranked)

    def _scope(self, turn: Turn, question: str, found: Subject, fixed: bool) -> Scope:
        linker, pointed = self.chooser.linker, points_back(question)
        linked = bool(found.entity) and (found.mentioned or pointed)
        if fixed:
            return Scope(found.entity, linked, general=False)
        hinted = linker.hinted(question)
        hinted = hinted if len(hinted) <= _MOST_HINTED else []
        if found.entity and found.mentioned and not found.whole and found.entity not in hinted:
            return Scope(found.entity, also=hinted)  # "the boat" may not be the Night Boat
        if found.mentioned:  # in "Does it stop at the pier?", "it" is still the earlier entity
            earlier = carried(turn, linker).entity if pointed else None
            beside = [e for e in (*found.others, earlier) if e and e != found.entity]
            return Scope(found.entity, True, beside=beside)
        if hinted and not linked:
            return Scope(None, also=hinted)
        return Scope(found.entity, linked, anywhere=not pointed)

    def _earlier_question(self, turn: Turn) -> str | None:
        """For "And the bat?": the last real question, with "it" for its entity."""
        for event in [e for e in reversed(turn.earlier) if e.get("event") == "user"][:4]:
            text = readable(event.get("text"))
            for mention in self.chooser.linker.mentions(text)[-1:]:
                text = self.chooser.linker.without(text, mention.entity)
            if not _AND_THIS.fullmatch(" ".join(english.words(text))):
                asked = text.endswith("?") or looks_like_question(text)
                return text if asked and topic_words(text) and points_back(text) else None
        return None

    def _remark(self, turn: Turn, found: Subject, fixed: bool) -> Selection:
        """A remark gets a fact if it keeps to the entity, or comes close to a fact."""
        text = turn.text
        brief = len(topic_words(text)) <= 1 and not re.match(
            r"(?i)(i|my|you)\b(?! (see|did))", text
        )
        if fixed or found.mentioned:
            return self._volunteer(turn, found)
        if _COURTESY.search(english.fold(text)) and len(topic_words(text)) <= 3:
            return Selection()
        if found.entity and (brief or points_back(text)) and not _OWN_NEWS.match(text):
            return Selection() if _complains(text, self.engine) else self._volunteer(turn, found)
        for entity in dict.fromkeys((found.entity, None)) if topic_words(text) else ():
            for fact, likeness in list(self.chooser.nearest(text, entity).items())[:1]:
                if likeness >= _ON_TOPIC and (fact.entity, fact.text) not in _told(turn):
                    return Selection(entity, fact)
        if topic_words(text) and not re.match(r"(?i)(i|we|my|you|your)\b(?! (need|want))", text):
            answer = self._answer(turn, found, fixed)  # as for "wifi password"
            if answer.ranked and answer.fact and answer.ranked[0].chance >= _CLEAR:
                return answer
        return Selection()

    def _volunteer(self, turn: Turn, found: Subject) -> Selection:
        """The nearest fact that is still untold, else the one that was told longest ago."""
        told = _told(turn)
        facts = self.chooser.nearest(turn.text, found.entity)
        fact = min(
            facts,
            key=lambda f: (told.get((f.entity, f.text), -1), faqs.statement(f) is None),
            default=None,
        )
        return Selection(found.entity, fact, found.mentioned and found.whole)


def _complains(text: str, engine: Engine) -> bool:
    """ "This is so annoying" wants sympathy, not the next fact."""
    return tactless_sentiment(text, engine) == "positive"


def _told(turn: Turn) -> dict[tuple[str | None, str], int]:
    """When each fact was last used."""
    traces = enumerate(map(trace, turn.said))
    return {
        (t.get("entity") and str(t["entity"]), str(t.get("fact"))): at
        for at, t in traces
        if t.get("source") != "text"
    }
