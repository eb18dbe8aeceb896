"""A Hangman dictionary, and the candidates in it that fit a pattern."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError, counted
from bestguess.common.notices import Noted
from bestguess.engine.weights import shares
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, hide
from bestguess.words.spelling import Spelling, is_letter

Weights = NDArray[np.float64]
Rows = NDArray[np.int64]


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


def _letters_among(points: NDArray[np.uint32]) -> str:
    characters = map(chr, np.flatnonzero(np.bincount(points.ravel())))
    return "".join(filter(is_letter, characters))


@dataclass(frozen=True, eq=False)
class Candidates:
    """Words of one length, with weights that a prior `estimated` or else that a user gave."""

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
        """The code points, by word and place."""
        return code_points("".join(self.words)).reshape(len(self), -1 if len(self) else 0)

    @cached_property
    def alphabet(self) -> str:
        return _letters_among(self.points)

    @cached_property
    def letters(self) -> NDArray[np.int32]:
        """The indices into `alphabet`, by word and place. Punctuation is one past its end."""
        numbers = np.full(int(self.points.max(initial=0)) + 1, len(self.alphabet), np.int32)
        numbers[code_points(self.alphabet)] = np.arange(len(self.alphabet))
        return numbers[self.points]

    @cached_property
    def has(self) -> NDArray[np.bool_]:
        """Whether each word has each letter of `alphabet`."""
        has = np.zeros((len(self), len(self.alphabet) + 1), bool)
        np.put_along_axis(has, self.letters, True, axis=1)
        return has[:, :-1]

    def take(self, rows: Rows) -> "Candidates":
        words = [self.words[row] for row in rows.tolist()]
        return Candidates(words, self.weights[rows], self.estimated)

    def fitting(self, pattern: str, called: frozenset[str]) -> "Candidates":
        """Return those that fit. A blank hides neither a called letter nor punctuation."""
        if not self:
            return self
        shown = code_points(pattern)
        hidden = np.array([letter not in called for letter in self.alphabet] + [False])
        fits = np.where(shown == ord(BLANK), hidden[self.letters], self.points == shown)
        return self.take(np.flatnonzero(fits.all(1)))

    def certain(self, called: frozenset[str]) -> list[str]:
        """Return the uncalled letters that are in every word. Calling one first never costs."""
        return [c for c in compress(self.alphabet, np.all(self.has, axis=0)) if c not in called]

    def hit_chances(self) -> dict[str, float]:
        """Return each letter's chance of being in the secret."""
        chances = self.chances @ self.has
        return dict(zip(self.alphabet, np.minimum(chances, 1.0).tolist(), strict=True))


@dataclass(frozen=True, eq=False)
class Dictionary(Noted):
    """The words that a secret may be, sorted, each with a weight.

    Attributes:
        built_in: It is bundled or made from wordfreq, so a secret may well be outside it.
        estimated: The weights come from a prior, and are not the user's own.
        wider: For a category, the whole dictionary, which takes over when none of it fits.
        supplement: Finds the phrases or contractions for a pattern, which are slow to load.
    """

    name: str
    words: Sequence[str]
    weights: Weights
    spelling: Spelling
    prior: str
    built_in: bool = False
    estimated: bool = True
    wider: "Dictionary | None" = None
    supplement: Callable[[str], "Dictionary | None"] = lambda pattern: None
    _by_length: dict[int, Candidates] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def total_weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(len, self.words), np.int64, len(self.words))

    @cached_property
    def alphabet(self) -> str:
        return _letters_among(code_points("".join(self.words)))

    @cached_property
    def keys(self) -> Spelling:
        """The spelling of what a player types.

        With no language chosen, É is E unless the dictionary itself has accented letters.
        """
        if self.spelling != Spelling():
            return self.spelling
        folding, alphabet = Spelling(accents="fold"), (self.wider or self).alphabet
        return folding if folding.normalise(alphabet) == alphabet else self.spelling

    def without(self, entries: Collection[str]) -> "Dictionary":
        """Return the dictionary less some entries."""
        if not any(self.holds(e) or (self.wider and self.wider.holds(e)) for e in entries):
            return self
        kept = [word not in entries for word in self.words]
        if not any(kept):
            raise InputError("every word is excluded")
        words = list(compress(self.words, kept))
        wider = self.wider.without(entries) if self.wider else None
        return replace(self, words=words, weights=self.weights[kept], wider=wider)

    def holds(self, word: str) -> bool:
        at = bisect_left(self.words, word)
        return word in self.words[at : at + 1]

    def of_length(self, length: int) -> Candidates:
        if length not in self._by_length:
            everything = Candidates(self.words, self.weights, self.estimated)
            self._by_length[length] = everything.take(np.flatnonzero(self.lengths == length))
        return self._by_length[length]

    def fitting(self, pattern: str, called: frozenset[str] = frozenset()) -> Candidates:
        """Return the entries that fit a pattern, from the supplement if no other does."""
        found = self.of_length(len(pattern)).fitting(pattern, called)
        if not found and (more := self.supplement(pattern)):
            return more.fitting(pattern, called)
        return found

    def share(self, found: Candidates, pattern: str) -> float:
        """Return the weight of `found`, as a share of what fitted the pattern before any call."""
        whole = self.fitting(hide(pattern)).weights.sum()
        return float(found.weights.sum() / whole) if whole else 0.0

    def opening(self, length: int) -> Candidates:
        """Return the words that a row of blanks can hide, or refuse a length that has none."""
        if 1 <= length <= MAX_PATTERN and (found := self.fitting(BLANK * length)):
            return found
        raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
