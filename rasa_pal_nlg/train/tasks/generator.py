"""Train a generator: its PAL branches, their blend, its base, or any of these together."""

import random
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from rasa_pal_nlg.engine.branches import KIND, Layout
from rasa_pal_nlg.engine.tokens import Tokenizer
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.models.bases import load_backbone
from rasa_pal_nlg.models.blends import BRANCH_FIELDS
from rasa_pal_nlg.models.pal import Blender, Pals
from rasa_pal_nlg.models.published import Published
from rasa_pal_nlg.train import loop, precision
from rasa_pal_nlg.train.data import sampling
from rasa_pal_nlg.train.data.attributes import ATTRIBUTES, KINDS
from rasa_pal_nlg.train.data.examples import Example, Streams
from rasa_pal_nlg.train.data.masking import IGNORED
from rasa_pal_nlg.train.data.written import Target
from rasa_pal_nlg.train.recipe import GeneratorRecipe, Stage

_TYPICAL_TOKENS = 25
_PLAIN = {"act": "inform", "sentiment": "neutral"}


class PackedReplies(NamedTuple):
    """One prompt, and its replies end to end: the encoder runs once for all of them."""

    prompt: list[int]
    ids: list[int]
    labels: list[int]
    reply: list[int]  # which reply each token belongs to
    mixes: list[dict[str, float]]  # of each reply
    origin: str
    kind: str  # of turn


class Learnt(NamedTuple):
    """What a trained generator hands on, to a pack or to another recipe."""

    layout: Layout
    branches: Mapping[str, Tensor]
    base: Path | None  # its weights, if they are not the published ones

    @property
    def width(self) -> int:
        """Of a branch, or 0 if it has none."""
        return next((w.shape[2] for key, w in self.branches.items() if key.endswith(".down")), 0)


class GeneratorTask(loop.Task):
    """Trains the parts of a generator that its recipe's `learn` names, by teacher forcing."""

    model: Pals

    def __init__(
        self,
        recipe: GeneratorRecipe,
        base: Path,
        streams: Streams,
        earlier: Sequence[Learnt] = (),
        added: Sequence[str] = (),
    ) -> None:
        """It starts from the `earlier` generators, of which a later one wins."""
        self.recipe, self._streams, self.sources = recipe, streams, streams.keys()
        self.tuned = next((learnt.base for learnt in reversed(earlier) if learnt.base), None)
        self.published = Published(base, self.tuned)
        self.backbone = encoder, decoder, loud = load_backbone(self.published)
        values = ATTRIBUTES | {KIND: KINDS}
        self.layout = Layout({a: values[a] for a in recipe.attributes}, recipe.blend, added)
        self._blender = Blender(recipe.blend, recipe.heads, loud)
        if loud and recipe.heads > decoder.stack.heads:  # a branch borrows T5's position biases
            raise PalError(f"`heads` may be {decoder.stack.heads} at most with this base")
        sizes = len(decoder.stack.blocks), len(self.layout.names), decoder.size, recipe.width
        self.model = Pals(*sizes, recipe.blend, len(recipe.attributes))
        for learnt in earlier:
            self._take(learnt)
        for name, weight in self.model.named_parameters():
            weight.requires_grad_(
                ("pals" if name.endswith(BRANCH_FIELDS) else "blend") in recipe.learn
            )
        self.model.base = torch.nn.ModuleList([encoder, decoder]).requires_grad_(
            "base" in recipe.learn
        )
        if recipe.fast:
            precision.speed_up(decoder, backward=True)  # first, as the two may share layers
            precision.speed_up(encoder, backward=False)
        self.marks = self.published.reply_marks()
        self.tokenizer = Tokenizer(base / "tokenizer.json", *self.marks)

    @property
    def branches(self) -> dict[str, Tensor]:
        return self.model.layers.state_dict(prefix="layers.")

    def _take(self, earlier: Learnt) -> None:
        """Copy the branches, and the parts of a dense layer, that both generators have."""
        shared = [name for name in self.layout.names if name in earlier.layout.names]
        ours, theirs = self.layout.rows(shared), earlier.layout.rows(shared)
        for key, weight in self.branches.items():
            if shared and (name := key.rpartition(".")[2]) in theirs:
                if (
                    key not in earlier.branches
                    or earlier.branches[key].shape[1:] != weight.shape[1:]
                ):
                    raise PalError("`transfer` names a generator of another base or `width`")
                weight[ours[name]] = earlier.branches[key][theirs[name]].float()

    def learn_only(self, names: Collection[str]) -> None:
        """The other branches get no gradient."""
        learns = torch.tensor([name in names for name in self.layout.names])[:, None, None]
        for weight in self.model.layers.parameters():
            weight.register_hook(lambda grad: grad.where(learns.to(grad.device), 0))  # type: ignore[no-untyped-call]

    def _values(self, target: Target, grounded: bool, rng: random.Random) -> dict[str, str]:
        """A label may give way to the default branch. With a fact, that learns plain statements."""
        values = target.values
        for attribute, plain in _PLAIN.items():
            share = self.recipe.default_share
            if grounded:
                is_plain = values.get(attribute) == plain or target.follows
                share = 2 * share if is_plain else 0
            if rng.random() < share and not (attribute == "act" and target.follows):
                values.pop(attribute, None)
        if KIND in values and not grounded and rng.random() < self.recipe.default_share / 2:
            del values[KIND]
        return values

    def _row(self, example: Example, rng: random.Random) -> PackedReplies:
        origin, kind = example.origin or example.prompt, example.targets[0].values.get(KIND, "")
        row = PackedReplies(self.tokenizer.prompt(example.prompt), [], [], [], [], origin, kind)
        for number, target in enumerate(example.targets):
            lead = self.tokenizer.lead(follows=target.follows)
            said = self.tokenizer.ids(target.text)
            row.ids.extend([*lead, *said[:-1]])
            row.labels.extend([IGNORED] * (len(lead) - 1) + said)
            row.reply.extend([number] * (len(lead) - 1 + len(said)))
            values = target.values
            if not example.as_scripted:
                values = self._values(target, example.grounded, rng)
            row.mixes.append(self.layout.mix(values, {}, chats=not example.grounded))
        return row

    def batches(self, stage: Stage, rng: random.Random) -> list[list[PackedReplies]]:
        streams = {
            name: (
                row
                for row in (self._row(example, rng) for example in self._streams[name](rng))
                if self.tokenizer.unknown not in row.labels
            )
            for name in stage.data
        }
        if self.recipe.mixed_batches and KIND in self.layout.attributes:
            return sampling.plan(stage, streams, _by_kind, rng, pooled=40)
        if self.recipe.mixed_batches:
            return sampling.plan(stage, streams, lambda row: len(row.ids), rng)
        return sampling.alike(stage, streams, lambda row: tuple(row.mixes[0]), rng)

    def group(self, row: PackedReplies) -> str:
        return row.origin

    def loss(self, batch: list[PackedReplies]) -> Tensor:
        encoder, decoder, _ = self.backbone
        prompts = _padded([row.prompt for row in batch], -1)
        attention_mask = (prompts >= 0).float()
        memory = [part.contiguous() for part in encoder(prompts.clamp(min=0), attention_mask)]
        ids = _padded([row.ids for row in batch], 0)
        labels = _padded([row.labels for row in batch], IGNORED)
        reply = _padded([row.reply for row in batch], -1)
        at = torch.arange(ids.shape[1])
        distance = torch.where(reply[:, :, None] == reply[:, None, :], at[:, None] - at, -1)
        active = {name for row in batch for mix in row.mixes for name in mix}
        used = [name for name in self.layout.names if name in active]
        mix = torch.zeros(*ids.shape, len(used))
        for number, row in enumerate(batch):
            weights = torch.tensor(
                [[reply_mix.get(name, 0.0) for name in used] for reply_mix in row.mixes]
            )
            mix[number, : len(row.ids)] = weights[row.reply]
        branches = self.model(self.layout.rows(used))
        hidden, _ = decoder(
            ids, distance, attention_mask[:, None], mix, self._blender, branches, memory
        )
        labelled = labels != IGNORED
        logits = decoder.head(hidden[labelled]).float()
        # Every token counts alike, whether its batch has long rows or short ones.
        total = torch.nn.functional.cross_entropy(logits, labels[labelled], reduction="sum")
        return total / (len(batch) * _TYPICAL_TOKENS)


def _by_kind(row: PackedReplies) -> int:
    """A batch pays for every branch that it uses, so it should have few kinds of turn."""
    return len(row.ids) + 1000 * (KINDS.index(row.kind) if row.kind in KINDS else len(KINDS))


def _padded(rows: Sequence[list[int]], filler: int) -> Tensor:
    width = max(map(len, rows))
    return torch.tensor([row + [filler] * (width - len(row)) for row in rows])
