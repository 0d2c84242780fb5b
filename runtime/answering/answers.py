"""What a caller gets back for a form that was put to a database."""

import datetime
import html
import math
from typing import Any, NamedTuple

from attrs import Factory, define, field

from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import counted
from lfdsl.logic.text_width import cell_len, printable
from lfdsl.runtime.model.results import Problem

Row = tuple[Any, ...]


class Unanswerable(LfdslError):
    """A form that cannot be run. It reaches the caller as the answer's `problem`."""

    def __init__(self, kind: str, message: str) -> None:
        super().__init__(message)
        self.kind = kind


class Entity(NamedTuple):
    """A member of a sort, or a plain value."""

    sort: str
    key: Any
    """A tuple where the sort's key has several columns."""
    shown: Row = ()

    def __str__(self) -> str:
        return " ".join(filter(None, map(show_cell, self.shown))) or key_spelling(self.key)


def key_spelling(key: Any) -> str:
    if not isinstance(key, tuple):
        return str(key)
    return ", ".join(map(str, key)) if key[1:] else str(key[0])


@define
class Answer:
    """The rows for a form, in order and without repeated entities, or else the problem."""

    columns: tuple[str, ...] = ()
    rows: list[Row] = Factory(list)
    problem: Problem | None = None
    """Its kind is `unreadable`, `unbound`, `ambiguous`, `too-long`, `time-limit` or `database`."""
    cut: bool = False
    """Whether there were more rows than the limit."""
    unknown: tuple[str, ...] = ()
    """The form's constants that name nothing in the database."""
    offset: int = field(default=0, repr=False, kw_only=True)
    """How many rows come before these, which are then one page of the answer."""
    odd_cells: tuple[str, ...] = field(default=(), repr=False, kw_only=True)
    """For each column that was read and has cells of another kind, a note that names some."""
    entities: list[tuple[Entity, ...]] = field(factory=list, repr=False)
    """For each row, what each of the form's variables stands for."""
    candidates: list[Entity] = field(factory=list, repr=False)
    """What an ambiguous reference could mean."""
    statement: Any = field(default=None, repr=False, eq=False)
    """The SQLAlchemy statement that was run. `str` of it is the SQL."""

    @property
    def notes(self) -> list[str]:
        """What someone who reads the rows should also be told."""
        notes = [f"the database has no `{name}`" for name in self.unknown]
        notes += self.odd_cells
        if self.cut:
            notes.append(f"cut off at the limit of {counted(len(self.rows), 'row')}")
        return notes

    def to_json(self) -> dict[str, Any]:
        """What `lfc query --json` prints, as a value for `json.dumps`."""
        problem = self.problem and {"kind": self.problem.kind, "message": self.problem.message}
        rows = [list(map(_json_cell, row)) for row in self.rows]
        candidates = [[_json_cell(cell) for cell in each.shown] for each in self.candidates]
        extras = {"cut": self.cut, "unknown": list(self.unknown), "candidates": candidates}
        extras |= {"odd_cells": list(self.odd_cells), "offset": self.offset}
        return {"rows": rows, "problem": problem} | {k: v for k, v in extras.items() if v}

    def __str__(self) -> str:
        if self.problem:
            return self.problem.message
        return "\n".join([self.table(), *(f"({note})" for note in self.notes)])

    def table(self) -> str:
        """The rows as plain text, in aligned columns under their headings."""
        if not self.rows:
            return "no rows"
        columns = []
        for name, cells in zip(self.columns, zip(*self.rows, strict=True), strict=True):
            numeric = all(isinstance(cell, int | float | None) for cell in cells)
            texts = [show_cell(cell) for cell in (name, *cells)]
            width = max(map(cell_len, texts))
            texts.insert(1, "-" * width)
            gaps = [" " * (width - cell_len(text)) for text in texts]
            columns.append([g + t if numeric else t + g for t, g in zip(texts, gaps, strict=True)])
        return "\n".join("  ".join(line).rstrip() for line in zip(*columns, strict=True))

    def _repr_html_(self) -> str:
        def line(tag: str, cells: Row) -> str:
            inside = "".join(f"<{tag}>{html.escape(show_cell(cell))}</{tag}>" for cell in cells)
            return f"<tr>{inside}</tr>"

        lines = [line("th", self.columns), *(line("td", row) for row in self.rows)]
        table = f"<table>{''.join(lines)}</table>" if self.rows else ""
        remarks = [] if self.rows else [str(self.problem or "no rows")]
        return table + "".join(f"<p>{html.escape(text)}</p>" for text in remarks + self.notes)


def failure(kind: str, message: str) -> Answer:
    return Answer(problem=Problem(kind, message))


def ambiguity(what: str, candidates: list[Entity], most_listed: int = 8) -> Answer:
    listed = "; ".join(map(str, candidates[:most_listed]))
    if len(candidates) > most_listed:
        listed += f"; and {len(candidates) - most_listed:,} more"
    message = f"ambiguous: {what}, and it could be any of these: {listed}"
    return Answer(problem=Problem("ambiguous", message), candidates=candidates)


def show_cell(cell: Any) -> str:
    """A value on one line, with nothing in it that a terminal would obey."""
    if isinstance(cell, float):
        return f"{cell:.12g}"
    if isinstance(cell, bool):
        return str(cell).lower()
    return "" if cell is None else printable(str(_json_cell(cell)))


def _json_cell(cell: Any) -> Any:
    if isinstance(cell, datetime.time):
        return cell.isoformat("seconds" if cell.second else "minutes")
    if isinstance(cell, datetime.date):
        return cell.isoformat()
    if isinstance(cell, bytes):
        return cell.hex()
    if isinstance(cell, float) and not math.isfinite(cell):
        return str(cell)
    return cell if isinstance(cell, str | int | float | None) else str(cell)
