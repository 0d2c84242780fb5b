"""Databases to test on: SQLite, and the PostgreSQL in LFDSL_TEST_POSTGRES if any."""

import os
import uuid
from contextlib import contextmanager

import pytest
import sqlalchemy as sa

POSTGRES = os.environ.get("LFDSL_TEST_POSTGRES")
KINDS = [
    "sqlite",
    pytest.param(
        "postgresql", marks=pytest.mark.skipif(not POSTGRES, reason="no LFDSL_TEST_POSTGRES")
    ),
]


@contextmanager
def scratch(kind, folder):
    """An engine that can write to an empty database, which is gone afterwards."""
    name = f"test_{uuid.uuid4().hex}"
    if kind == "sqlite":
        engine = sa.create_engine(f"sqlite:///{folder / name}.sqlite")
    else:
        url = sa.make_url(POSTGRES).set(drivername="postgresql+psycopg")
        engine = sa.create_engine(url.update_query_dict({"options": f"-csearch_path={name}"}))
        run(engine, f"create schema {name}")
    try:
        yield engine
    finally:
        if kind != "sqlite":
            run(engine, f"drop schema {name} cascade")
        engine.dispose()


def run(engine, sql):
    with engine.begin() as connection:
        connection.exec_driver_sql(sql)


def fill(engine, table, columns, rows):
    """Create a table, or replace its rows. `columns` is as in `create table`."""
    run(engine, f"create table if not exists {table} ({columns})")
    run(engine, f"delete from {table}")
    with engine.begin() as connection:
        reflected = sa.Table(table, sa.MetaData(), autoload_with=connection)
        if rows:
            connection.execute(reflected.insert().values(list(rows)))
