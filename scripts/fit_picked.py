"""Tune the four constants of the picked prior on the odd lines of a file of people's secrets.

It maximises the mean log chance of a secret among the words of its length, one constant at a time.
The even lines are kept for scoring. Usage: python scripts/fit_picked.py SECRETS
"""

import sys
from pathlib import Path

import numpy as np

from bestguess.hangman.core import priors
from bestguess.hangman.core.loading import load_dictionary

GRIDS = {
    "FLATTENING": (0.1, 0.2, 0.3, 0.45, 0.6),
    "CONCRETE": (1, 1.5, 2, 3, 5),
    "INFLECTED": (0.02, 0.05, 0.1, 0.2),
    "FAVOURITE": (2, 4, 6, 10, 20),
}


def main(secrets: list[str]) -> None:
    dictionary = load_dictionary()
    rows = np.flatnonzero(np.isin(dictionary.words, secrets))

    def fit(name: str, value: float) -> float:
        setattr(priors, name, value)
        weights = priors.weigh_picked(dictionary.words, dictionary.spelling)
        totals = np.bincount(dictionary.lengths, weights)
        return float(np.log(weights[rows] / totals[dictionary.lengths[rows]]).mean())

    for name in [*GRIDS] * 2:
        best = max(GRIDS[name], key=lambda value: fit(name, value))
        print(f"{name} = {best}: {fit(name, best):.3f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]).read_text().split()[::2])
