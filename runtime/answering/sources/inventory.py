"""What a database says of its tables: their columns, keys and indexes."""

import warnings
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import sqlalchemy as sa

from lfdsl.runtime.answering.sources.connections import Session

_POSTGRES_TABLES = """
    select n.nspname, c.relname, c.relkind, pg_table_is_visible(c.oid), c.relhassubclass
    from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where c.relkind in ('r', 'p', 'v', 'm', 'f') and n.nspname !~ '^(pg_|information_schema$)'
    and has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select')
    order by 4 desc, 1, 2"""
_DUCKDB_TABLES = """
    select table_schema, table_name, table_type = 'VIEW', table_schema = current_schema()
    from information_schema.tables where table_catalog = current_database() order by 4 desc, 1, 2"""
_DUCKDB_COLUMNS = """
    select column_name, data_type, is_nullable from duckdb_columns()
    where database_name = current_database() and schema_name = :schema and table_name = :name
    order by column_index"""
_DUCKDB_KEYS = """
    select constraint_type, constraint_column_names, referenced_table, referenced_column_names
    from duckdb_constraints()
    where database_name = current_database() and schema_name = :schema and table_name = :name"""
_DUCKDB_TYPES = {
    "VARCHAR": sa.Text(),
    "ENUM": sa.Text(),
    "BOOLEAN": sa.Boolean(),
    "UUID": sa.Uuid(),
    "DATE": sa.Date(),
    "TIMESTAMP": sa.DateTime(),
    "TIME": sa.Time(),
    "DECIMAL": sa.Numeric(),
    "DOUBLE": sa.Double(),
    "FLOAT": sa.REAL(),
}


class TableAddress(NamedTuple):
    """Where a table or view is stored. `schema` is None where the name alone finds it."""

    schema: str | None
    name: str
    view: bool = False
    row_id: str = ""
    """The hidden column that tells its rows apart, if it has one."""


class ForeignKey(NamedTuple):
    columns: tuple[str, ...]
    table: str
    """As `Inventory.places` names it."""
    referred: tuple[str, ...]
    """Empty for that table's primary key."""


class StoredTable(NamedTuple):
    place: TableAddress
    columns: dict[str, Any]
    """Each column's SQLAlchemy type."""
    primary: tuple[str, ...] = ()
    unique: tuple[tuple[str, ...], ...] = ()
    """Its keys, the primary one too."""
    indexed: frozenset[str] = frozenset()
    """The first column of each index."""
    required: frozenset[str] = frozenset()
    """The columns that are never NULL."""


def stored_spelling(name: str, known: Iterable[str]) -> str:
    """`name` as the database has it, which may be in another letter case; or nothing."""
    if name in known:
        return name
    return next((other for other in known if other.casefold() == name.casefold()), "")


class Inventory:
    """The tables and views that a connection may read."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._dialect = session.connection.dialect.name
        self._inspector = sa.inspect(session.connection)
        self.helpers: set[str] = set()
        """Tables that only serve others, such as those behind a full-text index."""

    @cached_property
    def places(self) -> dict[str, TableAddress]:
        """By name; which is `schema.name` for a table that is off the search path."""
        if self._dialect == "postgresql":
            found = [
                TableAddress(
                    None if visible else schema,
                    name,
                    kind in "vm",
                    "ctid" * (kind in "rm" and not parent),
                )
                for schema, name, kind, visible, parent in self._rows(_POSTGRES_TABLES)
            ]
        elif self._dialect == "duckdb":
            found = [
                TableAddress(None if visible else schema, name, view, "" if view else "rowid")
                for schema, name, view, visible in self._rows(_DUCKDB_TABLES)
            ]
        else:
            found = [TableAddress(None, name) for name in self._inspector.get_table_names()]
            found += [TableAddress(None, name, True) for name in self._inspector.get_view_names()]
            if self._dialect == "sqlite":
                found = self._with_sqlite_facts(found)
        return {f"{p.schema}.{p.name}" if p.schema else p.name: p for p in found}

    def _with_sqlite_facts(self, places: Sequence[TableAddress]) -> list[TableAddress]:
        """Before 3.37, SQLite gives no list, and rows are told apart as in a view."""
        listed = self._rows("pragma main.table_list")
        self.helpers = {name for _, name, kind, *_ in listed if kind == "shadow"}
        numbered = {
            name for _, name, kind, _, without, *_ in listed if kind != "view" and not without
        }
        return [place._replace(row_id="rowid" * (place.name in numbered)) for place in places]

    def find(self, name: str) -> TableAddress | None:
        """A table by its name, in any letter case. A name that one schema has is enough."""
        places = self.places
        if spelt := stored_spelling(name, places):
            return places[spelt]
        schema, _, bare = name.casefold().rpartition(".")
        own = (self._inspector.default_schema_name or "").casefold().rpartition(".")[2]
        alike = [place for place in places.values() if place.name.casefold() == bare]
        alike = [p for p in alike if not schema or (p.schema or own).casefold() == schema]
        return alike[0] if len(alike) == 1 else None

    def describe(self, place: TableAddress) -> StoredTable:
        if self._dialect == "duckdb":
            return self._describe_duckdb(place)
        inspector, (schema, name) = self._inspector, place[:2]
        with warnings.catch_warnings():  # of types and indexes that SQLAlchemy does not know
            warnings.simplefilter("ignore", sa.exc.SAWarning)
            columns = inspector.get_columns(name, schema)
            if place.view and not place.row_id:
                return StoredTable(place, {column["name"]: column["type"] for column in columns})
            primary = tuple(inspector.get_pk_constraint(name, schema)["constrained_columns"])
            indexes = inspector.get_indexes(name, schema, include_auto_indexes=True)
        whole = [
            (tuple(map(str, index["column_names"])), index["unique"])
            for index in indexes
            if all(index["column_names"])
            and not any(key.endswith("_where") for key in index.get("dialect_options", ()))
        ]
        keys = [(primary, True), *whole] if primary else whole
        types = {column["name"]: column["type"] for column in columns}
        required = {column["name"] for column in columns if not column["nullable"]}
        if len(primary) == 1 and not any(key == primary for key, _ in whole):
            required.update(primary)  # in SQLite, a primary key with no index is the row's id
        return StoredTable(
            place,
            types,
            primary,
            tuple(dict.fromkeys(key for key, unique in keys if unique)),
            frozenset(key[0] for key, _ in keys),
            frozenset(required),
        )

    def foreign_keys(self, place: TableAddress) -> list[ForeignKey]:
        if self._dialect == "duckdb":
            return [
                ForeignKey(
                    tuple(own), f"{place.schema}.{table}" if place.schema else table, (*theirs,)
                )
                for kind, own, table, theirs in self._about(_DUCKDB_KEYS, place)
                if kind == "FOREIGN KEY"
            ]
        return [
            ForeignKey(
                tuple(key["constrained_columns"]),
                ".".join(filter(None, [key["referred_schema"], key["referred_table"]])),
                tuple(key["referred_columns"]),
            )
            for key in self._inspector.get_foreign_keys(place.name, place.schema)
        ]

    def _describe_duckdb(self, place: TableAddress) -> StoredTable:
        """DuckDB's dialect for SQLAlchemy cannot reflect tables."""
        columns, keys = self._about(_DUCKDB_COLUMNS, place), self._about(_DUCKDB_KEYS, place)
        return StoredTable(
            place,
            {name: _duckdb_type(type_) for name, type_, _ in columns},
            next((tuple(own) for kind, own, *_ in keys if kind == "PRIMARY KEY"), ()),
            tuple(tuple(own) for kind, own, *_ in keys if kind in ("PRIMARY KEY", "UNIQUE")),
            required=frozenset(name for name, _, nullable in columns if not nullable),
        )

    def _about(self, sql: str, place: TableAddress) -> list[tuple[Any, ...]]:
        schema = place.schema or self._rows("select current_schema()")[0][0]
        return self._session.rows(sa.text(sql).bindparams(schema=schema, name=place.name))

    def _rows(self, sql: str) -> list[tuple[Any, ...]]:
        return self._session.rows(sa.text(sql))


def _duckdb_type(name: str) -> Any:
    plain = name.partition("(")[0].partition(" ")[0].partition("_")[0]
    if name.endswith("]"):
        return sa.JSON()
    return (
        sa.Integer() if plain.endswith(("INT", "INTEGER")) else _DUCKDB_TYPES.get(plain, sa.JSON())
    )
