"""The lexicon of both games: how familiar a word is, what kind it is, and whether it is rude."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bestguess.words.bundled import built_groups
from bestguess.words.frequency import cached_numbers, frequencies, zipf
from bestguess.words.kinds import UNLISTED_SIZE, Kind
from bestguess.words.languages import derive_lexicon
from bestguess.words.rude import is_rude
from bestguess.words.spelling import Spelling

Mask = NDArray[np.bool_]
Weights = NDArray[np.float64]
# By judgement: the share of people who would think of a word of each size.
_KNOWN = {20: 1.0, 35: 0.8, 40: 0.6, 50: 0.3, 60: 0.1, 70: 0.02, 80: 0.005, 95: 0.001}
_FAMILIAR = ((35, 2.5), (40, 2.7), (50, 3.0))  # a size, and the Zipf frequency that it needs
_RUDE = 128  # the bit after those of `Kind`


@dataclass(frozen=True)
class Lexicon:
    """The size (see `kinds.py`), the kinds and the Zipf frequency of each word looked up."""

    size: NDArray[np.int64]
    kind: NDArray[np.int64]
    zipf: Weights

    def of_kind(self, kinds: int) -> Mask:
        """Mark the words that are of any of these kinds."""
        return np.asarray(self.kind & kinds != 0)

    @property
    def rude(self) -> Mask:
        return self.of_kind(_RUDE)

    @cached_property
    def familiar(self) -> Mask:
        """Mark the words that a player knows at once."""
        common = np.any([(self.size <= size) & (self.zipf >= z) for size, z in _FAMILIAR], axis=0)
        return np.asarray(common & ~self.of_kind(Kind.NAME | Kind.ABBREVIATION))

    def familiarity(self, factors: Mapping[Kind, float]) -> Weights:
        """Return the share of people who know each word, times a factor for each of its kinds."""
        weights = np.interp(self.size, list(_KNOWN), list(_KNOWN.values()))
        for kind, factor in factors.items():
            weights[self.of_kind(kind)] *= factor
        return np.asarray(weights)


def look_up(words: Sequence[str], spelling: Spelling) -> Lexicon:
    """Return what the lexicon knows of each word."""
    if spelling.symbols and not any(map(str.isalpha, words)):  # one sum is as familiar as another
        plain = np.zeros(len(words), np.int64)
        return Lexicon(plain + min(_KNOWN), plain, np.full(len(words), 4.0))

    def entries() -> list[int]:
        groups = built_groups("lexicon") if spelling.english else derive_lexicon(spelling)
        packed = {}
        for heading, members in groups.items():
            size, kind = map(int, heading.split())
            packed.update(dict.fromkeys(members, size << 8 | kind))
        unlisted = UNLISTED_SIZE << 8
        return [packed.get(w, unlisted) | (_RUDE if is_rude(w, spelling) else 0) for w in words]

    # Each entry has the size in its high byte and the kinds in its low one.
    found = cached_numbers("words", "lexicon", words, spelling, entries)
    return Lexicon(found >> 8, found & 255, zipf(frequencies(words, spelling)))
