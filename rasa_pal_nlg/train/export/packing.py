"""Write packs: a new one from finished checkpoints, or a copy with something added."""

import hashlib
import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec
import torch
from rich.console import Console
from rich.progress import track
from safetensors.torch import load_file, save

from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.occasions import Occasions
from rasa_pal_nlg.engine.pack import (
    FORMAT,
    GRAPHS,
    OCCASIONS,
    ROUTED,
    TUNED_BASE,
    VOICE_VECTORS,
    VOICE_WORDS,
    Base,
    Exchange,
    Manifest,
    Pack,
    Routing,
    Words,
    open_pack,
)
from rasa_pal_nlg.engine.torch_runtime import graph_of
from rasa_pal_nlg.train import checkpoint
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES
from rasa_pal_nlg.train.data.written import Written
from rasa_pal_nlg.train.export.drafts import calibrate_like, copy_of, draft_of, finish
from rasa_pal_nlg.train.export.onnx_graph import export
from rasa_pal_nlg.train.recipe import GeneratorRecipe, stored_recipe
from rasa_pal_nlg.train.tasks.generator import GeneratorTask, Learnt
from rasa_pal_nlg.train.tasks.reranker import EMBEDDER

# Used as published. The default pack's calibration fits these.
_READERS = {
    "embedder": EMBEDDER,
    "entailment": "cross-encoder/nli-deberta-v3-xsmall",
}
Weights = Mapping[str, torch.Tensor]


class TrainedGenerator(NamedTuple):
    """What a pack takes from a generator's run."""

    task: GeneratorTask
    position: checkpoint.Position
    vocabulary: set[str]  # the stems that its small talk may use
    talk: list[Exchange]
    occasions: Occasions | None = None

    @classmethod
    def of(
        cls, task: GeneratorTask, position: checkpoint.Position, written: Written
    ) -> "TrainedGenerator":
        occasions = written.occasions.occasions if written.occasions else None
        return cls(task, position, written.vocabulary(), written.exchanges(), occasions)


def write_pack(readers: Mapping[str, Path], generator: TrainedGenerator, folder: Path) -> Pack:
    """`readers` has the checkpoints of the classifier and the reranker."""
    pack = Pack(draft_of(folder), Manifest(FORMAT, ATTRIBUTES, {}, 0, {}))
    calibrate_like(open_pack(), pack)
    for part, path in readers.items():
        _add_part(pack, part, *checkpoint.read(path))
    _add_generator(pack, generator)
    pack.manifest.bases |= {part: Base(name).pinned() for part, name in _READERS.items()}
    _export(pack, [graph for graph in pack.graphs if not pack.borrows(GRAPHS[graph])])
    return finish(pack, folder)


def with_generator(source: Pack, generator: TrainedGenerator, folder: Path) -> Pack:
    """`source` with another generator. Branches that an author added to it go."""
    pack = copy_of(source, folder)
    _add_generator(pack, generator)
    _export(pack, ["encoder", "decoder"])
    return finish(pack, folder)


def with_reader(
    source: Pack, part: str, trained: Path, folder: Path, files: Mapping[str, Weights]
) -> Pack:
    """`source` with the small encoder of a checkpoint as its `part`, and with more `files`."""
    pack = copy_of(source, folder)
    for name, weights in files.items():
        _write_weights(pack.folder / name, weights)
    _add_part(pack, part, *checkpoint.read(trained))
    _export(pack, [part])
    return finish(pack, folder)


def with_branches(
    source: Pack, weights: Weights, words: Mapping[str, Words], talk: list[Exchange], folder: Path
) -> Pack:
    """`words` names the new branches, which are the last rows of `weights`."""
    pack, known = copy_of(source, folder), learnt_in(source).branches
    joined = {key: torch.cat([old, weights[key][len(old) :]]) for key, old in known.items()}
    _write_weights(pack.folder / "generator.safetensors", joined)
    _write_json(pack.folder / VOICE_WORDS, source.voice_words() | dict(words))
    _write_talk(pack, [*talk, *source.talk()])
    pack.manifest.added += words
    return finish(pack, folder)


def learnt_in(pack: Pack) -> Learnt:
    tuned = pack.base_weights("generator") if pack.manifest.tuned_base else None
    return Learnt(pack.manifest.layout, load_file(pack.folder / "generator.safetensors"), tuned)


def with_routed(source: Pack, trained: Path, routing: Routing, words: Words, folder: Path) -> Pack:
    """`source` with the routed BERT of a checkpoint. Any that it had goes, voices and all. The
    branches that an author added to the generator stay, with their words.
    """
    pack, (weights, position) = copy_of(source, folder), checkpoint.read(trained)
    vectors = weights.pop("conditions.vectors")
    _add_part(pack, ROUTED, {k.removeprefix("bert."): v for k, v in weights.items()}, position)
    pack.manifest.routing = routing
    _write_weights(pack.folder / VOICE_VECTORS, dict(zip(routing.conditions, vectors, strict=True)))
    added = {name: w for name, w in source.voice_words().items() if name in source.manifest.added}
    _write_json(pack.folder / VOICE_WORDS, added | {"": words})
    _export(pack, [ROUTED])
    return finish(pack, folder)


def with_voice(source: Pack, name: str, vectors: torch.Tensor, words: Words, folder: Path) -> Pack:
    pack = copy_of(source, folder)
    assert pack.manifest.routing
    known = load_file(source.folder / VOICE_VECTORS)
    _write_weights(pack.folder / VOICE_VECTORS, known | {name: vectors})
    _write_json(pack.folder / VOICE_WORDS, source.voice_words() | {name: words})
    if name not in known:
        pack.manifest.routing.conditions.append(name)
    return finish(pack, folder)


def _write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.encode(value, order="deterministic"))


def _write_talk(pack: Pack, talk: list[Exchange]) -> None:
    (pack.folder / "talk.json").write_bytes(msgspec.json.encode(talk))  # in order


def _write_weights(path: Path, weights: Weights) -> None:
    path.write_bytes(save({name: weight.detach().half() for name, weight in weights.items()}))


def _add_part(pack: Pack, part: str, weights: Weights, position: checkpoint.Position) -> None:
    _write_weights(pack.folder / f"{part}.safetensors", weights)
    pack.manifest.bases[part] = Base(str(position.recipe["base"])).pinned()
    pack.manifest.recipes[part] = position.recipe
    pack.manifest.minutes[part] = round(position.seconds / 60)


def _add_generator(pack: Pack, generator: TrainedGenerator) -> None:
    task, position, vocabulary, talk, occasions = generator
    manifest, recipe = pack.manifest, task.recipe
    _add_part(pack, "generator", task.branches, position)
    manifest.pal_heads, manifest.blend = recipe.heads, recipe.blend
    manifest.reply_marks = task.marks
    if manifest.added:  # their words go with the branches
        voices = {name: w for name, w in pack.voice_words().items() if name not in manifest.added}
        _write_json(pack.folder / VOICE_WORDS, voices)
    manifest.steered, manifest.added, manifest.tuned_base = list(recipe.attributes), [], None
    manifest.kinds = list(task.layout.attributes.get(KIND, ()))
    (pack.folder / TUNED_BASE).unlink(missing_ok=True)
    if task.tuned:
        shutil.copyfile(task.tuned, pack.folder / TUNED_BASE)
        manifest.tuned_base = hashlib.sha256(task.tuned.read_bytes()).hexdigest()
    _write_json(pack.folder / "vocabulary.json", sorted(vocabulary))
    _write_talk(pack, talk)
    if occasions:
        (pack.folder / OCCASIONS).write_bytes(msgspec.json.encode(occasions.by_name))  # in order


def _export(pack: Pack, graphs: Iterable[str]) -> None:
    width = stored_recipe(pack.manifest.recipes["generator"], GeneratorRecipe).width
    for name in track(graphs, "Exporting", console=Console(stderr=True)):
        part = GRAPHS[name]
        files = {"base": pack.base_weights(part)}
        if name == part and (trained := pack.trained(part)):
            files["trained"] = trained
        export(graph_of(pack, name), files, width, pack.folder / f"{name}.onnx")
