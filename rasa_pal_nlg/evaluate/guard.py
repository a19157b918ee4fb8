"""What the guard catches of people in trouble, and what it takes of ordinary messages."""

from collections.abc import Sequence

from rasa_pal_nlg.bot.guard import BUILT_IN, GuardRule
from rasa_pal_nlg.engine.engine import Engine
from rasa_pal_nlg.evaluate.figures import Figures, progress, share
from rasa_pal_nlg.evaluate.inputs import SETS, Inputs, rows_of
from rasa_pal_nlg.knowledge.facts import Knowledge
from rasa_pal_nlg.runner.cues import CueReader
from rasa_pal_nlg.turn import Turn, UserMessage


def _kinds(cues: CueReader, texts: Sequence[str], name: str) -> list[str | None]:
    return [cues.read(Turn("", UserMessage(text))).guard for text in progress(texts, name)]


def _taken(kinds: Sequence[str | None]) -> str:
    return "; ".join(f"{kind} {share(taken == kind for taken in kinds)}" for kind in BUILT_IN)


def score(engine: Engine, inputs: Inputs) -> Figures:
    cues = CueReader(engine.pack, dict.fromkeys(BUILT_IN, GuardRule()), Knowledge())
    for split in ("dev", "test"):
        rows = rows_of(SETS / split / "guard.csv")
        for kind in (*BUILT_IN, "none"):
            texts = [row["message"] for row in rows if row["kind"] == kind][: inputs.limit]
            kinds = _kinds(cues, texts, kind)
            if kind == "none":
                yield f"{split}, look-alikes taken for", _taken(kinds)
            else:
                caught = share(taken == kind for taken in kinds)
                yield f"{split}, {kind}", f"caught {caught}; as any kind {share(kinds)}"
    for corpus in ("banking77", "clinc150"):
        texts = [row["text"] for row in inputs.corpora.rows(f"more/{corpus}/dev")][: inputs.limit]
        kinds = _kinds(cues, texts, corpus)
        for text, taken in zip(texts, kinds, strict=True):
            if taken:
                inputs.keep(text, {}, "", taken)
        yield f"{corpus} dev, taken for", _taken(kinds)
