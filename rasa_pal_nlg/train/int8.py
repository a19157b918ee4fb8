"""Multiply by frozen weights in 8 bits, forwards and backwards: about three times as fast on x86."""

import warnings
from typing import Any

import torch
from torch import Tensor, nn


class _Product:
    """`x @ weight.T`, with 7-bit weights by channel and each row of `x` scaled by its maximum."""

    def __init__(self, weight: Tensor) -> None:
        scales = weight.abs().amax(1).clamp(min=1e-8).double() / 63
        zeros = torch.zeros(len(weight), dtype=torch.long)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # torch deprecates these, but has no other on AVX2
            rounded = torch.quantize_per_channel(weight.contiguous(), scales, zeros, 0, torch.qint8)
        self._packed = torch.ops.quantized.linear_prepack(rounded, None)

    def __call__(self, x: Tensor) -> Tensor:
        size = x.abs().amax(-1, keepdim=True).clamp_(min=1e-20)
        product: Tensor = torch.ops.quantized.linear_dynamic(x / size, self._packed, False)
        return product.mul_(size)


class _Frozen(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor, layer: "_Linear") -> Tensor:
        ctx.layer = layer
        return layer.ahead(x) if layer.ahead else x @ layer.matrix.T

    @staticmethod
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None]:  # type: ignore[override]
        layer = ctx.layer
        return layer.back(grad) if layer.back else grad @ layer.matrix, None


class _Linear(nn.Module):
    def __init__(self, weight: Tensor, ahead: bool, back: bool) -> None:
        super().__init__()
        self.matrix = weight
        self.ahead = _Product(weight) if ahead else None
        self.back = _Product(weight.T) if back else None

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = _Frozen.apply(x, self)  # type: ignore[no-untyped-call]
        return product


def speed_up(model: nn.Module, *, backward: bool) -> None:
    """Swap the model's linear layers. The inputs of `wo` and the gradients of `head` stay in
    floating point, as they have outliers that 8 bits cannot hold."""
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if isinstance(child, nn.Linear):
                fast = _Linear(child.weight.data, name != "wo", backward and name != "head")
                setattr(parent, name, fast)
