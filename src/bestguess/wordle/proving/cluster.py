"""Spreading a search over a dask.distributed cluster.

Many local threads go on as usual, and each waits while a worker answers its call.
"""

import pickle
import threading
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from bestguess import __version__
from bestguess.common.errors import InputError, quoted
from bestguess.engine.work import Effort, OutOfEffort, Stopped, Work
from bestguess.wordle.search.searcher import Searcher

Recipe = Callable[[Work], Searcher]  # one that pickles
_TASKS_PER_THREAD, _FEWEST_TASKS = 3, 24  # the spare ones are for workers that join later
_POLL_SECONDS = 0.01
_worker_lock = threading.Lock()
_worker_searcher: dict[bytes, Searcher] = {}


@contextmanager
def connect(address: str | None) -> Iterator[Any]:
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


def _answer(version: str, recipe: bytes, method: str, arguments: tuple[Any, ...]) -> Any:
    """Runs on a worker. Each task carries the recipe, so a worker's death loses nothing."""
    if version != __version__:
        raise InputError(f"a worker has bestguess {__version__}, not {version}")
    with _worker_lock:
        if recipe not in _worker_searcher:
            _worker_searcher.clear()
            _worker_searcher[recipe] = pickle.loads(zlib.decompress(recipe))(Work(1))
        searcher = _worker_searcher[recipe]
    result = getattr(searcher, method)(*arguments)
    return result, [argument.left for argument in arguments if isinstance(argument, Effort)]


def spread(searcher: Searcher, recipe: Recipe, client: Any, work: Work) -> None:
    """From now on the searcher's calls go to the workers, which make their own by the recipe."""
    from distributed import KilledWorker

    packed = zlib.compress(pickle.dumps(recipe))

    def call(method: str, *arguments: Any) -> Any:
        while True:
            future = client.submit(_answer, __version__, packed, method, arguments, pure=False)
            with suppress(KilledWorker):  # dask gave up, but its workers may have died of anything
                result, left = _result(future, client, work)
                efforts = (argument for argument in arguments if isinstance(argument, Effort))
                for effort, remains in zip(efforts, left, strict=True):
                    effort.left = remains
                return result

    while not (threads := _threads(client)):
        work.report(0, 1, "Waiting for a worker to join")
        if work.stopped:
            raise Stopped
        time.sleep(10 * _POLL_SECONDS)
    vars(searcher).update({m: partial(call, m) for m in ("costs", "finish", "paths", "apply")})
    searcher.jobs = max(_TASKS_PER_THREAD * threads, _FEWEST_TASKS)


def _threads(client: Any) -> int:
    try:
        return int(sum(client.nthreads().values()))
    except Exception:  # dask reports a lost scheduler in many ways
        raise InputError("the connection to the dask scheduler was lost") from None


def _result(future: Any, client: Any, work: Work) -> Any:
    from distributed import KilledWorker

    polls = 0
    while not future.done():
        if work.stopped:
            raise Stopped
        time.sleep(_POLL_SECONDS)
        if (polls := polls + 1) % 200 == 0:
            _threads(client)
    try:
        return future.result()
    except (KilledWorker, OutOfEffort):
        raise
    except Exception as error:  # whatever the worker raised
        _threads(client)
        raise InputError(f"the cluster failed: {type(error).__name__}: {error}") from None
