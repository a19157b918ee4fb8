"""Llama and its like, such as SmolLM2: rotary positions, and heads that share keys and values."""

from collections.abc import Sequence
from functools import partial

import torch
from torch import Tensor
from transformers.models.llama.modeling_llama import LlamaRotaryEmbedding

from rasa_pal_nlg.models.published import Published
from rasa_pal_nlg.models.transformer import (
    Attention,
    Backbone,
    Block,
    Decoder,
    Encoder,
    Feed,
    Stack,
)


class _Rotary(Stack):
    speeds: Tensor

    def __init__(self, base: Published) -> None:
        config, linear = base.config, base.linear
        norm = partial(base.rms_norm, epsilon=config.rms_norm_eps)
        blocks = [
            Block(
                Attention(
                    norm(f"{layer}.input_layernorm"),
                    linear(*(f"{layer}.self_attn.{part}_proj" for part in "qkv")),
                    linear(f"{layer}.self_attn.o_proj"),
                ),
                Feed(
                    norm(f"{layer}.post_attention_layernorm"),
                    linear(f"{layer}.mlp.gate_proj", f"{layer}.mlp.up_proj"),
                    linear(f"{layer}.mlp.down_proj"),
                    config.hidden_act,
                    gated=True,
                ),
            )
            for layer in (f"model.layers.{at}" for at in range(config.num_hidden_layers))
        ]
        rotary, heads = LlamaRotaryEmbedding(config), config.num_attention_heads
        speeds = rotary.get_buffer("inv_freq").repeat(2)
        words = base.table("model.embed_tokens")
        super().__init__(words, blocks, norm("model.norm"), heads, len(speeds))
        self.register_buffer("speeds", speeds, persistent=False)
        self.scale *= rotary.attention_scaling**2
        self._shared = config.num_key_value_heads

    def qkv(self, projected: Tensor, positions: Tensor) -> Sequence[Tensor]:
        angles = positions[:, None, :, None] * self.speeds
        turning, values = self.split(projected).tensor_split([self.heads + self._shared], 1)
        first, second = turning.chunk(2, -1)
        turned = turning * angles.cos() + torch.cat([-second, first], -1) * angles.sin()
        owners = torch.arange(self.heads, device=angles.device) // (self.heads // self._shared)
        return turned[:, : self.heads], turned[:, self.heads + owners], values[:, owners]


def load(base: Published) -> Backbone:
    config, stack = base.config, _Rotary(base)
    head = base.linear("model.embed_tokens" if config.tie_word_embeddings else "lm_head")
    return Backbone(Encoder(stack), Decoder(stack, head, config.hidden_size))
