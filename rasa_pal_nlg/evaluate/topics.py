"""Whether a topic steers routed BERT, by a classifier that shares nothing with it."""

import itertools
from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from rasa_pal_nlg.engine.decoding import Search, Wish
from rasa_pal_nlg.engine.routed import Routed
from rasa_pal_nlg.train.corpora import TOPICS, Corpora

_TOGETHER = 10  # wishes in one search


@cache
def _classifier(corpora: Corpora) -> Any:
    """Logistic regression on the words of DailyDialog's training turns."""
    rows = [(turn.text, d.topic) for d in corpora.dailydialog("train") for turn in d.turns]
    model = make_pipeline(
        TfidfVectorizer(min_df=3, stop_words="english"),
        LogisticRegression(class_weight="balanced", max_iter=300),
    )
    return model.fit(*zip(*rows, strict=True))


def on_topic(model: Routed, corpora: Corpora, contexts: Sequence[str], steer: bool) -> list[bool]:
    """For one unchecked sample after each context, whether it has the topic whose turn it is."""
    known = [topic for topic in TOPICS.values() if f"topic/{topic}" in model.routing.conditions]
    wanted, rng = (
        list(itertools.islice(itertools.cycle(known), len(contexts))),
        np.random.default_rng(0),
    )
    wishes = [
        Wish(context, {"topic": topic} if steer else {}, rng, count=1)
        for context, topic in zip(contexts, wanted, strict=False)
    ]
    groups = (wishes[at : at + _TOGETHER] for at in range(0, len(wishes), _TOGETHER))
    samples = [own for group in groups for own in Search(model, group).sample(group)]
    found = _classifier(corpora).predict([own[0].text if own else "" for own in samples])
    return [bool(own) and a == b for own, a, b in zip(samples, wanted, found, strict=True)]
