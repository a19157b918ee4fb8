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
from rasa_pal_nlg.evaluate.ablation import Ablation
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.faults import PalError, unknown
from rasa_pal_nlg.train.corpora import Corpora
from rasa_pal_nlg.train.recipe import Recipe
from rasa_pal_nlg.train.run import check_sources, checkpoints_in

_BLOCKS = 19  # shares no factor with the number of topics or acts, which take turns in the rows


class _Row(msgspec.Struct, forbid_unknown_fields=True):
    recipe: dict[str, Any] = {}  # the keys that differ from the table's
    paper: dict[str, float] = {}  # by column


class _Table(msgspec.Struct, forbid_unknown_fields=True):
    recipe: dict[str, Any]
    test: str
    contexts: Annotated[int, msgspec.Meta(ge=_BLOCKS)]
    columns: list[str]
    rows: Annotated[dict[str, _Row], msgspec.Meta(min_length=1)]


def _recipes(document: Document, table: _Table) -> dict[str, Recipe]:
    """All are read before any is trained."""
    recipes = {"": document.convert(Recipe, ["recipe"])}
    check_sources(document, recipes[""], Ablation.SOURCES, ["recipe"])
    for name, row in table.rows.items():
        merged = replace(document, data={"rows": {name: {"recipe": table.recipe | row.recipe}}})
        recipes[name] = merged.convert(Recipe, keys := ["rows", name, "recipe"])
        check_sources(merged, recipes[name], Ablation.SOURCES, keys)
    faults = [
        document.fault([key], unknown(kind, value, known))
        for key, kind, values, known in (
            ("recipe", "model for a table", [r.model for r in recipes.values()], ["routed_bert"]),
            ("test", "test", [table.test], Ablation.TESTS),
            ("columns", "column", table.columns, Ablation.COLUMNS),
        )
        for value in values
        if value not in known
    ]
    if faults:
        raise PalError(*faults)
    return recipes


def stars(first: list[float], other: list[float]) -> str:
    """By a two-sided paired t-test over blocks of the test rows."""
    chance = 1.0 if np.allclose(first, other) else ttest_rel(first, other).pvalue
    return "\\*" * (int(chance < 0.05) + int(chance < 0.01))


def run_table(document: Document, corpora: Path, out: Path) -> Iterator[str]:
    """The lines of a Markdown table. Each cell is ours, then the paper's in brackets."""
    table = document.convert(_Table)
    recipes, first = _recipes(document, table), {}
    yield f"| | {' | '.join(table.columns)} |"
    yield "| --- " * (len(table.columns) + 1) + "|"
    with checkpoints_in(out) as folder:
        for name, row in table.rows.items():
            stem = re.sub(r"\W+", "-", f"{document.path.stem} {name}".lower())
            given = Inputs(Corpora(corpora), table.contexts, replies=out / f"{stem}.jsonl")
            (out / f"{stem}.jsonl").unlink(missing_ok=True)
            written, file = document.path.parent / recipes[name].written, f"{stem}.safetensors"
            trained, cells = Ablation(recipes[name], written, table.test, given, folder / file), []
            for column in table.columns:
                measure = trained.measure(column)
                blocks = [measure(slice(at, None, _BLOCKS)) for at in range(_BLOCKS)]
                value, marks = measure(slice(None)), stars(first.setdefault(column, blocks), blocks)
                theirs = f" ({row.paper[column]})" if column in row.paper else ""
                cells.append(
                    f"{value:.{3 if value < 1 else 1 if value >= 10 else 2}f}{marks}{theirs}"
                )
            yield f"| {name} | {' | '.join(cells)} |"
