"""The queue before the models: no caller waits past its time, and facts come before wording."""

import asyncio
import logging
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import islice

from rasa_pal_nlg.choose_state import needs_models
from rasa_pal_nlg.reply import Outcome, Reply
from rasa_pal_nlg.runner.preparer import Preparer
from rasa_pal_nlg.runner.speaker import Speaker
from rasa_pal_nlg.turn import Turn
from rasa_pal_nlg.wording.sources import with_busy_text

_MARGIN = 0.05  # of the deadline, for sending the reply
_RUSH = 0.2  # of the deadline: with such a backlog, a fact goes out without a yes or no
_SMOOTHING = 0.3  # the weight of the last turn in the time that one is expected to take
_log = logging.getLogger(__name__)


@dataclass
class _Pending:
    """A turn on its way. Its caller may take `latest` at any time."""

    latest: Reply
    better: Iterator[Reply]
    deadline: float
    clock: Callable[[], float]
    is_generating: bool = False

    @property
    def left(self) -> float:
        return self.deadline - self.clock()

    def improve(self, steps: int | None = None) -> None:
        better = islice(self.better, steps)
        try:
            while self.left > 0 and (reply := next(better, None)):
                self.latest = reply
        except Exception as error:  # its message may quote the user, so only its place is logged
            place = "".join(traceback.format_tb(error.__traceback__))
            _log.error("%s while wording a reply; it falls back.\n%s", type(error).__name__, place)

    async def wait_for(self, work: Future[None]) -> None:
        """Until the deadline. Work that has not begun by then is dropped."""
        try:
            await asyncio.wait([asyncio.wrap_future(work)], timeout=self.left)
        finally:
            work.cancel()


@dataclass
class _Backlog:
    """The turns that wait for one kind of work, and the seconds that one has lately taken."""

    each: float = 0.1
    turns: int = 0

    @property
    def seconds(self) -> float:
        return self.turns * self.each

    @contextmanager
    def timed(self, clock: Callable[[], float]) -> Iterator[None]:
        start = clock()
        yield
        self.each += _SMOOTHING * (clock() - start - self.each)

    @contextmanager
    def joined(self) -> Iterator[None]:
        self.turns += 1
        try:
            yield
        finally:
            self.turns -= 1


class ReplyQueue:
    """Gives each turn the best reply that is ready by the bot's deadline."""

    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker  # may be replaced; a turn keeps the one that it began with
        self.waiting = 0
        # Reading has a thread of its own, so that the guard holds however much waits to be worded.
        self._reader = ThreadPoolExecutor(1, "rasa-pal-read")
        self._writer = ThreadPoolExecutor(1, "rasa-pal-write")
        self._to_ground, self._to_generate = _Backlog(), _Backlog()
        self._last_turn = time.monotonic()
        self._preparer: Preparer | None = None

    def prepare_when_idle(self) -> None:
        if self.speaker.seed is None and self._preparer is None:
            self._preparer = Preparer(lambda: self.speaker, self._is_quiet)

    def _is_quiet(self, seconds: float) -> bool:
        return not self.waiting and time.monotonic() - self._last_turn >= seconds

    def close(self) -> None:
        if self._preparer:
            self._preparer.close()
        for thread in (self._writer, self._reader):  # the writer may be waiting for the reader
            thread.shutdown(cancel_futures=True)

    async def reply(self, turn: Turn, speaker: Speaker | None = None) -> Reply:
        """Always words: if the models are too busy, too slow or broken, the best there are."""
        speaker = speaker or self.speaker
        clock = asyncio.get_running_loop().time  # `time.monotonic`
        deadline = clock() + speaker.bot.settings.deadline * (1 - _MARGIN)
        long_wait = _RUSH * speaker.bot.settings.deadline
        turn = replace(
            turn, deadline=deadline, is_rushed=lambda: self._to_ground.seconds > long_wait
        )
        replies = speaker.replies(turn)
        pending = _Pending(next(replies), replies, deadline, clock)
        if needs_models(turn, speaker.bot):
            self.waiting += 1
            try:
                await pending.wait_for(self._reader.submit(pending.improve, 1))
                await self._ground(pending)
                await self._generate(pending)
            finally:
                self._last_turn = time.monotonic()
                self.waiting -= 1
        return with_busy_text(pending.latest, speaker.bot.settings)

    async def _ground(self, pending: _Pending) -> None:
        """A turn that would not be reached in time is not queued."""
        if self._to_ground.seconds < pending.left:
            with self._to_ground.joined():
                await pending.wait_for(self._writer.submit(self._ground_after_reading, pending))

    def _ground_after_reading(self, pending: _Pending) -> None:
        """Else, in a flood, turns run out of time before they are read, and pass no guard."""
        with self._to_ground.timed(pending.clock):
            self._reader.submit(lambda: None).result()
            pending.improve(1)

    async def _generate(self, pending: _Pending) -> None:
        """A turn goes to the back while others lack their facts, as long as that leaves time."""
        is_grounded = pending.latest.outcome not in (Outcome.BUSY, Outcome.GUARDED)
        while is_grounded and not pending.is_generating and self._has_time_to_generate(pending):
            with self._to_generate.joined():
                await pending.wait_for(self._writer.submit(self._generate_unless_needed, pending))

    def _has_time_to_generate(self, pending: _Pending) -> bool:
        ahead = self._to_ground.seconds + self._to_generate.seconds
        return pending.left > (ahead + self._to_generate.each if ahead else 0)

    def _generate_unless_needed(self, pending: _Pending) -> None:
        if not self._to_ground.turns:
            pending.is_generating = True
            with self._to_generate.timed(pending.clock):
                pending.improve()
