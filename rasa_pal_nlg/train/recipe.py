"""A recipe: one YAML file that says how a model is trained."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.models.blends import Blend

Count = Annotated[int, msgspec.Meta(gt=0)]
Positive = Annotated[float, msgspec.Meta(gt=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Stage(msgspec.Struct, forbid_unknown_fields=True):
    """A stretch of training with its own data and its own warm-up and decay."""

    steps: Count
    batch: Count
    learning_rate: Positive
    data: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]  # source -> share of batches


class NewBase(msgspec.Struct, forbid_unknown_fields=True):
    """The size of a GPT-2 that starts from random weights."""

    layers: Count
    heads: Count
    words: Annotated[int, msgspec.Meta(ge=300)]


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    model: Literal["classifier", "reranker", "generator", "routed_bert"]
    base: str
    stages: Annotated[list[Stage], msgspec.Meta(min_length=1)]
    seed: int = 0
    written: str = "data"  # the folder of written examples, relative to the recipe
    classifier: str = "classifier.yml"  # the recipes of a generator's companions, likewise
    reranker: str = "reranker.yml"
    width: Count = 48  # of one PAL branch
    heads: Count = 4
    default_share: Share = 0.2
    fast: bool = True  # mixed precision, by what the CPU has
    limit: Count | None = None  # rows read from each corpus, for a quick trial
    # The generator.
    reuse: bool = False  # keep the other models of `--pack`, and train no companions
    attributes: list[Literal["act", "sentiment"]] = msgspec.field(
        default_factory=lambda: ["act", "sentiment"]
    )
    blend: Blend = "residual"
    learn: list[Literal["pals", "blend", "base"]] = msgspec.field(
        default_factory=lambda: ["pals", "blend"]
    )
    transfer: list[str] = []  # recipes or packs to start from
    mixed_batches: bool = True  # else a batch's rows all have the same labels
    new_base: NewBase | None = None
    # Routed BERT. The defaults are the paper's, but for `tuning` and `one_pass`.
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

    @property
    def conditions(self) -> list[str]:
        return [f"persona/{name}" for name in self.personas] + [f"topic/{t}" for t in self.topics]

    @property
    def sources(self) -> set[str]:
        return {name for stage in self.stages for name in stage.data}

    def __post_init__(self) -> None:
        if self.blend != "residual" and not self.attributes:
            raise ValueError("this `blend` needs `attributes`")
        if len(set(self.attributes)) < len(self.attributes):
            raise ValueError("`attributes` names one twice")
        if self.width % self.heads:
            raise ValueError("`width` must be a multiple of `heads`")


def read_recipe(path: Path) -> Recipe:
    return read_yaml(path).convert(Recipe)
