"""Spreading a search over a dask.distributed cluster.

Many local threads go on as usual, and each waits while a worker answers its call.
"""

import pickle
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from bestguess import __version__
from bestguess.common.errors import InputError, quoted
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work
from bestguess.wordle.search.searcher import Runner, Searcher

R = TypeVar("R")
_TASKS_PER_THREAD = 3
_FEWEST_TASKS = 24  # the spare ones are for workers that join later
_TRIES = 3  # dask gives up on a task whose workers die, but they may have died of anything
_POLL_SECONDS = 0.01
_worker_lock = threading.Lock()
_worker_searcher: dict[bytes, Searcher] = {}


@contextmanager
def connect(address: str | None) -> Iterator[Any]:
    """Give a client of the scheduler at an address, or None if there is no address."""
    if address is None:
        yield None
        return
    try:
        from distributed import Client
    except ImportError:
        raise InputError(
            "a cluster needs dask: install bestguess with the extra [cluster]"
        ) from None
    try:
        if not address.strip():
            raise ValueError  # dask would start a cluster of its own
        client = Client(address, timeout=5, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise InputError(
            f"no dask scheduler answers at {quoted(address)}; start one with `dask scheduler`"
        ) from None
    with client:
        yield client


def _run_on_worker(
    version: str, recipe: bytes, task: Callable[..., R], arguments: tuple[Any, ...]
) -> tuple[R, list[Effort]]:
    """Return a task's result, and what is left of any effort among its arguments."""
    if version != __version__:
        raise InputError(f"a worker has bestguess {__version__}, not {version}")
    with _worker_lock:
        if recipe not in _worker_searcher:
            _worker_searcher.clear()
            _worker_searcher[recipe] = pickle.loads(zlib.decompress(recipe))(Work(1))
        searcher = _worker_searcher[recipe]
    return task(searcher, *arguments), _efforts(arguments)


def _efforts(arguments: tuple[Any, ...]) -> list[Effort]:
    return [argument for argument in arguments if isinstance(argument, Effort)]


class Cluster(Runner):
    """Runs tasks on dask's workers, each of which makes its own searcher by the `recipe`.

    Every task carries the recipe, so a worker may join or die at any time.
    """

    local = False

    def __init__(self, client: Any, recipe: Callable[[Work], Searcher], work: Work) -> None:
        self._client = client
        self._recipe = zlib.compress(pickle.dumps(recipe))
        self._work = work
        while not (threads := self._count_threads()):
            work.report(0, 1, "Waiting for a worker to join")
            if work.stopped:
                raise Stopped
            time.sleep(10 * _POLL_SECONDS)
        self.jobs = max(_TASKS_PER_THREAD * threads, _FEWEST_TASKS)

    def run(self, searcher: Searcher, task: Callable[..., R], *arguments: object) -> R:
        from distributed import KilledWorker

        result: R
        for _ in range(_TRIES):
            future = self._client.submit(
                _run_on_worker, __version__, self._recipe, task, arguments, pure=False
            )
            self._wait_for(future)
            try:
                result, efforts = future.result()
            except KilledWorker:
                continue
            except OutOfEffort:
                raise
            except Exception as error:  # whatever the worker raised
                self._count_threads()
                raise InputError(f"the cluster failed: {type(error).__name__}: {error}") from None
            for ours, theirs in zip(_efforts(arguments), efforts, strict=True):
                ours.left = theirs.left
            return result
        raise InputError(
            f"the cluster's workers died on each of {_TRIES} tries at one task, perhaps for lack "
            "of memory; any checkpoint keeps what was finished"
        )

    def _wait_for(self, future: Any) -> None:
        polls = 0
        while not future.done():
            if self._work.stopped:
                raise Stopped
            time.sleep(_POLL_SECONDS)
            polls += 1
            if polls % 200 == 0:
                self._count_threads()

    def _count_threads(self) -> int:
        """Return the number of the workers' threads, or raise an error if the scheduler is gone."""
        try:
            return int(sum(self._client.nthreads().values()))
        except Exception:  # dask reports a lost scheduler in many ways
            raise InputError("the connection to the dask scheduler was lost") from None
