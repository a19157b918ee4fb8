"""The HTTP routes."""

import hmac
import json
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasa_pal_nlg.bot.endpoints import Token
from rasa_pal_nlg.reply.desk import Desk
from rasa_pal_nlg.reply.speaker import Job
from rasa_pal_nlg.reply.unanswered import Log
from rasa_pal_nlg.server import playground
from rasa_pal_nlg.server.metrics import Metrics
from rasa_pal_nlg.server.request import read_object, to_turn

Handler = Callable[[Request], Awaitable[Response]]


def _json(content: Any, status: int = 200) -> Response:
    """Escaped to ASCII, so that half an emoji in a slot cannot fail the reply."""
    return Response(json.dumps(content), status, media_type="application/json")


def _guarded(handler: Handler, token: Token | None) -> Handler:
    async def guard(request: Request) -> Response:
        if token:
            bearer = request.headers.get("authorization", "").removeprefix("Bearer ")
            given = request.query_params.get(token.name, bearer)
            if not hmac.compare_digest(given.encode(errors="replace"), token.value.encode()):
                raise HTTPException(401, "a missing or wrong token")
        return await handler(request)

    return guard


def create_app(desk: Desk, token: Token | None = None, log: Log | None = None) -> Starlette:
    metrics = Metrics(desk)

    async def nlg(request: Request) -> Response:
        turn = to_turn(await read_object(request))
        job = Job(turn)
        reply = await desk.reply(job)
        metrics.count(job, reply)
        if log:
            log.add(job)
        return _json(reply)

    async def health(_: Request) -> Response:
        return _json({"status": "ready"})

    async def measured(_: Request) -> Response:
        return Response(metrics.text(), media_type=metrics.MEDIA_TYPE)

    async def page(_: Request) -> Response:
        return playground.page(desk.speaker.bot)

    async def tried(request: Request) -> Response:
        return _json(await playground.answer(desk, await read_object(request)))

    async def refused(_: Request, error: Exception) -> Response:
        assert isinstance(error, HTTPException)
        return _json({"error": error.detail}, error.status_code)

    routes = [
        Route("/nlg", _guarded(nlg, token), methods=["POST"]),
        Route("/health", health),
        Route("/metrics", _guarded(measured, token)),
        Route("/", _guarded(page, token)),
        Route("/", _guarded(tried, token), methods=["POST"]),
    ]
    return Starlette(routes=routes, exception_handlers={HTTPException: refused})
