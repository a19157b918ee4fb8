"""A frozen Flan-T5 whose decoder takes PAL branches, written over explicit masks and caches.

The decoder reads a flat list of tokens. `distance` says which earlier tokens each one sees and how
far back they stand, so one row can hold several replies, a tree of them, or several requests.
"""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

from rasa_pal_nlg.faults import Fault, PalError
from rasa_pal_nlg.models.pal import HIDDEN, Branches, attend, blend


class _Weights:
    """Builds frozen modules from a checkpoint. `sources` on each names the tensors it came from."""

    def __init__(self, base: Path) -> None:
        self.config = json.loads((base / "config.json").read_text())
        self._tensors = load_file(base / "model.safetensors")
        if (
            self.config.get("feed_forward_proj") != "gated-gelu"
            or "lm_head.weight" not in self._tensors
        ):
            raise PalError(Fault("the generator's base must be a Flan-T5 or T5 v1.1 model", base))

    def fill(self, module: nn.Module, *names: str) -> nn.Module:
        sources = [f"{name}.weight" for name in names]
        weight = torch.cat([self._tensors[source] for source in sources]).float()
        module.weight = nn.Parameter(weight, requires_grad=False)
        module.__dict__["sources"] = sources
        return module

    def linear(self, *names: str) -> nn.Module:
        return self.fill(nn.Linear(1, 1, bias=False), *names)

    def table(self, name: str) -> nn.Module:
        return self.fill(nn.Embedding(1, 1), name)

    def norm(self, name: str) -> nn.Module:
        return self.fill(_Norm(self.config["layer_norm_epsilon"]), name)


class _Norm(nn.Module):
    weight: Tensor

    def __init__(self, epsilon: float) -> None:
        super().__init__()
        self._epsilon = epsilon

    def forward(self, x: Tensor) -> Tensor:
        return x / (x.pow(2).mean(-1, keepdim=True) + self._epsilon).sqrt() * self.weight


class _Block(nn.Module):
    def __init__(self, weights: _Weights, stack: str, number: int) -> None:
        super().__init__()
        self._size = weights.config["d_kv"]
        own, cross = (f"{stack}.block.{number}.layer.{at}" for at in (0, 1))
        last = f"{stack}.block.{number}.layer.{2 if stack == 'decoder' else 1}"
        self.norm = weights.norm(f"{own}.layer_norm")
        self.qkv = weights.linear(*(f"{own}.SelfAttention.{part}" for part in "qkv"))
        self.out = weights.linear(f"{own}.SelfAttention.o")
        if stack == "decoder":
            self.cross_norm = weights.norm(f"{cross}.layer_norm")
            self.cross_query = weights.linear(f"{cross}.EncDecAttention.q")
            self.cross_out = weights.linear(f"{cross}.EncDecAttention.o")
        self.feed_norm = weights.norm(f"{last}.layer_norm")
        self.wi = weights.linear(f"{last}.DenseReluDense.wi_0", f"{last}.DenseReluDense.wi_1")
        self.wo = weights.linear(f"{last}.DenseReluDense.wo")

    def heads(self, x: Tensor) -> Tensor:
        return torch.unflatten(x, -1, (-1, self._size)).transpose(1, 2)

    def feed(self, x: Tensor) -> Tensor:
        gate, value = self.wi(self.feed_norm(x)).chunk(2, -1)
        fed: Tensor = self.wo(functional.gelu(gate, approximate="tanh") * value)
        return x + fed


def _buckets(count: int, limit: int) -> Tensor:
    """T5's bucket for each distance up to `limit`: exact when near, logarithmic when far."""
    distance, exact = torch.arange(limit + 1), count // 2
    far = (distance.clamp(min=1) / exact).log() / math.log(limit / exact) * (count - exact)
    return torch.where(distance < exact, distance, (exact + far.long()).clamp(max=count - 1))


class _Stack(nn.Module):
    buckets: Tensor

    def __init__(self, weights: _Weights, stack: str, layers: int) -> None:
        super().__init__()
        self._limit = weights.config["relative_attention_max_distance"]
        self._count = weights.config["relative_attention_num_buckets"] // (1 + (stack == "encoder"))
        self.register_buffer("buckets", _buckets(self._count, self._limit), persistent=False)
        self.embed = weights.table("shared")
        self.bias = weights.table(f"{stack}.block.0.layer.0.SelfAttention.relative_attention_bias")
        self._blocks = [_Block(weights, stack, number) for number in range(layers)]
        self.blocks = nn.ModuleList(self._blocks)
        self.norm = weights.norm(f"{stack}.final_layer_norm")


class Encoder(_Stack):
    def __init__(self, weights: _Weights) -> None:
        super().__init__(weights, "encoder", weights.config["num_layers"])
        self._readers = weights.config["num_decoder_layers"]
        self.memory = weights.linear(
            *(
                f"decoder.block.{number}.layer.1.EncDecAttention.{part}"
                for number in range(self._readers)
                for part in "kv"
            )
        )

    def forward(self, ids: Tensor, mask: Tensor) -> Sequence[Tensor]:
        """The cross-attention keys and values of each decoder layer, in turn."""
        at = torch.arange(ids.shape[1], device=ids.device)
        ahead = at[None, :] - at[:, None]
        bucket = self.buckets[ahead.abs().clamp(max=self._limit)] + (ahead > 0) * self._count
        bias = self.bias(bucket).permute(2, 0, 1) + (1 - mask[:, None, None, :]) * HIDDEN
        x = self.embed(ids)
        for block in self._blocks:
            query, keys, values = block.heads(block.qkv(block.norm(x))).chunk(3, 1)
            x = block.feed(x + block.out(attend(query, keys, values, bias)))
        return self._blocks[0].heads(self.memory(self.norm(x))).chunk(2 * self._readers, 1)


class Decoder(_Stack):
    def __init__(self, weights: _Weights, pal_heads: int) -> None:
        super().__init__(weights, "decoder", weights.config["num_decoder_layers"])
        self.size, self.pal_heads = weights.config["d_model"], pal_heads
        self.heads, self.head_size = weights.config["num_heads"], weights.config["d_kv"]
        self.head = weights.linear("lm_head")

    def forward(
        self,
        ids: Tensor,
        distance: Tensor,
        reads: Tensor,
        mix: Tensor,
        branches: Sequence[Branches],
        memory: Sequence[Tensor],
        past: Sequence[Tensor] = (),
    ) -> tuple[Tensor, list[Tensor]]:
        """The last hidden states, and the cache: keys, values, PAL keys, PAL values for each layer.

        `distance` is `[rows, tokens, past + tokens]`, negative where a token is out of sight.
        `reads` is `[rows, tokens, memory]`, 1 on the token's own prompt. `mix` is
        `[rows, tokens, branches]`.
        """
        bias = self.bias(self.buckets[distance.clamp(0, self._limit)]).permute(0, 3, 1, 2)
        bias = bias + (distance < 0)[:, None] * HIDDEN
        pal_bias, cross_bias = bias[:, : self.pal_heads], (1 - reads[:, None]) * HIDDEN
        mix = mix.flatten(0, 1).T.unsqueeze(-1)
        x, cache = self.embed(ids), []
        for number, block in enumerate(self._blocks):
            normed, own = block.norm(x), past[4 * number : 4 * number + 4]
            query, keys, values = block.heads(block.qkv(normed)).chunk(3, 1)
            if own:
                keys, values = torch.cat([own[0], keys], 2), torch.cat([own[1], values], 2)
            added, pal_cache = blend(
                normed, x, branches[number], mix, pal_bias, (own[2], own[3]) if own else None
            )
            x = x + block.out(attend(query, keys, values, bias)) + added
            query = block.heads(block.cross_query(block.cross_norm(x)))
            read = attend(query, memory[2 * number], memory[2 * number + 1], cross_bias)
            x = block.feed(x + block.cross_out(read))
            cache += [keys, values, *pal_cache]
        return self.norm(x), cache


def load_t5(base: Path, pal_heads: int) -> tuple[Encoder, Decoder]:
    weights = _Weights(base)
    return Encoder(weights), Decoder(weights, pal_heads)
