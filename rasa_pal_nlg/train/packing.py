"""Write packs: a new one from finished checkpoints, or a copy with something added."""

import shutil
from collections.abc import Iterable, Mapping
from pathlib import Path

import msgspec
import torch
from rich.console import Console
from rich.progress import track
from safetensors.torch import load_file, save

from rasa_pal_nlg.engine.pack import (
    DEFAULT,
    FORMAT,
    GRAPHS,
    ROUTED,
    VOICE_VECTORS,
    VOICE_WORDS,
    Base,
    Manifest,
    Pack,
    Routing,
    Words,
)
from rasa_pal_nlg.engine.torch_runtime import graph_of
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train import checkpoint
from rasa_pal_nlg.train.card import model_card
from rasa_pal_nlg.train.classifier import ATTRIBUTES
from rasa_pal_nlg.train.export import export
from rasa_pal_nlg.train.recipe import Recipe
from rasa_pal_nlg.train.reranker import EMBEDDER
from rasa_pal_nlg.train.written import Written

# Used as published. The thresholds in `knowledge/choice.py` and `reply/checks.py` fit these.
_READERS = {
    "embedder": EMBEDDER,
    "entailment": "cross-encoder/nli-deberta-v3-xsmall",
}
Weights = Mapping[str, torch.Tensor]


def write_pack(checkpoints: Mapping[str, Path], written: Written, folder: Path) -> Pack:
    """`checkpoints` has one for each trained part."""
    pack = Pack(_draft_of(folder), Manifest(FORMAT, ATTRIBUTES, {}, 0, {}))
    for part, path in checkpoints.items():
        _add_part(pack, part, *checkpoint.read(path))
    pack.manifest.bases |= {part: Base(name).pinned() for part, name in _READERS.items()}
    pack.manifest.pal_heads = msgspec.convert(pack.manifest.recipes["generator"], Recipe).heads
    _write_json(pack.folder / "vocabulary.json", sorted(written.vocabulary()))
    (pack.folder / "talk.json").write_bytes(msgspec.json.encode(written.exchanges()))  # in order
    _export(pack, pack.graphs)
    return _finish(pack, folder)


def with_routed(source: Pack, trained: Path, routing: Routing, words: Words, folder: Path) -> Pack:
    """`source` with the routed BERT of a checkpoint. Any that it had goes, voices and all."""
    pack, (weights, position) = _copy(source, folder), checkpoint.read(trained)
    vectors = weights.pop("conditions.vectors")
    _add_part(pack, ROUTED, {k.removeprefix("bert."): v for k, v in weights.items()}, position)
    pack.manifest.routing = routing
    _write_weights(pack.folder / VOICE_VECTORS, dict(zip(routing.conditions, vectors, strict=True)))
    _write_json(pack.folder / VOICE_WORDS, {"": words})
    _export(pack, [ROUTED])
    return _finish(pack, folder)


def with_voice(source: Pack, name: str, vectors: torch.Tensor, words: Words, folder: Path) -> Pack:
    pack = _copy(source, folder)
    assert pack.manifest.routing
    known = load_file(source.folder / VOICE_VECTORS)
    _write_weights(pack.folder / VOICE_VECTORS, known | {name: vectors})
    _write_json(pack.folder / VOICE_WORDS, source.voice_words() | {name: words})
    pack.manifest.routing.conditions += [name] * (name not in known)
    return _finish(pack, folder)


def check_destination(folder: Path) -> None:
    if folder.resolve() == DEFAULT.resolve():
        raise PalError(Fault("an upgrade would replace this pack; choose another --out", folder))
    if folder.exists() and not (folder / "manifest.json").is_file() and any(folder.iterdir()):
        raise PalError(Fault("holds files and is no pack; choose another --out", folder))


def _draft_of(folder: Path) -> Path:
    """A pack is made beside its place, so that a failure leaves the one that was there whole."""
    draft = folder.resolve().with_name(f"{folder.resolve().name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    return draft


def _copy(source: Pack, folder: Path) -> Pack:
    draft = _draft_of(folder)
    for file in source.folder.iterdir():
        if file.suffix in (".json", ".onnx", ".safetensors"):
            shutil.copyfile(file, draft / file.name)
    return Pack(draft, msgspec.json.decode(msgspec.json.encode(source.manifest), type=Manifest))


def _finish(pack: Pack, folder: Path) -> Pack:
    """The manifest arrives last."""
    (pack.folder / "README.md").write_text(model_card(pack.manifest), encoding="utf-8")
    manifest = msgspec.json.format(msgspec.json.encode(pack.manifest)) + b"\n"
    (pack.folder / "manifest.json").write_bytes(manifest)
    folder.mkdir(exist_ok=True)
    for file in sorted(pack.folder.iterdir(), key=lambda file: file.name == "manifest.json"):
        file.replace(folder / file.name)
    pack.folder.rmdir()
    return Pack(folder, pack.manifest)


def _write_json(path: Path, value: object) -> None:
    path.write_bytes(msgspec.json.encode(value, order="deterministic"))


def _write_weights(path: Path, weights: Weights) -> None:
    path.write_bytes(save({name: weight.detach().half() for name, weight in weights.items()}))


def _add_part(pack: Pack, part: str, weights: Weights, position: checkpoint.Position) -> None:
    _write_weights(pack.folder / f"{part}.safetensors", weights)
    pack.manifest.bases[part] = Base(str(position.recipe["base"])).pinned()
    pack.manifest.recipes[part] = position.recipe
    pack.manifest.minutes[part] = round(position.seconds / 60)


def _export(pack: Pack, graphs: Iterable[str]) -> None:
    width = msgspec.convert(pack.manifest.recipes["generator"], Recipe).width
    for name in track(graphs, "Exporting", console=Console(stderr=True)):
        part = GRAPHS[name]
        files = {"base": pack.manifest.bases[part].fetch() / "model.safetensors"}
        if name == part and (trained := pack.trained(part)):
            files["trained"] = trained
        export(graph_of(pack, name), files, width, pack.folder / f"{name}.onnx")
