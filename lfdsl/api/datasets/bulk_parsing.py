"""Parsing a corpus or a stream of dialogues, in batches that any number of workers can share."""

import datetime
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from lfdsl.api.datasets.corpus_files import in_batches, rows, warn
from lfdsl.api.files import PathLike
from lfdsl.api.grammars.dialogue import as_day
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.workers import Workers
from lfdsl.grammar.corpora import BadRow, RawDialogue, RawTurn
from lfdsl.runtime.corpus.replay import Replay
from lfdsl.runtime.corpus.transcripts import RawFile, RowProblem, read_files
from lfdsl.runtime.model.results import Result


def parse_file(
    grammar: Grammar,
    path: PathLike,
    nbest: int = 1,
    today: datetime.date | None = None,
    on_problem: Callable[[RowProblem], None] = warn,
) -> Iterator[Result]:
    """The result of each user's turn in a corpus file, in its dialogue. Labels are ignored."""
    return _parse_rows(grammar, rows(path), os.fspath(path), nbest, today, on_problem)


def _parse_rows(
    grammar: Grammar,
    dialogues: Iterable[RawDialogue | BadRow],
    path: str,
    nbest: int,
    today: datetime.date | None,
    on_problem: Callable[[RowProblem], None],
) -> Iterator[Result]:
    for batch in in_batches(dialogues):
        # Only the system's acts have forms here, and only forms add to a signature.
        acts = (t.acts for row in batch if isinstance(row, RawDialogue) for t in row.turns)
        signature = grammar.lexicon.signature.copy() if any(acts) else grammar.lexicon.signature
        [read], problems = read_files([RawFile(path, batch, False)], signature, grammar.limits)
        for problem in problems:
            on_problem(problem)
        for transcript in read:
            dated = transcript._replace(today=transcript.today or as_day(today))
            replay = Replay(dated, grammar.decoder.masks, grammar.lexicon.window)
            for _, turn in replay:
                result = grammar.decoder.analyse(turn.text, replay.context, nbest)
                replay.follow(result)
                yield result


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
    for result in _parse_rows(job.grammar, batch, job.path, job.nbest, job.today, found.append):
        found.append(result.to_json(job.notation))
    return found
