"""Fit the logistic regressions on the large embedder's vectors: the guard's second opinion, and the
occasion of small talk."""

import random
from collections.abc import Iterator

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression

from rasa_pal_nlg.engine import occasions
from rasa_pal_nlg.engine.heads import Guard
from rasa_pal_nlg.engine.understanding import Embed
from rasa_pal_nlg.train.data.messages.borrowed import occasion_messages
from rasa_pal_nlg.train.data.messages.corpora import CORPORA
from rasa_pal_nlg.train.data.messages.rows import Message, labelled, training_rows
from rasa_pal_nlg.train.data.messages.written import written_messages
from rasa_pal_nlg.train.data.occasions import SOURCE, OccasionData
from rasa_pal_nlg.train.data.sources import TrainingData
from rasa_pal_nlg.train.data.written import read_talk
from rasa_pal_nlg.train.recipe import UnderstandingRecipe

_FROM_EACH_CORPUS, _REMARKS = 600, 2000
_INVERSE_PENALTY = 30


def _messages(recipe: UnderstandingRecipe, data: TrainingData) -> Iterator[Message]:
    yield from training_rows(written_messages(data.written))
    chats = read_talk(data.written / "chats" / "*.yml") if (data.written / "chats").is_dir() else []
    yield from (Message(talk.user, labelled(Guard.NONE)) for talk in chats[: recipe.limit])
    if SOURCE in recipe.sources:
        remarks = occasion_messages(data.written)
        yield from random.Random(recipe.seed).sample(remarks, len(remarks))[
            : recipe.limit or _REMARKS
        ]
    for name in sorted(recipe.sources.intersection(CORPORA)):
        rows = [row for row in training_rows(CORPORA[name](data.corpora)) if row.has(Guard.NONE)]
        count = min(len(rows), recipe.limit or _FROM_EACH_CORPUS, _FROM_EACH_CORPUS)
        yield from random.Random(recipe.seed).sample(rows, count)


def fit_guard_probe(
    recipe: UnderstandingRecipe, data: TrainingData, embed: Embed
) -> dict[str, torch.Tensor]:
    """A row of `weight` and of `bias` for each kind. An empty text stands in each kind, so that
    one without examples has its row too."""
    rows = [("", at) for at in range(len(Guard))]
    for message in _messages(recipe, data):
        rows += [(message.text, at) for at, kind in enumerate(Guard) if message.has(kind)]
    texts, kinds = zip(*rows, strict=True)
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=500).fit(embed(texts), kinds)
    weights = {"weight": model.coef_, "bias": model.intercept_}
    return {name: torch.as_tensor(np.ascontiguousarray(array)) for name, array in weights.items()}


def fit_occasion_probe(data: TrainingData, embed: Embed) -> dict[str, torch.Tensor]:
    """For each occasion that has messages, its weights and then its bias."""
    texts, names, _ = zip(*OccasionData(data.written).remarks, strict=True)
    features = np.array(list(map(occasions.features, texts, embed(texts))))
    model = LogisticRegression(C=_INVERSE_PENALTY, max_iter=200, tol=1e-3).fit(features, names)
    rows = np.column_stack([model.coef_, model.intercept_])
    return {str(name): torch.tensor(row) for name, row in zip(model.classes_, rows, strict=True)}
