"""Spreading a ranking's openers over a dask.distributed cluster."""

import pickle
import threading
import time
import zlib
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

import numpy as np

from bestguess import __version__
from bestguess.common.errors import InputError, quoted
from bestguess.engine.work import Stopped, Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import EVERY_GUESS
from bestguess.wordle.proving.proof import exact_problem, exact_searcher
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.searcher import Searcher

_TASKS_PER_THREAD = 3
_worker_lock = threading.Lock()
_worker_searcher: dict[bytes, Searcher] = {}


@contextmanager
def connect(address: str) -> Iterator[Any]:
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


def _judge(version: str, packed_game: bytes, guesses: Indices, budgets: Indices) -> Indices:
    """Runs on a worker. Each task carries the game, so a worker's death loses nothing."""
    if version != __version__:
        raise InputError(f"a worker has bestguess {__version__}, not {version}")
    with _worker_lock:
        if packed_game not in _worker_searcher:
            _worker_searcher.clear()
            (game, policy), work = pickle.loads(zlib.decompress(packed_game)), Work(1)
            _worker_searcher[packed_game] = exact_searcher(
                exact_problem(Position.start(game), policy, work), work
            )
        searcher = _worker_searcher[packed_game]
    each = (searcher.costs(guesses[i : i + 1], budgets[i : i + 1]) for i in range(len(guesses)))
    return np.concatenate(list(each))


def run_on_cluster(client: Any, contest: Contest, game: Game, policy: Policy, work: Work) -> None:
    """Keep every worker busy, giving each new task the latest totals to beat."""
    packed = zlib.compress(pickle.dumps((replace(game), policy)))
    waiting = deque(contest.batches(contest.by_promise()))
    total = len(waiting)
    running: dict[Any, tuple[Indices, Indices]] = {}
    while waiting or running:
        threads = _threads(client)
        while waiting and len(running) < _TASKS_PER_THREAD * threads:
            if len(guesses := contest.open(waiting.popleft())):
                task = (guesses, contest.budgets(guesses))
                running[client.submit(_judge, __version__, packed, *task, pure=False)] = task
        time.sleep(0.02)
        for future in [future for future in running if future.done()]:
            task = running.pop(future)
            if (costs := _result(future)) is None:
                waiting.appendleft(task[0])
            else:
                contest.record(*task, costs, EVERY_GUESS)
        status = contest.status() if threads else "Waiting for a worker to join"
        work.report(total - len(waiting) - len(running), total, status)
        if work.stopped:
            raise Stopped


def _threads(client: Any) -> int:
    try:
        return int(sum(client.nthreads().values()))
    except Exception:  # dask reports a lost scheduler in many ways
        raise InputError("the connection to the dask scheduler was lost") from None


def _result(future: Any) -> Indices | None:
    """None if dask gave the task up because its workers died. They may have died of anything."""
    from distributed import KilledWorker

    try:
        costs: Indices = future.result()
    except KilledWorker:
        return None
    except Exception as error:  # whatever the worker raised
        raise InputError(f"the cluster failed: {type(error).__name__}: {error}") from None
    return costs
