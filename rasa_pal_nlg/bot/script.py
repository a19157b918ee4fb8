"""The `script:` of `pal.yml`, from which `action_pal_respond` answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from rasa_pal_nlg.bot import templates
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation

ACTION = "action_pal_respond"
RESPONSE = "utter_pal_respond"  # the name under which the action asks for its words
SLOT = "pal_step"
END = "end"
LEFT = "All right, let's leave that."

_UNKNOWN = "I'm sorry, I don't know that."
_LAST_RESORTS = {
    "question": "What would you like to know?",
    "directive": "Ask me anything you'd like to know.",
    "commissive": "I'll help where I can.",
}


@dataclass(frozen=True)
class Cue:
    """All of the user's message that decides the script's next move."""

    act: str
    intent: str | None = None
    refuses: bool = False
    guard: str | None = None  # the kind of trouble, if any


@dataclass(frozen=True)
class Move:
    """One way to take a step: a state, and the position that comes after it."""

    variation: Variation
    next: str
    is_aside: bool = False  # the user has left a flow's question open


@dataclass(frozen=True)
class Flow:
    """Steps by their positions, which is what the slot holds. The first begins the flow."""

    steps: Mapping[str, Sequence[Move]] = field(default_factory=dict)
    intent: str | None = None  # that starts it
    refused: str = LEFT  # said when the user refuses to go on

    @property
    def first(self) -> str:
        return next(iter(self.steps), END)

    def fitting(self, position: str, act: str) -> Move | None:
        moves = self.steps.get(position, ())
        fitting = templates.after([move.variation for move in moves], act)
        return next((move for move in moves if fitting and move.variation is fitting[0]), None)


@dataclass(frozen=True)
class Script:
    """A state for each act of the user, steps that begin unasked, and flows that intents start."""

    by_act: Mapping[str, Variation] = field(default_factory=dict)
    unnamed: Flow = Flow()
    flows: Mapping[str, Flow] = field(default_factory=dict)

    @property
    def has_steps(self) -> bool:
        return bool(self.unnamed.steps or self.flows)

    @property
    def variations(self) -> list[Variation]:
        steps = (moves for f in (self.unnamed, *self.flows.values()) for moves in f.steps.values())
        return [*self.by_act.values(), *(move.variation for moves in steps for move in moves)]

    def move(self, position: object, cue: Cue) -> Move:
        """A user who leaves the steps is answered by act, and the position stays."""
        if cue.guard:
            return Move(self.answer(cue), END)
        step = str(position)
        current = next((flow for flow in self.flows.values() if step in flow.steps), None)
        for flow in self.flows.values():
            if flow.intent == cue.intent and flow is not current:
                return flow.fitting(flow.first, cue.act) or flow.steps[flow.first][0]
        if current:
            return self._in_flow(current, step, cue)
        step = step if step in (*self.unnamed.steps, END) else self.unnamed.first
        return self.unnamed.fitting(step, cue.act) or Move(self.answer(cue), step)

    def answer(self, cue: Cue) -> Variation:
        return self.by_act.get(cue.act, Variation({}, State(act="inform")))

    def _in_flow(self, flow: Flow, step: str, cue: Cue) -> Move:
        """A question is an aside, unless the step has a state that is meant for one."""
        if cue.refuses:
            return Move(Variation({"text": flow.refused}, State(verbatim=True)), END)
        move = flow.fitting(step, cue.act)
        state = move.variation.state if move else None
        if move and (cue.act != "question" or (state and state.after)):
            return move
        return Move(self.answer(cue), step, is_aside=True)


def fitted(variation: Variation, *, asked: bool, aside: bool) -> Variation:
    """Give a scripted state a last resort. In an aside it asks nothing, as a question is open."""
    state = variation.state or State()
    if aside:
        state = state.without_question()
    if not state.informs:
        text = _LAST_RESORTS.get(str(state.acts[-1]), _UNKNOWN)
    elif state.about or asked:
        text = _UNKNOWN
    else:
        text = "I see." if aside else "I see. What would you like to know?"
    return replace(variation, fields={"text": text, **variation.fields}, state=state)
