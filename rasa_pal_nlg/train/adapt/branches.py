"""Teach a pack's generator an author's small talk, or a new attribute. Only new branches learn,
and they are off in replies from facts, so those stay as they were."""

import random
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import msgspec
import torch

from rasa_pal_nlg.bot.state_keys import RESERVED
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.branches import AUTHOR_BRANCH, KIND
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.engine.heads import Kind
from rasa_pal_nlg.engine.pack import Exchange, Pack, Words
from rasa_pal_nlg.engine.runtime import load_runtime
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.adapt.files import COLUMNS, read_lines
from rasa_pal_nlg.train.adapt.lines import (
    FEWEST,
    check_name,
    labelled,
    read_as_served,
    usable,
    words_of,
)
from rasa_pal_nlg.train.data import sampling, sieve
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES
from rasa_pal_nlg.train.data.examples import Example, typed
from rasa_pal_nlg.train.data.filters import SmallTalkFilter
from rasa_pal_nlg.train.data.voices import Line
from rasa_pal_nlg.train.data.written import Target
from rasa_pal_nlg.train.export import packing
from rasa_pal_nlg.train.export.drafts import check_destination
from rasa_pal_nlg.train.recipe import GeneratorRecipe, Stage, stored_recipe
from rasa_pal_nlg.train.tasks.generator import GeneratorTask

_BATCH = 8
_PASSES = 6  # over the author's lines; more would learn them by heart
_MOST_VALUES = 8


def adapt(source: Pack, file: Path, out: Path, steps: int, filters: SmallTalkFilter) -> str:
    """Write `source` to `out` with a branch for the file's dialogues. Says what was learnt from."""
    return _add(source, {AUTHOR_BRANCH: read_lines(file, ATTRIBUTES)}, file, out, steps, filters)


def add_attribute(
    source: Pack, name: str, file: Path, out: Path, steps: int, filters: SmallTalkFilter
) -> str:
    """Likewise, with a branch for each value in the file's column `name`."""
    check_name(name, "attribute")
    taken = (*RESERVED, *COLUMNS, *source.manifest.choices, AUTHOR_BRANCH, KIND)
    if name != name.lower() or name in taken:
        raise PalError(f"'{name}' cannot name a new attribute; choose another, in lower case")
    by_value = defaultdict(list)
    for line in read_lines(file, {**ATTRIBUTES, name: ()}):
        if name in line.values:
            by_value[f"{name}/{line.values[name]}"].append(line)
    if not 0 < len(by_value) <= _MOST_VALUES:
        cure = f"give 1 to {_MOST_VALUES} in a column or key of that name"
        raise PalError(Fault(f"has {len(by_value)} values for '{name}'; {cure}", file))
    for branch in by_value:
        check_name(branch.partition("/")[2], name, file)
    return _add(source, dict(sorted(by_value.items())), file, out, steps, filters)


def _add(
    source: Pack,
    lines_by_branch: Mapping[str, Sequence[Line]],
    file: Path,
    out: Path,
    steps: int,
    filters: SmallTalkFilter,
) -> str:
    manifest = source.manifest
    if manifest.blend != "residual":
        raise PalError(
            "branches can be added to the residual blend alone; use a recipe's `transfer`"
        )
    if set(lines_by_branch) & set(manifest.added):
        raise PalError("this pack is adapted already; adapt the one that it was made from")
    check_destination(out)
    words, kept = {}, {}
    for branch, lines in lines_by_branch.items():
        words[branch], kept[branch] = _sayable(lines, branch, file, filters)
    engine = Engine(source, load_runtime(source))
    kept = {branch: labelled(lines, engine) for branch, lines in kept.items()}
    count = sum(map(len, kept.values()))
    recipe = msgspec.structs.replace(
        stored_recipe(manifest.recipes["generator"], GeneratorRecipe),
        learn=["pals"],
        validation=0,
        stages=[Stage(min(steps, _PASSES * count // _BATCH), _BATCH, 2e-3, dict.fromkeys(kept, 1))],
    )
    read = read_as_served(engine, "generator")
    streams = {branch: _Stream(lines, read) for branch, lines in kept.items()}
    torch.manual_seed(0)
    base, earlier = manifest.bases["generator"].fetch(), [packing.learnt_in(source)]
    task = GeneratorTask(recipe, base, streams, earlier, [*manifest.added, *kept])
    task.learn_only(kept)
    with tempfile.TemporaryDirectory() as folder:
        loop.fit(task, recipe, Path(folder, "branches.safetensors"))
    packing.with_branches(
        source, task.branches, words, _exchanges(kept.get(AUTHOR_BRANCH, ())), out
    )
    return f"{count} of {sum(map(len, lines_by_branch.values()))} sentences"


def _sayable(
    lines: Sequence[Line], branch: str, file: Path, filters: SmallTalkFilter
) -> tuple[Words, list[Line]]:
    """The replies that claim nothing. The reply judge would only reject the others."""
    replies = [line for line in usable(lines) if line.user and not filters.is_malformed(line.text)]
    asides = words_of(replies).asides
    kept = [line for line in replies if sieve.is_small_talk(line.text, str(line.user), asides)]
    if len(kept) < FEWEST:
        which = "" if branch == AUTHOR_BRANCH else f" for {branch.replace('/', ': ')}"
        problem = (
            f"has {len(kept)} different replies{which} that are small talk; give {FEWEST} or more."
            " Each must follow a user's message, and state no number, name, policy or deed"
        )
        raise PalError(Fault(problem, file))
    return Words(words_of(kept).stems, asides), kept


class _Stream:
    def __init__(self, lines: Sequence[Line], read: Callable[[str], tuple[str, str]]) -> None:
        self._lines, self._read = lines, read

    def __call__(self, rng: random.Random) -> Iterator[Example]:
        for user, text, values, _ in sampling.endless(self._lines, rng):
            more = tuple((key, value) for key, value in values.items() if key not in ATTRIBUTES)
            occasion, kind = self._read(str(user))
            more += () if kind == Kind.QUESTION else ((KIND, kind),)  # that branch tells facts
            follows = values["act"] != "inform" and rng.random() < 0.15
            target = Target(text, values["act"], values["sentiment"], follows, more)
            asked = prompt.to_chat(typed(str(user), rng), (), occasion)
            yield Example(asked, [target])


def _exchanges(lines: Sequence[Line]) -> list[Exchange]:
    replies: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
    for line in lines:
        replies[str(line.user)][line.text] = line.values
    return [Exchange(user, said) for user, said in replies.items()]
