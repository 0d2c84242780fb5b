"""Parsing in batches of dialogues, which any number of workers can share."""

import datetime
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from lfdsl.api import Grammar
from lfdsl.compiler import storage
from lfdsl.corpora import batches, parse_rows
from lfdsl.grammar.corpora import BadRow, RawDialogue
from lfdsl.logic.limits import Limits
from lfdsl.runtime.learning.corpus import RowProblem
from lfdsl.workers import Workers


class Shipped(NamedTuple):
    """A grammar as it travels to a worker."""

    compiled: bytes
    limits: Limits

    @classmethod
    def of(cls, grammar: Grammar) -> "Shipped":
        return cls(storage.dumps(grammar.lexicon), grammar.limits)


@lru_cache(maxsize=2)
def unpack(shipped: Shipped) -> Grammar:
    return Grammar(storage.loads(shipped.compiled, "the grammar"), shipped.limits)


class _Parsing(NamedTuple):
    grammar: Shipped
    path: str
    nbest: int
    today: datetime.date
    notation: str


def parse_many(
    grammar: Grammar,
    rows: Iterable[RawDialogue | BadRow],
    workers: Workers,
    path: str = "<input>",
    nbest: int = 1,
    today: datetime.date | None = None,
    notation: str = "unicode",
) -> Iterator[dict[str, Any] | RowProblem]:
    """Each turn's `Result.to_json`, and each bad row, in order."""
    job = _Parsing(Shipped.of(grammar), path, nbest, today or datetime.date.today(), notation)
    for found in workers.map(_parse, job, batches(rows)):
        yield from found


def _parse(job: _Parsing, rows: list[RawDialogue | BadRow]) -> list[dict[str, Any] | RowProblem]:
    found: list[dict[str, Any] | RowProblem] = []
    grammar = unpack(job.grammar)
    for result in parse_rows(grammar, rows, job.path, job.nbest, job.today, found.append):
        found.append(result.to_json(job.notation))
    return found
