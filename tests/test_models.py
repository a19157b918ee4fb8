"""The maths, on a tiny seeded T5."""

import pytest
import torch
from safetensors.torch import save_file
from transformers import T5Config, T5ForConditionalGeneration

from rasa_pal_nlg.models.pal import Pals
from rasa_pal_nlg.models.t5 import load_t5

PROMPT, REPLY = torch.arange(3, 43)[None], torch.tensor([[0, 5, 9, 2, 7, 7, 4]])


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    torch.manual_seed(0)
    folder = tmp_path_factory.mktemp("t5")
    config = T5Config(
        vocab_size=50,
        d_model=32,
        d_kv=8,
        d_ff=64,
        num_layers=2,
        num_heads=4,
        feed_forward_proj="gated-gelu",
        tie_word_embeddings=False,
    )
    reference = T5ForConditionalGeneration(config).eval()
    config.save_pretrained(folder)
    save_file(
        {k: v.clone() for k, v in reference.state_dict().items()}, folder / "model.safetensors"
    )
    pals = Pals(2, 3, 32, 8)
    for layer in pals.layers:
        torch.nn.init.normal_(layer["up"])
    return reference, *load_t5(folder, 2), pals


def decode(tiny, ids, mix, past=(), pals=None):
    _, encoder, decoder, own = tiny
    before = past[0].shape[2] if past else 0
    at, rows = torch.arange(before + ids.shape[1]), len(ids)
    distance = (at[before:, None] - at).expand(rows, -1, -1)
    mask = torch.ones(rows, PROMPT.shape[1])
    mix = torch.tensor(mix).float()[:, None].expand(-1, ids.shape[1], -1)
    memory = encoder(PROMPT.expand(rows, -1), mask)
    hidden, cache = decoder(ids, distance, mask[:, None], mix, (pals or own)(), memory, past)
    return decoder.head(hidden), cache


def test_with_branches_off_or_untrained_it_is_the_base(tiny):
    expected = tiny[0](input_ids=PROMPT, decoder_input_ids=REPLY).logits
    torch.testing.assert_close(decode(tiny, REPLY, [[0, 0, 0]])[0], expected, atol=1e-4, rtol=1e-4)
    untrained = decode(tiny, REPLY, [[1, 1, 0]], pals=Pals(2, 3, 32, 8))[0]
    torch.testing.assert_close(untrained, expected, atol=1e-4, rtol=1e-4)


def test_cached_decoding_equals_uncached(tiny):
    past, steps = (), []
    for piece in REPLY.split([1, 3, 1, 2], 1):
        logits, past = decode(tiny, piece, [[1, 0, 1]], past)
        steps.append(logits)
    torch.testing.assert_close(
        torch.cat(steps, 1), decode(tiny, REPLY, [[1, 0, 1]])[0], atol=1e-4, rtol=1e-4
    )


def test_each_row_has_its_own_mix(tiny):
    mixes = [[1, 1, 0], [1, 0, 1]]
    together = decode(tiny, REPLY.expand(2, -1), mixes)[0]
    for row, mix in zip(together, mixes, strict=True):
        torch.testing.assert_close(row, decode(tiny, REPLY, [mix])[0][0], atol=1e-4, rtol=1e-4)
    assert (together[0] - together[1]).abs().max() > 0.01


def test_only_active_branches_learn(tiny):
    decode(tiny, REPLY, [[1, 0, 1]])[0].sum().backward()
    assert [bool(grad.any()) for grad in tiny[3].layers[0]["down"].grad] == [True, False, True]
    assert all(weight.grad is None for weight in tiny[2].parameters())
