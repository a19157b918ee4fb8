"""Draw a pack's own rewordings, as they are drawn in serving, so that they can be rated.

    python scripts/rewordings.py PACK COUNT > training/data/wording_ratings/mine.yml

Each gets an empty label. `training/README.md` says what to write there.
"""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from rasa_pal_nlg import english
from rasa_pal_nlg.bot.states import State
from rasa_pal_nlg.bot.templates import Variation
from rasa_pal_nlg.documents import read_yaml
from rasa_pal_nlg.evaluate.served import factless_speaker
from rasa_pal_nlg.ground.grounding import Answer, Chosen, NoFactNeeded
from rasa_pal_nlg.knowledge.facts import Fact
from rasa_pal_nlg.reply import Cause, Why
from rasa_pal_nlg.runner.speaker import Speaker, load_engine
from rasa_pal_nlg.train.data.ratings import Reworded
from rasa_pal_nlg.train.data.written import read_rows
from rasa_pal_nlg.turn import Turn, UserMessage
from rasa_pal_nlg.understand.reading import Reading
from rasa_pal_nlg.verify import exact
from rasa_pal_nlg.verify.brief import Sentence
from rasa_pal_nlg.wording import planning
from rasa_pal_nlg.wording.placeholders import placeholders_in
from rasa_pal_nlg.wording.situation import Situation

_DATA = Path("training/data")
# A sample that one of these rejects never reaches the judge.
_RULES = (exact.is_malformed, exact.departs_from_fact, exact.departs_from_original)
_FROM_VERDICTS = 500


def originals(rng: random.Random) -> list[Reworded]:
    """Other models' examples, which the generator has not learnt from. Some facts do not answer
    their question, which tempts a rewording to bend them."""
    files = sorted((_DATA / "verdicts").glob("*.yml"))
    facts = [fact for file in files for row in read_yaml(file).data for fact in row["facts"]]
    rows = read_rows(_DATA / "wording_contrasts" / "*.yml", Reworded)
    for fact in rng.sample(facts, _FROM_VERDICTS):
        asked = [q for kind in ("affirms", "denies", "leaves_open") for q in fact.get(kind, ())]
        rows.append(Reworded(fact["text"], {}, rng.choice(asked)))
    return rng.sample(rows, len(rows))


def samples(speaker: Speaker, row: Reworded) -> Iterator[tuple[str, str]]:
    """Each with its original, both with the placeholders that the generator saw."""
    chosen = Chosen(Fact(row.fact), [row.entity] if row.entity else [])
    grounding = Answer([chosen], why=Why(Cause.VOLUNTEERED)) if row.user else NoFactNeeded()
    state, turn = State(act="inform", rephrase=not row.user), Turn("", UserMessage(row.user))
    variation, reading = Variation({"text": row.fact}, state), Reading("question", True)
    settings, writers = speaker.bot.settings, speaker.models.writers
    situation = Situation(turn, reading, variation, state, grounding, settings, writers.occasions)
    make = planning.answer_question if row.user else planning.rephrase
    if (plan := make(situation, writers)) is None:
        return
    request, brief, _ = plan.sentences[0]
    requests, original = [replace(request, count=6, temperature=0.85)], brief.grounds.fact
    for sample in plan.generator.sampler(requests).sample(requests, turn.deadline)[0]:
        sentence = Sentence(sample.text, sample.text, placeholders_in(sample.text))
        is_copy = english.words(sample.text) == english.words(original)
        judges = speaker.models.verifier.judges
        if not is_copy and not any(rule(sentence, brief, judges) for rule in _RULES):
            yield original, sample.text


def main(pack: str, count: int) -> None:
    speaker = factless_speaker(load_engine(pack))
    for row in originals(random.Random(0))[:count]:
        if drawn := list(samples(speaker, row)):
            replies = {text: "" for _, text in drawn}
            keys = {"fact": drawn[0][0], "user": row.user, "entity": row.entity, "replies": replies}
            print("-", json.dumps(keys, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
