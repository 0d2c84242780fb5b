"""Opens corpus files, and parses the turns in one."""

import datetime
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from lfdsl.api import Grammar
from lfdsl.files import PathLike, not_utf8, reason
from lfdsl.grammar.corpora import BadRow, RawDialogue, read_rows
from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.learning.corpus import RawFile, RowProblem, read_files
from lfdsl.runtime.results import Result

Paths = PathLike | Iterable[PathLike]

T = TypeVar("T")

_BATCH = 100


def in_batches(items: Iterable[T]) -> Iterator[list[T]]:
    remaining = iter(items)
    while batch := list(islice(remaining, _BATCH)):
        yield batch


def warn(problem: RowProblem) -> None:
    warnings.warn(f"{problem.path}:{problem.line}: {problem.message}", stacklevel=4)


def rows(path: PathLike) -> Iterator[RawDialogue | BadRow]:
    """A file's dialogues and its bad rows, read as they are wanted."""
    try:
        with open(path, encoding="utf-8-sig") as file:
            yield from read_rows(file)
    except UnicodeDecodeError:
        with open(path, encoding="utf-8", errors="replace") as file:
            line = next((n for n, text in enumerate(file, start=1) if "\ufffd" in text), 1)
        raise not_utf8(path, line) from None
    except OSError as error:
        raise LfdslError(f"cannot read {path}: {reason(error)}") from None


def parse_file(
    grammar: Grammar,
    path: PathLike,
    nbest: int = 1,
    today: datetime.date | None = None,
    on_problem: Callable[[RowProblem], None] = warn,
) -> Iterator[Result]:
    """The result of each user's turn in a corpus file, in its dialogue. Labels are ignored."""
    return parse_rows(grammar, rows(path), os.fspath(path), nbest, today, on_problem)


def parse_rows(
    grammar: Grammar,
    dialogues: Iterable[RawDialogue | BadRow],
    path: str,
    nbest: int,
    today: datetime.date | None,
    on_problem: Callable[[RowProblem], None],
) -> Iterator[Result]:
    signature = None
    for batch in in_batches(dialogues):
        # Only the system's acts have forms here, and only forms add to a signature.
        acts = (t.acts for row in batch if isinstance(row, RawDialogue) for t in row.turns)
        if signature is None and any(acts):
            signature = grammar.lexicon.signature.copy()
        files = [RawFile(path, batch, False)]
        read, problems = read_files(files, signature or grammar.lexicon.signature, grammar.limits)
        for problem in problems:
            on_problem(problem)
        for transcript in read[0]:
            dialogue = grammar.dialogue(transcript.today or today)
            for turn in transcript.turns:
                if turn.acts is None:
                    yield dialogue.say(turn.text, nbest)
                else:
                    dialogue.hear(turn.acts)


def raw_files(paths: Paths, *, labels: bool) -> list[RawFile]:
    return [RawFile(path, list(rows(path)), labels) for path in each_path(paths)]


def each_path(paths: Paths) -> list[str]:
    each = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [os.fspath(path) for path in each]
