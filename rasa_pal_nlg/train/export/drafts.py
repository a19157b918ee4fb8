"""Make a pack beside its place, so that a failure leaves the one that was there whole."""

import shutil
from pathlib import Path

import msgspec

from rasa_pal_nlg.engine.pack import CALIBRATION, DEFAULT, FORMAT, Manifest, Pack
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train.export.card import model_card


def check_destination(folder: Path) -> None:
    if folder.resolve() == DEFAULT.resolve():
        raise PalError(Fault("an upgrade would replace this pack; choose another --out", folder))
    if folder.exists() and not (folder / "manifest.json").is_file() and any(folder.iterdir()):
        raise PalError(Fault("holds files and is no pack; choose another --out", folder))


def draft_of(folder: Path) -> Path:
    draft = folder.resolve().with_name(f"{folder.resolve().name}.partial")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    return draft


def copy_of(source: Pack, folder: Path) -> Pack:
    draft = draft_of(folder)
    for file in source.folder.iterdir():
        if file.suffix in (".json", ".onnx", ".safetensors"):
            shutil.copyfile(file, draft / file.name)
    pack = Pack(draft, msgspec.json.decode(msgspec.json.encode(source.manifest), type=Manifest))
    calibrate_like(source, pack)
    pack.manifest.scores = {}  # the copy is about to change
    return pack


def calibrate_like(source: Pack, pack: Pack) -> None:
    """Give `pack` the calibration of `source` as a file, which brings it to the present format."""
    (pack.folder / CALIBRATION).write_bytes(_formatted(source.calibration()))
    pack.manifest.format = FORMAT


def _formatted(value: msgspec.Struct) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value)) + b"\n"


def finish(pack: Pack, folder: Path) -> Pack:
    """The manifest arrives last."""
    (pack.folder / "README.md").write_text(model_card(pack.manifest), encoding="utf-8")
    (pack.folder / "manifest.json").write_bytes(_formatted(pack.manifest))
    folder.mkdir(exist_ok=True)
    for file in sorted(pack.folder.iterdir(), key=lambda file: file.name == "manifest.json"):
        file.replace(folder / file.name)
    pack.folder.rmdir()
    return Pack(folder, pack.manifest)
