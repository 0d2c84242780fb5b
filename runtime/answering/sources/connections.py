"""Read-only connections with a time limit, and values on their way to and from a driver."""

import datetime
import math
import os
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from decimal import Decimal
from typing import Any

import sqlalchemy as sa

from lfdsl.runtime.answering.answers import Row, Unanswerable

_STEPS_BETWEEN_CHECKS = 20_000
_CANCELLED = ("57014", 1969, 3024)
"""How PostgreSQL, MariaDB and MySQL say that a statement ran out of time."""


class Session:
    """One read-only transaction, all of whose statements share a deadline."""

    def __init__(self, connection: sa.Connection, seconds: float, started: float) -> None:
        self.connection = connection
        self.seconds = seconds
        self._deadline = started + seconds
        self._dialect = connection.dialect.name

    def rows(self, statement: sa.Executable, values: Mapping[str, Any] | None = None) -> list[Row]:
        self.check_time()
        try:
            with self._interruptible():
                return self._fetch(statement, values)
        except sa.exc.DBAPIError as error:
            codes = (getattr(error.orig, "sqlstate", None), *getattr(error.orig, "args", ())[:1])
            if any(code in _CANCELLED for code in codes):
                self._deadline = 0
            self.connection.rollback()
            self.check_time()
            self.begin()
            cause = _cause(error, self.connection.engine)
            raise Unanswerable("database", f"the database says: {cause}") from None

    def _fetch(self, statement: sa.Executable, values: Mapping[str, Any] | None) -> list[Row]:
        """The driver's own rows, since SQLAlchemy's take as long to make as to read."""
        failure = self.connection.dialect.loaded_dbapi.Error
        with self.connection.execute(statement, values) as result:
            try:
                return list(map(tuple, result.cursor.fetchall())) if result.returns_rows else []
            except failure as error:
                raise sa.exc.DBAPIError(None, None, error) from None

    def begin(self) -> None:
        if self._dialect == "postgresql":
            # Compiling the many small subqueries of a form takes far longer than running them.
            self.connection.exec_driver_sql("SET TRANSACTION READ ONLY; SET LOCAL jit = off")
        elif self._dialect in ("mysql", "mariadb", "oracle"):
            self.connection.exec_driver_sql("SET TRANSACTION READ ONLY")

    def check_time(self) -> None:
        if self._late():
            raise _too_late(self.seconds)

    def _late(self) -> bool:
        return time.monotonic() >= self._deadline

    @contextmanager
    def _interruptible(self) -> Iterator[None]:
        driver: Any = self.connection.connection.driver_connection
        left = min(self._deadline - time.monotonic(), 2_000_000)
        if self._dialect == "sqlite":
            driver.execute(f"PRAGMA busy_timeout = {math.ceil(left * 1000) + 1}")  # for a lock
            driver.set_progress_handler(self._late, _STEPS_BETWEEN_CHECKS)
            try:
                yield
            finally:
                driver.set_progress_handler(None, 0)
        elif setting := self._timeout(max(1, math.ceil(left * 1000))):
            self.connection.exec_driver_sql(setting)
            yield
        else:
            stop = getattr(driver, "cancel", None) or getattr(driver, "interrupt", driver.close)
            timer = threading.Timer(left, stop)
            timer.start()
            try:
                yield
            finally:
                timer.cancel()

    def _timeout(self, milliseconds: int) -> str:
        """The statement that makes the server itself stop a late one, if it has that."""
        if self._dialect == "postgresql":
            return f"SET LOCAL statement_timeout = {milliseconds}"
        if getattr(self.connection.dialect, "is_mariadb", False):
            # Pushing a condition down into a grouped subquery, it can mistake a column's name.
            switch = "optimizer_switch = 'condition_pushdown_for_derived=off'"
            return f"SET SESSION max_statement_time = {milliseconds / 1000}, {switch}"
        return f"SET SESSION max_execution_time = {milliseconds}" * (self._dialect == "mysql")


@contextmanager
def session(engine: sa.Engine, seconds: float) -> Iterator[Session]:
    """Nothing in it is ever committed. The wait for a connection counts toward its time."""
    started = time.monotonic()
    if engine.get_execution_options().get("opened_by", os.getpid()) != os.getpid():
        engine.dispose(close=False)  # after a fork, the open connections are the parent's
        engine.update_execution_options(opened_by=os.getpid())
    try:
        with engine.connect() as connection:
            opened = Session(connection, seconds, started)
            opened.begin()
            yield opened
    except sa.exc.TimeoutError:
        raise _too_late(seconds) from None
    except sa.exc.SQLAlchemyError as error:
        raise Unanswerable(
            "database", f"cannot read the database: {_cause(error, engine)}"
        ) from None


def _too_late(seconds: float) -> Unanswerable:
    message = f"the database did not answer within the limit of {seconds:g} s"
    return Unanswerable("time-limit", message)


def _cause(error: Exception, engine: sa.Engine) -> str:
    """The driver's own first line, without the statement, its parameters or the password."""
    line = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
    secret = engine.url.password or ""
    return (
        line.replace(secret, "***") if len(secret) > 3 and secret != engine.url.username else line
    )


def from_driver(value: Any, kind: str = "") -> Any:
    """The same Python value from any database. `kind` is as `Catalog.kind` gives it."""
    if isinstance(value, Decimal):
        whole = value.is_finite() and value == value.to_integral_value()
        return int(value) if whole else float(value)
    if kind == "time" and isinstance(value, datetime.timedelta):  # as MySQL has times
        return (datetime.datetime.min + value % datetime.timedelta(days=1)).time()
    if kind in ("date", "time") and isinstance(value, str):
        with suppress(ValueError):
            calendar = datetime.datetime if value[10:] else datetime.date
            return (calendar if kind == "date" else datetime.time).fromisoformat(value)
    return value
