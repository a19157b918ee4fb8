"""Tiny seeded bases of each family, saved as the hub would give them."""

import shutil

import torch
import transformers as hf

from rasa_pal_nlg.engine.pack import open_pack


def _config(family, words):
    marks = {"vocab_size": words, "bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 0}
    t5 = {"d_model": 64, "d_kv": 16, "d_ff": 64, "num_layers": 2, "num_heads": 4, **marks}
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2}
    llama = {**sizes, "num_attention_heads": 4, "num_key_value_heads": 2, **marks}
    sides = {
        f"{side}_{key}": value
        for side in ("encoder", "decoder")
        for key, value in (("layers", 2), ("attention_heads", 4), ("ffn_dim", 64))
    }
    return {
        "t5": lambda: hf.T5Config(**t5),
        "flan": lambda: hf.T5Config(
            **t5, feed_forward_proj="gated-gelu", tie_word_embeddings=False
        ),
        "gpt2": lambda: hf.GPT2Config(n_embd=64, n_layer=2, n_head=4, **marks),
        "blenderbot": lambda: hf.BlenderbotConfig(
            d_model=64, scale_embedding=True, decoder_start_token_id=2, **sides, **marks
        ),
        "llama": lambda: hf.LlamaConfig(**llama),
        "qwen2": lambda: hf.Qwen2Config(**llama, tie_word_embeddings=True),
    }[family]()


def _save(model, folder, tokenizer_of=None):
    with torch.no_grad():  # or biases would be zero and norms one, and a lost one would not show
        for weight in model.parameters():
            weight.add_(0.05 * torch.randn_like(weight))
    model.save_pretrained(folder)
    if tokenizer_of:
        shutil.copy(open_pack().manifest.bases[tokenizer_of].fetch() / "tokenizer.json", folder)
    return model.eval()


def generator_base(family, folder, *, spells=False):
    """With `spells`, it has the default generator's tokenizer."""
    torch.manual_seed(0)
    config = _config(family, 32128 if spells else 50)
    kind = hf.AutoModelForSeq2SeqLM if config.is_encoder_decoder else hf.AutoModelForCausalLM
    return _save(kind.from_config(config), folder, spells and "generator")


def bert_base(kind, folder, layers=1):
    torch.manual_seed(0)
    config = hf.BertConfig(
        hidden_size=64,
        num_hidden_layers=layers,
        num_attention_heads=2,
        intermediate_size=64,
        num_labels=1,
    )
    return _save(kind(config), folder, "classifier")
