"""Draw a pack's own small talk, as it is drawn in serving, to be rated or to be learnt from.

    python scripts/samples.py PACK COUNT > training/data/ratings/mine.yml
    python scripts/samples.py PACK COUNT --kept > training/data/samples/mine.yml

In the first, each reply gets an empty label. `training/README.md` says what to write there. The
second has only the PALs' samples that passed every check.
"""

import json
import random
import sys
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from rasa_pal_nlg import english
from rasa_pal_nlg.engine.heads import Answer, Guard, Kind
from rasa_pal_nlg.evaluate.served import factless_speaker
from rasa_pal_nlg.rasa_json import bot_event, user_event
from rasa_pal_nlg.reply import Candidate, Reason
from rasa_pal_nlg.runner.conversation import trial_turn
from rasa_pal_nlg.runner.speaker import Speaker, load_engine
from rasa_pal_nlg.train.data.messages.rows import Message
from rasa_pal_nlg.train.data.messages.written import written_messages
from rasa_pal_nlg.turn import Turn

# A sample that an exact check rejects never reaches the judge.
_UNSEEN = (Reason.MALFORMED, Reason.UNKNOWN_WORD, Reason.UNFAITHFUL)
_WISHES = 0.15  # the share of requests and problems, which tempt a reply to claim a deed


def messages(rng: random.Random) -> Iterator[Message]:
    """The understanding model's examples, of which the generators have seen only `samples/`."""
    calm = [row for row in written_messages(Path("training/data")) if row.has(Guard.NONE)]
    calm = rng.sample(calm, len(calm))
    wishes = (row for row in calm if row.has(Kind.REQUEST) or row.has(Kind.PROBLEM))
    remarks = (row for row in calm if row.has(Answer.NONE) and not row.has(Kind.REQUEST))
    while row := next(wishes if rng.random() < _WISHES else remarks, None):
        yield row


def turns(speaker: Speaker, *, in_voices: bool) -> Iterator[Turn]:
    rng, choices = random.Random(0), speaker.bot.pack.manifest.choices
    shares = {"sentiment": 0.25} | ({"persona": 0.25, "topic": 0.05} if in_voices else {})
    for message in messages(rng):
        acts = ["inform", rng.choices(["question", "directive", "commissive"], [3, 1, 1])[0]]
        state: dict[str, object] = {"act": acts if message.has(Answer.NONE) else acts[1]}
        for key, share in shares.items():
            if choices[key] and rng.random() < share:
                state[key] = rng.choice(choices[key])
        history = message.history[-2:]
        events = [user_event(text) for text in history[:-1]]
        events += [bot_event({"text": text}) for text in history[-1:]]
        yield trial_turn(speaker.bot, [*events, user_event(message.text)], None, state, {})


def to_rate(drawn: Sequence[Candidate]) -> dict[str, object]:
    texts = [candidate.text for candidate in drawn if candidate.reason not in _UNSEEN]
    return {"replies": dict.fromkeys(texts, "")} if texts else {}


def to_learn(drawn: Sequence[Candidate], turn: Turn, speaker: Speaker) -> dict[str, object]:
    """For each act and sentiment, the sentence that was sent, or else another that passed."""
    replies: dict[str, dict[str, str]] = {}
    for candidate in sorted(drawn, key=lambda candidate: candidate.sent):
        if candidate.reason is None:
            act, sentiment = (
                speaker.engine.label(attribute, turn.message.text, candidate.text)
                for attribute in ("act", "sentiment")
            )
            replies.setdefault(act, {})[sentiment] = candidate.text
    occasion = speaker.models.understander.read(turn).occasion
    return {"occasion": occasion, **replies} if replies else {}


def main(pack: str, count: int, *, kept: bool) -> None:
    speaker = factless_speaker(load_engine(pack))
    for turn in islice(turns(speaker, in_voices=not kept), count):
        drawn = next((reply.candidates for reply in speaker.replies(turn) if reply.candidates), ())
        drawn = [candidate for candidate in drawn if len(english.sentences(candidate.text)) == 1]
        if keys := to_learn(drawn, turn, speaker) if kept else to_rate(drawn):
            row = {"history": list(turn.history()), "user": turn.message.text, **keys}
            print("-", json.dumps(row, ensure_ascii=False), flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), kept="--kept" in sys.argv[3:])
