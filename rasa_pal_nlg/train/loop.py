"""The training loop that every model shares."""

import random
import time
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any, Protocol

import msgspec
import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.train import checkpoint, precision
from rasa_pal_nlg.train.recipe import Recipe, Stage

SAVE_SECONDS = 30
_WARM_UP = 0.05


class Task(Protocol):
    """What differs between models: the module, its batches and its loss."""

    @property
    def model(self) -> torch.nn.Module: ...

    @property
    def sources(self) -> Collection[str]: ...

    def batches(self, stage: Stage, rng: random.Random) -> Sequence[Any]: ...

    def loss(self, batch: Any) -> torch.Tensor: ...


def trained(model: torch.nn.Module) -> dict[str, torch.nn.Parameter]:
    """The weights that learn. They alone go into the optimizer, checkpoints and the pack."""
    return {name: p for name, p in model.named_parameters() if p.requires_grad}


def _rate(stage: Stage, step: int) -> float:
    warming = (step + 1) / max(1.0, _WARM_UP * stage.steps)
    return stage.learning_rate * min(warming, 1 - step / stage.steps)


def _so_far(recipe: Recipe, stages: int) -> dict[str, object]:
    """What a checkpoint depends on. Later stages may still be added or changed."""
    begun = msgspec.structs.replace(recipe, stages=recipe.stages[:stages])
    return dict(msgspec.to_builtins(begun))


def fit(task: Task, recipe: Recipe, path: Path) -> checkpoint.Position:
    """Run the recipe's stages, going on from the checkpoint at `path` if there is one."""
    weights = trained(task.model)
    optimizer = torch.optim.AdamW(weights.values(), fused=True)
    position = checkpoint.Position(_so_far(recipe, 1))
    console = Console(stderr=True)
    if path.exists():
        position = checkpoint.restore(path, weights, optimizer)
        begun = msgspec.convert(position.recipe, Recipe)
        if _so_far(begun, len(begun.stages)) != _so_far(recipe, len(begun.stages)):
            cure = "restore the recipe, delete this file or choose another --out"
            raise PalError(Fault(f"a checkpoint of a different recipe; {cure}", path))
        console.print(f"Resuming after step {position.step}")

    end = 0
    for number, stage in enumerate(recipe.stages, 1):
        start, end = end, end + stage.steps
        if position.step >= end:
            continue
        batches = task.batches(stage, random.Random(f"{recipe.seed}/{number}"))
        position.recipe = _so_far(recipe, number)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, TextColumn("loss {task.fields[loss]:.3f}"), console=console) as bar:
            row = bar.add_task(f"Stage {number}", total=stage.steps, loss=float("nan"))
            losses, saved = [], time.monotonic()
            for step in range(position.step - start, stage.steps):
                optimizer.param_groups[0]["lr"] = _rate(stage, step)
                with torch.autocast("cpu", enabled=recipe.fast and precision.has_bf16()):
                    loss = task.loss(batches[step])
                loss.backward()  # type: ignore[no-untyped-call]
                torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
                optimizer.step()
                optimizer.zero_grad()
                losses.append(loss.item())
                position.step += 1
                mean = sum(losses) / len(losses)
                bar.update(row, completed=step + 1, loss=mean)
                if (took := time.monotonic() - saved) > SAVE_SECONDS or position.step == end:
                    position.seconds += took
                    checkpoint.save(path, weights, optimizer, position)
                    if not console.is_terminal:
                        console.print(f"Stage {number}: {step + 1}/{stage.steps}, loss {mean:.3f}")
                    losses, saved = [], time.monotonic()
    return position
