"""Runs tasks in this process, in several, or on a Dask cluster, all through one call."""

import os
import pickle
import signal
import threading
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import lru_cache
from importlib import import_module
from importlib.util import find_spec
from itertools import count
from typing import Any, Generic, NamedTuple, TypeVar

from lfdsl.logic.limits import LfdslError

S = TypeVar("S")
T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 3
"""How many tasks wait for each worker. It bounds the memory that a stream takes."""
_PATIENCE = 20
"""How many seconds to wait for a scheduler, and then for its first worker."""

_shared: Any = None
"""In a local worker's process, what every task shares."""


class Pool(NamedTuple, Generic[S]):
    """`width` processes that have been sent one shared value."""

    submit: Callable[[Callable[[S, Any], Any], Any], Any]
    width: int

    def map(self, function: Callable[[S, T], R], tasks: Iterable[T]) -> Iterator[R]:
        """`function(shared, task)` for each task, in order."""
        waiting: deque[Any] = deque()
        for task in tasks:
            waiting.append(self.submit(function, task))
            while waiting and (len(waiting) >= _AHEAD * self.width or waiting[0].done()):
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()


class Workers(NamedTuple):
    """`jobs` local processes, or the Dask scheduler at `cluster`."""

    jobs: int = 1
    cluster: str | None = None

    @property
    def parallel(self) -> bool:
        return self.jobs > 1 or self.cluster is not None

    def start(self, shared: S) -> AbstractContextManager[Pool[S]]:
        """Workers that are each sent `shared` once."""
        return _local(self.jobs, shared) if self.cluster is None else _remote(self.cluster, shared)

    def map(self, function: Callable[[S, T], R], shared: S, tasks: Iterable[T]) -> Iterator[R]:
        """`function(shared, task)` for each task, in order. One job runs in this process."""
        if self.parallel:
            with self.start(shared) as pool:
                yield from pool.map(function, tasks)
        else:
            yield from (function(shared, task) for task in tasks)


ONE = Workers()


def _receive(shared: object) -> None:
    global _shared
    _shared = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a fork inherits its parent's handler
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for a task for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _call(function: Callable[[Any, T], R], task: T) -> R:
    """Ctrl-C ends a worker at once and quietly, but not as it sends: half a result hangs a pool."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return function(_shared, task)
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def _local(jobs: int, shared: S) -> Iterator[Pool[S]]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    pool = ProcessPoolExecutor(jobs, initializer=_receive, initargs=(shared,))
    try:
        yield Pool(lambda function, task: pool.submit(_call, function, task), jobs)
    except BrokenExecutor:
        raise LfdslError("a worker process was stopped, perhaps for want of memory") from None
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _remote(address: str, shared: S) -> Iterator[Pool[S]]:
    from concurrent.futures import CancelledError

    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise LfdslError("a cluster needs Dask: install lfdsl with its `cluster` extra") from None
    try:
        client: Any = Client(address, timeout=_PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LfdslError(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            yield _dask_pool(client, shared)
            _forget_on_workers(client)
        except TimeoutError:
            raise LfdslError(f"the Dask scheduler at {address} has no workers") from None
        except KilledWorker:
            raise LfdslError("a task stopped every worker that it was given to") from None
        except CancelledError:
            raise LfdslError(f"the Dask scheduler at {address} was lost") from None


@lru_cache(maxsize=4)
def _unpickled(held: bytes) -> Any:
    """On a cluster's worker, the shared value, with all that its tasks have cached in it.

    Dask cannot be left to hold it. It drops the copy of a worker that waits a moment for the
    others, and that worker would then read the corpus and fill its caches again in every round.
    """
    return pickle.loads(held)


def _forget_on_workers(client: Any) -> None:
    module = __name__
    with suppress(OSError):  # the scheduler may be lost
        client.run(lambda: import_module(module)._unpickled.cache_clear(), on_error="ignore")


def _dask_pool(client: Any, shared: S) -> Pool[S]:
    """Values go as bytes and functions as closures, so that the scheduler needs no lfdsl."""
    from cloudpickle import dumps

    module = __name__

    def version() -> str:
        return import_module("lfdsl").__version__ if find_spec("lfdsl") else ""

    def call(held: bytes, pickled: bytes) -> object:
        function, task = pickle.loads(pickled)
        return function(import_module(module)._unpickled(held), task)

    def send(*arguments: object, **options: object) -> Any:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")
            return client.submit(*arguments, pure=False, **options)

    client.wait_for_workers(1, timeout=_PATIENCE)
    versions = client.run(version)
    for name, theirs in versions.items():
        if theirs != version():
            found = f"lfdsl {theirs}" if theirs else "no lfdsl"
            raise LfdslError(f"the Dask worker {name} has {found}, and needs lfdsl {version()}")
    # As a task's result, and not scattered, it is made again if its worker is lost.
    held = send(bytes, dumps(shared))
    # Threads gain nothing in Python, so tasks are dealt out in turn to the processes now alive.
    names = (name for _ in count() for name in sorted(client.nthreads() or versions))

    def submit(function: Callable[[S, T], R], task: T) -> Any:
        pickled = dumps((function, task))
        return send(call, held, pickled, workers=[next(names)], allow_other_workers=True)

    return Pool(submit, len(versions))
