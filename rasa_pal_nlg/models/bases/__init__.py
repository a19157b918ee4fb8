"""The families that a generator's base may have, each an adapter to `models/transformer.py`."""

from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.models.bases import blenderbot, gpt2, llama, t5
from rasa_pal_nlg.models.published import Published
from rasa_pal_nlg.models.transformer import Backbone

_FAMILIES = {
    "t5": t5.load,
    "gpt2": gpt2.load,
    "blenderbot": blenderbot.load,
    **dict.fromkeys(("llama", "mistral", "qwen2"), llama.load),
}


def load_backbone(base: Published) -> Backbone:
    if (family := base.config.model_type) not in _FAMILIES:
        raise PalError(f"a generator cannot have a '{family}' base; use {', '.join(_FAMILIES)}")
    return _FAMILIES[family](base)
