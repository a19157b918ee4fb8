"""The HTTP routes."""

import logging
import time
from collections.abc import Awaitable, Callable
from functools import lru_cache

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasa_pal_nlg.bot import script
from rasa_pal_nlg.rasa_json import to_message
from rasa_pal_nlg.runner.reply_queue import ReplyQueue
from rasa_pal_nlg.runner.unanswered import Log
from rasa_pal_nlg.server.access import Access
from rasa_pal_nlg.server.metrics import Metrics
from rasa_pal_nlg.server.playground.routes import Playground
from rasa_pal_nlg.server.reloading import Reloader
from rasa_pal_nlg.server.request import json_response, read_object, to_turn

Handler = Callable[[Request], Awaitable[Response]]

# Rasa's default actions ask for the first four whether or not the domain has them.
_OPTIONAL = {"utter_back", "utter_restart", "utter_default", "utter_ask_rephrase", script.RESPONSE}
_WRONG_PATH = "Rasa's requests go to /nlg; end the url under 'nlg' in endpoints.yml with /nlg"
_log = logging.getLogger(__name__)


def _guarded(handler: Handler, access: Access) -> Handler:
    async def guard(request: Request) -> Response:
        access.check(request)
        return await handler(request)

    return guard


def create_app(
    queue: ReplyQueue,
    access: Access,
    log: Log | None = None,
    reloader: Reloader | None = None,
    *,
    may_mend: bool = False,
) -> Starlette:
    metrics = Metrics(queue)

    @lru_cache(maxsize=1000)
    def log_once(message: str) -> None:
        _log.error("%s", message)

    async def nlg(request: Request) -> Response:
        turn, start = to_turn(await read_object(request)), time.monotonic()
        if (
            turn.response not in queue.speaker.bot.domain.responses
            and turn.response not in _OPTIONAL
        ):
            log_once(
                f"Rasa asked for {turn.response[:100]!r}, which is not among the responses read, "
                "so the bot says nothing; add it, or serve what Rasa trained on with --model"
            )
        reply = await queue.reply(turn)
        seconds = time.monotonic() - start
        metrics.count(reply, seconds)
        if log:
            log.add(turn, reply)
        return json_response(to_message(reply, seconds))

    async def health(_: Request) -> Response:
        return json_response({"status": "ready"})

    async def measured(_: Request) -> Response:
        return Response(metrics.text(), media_type=metrics.MEDIA_TYPE)

    async def refused(request: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        if request.method == "POST" and error.status_code in (404, 405):
            log_once(_WRONG_PATH)
            return json_response({"error": _WRONG_PATH}, error.status_code)
        return json_response({"error": error.detail}, error.status_code)

    routes = [
        Route("/nlg", _guarded(nlg, access), methods=["POST"]),
        Route("/health", health),
        Route("/metrics", _guarded(measured, access)),
        *Playground(queue, access, log, reloader, may_mend=may_mend).routes(),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: refused})
