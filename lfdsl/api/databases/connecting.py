"""From what a user calls a database, a path or a URL, to an engine that only reads it."""

import os
import sqlite3
import tempfile
import weakref
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeAlias

import sqlalchemy as sa

from lfdsl.api.files import PathLike, read_source, reason
from lfdsl.grammar.library import LIBRARY
from lfdsl.logic.limits import LfdslError, Limits
from lfdsl.runtime.answering.sources.connections import server_engine, sqlite_engine
from lfdsl.runtime.answering.sources.csv_tables import load_csv

DataSource: TypeAlias = PathLike | sa.URL | Sequence[PathLike] | None

_CSV = (".csv", ".tsv")


def open_engine(source: DataSource, seconds: float) -> sa.Engine:
    if source is None:
        return sqlite_engine(None)
    given: list[PathLike | sa.URL]
    given = [source] if isinstance(source, str | os.PathLike | sa.URL) else list(source)
    if len(given) == 1 and (isinstance(given[0], sa.URL) or "://" in str(given[0])):
        try:
            url = sa.make_url(given[0] if isinstance(given[0], sa.URL) else str(given[0]))
        except (sa.exc.ArgumentError, ValueError):
            raise LfdslError("a database's URL is like postgresql://user@host:5432/name") from None
        if url.get_backend_name() != "sqlite":
            return server_engine(url, seconds)
        if url.database in (None, "", ":memory:"):
            return sqlite_engine(None)
        given = [str(url.database).removeprefix("file:" if "uri" in url.query else "")]
    paths = [file for path in given for file in _files(str(path))]
    if all(path.lower().endswith(_CSV) for path in paths):
        return _from_csv(paths)
    if paths[1:]:
        raise LfdslError("give one database, or any number of .csv files")
    try:
        with open(paths[0], "rb") as file:
            start = file.read(16)
    except OSError as error:
        raise LfdslError(f"cannot read {paths[0]}: {reason(error)}") from None
    if start not in (b"", b"SQLite format 3\0"):
        raise LfdslError(f"{paths[0]} is not a SQLite database, and is not named .csv or .tsv")
    return sqlite_engine(paths[0])


def _files(path: str) -> list[str]:
    """A folder stands for its CSV files, and a library grammar's name for its own tables."""
    folder = Path(path)
    if not os.path.exists(path) and path.isidentifier() and (LIBRARY / f"{path}_db").is_dir():
        folder = LIBRARY / f"{path}_db"
    if not path or not os.path.isdir(folder):
        return [path]
    files = [str(f) for f in folder.glob("[!.]*") if f.suffix.lower() in _CSV]
    if not files:
        raise LfdslError(f"the folder {path} holds no .csv or .tsv file")
    return sorted(files)


def _from_csv(paths: Sequence[str]) -> sa.Engine:
    """The tables live in a temporary file, which every thread can open, as long as the engine."""
    descriptor, name = tempfile.mkstemp(".sqlite", "lfdsl-")
    os.close(descriptor)
    engine = sqlite_engine(name)
    weakref.finalize(engine, _remove, name, os.getpid())
    with closing(sqlite3.connect(name)) as connection, connection:
        connection.execute("PRAGMA synchronous = OFF")
        for path in paths:
            text = read_source(path, Limits(source_bytes=2**31)).text
            load_csv(connection, Path(path).stem, text, path)
        connection.execute("ANALYZE")
    return engine


def _remove(path: str, owner: int) -> None:
    if os.getpid() == owner:  # a forked worker leaves the file to its parent
        with suppress(OSError):
            os.unlink(path)
