"""The modules that serving calls, each from a flat list of tensors to a tuple of tensors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from safetensors.torch import load_file
from torch import Tensor, nn

from rasa_pal_nlg.models.bert import RoutedBert, Shape
from rasa_pal_nlg.models.blends import Blend, fields
from rasa_pal_nlg.models.pal import Blender, Branches
from rasa_pal_nlg.models.readers import Classifier, Embedder, Scorer
from rasa_pal_nlg.models.transformer import Backbone, Decoder, Encoder


class Read(nn.Module):
    """ids, mask, types -> one row of numbers for each text."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self.model(*inputs),)


class Encode(nn.Module):
    """ids -> the prompt's keys and values for each decoder layer."""

    def __init__(self, model: Encoder) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.model(inputs[0], inputs[0].new_ones(inputs[0].shape).float()))


class Step(nn.Module):
    """ids, distance, reads, mix, then for all layers: branches (3 to 5 each, by the blend), memory
    (2), past (4) -> logits, and the new past."""

    def __init__(self, model: Decoder, blender: Blender) -> None:
        super().__init__()
        self.model, self.blender = model, blender

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        layers, each = len(self.model.stack.blocks), len(fields(self.blender.blend))
        weights, rest = inputs[4 : 4 + each * layers], inputs[4 + each * layers :]
        branches = [Branches(*weights[at : at + each]) for at in range(0, len(weights), each)]
        memory, past = rest[: 2 * layers], rest[2 * layers :]
        hidden, cache = self.model(*inputs[:4], self.blender, branches, memory, past)
        return self.model.head(hidden), *cache


class Predict(nn.Module):
    """ids, positions, types, sees, mix, vectors, the places of the twins (which come last), then
    each layer's past (2) -> the twins' logits, and the new past without them."""

    def __init__(self, model: RoutedBert) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        hidden, cache = self.model(*inputs[:6], inputs[7:])
        twins = inputs[6]
        kept = cache[0].shape[2] - twins.shape[0]
        return self.model.logits(hidden[0, twins]), *(part[:, :, :kept] for part in cache)


def generator_graphs(backbone: Backbone, blend: Blend, heads: int) -> dict[str, nn.Module]:
    """The weights of the branches are inputs of `decoder`."""
    blender = Blender(blend, heads, backbone.loud)
    return {"encoder": Encode(backbone.encoder), "decoder": Step(backbone.decoder, blender)}


def load_graph(name: str, base: Path, trained: Path | None, recipe: Mapping[str, Any]) -> nn.Module:
    """Any graph but the generator's, with its trained weights."""
    weights = load_file(trained) if trained else {}
    model: nn.Module
    if name == "routed_bert":
        model = RoutedBert(base, msgspec.convert(recipe, Shape), len(weights["types"]))
    elif name == "classifier":
        model = Classifier(base, len(weights["head.bias"]))
    else:
        model = Embedder(base) if name == "embedder" else Scorer(base)
    model.load_state_dict(model.state_dict() | weights)
    graph = Predict(model) if isinstance(model, RoutedBert) else Read(model)
    return graph.eval().requires_grad_(False)
