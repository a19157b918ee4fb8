"""The playground's routes. Its files hold nothing of the bot, so only the others need the token."""

import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from rasa_pal_nlg.bot.bot import Bot
from rasa_pal_nlg.faults import PalError
from rasa_pal_nlg.ground.vectors import RememberingEmbedder
from rasa_pal_nlg.runner.reply_queue import ReplyQueue
from rasa_pal_nlg.runner.unanswered import Log, LoggedFact
from rasa_pal_nlg.server.access import Access
from rasa_pal_nlg.server.playground import facts, menus, pasting, review, trials
from rasa_pal_nlg.server.reloading import Reloader
from rasa_pal_nlg.server.request import json_response, read_object

_FILES = {path.name: path for path in Path(__file__).with_name("page").iterdir()}
# Not `mimetypes`: on Windows it may call a script plain text, which a browser then refuses.
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data: https:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


class _Mend(msgspec.Struct):
    questions: Annotated[list[str], msgspec.Meta(min_length=1)]
    fact: LoggedFact | None  # no default, so that a body that lacks it declines nothing
    entity: str | None = None


class Playground:
    """Each handler gives what is to be sent as JSON."""

    def __init__(
        self,
        queue: ReplyQueue,
        access: Access,
        log: Log | None,
        reloader: Reloader | None,
        *,
        may_mend: bool,
    ) -> None:
        self._queue, self._access, self._log, self._reloader = queue, access, log, reloader
        self._may_mend, self._started = may_mend, time.time()
        self._embedder = RememberingEmbedder(queue.speaker.engine.embedder)

    @property
    def _bot(self) -> Bot:
        return self._queue.speaker.bot

    def routes(self) -> list[Route]:
        anyone, author = self._access.check, self._access.check_author
        return [
            Route("/", self._page),
            Route("/playground/page/{name}", _page_file),
            self._route("POST", "/", self._try, anyone),
            self._route("GET", "/playground/bot", self._describe, anyone),
            self._route("GET", "/playground/facts", self._search, anyone),
            self._route("POST", "/playground/yaml", self._yaml, anyone),
            self._route("POST", "/playground/review", self._review, author),
            self._route("POST", "/playground/mend", self._mend, author),
        ]

    def _route(
        self,
        method: str,
        path: str,
        handler: Callable[[Request], Awaitable[Any]],
        check: Callable[[Request], None],
    ) -> Route:
        async def respond(request: Request) -> Response:
            check(request)
            try:
                response = json_response(await handler(request))
            except PalError as error:
                raise HTTPException(400, "\n".join(facts.placed(error.faults, self._bot))) from None
            response.headers.update(_HEADERS)
            return response

        return Route(path, respond, methods=[method])

    async def _page(self, request: Request) -> Response:
        try:
            self._access.check(request)
        except HTTPException as refusal:
            if "text/html" not in request.headers.get("accept", ""):
                raise
            return _file("index.html", refusal.status_code)  # which asks for the token
        return _file("index.html")

    async def _try(self, request: Request) -> dict[str, Any]:
        body = await read_object(request)
        if "tracker" in body:  # from Rasa, not from the page
            raise HTTPException(404)
        return await trials.answer(self._queue, body)

    async def _describe(self, _: Request) -> dict[str, Any]:
        reloader = self._reloader
        edition = f"{self._started}/{reloader.changes if reloader else 0}"
        return {
            **menus.menus(self._bot),
            "edition": edition,
            "faults": facts.placed(reloader.faults if reloader else [], self._bot),
            "deadline": self._bot.settings.deadline,
            "may_mend": self._may_mend,
            "has_log": self._log is not None,
        }

    async def _search(self, request: Request) -> dict[str, Any]:
        query = request.query_params
        most = query.get("most", "")
        count = int(most) if most.isdecimal() and len(most) < 10 else 100
        return await run_in_threadpool(facts.search, self._bot, query.get("words", ""), count)

    async def _yaml(self, request: Request) -> dict[str, str]:
        bot = self._bot
        return pasting.as_yaml(bot, trials.turn_of(bot, await read_object(request)))

    async def _review(self, _: Request) -> dict[str, Any]:
        if not self._log:
            raise HTTPException(403, "there is no log; start the server with --unanswered FILE")
        return await run_in_threadpool(review.review, self._log.path, self._bot, self._embedder)

    async def _mend(self, request: Request) -> dict[str, str]:
        if not (self._may_mend and self._reloader):
            raise HTTPException(403, "mending is off; start the server with --mend")
        try:
            mend = msgspec.convert(await read_object(request), _Mend)
            msgspec.json.encode(mend)  # half an emoji could not be saved
        except (msgspec.ValidationError, UnicodeEncodeError):
            raise HTTPException(
                400, "expected 'questions' as texts, and a 'fact' or null"
            ) from None
        fact = mend.fact.fact if mend.fact else None
        path = await run_in_threadpool(
            self._reloader.mend, self._queue, mend.questions, fact, mend.entity
        )
        return {"file": path.name}


async def _page_file(request: Request) -> Response:
    return _file(request.path_params["name"])


def _file(name: str, status: int = 200) -> Response:
    if not (path := _FILES.get(name)) or path.suffix not in _TYPES:
        raise HTTPException(404)
    return Response(path.read_bytes(), status, _HEADERS, _TYPES[path.suffix])
