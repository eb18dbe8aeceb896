"""A Hangman dictionary, shelved by the shape of its words."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError, counted
from bestguess.engine.weights import shares
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, hide
from bestguess.words.spelling import Spelling, is_letter

Weights = NDArray[np.float64]
Rows = NDArray[np.int64]


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


@dataclass(frozen=True, eq=False)
class Candidates:
    """Words of one length, with their weights, which a prior `estimated` or else a user gave."""

    words: Sequence[str]
    weights: Weights
    estimated: bool = False

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def chances(self) -> Weights:
        return shares(self.weights)

    @cached_property
    def points(self) -> NDArray[np.uint32]:
        """[word, place]"""
        return code_points("".join(self.words)).reshape(len(self), -1 if len(self) else 0)

    @cached_property
    def alphabet(self) -> str:
        return "".join(
            filter(is_letter, map(chr, np.flatnonzero(np.bincount(self.points.ravel()))))
        )

    @cached_property
    def letters(self) -> NDArray[Any]:
        """[word, place], as places in `alphabet`. Punctuation is one past its end."""
        numbers = np.full(int(self.points.max(initial=0)) + 1, len(self.alphabet), np.int32)
        numbers[code_points(self.alphabet)] = np.arange(len(self.alphabet))
        return numbers[self.points]

    @cached_property
    def has(self) -> NDArray[np.bool_]:
        """[word, letter]"""
        has = np.zeros((len(self), len(self.alphabet) + 1), bool)
        np.put_along_axis(has, self.letters, True, axis=1)
        return has[:, :-1]

    def take(self, rows: Rows) -> "Candidates":
        return Candidates(
            [self.words[row] for row in rows.tolist()], self.weights[rows], self.estimated
        )

    def fitting(self, pattern: str, called: frozenset[str]) -> "Candidates":
        """A shown letter is in no blank, and neither is a missed one or punctuation."""
        if not len(self):
            return self
        shown = code_points(pattern)
        hidden = np.array([letter not in called for letter in self.alphabet] + [False])
        fits = np.where(shown == ord(BLANK), hidden[self.letters], self.points == shown)
        return self.take(np.flatnonzero(fits.all(1)))

    def certain(self, called: frozenset[str]) -> list[str]:
        """The uncalled letters that are in every word. Calling one first never costs."""
        return [c for c in compress(self.alphabet, np.all(self.has, axis=0)) if c not in called]

    def hit_chances(self) -> dict[str, float]:
        chances = self.chances @ self.has
        return dict(zip(self.alphabet, np.minimum(chances, 1.0).tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Dictionary:
    name: str
    words: Sequence[str]  # sorted
    weights: Weights
    spelling: Spelling
    prior: str
    built_in: bool = False  # bundled or built from wordfreq, so a secret may well be outside it
    notices: tuple[str, ...] = ()
    estimated: bool = True  # the weights are not the user's own
    wider: "Dictionary | None" = None  # of a category: where to look when none of it fits
    # Where a stock dictionary finds what it is slow to load and seldom asked for.
    supplement: Callable[[str], "Dictionary | None"] = lambda pattern: None
    _shelves: dict[int, Candidates] = field(default_factory=dict, repr=False)

    @cached_property
    def total_weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(len, self.words), np.int64, len(self.words))

    @cached_property
    def alphabet(self) -> str:
        return Candidates(["".join(self.words)], np.ones(1)).alphabet

    def without(self, entries: Collection[str]) -> "Dictionary":
        kept = [word not in entries for word in self.words]
        if all(kept):
            return self
        words, wider = list(compress(self.words, kept)), self.wider and self.wider.without(entries)
        if not words:
            raise InputError("every word is excluded")
        return replace(self, words=words, weights=self.weights[kept], wider=wider, _shelves={})

    def holds(self, word: str) -> bool:
        at = bisect_left(self.words, word)
        return word in self.words[at : at + 1]

    def of_length(self, length: int) -> Candidates:
        if length not in self._shelves:
            everything = Candidates(self.words, self.weights, self.estimated)
            self._shelves[length] = everything.take(np.flatnonzero(self.lengths == length))
        return self._shelves[length]

    def fitting(self, word_pattern: str, called: frozenset[str]) -> Candidates:
        found = self.of_length(len(word_pattern)).fitting(word_pattern, called)
        if not len(found) and (more := self.supplement(word_pattern)):
            return more.fitting(word_pattern, called)
        return found

    def share(self, found: Candidates, pattern: str) -> float:
        """How much of the weight that once fitted a pattern's shape is `found`."""
        whole = self.fitting(hide(pattern), frozenset()).weights.sum()
        return float(found.weights.sum() / whole) if whole else 0.0

    def opening(self, length: int) -> Candidates:
        """The words that a row of blanks can hide."""
        if not 1 <= length <= MAX_PATTERN or not len(
            found := self.fitting(BLANK * length, frozenset())
        ):
            raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
        return found


Shelf = Candidates
