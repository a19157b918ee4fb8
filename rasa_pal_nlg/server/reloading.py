"""Apply edits to a bot's files while it is served."""

import logging
import threading
from pathlib import Path

from watchfiles import DefaultFilter
from watchfiles import watch as changes

from rasa_pal_nlg.bot.bot import read_bot
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.reply.desk import Desk

_log = logging.getLogger(__name__)


def watch(desk: Desk, stop: threading.Event) -> None:
    bot = desk.speaker.bot
    folders = {
        bot.folder.resolve(),
        *(p.resolve() if p.is_dir() else p.resolve().parent for p in bot.sources),
    }
    ours = DefaultFilter(ignore_dirs=[*DefaultFilter.ignore_dirs, ".rasa", "models", "results"])
    for changed in changes(*folders, watch_filter=ours, stop_event=stop):
        if any(_matters(Path(path), desk) for _, path in changed):
            reload(desk)


def _matters(path: Path, desk: Desk) -> bool:
    bot = desk.speaker.bot
    sources = [*bot.sources, bot.folder / "knowledge"]
    return path.suffix in (".yml", ".yaml") or any(
        path.is_relative_to(s.resolve()) for s in sources
    )


def reload(desk: Desk) -> None:
    old = desk.speaker
    try:
        bot = read_bot(old.bot.folder)
        if bot.pack != old.bot.pack:
            raise PalError("another pack needs a restart")
        desk.speaker = old.for_bot(bot)
    except PalError as error:
        _log.error("Not reloaded; the last good bot goes on serving.\n%s", error)
    else:
        _log.info("Reloaded %s", bot.folder)
