"""The modules that serving calls, each from a flat list of tensors to a tuple of tensors."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import msgspec
from safetensors.torch import load_file
from torch import Tensor, nn

from rasa_pal_nlg.models.bert import RoutedBert, Shape
from rasa_pal_nlg.models.pal import Branches
from rasa_pal_nlg.models.readers import Classifier, Embedder, Scorer
from rasa_pal_nlg.models.t5 import Decoder, Encoder, load_t5


class Read(nn.Module):
    """ids, mask, types -> one row of numbers for each text."""

    def __init__(self, model: nn.Module) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor]:
        return (self.model(*inputs),)


class Encode(nn.Module):
    """ids -> each decoder layer's cross-attention keys and values."""

    def __init__(self, model: Encoder) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self.model(inputs[0], inputs[0].new_ones(inputs[0].shape).float()))


class Step(nn.Module):
    """ids, distance, reads, mix, then for all layers: branches (3 each), memory (2), past (4)
    -> logits, and the new past."""

    def __init__(self, model: Decoder) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        layers, rest = len(self.model.blocks), inputs[4:]
        branches = [Branches(*rest[at : at + 3]) for at in range(0, 3 * layers, 3)]
        memory, past = rest[3 * layers : 5 * layers], rest[5 * layers :]
        hidden, cache = self.model(*inputs[:4], branches, memory, past)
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


def load_graph(name: str, base: Path, trained: Path | None, recipe: Mapping[str, Any]) -> nn.Module:
    """The generator's trained weights are inputs of `decoder`. Others are loaded into the graph."""
    graph: nn.Module
    if name in ("encoder", "decoder"):
        encoder, decoder = load_t5(base, recipe["heads"])
        graph = Encode(encoder) if name == "encoder" else Step(decoder)
    else:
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
