"""Plan small talk. Written replies guide some samples, and the rest are the generator's own."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.branches import AUTHOR_BRANCH, KIND
from rasa_pal_nlg.engine.decoding import GenerationRequest, Guide
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.engine.occasions import DETAIL
from rasa_pal_nlg.engine.pack import Words
from rasa_pal_nlg.engine.routed_input import reply_tags
from rasa_pal_nlg.reply import Source
from rasa_pal_nlg.verify.brief import Brief, Grounds, Role
from rasa_pal_nlg.wording.drafting import Plan
from rasa_pal_nlg.wording.placeholders import Placeholders
from rasa_pal_nlg.wording.planning import context_of, last_exchange, planned, request_for
from rasa_pal_nlg.wording.situation import Situation, Writers

_GUIDED = 3  # of the first four samples
_IN_VOICE = 6  # samples in place of four, where nothing guides them
_FLUENT = -0.4  # the score below which a reply to an occasion is often garbled
_UNSPOKEN = "Hello."  # stands for a message without words


def by_pals(situation: Situation, writers: Writers) -> Plan:
    """An author's own branches are left to speak in their own way."""
    placeholders, text = Placeholders.of(writers.pal), situation.turn.message.text
    user, occasion = placeholders.hide_known(text), _occasion(situation, writers, Source.PAL)
    added = _vocabularies(writers, AUTHOR_BRANCH, *reply_tags(situation.state.values))
    history = [placeholders.hide_known(turn) for turn in _history(situation, writers, Source.PAL)]
    to_chat = prompt.to_chat(user or _UNSPOKEN, history, occasion)
    kind = writers.occasions.kind(occasion) if occasion else situation.reading.kind.value
    sentences = []
    for request, brief in _sentences(situation, writers, to_chat, user, occasion):
        if occasion and not added:
            guides = _by_occasion(request, brief, occasion, "", writers)
            request = replace(request, least=_FLUENT)
        else:
            guides = _by_precedent(request, brief, text, writers)
        # The branch for a question words a fact, and there is none.
        values = request.values if kind == Kind.QUESTION else {**request.values, KIND: kind}
        guided = replace(request, values=values, guides=guides, chats=True)
        sentences.append(planned(guided, replace(brief, vocabularies=[writers.vocabulary, *added])))
    return Plan(Source.PAL, writers.pal, sentences, placeholders)


def by_routed_bert(situation: Situation, writers: Writers) -> Plan | None:
    """A topic leads away from the occasion, so it is learnt and spoken without one."""
    if writers.routed_bert is None:
        return None
    voice, user, source = situation.voice, situation.turn.message.text, Source.ROUTED_BERT
    vocabularies = _vocabularies(writers, "", *reply_tags(voice))
    occasion = "" if "topic" in voice else _occasion(situation, writers, source)
    text = prompt.to_route(user or _UNSPOKEN, _history(situation, writers, source), occasion)
    beam, sentences = situation.settings.decoding == "beam", []
    for request, brief in _sentences(situation, writers, text, user, occasion):
        persona = voice.get("persona", "")
        guides = _by_occasion(request, brief, occasion, persona, writers) if occasion else []
        values = {**request.values, **voice}
        in_voice = replace(request, values=values, guides=guides, count=_IN_VOICE, beam=beam)
        if guides and not beam:
            in_voice = replace(in_voice, count=request.count, least=_FLUENT)
        sentences.append(planned(in_voice, replace(brief, vocabularies=vocabularies)))
    return Plan(source, writers.routed_bert, sentences, Placeholders.of(writers.pal), voice)


def _occasion(situation: Situation, writers: Writers, source: Source) -> str:
    name = situation.reading.occasion
    return name if source in writers.with_occasion and name in writers.occasions.by_name else ""


def _history(situation: Situation, writers: Writers, source: Source) -> Sequence[str]:
    return last_exchange(situation) if source in writers.with_history else ()


def _vocabularies(writers: Writers, *names: str) -> list[Words]:
    return [words for name, words in writers.voice_vocabularies.items() if name in names]


def _sentences(
    situation: Situation, writers: Writers, text: str, user: str, occasion: str
) -> Iterator[tuple[GenerationRequest, Brief]]:
    """Cheer does not suit bad news, nor an apology what is none. An occasion's replies know that
    better, as in "I hope you feel better soon!", but not that the guard has spoken."""
    state, rng = situation.state, situation.turn.rng()
    tactless: str | None = "positive" if situation.reading.sombre else "negative"
    if "sentiment" in state.values or (occasion and not situation.turn.was_guarded):
        tactless = None
    context = context_of(situation, tactless=tactless)
    for at, act in enumerate(state.acts):
        request = request_for(situation, writers, rng, text, act)
        brief = Brief(Role.SMALL_TALK, act, Grounds(user), context, follows=at > 0)
        yield replace(request, follows=at > 0 and act != "inform"), brief


def _by_occasion(
    request: GenerationRequest, brief: Brief, occasion: str, persona: str, writers: Writers
) -> list[Guide]:
    """One of the occasion's replies, and one of the broader occasion's in case the judge finds
    that the message was misread. The occasion's others are for a second round's extra samples."""
    groups, said = [], brief.context.said
    for name in list(writers.occasions.lineage(occasion))[:2]:
        replies = writers.occasions.replies(name, request.values, persona)
        suited = (text for text in replies if replies[text]["sentiment"] != brief.context.tactless)
        texts = [english.without_opening(text) if request.follows else text for text in suited]
        if fresh := [text for text in texts if tuple(english.words(text)) not in said]:
            groups.append(
                [_guide(fresh[at], writers) for at in request.rng.permutation(len(fresh))]
            )
    if not groups:
        return []
    first = [guides[0] for guides in groups]
    return [*first, *[Guide("")] * (request.count - len(first)), *groups[0][1:]]


def _guide(reply: str, writers: Writers) -> Guide:
    opening, detail, _ = reply.partition(DETAIL)
    return Guide(opening.strip(), writers.occasion_bias, is_opening=bool(detail))


def _by_precedent(
    request: GenerationRequest, brief: Brief, message: str, writers: Writers
) -> list[Guide]:
    guides = [
        precedent.guide
        for precedent in writers.precedents.near(message)
        if precedent.suits(request.values)
        and precedent.values["sentiment"] != brief.context.tactless
    ]
    if request.follows:
        guides = [guide._replace(text=english.without_opening(guide.text)) for guide in guides]
    return guides[:_GUIDED]
