"""Loads CSV text as a table of a SQLite database."""

import csv
import io
import re
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import counted
from lfdsl.runtime.answering.sources.csv_cells import Numbers, read_columns, read_numbers
from lfdsl.runtime.answering.sources.csv_summaries import Columns, Totals, holds_units

_SEPARATORS = "\t;|,"
"""The comma loses a tie, because cells often hold one."""
_SAMPLE = 20
"""The rows from which the separator is worked out."""


class _Record(NamedTuple):
    line: int
    cells: list[str]


def load_csv(connection: sqlite3.Connection, table: str, text: str, path: str) -> None:
    """The first row after any title names the columns. An empty cell is a missing value."""
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="").readlines()
    if lines and (declared := re.fullmatch(r"sep=(.)\s*", lines[0])):  # as Excel writes it
        separator, lines[0] = declared[1], "\n"
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _regularity(lines, candidate))
    header, *body = _without_title(_rows(lines, separator, path))
    named = [k for k, name in enumerate(header.cells) if name]
    _check_shape(header, body, named, separator, path)
    columns, numbers = _data(body, named, separator, path)
    try:
        _create(connection, table, [header.cells[k] for k in named], columns, numbers)
    except (sqlite3.Error, ValueError) as error:
        raise LfdslError(f"{path}: {error}") from None


def _data(
    body: Sequence[_Record], named: Sequence[int], separator: str, path: str
) -> tuple[Columns, list[Numbers]]:
    """The columns without any rows of units or totals, and the numbers in them."""

    def columns_of(rows: Sequence[_Record]) -> Columns:
        return [[row.cells[k] for row in rows] for k in named]

    columns = columns_of(body)
    if body and holds_units(columns, body[0].line, separator, path):
        columns = columns_of(body := body[1:])
    numbers = read_numbers(columns, separator)
    if body[1:] and (totals := Totals(columns, numbers).find([row.line for row in body], path)):
        columns = columns_of([row for k, row in enumerate(body) if k not in totals])
        numbers = read_numbers(columns, separator)
    return columns, numbers


def _regularity(lines: Sequence[str], separator: str) -> tuple[int, int]:
    """How many of the first rows a separator cuts into the same number of cells, and how many."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = filter(any, csv.reader(lines, delimiter=separator, skipinitialspace=True))
        widths.update(len(row) for row in islice(rows, _SAMPLE) if len(row) > 1)
    if not widths:  # a single column, which is taken for one of a comma-separated file
        return 0, int(separator == ",")
    return max((times, width) for width, times in widths.items())


def _rows(lines: Sequence[str], separator: str, path: str) -> list[_Record]:
    """The rows that are not empty."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = [_Record(reader.line_num, list(map(str.strip, cells))) for cells in reader]
    except csv.Error as error:
        raise LfdslError(f"{path}:{reader.line_num}: this is not valid CSV: {error}") from None
    if not (filled := [row for row in rows if any(row.cells)]):
        raise LfdslError(f"{path} is empty: its first row must name the columns")
    return filled


def _without_title(rows: list[_Record]) -> list[_Record]:
    """Rows of one cell are a title if a header follows: a row without numbers, above one with."""
    top = next((k for k, row in enumerate(rows) if sum(map(bool, row.cells)) > 1), 0)
    numbers = [any(cell[:1].isdigit() for cell in row.cells) for row in rows[top : top + 2]]
    return rows[top:] if numbers == [False, True] else rows


def _check_shape(
    header: _Record, body: Sequence[_Record], named: Sequence[int], separator: str, path: str
) -> None:
    width = named[-1] + 1
    unnamed = [k for k in range(width) if not header.cells[k]]
    for line, cells in body:
        if len(cells) < width:
            has = counted(len(cells), "cell")
            raise LfdslError(f"{path}:{line}: this row has {has}, but there are {width} columns")
        if any(cells[width:]) or (unnamed and any(cells[k] for k in unnamed)):
            raise LfdslError(
                f"{path}:{line}: this row has a cell under no heading: line {header.line} names "
                f"{counted(len(named), 'column')}. Name every column in the first row, "
                f"with no title above it, and quote cells that hold {separator!r}"
            )


def _create(
    connection: sqlite3.Connection,
    table: str,
    names: Sequence[str],
    cells: Columns,
    numbers: Sequence[Numbers],
) -> None:
    columns = read_columns(cells, numbers)
    declared = [f"{_quote(n)} {column.sql_type}" for n, column in zip(names, columns, strict=True)]
    connection.execute(f"CREATE TABLE {_quote(table)} ({', '.join(declared)})")
    values = [map(column.values.get, texts) for column, texts in zip(columns, cells, strict=True)]
    insert = f"INSERT INTO {_quote(table)} VALUES ({', '.join('?' * len(names))})"
    connection.executemany(insert, zip(*values, strict=True))
    for k, name in enumerate(names):
        index = _quote(f"{table} index {k}")
        stored = set(columns[k].values.values())
        kind = "UNIQUE INDEX" if len(stored) == len(cells[k]) else "INDEX"
        connection.execute(f"CREATE {kind} {index} ON {_quote(table)} ({_quote(name)})")


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
