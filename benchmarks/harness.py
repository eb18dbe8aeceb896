"""Timing whole processes, and checking what they print."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, NamedTuple

BESTGUESS = str(Path(sys.executable).with_name("bestguess"))


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float
    out: str

    @property
    def result(self) -> Any:
        return json.loads(self.out)

    def __str__(self) -> str:
        return f"{self.wall:7.2f} s wall {self.cpu:7.2f} s CPU {self.megabytes:5.0f} MB"


def timed(command: list[str], **popen: Any) -> Run:
    with tempfile.TemporaryFile("w+") as out:
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=out, **popen)
        _, status, usage = os.wait4(process.pid, 0)
        wall, process.returncode = time.perf_counter() - start, os.waitstatus_to_exitcode(status)
        if process.returncode not in (0, 1):
            sys.exit(f"{command} failed with {process.returncode}")
        out.seek(0)
        return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, out.read())


def median(command: list[str], repeats: int, **popen: Any) -> Run:
    return sorted(timed(command, **popen) for _ in range(repeats))[repeats // 2]


def measure(
    command: str, *more: object, show: str = "", repeats: int = 1, **expected: object
) -> Run:
    """Time a command, print the keys in `show`, and stop if any of `expected` differs."""
    run = median([BESTGUESS, *command.split(), *map(str, more), "--json"], repeats)
    result = run.result
    figures = ", ".join(f"{key} {result[key]}" for key in (*show.split(), *expected))
    print(f"{run}  {command}: {figures}", flush=True)
    check({key: result[key] for key in expected}, expected)
    return run


def check(found: object, expected: object) -> None:
    if found != expected:
        sys.exit(f"expected {expected}, but found {found}")


def warm(command: str) -> None:
    """Compile the kernels that a command needs, so that no timing includes that."""
    timed([BESTGUESS, *command.split()], stderr=subprocess.DEVNULL)


def percentiles(seconds: list[float]) -> str:
    ordered = sorted(seconds)
    middle, high = ordered[len(ordered) // 2], ordered[int(0.95 * len(ordered))]
    return f"median {middle:.3f} s, 95th percentile {high:.3f} s, worst {ordered[-1]:.3f} s"
