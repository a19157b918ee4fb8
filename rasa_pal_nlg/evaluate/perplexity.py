"""How well the generator predicts people's replies, with their fact and without it."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from rasa_pal_nlg.engine import decoding, prompt
from rasa_pal_nlg.engine.decoding import GenerationRequest, Search
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.generator import Generator
from rasa_pal_nlg.engine.runtime import Array
from rasa_pal_nlg.evaluate.figures import Figures, progress
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.train.data.turns import grounded_turns

GROUNDED_REPLIES = 100


def nll(generator: Generator, asked: str, values: Mapping[str, str], reply: str) -> Array:
    """The negative log-probability of each token of the reply."""
    request, ids = GenerationRequest(asked, values, np.random.default_rng(0)), generator.ids(reply)
    return decoding.nll(Search(generator, [request]).logits(request, ids), ids)


def perplexity(rows: Sequence[Array]) -> float:
    return math.exp(np.concatenate(rows).mean())


def score(engine: Engine, inputs: Inputs) -> Figures:
    """On Wizard of Wikipedia's test replies, with the default branches."""
    rows = grounded_turns(inputs.corpora, "test")[: inputs.limit or GROUNDED_REPLIES]
    for name, prompts in (
        ("with its fact", [prompt.to_tell(fact, None, user) for user, fact, _ in rows]),
        ("without it", [prompt.to_chat(user) for user, _, _ in rows]),
    ):
        pairs = progress(list(zip(prompts, rows, strict=True)), name)
        losses = [nll(engine.generator, asked, {}, row[2]) for asked, row in pairs]
        yield f"Perplexity of a reply, {name}", f"{perplexity(losses):.1f} on {len(rows)} replies"
