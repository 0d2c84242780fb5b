"""Opens corpus files, and parses the turns in one."""

import datetime
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from lfdsl.api import Grammar
from lfdsl.files import PathLike, not_utf8, reason
from lfdsl.grammar.corpora import BadRow, RawDialogue, read_rows
from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.learning.corpus import RawFile, RowProblem, read_files
from lfdsl.runtime.results import Result

Paths = PathLike | Iterable[PathLike]


_BATCH = 200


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
    signature, remaining = grammar.lexicon.signature.copy(), rows(path)
    while batch := list(islice(remaining, _BATCH)):
        read, problems = read_files(
            [RawFile(os.fspath(path), batch, False)], signature, grammar.limits
        )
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
    each = [paths] if isinstance(paths, str | os.PathLike) else paths
    return [RawFile(os.fspath(path), list(rows(path)), labels) for path in each]
