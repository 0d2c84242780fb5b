"""Read-only connections with a time limit, and values on their way to and from a driver."""

import datetime
import math
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from lfdsl.logic.limits import LfdslError
from lfdsl.runtime.answering.answers import Row, Unanswerable
from lfdsl.runtime.answering.sources.csv_cells import in_layout

_STEPS_BETWEEN_CHECKS = 20_000
_QUERY_CANCELED = "57014"
# The linter cannot see joins on columns that are named as text.
_OPTIONS: dict[str, Any] = {"enable_from_linting": False}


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

    return sa.create_engine(
        "sqlite://", creator=connect, poolclass=sa.QueuePool, max_overflow=-1, **_OPTIONS
    )


def _casefold(cell: object) -> str | None:
    return None if cell is None else str(cell).casefold()


def server_engine(url: sa.URL, seconds: float) -> sa.Engine:
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    if url.drivername == "postgresql+psycopg" and "connect_timeout" not in url.query:
        url = url.update_query_dict({"connect_timeout": str(max(2, math.ceil(seconds)))})
    try:
        return sa.create_engine(url, pool_pre_ping=True, **_OPTIONS)
    except ImportError as error:
        install = "lfdsl[postgres]" if error.name == "psycopg" else error.name
        raise LfdslError(f"this database needs a driver: install `{install}`") from None
    except sa.exc.ArgumentError:
        raise LfdslError(f"SQLAlchemy knows no database `{url.drivername}`") from None


class Session:
    """One read-only transaction, all of whose statements share a deadline."""

    def __init__(self, connection: sa.Connection, seconds: float) -> None:
        self.connection = connection
        self.seconds = seconds
        self._deadline = time.monotonic() + seconds

    def rows(self, statement: sa.Executable) -> list[Row]:
        self.check_time()
        try:
            with self._interruptible():
                return list(map(tuple, self.connection.execute(statement)))
        except sa.exc.DBAPIError as error:
            if getattr(error.orig, "sqlstate", None) == _QUERY_CANCELED:
                self._deadline = 0
            self.connection.rollback()
            self.check_time()
            self.begin()
            raise Unanswerable("database", f"the database says: {cause(error)}") from None

    def begin(self) -> None:
        if self.connection.dialect.name in ("postgresql", "mysql", "mariadb", "oracle"):
            self.connection.exec_driver_sql("SET TRANSACTION READ ONLY")
        if self.connection.dialect.name == "postgresql":
            # Compiling the many small subqueries of a form takes far longer than running them.
            self.connection.exec_driver_sql("SET LOCAL jit = off")

    def check_time(self) -> None:
        if self._late():
            message = f"the database did not answer within the limit of {self.seconds:g} s"
            raise Unanswerable("time-limit", message)

    def _late(self) -> bool:
        return time.monotonic() >= self._deadline

    @contextmanager
    def _interruptible(self) -> Iterator[None]:
        driver: Any = self.connection.connection.driver_connection
        left = min(self._deadline - time.monotonic(), 2_000_000)
        if self.connection.dialect.name == "sqlite":
            driver.set_progress_handler(self._late, _STEPS_BETWEEN_CHECKS)
            try:
                yield
            finally:
                driver.set_progress_handler(None, 0)
        elif self.connection.dialect.name == "postgresql":
            milliseconds = max(1, math.ceil(left * 1000))
            self.connection.exec_driver_sql(f"SET LOCAL statement_timeout = {milliseconds}")
            yield
        else:
            stop = getattr(driver, "cancel", None) or getattr(driver, "interrupt", driver.close)
            timer = threading.Timer(left, stop)
            timer.start()
            try:
                yield
            finally:
                timer.cancel()


@contextmanager
def session(engine: sa.Engine, seconds: float) -> Iterator[Session]:
    """Nothing in it is ever committed."""
    try:
        with engine.connect() as connection:
            opened = Session(connection, seconds)
            opened.begin()
            yield opened
    except sa.exc.SQLAlchemyError as error:
        raise Unanswerable("database", f"cannot read the database: {cause(error)}") from None


def cause(error: Exception) -> str:
    """The driver's own first line, without the statement and its parameters."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def from_driver(value: Any, kind: str = "") -> Any:
    """The same Python value from any database. `kind` is as `Catalog.kind` gives it."""
    if isinstance(value, Decimal):
        whole = value.is_finite() and value == value.to_integral_value()
        return int(value) if whole else float(value)
    if kind == "time" and isinstance(value, datetime.timedelta):  # as MySQL has times
        return (datetime.datetime.min + value % datetime.timedelta(days=1)).time()
    if kind in ("date", "time") and isinstance(value, str):
        with suppress(ValueError):
            return (datetime.date if kind == "date" else datetime.time).fromisoformat(value)
    return value
