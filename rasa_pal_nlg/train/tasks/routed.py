"""Train routed BERT on dialogue and labelled text."""

import itertools
import random
from collections.abc import Sequence
from pathlib import Path

import msgspec
import torch
from tokenizers import Tokenizer
from tokenizers.implementations.bert_wordpiece import BertWordPieceTokenizer
from torch import Tensor, nn

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.pack import Routing
from rasa_pal_nlg.engine.routed_input import WordPieces, multi_hot, type_names
from rasa_pal_nlg.models.bert import RoutedBert, Shape
from rasa_pal_nlg.models.routing import Conditions
from rasa_pal_nlg.train import loop, precision
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES
from rasa_pal_nlg.train.data.masking import IGNORED, MaskedRow, Masker
from rasa_pal_nlg.train.data.voices import TEXT, Sources
from rasa_pal_nlg.train.recipe import RoutedRecipe, Stage

TYPES = type_names(ATTRIBUTES)


def word_pieces(base: Path) -> WordPieces:
    """Google's small BERTs come with a list of uncased pieces alone."""
    if (base / "tokenizer.json").is_file():
        return WordPieces(Tokenizer.from_file(str(base / "tokenizer.json")))
    return WordPieces(Tokenizer.from_str(BertWordPieceTokenizer(str(base / "vocab.txt")).to_str()))


class RoutedTask(loop.Task):
    """Trains routed BERT and its conditions' vectors to predict masked tokens."""

    def __init__(self, recipe: RoutedRecipe, base: Path, voices: Sources) -> None:
        self.recipe, self.pieces, self._voices = recipe, word_pieces(base), voices
        self.bert = RoutedBert(
            base, msgspec.convert(recipe, Shape, from_attributes=True), len(TYPES)
        )
        self.conditions = Conditions(len(recipe.conditions), self.bert.sets, self.bert.size)
        self.model = nn.ModuleDict({"bert": self.bert, "conditions": self.conditions})
        self.sources = voices.names
        if recipe.fast:
            precision.speed_up(self.bert, backward=True)

    @property
    def routing(self) -> Routing:
        bert = self.bert
        sizes = len(bert.layers), bert.heads, bert.size, bert.sets
        return Routing(self.recipe.conditions, TYPES, *sizes)

    def batches(self, stage: Stage, rng: random.Random) -> list[list[MaskedRow]]:
        """Every batch has the same number of texts."""
        text = {name: share for name, share in stage.data.items() if name.endswith(TEXT)}
        dialogue = {name: share for name, share in stage.data.items() if name not in text}
        count = round(stage.batch * sum(text.values()) / sum(stage.data.values()))
        corpus = (line.text for name in text for line in self._voices.lines(name))
        masker = Masker(self.recipe, self.pieces, corpus)
        parts = [
            sampling.plan(
                msgspec.structs.replace(stage, batch=size, data=data),
                {
                    n: (masker.row(group, rng) for group in self._voices.stream(n, rng))
                    for n in data
                },
                lambda row: len(row.ids),
                rng,
            )
            for size, data in ((stage.batch - count, dialogue), (count, text))
            if size
        ]
        return [[row for part in batch for row in part] for batch in zip(*parts, strict=True)]

    def nll(self, rows: Sequence[MaskedRow]) -> Tensor:
        """The negative log-probability of each token to predict."""
        width = max(len(row.ids) for row in rows)
        ids, positions = torch.zeros(2, len(rows), width, dtype=torch.long)
        labels = torch.full_like(ids, IGNORED)
        types = torch.zeros(*ids.shape, len(TYPES))
        mix = torch.zeros(*ids.shape, len(self.recipe.conditions))
        attention_mask = torch.eye(width, dtype=torch.bool).repeat(len(rows), 1, 1)
        for at, row in enumerate(rows):
            span = at, slice(len(row.ids))
            ids[span], positions[span] = torch.tensor(row.ids), torch.tensor(row.positions)
            labels[span] = torch.tensor(row.labels)
            types[span] = torch.as_tensor(multi_hot(row.tags, TYPES))
            mix[span] = torch.as_tensor(multi_hot(row.tags, self.recipe.conditions))
            keys, (starts, stops) = torch.arange(width), _bounds(row.visible)
            attention_mask[span] |= (keys < row.source) | ((starts <= keys) & (keys < stops))
        hidden, _ = self.bert(
            ids, positions, types, attention_mask.float(), mix, self.conditions.vectors
        )
        labelled = labels != IGNORED
        logits = self.bert.logits(hidden[labelled]).float()
        return nn.functional.cross_entropy(logits, labels[labelled], reduction="none")

    def loss(self, batch: list[MaskedRow]) -> Tensor:
        """Dialogue and text pass apart, as their lengths differ."""
        kinds = itertools.groupby(batch, lambda row: row.is_text)
        return torch.cat([self.nll(list(rows)) for _, rows in kinds]).mean()

    def group(self, row: MaskedRow) -> str:
        """The end of the source, in any spelling; of plain text, all of it."""
        source = row.ids if row.is_text else row.ids[: row.source]
        return " ".join(
            english.words(self.pieces.text(source).rpartition("|")[2].partition("#")[0])
        )

    def size(self, batch: list[MaskedRow]) -> int:
        return sum(len(row.labels) - row.labels.count(IGNORED) for row in batch)


def _bounds(ranges: Sequence[range]) -> Tensor:
    return torch.tensor([[[r.start] for r in ranges], [[r.stop] for r in ranges]])
