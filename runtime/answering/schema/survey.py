"""Works out what a database is about: its kinds of entity, their keys, and what refers to what."""

import datetime
import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

import sqlalchemy as sa
from attrs import Factory, define

from lfdsl.runtime.answering.sources.connections import Session
from lfdsl.runtime.answering.sources.names import slug

_SAMPLE = 20_000
"""The rows of each table that guesses are made from."""
_MOST_NAMES = 10_000
_LONGEST_NAME = 80
_CONTAINED = 0.9
"""The share of a column's values that must be another table's keys, for it to refer to that."""
_TIME = re.compile(r"(?:[01][0-9]|2[0-3])(?::[0-5][0-9]){1,2}")


@define(eq=False, slots=False)
class Column:
    name: str
    values: Sequence[Any]
    kind: str
    """`i`, `date`, `time`, `text`, or empty for what a grammar cannot speak of."""
    refers: "Table | None" = None

    @cached_property
    def present(self) -> set[Any]:
        return {value for value in self.values if value is not None}

    @property
    def speakable(self) -> bool:
        """Whether its values are few and short enough to be words."""
        values = self.present
        return len(values) <= _MOST_NAMES and all(len(str(v)) <= _LONGEST_NAME for v in values)


@define(eq=False)
class Table:
    name: str
    columns: list[Column]
    key: list[Column] = Factory(list)
    """Empty if the table only says more about the entities of another."""
    label: Column | None = None
    subject: Column | None = None
    """In a table with no key, the column that refers to what its rows are about."""


def survey(session: Session, key_words: Sequence[str], name_words: Sequence[str]) -> list[Table]:
    """`key_words` and `name_words` are what a table's key and its name are usually called."""
    inspector = sa.inspect(session.connection)
    tables = [_read(session, inspector, name) for name in sorted(inspector.get_table_names())]
    for table in tables:
        named = {column.name: column for column in table.columns}
        primary = inspector.get_pk_constraint(table.name)["constrained_columns"]
        table.label = _called(table, name_words, "text")
        table.key = [named[name] for name in primary] or _guess_key(table, key_words)
    for table in tables:
        declared = _foreign_keys(inspector, table, tables)
        for column in table.columns:
            column.refers = declared.get(column.name) or _guess_target(table, column, tables)
    targets = {column.refers for table in tables for column in table.columns}
    for table in tables:
        only_refers = all(column.refers for column in table.key)
        if table.label is None and only_refers and table not in targets:
            table.subject = next((c for c in table.key or table.columns if c.refers), None)
            table.key = [] if table.subject else _fallback_key(table)
        if table.key and table.label is None:
            texts = [c for c in table.columns if c.kind == "text" and not c.refers]
            table.label = next((c for c in texts if _unique([c])), None)
    return [table for table in tables if table.key or table.subject]


def _foreign_keys(
    inspector: sa.Inspector, table: Table, tables: Sequence[Table]
) -> dict[str, Table]:
    """By column, the table whose whole key the schema says that it holds."""
    by_name = {other.name.casefold(): other for other in tables}
    found = {}
    for foreign in inspector.get_foreign_keys(table.name):
        target = by_name.get(foreign["referred_table"].casefold())
        columns, referred = foreign["constrained_columns"], foreign["referred_columns"]
        if not target or len(target.key) != 1 or len(columns) != 1:
            continue
        if referred in ([], [target.key[0].name]):
            found[columns[0]] = target
    return found


def _read(session: Session, inspector: sa.Inspector, name: str) -> Table:
    described = inspector.get_columns(name)
    source = sa.table(name, *[sa.column(column["name"]) for column in described])
    rows = session.rows(sa.select(source).limit(_SAMPLE))
    columns = []
    for k, column in enumerate(described):
        values = [row[k] for row in rows]
        kind = _kind(column["type"], [value for value in values if value is not None])
        columns.append(Column(column["name"], values if kind else [], kind))
    return Table(name, columns)


def _kind(type_: Any, values: Sequence[Any]) -> str:
    if isinstance(type_, sa.Date | sa.DateTime):
        return "date"
    if isinstance(type_, sa.Time):
        return "time"
    if isinstance(type_, sa.Integer | sa.Numeric | sa.Float):
        return "i"
    for kind, is_written_so in (("date", _is_date), ("time", _TIME.fullmatch)):
        if values and all(isinstance(value, str) and is_written_so(value) for value in values):
            return kind
    if isinstance(type_, sa.String | sa.Uuid | sa.Boolean):
        return "text"
    if isinstance(type_, sa.types.NullType) and values:  # SQLite needs no declared types
        for kind, types in (("i", (int, float)), ("text", (str,))):
            if all(isinstance(value, types) for value in values):
                return kind
    return ""


def _is_date(text: str) -> bool:
    try:
        datetime.datetime.fromisoformat(text)
    except ValueError:
        return False
    return text[4:5] == "-"


def _about(column: Column, table: Table, words: Sequence[str]) -> bool:
    """Whether a column is called `TABLE_WORD`. The table may be in the plural."""
    stem, _, last = slug(spaced(column.name)).rpartition("_")
    name = slug(spaced(table.name))
    return (
        last in words
        and bool(stem)
        and name.startswith(stem[:-1])
        and abs(len(name) - len(stem)) <= 2
    )


def spaced(name: str) -> str:
    """`unitPrice` as `unit Price`."""
    return "".join(
        f" {c}" if c.isupper() and before.islower() else c
        for before, c in zip(f" {name}", name, strict=False)
    )


def _called(table: Table, words: Sequence[str], *kinds: str) -> Column | None:
    for column in table.columns:
        if column.kind in kinds and (slug(column.name) in words or _about(column, table, words)):
            return column
    return None


def _unique(columns: Sequence[Column]) -> bool:
    rows = list(zip(*(column.values for column in columns), strict=True))
    return len(set(rows)) == len(rows) and not any(None in row for row in rows)


def _guess_key(table: Table, key_words: Sequence[str]) -> list[Column]:
    """Rows that share a name are one entity only if all their numbers agree."""
    if (identifier := _called(table, key_words, "i", "text")) and _unique([identifier]):
        return [identifier]
    if (label := table.label) is None:
        return []
    numbers = [column.values for column in table.columns if column.kind == "i"]
    others = [c for c in table.columns if c.kind and c is not label and None not in c.values]
    others.sort(key=lambda column: column.kind != "text")
    for key in [[label], *([label, other] for other in others)]:
        keys = [column.values for column in key]
        if len(set(zip(*keys, strict=True))) == len(set(zip(*keys, *numbers, strict=True))):
            return key
    return [label, *others]


def _fallback_key(table: Table) -> list[Column]:
    whole = [column for column in table.columns if column.kind and None not in column.values]
    return next(([c] for c in whole if c.kind == "text" and _unique([c])), whole)


def _guess_target(table: Table, column: Column, tables: Sequence[Table]) -> Table | None:
    """The table whose key a column is named after, or holds nearly only values of."""
    if column is table.label or table.key == [column] or not (values := column.present):
        return None
    others = [t for t in tables if t is not table and len(t.key) == 1]
    fitting = [
        other
        for other in others
        if other.key[0].kind == column.kind
        and (
            len(values & other.key[0].present) >= _CONTAINED * len(values)
            or len(other.key[0].values) == _SAMPLE
        )
    ]
    for other in fitting:
        ending = slug(spaced(other.key[0].name)).rpartition("_")[2]
        if _about(column, other, [ending]):
            return other
    whole = [t for t in fitting if column.kind == "text" and len(t.key[0].values) < _SAMPLE]
    return whole[0] if whole and len(values) > 1 else None
