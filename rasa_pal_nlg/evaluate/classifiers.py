"""The classifiers, on test rows that do not occur in the training rows."""

from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.evaluate.figures import Figures, balanced
from rasa_pal_nlg.evaluate.inputs import Inputs
from rasa_pal_nlg.train.classifier import dailydialog, scenariosa
from rasa_pal_nlg.train.corpora import fingerprint


def score(engine: Engine, given: Inputs) -> Figures:
    for attribute, read in (("act", dailydialog), ("sentiment", scenariosa)):
        seen = {fingerprint(row.text) for row in read(given.corpora, "train")}
        rows = [row for row in read(given.corpora, "test") if fingerprint(row.text) not in seen][
            : given.limit
        ]
        chances = engine.classify(attribute, [(row.previous, row.text) for row in rows])
        found = [max(own, key=own.__getitem__) for own in chances]
        yield f"Classifier, {attribute}", balanced([row.value for row in rows], found)
