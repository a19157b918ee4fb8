"""A recipe: one YAML file that says how a model is trained."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from rasa_pal_nlg.documents import read_yaml

Count = Annotated[int, msgspec.Meta(gt=0)]
Positive = Annotated[float, msgspec.Meta(gt=0)]


class Stage(msgspec.Struct, forbid_unknown_fields=True):
    """A stretch of training with its own data and its own warm-up and decay."""

    steps: Count
    batch: Count
    learning_rate: Positive
    data: Annotated[dict[str, Positive], msgspec.Meta(min_length=1)]  # source -> share of batches


class Recipe(msgspec.Struct, forbid_unknown_fields=True):
    model: Literal["classifier", "reranker", "generator"]
    base: str
    stages: Annotated[list[Stage], msgspec.Meta(min_length=1)]
    seed: int = 0
    written: str = "data"  # the folder of written examples, relative to the recipe
    classifier: str = "classifier.yml"  # the recipes of a generator's companions, likewise
    reranker: str = "reranker.yml"
    width: Count = 48  # of one PAL branch
    heads: Count = 4
    default_share: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.2
    fast: bool = True  # mixed precision, by what the CPU has
    limit: Count | None = None  # rows read from each corpus, for a quick trial

    def __post_init__(self) -> None:
        if self.width % self.heads:
            raise ValueError("`width` must be a multiple of `heads`")


def read_recipe(path: Path) -> Recipe:
    return read_yaml(path).convert(Recipe)
