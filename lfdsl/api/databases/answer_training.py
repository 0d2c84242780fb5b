"""Training a grammar on questions whose answers are known: as SQL, rows or a user's choice."""

import datetime
import json
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

import sqlalchemy as sa
from attrs import evolve

from lfdsl.api.databases.connecting import DataSource, open_engine
from lfdsl.api.databases.database import Database, connect
from lfdsl.api.datasets.corpus_files import Paths, each_path, warn
from lfdsl.api.files import PathLike, read_source
from lfdsl.api.grammars.grammar import Grammar
from lfdsl.api.grammars.loading import load
from lfdsl.logic.limits import DEFAULT_LIMITS, LfdslError, Limits
from lfdsl.logic.terms import Term
from lfdsl.runtime.answering.answers import Row, Unanswerable
from lfdsl.runtime.answering.comparing import same_answer
from lfdsl.runtime.answering.sources.connections import session
from lfdsl.runtime.corpus.transcripts import RowProblem
from lfdsl.runtime.learning.answers.rankings import AnsweredTurn
from lfdsl.runtime.learning.answers.teaching import AnsweredDialogue, Teacher

_SECONDS = 5.0
_MOST_ROWS = 10_000


def train_on_answers(
    *sources: PathLike,
    db: DataSource,
    data: Paths = (),
    logs: Paths = (),
    seed: int = 0,
    passes: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
    on_progress: Callable[[int, int, int], None] | None = None,
    on_problem: Callable[[RowProblem], None] = warn,
) -> Grammar:
    """Learn words and weights from the `sql` or `rows` in `data`, and the choices in `logs`.

    After each round, `on_progress` gets its number, the turns that are right, and the number of
    turns. A line that cannot be used goes to `on_problem`, or else is raised as a Python warning.
    """
    grammar = load(*sources, limits=limits)
    engine = open_engine(db, _SECONDS)
    try:
        with connect(grammar, db, seconds=_SECONDS, rows=_MOST_ROWS) as database:
            dialogues = [
                dialogue
                for reader, paths in ((_Examples, data), (_Choices, logs))
                for path in each_path(paths)
                for dialogue in reader(database, engine, on_problem).read(path, limits)
            ]
            if not any(turn.loss for dialogue in dialogues for turn in dialogue.turns):
                wanted = "usable `sql` or `rows`" if data else "a usable choice"
                raise LfdslError(f"there is no turn with {wanted} to learn from")
            teacher = Teacher(database.grammar.lexicon, limits, dialogues, seed, passes)
            for number, right in enumerate(teacher.rounds()):
                if on_progress:
                    on_progress(number, right, teacher.turns)
    finally:
        engine.dispose()
    written = grammar.lexicon
    entries = [*written.entries, *teacher.entries]
    return Grammar(evolve(written, entries=entries, weights=teacher.weights), limits)


class _Examples:
    """Reads JSON lines, each a turn or a dialogue; or lines of a question, a tab and its SQL."""

    def __init__(
        self, database: Database, engine: sa.Engine, on_problem: Callable[[RowProblem], None]
    ) -> None:
        self._engine, self._on_problem = engine, on_problem
        self._answer = cache(lambda form, today: database.answer(form, today=today))

    def read(self, path: str, limits: Limits) -> Iterator[AnsweredDialogue]:
        for number, line in enumerate(read_source(path, limits).text.split("\n"), start=1):
            report = partial(self._report, path, number)
            try:
                if line.strip():
                    yield self._dialogue(line.strip(), report)
            except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
                report(
                    'expected {"text": …, "sql": …}, {"turns": […]}, or a question, a tab and SQL'
                )

    def _report(self, path: str, number: int, message: str) -> None:
        self._on_problem(RowProblem(path, number, message))

    def _dialogue(self, line: str, report: Callable[[str], None]) -> AnsweredDialogue:
        if line.startswith("{"):
            row = json.loads(line)
        else:
            row = dict(zip(("text", "sql"), line.split("\t", 1), strict=True))
        today = datetime.date.fromisoformat(row.get("today") or datetime.date.today().isoformat())
        turns = []
        for turn in row.get("turns", [row]):
            if turn.get("speaker", "user") == "user":
                rows = self._rows(turn, today, report)
                loss = partial(self._loss, rows, today) if rows else None
                turns.append(AnsweredTurn(turn["text"].strip(), loss))
        return AnsweredDialogue(turns, today)

    def _rows(
        self, turn: dict[str, Any], today: datetime.date, report: Callable[[str], None]
    ) -> list[Row]:
        if "rows" in turn:
            rows = [tuple(row) if isinstance(row, list | tuple) else (row,) for row in turn["rows"]]
        elif "sql" in turn:
            try:
                with session(self._engine, _SECONDS) as opened:
                    rows = opened.rows(sa.text(turn["sql"].replace(":", r"\:")))
            except Unanswerable as error:
                report(str(error))
                return []
            except sa.exc.ResourceClosedError:
                rows = []
        else:
            report("this turn has neither `sql` nor `rows`")
            return []
        if not 0 < len(rows) <= _MOST_ROWS:
            many = f"over {_MOST_ROWS:,} rows" if rows else "no rows, as many wrong readings have"
            report(f"this answer has {many}, so nothing is learned from it")
            return []
        return rows

    def _loss(self, rows: Sequence[Row], today: datetime.date, form: Term) -> float:
        answer = self._answer(form, today)
        return float(answer.problem is not None or not same_answer(answer.rows, rows, form))


class _Choices(_Examples):
    """Reads a log. The answer that a user chose is its turn's label; other turns are context."""

    def _rows(
        self, turn: dict[str, Any], today: datetime.date, report: Callable[[str], None]
    ) -> list[Row]:
        if "chosen" not in turn:
            return []
        try:
            return super()._rows({"rows": self._answer(turn["chosen"], today).rows}, today, report)
        except LfdslError as error:
            report(str(error))
            return []
