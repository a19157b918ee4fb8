"""`rasa-pal train` on tiny bases, from a recipe to a pack that serves."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
import torch
from conftest import COMMAND, ROOT, museum_bot, write
from safetensors.torch import load_file, save_file
from transformers import (
    BertConfig,
    BertForSequenceClassification,
    BertModel,
    T5Config,
    T5ForConditionalGeneration,
)

from rasa_pal_nlg.cli.main import main
from rasa_pal_nlg.engine.pack import open_pack
from rasa_pal_nlg.train import checkpoint, loop
from rasa_pal_nlg.train.corpora import Corpora
from rasa_pal_nlg.train.examples import Examples
from rasa_pal_nlg.train.recipe import Recipe, Stage
from rasa_pal_nlg.train.written import Written


@pytest.fixture(scope="module")
def recipes(tmp_path_factory):
    folder, bases = tmp_path_factory.mktemp("recipes"), open_pack().manifest.bases
    torch.manual_seed(0)
    bert = BertConfig(
        hidden_size=64,
        num_hidden_layers=1,
        num_attention_heads=2,
        intermediate_size=64,
        num_labels=1,
    )
    t5 = T5Config(
        d_model=64, d_kv=16, d_ff=64, num_layers=1, num_heads=4, feed_forward_proj="gated-gelu"
    )
    for part, model, data in (
        ("classifier", BertModel(bert), {"written": 1}),
        ("reranker", BertForSequenceClassification(bert), {"questions": 1}),
        ("generator", T5ForConditionalGeneration(t5), {"talk": 1, "facts": 1}),
    ):
        base = folder / part
        model.config.save_pretrained(base)
        save_file({k: v.clone() for k, v in model.state_dict().items()}, base / "model.safetensors")
        shutil.copy(bases[part].fetch() / "tokenizer.json", base)
        stages = [{"steps": 4, "batch": 4, "learning_rate": 0.01, "data": data}]
        recipe = {
            "model": part,
            "base": str(base),
            "written": str(ROOT / "training/data"),
            "limit": 40,
            "width": 8,
            "stages": stages,
        }
        (folder / f"{part}.yml").write_text(json.dumps(recipe, indent=1))
    return folder


def test_a_recipe_ends_with_a_pack_that_serves(recipes, tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_PAL_CACHE", str(tmp_path / "cache"))
    assert (
        main(
            [
                "train",
                str(recipes / "generator.yml"),
                "--corpora",
                str(tmp_path),
                "--out",
                str(tmp_path / "run"),
            ]
        )
        == 0
    )
    assert "4 steps on 16 examples" in (tmp_path / "run/pack/README.md").read_text()
    assert load_file(tmp_path / "run/pack/generator.safetensors")["layers.0.up"].any()
    bot = museum_bot(tmp_path / "bot", **{"pal.yml": "pack: ../run/pack"})
    for runtime in ("onnx", "torch"):
        ask = [
            *COMMAND,
            "say",
            bot,
            "--json",
            "--runtime",
            runtime,
            "--about",
            "Café Zoë",
            "--act",
            "inform",
            "/go",
        ]
        reply = json.loads(subprocess.check_output(ask))
        assert reply["pal"]["source"] == "fact"  # its babble is never sent
        assert reply["pal"]["entity"] == "Café Zoë"


def test_a_mistake_in_a_recipe_names_its_line(tmp_path, capsys):
    stage = "stages:\n  - {steps: 1, batch: 1, learning_rate: 0.1,\n     data: {tlak: 1}}\n"
    write(tmp_path, {"r.yml": f"model: generator\nbase: none\n{stage}"})
    assert main(["train", str(tmp_path / "r.yml"), "--corpora", ".", "--out", str(tmp_path)]) == 1
    assert "r.yml:5: unknown data 'tlak'; did you mean 'talk'?" in capsys.readouterr().err


class Line:
    """A task that fits a line, and can be cut off."""

    sources = ("points",)

    def __init__(self, dies_after=None):
        torch.manual_seed(0)
        self.model, self.left = torch.nn.Linear(1, 1), dies_after

    def batches(self, stage, rng):
        return [torch.tensor([[rng.random()]]) for _ in range(stage.steps)]

    def loss(self, batch):
        if self.left is not None and (left := self.left - 1) < 0:
            raise KeyboardInterrupt
        self.left = None if self.left is None else left
        return (self.model(batch) - 3 * batch).square().mean()


RECIPE = Recipe("generator", "line", [Stage(6, 1, 0.1, {"points": 1})] * 2, fast=False)


@pytest.mark.parametrize("dies_after", [3, 6, 8])
def test_a_killed_run_resumes_to_the_same_weights(tmp_path, monkeypatch, dies_after):
    monkeypatch.setattr(loop, "SAVE_SECONDS", -1)
    loop.fit(whole := Line(), RECIPE, tmp_path / "whole")
    with pytest.raises(KeyboardInterrupt):
        loop.fit(Line(dies_after), RECIPE, tmp_path / "cut")
    loop.fit(resumed := Line(12 - dies_after), RECIPE, tmp_path / "cut")
    assert torch.equal(resumed.model.weight, whole.model.weight)


def test_a_checkpoint_of_format_1_still_resumes(tmp_path):
    shutil.copy(Path(__file__).parent / "stored/checkpoint-1.safetensors", tmp_path / "old")
    assert checkpoint.read(tmp_path / "old")[1].step == 8
    loop.fit(resumed := Line(4), RECIPE, tmp_path / "old")
    loop.fit(whole := Line(), RECIPE, tmp_path / "whole")
    torch.testing.assert_close(resumed.model.weight, whole.model.weight)


@pytest.mark.parametrize("source", Examples.SOURCES)
def test_each_source_gives_examples(shared, source):
    def label(rows):
        return [("question" if text.endswith("?") else "inform", "neutral") for _, text in rows]

    examples = Examples(Corpora(shared / "corpora"), Written(ROOT / "training/data"), label, 300)
    stream = examples.sources[source](random.Random(0))
    drawn = [next(stream) for _ in range(100)]
    assert len({example.prompt for example in drawn}) > 20
    if source == "facts":
        assert {t.act for e in drawn for t in e.targets if not t.follows} == {
            "inform",
            "question",
            "directive",
            "commissive",
        }
        assert any("X1" in e.prompt and "X1" in e.targets[0].text for e in drawn)
