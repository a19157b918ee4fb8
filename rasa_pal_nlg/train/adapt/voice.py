"""Add a persona or a topic to a pack. Only its own keys and values learn, so no other changes."""

import random
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
import numpy as np
from safetensors.torch import load_file

from rasa_pal_nlg import english
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.pack import ROUTED, Pack
from rasa_pal_nlg.engine.runtime import load_runtime
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.adapt.files import read_lines
from rasa_pal_nlg.train.adapt.lines import (
    FEWEST,
    LONGEST,
    check_name,
    labelled,
    read_as_served,
    usable,
    words_of,
)
from rasa_pal_nlg.train.data import sampling, sieve
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES
from rasa_pal_nlg.train.data.voices import Group, Line, alone, hedged
from rasa_pal_nlg.train.export.drafts import check_destination
from rasa_pal_nlg.train.export.packing import with_voice
from rasa_pal_nlg.train.recipe import RoutedRecipe, Stage, stored_recipe
from rasa_pal_nlg.train.tasks.routed import RoutedTask

_BORROWED = 400


class _AuthorVoice:
    """The author's sentences as plain text; as replies, those that are fit for small talk; and the
    pack's written replies that come nearest to them, with the author's asides."""

    names = ("author", "borrowed", "author_text")

    def __init__(self, lines: Sequence[Line], voice: dict[str, str], engine: Engine) -> None:
        self._read = read_as_served(engine, ROUTED) if "persona" in voice else None
        texts = [line.text for line in lines]
        self.words = words_of(lines)
        self._text = [Line(None, text, voice) for text in texts]
        written = [
            Line(example.user, text, values | voice)
            for example in engine.pack.talk()
            for text, values in example.replies.items()
        ]
        embed = engine.embedder.embed
        similarity = embed(texts) @ embed([line.text for line in written]).T
        self._borrowed = [written[at] for at in np.argsort(-similarity.mean(0))[:_BORROWED]]
        # A sentence of plain text answers what the written reply most like it answers.
        replies = [
            Line(user, line.text, line.values | voice)
            for line, near in zip(lines, similarity.argmax(1), strict=True)
            if self._sayable(line.text, user := line.user or str(written[near].user))
        ]
        self.replies = labelled(replies, engine)

    def _sayable(self, text: str, user: str) -> bool:
        return sieve.is_small_talk(text, user, self.words.asides)

    def _with_asides(self, line: Line, model: str) -> Line:
        """`line`, opened and closed as the sentence `model` is."""
        text, (first, *others) = line.text, model.rstrip(".!?").split(", ")
        if others and english.spelled_out(first) in self.words.asides:
            text = re.sub(
                r"^(?!I\b)\w", lambda letter: letter[0].lower(), english.without_opening(text)
            )
            text = f"{first}, {text}"
        if others and english.spelled_out(others[-1]) in self.words.asides:
            text = f"{text[:-1]}, {others[-1]}{text[-1]}"
        return line._replace(text=text) if self._sayable(text, str(line.user)) else line

    def lines(self, name: str) -> Sequence[Line]:
        return self._text

    def stream(self, name: str, rng: random.Random) -> Iterator[Group]:
        if name == "author_text":
            return map(alone, sampling.endless(self._text, rng))
        lines = sampling.endless(self.replies if name == "author" else self._borrowed, rng)
        if name == "borrowed":
            lines = (self._with_asides(line, rng.choice(self._text).text) for line in lines)
        return (self._as_served(line, rng) for line in lines)

    def _as_served(self, line: Line, rng: random.Random) -> Group:
        user, replies = hedged([line], 0.2, rng)
        occasion = self._read(str(line.user))[0] if self._read else ""
        return Group(prompt.to_route(str(user), (), occasion), replies)


def add_voice(source: Pack, kind: str, name: str, file: Path, out: Path, steps: int) -> str:
    """Write `source` with the voice to `out`, and say what the voice was learnt from."""
    if source.manifest.routing is None:
        raise PalError(Fault("this pack has no routed BERT to add a voice to", source.folder))
    check_name(name, kind)
    recipe = stored_recipe(source.manifest.recipes[ROUTED], RoutedRecipe)
    if (condition := f"{kind}/{name}") in recipe.conditions:
        raise PalError(f"the {kind} '{name}' is part of the pack's model; choose another name")
    check_destination(out)
    if len(drawn := usable(read_lines(file, ATTRIBUTES))) < FEWEST:
        problem = (
            f"has {len(drawn)} polite sentences of 2 to {LONGEST} words; give {FEWEST} or more"
        )
        raise PalError(Fault(problem, file))
    voice = _AuthorVoice(drawn, {kind: name}, Engine(source, load_runtime(source)))
    author_share = min(1.5, len(voice.replies) / 50)  # a few replies would be learnt by heart
    shares = {"author": author_share, "borrowed": 3 - author_share, "author_text": 1}
    recipe = msgspec.structs.replace(
        recipe,
        validation=0,
        personas=[name] if kind == "persona" else [],
        topics=[name] if kind == "topic" else [],
        stages=[Stage(steps, 12, 2e-2, {key: share for key, share in shares.items() if share})],
    )
    task = RoutedTask(recipe, source.manifest.bases[ROUTED].fetch(), voice)
    task.bert.load_state_dict(load_file(source.folder / f"{ROUTED}.safetensors"), strict=False)
    task.bert.requires_grad_(False)
    with tempfile.TemporaryDirectory() as folder:
        loop.fit(task, recipe, Path(folder, "voice.safetensors"))
    with_voice(source, condition, task.conditions.vectors[0], voice.words, out)
    fit = len(voice.replies)
    return f"{len(drawn)} sentences, of which {fit} are fit for small talk as they stand"
