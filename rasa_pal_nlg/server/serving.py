"""Run the server until it is told to stop."""

import gc
import ipaddress
import logging
import signal
import socket
import sys
import threading
from pathlib import Path

import uvicorn

from rasa_pal_nlg.bot.endpoints import read_token
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.runner.reply_queue import ReplyQueue
from rasa_pal_nlg.runner.speaker import load_speaker
from rasa_pal_nlg.runner.unanswered import Log
from rasa_pal_nlg.server.access import Access
from rasa_pal_nlg.server.app import create_app
from rasa_pal_nlg.server.reloading import Reloader

_log = logging.getLogger(__name__)


def serve(
    folder: Path,
    host: str,
    port: int,
    *,
    model: Path | None,
    runtime: str,
    seed: int | None,
    reload: bool,
    mend: bool,
    unanswered: Path | None,
) -> None:
    """The port opens only when the models are loaded. On SIGTERM, open requests are finished."""
    token, log = read_token(folder), Log(unanswered) if unanswered else None
    reloader = Reloader(folder, model) if reload or mend else None
    queue = ReplyQueue(load_speaker(folder, model=model, runtime=runtime, seed=seed))
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except (OSError, OverflowError) as error:
        raise PalError(
            f"cannot listen on {host}:{port} ({error}); choose another --port or --host"
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    address = ipaddress.ip_address(listener.getsockname()[0])
    access = Access(token, beyond_loopback=not address.is_loopback)
    # A plain template must not wait for the model's thread, nor for a sweep of all the facts.
    sys.setswitchinterval(0.0005)
    gc.freeze()
    # No access log: Rasa's token is in the address.
    config = uvicorn.Config(
        create_app(queue, access, log, reloader, may_mend=mend),
        access_log=False,
        ws="none",  # uvicorn cannot import the old websockets that Rasa pins
        log_level="warning",
        timeout_keep_alive=75,
        timeout_graceful_shutdown=round(queue.speaker.bot.settings.deadline) + 2,
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))  # uvicorn raises it again when done
    url = f"http://{host}:{listener.getsockname()[1]}"
    _log.info("The playground is at %s/", url)
    _log.info("Serving %s at %s/nlg", folder, url)
    queue.prepare_when_idle()
    stop, watcher = threading.Event(), None
    if reloader and reload:
        watcher = threading.Thread(target=reloader.watch, args=(queue, access, stop), daemon=True)
        watcher.start()
    try:
        uvicorn.Server(config).run([listener])
    finally:
        stop.set()
        queue.close()
        if watcher:
            watcher.join()
