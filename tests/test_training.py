"""`rasa-pal train` on tiny bases, from a recipe to a pack that serves."""

import itertools
import json
import random
import subprocess

import numpy as np
import pytest
import torch
from conftest import COMMAND, ROOT, museum_bot, write
from safetensors.torch import load_file
from tiny import bert_base, generator_base
from transformers import BertForMaskedLM, BertForSequenceClassification, BertModel

from rasa_pal_nlg.cli.filters import ServingFilters
from rasa_pal_nlg.cli.main import main
from rasa_pal_nlg.engine.branches import AUTHOR_BRANCH
from rasa_pal_nlg.engine.decoding import GenerationRequest, Search
from rasa_pal_nlg.engine.generator import load_generator
from rasa_pal_nlg.engine.onnx_runtime import OnnxRuntime
from rasa_pal_nlg.engine.pack import Words, open_pack
from rasa_pal_nlg.engine.torch_runtime import TorchRuntime
from rasa_pal_nlg.train import loop
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.examples import Example
from rasa_pal_nlg.train.data.replies import REPLY_SOURCES, reply_streams
from rasa_pal_nlg.train.data.written import Target, Written
from rasa_pal_nlg.train.export import packing
from rasa_pal_nlg.train.recipe import GeneratorRecipe, Stage, read_recipe
from rasa_pal_nlg.train.run import Run
from rasa_pal_nlg.train.tasks.generator import GeneratorTask

DATA = ROOT / "training/data"


def recipe(folder, name, model="generator", data="facts", **keys):
    stages = [{"steps": 4, "batch": 4, "learning_rate": 0.01, "data": {data: 1}}]
    common = {"model": model, "base": str(folder / model), "written": str(DATA)}
    if model == "generator":
        common["width"] = 8
    write(folder, {f"{name}.yml": json.dumps(common | {"limit": 40, "stages": stages} | keys)})
    return folder / f"{name}.yml"


def train(path, *flags):
    where = ["--corpora", ".", "--out", str(path.parent / "run")]
    assert main(["train", str(path), *where, *flags]) == 0
    return open_pack(str(path.parent / "run/pack"))


@pytest.mark.slow
def test_a_recipe_ends_with_a_pack_that_serves(tmp_path, monkeypatch):
    monkeypatch.setenv("RASA_PAL_CACHE", str(tmp_path / "cache"))
    bert_base(BertModel, tmp_path / "classifier")
    bert_base(BertForSequenceClassification, tmp_path / "reranker")
    generator_base("flan", tmp_path / "generator", spells=True)
    recipe(tmp_path, "classifier", "classifier", "written")
    recipe(tmp_path, "reranker", "reranker", "questions")
    pack = train(recipe(tmp_path, "generator"))
    card = (pack.folder / "README.md").read_text()
    assert "4 steps on 16 examples" in card
    assert "None of its corpora forbids commercial use" in card
    assert load_file(pack.folder / "generator.safetensors")["layers.0.up"].any()
    bot = museum_bot(tmp_path / "bot", **{"pal.yml": "pack: ../run/pack"})
    for runtime in ("onnx", "torch"):
        ask = [*COMMAND, "say", bot, "--json", "--runtime", runtime, "--about", "Café Zoë"]
        reply = json.loads(subprocess.check_output([*ask, "--act", "inform", "/go"]))
        assert reply["pal"]["source"] == "fact"  # its babble is never sent
        assert reply["pal"]["entity"] == "Café Zoë"


@pytest.mark.parametrize(
    ("family", "keys"),
    [
        ("gpt2", {"blend": "dense", "learn": ["pals", "blend", "base"]}),
        ("blenderbot", {"blend": "dense_and_average"}),
        ("llama", {}),
    ],
)
@pytest.mark.slow
def test_a_pack_on_each_base_is_served_as_it_was_trained(tmp_path, engine, family, keys):
    generator_base(family, tmp_path / "generator", spells=True)
    pack = train(recipe(tmp_path, "generator", reuse=True, **keys))
    assert bool(pack.manifest.tuned_base) == ("learn" in keys)
    requests = [
        GenerationRequest(text, {"act": act}, np.random.default_rng(0), limit=4)
        for text, act in (("User: Hello there", "inform"), ("User: Bye", "question"))
    ]
    logits_by_runtime = []
    for runtime in (TorchRuntime(pack), OnnxRuntime(pack, 1, ["encoder", "decoder"])):
        search = Search(load_generator(pack, runtime), requests)
        search.logits(requests[1], [9, 8])  # the next call goes on from this cache
        logits_by_runtime.append(search.logits(requests[0], [5, 6, 7]))
    alone = Search(load_generator(pack, TorchRuntime(pack)), requests[:1])
    np.testing.assert_allclose(
        logits_by_runtime[0], alone.logits(requests[0], [5, 6, 7]), atol=1e-3
    )
    assert np.corrcoef(logits_by_runtime[0].ravel(), logits_by_runtime[1].ravel())[0, 1] > 0.99


@pytest.mark.slow
def test_transfer_brings_each_attributes_branches_and_the_blend_learns_alone(tmp_path, engine):
    generator_base("gpt2", tmp_path / "generator", spells=True)
    names = [recipe(tmp_path, a, attributes=[a], blend="average") for a in ("act", "sentiment")]
    joint = recipe(
        tmp_path, "joint", blend="dense_and_average", learn=["blend"], transfer=[*map(str, names)]
    )
    run = Run(Corpora(tmp_path), tmp_path, open_pack(), ServingFilters())
    both, *each = (run.fit_generator(read_recipe(p), tmp_path)[0].branches for p in (joint, *names))
    assert both["layers.1.up"].any()
    assert torch.equal(
        both["layers.1.up"], torch.cat([branches["layers.1.up"] for branches in each])
    )
    assert not torch.equal(both["layers.1.dense"][0], torch.eye(64))


@pytest.mark.slow
def test_a_recipe_with_no_width_takes_that_of_its_transfer(tmp_path, engine):
    generator_base("gpt2", tmp_path / "generator", spells=True)
    later = recipe(tmp_path, "later", transfer=[str(recipe(tmp_path, "earlier"))])
    later.write_text(later.read_text().replace('"width": 8, ', ""))
    run = Run(Corpora(tmp_path), tmp_path, open_pack(), ServingFilters())
    assert run.fit_generator(read_recipe(later), tmp_path)[0].recipe.width == 8


@pytest.mark.parametrize("learn", [["pals"], ["base"]])
def test_the_base_learns_only_where_the_recipe_says(tmp_path, learn):
    generator_base("flan", tmp_path / "generator", spells=True)
    example = Example("User: Hello", [Target("Good day.", "inform", "neutral")])
    streams = {"facts": lambda rng: itertools.repeat(example)}
    parsed = read_recipe(recipe(tmp_path, "generator", learn=learn, fast=False))
    task = GeneratorTask(parsed, tmp_path / "generator", streams)
    before = task.published.current()
    loop.fit(task, parsed, tmp_path / "checkpoint")
    moved = [key for key, now in task.published.current().items() if not now.equal(before[key])]
    assert moved == (list(before) if learn == ["base"] else [])
    assert task.branches["layers.0.up"].any() == (learn == ["pals"])
    if learn == ["base"]:  # checkpoints of format 1 know the weights by these names
        assert "base.1.stack.registered.0.own.project.weight" in loop.trained(task.model)


@pytest.mark.slow
def test_a_new_routed_bert_keeps_the_words_of_added_branches_and_drops_voices(tmp_path):
    source, words = open_pack(), Words(frozenset(["kettl"]), frozenset(["ahoy"]))
    added = {AUTHOR_BRANCH: words, "formality/formal": Words(frozenset(["esteem"]))}
    weights = {k: torch.cat([w, w[:2]]) for k, w in packing.learnt_in(source).branches.items()}
    source = packing.with_branches(source, weights, added, [], tmp_path / "adapted")
    vectors = load_file(source.folder / "voices.safetensors")["persona/formal"]
    source = packing.with_voice(source, "persona/sailor", vectors, words, tmp_path / "voiced")
    bert_base(BertForMaskedLM, tmp_path / "routed_bert")
    path = recipe(tmp_path, "routed", "routed_bert", "talk", personas=["casual"])
    pack = train(path, "--pack", str(source.folder))
    kept = pack.voice_words()
    assert kept.pop("").stems >= pack.vocabulary()
    assert kept == added
    assert pack.manifest.added == list(added)
    assert pack.manifest.choices["persona"] == ["casual"]


def test_a_mistake_in_a_recipe_names_its_line(tmp_path, capsys):
    stage = "stages:\n  - {steps: 1, batch: 1, learning_rate: 0.1,\n     data: {tlak: 1}}\n"
    write(tmp_path, {"r.yml": f"model: generator\nbase: none\n{stage}"})
    assert main(["train", str(tmp_path / "r.yml"), "--corpora", ".", "--out", str(tmp_path)]) == 1
    assert "r.yml:5: unknown data 'tlak'; did you mean 'talk'?" in capsys.readouterr().err


@pytest.mark.parametrize("source", REPLY_SOURCES)
@pytest.mark.slow
def test_each_source_gives_examples(shared, source):
    def label(attribute, rows):
        acts = ["question" if text.endswith("?") else "inform" for _, text in rows]
        return acts if attribute == "act" else ["neutral"] * len(rows)

    corpora, written = Corpora(shared / "corpora"), Written(DATA, [source])
    recipe = GeneratorRecipe("none", [Stage(1, 1, 0.1, {source: 1})], limit=300, history=True)
    streams = reply_streams(recipe, corpora, written, ServingFilters(), label, None)
    stream = streams[source](random.Random(0))
    drawn = [next(stream) for _ in range(100)]
    assert len({example.prompt for example in drawn}) > 20
    if source == "facts":
        acts = {t.act for e in drawn for t in e.targets if not t.follows}
        assert acts == {"inform", "question", "directive", "commissive"}
        assert any("X1" in e.prompt and "X1" in e.targets[0].text for e in drawn)
