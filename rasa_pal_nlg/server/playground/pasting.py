"""A response, a state or the script as YAML that an author can paste."""

import itertools
import textwrap

import yaml
from yamlcore import CoreDumper

from rasa_pal_nlg.bot import script
from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.turn import Turn


def as_yaml(bot: Bot, turn: Turn) -> dict[str, str]:
    """With where it goes. A response gets a name that is free, as YAML allows no key twice."""
    if turn.response == script.RESPONSE and bot.settings.script:
        return {"yaml": _dumped({"script": bot.settings.script}), "goes": "It belongs in pal.yml."}
    if turn.trial or turn.response == script.RESPONSE:
        state = turn.trial or State(act="inform")
        text = script.fitted(Variation({}, state), asked=True, aside=False).fields["text"]
        name, variations = "utter_my_state", state_yaml(text, state)
    else:
        name = turn.response
        variations = _dumped([dict(each.fields) for each in bot.domain.responses[name]])
    names = itertools.chain([name], (f"{name}_{number}" for number in itertools.count(2)))
    free = next(name for name in names if name not in bot.domain.responses)
    return {
        "yaml": f"  {free}:\n{textwrap.indent(variations, '    ')}",
        "goes": "Paste it under “responses:” in your domain.",
    }


def state_yaml(text: str, state: State) -> str:
    """A variation to paste under a response's name."""
    keys = {
        "after": state.after[0] if len(state.after) == 1 else list(state.after),
        "act": list(state.act) if isinstance(state.act, tuple) else state.act,
        **state.values,
        **state.voice,
        "about": state.about,
        "rephrase": state.rephrase,
        "verbatim": state.verbatim,
        "strength": dict(state.strength),
    }
    variation = {"text": text, "metadata": {"pal": {k: v for k, v in keys.items() if v}}}
    return yaml.dump(
        [variation], Dumper=CoreDumper, sort_keys=False, allow_unicode=True, default_flow_style=None
    )


def _dumped(data: object) -> str:
    return yaml.dump(
        data,
        Dumper=CoreDumper,
        sort_keys=False,
        allow_unicode=True,
        default_flow_style=None,
        width=10_000,  # a text that is folded is hard to edit
    )
