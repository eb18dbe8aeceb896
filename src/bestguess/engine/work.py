"""Threads, progress, time limits and stopping."""

import _thread
import copy
import ctypes
import math
import os
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

import numpy as np

from bestguess.common.errors import check_range
from bestguess.engine.loading import IN_BROWSER
from bestguess.engine.progress import Progress, check_time_limit

T = TypeVar("T")
R = TypeVar("R")
_POLL_SECONDS = 0.05
_GRACE_SECONDS = 1.2
_STACK_BYTES = 64 << 20
THREADS = not IN_BROWSER
_starting = threading.Lock()
_pollers: list[Callable[[], None]] = []  # of the work in hand, where there are no threads


class Stopped(Exception):
    """Raised inside workers whose work is no longer wanted."""


class OutOfEffort(Exception):
    """A search used up its allowance before it had an answer."""


@dataclass
class Effort:
    """An allowance of work, counted in estimated cycles so that it is the same on any machine."""

    left: int


def cores() -> int:
    """Return the number of cores that this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Work:
    """One piece of work, spread over threads, that its caller can watch and stop.

    Attributes:
        jobs: The number of threads.
        flag: What kernels poll: whether to stop, and with no threads, a function to call back.
        interrupted: Whether Ctrl-C has stopped the work.
    """

    def __init__(
        self,
        jobs: int | None = None,
        progress: Progress | None = None,
        time_limit: float | None = None,
    ) -> None:
        if jobs is not None:
            check_range("jobs", jobs, 1, 1024)
        check_time_limit(time_limit)
        self.jobs = (jobs or cores()) if THREADS else 1
        self.flag = np.array([0, 0 if THREADS else _poll_callback()[1]], np.int64)
        self.interrupted = False
        self._progress = progress
        self._deadline = None if time_limit is None else time.monotonic() + time_limit
        self._nested = False

    @property
    def stopped(self) -> bool:
        _poll()
        return bool(self.flag[0])

    @property
    def seconds_left(self) -> float:
        return math.inf if self._deadline is None else self._deadline - time.monotonic()

    def nested(self) -> "Work":
        """Return work for use inside a task. It runs on that task's thread, and stops with this."""
        inner = copy.copy(self)
        inner.jobs = 1
        inner._progress = None
        inner._nested = True
        return inner

    def with_grace(self) -> "Work":
        """Return work for describing what was found, which may run a moment past a stop."""
        if self._deadline is None and not self.interrupted:
            return Work(self.jobs, self._progress)
        left = 0 if self.interrupted else max((self._deadline or 0) - time.monotonic(), 0)
        return Work(self.jobs, self._progress, left + _GRACE_SECONDS)

    @contextmanager
    def for_at_most(self, seconds: float) -> Iterator[None]:
        """Leave the block quietly after so long. Any other stop still stops the work."""
        outer = self._deadline
        limit = time.monotonic() + seconds
        if limit >= (outer or math.inf):
            yield
            return
        self._deadline = limit
        try:
            yield
        except Stopped:
            if self._nested or time.monotonic() < limit:
                raise
        finally:
            self._deadline = outer
        if limit <= time.monotonic() < (outer or math.inf) and not self.interrupted:
            self.flag[0] = 0

    def must_finish(self, task: Callable[[], R]) -> R:
        """Finish a quick task without which there is no result. Only a second Ctrl-C ends it."""
        with self.until_stopped():
            return task()
        return task()

    def report(self, done: int, total: int, status: str) -> None:
        """Pass progress on to the caller, and raise the flag if the time is up."""
        if self._deadline is not None and time.monotonic() >= self._deadline:
            self.flag[0] = 1
        if self._progress:
            self._progress(done, total, status)

    @contextmanager
    def until_stopped(self) -> Iterator[None]:
        """Leave the block quietly at the time limit or on Ctrl-C, to report the best so far."""
        try:
            yield
        except Stopped:
            if self._nested:
                raise
        except KeyboardInterrupt:
            self.flag[0] = 1
            self.interrupted = True

    def map(
        self,
        task: Callable[[T], R],
        items: Sequence[T],
        status: str | Callable[[], str] = "",
        jobs: int | None = None,
    ) -> list[R]:
        """Return the result of a task on each item, or raise `Stopped` if that is cut short."""
        results: list[Any] = [None] * len(items)
        queue = iter(range(len(items)))
        errors: list[BaseException] = []
        done: list[int] = []

        def serve() -> None:
            try:
                for index in queue:
                    if self.stopped:
                        raise Stopped
                    results[index] = task(items[index])
                    done.append(index)
            except BaseException as error:
                errors.append(error)
                self.flag[0] = 1

        def report() -> None:
            self.report(len(done), len(items), status if isinstance(status, str) else status())

        if self._nested:
            serve()
        elif THREADS:
            self._supervise(serve, min(jobs or self.jobs, len(items)), report)
        else:
            self._serve_alone(serve, report)
        if errors:
            raise errors[0]
        return results

    def call(self, task: Callable[["Work"], R], status: str = "") -> R:
        """Run one task on a worker, so that this thread stays free for progress and Ctrl-C."""
        return self.map(task, [self.nested()], status)[0]

    def _supervise(self, serve: Callable[[], None], count: int, report: Callable[[], None]) -> None:
        """Run `serve` on some threads, and report from this one until they end."""
        # Ctrl-C can land inside the Python code of `threading`, and break its locks. Bare threads
        # and a SimpleQueue have none. Nor do they delay an exit, which matters while compiling.
        ended: SimpleQueue[None] = SimpleQueue()

        def run() -> None:
            serve()
            ended.put(None)

        report()
        try:
            _start(run, count)
            while count:
                if _wait(ended, _POLL_SECONDS):
                    count -= 1
                report()
        except BaseException:
            self.flag[0] = 1
            while count and _wait(ended, 0.3):
                count -= 1
            raise

    def _serve_alone(self, serve: Callable[[], None], report: Callable[[], None]) -> None:
        """Run `serve` where there are no threads. Its tasks poll, to report and to be stopped."""
        failures: list[BaseException] = []
        due = 0.0

        def poll() -> None:
            nonlocal due
            if time.monotonic() >= due and not failures:
                due = time.monotonic() + _POLL_SECONDS
                try:
                    report()
                except BaseException as error:  # it cannot pass through a kernel
                    failures.append(error)
                    self.flag[0] = 1

        _pollers.append(poll)
        try:
            serve()
        finally:
            _pollers.pop()
        if failures:
            raise failures[0]


def _poll() -> None:
    for poll in _pollers:
        poll()


@cache
def _poll_callback() -> tuple[object, int]:
    """Return `_poll` as a C function, and its address, which holds while that is kept."""
    function = ctypes.CFUNCTYPE(None)(_poll)
    return function, ctypes.cast(function, ctypes.c_void_p).value or 0


def _wait(ended: SimpleQueue[None], seconds: float) -> bool:
    """Return whether a thread ended within so many seconds."""
    try:
        ended.get(timeout=seconds)
    except Empty:
        return False
    return True


def _start(run: Callable[[], None], count: int) -> None:
    """Start threads with large stacks: searches recurse, and some platforms give little."""
    with _starting:
        usual = threading.stack_size(_STACK_BYTES)
        try:
            for _ in range(count):
                _thread.start_new_thread(run, ())
        finally:
            threading.stack_size(usual)


def batches(count: int, size: int) -> list[slice]:
    """Return slices of at most `size` that cover `count` items."""
    return [slice(start, min(start + size, count)) for start in range(0, count, max(size, 1))]
