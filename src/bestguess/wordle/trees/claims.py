"""Checking claims of the form "these words, with these turns left, cost at least this".

It uses whole numbers and real sets, and nothing of the search. docs/formats.md has the rule.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

IMPOSSIBLE = 1 << 60
Words = tuple[int, ...]  # numbers of answers, ascending, and so heaviest first


def feedback_table(answers: Sequence[str], guesses: Sequence[str]) -> NDArray[np.unsignedinteger]:
    """[answer, guess]: the tiles as base-3 digits, first tile first."""
    played = np.array([[ord(letter) for letter in guess] for guess in guesses], np.uint32).T.copy()
    table = np.zeros((len(answers), len(guesses)), np.min_scalar_type(3 ** len(played) - 1))
    for codes, answer in zip(table, answers, strict=True):
        green = [tiles == ord(letter) for tiles, letter in zip(played, answer, strict=True)]
        unused = [~tiles for tiles in green]
        for tiles, is_green in zip(played, green, strict=True):
            yellow = np.zeros(len(guesses), bool)
            for letter, is_unused in zip(answer, unused, strict=True):
                match = (tiles == ord(letter)) & is_unused & ~is_green & ~yellow
                yellow |= match
                is_unused &= ~match
            codes[:] = 3 * codes + 2 * is_green.astype(table.dtype) + yellow
    return table


class Claims:
    """`answers` come heaviest first. A cost counts each guess, times its answer's weight."""

    def __init__(self, answers: Sequence[str], weights: list[int], guesses: Sequence[str]) -> None:
        self.table, self.weights = feedback_table(answers, guesses), weights
        self.numbers = {word: number for number, word in enumerate(guesses)}
        self._as_guess = [self.numbers[answer] for answer in answers]
        self.made: dict[tuple[Words, int], int] = {}

    def weight(self, words: Iterable[int]) -> int:
        return sum(self.weights[word] for word in words)

    def groups(self, words: Words, guess: int) -> list[Words]:
        """The words by their feedback, less the guess itself."""
        groups = defaultdict(list)
        for word, code in zip(words, self.table[words, guess].tolist(), strict=True):
            if self._as_guess[word] != guess:
                groups[code].append(word)
        return [tuple(group) for group in groups.values()]

    def known(self, words: Words, turns: int) -> int:
        """What is claimed, or else what is plain: all words but one take two guesses."""
        if turns < min(len(words), 2):
            return IMPOSSIBLE
        return max(
            self.made.get((words, turns), 0), 2 * self.weight(words) - self.weights[words[0]]
        )

    def after(self, words: Words, turns: int, guesses: Sequence[int]) -> int:
        """What it costs at least to play these guesses next."""
        if not guesses or turns == 0:
            return self.known(words, turns)
        later = (
            self.after(group, turns - 1, guesses[1:]) for group in self.groups(words, guesses[0])
        )
        return self.weight(words) + sum(later)

    def counting_bounds(self, words: Words, turns: int) -> NDArray[np.int64]:
        """`after` for every guess at once, as if nothing were claimed. It needs two turns."""
        codes, clash = self.table[words,], np.zeros(self.table.shape[1], np.int64)
        for at in range(1, len(words)):
            clash += np.int64(self.weights[words[at]]) * (codes[:at] == codes[at]).any(0)
        bounds = 2 * self.weight(words) + clash
        for word in words:
            bounds[self._as_guess[word]] -= self.weights[word]
        return np.where(clash > 0, IMPOSSIBLE, bounds) if turns == 2 else bounds

    def doubtful(self, words: Words, turns: int, bound: int) -> list[int]:
        """The guesses that counting does not rule out. One that tells nothing is never best."""
        cheap = np.flatnonzero(self.counting_bounds(words, turns) < bound)
        codes = self.table[words,][:, cheap]
        return list(cheap[(codes != codes[0]).any(0)].tolist())

    def objection(self, words: Words, turns: int, bound: int) -> int | None:
        """A guess that is not shown to cost as much as a claim on two or more words says."""
        doubtful = self.doubtful(words, turns, bound)
        return next((g for g in doubtful if self.after(words, turns, [g]) < bound), None)
