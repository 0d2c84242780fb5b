"""What a request must pass before it reaches a dialogue."""

import json
from collections.abc import Collection
from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = ("localhost", "127.0.0.1", "::1")

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class SameSite:
    """Middleware that refuses other sites' requests.

    The check of `Host` stops a site that has pointed its own name at this address, and that of
    `Origin` stops any other page that the user has open.
    """

    def __init__(self, app: ASGIApp, hosts: Collection[str]) -> None:
        self._app = app
        self._hosts = {host.lower().strip("[]") for host in hosts}

    def _objection(self, headers: Headers) -> str | None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        try:
            if urlsplit(f"//{host}").hostname not in self._hosts or "@" in host:
                return "this server does not answer to that host name"
            if origin is not None and urlsplit(origin.lower()).netloc != host:
                return "requests from other sites are refused"
        except ValueError:
            return "the Host or Origin header cannot be read"
        return None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        app = self._app
        if scope["type"] == "http" and (objection := self._objection(Headers(scope=scope))):
            app = JSONResponse({"error": objection}, 403)
        await app(scope, receive, send_with_headers)


async def read_field(request: Request, name: str, kind: type, largest: int) -> Any:
    """One field of a request's JSON object, which is read only as far as `largest` bytes."""
    if request.headers.get("content-type", "").partition(";")[0].strip() != "application/json":
        raise HTTPException(415, "send application/json")
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest:
                raise HTTPException(413, f"a request may have at most {largest:,} bytes")
        value = json.loads(body)[name]
        if type(value) is not kind:
            raise TypeError
        str(value).encode()  # refuses half of a surrogate pair
    except (ClientDisconnect, LookupError, RecursionError, TypeError, ValueError):
        wanted = "text" if kind is str else "a whole number"
        raise HTTPException(400, f'send a JSON object whose "{name}" is {wanted}') from None
    return value
