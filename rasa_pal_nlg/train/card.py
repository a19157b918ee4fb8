"""A pack's model card: its bases, its data with their licences, and how it was trained."""

import msgspec

from rasa_pal_nlg.engine.pack import ROUTED, Manifest
from rasa_pal_nlg.train.recipe import Recipe
from rasa_pal_nlg.train.voices import TEXT

_OURS = ("model-written and model-labelled for this project", "part of this repository")
_DATA = {
    "dailydialog": ("DailyDialog (Li et al. 2017)", "**CC BY-NC-SA 4.0: no commercial use**"),
    "scenariosa": ("ScenarioSA (Zhang et al. 2020)", "**none stated**"),
    "dstc9": ("DSTC9 track 1 (Kim et al. 2020)", "Apache-2.0"),
    "wizard_of_wikipedia": ("Wizard of Wikipedia (Dinan et al. 2019)", "CC BY 4.0"),
    "sgd": ("Schema-Guided Dialogue (Rastogi et al. 2020)", "CC BY-SA 4.0"),
    "talk": (f"Small talk, {_OURS[0]}", _OURS[1]),
    "personas": (f"Small talk in each persona, {_OURS[0]}", _OURS[1]),
    "topics": (f"Small talk on each topic, {_OURS[0]}", _OURS[1]),
    "crd3": ("CRD3 (Rameshkumar and Bailey 2020)", "CC BY-SA 4.0"),
    "facts": (f"Facts with replies, {_OURS[0]}", _OURS[1]),
    "questions": (f"Questions about facts, {_OURS[0]}", _OURS[1]),
    "written": (f"Small talk and facts, {_OURS[0]}", _OURS[1]),
}


def model_card(manifest: Manifest) -> str:
    lines = [
        "# Model card",
        "",
        "A pack for rasa-pal-nlg: PAL branches that steer a frozen generator, a classifier of acts",
        "and sentiments, and a reranker that judges whether a fact answers a question. It reads",
        "and writes English. Unchecked, the generator can say what is false: use it only behind",
        "the checks of rasa-pal-nlg.",
        "",
        "| Part | Base, under its own licence | Revision |",
        "| --- | --- | --- |",
        *(f"| {part} | `{b.name}` | {b.revision or ''} |" for part, b in manifest.bases.items()),
    ]
    for part, given in manifest.recipes.items():
        recipe = msgspec.convert(given, Recipe)
        steps = sum(stage.steps for stage in recipe.stages)
        took = f", in {manifest.minutes[part]} minutes" if part in manifest.minutes else ""
        examples = sum(stage.steps * stage.batch for stage in recipe.stages)
        sources = dict.fromkeys(name for stage in recipe.stages for name in stage.data)
        lines += [
            "",
            "## Routed BERT" if part == ROUTED else f"## The {part}",
            "",
            f"Trained for {steps:,} steps on {examples:,} examples{took}, with seed {recipe.seed}.",
            "",
            "| Data | Licence |",
            "| --- | --- |",
            *("| {} | {} |".format(*_DATA[name.removesuffix(TEXT)]) for name in sources),
        ]
        if part == ROUTED and manifest.routing:
            added = [name for name in manifest.routing.conditions if name not in recipe.conditions]
            lines += ["", f"Its conditions are {', '.join(recipe.conditions)}."]
            lines += [f"Added later, from an author's own text: {', '.join(added)}."] * bool(added)
    lines += [
        "",
        "Sentences from public corpora that the generator learnt have model-labelled sentiments.",
        "",
        "## Scores",
        "",
        "`rasa-pal eval` measures a pack. The default pack's scores are in `docs/benchmarks.md`.",
    ]
    return "\n".join(lines) + "\n"
