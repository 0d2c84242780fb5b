"""From what a user calls a database, a path or a URL, to an engine that only reads it."""

import os
import re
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
from lfdsl.runtime.answering.sources.csv_tables import load_csv
from lfdsl.runtime.answering.sources.engines import duckdb_engine, server_engine, sqlite_engine

DataSource: TypeAlias = PathLike | sa.URL | Sequence[PathLike] | None

_CSV = (".csv", ".tsv")
_LIKE_A_URL = re.compile(r"^[\w+]{2,}:|:.*@|\b(?:password|pwd|host|dbname)\s*=", re.IGNORECASE)


def open_engine(source: DataSource, seconds: float) -> sa.Engine:
    if source is None:
        return sqlite_engine(None)
    given: list[PathLike | sa.URL]
    given = [source] if isinstance(source, str | os.PathLike | sa.URL) else list(source)
    if any(map(_is_url, given)):
        url = _url(given)
        if url.get_backend_name() not in ("sqlite", "duckdb"):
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
    if start[8:12] == b"DUCK":
        return duckdb_engine(paths[0])
    if start not in (b"", b"SQLite format 3\0"):
        raise LfdslError(
            f"{paths[0]} is not a SQLite database or a DuckDB one, and is not named .csv or .tsv"
        )
    return sqlite_engine(paths[0])


def _is_url(given: PathLike | sa.URL) -> bool:
    """Also a mistyped one, which must not be shown in a message as a path would be."""
    if isinstance(given, sa.URL) or "://" in str(given):
        return True
    return not os.path.exists(given) and bool(_LIKE_A_URL.search(str(given)))


def _url(given: Sequence[PathLike | sa.URL]) -> sa.URL:
    if given[1:]:
        raise LfdslError("give one database, or any number of .csv files")
    with suppress(sa.exc.ArgumentError, ValueError):
        url = sa.make_url(given[0] if isinstance(given[0], sa.URL) else str(given[0]))
        if "@" not in f"{url.host}{url.database if url.host else ''}":
            return url
    raise LfdslError(
        "a database's URL is like postgresql://user:password@host:5432/name, "
        "with %40 for an @ in the password"
    )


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
