"""The limits that keep any input from hanging a caller, and the root of all our errors."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class LfdslError(Exception):
    """A problem in the input. Its message is meant for the user."""


class LimitError(LfdslError):
    """Input past a stated limit."""


class Limits(NamedTuple):
    """How much input is accepted, and how much work a turn may take."""

    tokens: int = 200
    """Tokens in one turn."""
    depth: int = 200
    """Levels of nesting in a form, a type or a category."""
    source_bytes: int = 100_000_000
    """Size of one source file, or of a compiled grammar once it is unpacked."""
    work: int = 3_000_000
    """Search steps for one turn. A step takes about a microsecond."""


DEFAULT_LIMITS = Limits()
OUT_OF_STACK = "this nests deeper than the limit of Python's stack"


def too_deep(limit: int) -> LimitError:
    return LimitError(f"this nests deeper than the limit of {limit} levels")


@contextmanager
def within_stack(limit: int) -> Iterator[None]:
    """Turns running out of stack into a `LimitError`. The default `depth` always fits."""
    try:
        yield
    except RecursionError:
        if limit <= DEFAULT_LIMITS.depth:
            raise too_deep(limit) from None
        raise LimitError(OUT_OF_STACK) from None


def too_large(what: str, limit: int) -> LimitError:
    return LimitError(f"{what} is larger than the limit of {limit:,} bytes")
