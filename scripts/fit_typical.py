"""Fit the typical player to the crowd's results, and score it on the last 150 days, held back.

The file has the columns date, answer, mode, in1 to in6 and lost.
Usage: python scripts/fit_typical.py CROWD.csv [ROUNDS]; with 0 rounds it only scores.
"""

import csv
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.reviewing import typical
from bestguess.wordle.reviewing.typical import Figures, Manner, Memory, Typical, par_of

HELD_BACK = 150
STEP, DAMPING = 0.12, 0.3


def crowd(path: str, mode: str) -> tuple[list[str], Figures]:
    days = [day for day in csv.reader(Path(path).read_text().splitlines()) if day[2] == mode]
    counts = np.array([day[3:] for day in sorted(days)], float)
    return [day[1] for day in sorted(days)], counts / counts.sum(1, keepdims=True)


def errors(gaps: Figures) -> Figures:
    """In par, in the spread of scores, and in losses, both day by day and over all."""
    losses = gaps[:, -1]
    overall = [15 * losses.mean() * len(losses) ** 0.5]
    return np.concatenate([par_of(gaps), 1.5 * gaps.cumsum(1).ravel(), 5 * losses, overall])


def fit(missing: Callable[[Figures], Figures], constants: Figures, rounds: int) -> Figures:
    """Damped Gauss-Newton on the logarithms, so a constant of 0 stays 0."""
    for _ in range(rounds):
        now, nudges = missing(constants), np.exp(STEP * np.eye(len(constants)))
        slopes = np.array([missing(constants * nudge) - now for nudge in nudges]) / STEP
        normal = slopes @ slopes.T + DAMPING * np.eye(len(constants))
        constants = constants * np.exp(np.linalg.solve(normal, -slopes @ now))
    return np.array([float(f"{constant:.3g}") for constant in constants])


def main(path: str, rounds: int) -> None:
    memory = typical.MEMORY
    for mode, manner in (("normal", typical.NORMAL), ("hard", typical.HARD)):
        game, (words, real) = load_game(hard=mode == "hard"), crowd(path, mode)

        def parts(constants: Figures) -> tuple[Memory, Manner]:
            own = constants.tolist()  # hard mode keeps the memory of normal mode
            return Memory(*own[5:] or memory), Manner(*own[:5])  # noqa: B023

        def missing(constants: Figures) -> Figures:
            model = Typical(game, *parts(constants))  # noqa: B023
            return errors(model.scores(words[:-HELD_BACK], Work()) - real[:-HELD_BACK])  # noqa: B023

        start = np.array([*manner, *memory * (mode == "normal")], float)
        memory, manner = parts(fit(missing, start, rounds))
        ours = Typical(game, memory, manner).scores(words, Work())
        print(mode, memory, manner)
        for name, days in (("fitted", slice(-HELD_BACK)), ("held back", slice(-HELD_BACK, None))):
            par, mean = par_of(ours[days]), par_of(real[days])
            print(
                f"  {name}: correlation {np.corrcoef(par, mean)[0, 1]:.3f}, "
                f"mean error {np.abs(par - mean).mean():.3f}, "
                f"losses {ours[days, -1].mean():.2%} against {real[days, -1].mean():.2%}"
            )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 4)
