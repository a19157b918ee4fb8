"""Choose a response's variation: by Rasa's rules, then by the user's act, and then with tact."""

from collections.abc import Sequence
from dataclasses import replace

from rasa_pal_nlg.bot import script, templates
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.bot.script import Cue
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.reply import Reply
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.understand.reading import Reading


def needs_models(turn: Turn, bot: Bot) -> bool:
    if turn.trial or turn.response == script.RESPONSE:
        return True
    return any(variation.state for variation in _eligible(turn, bot))


def cue_of(turn: Turn, reading: Reading, trouble: str | None) -> Cue:
    """Our action's, if it has sent one: then the slot and the words follow the same."""
    refuses = reading.kind is Kind.REFUSAL and not turn.offered
    return turn.cue or Cue(reading.act, turn.message.intent, refuses, trouble)


def choose_state(turn: Turn, bot: Bot, reading: Reading, trouble: str | None = None) -> Reply:
    """The variation with its own text, which is a state's last resort."""
    next_step = None
    if turn.trial:
        variation = script.fitted(
            Variation({}, turn.trial), asked=reading.wants_answer, aside=False
        )
    elif turn.response == script.RESPONSE:
        cue = cue_of(turn, reading, trouble)
        move = bot.script.move(turn.slots.get(script.SLOT), cue)
        if turn.is_aside:
            move = replace(move, variation=bot.script.answer(cue), is_aside=True)
        elif bot.script.has_steps:
            next_step = move.next
        variation = script.fitted(move.variation, asked=reading.wants_answer, aside=move.is_aside)
    elif fitting := _fitting(_eligible(turn, bot), reading):
        variation = fitting[int(turn.rng().integers(len(fitting)))]
    else:
        return Reply()
    reply = Reply(variation.filled(turn.values), variation, reading.act, next_step)
    if variation.state and (state := _tactful(variation.state, turn, reading)) != variation.state:
        return replace(reply, variation=replace(variation, state=state), tact=True)
    return reply


def _eligible(turn: Turn, bot: Bot) -> Sequence[Variation]:
    variations = bot.domain.responses.get(turn.response, ())
    return templates.eligible(variations, turn.channel, turn.slots)


def _fitting(eligible: Sequence[Variation], reading: Reading) -> Sequence[Variation]:
    """Where the author covered other acts only, the nearest of them serves, or else any."""
    nearest = "question" if reading.wants_answer else "inform"
    return templates.after(eligible, reading.act) or templates.after(eligible, nearest) or eligible


def _tactful(state: State, turn: Turn, reading: Reading) -> State:
    """Cheer gives way after bad news. Once the guard has spoken, so do generated questions."""
    if reading.sombre and state.values.get("sentiment") == "positive":
        values = {name: value for name, value in state.values.items() if name != "sentiment"}
        state = replace(state, values=values)
    if turn.was_guarded and state.act == "question":
        return replace(state, verbatim=True)
    return state.without_question() if turn.was_guarded else state
