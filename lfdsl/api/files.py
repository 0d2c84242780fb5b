"""Reading and writing users' files. Nothing below the front door opens one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from lfdsl.grammar.source import Source
from lfdsl.logic.limits import LfdslError, Limits, too_large

PathLike: TypeAlias = str | os.PathLike[str]


_CHUNK = 1 << 20


def read_bytes(path: PathLike, limit: int) -> bytes:
    """In chunks, since a pipe tells no size, and one `read` would set aside the whole limit."""
    chunks: list[bytes] = []
    try:
        with open(path, "rb") as file:
            size, taken = os.fstat(file.fileno()).st_size, 0
            while size <= limit and (chunk := file.read(_CHUNK)):
                chunks.append(chunk)
                taken += len(chunk)
                size = max(size, taken)
    except OSError as error:
        raise LfdslError(f"cannot read {path}: {reason(error)}") from None
    if size > limit:
        raise too_large(os.fspath(path), limit)
    return b"".join(chunks)


def read_source(path: PathLike, limits: Limits) -> Source:
    return Source(os.fspath(path), decode(read_bytes(path, limits.source_bytes), path))


def decode(content: bytes, path: PathLike) -> str:
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        raise not_utf8(path, content.count(b"\n", 0, error.start) + 1) from None


def not_utf8(path: PathLike, line: int) -> LfdslError:
    return LfdslError(f"{path}:{line}: this is not UTF-8 text; save the file as UTF-8")


def reason(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def append_line(path: PathLike, line: str) -> None:
    """Add one whole line to a file that others may be adding to. A new file is private."""
    try:
        with open(path, "a+b", buffering=0, opener=lambda p, f: os.open(p, f, 0o600)) as file:
            size = os.fstat(file.fileno()).st_size
            file.seek(max(0, size - 1))
            # A line that an earlier failure cut short must not spoil this one.
            start = b"" if file.read(1) in (b"", b"\n") else b"\n"
            content = start + line.encode(errors="replace") + b"\n"
            if file.write(content) != len(content):
                raise OSError("the disk is full")
    except OSError as error:
        raise LfdslError(f"cannot write {path}: {reason(error)}") from None


def write_atomically(path: PathLike, content: bytes) -> None:
    """Replace a file whole, or leave it as it was. It keeps its permissions and its links."""
    target = Path(os.path.realpath(path))
    temporary = target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")
    try:
        if os.path.exists(path) and not os.path.isfile(path):  # a pipe or a device
            Path(path).write_bytes(content)
            return
        with _undisturbed():
            try:
                with temporary.open("xb") as file:
                    if target.exists():
                        temporary.chmod(target.stat().st_mode & 0o7777)
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())
                temporary.replace(target)
            finally:
                temporary.unlink(missing_ok=True)
    except BrokenPipeError:
        raise  # the reader has had enough, which is no fault to report
    except OSError as error:
        raise LfdslError(f"cannot write {path}: {reason(error)}") from None


@contextmanager
def _undisturbed() -> Iterator[None]:
    """Makes a request to stop wait, where the system allows, until we have tidied up."""
    import signal

    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(
        signal.SIG_BLOCK, {signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
    )
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
