"""A page for questions, and its JSON API, as an ASGI application. It needs the `serve` extra."""

from lfdsl.web.application import create_app

__all__ = ["create_app"]
