"""The shipped pack: ONNX Runtime against torch, and the decoding loop."""

import numpy as np
import pytest
from conftest import EXAMPLE, ROOT, write

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.engine import prompt
from rasa_pal_nlg.engine.decoding import GenerationRequest, Guide, Search
from rasa_pal_nlg.engine.heads import HEADS
from rasa_pal_nlg.engine.pack import DEFAULT
from rasa_pal_nlg.engine.runtime import usable_cpus
from rasa_pal_nlg.runner.speaker import load_engine
from rasa_pal_nlg.train.data.messages.rows import validation_rows
from rasa_pal_nlg.train.data.messages.written import written_messages

ACTS, MOODS = ["inform", "question", "directive", "commissive"], ["neutral", "positive", "negative"]
REMARKS = [
    "I lost my keys",
    "We are going camping",
    "thanks a lot",
    "My exam is next week",
    "It is raining again",
    "I got the job!",
]


@pytest.fixture(scope="module")
def reference():
    return load_engine(runtime="torch")


def requests(count=1):
    facts = list(read_bot(EXAMPLE).knowledge.facts)[::2]
    asked = [(prompt.to_tell(f.text, f.entity, "Tell me more."), f.text) for f in facts]
    asked += [(prompt.to_chat(remark), "") for remark in REMARKS * 3]
    return [
        GenerationRequest(
            text,
            {"act": ACTS[at % 4], "sentiment": MOODS[at % 3]},
            np.random.default_rng(at),
            count,
            copies=fact,
        )
        for at, (text, fact) in enumerate(asked)
    ]


def samples(generator, batch):
    return Search(generator, batch).sample(batch)


@pytest.mark.slow
def test_eight_bits_agree_with_torch_on_real_replies(engine, reference):
    best, losses = [[], []], [[], []]
    for request in requests():
        for sample in samples(engine.generator, [request])[0]:
            for at, generator in enumerate((engine.generator, reference.generator)):
                logits = Search(generator, [request]).logits(request, sample.tokens).astype(float)
                best[at] += list(logits.argmax(1))
                losses[at] += list(
                    np.logaddexp.reduce(logits, 1) - logits[range(len(logits)), sample.tokens]
                )
    agreement, ratio = np.mean(np.equal(*best)), np.exp(np.mean(losses[0]) - np.mean(losses[1]))
    print(f"{len(best[0])} tokens, agreement {agreement:.4f}, perplexity ratio {ratio:.4f}")
    assert len(best[0]) > 500
    assert agreement >= 0.95
    assert abs(ratio - 1) <= 0.02


@pytest.mark.slow
def test_the_readers_agree_with_torch(engine, reference):
    fact = "The hall is 25 metres long."
    pairs = [("How long is it?", fact), ("Who built the hall, and in which year?", fact)]
    # Seven-bit weights put 0.99 out of reach. Measured: 0.978 at least and 0.991 on average
    # here, and 0.982 and 0.995 on the 80 lines of training/remarks/dev.txt.
    similarity = (engine.embedder.embed(REMARKS) * reference.embedder.embed(REMARKS)).sum(1)
    assert similarity.min() > 0.97
    assert similarity.mean() > 0.985
    assert engine.reranker.relevance(pairs) == pytest.approx(
        reference.reranker.relevance(pairs), abs=1
    )
    for claim in ("It is 25 metres long.", "The hall is 5 metres long."):
        assert engine.entailment(fact, claim) == pytest.approx(
            reference.entailment(fact, claim), abs=0.1
        )
    assert [engine.label("act", "", r) for r in REMARKS] == [
        reference.label("act", "", r) for r in REMARKS
    ]


@pytest.mark.slow
def test_the_understanding_model_agrees_with_torch(engine, reference):
    rows = validation_rows(written_messages(ROOT / "training/data"), 100)
    gaps, same = [], []
    for row in rows:
        rounded, exact = (e.heads.understand(row.history, row.text) for e in (engine, reference))
        for head in HEADS:
            one, other = getattr(rounded, head), getattr(exact, head)
            same.append(one.label is other.label)
            gaps.append(max(abs(p - other.probabilities[k]) for k, p in one.probabilities.items()))
    print(f"agreement {np.mean(same):.4f}, mean gap {np.mean(gaps):.4f}")
    assert np.mean(same) >= 0.98
    assert np.mean(gaps) < 0.02


@pytest.mark.slow
def test_drafts_and_batches_change_no_sample(reference, monkeypatch):
    def texts(groups):
        return [[sample.text for sample in group] for group in groups]

    together = texts(samples(reference.generator, requests(3)[::12]))
    monkeypatch.setattr(reference.generator, "draft", 0)
    assert together == texts(
        samples(reference.generator, [request])[0] for request in requests(3)[::12]
    )
    # A sample that tries to spell "Zoë" is dropped; serving hides it behind a placeholder.
    for request, group in zip(requests(3)[::12], together, strict=True):
        assert group or "Zoë" in request.prompt
    assert sum(map(len, together)) > len(together)


@pytest.mark.models
def test_a_guide_biases_only_its_own_sample(engine):
    guide = Guide("Purple kettles sing on Mondays.", 50)
    request = GenerationRequest(
        prompt.to_chat("Hello"), {}, np.random.default_rng(0), 2, guides=[guide]
    )
    guided, free = samples(engine.generator, [request])[0]
    assert guided.text == guide.text
    assert "kettle" not in free.text


def test_the_default_pack_is_small_and_holds_no_code_or_path():
    files = list(DEFAULT.iterdir())
    # It is 82 MB: 22 for each of the two classifiers, and 9 for the verdict model, whose smaller
    # base gave three times as many wrong verdicts. PyPI takes files of up to 100 MB.
    assert sum(file.stat().st_size for file in files) < 90e6
    assert {file.suffix for file in files} == {".json", ".md", ".onnx", ".safetensors"}
    assert not [file.name for file in files if b"site-packages" in file.read_bytes()]


@pytest.mark.parametrize(
    "quota",
    [
        {"cpu.max": "50000 100000"},
        {"cpu/cpu.cfs_quota_us": "100000\n", "cpu/cpu.cfs_period_us": "100000\n"},
    ],
)
def test_threads_follow_a_containers_quota(tmp_path, quota):
    assert usable_cpus(write(tmp_path, quota)) == 1
