"""The modules that serving calls, each from a flat list of tensors to a tuple of tensors."""

from pathlib import Path

from safetensors.torch import load_file
from torch import Tensor, nn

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


def load_graph(name: str, base: Path, trained: Path | None, pal_heads: int) -> nn.Module:
    """The generator's trained weights are inputs of `decoder`. A reader's are loaded into it."""
    graph: nn.Module
    if name == "encoder":
        graph = Encode(load_t5(base, pal_heads)[0])
    elif name == "decoder":
        graph = Step(load_t5(base, pal_heads)[1])
    else:
        weights = load_file(trained) if trained else {}
        reader: nn.Module
        if name == "classifier":
            reader = Classifier(base, len(weights["head.bias"]))
        else:
            reader = Embedder(base) if name == "embedder" else Scorer(base)
        reader.load_state_dict(reader.state_dict() | weights)
        graph = Read(reader)
    return graph.eval().requires_grad_(False)
