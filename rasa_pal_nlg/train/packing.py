"""Turn finished checkpoints into a pack."""

from collections.abc import Mapping
from pathlib import Path

import msgspec
from rich.console import Console
from rich.progress import track
from safetensors.torch import save

from rasa_pal_nlg.engine.pack import FORMAT, GRAPHS, Base, Manifest, Pack
from rasa_pal_nlg.models.graphs import load_graph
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


def write_pack(checkpoints: Mapping[str, Path], written: Written, folder: Path) -> Pack:
    """`checkpoints` has one for each trained part. The manifest is written last."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "manifest.json").unlink(missing_ok=True)
    positions = {}
    for part, path in checkpoints.items():
        weights, positions[part] = checkpoint.read(path)
        halved = save({name: weight.half() for name, weight in weights.items()})
        (folder / f"{part}.safetensors").write_bytes(halved)
    (folder / "vocabulary.json").write_bytes(msgspec.json.encode(sorted(written.vocabulary())))
    (folder / "talk.json").write_bytes(msgspec.json.encode(written.exchanges()))
    recipes = {part: msgspec.convert(at.recipe, Recipe) for part, at in positions.items()}
    names = {part: recipe.base for part, recipe in recipes.items()} | _READERS
    manifest = Manifest(
        FORMAT,
        ATTRIBUTES,
        {part: Base(name).pinned() for part, name in names.items()},
        recipes["generator"].heads,
        {part: at.recipe for part, at in positions.items()},
    )
    pack = Pack(folder, manifest)
    _export(pack, recipes["generator"].width)
    (folder / "README.md").write_text(model_card(manifest, positions), encoding="utf-8")
    (folder / "manifest.json").write_bytes(
        msgspec.json.format(msgspec.json.encode(manifest)) + b"\n"
    )
    return pack


def _export(pack: Pack, width: int) -> None:
    bases = {part: base.fetch() for part, base in pack.manifest.bases.items()}
    for name, part in track(GRAPHS.items(), "Exporting", console=Console(stderr=True)):
        files = {"base": bases[part] / "model.safetensors"}
        if name == part and (trained := pack.trained(part)):
            files["trained"] = trained
        graph = load_graph(name, bases[part], pack.trained(part), pack.manifest.pal_heads)
        export(graph, files, width, pack.folder / f"{name}.onnx")
