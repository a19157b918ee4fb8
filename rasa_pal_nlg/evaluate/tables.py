"""Run a table's recipe: train each row, and set its figures beside a paper's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import msgspec
import numpy as np
from scipy.stats import ttest_rel

from rasa_pal_nlg.documents import Document
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.evaluate.ablation import Ablation
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.evaluate.steering import Steering, Trial
from rasa_pal_nlg.faults import PalError, unknown
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.filters import Filters
from rasa_pal_nlg.train.recipe import (
    GeneratorRecipe,
    Recipe,
    RoutedRecipe,
    check_sources,
    parse_recipe,
    read_recipe,
)
from rasa_pal_nlg.train.run import SOURCES, Run, checkpoints_in

_BLOCKS = 19  # shares no factor with the number of topics or acts, which take turns in the rows


class _Variant(msgspec.Struct, forbid_unknown_fields=True):
    recipe: dict[str, Any] | str = {}  # the keys that differ from the table's, or a recipe's file
    defaults: list[str] = []  # attributes that are left to their default branches
    weights: dict[str, float] = {}  # of each attribute's branch, in place of the blend's
    paper: dict[str, float] = {}  # by column


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    recipe: dict[str, Any] | str
    test: str
    contexts: Annotated[int, msgspec.Meta(ge=_BLOCKS)]
    columns: list[str]
    rows: Annotated[dict[str, _Variant], msgspec.Meta(min_length=1)]
    gold_labels: bool = False


def _keys(document: Document, recipe: dict[str, Any] | str) -> dict[str, Any]:
    if isinstance(recipe, dict):
        return recipe
    return dict(msgspec.to_builtins(read_recipe(document.path.parent / recipe)))


def _recipes(document: Document, table: _Table) -> dict[str, Recipe]:
    """All are read before any is trained."""
    recipes, shared = {}, _keys(document, table.recipe)
    for name, row in table.rows.items():
        whole = shared | row.recipe if isinstance(row.recipe, dict) else _keys(document, row.recipe)
        data = {"rows": {name: {"recipe": whole}}}
        merged, keys = replace(document, data=data), ["rows", name, "recipe"]
        recipe = recipes[name] = parse_recipe(merged, keys)
        kind = Steering if recipe.model == "generator" else Ablation
        attributes = recipe.attributes if isinstance(recipe, GeneratorRecipe) else []
        faults = [
            document.fault(place, unknown(what, value, known))
            for place, what, values, known in (
                (["recipe"], "model for a table", [recipe.model], SOURCES),
                (["test"], "test", [table.test], kind.TESTS),
                (["columns"], "column", table.columns, kind.COLUMNS),
                (["rows", name], "attribute", [*row.defaults, *row.weights], attributes),
            )
            for value in values
            if value not in known
        ]
        if faults:
            raise PalError(*faults)
        check_sources(merged, recipe, SOURCES[recipe.model], keys)
    return recipes


def stars(first: list[float], other: list[float]) -> str:
    """By a two-sided paired t-test over blocks of the test rows."""
    p_value = 1.0 if np.allclose(first, other) else ttest_rel(first, other).pvalue
    if p_value < 0.01:
        return r"\*\*"
    return r"\*" if p_value < 0.05 else ""


def _shown(value: float) -> str:
    return f"{value:.{3 if value < 1 else 2 if value < 10 else 1 if value < 100 else 0}f}"


def run_table(
    document: Document, corpora: Path, out: Path, pack: str, judge: str | None, filters: Filters
) -> Iterator[str]:
    """The lines of a Markdown table. Each cell is ours, then the paper's in brackets."""
    table, beside = document.convert(_Table), document.path.parent
    recipes, first = _recipes(document, table), dict[str, list[float]]()
    if loop.processes().num_processes > 1:
        raise PalError("a table runs in one process")
    with checkpoints_in(out) as folder:
        run = Run(Corpora(corpora), folder, open_pack(pack), filters)
        inputs, trial = Inputs(run.corpora, table.contexts, judge=judge), None
        if any(recipe.model == "generator" for recipe in recipes.values()):
            trial = Trial(run, inputs, gold_labels=table.gold_labels)
        yield f"| | {' | '.join(table.columns)} |"
        yield "| --- " * (len(table.columns) + 1) + "|"
        for name, row in table.rows.items():
            recipe = recipes[name]
            stem = re.sub(r"\W+", "-", f"{document.path.stem} {name}".lower())
            (replies := out / f"{stem}.jsonl").unlink(missing_ok=True)
            row_inputs = replace(inputs, replies=replies)
            trained: Steering | Ablation
            if isinstance(recipe, GeneratorRecipe):
                assert trial
                trained = Steering(
                    trial.generator(recipe, beside, row.weights), trial, row.defaults, row_inputs
                )
            else:
                assert isinstance(recipe, RoutedRecipe)  # `_recipes` lets no other through
                file = folder / f"{stem}.safetensors"
                trained = Ablation(recipe, run.data(recipe, beside), table.test, row_inputs, file)
            cells = []
            for column in table.columns:
                measure = trained.measure(column)
                blocks = [measure(slice(at, None, _BLOCKS)) for at in range(_BLOCKS)]
                marks = stars(first.setdefault(column, blocks), blocks)
                theirs = f" ({row.paper[column]})" if column in row.paper else ""
                cells.append(f"{_shown(measure(slice(None)))}{marks}{theirs}")
            yield f"| {name} | {' | '.join(cells)} |"
