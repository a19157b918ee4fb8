"""The commands that fetch, train and measure models."""

import os
from argparse import Namespace
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.faults import PalError, unknown

_SCORES = ("classifiers", "control", "choice", "faithfulness")  # run when none is named
SUITES = (
    *_SCORES,
    "served",
    "perplexity",
    "routed",
    "calibration",
    "scale",
    "people",
    "understanding",
    "conversations",
    "verdicts",
    "guard",
    "claims",
)


def _corpora(options: Namespace) -> Path:
    if folder := options.corpora or os.environ.get("RASA_PAL_CORPORA"):
        return Path(folder)
    raise PalError("give the corpora's folder as --corpora DIR; training/README.md describes it")


def _print(figures: Iterable[tuple[str, str]]) -> None:
    for name, value in figures:
        print(f"{name}: {value}", flush=True)


def fetch(options: Namespace) -> None:
    from rich.console import Console
    from rich.progress import track

    from rasa_pal_nlg.engine import cache
    from rasa_pal_nlg.runner.preparer import unprepared, wordings_of
    from rasa_pal_nlg.runner.speaker import load_engine, load_speaker

    if options.bot:
        speaker = load_speaker(options.bot, needs_domain=False)
        for pair in track(unprepared(speaker), "Wording", console=Console(stderr=True)):
            wordings_of(speaker, *pair)
    else:
        load_engine()
    print(f"The cache in {cache.root().parent} is ready.")


def train(options: Namespace) -> None:
    from rasa_pal_nlg.cli.filters import ServingFilters
    from rasa_pal_nlg.evaluate.tables import run_table
    from rasa_pal_nlg.train.run import train

    document, corpora, filters = read_yaml(options.recipe), _corpora(options), ServingFilters()
    if isinstance(document.data, dict) and "rows" in document.data:
        for line in run_table(document, corpora, options.out, options.pack, options.judge, filters):
            print(line, flush=True)
        return
    pack = train(options.recipe, corpora, options.out, options.pack, filters)
    print(f"Wrote the pack {pack.folder}" if pack else f"Trained into {options.out}")


def voice(options: Namespace) -> None:
    from rasa_pal_nlg.train.adapt.voice import add_voice

    kind, name, out = options.kind, options.name, options.out
    learnt = add_voice(open_pack(options.pack), kind, name, options.file, out, options.steps)
    print(f"Learnt the {kind} '{name}' from {learnt}.")
    print(f"To use it, write 'pack: {out.resolve()}' and '{kind}: {name}' in pal.yml.")


def adapt(options: Namespace) -> None:
    from rasa_pal_nlg.cli.filters import ServingFilters
    from rasa_pal_nlg.train.adapt import branches

    learnt = branches.adapt(
        open_pack(options.pack), options.file, options.out, options.steps, ServingFilters()
    )
    print(f"Learnt from the {learnt} that are small talk.")
    print(f"To use it, write 'pack: {options.out.resolve()}' in pal.yml.")


def attribute(options: Namespace) -> None:
    from rasa_pal_nlg.cli.filters import ServingFilters
    from rasa_pal_nlg.train.adapt.branches import add_attribute

    name, out = options.name, options.out
    learnt = add_attribute(
        open_pack(options.pack), name, options.file, out, options.steps, ServingFilters()
    )
    values = " or ".join(
        f"'{name}: {v}'" for v in open_pack(str(out.resolve())).manifest.choices[name]
    )
    print(f"Learnt '{name}' from the {learnt} that are small talk.")
    print(f"To use it, write 'pack: {out.resolve()}' in pal.yml, and {values} in a state.")


def evaluate(options: Namespace) -> None:
    from rasa_pal_nlg.evaluate import questions
    from rasa_pal_nlg.evaluate.inputs import Inputs
    from rasa_pal_nlg.runner.speaker import load_engine, load_speaker
    from rasa_pal_nlg.train.data.corpora import Corpora

    if options.bot or options.questions or options.fail_under:
        if not options.bot or options.suites:
            raise PalError("give --bot, and no suite")
        speaker = load_speaker(options.bot, runtime=options.runtime, seed=0, needs_domain=False)
        knowledge = speaker.bot.knowledge
        rows = questions.read_questions(options.questions, knowledge) if options.questions else []
        replayed = questions.phrasings_as_questions(knowledge)
        if not (rows := rows[: options.limit] + replayed[: options.limit]):
            raise PalError("the bot has no phrasings to replay; give --questions FILE")
        _print(questions.score(speaker, rows, options.judge, options.fail_under))
        return
    if wrong := [suite for suite in options.suites if suite not in SUITES]:
        raise PalError(unknown("suite", wrong[0], SUITES))
    corpora = Corpora(_corpora(options))
    inputs = Inputs(corpora, options.limit, options.contexts, options.replies, options.judge)
    engine = load_engine(options.pack, options.runtime)
    for suite in options.suites or _SCORES:
        _print(import_module(f"rasa_pal_nlg.evaluate.{suite}").score(engine, inputs))


def bench(options: Namespace) -> None:
    from rasa_pal_nlg.evaluate.bench import bench

    questions = options.questions or options.bot / "questions.csv"
    _print(bench(options.bot, questions, options.replies, options.requests, options.against))
