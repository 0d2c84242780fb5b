"""Database servers and drivers as they really are: schemas, rights, forks, queues and secrets."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from databases import KINDS, fill, only, run, scratch

import lfdsl
from lfdsl.runtime.answering.sources.connections import session
from lfdsl.runtime.answering.sources.engines import sqlite_engine
from lfdsl.runtime.answering.sources.inventory import Inventory


def bound(table, value="rate"):
    return lfdsl.loads(f"const rate : <e,i>\nbind rate(name, {value}) from {table}")


def rates(engine):
    fill(engine, "rates", "name varchar(9), rate float4", [("low", 0.1), ("high", 0.7)])


@pytest.mark.parametrize("kind", KINDS)
def test_a_four_byte_number_equals_itself(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        rates(engine)
        with lfdsl.connect(bound("rates"), engine.url) as database:
            assert database.answer("λx.rate(x) = 0.1").rows == [("low",)]
            assert database.answer("λx.rate(x) ≥ 0.7").rows == [("high",)]


@pytest.mark.parametrize("kind", only("postgresql"))
def test_schemas_off_the_search_path_and_materialized_views(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        rates(engine)
        schema, view = engine.url.query["options"].partition("=")[2], f"v{os.getpid()}"
        run(engine, f"create materialized view {view} as select * from rates")
        for table in (f"`{schema}.rates`", view):
            with lfdsl.connect(bound(table), engine.url.set(query={})) as database:
                assert len(database.answer("rate").rows) == 2


@pytest.mark.parametrize("kind", only("postgresql"))
def test_a_table_that_the_role_may_not_read_is_left_out(kind, tmp_path):
    with scratch(kind, tmp_path) as engine:
        rates(engine)
        fill(engine, "salaries", "name text", [])
        schema = role = engine.url.query["options"].partition("=")[2]
        run(engine, f"create role {role}; grant usage on schema {schema} to {role}")
        run(engine, f"grant select on rates to {role}")
        url = engine.url.set(query={"options": f"-csearch_path={schema} -crole={role}"})
        try:
            with pytest.raises(lfdsl.SourceError, match="no table `salaries` that can be read"):
                lfdsl.connect(bound("salaries"), url)
            with lfdsl.connect(bound("rates"), url) as database:
                assert len(database.answer("rate").rows) == 2
        finally:
            run(engine, f"drop owned by {role}; drop role {role}")


def test_the_wait_for_a_lock_counts_toward_the_limit(tmp_path):
    with scratch("sqlite", tmp_path) as engine, engine.connect() as writer:
        rates(engine)
        with lfdsl.connect(bound("rates"), engine.url, seconds=0.05) as database:
            writer.exec_driver_sql("begin exclusive")
            assert database.answer("rate").problem.kind == "time-limit"


def test_the_tables_behind_a_full_text_index_are_told_apart(tmp_path):
    with scratch("sqlite", tmp_path) as engine:
        run(engine, "create virtual table notes using fts5(body)")
        run(engine, "create view recent as select * from notes")
        with session(sqlite_engine(engine.url.database), 60) as opened:
            inventory = Inventory(opened)
            assert inventory.places.keys() - inventory.helpers == {"notes", "recent"}


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("kind", only("postgresql", "mariadb"))
def test_a_forked_process_takes_connections_of_its_own(kind, tmp_path):
    own_id = '"pg_backend_pid()"' if kind == "postgresql" else '"connection_id()"'
    with scratch(kind, tmp_path) as engine:
        rates(engine)
        with lfdsl.connect(bound("rates", own_id), engine.url) as database:
            before = database.answer("rate").rows
            if not (child := os.fork()):
                os._exit(database.answer("rate").rows in ([], before))
            assert os.waitpid(child, 0)[1] == 0
            assert database.answer("rate").rows == before


@pytest.mark.parametrize("kind", only("postgresql", "mariadb"))
def test_the_wait_for_a_connection_counts_toward_the_limit(kind, tmp_path):
    slow = '"(select 1 from pg_sleep(0.3))"' if kind == "postgresql" else '"sleep(0.15)"'
    with scratch(kind, tmp_path) as engine:
        rates(engine)
        database = lfdsl.connect(bound("rates", slow), engine.url, seconds=0.45)
        with database, ThreadPoolExecutor(50) as pool:
            problems = [answer.problem for answer in pool.map(database.answer, ["rate"] * 50)]
    assert {problem.kind for problem in problems if problem} == {"time-limit"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("postgresql:/user:hunter2@127.0.0.1/shop", "a database's URL is like"),
        ("host=127.0.0.1 password=hunter2", "a database's URL is like"),
        ("postgresql://user:a@hunter2@127.0.0.1/shop", "%40"),
        ("postgresql+asyncpg://user:hunter2@127.0.0.1/shop", "asynchronous"),
        ("nosuch://user:hunter2@127.0.0.1/shop", "knows no database"),
        ("duckdb:///missing", "no such file"),
    ],
)
def test_a_bad_address_shows_no_secret_and_makes_no_file(source, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(lfdsl.LfdslError, match=message) as raised:
        lfdsl.connect(bound("rates"), source)
    assert "hunter2" not in str(raised.value)
    assert not list(tmp_path.iterdir())
