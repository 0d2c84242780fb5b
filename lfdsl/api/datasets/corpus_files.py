"""Opens corpus files, and gives their rows whole or in batches."""

import os
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TypeVar

from lfdsl.api.files import PathLike, not_utf8, reason
from lfdsl.grammar.corpora import BadRow, RawDialogue, read_rows
from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.corpus.transcripts import RawFile, RowProblem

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


def raw_files(paths: Paths, *, labels: bool) -> list[RawFile]:
    return [RawFile(path, list(rows(path)), labels) for path in each_path(paths)]


def each_path(paths: Paths) -> list[str]:
    each = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [os.fspath(path) for path in each]
