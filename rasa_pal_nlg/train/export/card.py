"""A pack's model card: its bases, its data with their licences, and how it was trained."""

from collections.abc import Iterable

from rasa_pal_nlg.engine.pack import (
    BORROWABLE,
    REPLY_JUDGE,
    ROUTED,
    UNDERSTANDING,
    VERDICT,
    Manifest,
)
from rasa_pal_nlg.train.data.messages.corpora import CORPORA
from rasa_pal_nlg.train.data.voices import TEXT
from rasa_pal_nlg.train.recipe import RECIPES, GeneratorRecipe, Recipe, RoutedRecipe, stored_recipe

_OURS = ("model-written and model-labelled for this project", "part of this repository")
_DATA = {
    "dailydialog": ("DailyDialog (Li et al. 2017)", "**CC BY-NC-SA 4.0: no commercial use**"),
    "scenariosa": ("ScenarioSA (Zhang et al. 2020)", "**none stated**"),
    "dstc9": ("DSTC9 track 1 (Kim et al. 2020)", "Apache-2.0"),
    "wizard_of_wikipedia": ("Wizard of Wikipedia (Dinan et al. 2019)", "CC BY 4.0"),
    "sgd": ("Schema-Guided Dialogue (Rastogi et al. 2020)", "CC BY-SA 4.0"),
    "talk": (f"Small talk, {_OURS[0]}", _OURS[1]),
    "errands": (f"Replies to lines from everyday dealings, {_OURS[0]}", _OURS[1]),
    "personas": (f"Small talk in each persona, {_OURS[0]}", _OURS[1]),
    "topics": (f"Small talk on each topic, {_OURS[0]}", _OURS[1]),
    "crd3": ("CRD3 (Rameshkumar and Bailey 2020)", "CC BY-SA 4.0"),
    "facts": (f"Facts with replies, {_OURS[0]}", _OURS[1]),
    "questions": (f"Questions about facts, {_OURS[0]}", _OURS[1]),
    "written": (f"Small talk and facts, {_OURS[0]}", _OURS[1]),
    "messages": (f"Users' messages and variants of them, {_OURS[0]}", _OURS[1]),
    "verdicts": (f"Yes-or-no questions on facts, {_OURS[0]}", _OURS[1]),
    "chats": (f"Small talk with a business's bot, {_OURS[0]}", _OURS[1]),
    "answers": (f"Facts worded for a question, {_OURS[0]}", _OURS[1]),
    "rewordings": (f"Rewordings of a bot's responses, {_OURS[0]}", _OURS[1]),
    "contrasts": (f"Good and bad replies, {_OURS[0]}", _OURS[1]),
    "hard_contrasts": (f"The same, of kinds that it misjudged, {_OURS[0]}", _OURS[1]),
    "ratings": ("The generators' own samples, model-labelled", "as those generators"),
    "wording_contrasts": (f"Good and bad rewordings, {_OURS[0]}", _OURS[1]),
    "wording_ratings": ("The generator's own rewordings, model-labelled", "as that generator"),
    "occasions": (f"Messages by occasion, with plain replies, {_OURS[0]}", _OURS[1]),
    "paraphrases": (f"Questions that mean the same or only look alike, {_OURS[0]}", _OURS[1]),
    "samples": ("The generator's own samples that the checks kept", "as that generator"),
    "accentor": ("ACCENTOR (Sun et al. 2021), rated by its annotators", "CC BY-SA 4.0"),
    "clinc150": ("CLINC150 (Larson et al. 2019)", "CC BY 3.0"),
    "personality_chat": ("Personality Chat (Microsoft)", "MIT"),
    "products": ("hetPQA and semiPQA (Shen et al. 2022)", "CDLA-Sharing-1.0"),
    "goemotions": ("GoEmotions (Demszky et al. 2020)", "CC BY 4.0"),
    "boolq": ("BoolQ (Clark et al. 2019)", "CC BY-SA 3.0"),
}
_TITLES = {
    ROUTED: "Routed BERT",
    UNDERSTANDING: "The understanding model",
    VERDICT: "The verdict model",
    REPLY_JUDGE: "The reply judge",
}
_NOT_COMMERCIAL = ("dailydialog", "scenariosa")


def _corpora(recipe: Recipe) -> list[str]:
    """A corpus may be read in several ways, as `dailydialog_text` and `dailydialog_turns`."""
    names = [name for stage in recipe.stages for name in stage.data]
    if recipe.model == UNDERSTANDING:
        names = [name if name in CORPORA else "messages" for name in names]
    return list(
        dict.fromkeys(
            n.removesuffix(TEXT).removesuffix("_turns").removeprefix("kept_") for n in names
        )
    )


def _commercial_use(recipes: Iterable[Recipe]) -> list[str]:
    recipes = list(recipes)
    used = {name for recipe in recipes for name in _corpora(recipe)}
    if limiting := [_DATA[name][0] for name in _NOT_COMMERCIAL if name in used]:
        return [
            "**This pack is not cleared for commercial use.** It learnt from",
            f"{' and '.join(limiting)},",
            "whose terms below forbid that or do not grant it. The default pack's recipes",
            "build a pack without them.",
        ]
    if any(isinstance(recipe, GeneratorRecipe) and recipe.transfer for recipe in recipes):
        return ["It started from other generators, whose data may limit commercial use."]
    return [
        "None of its corpora forbids commercial use. Keep to their terms and to the bases'.",
        "Beyond those, the default pack is under this project's licence, Apache-2.0.",
    ]


def model_card(manifest: Manifest) -> str:
    recipes = {part: stored_recipe(keys, RECIPES[part]) for part, keys in manifest.recipes.items()}
    lines = [
        "# Model card",
        "",
        "A pack for rasa-pal-nlg: PAL branches that steer a generator, a classifier of acts",
        "and sentiments, and a reranker that judges whether a fact answers a question.",
    ]
    if UNDERSTANDING in recipes:
        lines.append("An understanding model labels users' messages. It can miss a crisis.")
    if REPLY_JUDGE in recipes:
        lines.append("A reply judge rates small talk and rewordings. It can pass a bad one.")
    if borrowed := [part for part in BORROWABLE if part not in manifest.bases]:
        lines.append(f"It borrows these parts from the default pack: {', '.join(borrowed)}.")
    if ROUTED in recipes:
        lines.append("A routed BERT makes small talk in a persona or on a topic.")
    lines += [
        "The models read and write English. Unchecked, they can say what is false: use them only",
        "behind the checks of rasa-pal-nlg.",
        "",
        *_commercial_use(recipes.values()),
        "",
        "| Part | Base, under its own licence | Revision |",
        "| --- | --- | --- |",
        *(f"| {part} | `{b.name}` | {b.revision or ''} |" for part, b in manifest.bases.items()),
    ]
    for part, recipe in recipes.items():
        steps = sum(stage.steps for stage in recipe.stages)
        took = f", in {manifest.minutes[part]} minutes" if part in manifest.minutes else ""
        examples = sum(stage.steps * stage.batch for stage in recipe.stages)
        lines += [
            "",
            "## " + _TITLES.get(part, f"The {part}"),
            "",
            f"Trained for {steps:,} steps on {examples:,} examples{took}, with seed {recipe.seed}.",
            "",
            "| Data | Licence |",
            "| --- | --- |",
            *("| {} | {} |".format(*_DATA[name]) for name in _corpora(recipe)),
        ]
        if part == "generator" and manifest.added:
            lines += ["", f"Branches from an author's own dialogues: {', '.join(manifest.added)}."]
        if isinstance(recipe, RoutedRecipe) and manifest.routing:
            added = [name for name in manifest.routing.conditions if name not in recipe.conditions]
            lines += ["", f"Its conditions are {', '.join(recipe.conditions)}."]
            if added:
                lines.append(f"Added later, from an author's own text: {', '.join(added)}.")
    lines += [
        "",
        "Sentences from public corpora that the generator learnt have model-labelled sentiments.",
        "",
        "## Scores",
        "",
        "`rasa-pal eval` measures a pack. The project's `docs/benchmarks.md` has the methods.",
    ]
    if manifest.scores:
        lines += ["", "| Measure | Score |", "| --- | --- |"]
        lines += [f"| {measure} | {score} |" for measure, score in manifest.scores.items()]
    return "\n".join(lines) + "\n"
