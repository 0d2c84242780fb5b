"""Runs tasks in this process, in several, or on a Dask cluster, all through one call."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeVar

from lfdsl.logic.limits import LfdslError

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 3
"""How many tasks wait for each worker. It bounds the memory that a stream takes."""

_shared: Any = None
"""In a local worker's process, what every task shares."""


class Workers(NamedTuple):
    """`jobs` local processes, or the Dask scheduler at `cluster`."""

    jobs: int = 1
    cluster: str | None = None

    @property
    def parallel(self) -> bool:
        return self.jobs > 1 or self.cluster is not None

    def map(self, function: Callable[[S, T], R], shared: S, tasks: Iterable[T]) -> Iterator[R]:
        """`function(shared, task)` for each task, in order. A worker is sent `shared` once."""
        if not self.parallel:
            yield from (function(shared, task) for task in tasks)
            return
        start = _local(self.jobs, shared) if self.cluster is None else _remote(self.cluster, shared)
        with start as (submit, width):
            waiting: deque[Any] = deque()
            for task in tasks:
                waiting.append(submit(function, task))
                while waiting and (len(waiting) >= _AHEAD * width or waiting[0].done()):
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()


ONE = Workers()


def _receive(shared: object) -> None:
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, and quietly


def _call(function: Callable[[Any, T], R], task: T) -> R:
    return function(_shared, task)


@contextmanager
def _local(jobs: int, shared: object) -> Iterator[tuple[Callable[..., Any], int]]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_receive, initargs=(shared,))
    try:
        yield (lambda function, task: pool.submit(_call, function, task)), jobs
    except BrokenExecutor:
        raise LfdslError("a worker process was stopped, perhaps for want of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _same(shared: S) -> S:
    return shared


@contextmanager
def _remote(address: str, shared: object) -> Iterator[tuple[Callable[..., Any], int]]:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise LfdslError("a cluster needs Dask: install lfdsl with its `cluster` extra") from None
    try:
        client: Any = Client(address, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LfdslError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        # As a task's result, and not scattered, it can be made again if its worker is lost.
        held = client.submit(_same, shared, pure=False)
        width = max(2, sum(client.nthreads().values()))
        try:
            yield (lambda function, task: client.submit(function, held, task, pure=False)), width
        except KilledWorker:
            raise LfdslError("a task stopped every worker that it was given to") from None
