"""Run a recipe from its file to a pack."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

import torch
from filelock import FileLock, Timeout

from rasa_pal_nlg.documents import Document, Keys, read_yaml
from rasa_pal_nlg.engine.pack import ROUTED, Base, Pack, Words, open_pack
from rasa_pal_nlg.faults import Fault, PalError, unknown
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.classifier import ClassifierTask, Labeller
from rasa_pal_nlg.train.corpora import Corpora
from rasa_pal_nlg.train.examples import Examples
from rasa_pal_nlg.train.generator import GeneratorTask
from rasa_pal_nlg.train.packing import with_routed, write_pack
from rasa_pal_nlg.train.recipe import Recipe, read_recipe
from rasa_pal_nlg.train.reranker import RerankerTask
from rasa_pal_nlg.train.routed import RoutedTask
from rasa_pal_nlg.train.voices import Voices
from rasa_pal_nlg.train.written import Written

T = TypeVar("T", bound=loop.Task)


@contextmanager
def checkpoints_in(out: Path) -> Iterator[Path]:
    """The folder of a run's checkpoints, for this process alone."""
    folder = out / "checkpoints"
    folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder / "lock", timeout=0):
            yield folder
    except Timeout:
        raise PalError(Fault("another run is training into this folder", out)) from None


def train(path: Path, corpora: Path, out: Path, pack: str = "default") -> Pack | None:
    """Train into `out`, or go on there. A generator's recipe trains its companions first, and
    ends with a pack. Routed BERT's ends with a copy of `pack` that holds it."""
    recipe = read_recipe(path)
    with checkpoints_in(out) as folder:
        run = _Run(Corpora(corpora), folder)
        if recipe.model == "generator":
            return run.generator(path, out / "pack")
        if recipe.model == ROUTED:
            return run.routed(path, open_pack(pack), out / "pack")
        (run.classifier if recipe.model == "classifier" else run.reranker)(path)
        return None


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
        check_sources(read_yaml(path), recipe, task.sources)
        loop.fit(task, recipe, self.folder / f"{model}.safetensors")
        return task

    def generator(self, path: Path, out: Path) -> Pack:
        recipe = read_recipe(path)
        check_sources(read_yaml(path), recipe, Examples.SOURCES)
        written = Written(path.parent / recipe.written)
        self.reranker(path.parent / recipe.reranker)
        label = Labeller(self.classifier(path.parent / recipe.classifier), self.folder)
        examples = Examples(self.corpora, written, label, recipe.limit)
        self.fit(path, "generator", lambda base: GeneratorTask(recipe, base, examples))
        parts = ("classifier", "reranker", "generator")
        return write_pack({p: self.folder / f"{p}.safetensors" for p in parts}, written, out)

    def routed(self, path: Path, source: Pack, out: Path) -> Pack:
        recipe = read_recipe(path)
        check_sources(read_yaml(path), recipe, Voices.names)
        voices = Voices(recipe, self.corpora, path.parent / recipe.written)
        words = Words(voices.vocabulary() | source.vocabulary())
        task = self.fit(path, ROUTED, lambda base: RoutedTask(recipe, base, voices))
        return with_routed(source, self.folder / f"{ROUTED}.safetensors", task.routing, words, out)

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


def check_sources(file: Document, recipe: Recipe, known: Collection[str], keys: Keys = ()) -> None:
    faults = [
        file.fault([*keys, "stages", at, "data", name], unknown("data", name, known))
        for at, stage in enumerate(recipe.stages)
        for name in stage.data
        if name not in known
    ]
    if faults:
        raise PalError(*faults)
