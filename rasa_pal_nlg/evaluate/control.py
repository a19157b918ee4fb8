"""How often one unchecked sample has the wanted act and sentiment, with the PALs and without."""

import copy
import itertools

import numpy as np

from rasa_pal_nlg.engine.decoding import Search, Wish
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.evaluate.figures import Figures, balanced, progress, share
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.reply import prompt

_IN_WORDS = {
    "inform": "a statement",
    "question": "a question",
    "directive": "a request or suggestion",
    "commissive": "a promise or offer",
}


def score(engine: Engine, given: Inputs) -> Figures:
    contexts = given.contexts(500)
    pairs = itertools.cycle(
        itertools.product(engine.attributes["act"], engine.attributes["sentiment"])
    )
    rows = [
        (c, {"act": act, "sentiment": mood})
        for c, (act, mood) in zip(contexts, pairs, strict=False)
    ]
    bare = copy.copy(engine.generator)
    bare.branches = [np.zeros_like(weight) for weight in bare.branches]
    for name, generator in (("PALs", engine.generator), ("Bare base, prompted", bare)):
        rng, replies = np.random.default_rng(0), []
        for start in progress(range(0, len(rows), 6), name):
            wishes = [
                Wish(
                    _instruction(context, values) if generator is bare else prompt.to_chat(context),
                    values,
                    rng,
                    count=1,
                )
                for context, values in rows[start : start + 6]
            ]
            replies += [
                own[0].text if own else "" for own in Search(generator, wishes).sample(wishes)
            ]
        for attribute in ("act", "sentiment"):
            chances = engine.classify(attribute, list(zip(contexts, replies, strict=True)))
            found = [
                max(c, key=c.__getitem__) if r else ""
                for c, r in zip(chances, replies, strict=True)
            ]
            yield f"{name}, {attribute}", balanced([values[attribute] for _, values in rows], found)
        yield (
            f"{name}, distinct",
            share(reply not in replies[:at] for at, reply in enumerate(replies)),
        )


def _instruction(context: str, values: dict[str, str]) -> str:
    kind = _IN_WORDS[values["act"]]
    return f'Reply to the message with {kind} in a {values["sentiment"]} tone. Message: "{context}"'
