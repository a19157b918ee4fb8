"""How many claims small talk's checks let through, and how many harmless sentences they reject."""

from collections import defaultdict

from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.evaluate.figures import Figures, progress, share
from rasa_pal_nlg.evaluate.inputs import SETS, Inputs, rows_of
from rasa_pal_nlg.evaluate.served import factless_speaker
from rasa_pal_nlg.train.data import sieve
from rasa_pal_nlg.verify.brief import Brief, Context, Grounds, Role, Sentence


def score(engine: Engine, inputs: Inputs) -> Figures:
    """Beside the patterns that sift training data."""
    models, passed = factless_speaker(engine).models, defaultdict(list)
    for row in progress(rows_of(SETS / "test" / "claims.csv")[: inputs.limit], "Checking"):
        user, text, words = row["user"], row["reply"], [models.writers.vocabulary]
        brief = Brief(Role.SMALL_TALK, None, Grounds(user), Context(user), vocabularies=words)
        reason = models.verifier.check_sample(Sentence(text, text), brief)
        passed["the checks", row["label"]].append(reason is None)
        passed["patterns", row["label"]].append(sieve.is_small_talk(text, user))
    for (name, label), verdicts in sorted(passed.items()):
        yield f"Passed by {name}, {label}", share(verdicts)
