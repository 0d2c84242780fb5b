"""SQLAlchemy engines that only read. No message of theirs holds a password."""

import math
import os
import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.answering.sources.csv_cells import in_layout

_DRIVERS = {
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mysql": "mysql+pymysql",
    "mariadb": "mariadb+pymysql",
}
_EXTRAS = {"psycopg": "lfdsl[postgres]", "pymysql": "lfdsl[mariadb]", "duckdb": "lfdsl[duckdb]"}


def _engine(url: sa.URL | str, **options: Any) -> sa.Engine:
    # The linter cannot see joins on columns that are named as text.
    engine = sa.create_engine(url, enable_from_linting=False, **options)
    engine.update_execution_options(opened_by=os.getpid())
    return engine


def sqlite_engine(path: str | None) -> sa.Engine:
    """An engine that can neither change nor create a file. With no path, it has no tables."""
    uri = f"{Path(path).resolve().as_uri()}?mode=ro" if path else "file::memory:"

    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        connection.execute("PRAGMA query_only = ON")
        connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        connection.create_function("casefold", 1, _casefold, deterministic=True)
        connection.create_function("strptime", 2, in_layout, deterministic=True)
        return connection

    return _engine("sqlite://", creator=connect, poolclass=sa.QueuePool, max_overflow=-1)


def _casefold(cell: object) -> str | None:
    return None if cell is None else str(cell).casefold()


def duckdb_engine(path: str) -> sa.Engine:
    url = sa.URL.create("duckdb", database=str(Path(path).resolve()))
    try:
        return _engine(
            url, connect_args={"read_only": True}, poolclass=sa.QueuePool, max_overflow=-1
        )
    except (ImportError, sa.exc.NoSuchModuleError):
        raise _no_driver("duckdb") from None


def server_engine(url: sa.URL, seconds: float) -> sa.Engine:
    """To wait for one of its connections takes at most `seconds`."""
    url = url.set(drivername=_DRIVERS.get(url.drivername, url.drivername))
    if url.drivername in _DRIVERS.values() and "connect_timeout" not in url.query:
        url = url.update_query_dict({"connect_timeout": str(max(2, min(math.ceil(seconds), 600)))})
    try:
        if url.get_dialect().is_async:
            plain = url.get_backend_name()
            raise LfdslError(f"`{url.drivername}` is an asynchronous driver; write `{plain}://`")
        return _engine(url, pool_pre_ping=True, poolclass=sa.QueuePool, pool_timeout=seconds)
    except ImportError as error:
        raise _no_driver(str(error.name)) from None
    except (sa.exc.ArgumentError, ValueError):
        raise LfdslError(f"SQLAlchemy knows no database `{url.drivername}`") from None


def _no_driver(module: str) -> LfdslError:
    return LfdslError(f"this database needs a driver: install `{_EXTRAS.get(module, module)}`")
