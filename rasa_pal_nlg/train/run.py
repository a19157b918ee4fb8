"""Run a recipe from its file to a pack."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from filelock import FileLock, Timeout

from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.engine.pack import Base, Pack
from rasa_pal_nlg.faults import Fault, PalError, unknown
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.classifier import ClassifierTask, Labeller
from rasa_pal_nlg.train.corpora import Corpora
from rasa_pal_nlg.train.examples import Examples
from rasa_pal_nlg.train.generator import GeneratorTask
from rasa_pal_nlg.train.packing import write_pack
from rasa_pal_nlg.train.recipe import Recipe, read_recipe
from rasa_pal_nlg.train.reranker import RerankerTask
from rasa_pal_nlg.train.written import Written

T = TypeVar("T", bound=loop.Task)


def train(path: Path, corpora: Path, out: Path) -> Pack | None:
    """Train into `out`, or go on there. A generator's recipe trains its companions first, and
    ends with a pack."""
    recipe = read_recipe(path)
    folder = out / "checkpoints"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "lock", timeout=0):
            run = _Run(Corpora(corpora), folder)
            if recipe.model != "generator":
                (run.classifier if recipe.model == "classifier" else run.reranker)(path)
                return None
            _check_sources(path, recipe, Examples.SOURCES)
            written = Written(path.parent / recipe.written)
            run.reranker(path.parent / recipe.reranker)
            label = Labeller(run.classifier(path.parent / recipe.classifier), folder)
            examples = Examples(run.corpora, written, label, recipe.limit)
            run.fit(path, "generator", lambda base: GeneratorTask(recipe, base, examples))
            parts = ("classifier", "reranker", "generator")
            checkpoints = {part: folder / f"{part}.safetensors" for part in parts}
            return write_pack(checkpoints, written, out / "pack")
    except Timeout:
        raise PalError(Fault("another run is training into this folder", out)) from None


@dataclass(frozen=True)
class _Run:
    corpora: Corpora
    folder: Path

    def fit(self, path: Path, model: str, make: Callable[[Path], T]) -> T:
        recipe = read_recipe(path)
        if recipe.model != model:
            raise PalError(read_yaml(path).fault(["model"], f"expected a {model}'s recipe here"))
        torch.manual_seed(recipe.seed)
        task = make(Base(recipe.base).fetch())
        _check_sources(path, recipe, task.sources)
        loop.fit(task, recipe, self.folder / f"{model}.safetensors")
        return task

    def classifier(self, path: Path) -> ClassifierTask:
        recipe = read_recipe(path)
        folder = path.parent / recipe.written
        return self.fit(
            path, "classifier", lambda b: ClassifierTask(recipe, b, self.corpora, folder)
        )

    def reranker(self, path: Path) -> RerankerTask:
        recipe = read_recipe(path)
        folder = path.parent / recipe.written
        return self.fit(path, "reranker", lambda b: RerankerTask(recipe, b, self.corpora, folder))


def _check_sources(path: Path, recipe: Recipe, known: Collection[str]) -> None:
    faults = [
        read_yaml(path).fault(["stages", at, "data", name], unknown("data", name, known))
        for at, stage in enumerate(recipe.stages)
        for name in stage.data
        if name not in known
    ]
    if faults:
        raise PalError(*faults)
