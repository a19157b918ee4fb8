"""The turn: understand -> guard -> choose the state -> ground -> word -> verify."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rasa_pal_nlg import guard
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.choose_state import choose_state, needs_models
from rasa_pal_nlg.ground.grounder import Grounder
from rasa_pal_nlg.ground.grounding import NoFactNeeded
from rasa_pal_nlg.reply import Reply, Understood
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.understander import Understander, guess
from rasa_pal_nlg.verify.checks import Verifier
from rasa_pal_nlg.wording import sources
from rasa_pal_nlg.wording.drafting import write
from rasa_pal_nlg.wording.prepared import Prepared
from rasa_pal_nlg.wording.situation import Situation, Writers


@dataclass(frozen=True)
class Models:
    """Each stage with the models that it needs, made for one bot's knowledge."""

    understander: Understander
    guard: guard.Guard
    grounder: Grounder
    prepared: Prepared
    writers: Writers
    verifier: Verifier


def respond(turn: Turn, bot: Bot, models: Models) -> Iterator[Reply]:
    """Each reply is better than the last. At the deadline, the latest is sent.

    The first calls no model, so there is always one to send. A plain template ends there. The
    second has passed the guard, and is cheap enough for every turn to get it under load. The third
    has the facts in prepared or written words, and any later one is a generator's attempt to better
    those.
    """
    yield choose_state(turn, bot, guess(turn))
    if not needs_models(turn, bot):
        return

    reading = models.understander.read(turn)
    trouble = models.guard.trouble(turn, reading)
    reply = choose_state(turn, bot, reading, trouble)
    if trouble:
        reply = guard.guarded(reply, trouble, turn, bot)
    questions = [Understood(asked.text, asked.subject.entity) for asked in reading.questions]
    reply = replace(reply, questions=questions)
    yield reply
    if reply.variation is None or (state := reply.state) is None:
        return

    situation = Situation(
        turn,
        reading,
        reply.variation,
        state,
        NoFactNeeded(),
        bot.settings,
        models.writers.occasions,
    )
    if trouble:  # nothing is generated, but an author's fact may help more than fixed words
        if guard.may_tell_fact(trouble, reading, bot) and (
            answer := models.grounder.help_with(reading, guard.QUESTIONS.get(trouble))
        ):
            yield sources.as_written(reply, replace(situation, grounding=answer))
        return

    situation = replace(situation, grounding=models.grounder.ground(turn, reading, state))
    prepared = models.prepared.wordings(situation)
    reply = sources.as_written(reply, situation, prepared or ())
    yield reply
    if prepared is not None or not bot.settings.generates:
        return

    for plan in sources.plans(situation, models.writers):
        if plan.rewords and not models.verifier.has_room_to_improve(
            plan.sentences[0].brief.grounds
        ):
            continue
        draft = write(plan, models.verifier, turn.deadline)  # samples, and verifies each
        reply = sources.as_generated(reply, situation, plan, draft)
        yield reply
        if draft.text:
            return
