"""Tune a cross-encoder to rate small talk and rewordings, as LaMDA's discriminator does."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import torch

from rasa_pal_nlg.engine.pack import REPLY_JUDGE
from rasa_pal_nlg.engine.ratings import Rating
from rasa_pal_nlg.engine.tokens import MAX_TOKENS, BatchTokenizer
from rasa_pal_nlg.models.deberta import TunedDeberta, Tuning
from rasa_pal_nlg.models.pal import MASKED
from rasa_pal_nlg.train import loop, precision
from rasa_pal_nlg.train.data import ratings, sampling
from rasa_pal_nlg.train.data.ratings import Rated
from rasa_pal_nlg.train.data.sources import TrainingData
from rasa_pal_nlg.train.data.written import Written
from rasa_pal_nlg.train.recipe import ReplyJudgeRecipe, Stage

_RATED = ("ratings", "contrasts", "hard_contrasts")
_COMPARED = ("wording_ratings", "wording_contrasts")


class ReplyJudgeTask(loop.Task):
    """A row whose rating is only partly known is right with any that it allows."""

    sources: dict[str, Callable[[random.Random], Iterator[Rated]]]

    def __init__(self, recipe: ReplyJudgeRecipe, base: Path, data: TrainingData) -> None:
        self.model = TunedDeberta(base, Tuning(recipe.rank, recipe.tuned_layers), len(Rating))
        if recipe.fast:
            precision.speed_up(self.model, backward=True)
        self._tokenizer = BatchTokenizer(base / "tokenizer.json", MAX_TOKENS[REPLY_JUDGE])
        folder = data.written
        self.sources = {
            **{name: partial(ratings.rated, folder / name) for name in _RATED},
            **{name: partial(ratings.compared, folder / name) for name in _COMPARED},
            "chats": partial(ratings.written, folder),
            "occasions": partial(ratings.by_occasion, folder),
            "answers": partial(ratings.room_to_improve, folder),
            "paraphrases": partial(ratings.paraphrases, folder),
            "facts": lambda rng: ratings.after_facts(Written(folder), rng),
            "accentor": partial(ratings.accentor, data.corpora, recipe.limit),
        }

    def batches(self, stage: Stage, rng: random.Random) -> list[list[Rated]]:
        streams = {name: self.sources[name](rng) for name in stage.data}
        return sampling.plan(stage, streams, self._tokens, rng)

    def _tokens(self, row: Rated) -> int:
        return int(self._tokenizer([(row.context, row.text)])[0].size)

    def group(self, row: Rated) -> str:
        return row.user

    def loss(self, batch: list[Rated]) -> torch.Tensor:
        arrays = self._tokenizer([(row.context, row.text) for row in batch])
        log_probabilities = self.model(*map(torch.as_tensor, arrays)).float().log_softmax(-1)
        allowed = torch.tensor([[rating in row.ratings for rating in Rating] for row in batch])
        loss: torch.Tensor = -log_probabilities.masked_fill(~allowed, MASKED).logsumexp(-1).mean()
        return loss
