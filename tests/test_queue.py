"""The queue, on a clock that moves only when a test moves it."""

import asyncio
import threading
import time

import pytest
from conftest import turn_of

from rasa_pal_nlg.bot.settings import Settings
from rasa_pal_nlg.engine.heads import Form, Guard
from rasa_pal_nlg.reply import Outcome
from rasa_pal_nlg.runner.reply_queue import ReplyQueue

ASK, FACT = "When does the whale room close?", "The Blue Whale Hall closes at 5 pm."
DEADLINE, BUSY = Settings().deadline, Settings().busy


class FakeClock(asyncio.SelectorEventLoop):
    """An event loop whose time stands still. It starts ahead of the clock that decoding reads."""

    def __init__(self):
        super().__init__()
        self.now = time.monotonic() + 10**6

    def time(self):
        return self.now


class Gate:
    """Stands in for a model's call, and holds it until it is opened."""

    def __init__(self, call):
        self.call, self.count = call, 0
        self.entered, self.opened = threading.Event(), threading.Event()

    def __call__(self, *arguments):
        self.count += 1
        self.entered.set()
        self.opened.wait()
        return self.call(*arguments)


@pytest.fixture
def clock():
    loop = FakeClock()
    yield loop
    loop.close()


def gate_before(monkeypatch, speaker, model):
    owner = speaker.engine.generator if model == "sample" else speaker.engine
    monkeypatch.setattr(owner, model, gate := Gate(getattr(owner, model)))
    return gate


async def held_at(gate, queue, *turns):
    tasks = [asyncio.ensure_future(queue.reply(turn)) for turn in turns]
    await asyncio.to_thread(gate.entered.wait)
    return tasks


STAGES = [
    ("understand", "I like trains.", Outcome.BUSY, BUSY),
    ("embed", ASK, Outcome.BUSY, BUSY),
    ("sample", ASK, Outcome.ANSWERED, FACT),
]


@pytest.mark.parametrize(("model", "message", "outcome", "text"), STAGES)
def test_at_the_deadline_the_latest_reply_is_sent(
    faked, clock, monkeypatch, model, message, outcome, text
):
    gate, queue = gate_before(monkeypatch, faked, model), ReplyQueue(faked)

    async def run():
        (task,) = await held_at(gate, queue, turn_of(message))
        clock.now += 0.9 * DEADLINE
        for _ in range(5):
            await asyncio.sleep(0)
        assert not task.done()
        clock.now += 0.1 * DEADLINE
        return await task

    reply = clock.run_until_complete(run())
    gate.opened.set()
    queue.close()
    assert (reply.outcome, reply.text, queue.waiting) == (outcome, text, 0)


@pytest.mark.parametrize(("model", "message", "outcome", "text"), STAGES)
def test_a_broken_model_costs_no_turn_and_logs_no_message(
    faked, clock, monkeypatch, caplog, model, message, outcome, text
):
    def fail(*_):
        raise RuntimeError(message)

    gate, queue = gate_before(monkeypatch, faked, model), ReplyQueue(faked)
    gate.call = fail
    gate.opened.set()
    reply = clock.run_until_complete(queue.reply(turn_of(message)))
    queue.close()
    assert (reply.outcome, reply.text) == (outcome, text)
    assert "RuntimeError" in caplog.text
    assert message not in caplog.text


def test_a_plain_template_never_waits(faked, clock, monkeypatch):
    gate, queue = gate_before(monkeypatch, faked, "sample"), ReplyQueue(faked)

    async def run():
        (held,) = await held_at(gate, queue, turn_of(ASK))
        plain = await queue.reply(turn_of("hi", "utter_plain", name="Ada"))
        gate.opened.set()
        return plain, await held

    plain, held = clock.run_until_complete(run())
    queue.close()
    assert (plain.text, held.text) == ("Hello, Ada!", FACT)


def test_64_turns_each_get_their_own_fact(faked, clock):
    queue = ReplyQueue(faked)
    asked = [("5 pm", ASK), ("3 pm", "When does cafe zoe close?")] * 32

    async def run():
        for _ in range(5):  # it learns that a turn takes no time on this clock
            await queue.reply(turn_of(ASK))
        return await asyncio.gather(*(queue.reply(turn_of(text)) for _, text in asked))

    replies = clock.run_until_complete(run())
    queue.close()
    assert all(hour in reply.text for (hour, _), reply in zip(asked, replies, strict=True))


def test_turns_that_cannot_be_served_in_time_are_dropped(faked, clock, monkeypatch):
    gate, queue = gate_before(monkeypatch, faked, "embed"), ReplyQueue(faked)

    async def run():
        tasks = await held_at(gate, queue, *(turn_of(ASK) for _ in range(100)))
        while faked.engine.calls.count("understand") < 100 or queue.waiting == 100:
            await asyncio.sleep(0)  # each message is read before its turn is refused
        refused = 100 - queue.waiting
        clock.now += DEADLINE
        return refused, await asyncio.gather(*tasks)

    refused, replies = clock.run_until_complete(run())
    gate.call = lambda *_: 1 / 0  # the held turn ends here
    gate.opened.set()
    queue.close()
    assert 0 < refused < 100
    assert {reply.outcome for reply in replies} == {Outcome.BUSY}
    assert gate.count == 1


def test_the_guard_holds_while_the_queue_is_full(faked, clock, monkeypatch):
    faked.engine.meanings = {"help me": [Guard.CRISIS]}
    gate, queue = gate_before(monkeypatch, faked, "embed"), ReplyQueue(faked)

    async def run():
        tasks = await held_at(gate, queue, *(turn_of(ASK) for _ in range(100)))
        guarded = await queue.reply(turn_of("help me"))
        clock.now += DEADLINE
        await asyncio.gather(*tasks)
        return guarded

    guarded = clock.run_until_complete(run())
    gate.opened.set()
    queue.close()
    assert (guarded.outcome, guarded.guard) == (Outcome.GUARDED, "crisis")


def test_waiting_messages_pass_the_guard_before_a_fact_is_sought(faked, clock, monkeypatch):
    gate, queue = gate_before(monkeypatch, faked, "understand"), ReplyQueue(faked)
    understand, calls = gate.call, faked.engine.calls
    gate.call = lambda *arguments: time.sleep(0.01) or understand(*arguments)
    calls.clear()

    async def run():
        tasks = await held_at(gate, queue, *(turn_of(ASK) for _ in range(8)))
        gate.opened.set()
        return await asyncio.gather(*tasks)

    replies = clock.run_until_complete(run())
    queue.close()
    assert all("5 pm" in reply.text for reply in replies)
    assert calls[: calls.index("embed")].count("understand") == 8


def test_every_waiting_turn_gets_its_fact_before_any_is_generated(faked, clock, monkeypatch):
    gate, queue = gate_before(monkeypatch, faked, "embed"), ReplyQueue(faked)
    calls = faked.engine.calls
    monkeypatch.setattr(faked.engine.generator, "sample", lambda *_: calls.append("sample") or [[]])

    async def run():
        tasks = await held_at(gate, queue, *(turn_of(ASK) for _ in range(8)))
        while queue._to_ground.turns < 8:
            await asyncio.sleep(0)
        gate.opened.set()
        return await asyncio.gather(*tasks)

    replies = clock.run_until_complete(run())
    queue.close()
    assert {reply.text for reply in replies} == {FACT}
    assert set(calls[calls.index("sample") :]) == {"sample"}


def test_in_a_long_queue_a_fact_goes_out_without_its_verdict(faked, clock, monkeypatch):
    monkeypatch.setattr(faked.engine, "verdict", lambda *_: {"yes": 1, "no": 0})
    polar, queue = "Does the whale room close at 5 pm?", ReplyQueue(faked)
    faked.engine.meanings[polar] = [Form.POLAR]
    gate = gate_before(monkeypatch, faked, "embed")

    async def run():
        tasks = await held_at(gate, queue, turn_of(ASK), *[turn_of(polar)] * 24)
        while queue._to_ground.turns < len(tasks):
            await asyncio.sleep(0)
        gate.opened.set()
        rushed = (await asyncio.gather(*tasks))[1]
        return rushed.text, (await queue.reply(turn_of(polar))).text

    assert clock.run_until_complete(run()) == (FACT, f"Yes, t{FACT[1:]}")
    queue.close()
