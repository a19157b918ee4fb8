"""Train the PAL branches of a frozen generator."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from tokenizers import Tokenizer

from rasa_pal_nlg.engine.branches import FOLLOWS, active, branch_names
from rasa_pal_nlg.models.pal import Pals
from rasa_pal_nlg.models.t5 import load_t5
from rasa_pal_nlg.train import precision, sampling
from rasa_pal_nlg.train.classifier import ATTRIBUTES
from rasa_pal_nlg.train.examples import Example, Examples
from rasa_pal_nlg.train.recipe import Recipe, Stage
from rasa_pal_nlg.train.written import Target

_IGNORED = -100


class Row(NamedTuple):
    """One prompt, and its replies end to end: the encoder runs once for all of them."""

    prompt: list[int]
    ids: list[int]
    labels: list[int]
    reply: list[int]  # which reply each token belongs to
    branches: list[list[int]]  # of each reply


class GeneratorTask:
    def __init__(self, recipe: Recipe, base: Path, examples: Examples) -> None:
        self._encoder, self._decoder = load_t5(base, recipe.heads)
        layers, size = len(self._decoder.blocks), self._decoder.size
        self._branches = branch_names(ATTRIBUTES)
        self.model = Pals(layers, len(self._branches), size, recipe.width)
        if recipe.fast:
            precision.speed_up(self._encoder, backward=False)
            precision.speed_up(self._decoder, backward=True)
        self._tokenizer = Tokenizer.from_file(str(base / "tokenizer.json"))
        self._default_share = recipe.default_share
        self.sources = examples.sources

    def _values(self, target: Target, grounded: bool, rng: random.Random) -> dict[str, str]:
        """A label may give way to the default branch. With a fact, that learns plain statements."""
        values = {}
        for attribute, value, plain in (
            ("act", target.act, "inform"),
            ("sentiment", target.sentiment, "neutral"),
        ):
            share = self._default_share * (
                2 * (value == plain or target.follows) if grounded else 1
            )
            if rng.random() >= share or (attribute == "act" and target.follows):
                values[attribute] = value
        return values

    def _row(self, example: Example, rng: random.Random) -> Row:
        row = Row(self._tokenizer.encode(example.prompt).ids, [], [], [], [])
        for number, target in enumerate(example.targets):
            lead = self._tokenizer.encode(FOLLOWS).ids[:-1] if target.follows else []
            said = self._tokenizer.encode(target.text).ids
            row.ids.extend([0, *lead, *said[:-1]])
            row.labels.extend([_IGNORED] * len(lead) + said)
            row.reply.extend([number] * (len(lead) + len(said)))
            names = active(ATTRIBUTES, self._values(target, example.grounded, rng))
            row.branches.append(list(map(self._branches.index, names)))
        return row

    def batches(self, stage: Stage, rng: random.Random) -> list[list[Row]]:
        unknown = self._tokenizer.token_to_id("<unk>")
        streams = {
            name: (
                row
                for row in (self._row(example, rng) for example in self.sources[name](rng))
                if unknown not in row.labels
            )
            for name in stage.data
        }
        return sampling.plan(stage, streams, lambda row: len(row.ids), rng)  # type: ignore[arg-type]

    def loss(self, batch: list[Row]) -> torch.Tensor:
        prompts = _padded([row.prompt for row in batch], -1)
        mask = (prompts >= 0).float()
        with torch.no_grad():
            memory = [m.contiguous() for m in self._encoder(prompts.clamp(min=0), mask)]
        ids = _padded([row.ids for row in batch], 0)
        labels = _padded([row.labels for row in batch], _IGNORED)
        reply = _padded([row.reply for row in batch], -1)
        at = torch.arange(ids.shape[1])
        distance = torch.where(reply[:, :, None] == reply[:, None, :], at[:, None] - at, -1)
        mix = torch.zeros(*ids.shape, len(self._branches))
        for number, row in enumerate(batch):
            for which, branches in enumerate(row.branches):
                mix[number, (reply[number] == which).nonzero(), torch.tensor(branches)] = 1
        used = mix.flatten(0, 1).any(0).nonzero()[:, 0]
        layers = [type(layer)(*(weight[used] for weight in layer)) for layer in self.model()]
        hidden, _ = self._decoder(ids, distance, mask[:, None], mix[..., used], layers, memory)
        wanted = labels != _IGNORED
        logits = self._decoder.head(hidden[wanted]).float()
        # Every token counts alike, whether its batch has long rows or short ones.
        total = torch.nn.functional.cross_entropy(logits, labels[wanted], reduction="sum")
        return total / (len(batch) * _TYPICAL_TOKENS)


_TYPICAL_TOKENS = 25


def _padded(rows: Sequence[list[int]], filler: int) -> torch.Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])
