"""The answer model's surprise on real days, each predicted from the days before it alone.

A day's surprise is minus the log, to base 2, of the chance that the advice gave to its answer.
The "gap" column hides the 90 days before each, as for a player who never runs `past update`.
"""

import math
from datetime import date, timedelta
from statistics import fmean

from harness import measure

from bestguess.wordle.core.history import snapshot
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position

PERIODS = [(date(2025, 9, 30), date(2026, 9, 30)), (date(2026, 8, 22), date(2026, 9, 30))]


def surprise(day: date, gap: int = 0) -> float:
    known = {known: word for known, word in snapshot().items() if known < day - timedelta(gap)}
    start = Position.start(load_game(puzzle=day, history=known))
    return -math.log2(start.chance_of(snapshot()[day]))


if __name__ == "__main__":
    undated = Position.start(load_game())
    for first, last in PERIODS:
        days = [day for day in snapshot() if first <= day <= last]
        plain = fmean(-math.log2(undated.chance_of(snapshot()[day])) for day in days)
        print(
            f"{first} to {last}: {fmean(map(surprise, days)):.3f} bits;",
            f"gap {fmean(surprise(day, 90) for day in days):.3f}; no puzzle {plain:.3f}",
        )
    first, last = PERIODS[0]
    for mode in ("", " --hard"):
        measure(f"wordle simulate --puzzles {first}..{last}{mode}", show="games mean losses")
