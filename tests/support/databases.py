"""Databases to test on: SQLite; DuckDB if it is installed; and servers whose URLs are given."""

import os
import uuid
from contextlib import contextmanager
from datetime import date, time
from importlib.util import find_spec

import pytest
import sqlalchemy as sa

POSTGRES = os.environ.get("LFDSL_TEST_POSTGRES")
MARIADB = os.environ.get("LFDSL_TEST_MARIADB")
_MISSING = {
    "sqlite": "",
    "postgresql": "" if POSTGRES else "no LFDSL_TEST_POSTGRES",
    "mariadb": "" if MARIADB else "no LFDSL_TEST_MARIADB",
    "duckdb": "" if find_spec("duckdb_engine") else "no duckdb-engine",
}


class _AsGiven(sa.types.UserDefinedType):
    """Leaves it to the database to read a value as its column's type."""

    cache_ok = True


def only(*kinds):
    return [
        pytest.param(k, marks=pytest.mark.skipif(bool(_MISSING[k]), reason=_MISSING[k]))
        for k in kinds
    ]


KINDS = only(*_MISSING)


@contextmanager
def scratch(kind, folder):
    """An engine that can write to an empty database, which is gone afterwards.

    DuckDB lets nothing write to a file while something else has it open to read.
    """
    name, drop = f"test_{uuid.uuid4().hex}", ""
    if kind == "postgresql":
        url = sa.make_url(POSTGRES).set(drivername="postgresql+psycopg")
        server = sa.create_engine(url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT")
        run(server, f"create database {name}")  # in a shared one, other schemas would be seen
        engine = sa.create_engine(
            url.set(database=name, query={"options": f"-csearch_path={name}"})
        )
        run(engine, f"create schema {name}")
        drop = f"drop database {name} with (force)"
    elif kind == "mariadb":
        url = sa.make_url(MARIADB).set(drivername="mariadb+pymysql")
        server = sa.create_engine(url, poolclass=sa.NullPool)
        run(server, f"create database {name}")
        url = url.set(database=name, query={"sql_mode": "PIPES_AS_CONCAT"})
        engine, drop = sa.create_engine(url), f"drop database {name}"
    else:
        engine = sa.create_engine(f"{kind}:///{folder / name}.{kind}", poolclass=sa.NullPool)
    try:
        yield engine
    finally:
        engine.dispose()
        if drop:
            run(server, drop)


def run(engine, sql):
    with engine.begin() as connection:
        connection.exec_driver_sql(sql)


def fill(engine, table, columns, rows):
    """Create a table, or replace its rows. `columns` is as in `create table`."""
    run(engine, f"create table if not exists {table} ({columns})")
    with engine.begin() as connection:
        connection.exec_driver_sql(f"delete from {table}")
        names = connection.exec_driver_sql(f"select * from {table}").keys()
        if rows := [[str(c) if isinstance(c, date | time) else c for c in row] for row in rows]:
            columns = [sa.column(name, _AsGiven()) for name in names]
            connection.execute(sa.table(table, *columns).insert().values(list(map(tuple, rows))))
