"""Train one small encoder, with several heads, to understand a user's message."""

import random
from collections.abc import Iterator
from pathlib import Path

import torch

from rasa_pal_nlg.engine.heads import HEADS, OUTPUTS
from rasa_pal_nlg.engine.tokens import MESSAGE_TOKENS, BatchTokenizer, Text, message_input
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.models.readers import MultiHeadClassifier
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.messages import variants
from rasa_pal_nlg.train.data.messages.borrowed import occasion_messages, paraphrase_messages
from rasa_pal_nlg.train.data.messages.corpora import CORPORA
from rasa_pal_nlg.train.data.messages.rows import Message, training_rows
from rasa_pal_nlg.train.data.messages.written import written_messages
from rasa_pal_nlg.train.data.sources import TrainingData
from rasa_pal_nlg.train.recipe import Stage, UnderstandingRecipe

_BY_FILE_NAME = ("everyday", "customers")  # the written messages whose files have such a name


def _input(row: Message) -> Text:
    return message_input(row.history, row.text)


def partial_label_loss(logits: torch.Tensor, rows: list[Message]) -> torch.Tensor:
    """The mean over rows of each head's -log P(a label that may be right), summed over the heads.
    Any label of an unlabelled head may be right, so that head costs nothing."""
    allowed = torch.tensor(
        [[label in row.labels.get(head, {label}) for head, label in OUTPUTS] for row in rows]
    )
    sizes = [len(labels) for labels in HEADS.values()]
    every_label, right_labels = logits.float(), logits.float().where(allowed, -1e4)
    heads = zip(
        torch.split(every_label, sizes, 1), torch.split(right_labels, sizes, 1), strict=True
    )
    losses = [every.logsumexp(1) - right.logsumexp(1) for every, right in heads]
    return torch.stack(losses).sum(0).mean()


class UnderstandingTask(loop.Task):
    """Trains on written messages, on variants of them, and on people's own."""

    sources = (
        "written",
        *_BY_FILE_NAME,
        "occasions",
        "paraphrases",
        "keywords",
        "joined",
        *CORPORA,
    )

    def __init__(self, recipe: UnderstandingRecipe, base: Path, data: TrainingData) -> None:
        self._recipe, self._corpora, self._folder = recipe, data.corpora, data.written
        self._written = training_rows(written_messages(data.written))
        self.model = MultiHeadClassifier(base, len(OUTPUTS)).eval()  # no dropout, which is slow
        self._tokenizer = BatchTokenizer(base / "tokenizer.json", MESSAGE_TOKENS)

    def batches(self, stage: Stage, rng: random.Random) -> list[list[Message]]:
        typist = variants.Typist(self._written, rng)
        streams = {name: map(typist, self._stream(name, rng)) for name in stage.data}
        return sampling.plan(stage, streams, self._length, rng)

    def _length(self, row: Message) -> int:
        ids, *_ = self._tokenizer([_input(row)])
        return ids.size

    def _stream(self, name: str, rng: random.Random) -> Iterator[Message]:
        if name == "joined":
            yield from variants.joined(self._written, rng)
        elif name == "keywords":
            yield from sampling.endless(variants.keywords(self._written), rng)
        elif name in _BY_FILE_NAME:
            rows = training_rows(written_messages(self._folder, f"*{name}*"))
            yield from sampling.endless(rows, rng)
        elif name == "occasions":
            yield from sampling.endless(training_rows(occasion_messages(self._folder)), rng)
        elif name == "paraphrases":
            yield from sampling.endless(training_rows(paraphrase_messages(self._folder)), rng)
        elif name == "written":
            yield from sampling.endless(self._written, rng)
        else:
            rows = training_rows(CORPORA[name](self._corpora))
            yield from sampling.endless(rows[: self._recipe.limit], rng)
        raise PalError(f"the data '{name}' has no rows to train on; take it out of the recipe")

    def loss(self, batch: list[Message]) -> torch.Tensor:
        inputs = self._tokenizer([_input(row) for row in batch])
        return partial_label_loss(self.model(*map(torch.as_tensor, inputs)), batch)
