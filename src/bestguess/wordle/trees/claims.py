"""Checking claims of the form "these words, with these turns left, cost at least this".

It uses whole numbers and real sets, and nothing of the search. docs/formats.md has the rule.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

IMPOSSIBLE = 1 << 60
_MANY = 50  # words; a count of so many must fit a byte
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
        self._as_guess = [self.numbers[answer] for answer in answers]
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
            if self._as_guess[word] != guess:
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

    def _collisions(self, words: Words) -> NDArray[np.int64]:
        """Return, for each guess, the weight of the words whose feedback a heavier word has too."""
        codes, weights = self.table[words,], [self.weights[word] for word in words]
        if len(words) > _MANY and weights[0] == weights[-1]:  # then sorting is quicker
            ordered = codes.T.astype(np.uint32, "C")  # without AVX-512, narrower is 8 times slower
            ordered.sort()
            return np.asarray(np.int64(weights[0]) * (ordered[:, 1:] == ordered[:, :-1]).sum(1))
        repeats = np.zeros(codes.shape, bool)
        for at in range(len(words) - 1):
            repeats[at + 1 :] |= codes[at + 1 :] == codes[at]
        if weights[0] == weights[-1]:
            return np.asarray(np.int64(weights[0]) * repeats.sum(0, dtype=np.uint8))
        return np.asarray(np.array(weights, np.int64) @ repeats)

    def doubtful(self, node: Node, bound: int) -> list[int]:
        """Return the legal guesses whose `after` would be under the bound, with no claims."""
        collisions = self._collisions(node.words)
        bounds = 2 * self.weight(node.words) + collisions
        candidates = [self._as_guess[word] for word in node.words]
        bounds[candidates] -= [self.weights[word] for word in node.words]
        cheap = (bounds < bound) & ((collisions == 0) | (node.turns > 2))
        for clue in node.clues:
            cheap &= self._having(*clue)
        return list(np.flatnonzero(cheap).tolist())

    def tells(self, node: Node, guess: int) -> bool:
        """Return whether a guess splits a node. One that does not is never best."""
        codes = self.table[node.words, guess]
        return bool((codes != codes[0]).any())

    def objection(self, node: Node, bound: int) -> int | None:
        """Return a guess that is not shown to cost as much as a claim says, if there is one."""
        cheaper = (g for g in self.doubtful(node, bound) if self.after(node, [g]) < bound)
        return next((guess for guess in cheaper if self.tells(node, guess)), None)
