"""Which bots are scored, and which may be fitted on. They differ in domain or in entities."""

import random
from collections.abc import Iterator

from rasa_pal_nlg.evaluate.people.answers import (
    as_statements,
    dstc9_bot,
    help_page_bot,
    paragraph_bot,
)
from rasa_pal_nlg.evaluate.people.folder import CorpusBot
from rasa_pal_nlg.evaluate.people.intents import intent_bots
from rasa_pal_nlg.evaluate.people.products import product_bot
from rasa_pal_nlg.train.data.corpora import Corpora
from rasa_pal_nlg.train.data.messages.questions import CLINC_TASKS

_SCORED_CLINC = ("banking", "credit_cards", "travel")
# HINT3's intents that want small talk or a person, and no fact.
_NOT_FAQS = (
    "APPRECIATION",
    "CHAT_WITH_AGENT",
    "CHAT_WITH_AN_AGENT",
    "CRITICISM",
    "GREETINGS_DAY",
    "PRESENCE",
    "START_OVER",
    "THANKS",
)


def _clinc_bots(
    corpora: Corpora, name: str, domains: tuple[str, ...], split: str, count: int
) -> tuple[CorpusBot, CorpusBot]:
    stored = [row for row in corpora.rows("more/clinc150/train") if row["domain"] in domains]
    return intent_bots(name, stored, corpora.rows(f"more/clinc150/{split}"), count)


def scored_bots(corpora: Corpora) -> Iterator[CorpusBot]:
    """No weight, threshold or design may be chosen on these."""
    stored, asked = (corpora.rows(f"more/banking77/{split}") for split in ("train", "dev"))
    yield from intent_bots("banking77", stored, asked, 150)
    stored, asked = (corpora.rows(f"more/hint3/{split}") for split in ("train", "dev"))
    for shop in ("curekart", "powerplay11", "sofmattress"):
        yield from intent_bots(
            f"hint3-{shop}",
            [row for row in stored if row["bot"] == shop and row["intent"] not in _NOT_FAQS],
            [row for row in asked if row["bot"] == shop],
            60,
        )
    yield from _clinc_bots(corpora, "clinc150", _SCORED_CLINC, "test", 120)
    faqs = corpora.rows("dstc9/faqs")
    written = [row for row in corpora.rows("dstc9/test") if row["source"] == "sf_written"]
    for topic in ("attraction", "hotel", "restaurant"):
        dialogues = [row for row in written if row["topic"] == topic]
        yield dstc9_bot(f"dstc9-{topic}", faqs, dialogues, 90)
    yield product_bot("semipqa", corpora.rows("more/semipqa_ranking/dev"), 150)
    yield product_bot("hetpqa", corpora.rows("more/hetpqa_evidence/dev"), 30)


def fitting_bots(corpora: Corpora) -> Iterator[CorpusBot]:
    """Many small bots, all from data that permits commercial use."""
    for domain in CLINC_TASKS:
        yield from _clinc_bots(corpora, f"clinc150-{domain}", (domain,), "dev", 40)
    yield from _clinc_bots(corpora, "clinc150-pair", CLINC_TASKS[1:3], "dev", 40)
    yield from _clinc_bots(corpora, "clinc150-all", CLINC_TASKS, "dev", 80)
    yield from _dstc9_fitting_bots(corpora)
    dialogues = corpora.rows("doc2dial/train")
    for topic in ("dmv", "ssa", "studentaid", "va"):
        pages = sorted({row["document"] for row in dialogues if row["topic"] == topic})
        for part in range(2):
            about = [row for row in dialogues if row["document"] in pages[part::2]]
            yield help_page_bot(f"doc2dial-{topic}-{part}", about, 40)
    paragraphs = corpora.rows("more/squad2/train")
    titles = random.Random(0).sample(sorted({row["title"] for row in paragraphs}), 4)
    for number, title in enumerate(titles):
        article = [row for row in paragraphs if row["title"] == title]
        yield paragraph_bot(f"squad2-{number}", article, 30)
    for name, corpus in (("semipqa", "semipqa_ranking"), ("hetpqa", "hetpqa_evidence")):
        rows = corpora.rows(f"more/{corpus}/train")
        for part in range(3):
            yield product_bot(f"{name}-{part}", rows[part::3], 70)


def _dstc9_fitting_bots(corpora: Corpora) -> Iterator[CorpusBot]:
    faqs, dialogues = corpora.rows("dstc9/faqs"), corpora.rows("dstc9/val")
    for topic in ("taxi", "train"):
        about = [row for row in dialogues if row["topic"] == topic]
        yield dstc9_bot(f"dstc9-{topic}", faqs, about, 50)
    for topic in ("hotel", "restaurant"):
        about = [row for row in dialogues if row["topic"] == topic]
        entities = sorted({row["turns"][-1]["entity"] for row in about})
        for part in range(3):
            few = entities[part::3][:12]
            rows = [row for row in about if row["turns"][-1]["entity"] in few]
            if part < 2:
                yield dstc9_bot(f"dstc9-{topic}-{part}", faqs, rows, 80)
            else:
                yield as_statements(dstc9_bot(f"dstc9-{topic}-statements", faqs, rows, 80))
