"""The routes of the JSON API, and the page that uses them."""

import datetime
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Hashable, Mapping
from contextlib import asynccontextmanager
from importlib.resources import files
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar

from attrs import define, evolve
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.responses import Response as HttpResponse
from starlette.routing import Route

from lfdsl.api.assistant import Assistant, Response
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.logic.limits import LfdslError
from lfdsl.logic.queries import AGGREGATES, query_built_in
from lfdsl.logic.terms import constants
from lfdsl.web.guards import LOOPBACK, SameSite, read_field
from lfdsl.web.open_dialogues import OpenDialogue, OpenDialogues
from lfdsl.workbench.explaining import explain

if TYPE_CHECKING:
    from lfdsl.api.databases.database import Database

T = TypeVar("T")
Parameters: TypeAlias = Mapping[str, Hashable]
Endpoint: TypeAlias = Callable[[Request], Awaitable[HttpResponse]]

_EXAMPLES = 4
_LONGEST_LOG = 200
"""A dialogue's log is written out after this many turns, so that it cannot grow without end."""
_PAGE = {
    "/": ("index.html", "text/html"),
    "/page.js": ("page.js", "text/javascript"),
    "/page.css": ("page.css", "text/css"),
}


def create_app(
    source: "Grammar | Database",
    *,
    hosts: Collection[str] = LOOPBACK,
    parameters: Parameters | Callable[[Request], Parameters] = {},
    log: PathLike | None = None,
    today: datetime.date | None = None,
    rows: int = 100,
    dialogues: int = 1000,
    idle_seconds: float = 3600.0,
    request_bytes: int = 10_000,
) -> Starlette:
    """An ASGI application that holds dialogues with a grammar or a database.

    It answers only to the names in `hosts`. `parameters` are for the bindings, or else a function
    that gives them for a request, as from its login. An answer comes `rows` at a time. Past the
    limit on `dialogues`, the one idle longest ends. Each goes to the `log` when it ends.
    """
    if isinstance(hosts, str):
        raise LfdslError("`hosts` is a list of names")
    if min(rows, dialogues, idle_seconds, request_bytes) <= 0:
        raise LfdslError("a server's limits must be positive")
    given = parameters if callable(parameters) else lambda _: parameters
    held = OpenDialogues(dialogues, idle_seconds)
    api = _Api(source, given, held, log, today, rows, request_bytes)
    one = "/api/dialogues/{id}"
    routes = [
        *(Route(path, _file(*found)) for path, found in _PAGE.items()),
        Route("/api/dialogues", api.open, methods=["POST"]),
        Route(one, api.close, methods=["DELETE"]),
        Route(f"{one}/say", api.say, methods=["POST"]),
        Route(f"{one}/choose", api.choose, methods=["POST"]),
        Route(f"{one}/complete", api.complete, methods=["POST"]),
        Route(f"{one}/rows", api.more_rows, methods=["POST"]),
        Route(f"{one}/details", api.details),
    ]
    return Starlette(
        routes=routes,
        middleware=[Middleware(SameSite, hosts=hosts)],
        exception_handlers={HTTPException: _refusal, LfdslError: _refusal},
        lifespan=api.lifespan,
    )


def _file(name: str, media_type: str) -> Endpoint:
    content = (files("lfdsl.web") / "static" / name).read_bytes()

    async def send(_: Request) -> HttpResponse:
        return HttpResponse(content, media_type=media_type)

    return send


async def _refusal(_: Request, error: Exception) -> HttpResponse:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code, error.headers)
    return JSONResponse({"error": str(error)}, 400)


@define
class _Api:
    source: "Grammar | Database"
    parameters: Callable[[Request], Parameters]
    held: OpenDialogues
    log: PathLike | None
    today: datetime.date | None
    rows: int
    request_bytes: int

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self._end(self.held.expire(everything=True))

    async def _end(self, ended: list[OpenDialogue]) -> None:
        for dialogue in ended if self.log is not None else ():
            await self._in_turn(dialogue, dialogue.assistant.append_log, self.log)

    async def _find(self, request: Request) -> OpenDialogue:
        await self._end(self.held.expire())
        if dialogue := self.held.get(request.path_params["id"], self.parameters(request)):
            return dialogue
        raise HTTPException(404, "there is no such dialogue; it may have ended")

    async def _in_turn(self, dialogue: OpenDialogue, call: Callable[..., T], *args: Any) -> T:
        async with dialogue.lock:
            return await run_in_threadpool(call, *args)

    async def open(self, request: Request) -> HttpResponse:
        parameters, log = dict(self.parameters(request)), self.log is not None

        def start() -> tuple[Assistant, list[str]]:
            assistant = Assistant(
                self.source, today=self.today, log=log, parameters=parameters, rows=self.rows
            )
            return assistant, assistant.grammar.examples(_EXAMPLES, self.today)

        assistant, examples = await run_in_threadpool(start)
        id_ = self.held.add(OpenDialogue(assistant, parameters))
        await self._end(self.held.expire())
        return JSONResponse({"id": id_, "examples": examples}, 201)

    async def close(self, request: Request) -> HttpResponse:
        dialogue = await self._find(request)
        self.held.remove(request.path_params["id"])
        await self._end([dialogue])
        return HttpResponse(status_code=204)

    async def say(self, request: Request) -> HttpResponse:
        text = await read_field(request, "text", str, self.request_bytes)
        dialogue = await self._find(request)
        dialogue.turns += 1
        if dialogue.turns > _LONGEST_LOG:
            dialogue.turns = 1
            await self._end([dialogue])
        return _shown(dialogue, await self._in_turn(dialogue, dialogue.assistant.say, text))

    async def choose(self, request: Request) -> HttpResponse:
        index = await read_field(request, "choice", int, self.request_bytes)
        dialogue = await self._find(request)
        return _shown(dialogue, await self._in_turn(dialogue, dialogue.assistant.choose, index))

    async def complete(self, request: Request) -> HttpResponse:
        prefix = await read_field(request, "prefix", str, self.request_bytes)
        dialogue = await self._find(request)
        found = await self._in_turn(dialogue, dialogue.assistant.complete, prefix)
        return JSONResponse({"completions": [{"text": t, "lf": str(lf)} for t, lf in found]})

    async def more_rows(self, request: Request) -> HttpResponse:
        offset = await read_field(request, "offset", int, self.request_bytes)
        dialogue = await self._find(request)
        if (conversation := dialogue.assistant.conversation) is None:
            raise HTTPException(400, "this server has no database")
        answer = await self._in_turn(dialogue, conversation.page, offset)
        return JSONResponse({"columns": list(answer.columns)} | answer.to_json())

    async def details(self, request: Request) -> HttpResponse:
        dialogue = await self._find(request)
        if dialogue.last is None:
            raise HTTPException(400, "nothing has been said yet")
        return JSONResponse(await self._in_turn(dialogue, self._details, dialogue.last))

    def _details(self, response: Response) -> dict[str, str | None]:
        source, answer, result = self.source, response.answer, response.result
        sql = source.sql(answer) if answer and not isinstance(source, Grammar) else ""
        derivation = explain(evolve(result, readings=result.readings[:1])).text().rstrip()
        return {
            "lf": str(response.lf) if response.lf else None,
            "sql": sql or None,
            "derivation": derivation,
        }


def _shown(dialogue: OpenDialogue, response: Response) -> HttpResponse:
    dialogue.last = response
    used = {query_built_in(c) for c in constants(response.lf)} if response.lf else set()
    several = response.answer is not None and len(response.answer.rows) > 1
    grouped = several and not used.isdisjoint({*AGGREGATES, "Per"})
    grouped |= several and "Show" in used and _shows_a_total(response)
    return JSONResponse(response.to_json() | {"grouped": grouped})


def _shows_a_total(response: Response) -> bool:
    """Whether a form counts or sums for each row, which is grouping by another name."""
    held = constants(response.lf) if response.lf else []
    return any(constant.name in ("count", "sum", "MeanOf") for constant in held)
