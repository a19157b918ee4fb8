"""Projected attention layers: narrow attention branches beside a frozen self-attention."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

HIDDEN = -1e9  # the bias on a key that is out of sight
_SCALE = 0.1  # of the residual stream's RMS, which in T5 grows to thousands


class Branches(NamedTuple):
    """The weights of some branches of one layer."""

    down: Tensor  # [branches, model, width]
    qkv: Tensor  # [branches, width, 3 * width]
    up: Tensor  # [branches, width, model]


class Pals(nn.Module):
    """Every branch of every layer. Up-projections start at zero, so training starts at the base."""

    def __init__(self, layers: int, branches: int, model: int, width: int) -> None:
        super().__init__()
        shapes = {"down": (model, width), "qkv": (width, 3 * width), "up": (width, model)}
        self.layers = nn.ModuleList(
            nn.ParameterDict(
                {
                    name: torch.randn(branches, *shape) * (name != "up") / shape[0] ** 0.5
                    for name, shape in shapes.items()
                }
            )
            for _ in range(layers)
        )

    def forward(self) -> list[Branches]:
        return [
            Branches(*(getattr(layer, name) for name in Branches._fields)) for layer in self.layers
        ]


def attend(query: Tensor, keys: Tensor, values: Tensor, bias: Tensor) -> Tensor:
    """Attention over `[..., heads, tokens, size]`, with the heads joined again."""
    weights = (query @ keys.transpose(-1, -2) + bias).softmax(-1)
    return (weights @ values).transpose(-2, -3).flatten(-2)


def blend(
    normed: Tensor,
    residual: Tensor,
    branches: Branches,
    mix: Tensor,
    bias: Tensor,
    past: tuple[Tensor, Tensor] | None,
) -> tuple[Tensor, tuple[Tensor, Tensor]]:
    """The residual blend: what the branches add to the main attention, and their new cache.

    `normed` is `[rows, tokens, model]`, `mix` `[branches, rows * tokens, 1]` and `bias`
    `[rows, heads, tokens, keys]`. A cache is `[branches, rows, heads, keys, size]`.
    """
    rows, tokens, _ = normed.shape
    heads, width = bias.shape[1], branches.down.shape[2]
    narrow = normed.flatten(0, 1) @ branches.down
    qkv = (narrow @ branches.qkv).reshape(-1, rows, tokens, 3 * heads, width // heads)
    query, keys, values = qkv.transpose(2, 3).chunk(3, 2)
    if past is not None:
        keys, values = torch.cat([past[0], keys], 3), torch.cat([past[1], values], 3)
    narrow = narrow + attend(query, keys, values, bias).flatten(1, 2)
    added = (functional.gelu(narrow @ branches.up) * mix).sum(0).reshape(normed.shape)
    size = residual.detach().square().mean(-1, keepdim=True).sqrt()
    return added * (_SCALE * size), (keys, values)
