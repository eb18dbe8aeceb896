"""A list of accepted words, in the forms that the engine works on. Many games can share one."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import check_range
from bestguess.words.lexicon import Lexicon, look_up
from bestguess.words.rude import rude_in_wordle
from bestguess.words.spelling import Spelling

Indices = NDArray[np.int64]  # words, by their places in the sorted list
Mask = NDArray[np.bool_]  # one entry for each word of the list
Letters = NDArray[Any]  # one row for each word; uint8 unless the alphabet is larger


@dataclass(frozen=True, eq=False)
class WordTable:
    """Sorted words of one length. Everything else is derived on first use."""

    words: tuple[str, ...]
    spelling: Spelling

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def text(self) -> str:
        return " ".join(self.words)

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set(self.text) - {" "}))

    @cached_property
    def letters(self) -> Letters:
        return self.encode(self.words)

    @cached_property
    def lexicon(self) -> Lexicon:
        return look_up(self.words, self.spelling)

    @cached_property
    def rude(self) -> Mask:
        return self.among(rude_in_wordle(self.spelling))

    def among(self, words: Collection[str]) -> Mask:
        """Mark the words of the table that are among these."""
        marked = np.zeros(len(self.words), bool)
        marked[[self.index[word] for word in words if word in self.index]] = True
        return marked

    def encode(self, words: Sequence[str]) -> Letters:
        """Turn letters into small numbers. Those outside the alphabet share one spare number."""
        known = np.frombuffer(self.alphabet.encode("utf-32-le"), np.uint32)
        points = np.frombuffer("".join(words).encode("utf-32-le"), np.uint32)
        codes = np.searchsorted(known, points)
        codes[known[np.minimum(codes, len(known) - 1)] != points] = len(known)
        return codes.astype(letter_type(len(known))).reshape(len(words), len(self.words[0]))


@lru_cache(maxsize=8)
def word_table(words: tuple[str, ...], spelling: Spelling) -> WordTable:
    """Return the one table for these words, so that each day's game does not derive it again."""
    return WordTable(words, spelling)


def letter_type(alphabet: int) -> np.dtype[Any]:
    """Return the smallest type that numbers so many letters, and one spare."""
    check_range("the number of different letters", alphabet, 0, 65_535)
    return np.min_scalar_type(alphabet)
