"""A pack: the folder that holds what was trained, and names the bases that it was trained on."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import msgspec

from rasa_pal_nlg.documents import read_text
from rasa_pal_nlg.engine.branches import AUTHOR_BRANCH, KIND, Layout
from rasa_pal_nlg.engine.calibration import Calibration
from rasa_pal_nlg.engine.occasions import Occasion, Occasions
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.models.blends import Blend

T = TypeVar("T")

FORMAT = 2
DEFAULT = Path(__file__).parent.parent / "packs" / "default"
ROUTED, UNDERSTANDING, VERDICT = "routed_bert", "understanding", "verdict"
REPLY_JUDGE = "reply_judge"
# A pack that lacks one of these parts borrows it from the default pack.
BORROWABLE = (UNDERSTANDING, VERDICT, REPLY_JUDGE, "large_embedder")
VOICE_VECTORS, VOICE_WORDS = "voices.safetensors", "voices.json"
CALIBRATION = "calibration.json"
GUARD_PROBE = "guard_probe.safetensors"  # goes with the understanding model
OCCASION_PROBE = "occasion_probe.safetensors"  # likewise
OCCASIONS = "occasions.json"  # goes with the generator
TUNED_BASE = "generator_base.safetensors"
VOICE_KEYS = ("persona", "topic")
# Each graph, and the part whose weights it uses. A pack may lack routed BERT.
GRAPHS = {
    "encoder": "generator",
    "decoder": "generator",
    "classifier": "classifier",
    UNDERSTANDING: UNDERSTANDING,
    "embedder": "embedder",
    "large_embedder": "large_embedder",
    "reranker": "reranker",
    "entailment": "entailment",
    VERDICT: VERDICT,
    REPLY_JUDGE: REPLY_JUDGE,
    ROUTED: ROUTED,
}
_BASE_FILES = ["config.json", "model.safetensors", "tokenizer.json"]


class Base(msgspec.Struct, frozen=True):
    """A published model, by hub id and commit, or a folder."""

    name: str
    revision: str | None = None

    def fetch(self, tokenizer: str = "tokenizer.json") -> Path:
        if self.revision is None and Path(self.name).is_dir():
            return Path(self.name)
        folder = _download(self.name, self.revision, [*_BASE_FILES, tokenizer])
        needed = [*_BASE_FILES[:-1], tokenizer]
        if missing := [name for name in needed if not (folder / name).is_file()]:
            raise PalError(f"the model '{self.name}' has no {' and no '.join(missing)}")
        return folder

    def pinned(self) -> "Base":
        """This base as it is today, so that a later change on the hub cannot reach a pack."""
        if Path(self.name).is_dir():
            return Base(str(Path(self.name).resolve()))
        return Base(self.name, self.fetch().name)


class Routing(msgspec.Struct):
    """What decoding must know of routed BERT."""

    conditions: list[str]  # such as `persona/formal`
    types: list[str]
    layers: int
    heads: int
    size: int
    sets: int  # of keys and values, for each condition


class _Stage(msgspec.Struct):
    data: dict[str, float]


class Manifest(msgspec.Struct):
    """A pack's `manifest.json`: its bases, and how each part was trained."""

    format: int
    attributes: dict[str, list[str]]  # those that the classifier knows
    bases: dict[str, Base]  # by part
    pal_heads: int
    recipes: dict[str, dict[str, object]]  # by trained part, with its seed
    routing: Routing | None = None
    minutes: dict[str, int] = {}  # of training, by part
    reply_marks: tuple[int, int] = (0, 1)  # the generator's start and end tokens
    blend: Blend = "residual"
    steered: list[str] | None = None  # the attributes that have branches; None for all
    added: list[str] = []  # the branches that an author added
    tuned_base: str | None = None  # the digest of `TUNED_BASE`, if the generator's base was trained
    kinds: list[str] = []  # of turn, that have branches
    scores: dict[str, str] = {}  # for the model card, by what was measured

    @property
    def layout(self) -> Layout:
        steered = self.attributes if self.steered is None else self.steered
        values = self.attributes | {KIND: self.kinds}
        return Layout({name: values[name] for name in steered}, self.blend, self.added)

    def reads_history(self, part: str) -> bool:
        """Whether this generator learnt with the last exchange in its prompt."""
        return bool(self.recipes.get(part, {}).get("history"))

    def learnt(self, part: str, source: str) -> bool:
        """Whether this source was among the part's data."""
        stages = msgspec.convert(self.recipes.get(part, {}).get("stages", []), list[_Stage])
        return any(source in stage.data for stage in stages)

    @property
    def words_answers(self) -> bool:
        """Whether the generator learnt to word a fact for the question that was asked."""
        sources = ("answers", "kept_answers")
        return bool(self.kinds) and any(self.learnt("generator", name) for name in sources)

    @property
    def choices(self) -> dict[str, list[str]]:
        """The values that a state may give each attribute, `persona` and `topic`."""
        names = [*self.added, *(self.routing.conditions if self.routing else ())]
        named = [name.split("/") for name in names if name != AUTHOR_BRANCH]
        keys = [*(key for key, _ in named), *VOICE_KEYS]
        return self.attributes | {key: [v for kind, v in named if kind == key] for key in keys}


class Words(msgspec.Struct):
    """The words that small talk may use."""

    stems: frozenset[str]
    asides: frozenset[str] = frozenset()  # short clauses such as "ahoy"


class Exchange(msgspec.Struct):
    """A written example of small talk: a user's line, and each reply with its attributes."""

    user: str
    replies: dict[str, dict[str, str]]


class _Versioned(msgspec.Struct):
    format: int


@dataclass(frozen=True)
class Pack:
    """A pack's folder, whose files are read when they are asked for."""

    folder: Path
    manifest: Manifest

    @property
    def graphs(self) -> list[str]:
        return [graph for graph in GRAPHS if graph != ROUTED or self.manifest.routing]

    def borrows(self, part: str) -> bool:
        return part in BORROWABLE and part not in self.manifest.bases

    def holder(self, graph: str) -> "Pack":
        """The pack that has the graph's files and names its base: this one, or the default."""
        return open_pack() if self.borrows(GRAPHS[graph]) else self

    def trained(self, part: str) -> Path | None:
        """The file of weights that were trained for `part`, if any were."""
        return self.folder / f"{part}.safetensors" if part in self.manifest.recipes else None

    def base_weights(self, part: str) -> Path:
        if part == "generator" and self.manifest.tuned_base:
            return self.folder / TUNED_BASE
        return self.manifest.bases[part].fetch() / "model.safetensors"

    def calibration(self) -> Calibration:
        """A borrowed model comes with the default pack's thresholds for it. A pack of format 1 has
        none of its own, and takes them all."""
        path = (DEFAULT if self.manifest.format == 1 else self.folder) / CALIBRATION
        lent = _read_json(DEFAULT / CALIBRATION, dict[str, object])
        borrowed = {part: lent[part] for part in lent if self.borrows(part)}
        return _read_json(path, Calibration, borrowed)

    def file_or_default(self, name: str) -> Path:
        """Its own file, or else the default pack's."""
        return self.folder / name if (self.folder / name).is_file() else DEFAULT / name

    def occasions(self) -> Occasions:
        return Occasions(_read_json(self.file_or_default(OCCASIONS), dict[str, Occasion]))

    def talk(self) -> list[Exchange]:
        return _read_json(self.folder / "talk.json", list[Exchange])

    def vocabulary(self) -> frozenset[str]:
        """The stems that small talk may use."""
        return _read_json(self.folder / "vocabulary.json", frozenset[str])

    def voice_words(self) -> dict[str, Words]:
        """Those of each voice and branch that an author added, and under "" routed BERT's own."""
        has_any = self.manifest.routing or self.manifest.added
        return _read_json(self.folder / VOICE_WORDS, dict[str, Words]) if has_any else {}


def _read_json(path: Path, kind: type[T], more_keys: dict[str, object] | None = None) -> T:
    try:
        if more_keys:
            keys = msgspec.json.decode(read_text(path), type=dict[str, object])
            return msgspec.convert(keys | more_keys, kind)
        return msgspec.json.decode(read_text(path), type=kind)
    except msgspec.DecodeError as error:
        raise PalError(Fault(f"damaged ({error}); copy the pack again", path)) from None


def _download(name: str, revision: str | None, files: list[str]) -> Path:
    from huggingface_hub import snapshot_download  # slow to import, and a warm start needs none

    try:
        return Path(snapshot_download(name, revision=revision, allow_patterns=files))
    except Exception as error:  # each version of the hub's client has other network errors
        cause = str(error).strip().partition("\n")[0]
        raise PalError(f"cannot fetch '{name}' from the Hugging Face hub: {cause}") from None


def open_pack(name: str = "default", beside: Path = Path()) -> Pack:
    """Open `default`, a folder (relative to `beside`) or a hub id, which `@revision` may pin."""
    folder = DEFAULT if name == "default" else beside / Path(name).expanduser()
    if not folder.is_dir():
        hub_id = re.fullmatch(r"(?P<repo>\w[\w.-]*/[\w.-]+)(@(?P<revision>\w[\w./-]*))?", name)
        if not hub_id or (beside / hub_id["repo"]).parent.is_dir():
            raise PalError(f"no pack '{name}'; give 'default', a pack's folder or a hub id")
        folder = _download(
            hub_id["repo"], hub_id["revision"], ["*.json", "*.safetensors", "*.onnx"]
        )
    path = folder / "manifest.json"
    text = read_text(path)
    try:
        if (version := msgspec.json.decode(text, type=_Versioned).format) not in (1, FORMAT):
            raise PalError(Fault(f"a pack of format {version}; upgrade rasa-pal-nlg", path))
        pack = Pack(folder, msgspec.json.decode(text, type=Manifest))
    except msgspec.DecodeError as error:
        raise PalError(Fault(f"not a pack's manifest: {error}", path)) from None
    if missing := {GRAPHS[graph] for graph in pack.graphs} - {*pack.manifest.bases, *BORROWABLE}:
        raise PalError(Fault(f"names no base for: {', '.join(sorted(missing))}", path))
    optional: dict[str, object] = {
        VOICE_VECTORS: pack.manifest.routing,
        TUNED_BASE: pack.manifest.tuned_base,
    }
    optional |= {GUARD_PROBE: pack.manifest.bases.get(UNDERSTANDING)}
    more = [folder / name for name, needed in optional.items() if needed]
    for file in filter(None, [*map(pack.trained, pack.manifest.recipes), *more]):
        if not file.is_file():
            raise PalError(Fault("missing from the pack; copy the whole folder", file))
    return pack
