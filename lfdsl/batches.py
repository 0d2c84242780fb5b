"""Parsing in batches of dialogues, which any number of workers can share."""

import datetime
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from lfdsl.api import Grammar
from lfdsl.corpora import in_batches, parse_rows, rows, warn
from lfdsl.files import PathLike
from lfdsl.grammar.corpora import BadRow, RawDialogue, RawTurn
from lfdsl.runtime.learning.corpus import RowProblem
from lfdsl.workers import Workers


class _Parsing(NamedTuple):
    grammar: Grammar
    path: str
    nbest: int
    today: datetime.date
    notation: str


def parse_many(
    grammar: Grammar,
    dialogues: PathLike | Iterable[Sequence[str]],
    workers: Workers,
    nbest: int = 1,
    today: datetime.date | None = None,
    notation: str = "unicode",
    on_problem: Callable[[RowProblem], None] = warn,
) -> Iterator[dict[str, Any]]:
    """The `Result.to_json` of each turn, in order. Give a corpus file, or each dialogue's turns."""
    given: Iterable[RawDialogue | BadRow]
    if isinstance(dialogues, str | os.PathLike):
        path, given = os.fspath(dialogues), rows(dialogues)
    else:
        path, given = "", (RawDialogue([RawTurn(0, text) for text in turns]) for turns in dialogues)
    job = _Parsing(grammar, path, nbest, today or datetime.date.today(), notation)
    for found in chain.from_iterable(workers.map(_parse, job, in_batches(given))):
        if isinstance(found, RowProblem):
            on_problem(found)
        else:
            yield found


def _parse(job: _Parsing, batch: list[RawDialogue | BadRow]) -> list[dict[str, Any] | RowProblem]:
    found: list[dict[str, Any] | RowProblem] = []
    for result in parse_rows(job.grammar, batch, job.path, job.nbest, job.today, found.append):
        found.append(result.to_json(job.notation))
    return found
