"""A recipe: one YAML file that says how a model is trained."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from rasa_pal_nlg.documents import read_yaml

Count = Annotated[int, msgspec.Meta(gt=0)]
Positive = Annotated[float, msgspec.Meta(gt=0)]
Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class Stage(msgspec.Struct, forbid_unknown_fields=True):
    """A stretch of training with its own data and its own warm-up and decay."""

    steps: Count
    batch: Count
    learning_rate: Positive
    data: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]  # source -> share of batches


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

    def __post_init__(self) -> None:
        if self.width % self.heads:
            raise ValueError("`width` must be a multiple of `heads`")


def read_recipe(path: Path) -> Recipe:
    return read_yaml(path).convert(Recipe)
