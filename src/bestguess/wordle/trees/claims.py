"""Checking claims of the form "these words, with these turns left, cost at least this".

It uses whole numbers and real sets, and nothing of the search. docs/formats.md has the rule.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

IMPOSSIBLE = 1 << 60
Words = tuple[int, ...]  # numbers of answers, ascending, and so heaviest first


def feedback_table(answers: Sequence[str], guesses: Sequence[str]) -> NDArray[np.unsignedinteger]:
    """Return feedback by answer and guess, with the tiles as base-3 digits, first tile first."""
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


class Node(NamedTuple):
    """A position: the answers that fit, the turns left, and in hard mode the clues.

    A clue is a letter and its place, counted from 0; or with a negative number, a letter that a
    guess must have so many times.
    """

    words: Words
    turns: int
    clues: frozenset[tuple[str, int]] = frozenset()


def clues_of(guess: str, code: int) -> set[tuple[str, int]]:
    tiles = [code // 3**place % 3 for place in reversed(range(len(guess)))]
    shown = [letter for letter, tile in zip(guess, tiles, strict=True) if tile]
    greens = {(guess[place], place) for place, tile in enumerate(tiles) if tile == 2}
    return greens | {(letter, -shown[: n + 1].count(letter)) for n, letter in enumerate(shown)}


class Claims:
    """`answers` come heaviest first. A cost counts each guess, times its answer's weight."""

    def __init__(
        self, answers: Sequence[str], weights: list[int], guesses: Sequence[str], hard: bool
    ) -> None:
        self.table = feedback_table(answers, guesses)
        self.weights, self.guesses, self.hard = weights, guesses, hard
        self.numbers = {word: n for n, word in enumerate(guesses)}
        self.as_guess = [self.numbers[answer] for answer in answers]
        self._letters = np.array([list(guess) for guess in guesses])
        self._having = cache(self._guesses_with)
        self.made: dict[Node, int] = {}

    def _guesses_with(self, letter: str, place: int) -> NDArray[np.bool_]:
        there = self._letters == letter
        return np.asarray(there[:, place] if place >= 0 else there.sum(1) >= -place)

    def weight(self, words: Iterable[int]) -> int:
        return sum(map(self.weights.__getitem__, words))

    def child(self, node: Node, guess: int, code: int, words: Iterable[int]) -> Node:
        clues = node.clues | clues_of(self.guesses[guess], code) if self.hard else node.clues
        return Node(tuple(words), node.turns - 1, clues)

    def groups(self, node: Node, guess: int) -> list[Node]:
        """Return the words by their feedback to a guess, less the guess itself."""
        groups = defaultdict(list)
        for word, code in zip(node.words, self.table[node.words, guess].tolist(), strict=True):
            if self.as_guess[word] != guess:
                groups[code].append(word)
        return [self.child(node, guess, code, words) for code, words in groups.items()]

    def known(self, node: Node) -> int:
        """Return a node's claim, or the plain bound that all its words but one take two guesses."""
        if node.turns < min(len(node.words), 2):
            return IMPOSSIBLE
        return max(
            self.made.get(node, 0), 2 * self.weight(node.words) - self.weights[node.words[0]]
        )

    def after(self, node: Node, guesses: Sequence[int]) -> int:
        """Return what it costs at least to play these guesses next."""
        if not guesses or node.turns == 0:
            return self.known(node)
        later = (self.after(group, guesses[1:]) for group in self.groups(node, guesses[0]))
        return self.weight(node.words) + sum(later)

    def most_groups(self, node: Node, bound: int) -> int:
        """Return a limit on a guess's groups, up to which it surely costs the bound.

        A guess costs three times the weight, less the heaviest word of each group, and less its own
        weight if it is one of the words. So such a guess counts as making one group more.
        """
        weights = [self.weights[word] for word in node.words]
        savings = list(accumulate([weights[0], *weights], initial=0))
        return bisect_right(savings, 3 * sum(weights) - bound) - 1

    def doubtful(self, node: Node, bound: int, guesses: NDArray[np.intp]) -> list[int]:
        """Return those of the guesses that are legal, and under the bound without any claims."""
        for clue in node.clues:
            guesses = guesses[self._having(*clue)[guesses]]
        if not len(guesses):
            return []
        weights = np.array([self.weights[word] for word in node.words], np.int64)
        codes = self.table[np.ix_(np.array(node.words), guesses)]
        # A word collides if a heavier one has its feedback.
        collides = np.zeros(codes.shape, bool)
        for at in range(len(codes) - 1):
            collides[at + 1 :] |= codes[at + 1 :] == codes[at]
        savings = np.zeros(len(self.guesses), np.int64)
        savings[[self.as_guess[word] for word in node.words]] = weights
        cheap = 2 * weights.sum() + weights @ collides - savings[guesses] < bound
        if node.turns == 2:
            cheap &= ~collides.any(0)
        return list(guesses[cheap].tolist())

    def tells(self, node: Node, guess: int) -> bool:
        """Return whether a guess splits a node. One that does not is never best."""
        codes = self.table[node.words, guess]
        return bool((codes != codes[0]).any())

    def objection(self, node: Node, bound: int, guesses: NDArray[np.intp]) -> int | None:
        """Return one of the guesses that is not shown to cost as much as a claim says, if any."""
        cheaper = (g for g in self.doubtful(node, bound, guesses) if self.after(node, [g]) < bound)
        return next((guess for guess in cheaper if self.tells(node, guess)), None)
