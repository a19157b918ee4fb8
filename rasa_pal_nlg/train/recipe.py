"""A recipe: one YAML file that says how a model is trained. Each model has a type of its own."""

import hashlib
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec

from rasa_pal_nlg.documents import Document, Keys, read_yaml
from rasa_pal_nlg.faults import PalError, unknown
from rasa_pal_nlg.models.blends import Blend

Count = Annotated[int, msgspec.Meta(gt=0)]
Positive = Annotated[float, msgspec.Meta(gt=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]
DEFAULT_WIDTH = 48


class Stage(msgspec.Struct, forbid_unknown_fields=True):
    """A stretch of training with its own data and its own warm-up and decay."""

    steps: Count
    batch: Count
    learning_rate: Positive
    data: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]  # source -> its share


class NewBase(msgspec.Struct, forbid_unknown_fields=True):
    """The size of a GPT-2 that starts from random weights."""

    layers: Count
    heads: Count
    words: Annotated[int, msgspec.Meta(ge=300)]


class Recipe(msgspec.Struct, forbid_unknown_fields=True, tag_field="model"):
    """The keys that every recipe takes. A subclass's tag is its value of `model`."""

    base: str
    stages: Annotated[list[Stage], msgspec.Meta(min_length=1)]
    seed: int = 0
    written: str = "data"  # the folder of written examples, relative to the recipe
    default_share: Share = 0.2  # how often a reply's label is left out
    fast: bool = True  # mixed precision, by what the CPU has
    limit: Count | None = None  # rows read from each corpus, for a quick trial
    validation: Annotated[float, msgspec.Meta(ge=0, le=0.5)] = 0  # the share of rows held out

    @property
    def model(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def sources(self) -> set[str]:
        return {name for stage in self.stages for name in stage.data}


class ClassifierRecipe(Recipe, tag="classifier"):
    """For the classifier of acts and sentiments."""

    frozen_layers: Annotated[int, msgspec.Meta(ge=0)] = 0  # the first ones, which a pack omits


class UnderstandingRecipe(Recipe, tag="understanding"):
    """For the classifier, with several heads, of what a user's message means."""


class RerankerRecipe(Recipe, tag="reranker"):
    """For the cross-encoder that judges whether a fact answers a question."""


class VerdictRecipe(Recipe, tag="verdict"):
    """For the cross-encoder that says whether a fact answers with yes, no or neither."""

    rank: Count = 16
    tuned_layers: Count = 8  # the last ones, which get low-rank updates


class ReplyJudgeRecipe(Recipe, tag="reply_judge"):
    """For the cross-encoder that rates small talk, rewordings and phrasings."""

    rank: Count = 16
    tuned_layers: Count = 12


class GeneratorRecipe(Recipe, tag="generator"):
    """For the generator's PAL branches, their blend and its base."""

    classifier: str = "classifier.yml"  # its companions' recipes, relative to this one
    reranker: str = "reranker.yml"
    reuse: bool = False  # keep the other models of `--pack`, and train no companions
    width: Count = DEFAULT_WIDTH  # of one PAL branch; left out, that of its `transfer`
    heads: Count = 4
    attributes: list[Literal["act", "sentiment", "kind_of_turn"]] = msgspec.field(
        default_factory=lambda: ["act", "sentiment"]
    )
    blend: Blend = "residual"
    learn: list[Literal["pals", "blend", "base"]] = msgspec.field(
        default_factory=lambda: ["pals", "blend"]
    )
    transfer: list[str] = []  # recipes or packs to start from
    mixed_batches: bool = True  # else a batch's rows all have the same labels
    new_base: NewBase | None = None
    history: bool = False  # small talk's prompt has the last exchange

    def __post_init__(self) -> None:
        if self.blend != "residual" and not self.attributes:
            raise ValueError("this `blend` needs `attributes`")
        if len(set(self.attributes)) < len(self.attributes):
            raise ValueError("`attributes` names one twice")
        if self.width % self.heads:
            raise ValueError("`width` must be a multiple of `heads`")


class RoutedRecipe(Recipe, tag="routed_bert"):
    """For routed BERT. The defaults are the paper's, but for `tuning` and `one_pass`."""

    personas: list[str] = []
    topics: list[str] = []
    gate: Literal["attention", "single", "double"] = "attention"
    routed_layers: Annotated[int, msgspec.Meta(ge=0)] = 2
    own_vectors: bool = False  # each routed layer has its own keys and values
    tuning: Literal["lora", "full"] = "lora"
    rank: Count = 16
    one_pass: bool = True  # predict every token of a reply, by its twin
    mask_share: Share = 0.25
    bidirectional_share: Share = 0.5  # of the plain text
    tfidf: bool = True
    balanced: bool = False  # draw a corpus's conditions equally often
    history: bool = False  # the source has the last exchange

    @property
    def conditions(self) -> list[str]:
        return [f"persona/{name}" for name in self.personas] + [f"topic/{t}" for t in self.topics]


R = TypeVar("R", bound=Recipe)
RECIPES: dict[str, type[Recipe]] = {
    str(kind.__struct_config__.tag): kind
    for kind in (
        ClassifierRecipe,
        UnderstandingRecipe,
        RerankerRecipe,
        VerdictRecipe,
        ReplyJudgeRecipe,
        GeneratorRecipe,
        RoutedRecipe,
    )
}


class _Header(msgspec.Struct):
    model: str


def read_recipe(path: Path) -> Recipe:
    return parse_recipe(read_yaml(path))


def parse_recipe(document: Document, keys: Keys = ()) -> Recipe:
    """The recipe at `keys`, of the type that its `model` names."""
    model = document.convert(_Header, keys).model
    if model not in RECIPES:
        raise PalError(document.fault([*keys, "model"], unknown("model", model, RECIPES)))
    faults = []
    for key in document.at(keys):
        owners = [name for name, kind in RECIPES.items() if key in kind.__struct_fields__]
        if owners and model not in owners:
            others = " or ".join(f"'{owner}'" for owner in owners)
            problem = f"'{key}' is a key of the model {others}, not of '{model}'; remove it"
            faults.append(document.fault([*keys, key], problem))
    if faults:
        raise PalError(*faults)
    return document.convert(RECIPES[model], keys)


def check_sources(file: Document, recipe: Recipe, known: Collection[str], keys: Keys = ()) -> None:
    faults = [
        file.fault([*keys, "stages", at, "data", name], unknown("data", name, known))
        for at, stage in enumerate(recipe.stages)
        for name in stage.data
        if name not in known
    ]
    if faults:
        raise PalError(*faults)


def stored_recipe(stored: Mapping[str, object], kind: type[R]) -> R:
    """The recipe in a manifest or a checkpoint, which may hold the keys of other models too."""
    return msgspec.convert({k: v for k, v in stored.items() if k in kind.__struct_fields__}, kind)


# Checkpoints of format 1 are named after these keys of both writing models, in this order.
_DIGESTED_KEYS = """model base stages seed written classifier reranker width heads default_share
    fast limit reuse attributes blend learn transfer mixed_batches new_base personas topics gate
    routed_layers own_vectors tuning rank one_pass mask_share bidirectional_share tfidf balanced"""


def digest(recipe: GeneratorRecipe) -> str:
    """Names the checkpoint that equal recipes share."""
    keys = msgspec.to_builtins(recipe)
    padded = msgspec.to_builtins(RoutedRecipe(recipe.base, recipe.stages)) | keys
    ordered = {key: padded[key] for key in _DIGESTED_KEYS.split()}
    ordered |= {key: value for key, value in keys.items() if value}  # later keys, if they are set
    return hashlib.sha256(msgspec.json.encode(ordered)).hexdigest()[:10]
