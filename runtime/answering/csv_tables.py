"""Loads CSV text as a table of a SQLite database."""

import csv
import io
import re
import sqlite3
from collections.abc import Callable, Sequence
from typing import Any

from lfdsl.logic.limits import LfdslError
from lfdsl.logic.spelling import counted

_SEPARATORS = ",;\t|"
_INTEGER = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17})")
_DECIMAL = re.compile(r"[-+]?(?:0|[1-9][0-9]{0,17}|(?=\.))(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?")


def load_csv(connection: sqlite3.Connection, table: str, text: str, path: str) -> None:
    """The first row names the columns. An empty cell is a missing value."""
    header, rows, separator = _read(text, path)
    kinds = [_kind([row[k] for row in rows if row[k]], separator) for k in range(len(header))]
    columns = ", ".join(f"{_quote(n)} {kind}" for n, (kind, _) in zip(header, kinds, strict=True))
    try:
        connection.execute(f"CREATE TABLE {_quote(table)} ({columns})")
        connection.executemany(
            f"INSERT INTO {_quote(table)} VALUES ({', '.join('?' * len(header))})",
            (
                [read(cell) if cell else None for cell, (_, read) in zip(row, kinds, strict=True)]
                for row in rows
            ),
        )
        for k, name in enumerate(header):
            index = _quote(f"{table} index {k}")
            connection.execute(f"CREATE INDEX {index} ON {_quote(table)} ({_quote(name)})")
    except (sqlite3.Error, ValueError) as error:
        raise LfdslError(f"{path}: {error}") from None


def _read(text: str, path: str) -> tuple[list[str], list[list[str]], str]:
    lines = io.StringIO(text.removeprefix("\ufeff"), newline="").readlines()
    if lines and (named := re.fullmatch(r"sep=(.)\s*", lines[0])):  # as Excel writes it
        separator, lines[0] = named[1], "\n"
    else:
        unquoted = (re.sub(r'"[^"]*"', "", line) for line in lines if line.strip())
        first = next(unquoted, "")
        separator = max(_SEPARATORS, key=first.count)
        if separator not in first:  # one column, unless that was a title
            separator = next((s for s in next(unquoted, "") if s in _SEPARATORS), separator)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        records = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise LfdslError(f"{path}:{reader.line_num}: this is not valid CSV: {error}") from None
    records = [(line, row) for line, row in records if any(row)]
    if not records:
        raise LfdslError(f"{path} is empty: its first row must name the columns")
    (top, header), *body = records
    named_columns = [k for k, name in enumerate(header) if name]
    for line, row in body:
        if any(cell and k not in named_columns for k, cell in enumerate(row)):
            raise LfdslError(
                f"{path}:{line}: this row has a cell under no heading: line {top} names "
                f"{counted(len(named_columns), 'column')}. Name every column in the first row, "
                f"with no title above it, and quote cells that hold `{separator}`"
            )
        if len(row) <= named_columns[-1]:
            cells, wanted = counted(len(row), "cell"), named_columns[-1] + 1
            raise LfdslError(f"{path}:{line}: this row has {cells}, but there are {wanted} columns")
    rows = [[row[k] for k in named_columns] for _, row in body]
    return [header[k] for k in named_columns], rows, separator


def _kind(cells: Sequence[str], separator: str) -> tuple[str, Callable[[str], Any]]:
    """A column's type and its reader. Digits after a leading zero, as in a postcode, are text."""
    if all(map(_INTEGER.fullmatch, cells)):
        return "INTEGER", int
    if all(map(_DECIMAL.fullmatch, cells)):
        return "NUMERIC", float
    if separator == ";" and all(_DECIMAL.fullmatch(cell.replace(",", ".")) for cell in cells):
        return "NUMERIC", lambda cell: float(cell.replace(",", "."))
    return "TEXT", str


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
