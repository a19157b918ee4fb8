"""Faster sums for training: bf16 where the hardware has it, else 8-bit products on a CPU."""

import warnings
from typing import Any

import torch
from torch import Tensor, nn


def has_bf16() -> bool:
    if torch.cuda.is_available():
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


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
    def backward(ctx: Any, grad: Tensor) -> tuple[Tensor, None]:
        layer = ctx.layer
        return layer.back(grad) if layer.back else grad @ layer.matrix, None


class _Linear(nn.Module):
    def __init__(self, exact: nn.Linear, ahead: bool, back: bool) -> None:
        super().__init__()
        self.matrix = weight = exact.weight.data
        self.bias = exact.bias
        self.ahead = _Product(weight) if ahead else None
        self.back = _Product(weight.T) if back else None

    def forward(self, x: Tensor) -> Tensor:
        product: Tensor = _Frozen.apply(x, self)  # type: ignore[no-untyped-call]
        return product if self.bias is None else product + self.bias


def speed_up(model: nn.Module, *, backward: bool) -> None:
    """Round a model's frozen matrices. In 8 bits, inputs with outliers and the gradients of
    `head` stay in floating point."""
    in_8_bits = "fbgemm" in torch.backends.quantized.supported_engines
    for parent in list(model.modules()):
        for name, child in list(parent.named_children()):
            if not isinstance(child, nn.Linear) or child.weight.requires_grad:
                continue
            if has_bf16():
                child.weight.data = child.weight.data.bfloat16()
            elif in_8_bits and not torch.cuda.is_available():
                ahead = not getattr(child, "outliers", False)
                setattr(parent, name, _Linear(child, ahead, backward and name != "head"))
