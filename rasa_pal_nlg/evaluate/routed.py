"""Routed BERT in a pack: how well topics steer it, and how often it speaks when it is asked to."""

import itertools
import tempfile
from dataclasses import replace
from pathlib import Path

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.pack import ROUTED
from rasa_pal_nlg.evaluate.figures import Figures, progress, share
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.evaluate.topics import on_topic
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.reply.conversation import Conversation
from rasa_pal_nlg.reply.speaker import Speaker
from rasa_pal_nlg.reply.user_act import asks


def factless_speaker(engine: Engine) -> Speaker:
    with tempfile.TemporaryDirectory() as empty:
        bot = read_bot(Path(empty), needs_domain=False)
    return Speaker(replace(bot, pack=engine.pack), engine, 0)


def score(engine: Engine, given: Inputs) -> Figures:
    if engine.routed is None:
        raise PalError("this pack has no routed BERT")
    contexts, choices = given.contexts(200), engine.pack.manifest.choices
    for name, steer in (("with its condition", True), ("with no condition", False)):
        if choices["topic"]:
            found = on_topic(engine.routed, given.corpora, contexts, steer)
            yield f"Wanted topic found, {name}", share(found)
    speaker, acts = factless_speaker(engine), itertools.cycle([None, *choices["act"]])
    for key in filter(choices.get, ("persona", "topic")):
        texts: list[str | None] = []
        for at, context in enumerate(progress(contexts, key)):
            # Each voice meets each act. A statement in reply to a question would need a fact.
            act = next(acts)
            if act == "inform" and asks(context, engine.label("act", "", context)):
                act = "question"
            state = {"act": act, key: choices[key][at // 5 % len(choices[key])]}
            reply = Conversation(speaker).say(context, None, state)
            given.keep(context, state, reply["text"], reply["pal"]["source"])
            texts.append(reply["text"] if reply["pal"]["source"] == ROUTED else None)
        routed = list(filter(None, texts))
        yield f"With a {key}, routed replies", share(texts)
        yield f"With a {key}, distinct", share(t not in routed[:at] for at, t in enumerate(routed))
