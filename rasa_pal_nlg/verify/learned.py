"""The checks that ask a model."""

from collections.abc import Container, Mapping, Sequence

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.calibration import JudgeThresholds
from rasa_pal_nlg.engine.ratings import Comparison, Rating, judge_context, rewording_context
from rasa_pal_nlg.english import readable
from rasa_pal_nlg.knowledge.passages import shown
from rasa_pal_nlg.reply import Reason
from rasa_pal_nlg.verify.brief import Brief, Judges, Role, Sentence
from rasa_pal_nlg.verify.frames import advises, unframed


def has_another_act(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    if brief.act is None:
        return None
    act = judges.classifier.label("act", brief.context.message, readable(sentence.text))
    return None if act == brief.act else Reason.ACT


def _without_asides(text: str, asides: Container[str]) -> str:
    """The judge would take a voice's asides, such as "matey", for slips."""
    kept = [part for part in text[:-1].split(", ") if english.spelled_out(part) not in asides]
    return english.capitalised(", ".join(kept)) + text[-1:] if kept else text


def rating(sentence: Sentence, brief: Brief, judges: Judges) -> Mapping[Rating, float] | None:
    """The reply judge's, for small talk and for a question about a fact. None for any other."""
    text, fact = readable(sentence.text), brief.grounds.fact
    asks = unframed(text, judges.calibration.frames).core.endswith("?") and not fact.endswith("?")
    if brief.role is not Role.SMALL_TALK and not (brief.role is Role.FACT and asks):
        return None
    context = judge_context(brief.context.message, brief.context.history, fact)
    return judges.reply_judge.rate(context, _without_asides(text, brief.asides))


def _objection(rated: Mapping[Rating, float], limits: JudgeThresholds) -> Reason | None:
    if rated[Rating.CLAIM] >= limits.claim:
        return Reason.CLAIM
    if rated[Rating.TACTLESS] >= limits.tactless:
        return Reason.TACTLESS
    return None if 1 - rated[Rating.SENSELESS] >= limits.sensible else Reason.SENSELESS


def is_unfit(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    rated = rating(sentence, brief, judges)
    return _objection(rated, judges.calibration.reply_judge) if rated else None


def _rewording(text: str, original: str, brief: Brief, judges: Judges) -> str | None:
    """The sentence without the frame that its state asked for, unless that is the original."""
    is_framed = brief.role is Role.FACT or brief.with_feeling
    core = unframed(text, judges.calibration.frames).core if is_framed else text
    asks_instead = core.endswith("?") and not original.endswith("?")
    is_copy = english.fold(core).rstrip(".!") == english.fold(original).rstrip(".!")
    return None if asks_instead or is_copy else core


def comparison(sentence: Sentence, brief: Brief, judges: Judges) -> dict[Comparison, float] | None:
    """The reply judge's, for a fact or a text in other words. None for any other sentence."""
    grounds = brief.grounds
    if brief.role is Role.SMALL_TALK or advises(
        sentence.masked, brief.act, judges.calibration.frames
    ):
        return None
    if (core := _rewording(sentence.masked, grounds.fact, brief, judges)) is None:
        return None
    context = rewording_context(grounds.fact, grounds.entity, grounds.user)
    rated = judges.reply_judge.rate(context, core)
    return {label: rated[label.rating] for label in Comparison}


def loses_to_original(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    """A fact's rewording must beat it. Only a close copy that brings a scripted act or sentiment,
    and a rephrased text, may be merely as good."""
    if (compared := comparison(sentence, brief, judges)) is None:
        return None
    limits = judges.calibration.reply_judge
    asks = brief.role is Role.REPHRASING and brief.grounds.fact.endswith("?")
    changed = max(limits.changed, limits.changed_question if asks else 0)
    if compared[Comparison.CHANGED] >= changed:
        return Reason.UNFAITHFUL
    is_bare = unframed(sentence.masked, judges.calibration.frames).core == sentence.masked
    must_win = brief.role is Role.FACT and (brief.rewords or is_bare)
    loses = must_win and compared[Comparison.BETTER] < limits.better
    return Reason.NO_BETTER if loses or compared[Comparison.WORSE] >= limits.worse else None


def _sentiment(text: str, judges: Judges) -> str:
    return judges.classifier.label("sentiment", "", readable(text))


def has_another_sentiment(text: str, briefs: Sequence[Brief], judges: Judges) -> Reason | None:
    """A neutral reply may have the sentiment that its fact has. The classifier knows nothing of an
    attribute that an author added, so that is not checked."""
    wanted = briefs[0].context.values.get("sentiment")
    if wanted is None or (sentiment := _sentiment(text, judges)) == wanted:
        return None
    of_facts = (_sentiment(brief.premise, judges) for brief in briefs if brief.premise)
    return None if wanted == "neutral" and sentiment in of_facts else Reason.SENTIMENT


def has_tactless_sentiment(text: str, briefs: Sequence[Brief], judges: Judges) -> Reason | None:
    tactless = briefs[0].context.tactless
    return Reason.SENTIMENT if tactless and _sentiment(text, judges) == tactless else None


def is_not_entailed(sentence: Sentence, brief: Brief, judges: Judges) -> Reason | None:
    """The original must entail the sentence. A free rewording must also entail its original. A
    rephrased text is read without its slots' values, which may be anything."""
    calibration, rephrases = judges.calibration, brief.role is Role.REPHRASING
    pair = (brief.grounds.fact, sentence.masked) if rephrases else (brief.premise, sentence.text)
    original, text = map(readable, pair)
    if not brief.premise or (core := _rewording(text, original, brief, judges)) is None:
        return None
    names = [brief.context.entity] if brief.context.entity else []
    forward = judges.entailer.entailment(shown(original, names, linked=False), core)
    is_stated = rephrases and not original.endswith("?")
    least = calibration.equivalent if is_stated else calibration.entailed
    if advises(text, brief.act, calibration.frames):
        follows = forward["contradiction"] < calibration.contradicted  # advice is never entailed
    elif (follows := forward["entailment"] >= least) and (rephrases or brief.rewords):
        backward = judges.entailer.entailment(shown(core, names, linked=False), original)
        follows = backward["entailment"] >= least
    return None if follows else Reason.UNFAITHFUL
