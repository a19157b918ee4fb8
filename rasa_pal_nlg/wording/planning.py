"""What to ask of a generator: for each sentence, a request and the brief to check it against."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from rasa_pal_nlg import english
from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.decoding import GenerationRequest, Guide
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.verify.brief import Brief, Context, Grounds, Role
from rasa_pal_nlg.wording.drafting import Plan, PlannedSentence
from rasa_pal_nlg.wording.placeholders import Placeholders, placeholders_in
from rasa_pal_nlg.wording.situation import Situation, Writers

_LONGEST = 56  # tokens; a longer sentence is sent as written
_ROOM = 24  # tokens that a sentence may have beyond what it copies
_MOST_REPHRASED = 4  # sentences
_REMEMBERED = 40  # messages of the bot, whose sentences are not said again
_TELLING_QUESTION = "Did you know that"
_COURTESIES = (Kind.THANKS, Kind.GREETING, Kind.FAREWELL, Kind.APOLOGY, Kind.PAUSE)


def answer_question(situation: Situation, writers: Writers) -> Plan | None:
    """The fact in words that suit the question. The author has worded a stored question's own."""
    telling, asked = situation.telling, situation.reading.wants_answer
    if not (telling and asked and writers.words_answers) or telling.chosen.stored:
        return None
    return _telling(situation, writers, rewords=True)


def tell_fact(situation: Situation, writers: Writers) -> Plan | None:
    """The fact in its own words, with the state's acts and sentiment."""
    telling, asked = situation.telling, situation.reading.wants_answer
    if telling and telling.state.is_plain and asked and writers.words_answers:
        return None  # that would be the fact as written
    return _telling(situation, writers, rewords=False)


def _telling(situation: Situation, writers: Writers, *, rewords: bool) -> Plan | None:
    """The state's `inform`, or else its first sentence, carries the fact."""
    if (telling := situation.telling) is None:
        return None
    answer, fact, state, verdict = telling
    if len(fact) > 8 * _LONGEST or "\n" in fact.strip():
        return None
    placeholders = Placeholders.of(writers.pal)
    masked = placeholders.hide(fact if fact[-1] in '.!?"”' else f"{fact}.")
    names = [placeholders.hide(name) for name in answer.names[:1]]
    names += [placeholders.hide_known(alias) for alias in answer.names[1:]]
    if len(writers.pal.ids(masked)) > _LONGEST:
        return None
    user = placeholders.hide_known(situation.turn.message.text)
    grounds = Grounds(user, masked, names, answer.understood)
    tactless = "positive" if situation.reading.sombre else None
    context = context_of(situation, entity=placeholders.restore(grounds.entity), tactless=tactless)
    to_tell, rng = prompt.to_tell(masked, grounds.entity, user), situation.turn.rng()
    acts = state.acts
    carrier = acts.index("inform") if "inform" in acts else 0
    sentences = []
    for at, act in enumerate(acts):
        brief = Brief(Role.SMALL_TALK, act, grounds, context, vocabularies=[writers.vocabulary])
        if at == carrier:
            request = request_for(situation, writers, rng, to_tell, act, copies=masked)
            brief = replace(brief, role=Role.FACT, premise=fact, rewords=rewords)
            if act == "question" and situation.reading.wants_answer:
                guide = Guide(_TELLING_QUESTION, writers.occasion_bias, is_opening=True)
                request = replace(request, guides=[guide] * (request.count // 2))
                brief = replace(brief, must_tell=True)  # else it asks the user's question back
        elif act == "inform":
            request = request_for(situation, writers, rng, prompt.to_chat(user), act)
        else:
            request = replace(request_for(situation, writers, rng, to_tell, act), follows=True)
        if rewords and request.prompt == to_tell:
            request = replace(request, values={**request.values, KIND: Kind.QUESTION.value})
        sentences.append(planned(request, brief))
    return Plan(Source.PAL, writers.pal, sentences, placeholders, verdict=verdict, rewords=rewords)


def rephrase(situation: Situation, writers: Writers) -> Plan | None:
    """The author's text in other words. A sentence that fails stays as it is written."""
    template, values = situation.variation.fields["text"], situation.turn.values
    placeholders, rng = Placeholders.of(writers.pal), situation.turn.rng()
    names = [name for name in templates.names_in(template) if name in values]
    marks = {name: placeholders.mark(str(values[name])) for name in names}
    masked = placeholders.hide(templates.fill(template, marks), keep=marks.values())
    originals = english.sentences(masked)
    whole = placeholders.restore(" ".join(originals)) == templates.fill(template, values).strip()
    if not whole or "\n" in masked or not 0 < len(originals) <= _MOST_REPHRASED:
        return None
    context, sentences = context_of(situation), []
    for at, original in enumerate(originals):
        if len(writers.pal.ids(original)) > _LONGEST:
            return None
        act = "question" if original.endswith("?") else "inform"
        request = request_for(situation, writers, rng, prompt.to_reword(original), act, original)
        if at > 0 or "sentiment" not in request.values:  # one "I'm sorry" is enough
            request = replace(request, values={**request.values, "sentiment": "neutral"})
        with_feeling = request.values["sentiment"] != "neutral"
        written, grounds = placeholders.restore(original), Grounds("", original)
        brief = Brief(
            Role.REPHRASING,
            None,
            grounds,
            context,
            written,
            vocabularies=[writers.vocabulary],
            with_feeling=with_feeling,
        )
        sentences.append(planned(request, brief, written))
    return Plan(Source.PAL, writers.pal, sentences, placeholders)


def context_of(situation: Situation, *, entity: str = "", tactless: str | None = None) -> Context:
    turn = situation.turn
    recent = (english.readable(said.text) for said in turn.bot_messages[-_REMEMBERED:])
    said = {tuple(english.words(part)) for text in recent for part in english.sentences(text)}
    return Context(
        turn.message.text,
        said,
        situation.state.values,
        tactless,
        entity,
        may_ask=not turn.was_guarded,
        history=last_exchange(situation),
    )


def last_exchange(situation: Situation) -> Sequence[str]:
    """A courtesy is answered on its own, or the reply drifts back to the earlier subject."""
    return () if situation.reading.kind in _COURTESIES else situation.turn.history()


def request_for(
    situation: Situation,
    writers: Writers,
    rng: np.random.Generator,
    text: str,
    act: str | None,
    copies: str = "",
) -> GenerationRequest:
    state = situation.state
    values: Mapping[str, str] = {**state.values, "act": act} if act else state.values
    limit = len(writers.pal.ids(copies)) + _ROOM
    return GenerationRequest(text, values, rng, copies=copies, limit=limit, strength=state.strength)


def planned(
    request: GenerationRequest, brief: Brief, written: str | None = None
) -> PlannedSentence:
    brief = replace(brief, placeholders=placeholders_in(request.prompt))
    return PlannedSentence(request, brief, written)
