"""Blenderbot, from 400M parameters up. The 90M model is another architecture."""

from rasa_pal_nlg.models.published import Published
from rasa_pal_nlg.models.transformer import (
    Attention,
    Backbone,
    Block,
    Decoder,
    Encoder,
    Feed,
    Learned,
    Stack,
)


def _attention(base: Published, name: str, parts: str) -> Attention:
    project = base.linear(*(f"{name}.{part}_proj" for part in parts))
    return Attention(
        base.layer_norm(f"{name}_layer_norm"), project, base.linear(f"{name}.out_proj")
    )


def _stack(base: Published, side: str, words: str) -> Stack:
    config, top = base.config, f"model.{side}"
    blocks = [
        Block(
            _attention(base, f"{layer}.self_attn", "qkv"),
            Feed(
                base.layer_norm(f"{layer}.final_layer_norm"),
                base.linear(f"{layer}.fc1"),
                base.linear(f"{layer}.fc2"),
                config.activation_function,
            ),
            _attention(base, f"{layer}.encoder_attn", "q") if side == "decoder" else None,
        )
        for layer in (f"{top}.layers.{at}" for at in range(getattr(config, f"{side}_layers")))
    ]
    heads, norm = getattr(config, f"{side}_attention_heads"), base.layer_norm(f"{top}.layer_norm")
    return Learned(base.table(words), blocks, norm, heads, config.d_model // heads).place(
        base.table(f"{top}.embed_positions"),
        config.max_position_embeddings,
        config.d_model**0.5 if config.scale_embedding else 1,
    )


def load(base: Published) -> Backbone:
    readers, words = base.config.decoder_layers, base.first("model.shared", "lm_head")
    memory = (
        f"model.decoder.layers.{at}.encoder_attn.{p}_proj" for at in range(readers) for p in "kv"
    )
    head = base.linear(words)
    head.bias = base.parameter("final_logits_bias")
    return Backbone(
        Encoder(_stack(base, "encoder", words), base.linear(*memory), readers),
        Decoder(_stack(base, "decoder", words), head, base.config.d_model),
    )
