"""Fit the constants of bestguess/wordle/core/curve.py on simulated games.

The games are greedy-entropy games over the original lists: once told the answer list, and once
blind under the sigmoid prior with every accepted word as an answer, weighted by that prior.
Usage: python scripts/fit_curve.py [--plot FILE]
"""

import argparse
from collections.abc import Callable
from itertools import product

import numpy as np

from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import best_guess
from bestguess.wordle.core import curve
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position

Sample = tuple[float, int, float]  # bits left, guesses it then took, weight


def play_out(position: Position, samples: list[Sample]) -> dict[int, int]:
    """The guesses that each candidate takes from here."""
    game, lengths = position.game, {}
    for group in position.split(best_guess(position, Policy("entropy"), Work().nested())).values():
        later = {int(group.candidates[0]): 0} if group.solved else play_out(group, samples)
        lengths |= {word: length + 1 for word, length in later.items()}
    if len(lengths) > 2:  # smaller groups are costed exactly
        total, bits = game.weights.sum(), position.bits
        samples += [(bits, n, game.weights[word] / total) for word, n in lengths.items()]
    return lengths


def best_pair(error: Callable[[float, float], float], *grids: np.ndarray) -> tuple[float, float]:
    return min(product(*(grid.round(3).tolist() for grid in grids)), key=lambda p: error(*p))


def plot(
    path: str, bits: np.ndarray, guesses: np.ndarray, weights: np.ndarray, fit: tuple[float, float]
) -> None:
    from matplotlib.figure import Figure

    bins = np.rint(bits * 4).astype(int)
    mass = np.bincount(bins, weights)
    used, line = np.flatnonzero(mass), np.linspace(0, bits.max(), 200)
    figure = Figure(layout="constrained")
    axes = figure.subplots()
    axes.scatter(used / 4, np.bincount(bins, weights * guesses)[used] / mass[used], label="games")
    axes.plot(line, curve.guesses_needed(line, *fit), color="black", label="fit")
    axes.set(xlabel="bits left", ylabel="mean guesses still needed")
    axes.legend()
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", metavar="FILE")
    path = parser.parse_args().plot
    samples: list[Sample] = []
    for blind in (False, True):
        play_out(Position.start(load_game(words="original", blind=blind)), samples)
    bits, guesses, weights = np.array(samples).T
    terms = np.column_stack([1 - np.exp2(-bits), bits]) * np.sqrt(weights)[:, None]
    jump, slope = np.linalg.lstsq(terms, (guesses - 1) * np.sqrt(weights))[0]
    turns = np.array([[2], [3], [4]])
    excess, lost = curve.guesses_needed(bits, jump, slope) - turns, guesses > turns

    def log_loss(middle: float, width: float) -> float:
        risk = curve.risk(excess, middle, width).clip(1e-12, 1 - 1e-12)
        return float(-(weights * np.log(np.where(lost, risk, 1 - risk))).sum())

    middle, width = best_pair(log_loss, np.arange(0.3, 0.8, 0.02), np.arange(0.1, 0.4, 0.01))
    print(f"JUMP, SLOPE = {jump:.3f}, {slope:.3f}\nRISK_MIDDLE, RISK_WIDTH = {middle}, {width}")
    if path:
        plot(path, bits, guesses, weights, (jump, slope))


if __name__ == "__main__":
    main()
