"""Searches stopped at seeded moments, by Ctrl-C or a time limit. No bound may then be false."""

import argparse
import math
import random
import signal
import time
from collections import Counter
from collections.abc import Callable
from functools import cache, partial
from typing import Any

from bestguess import hangman, wordle
from bestguess.words.bundled import bundled

_SOME = bundled("original-answers")[::24]
_WEIGHTED = {word: 1 / (1 + number % 7) for number, word in enumerate(_SOME)}
_SHORT = [word for word in bundled("english") if len(word) == 4][::40]
_MODES: list[dict[str, Any]] = [{}, {"hard": True}, {"strict": True}]
SEARCHES: list[Callable[..., Any]] = [
    partial(wordle.solve, "audio:YBBBB", opener="carle", hard=True),
    *(partial(wordle.solve, "crane:BYBBB", **mode) for mode in _MODES),
    *(partial(wordle.solve, answers=_WEIGHTED, **mode) for mode in _MODES),
    *(partial(wordle.rank, 3, answers=_SOME, **mode) for mode in _MODES),
    *(partial(wordle.forced_win, answers=_SOME, **mode) for mode in _MODES),
    partial(wordle.solve, answers=_SOME, max_guesses=3),
    partial(hangman.solve, 4, dictionary=_SHORT, lives=3),
    partial(hangman.solve, 4, dictionary=_SHORT[::2], objective="misses"),
    partial(hangman.solve, 4, dictionary={w: 1 + len(w.strip("st")) for w in _SHORT}, lives=2),
]


def claim(result: Any) -> tuple[float, float]:
    """The lower bound and the value that a user is shown."""
    if isinstance(result, wordle.ForcedWin):
        return result.lower_bound, result.length or math.inf
    if isinstance(result, hangman.Solution):
        return result.lower_bound, result.value
    best = next(iter(result.openers), None) if isinstance(result, wordle.Ranking) else result
    return result.lower_bound or math.inf, (best and best.total) or math.inf


def is_true(result: Any, truth: Any) -> bool:
    (lower, upper), optimum = claim(result), claim(truth)[1]
    totals = [[o.total for o in getattr(r, "openers", ())] for r in (result, truth)]
    return lower <= optimum <= upper and (
        not result.proven or (upper == optimum and totals[0] == totals[1])
    )


@cache
def finished(search: Callable[..., Any]) -> tuple[Any, float]:
    search()
    start = time.perf_counter()
    return search(), time.perf_counter() - start


def trial(seed: int) -> tuple[str, float]:
    """How a stopped search came out, and how long after the stop. Needs the main thread."""
    draw, search = random.Random(seed), SEARCHES[seed % len(SEARCHES)]
    truth, seconds = finished(search)
    moment, jobs, result = draw.uniform(1e-4, seconds), draw.randint(1, 3), None
    usual, start = signal.signal(signal.SIGALRM, signal.default_int_handler), time.perf_counter()
    try:
        if draw.random() < 0.25:
            result = search(jobs=jobs, time_limit=moment)
        else:
            signal.setitimer(signal.ITIMER_REAL, moment)
            result = search(jobs=jobs)
            signal.setitimer(signal.ITIMER_REAL, 0)
    except KeyboardInterrupt:
        pass
    signal.signal(signal.SIGALRM, usual)
    delay = time.perf_counter() - start - moment
    if result is None:
        return "no result", delay
    return "false" if not is_true(result, truth) else "proven" if result.proven else "bounds", delay


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=10_000)
    outcomes, delays = zip(*map(trial, range(parser.parse_args().trials)), strict=True)
    print(f"{dict(Counter(outcomes))}; the slowest returned {max(delays):.2f} s after its stop")
    raise SystemExit("false" in outcomes)
