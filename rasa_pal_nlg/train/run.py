"""Run a recipe from its file to a checkpoint or a pack."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TypeVar

import msgspec
import torch
from filelock import FileLock, Timeout
from safetensors.torch import save_file

from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.engine.branches import KIND
from rasa_pal_nlg.engine.engine import AttributeClassifier, TextEmbedder
from rasa_pal_nlg.engine.onnx_runtime import OnnxRuntime
from rasa_pal_nlg.engine.pack import (
    GUARD_PROBE,
    OCCASION_PROBE,
    ROUTED,
    UNDERSTANDING,
    Base,
    Pack,
    Words,
    open_pack,
)
from rasa_pal_nlg.engine.runtime import threads
from rasa_pal_nlg.engine.understanding import MessageClassifier
from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train import checkpoint, loop
from rasa_pal_nlg.train.data import occasions, turns
from rasa_pal_nlg.train.data.attributes import dailydialog
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.examples import KindOf, Streams
from rasa_pal_nlg.train.data.filters import Filters
from rasa_pal_nlg.train.data.labelling import Labeller
from rasa_pal_nlg.train.data.replies import REPLY_SOURCES, reply_streams
from rasa_pal_nlg.train.data.sources import TrainingData
from rasa_pal_nlg.train.data.voices import Voices
from rasa_pal_nlg.train.data.written import Written
from rasa_pal_nlg.train.export import packing
from rasa_pal_nlg.train.recipe import (
    DEFAULT_WIDTH,
    ClassifierRecipe,
    GeneratorRecipe,
    R,
    Recipe,
    ReplyJudgeRecipe,
    RerankerRecipe,
    RoutedRecipe,
    UnderstandingRecipe,
    VerdictRecipe,
    check_sources,
    digest,
    parse_recipe,
    read_recipe,
)
from rasa_pal_nlg.train.tasks.classifier import ClassifierTask
from rasa_pal_nlg.train.tasks.generator import GeneratorTask, Learnt
from rasa_pal_nlg.train.tasks.new_base import write_base
from rasa_pal_nlg.train.tasks.probes import fit_guard_probe, fit_occasion_probe
from rasa_pal_nlg.train.tasks.reply_judge import ReplyJudgeTask
from rasa_pal_nlg.train.tasks.reranker import RerankerTask
from rasa_pal_nlg.train.tasks.routed import RoutedTask
from rasa_pal_nlg.train.tasks.understanding import UnderstandingTask
from rasa_pal_nlg.train.tasks.verdict import VerdictTask

T = TypeVar("T", bound=loop.Task)
# Those of the models that write, which are checked before anything is fetched or trained.
SOURCES = {"generator": (*REPLY_SOURCES, *turns.SOURCES), ROUTED: Voices.names}
# How each model is trained, from a run, a recipe's file and the folder for a pack.
TRAINERS: dict[type[Recipe], Callable[["Run", Path, Path], Pack | loop.Task | None]] = {
    ClassifierRecipe: lambda run, path, _: run.fit(path, ClassifierRecipe, ClassifierTask),
    UnderstandingRecipe: lambda run, path, out: run.understanding(path, out),
    VerdictRecipe: lambda run, path, out: run.reader(path, out, VerdictRecipe, VerdictTask),
    ReplyJudgeRecipe: lambda run, path, out: run.reader(
        path, out, ReplyJudgeRecipe, ReplyJudgeTask
    ),
    RerankerRecipe: lambda run, path, _: run.fit(path, RerankerRecipe, RerankerTask),
    GeneratorRecipe: lambda run, path, out: run.generator(path, out),
    RoutedRecipe: lambda run, path, out: run.routed(path, out),
}


@contextmanager
def checkpoints_in(out: Path) -> Iterator[Path]:
    """The folder of a run's checkpoints, for this run alone."""
    folder = out / "checkpoints"
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock", timeout=0)
    try:
        with lock if loop.processes().is_main_process else nullcontext():
            yield folder
    except Timeout:
        raise PalError(Fault("another run is training into this folder", out)) from None


def train(path: Path, corpora: Path, out: Path, pack: str, filters: Filters) -> Pack | None:
    """Train into `out`, or go on there. A generator's recipe trains its companions first, or takes
    those of `pack`, and ends with a pack. The recipe of routed BERT, the understanding model,
    the verdict model or the reply judge ends with `pack` and itself."""
    trainer = TRAINERS[type(read_recipe(path))]
    with checkpoints_in(out) as folder:
        run = Run(Corpora(corpora), folder, open_pack(pack), filters)
        result = trainer(run, path, out / "pack")
    return result if isinstance(result, Pack) else None


def _read(path: Path, kind: type[R]) -> R:
    document = read_yaml(path)
    recipe = parse_recipe(document)
    if not isinstance(recipe, kind):
        model = kind.__struct_config__.tag
        raise PalError(document.fault(["model"], f"expected a {model}'s recipe here"))
    if recipe.model in SOURCES:
        check_sources(document, recipe, SOURCES[recipe.model])
    return recipe


@dataclass
class Run:
    """Trains recipes into one folder of checkpoints."""

    corpora: Corpora
    folder: Path
    pack: Pack  # lends what the run does not train
    filters: Filters
    _waiting: list[Path] = field(default_factory=list)  # recipes whose `transfer` is being trained

    def data(self, recipe: Recipe, beside: Path) -> TrainingData:
        return TrainingData(self.corpora, beside / recipe.written, self.filters)

    def checkpoint_of(self, name: str) -> Path:
        return self.folder / f"{name}.safetensors"

    def fit(self, path: Path, kind: type[R], make_task: Callable[[R, Path, TrainingData], T]) -> T:
        """Train one model. `make_task` takes its recipe, the folder of its base, and its data."""
        recipe = _read(path, kind)
        torch.manual_seed(recipe.seed)
        task = make_task(recipe, Base(recipe.base).fetch(), self.data(recipe, path.parent))
        check_sources(read_yaml(path), recipe, task.sources)
        loop.fit(task, recipe, self.checkpoint_of(recipe.model))
        return task

    def understanding(self, path: Path, out: Path) -> Pack | None:
        self.fit(path, UnderstandingRecipe, UnderstandingTask)
        if not loop.processes().is_main_process:
            return None
        recipe, graph = _read(path, UnderstandingRecipe), "large_embedder"
        embedder = TextEmbedder(self.pack, OnnxRuntime(self.pack, threads(), [graph]), graph)
        data = self.data(recipe, path.parent)
        probes = {GUARD_PROBE: fit_guard_probe(recipe, data, embedder)}
        if occasions.SOURCE in recipe.sources:
            probes[OCCASION_PROBE] = fit_occasion_probe(data, embedder)
        trained = self.checkpoint_of(UNDERSTANDING)
        return packing.with_reader(self.pack, UNDERSTANDING, trained, out, probes)

    def reader(
        self, path: Path, out: Path, kind: type[R], make_task: Callable[[R, Path, TrainingData], T]
    ) -> Pack | None:
        self.fit(path, kind, make_task)
        if not loop.processes().is_main_process:
            return None
        part = _read(path, kind).model
        return packing.with_reader(self.pack, part, self.checkpoint_of(part), out, {})

    def routed(self, path: Path, out: Path) -> Pack | None:
        recipe = _read(path, RoutedRecipe)
        voices = Voices(recipe, self.data(recipe, path.parent))
        words = Words(voices.vocabulary() | self.pack.vocabulary())
        task = self.fit(path, RoutedRecipe, lambda _, base, __: RoutedTask(recipe, base, voices))
        if not loop.processes().is_main_process:
            return None
        return packing.with_routed(self.pack, self.checkpoint_of(ROUTED), task.routing, words, out)

    @cached_property
    def label(self) -> Labeller:
        """By the lent pack's classifier, until the run has trained its own."""
        runtime = OnnxRuntime(self.pack, threads(), ["classifier"])
        return Labeller(AttributeClassifier(self.pack, runtime).classify, self.folder)

    @cached_property
    def kind_of(self) -> KindOf:
        """By the lent pack's understanding model."""
        runtime = OnnxRuntime(self.pack, threads(), [UNDERSTANDING, "large_embedder"])
        embedder = TextEmbedder(self.pack, runtime, "large_embedder")
        heads = MessageClassifier(self.pack, runtime, embedder.embed)
        return lambda history, message: heads.understand(history, message).kind.label.value

    def generator(self, path: Path, out: Path) -> Pack | None:
        recipe, beside = _read(path, GeneratorRecipe), path.parent
        written = Written.for_a_pack(beside / recipe.written, recipe.sources)
        if not recipe.reuse:
            self.fit(beside / recipe.reranker, RerankerRecipe, RerankerTask)
            classifier = self.fit(beside / recipe.classifier, ClassifierRecipe, ClassifierTask)
            self.label = Labeller(classifier.classify, self.folder)
        task, position = self.fit_generator(recipe, beside, "generator")
        if not loop.processes().is_main_process:
            return None
        trained = packing.TrainedGenerator.of(task, position, written)
        if recipe.reuse:
            return packing.with_generator(self.pack, trained, out)
        readers = {part: self.checkpoint_of(part) for part in ("classifier", "reranker")}
        return packing.write_pack(readers, trained, out)

    def fit_generator(
        self, recipe: GeneratorRecipe, beside: Path, name: str = ""
    ) -> tuple[GeneratorTask, checkpoint.Position]:
        """Without a `name`, equal recipes share a checkpoint and are trained once."""
        earlier = [self._learnt(source, beside) for source in recipe.transfer]
        if earlier and recipe.width == DEFAULT_WIDTH:  # the default pack's may change
            recipe = msgspec.structs.replace(recipe, width=earlier[0].width or recipe.width)
        name = name or f"generator-{digest(recipe)}"
        if recipe.new_base:
            recipe = msgspec.structs.replace(recipe, base=str(self._new_base(recipe)))
        torch.manual_seed(recipe.seed)
        task = GeneratorTask(
            recipe, Base(recipe.base).fetch(), self._streams(recipe, beside), earlier
        )
        position = loop.fit(task, recipe, self.checkpoint_of(name))
        if "base" in recipe.learn:
            task.tuned = self.checkpoint_of(f"{name}.base")
            if loop.processes().is_main_process:
                save_file(task.published.current(), task.tuned.with_suffix(".partial"))
                task.tuned.with_suffix(".partial").replace(task.tuned)
            loop.processes().wait_for_everyone()
        return task, position

    def _streams(self, recipe: GeneratorRecipe, beside: Path) -> Streams:
        label = self.label if "sentiment" in recipe.attributes else None
        streams = turns.streams(self.corpora, label, recipe.limit)
        if recipe.sources <= set(streams):
            return streams
        written = Written(beside / recipe.written, recipe.sources)
        kind_of = self.kind_of if KIND in recipe.attributes else None
        replies = reply_streams(recipe, self.corpora, written, self.filters, self.label, kind_of)
        return {**streams, **replies}

    def _learnt(self, source: str, beside: Path) -> Learnt:
        """What a pack holds, or what another recipe learns."""
        if not source.endswith((".yml", ".yaml")):
            return packing.learnt_in(open_pack(source, beside))
        if (path := (beside / source).resolve()) in self._waiting:
            raise PalError(read_yaml(path).fault(["transfer"], "leads back to this recipe"))
        self._waiting.append(path)
        task, _ = self.fit_generator(_read(path, GeneratorRecipe), path.parent)
        self._waiting.pop()
        return Learnt(task.layout, task.branches, task.tuned)

    def _new_base(self, recipe: GeneratorRecipe) -> Path:
        assert recipe.new_base
        shape = "-".join(map(str, msgspec.structs.astuple(recipe.new_base)))
        folder = self.folder.resolve() / f"{Path(recipe.base).name}-{shape}"
        with loop.processes().main_process_first():
            if not (folder / "tokenizer.json").exists():
                write_base(recipe.new_base, (row.text for row in dailydialog(self.corpora)), folder)
        return folder
