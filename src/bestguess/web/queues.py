"""Queues for the library's work, which is bounded in number and in time, and can be dropped."""

import asyncio
import time
from collections.abc import Callable

from fastapi import Request, Response

from bestguess import InputError
from bestguess.engine.progress import Progress
from bestguess.web.replies import problem, reply

MOST_SECONDS = 90
JOB_HEADER = "x-job"  # a name under which the page can ask how its request is going


class _Abandoned(Exception):
    """Raised from a progress report, to stop work that nobody waits for."""


class Queue:
    """Runs `workers` requests at once, and lets `waiting` more wait their turn."""

    def __init__(self, workers: int, waiting: int) -> None:
        self._turns = asyncio.Semaphore(workers)
        self._capacity = workers + waiting
        self.present = 0
        self.reports: dict[str, tuple[int, int, str]] = {}

    async def run(self, request: Request, work: Callable[[Progress], object]) -> Response:
        """Run `work` on a thread when its turn comes, and reply with what it returns."""
        if self.present >= self._capacity:
            return problem(503, "the server is busy: try again in a moment", {"Retry-After": "1"})
        self.present += 1
        job = request.headers.get(JOB_HEADER, "")
        self.reports[job] = (0, 0, "Waiting for a turn")
        # The body has been read, so the only message left is that the client has gone.
        gone = asyncio.ensure_future(request.receive())
        try:
            async with self._turns:
                return await asyncio.to_thread(self._answer, work, job, gone.done)
        except _Abandoned:
            return problem(499, "the client went away")
        except asyncio.CancelledError:
            return problem(503, "the server is shutting down", {"Retry-After": "1"})
        finally:
            gone.cancel()
            self.present -= 1
            self.reports.pop(job, None)

    def _answer(
        self, work: Callable[[Progress], object], job: str, gone: Callable[[], bool]
    ) -> Response:
        deadline = time.monotonic() + MOST_SECONDS

        def progress(done: int, total: int, status: str) -> None:
            if gone():
                raise _Abandoned
            if time.monotonic() > deadline:
                late = f"this is over the limit of {MOST_SECONDS} seconds a request"
                raise InputError(late, "time-out", ": use the command line")
            self.reports[job] = (done, total, status)

        progress(0, 0, "Working")
        return reply(work(progress))
