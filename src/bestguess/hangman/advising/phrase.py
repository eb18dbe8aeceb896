"""What can hide behind a pattern of one or more words, which share their hits and misses."""

import heapq
import math
import re
from dataclasses import dataclass

import numpy as np

from bestguess.engine.table import dice
from bestguess.hangman.advising.model import model_for
from bestguess.hangman.core.dictionary import Dictionary, Rows, Shelf
from bestguess.hangman.core.rules import BLANK, State
from bestguess.hangman.search.greedy import phrase_misses
from bestguess.hangman.search.searcher import label_places
from bestguess.words.spelling import is_letter

_PLAYOUTS = 300
_PLAYOUT_ROWS = 8000  # candidates that a playout weighs, over all the words


@dataclass(frozen=True)
class Part:
    """One word with blanks. If no dictionary word fits, `shelf` holds the model's spellings."""

    start: int
    shelf: Shelf
    known: bool
    hit_chances: dict[str, float]


@dataclass(frozen=True)
class Phrase:
    pattern: str
    parts: tuple[Part, ...]

    @property
    def known(self) -> bool:
        return all(part.known for part in self.parts)

    @property
    def size(self) -> int:
        return math.prod(len(part.shelf) for part in self.parts)

    def hit_chances(self, called: frozenset[str]) -> dict[str, float]:
        """For each uncalled letter that could be there, likeliest first."""
        chances: dict[str, float] = {}
        for part in self.parts:
            for letter, chance in part.hit_chances.items():
                chances[letter] = chance + (1 - chance) * chances.get(letter, 0.0)
        order = sorted(chances.keys() - called, key=lambda c: (-round(chances[c], 12), c))
        return {letter: chances[letter] for letter in order}

    def likeliest(self, count: int) -> list[tuple[str, float]]:
        """The likeliest ways to fill the pattern in, with their chances."""
        best = [(self.pattern, 1.0)]
        for part in self.parts:
            chances = part.shelf.chances
            rows = np.argsort(-chances, kind="stable")[:count].tolist()
            words = [(part.shelf.words[row], float(chances[row])) for row in rows]
            # The i-th phrase with the j-th word has i × j - 1 likelier ones before it.
            filled = (
                (_fill(text, part, word), chance * own)
                for rank, (text, chance) in enumerate(best, 1)
                for word, own in words[: count // rank]
            )
            best = heapq.nsmallest(count, filled, key=lambda pair: (-pair[1], pair[0]))
        return best

    def shelf(self) -> Shelf:
        """Every way to fill the pattern in."""
        if len(self.parts) == 1 and len(self.parts[0].shelf.words[0]) == len(self.pattern):
            return self.parts[0].shelf
        texts, chances = zip(*sorted(self.likeliest(self.size)), strict=True)
        return Shelf(texts, np.array(chances), self.parts[0].shelf.estimated)

    def sample(self) -> Shelf:
        """A repeatable draw of equally likely ways."""
        texts = [self.pattern] * _PLAYOUTS
        for part, rows in zip(self.parts, _draw([p.shelf for p in self.parts]).T, strict=True):
            words = part.shelf.take(rows).words
            texts = [_fill(text, part, word) for text, word in zip(texts, words, strict=True)]
        return Shelf(texts, np.ones(_PLAYOUTS))

    def playouts(self, letters: list[str], called: frozenset[str]) -> list[Rows]:
        """For each first letter, the misses of greedy play on a draw of secrets."""
        room = max(_PLAYOUT_ROWS // len(self.parts), 1)
        shelves = [p.shelf.take(_spread(p.shelf, room)) for p in self.parts]
        alphabet = "".join(sorted({*letters, *"".join(shelf.alphabet for shelf in shelves)}))
        labels = np.vstack([label_places(shelf, alphabet, len(alphabet)) for shelf in shelves])
        labels[:, [letter in called for letter in alphabet]] = 0
        weights = np.concatenate([shelf.chances for shelf in shelves])
        starts = np.cumsum([0, *map(len, shelves)])
        scratch = (
            np.empty(len(labels), bool),
            np.empty(len(alphabet), bool),
            np.empty((2, len(alphabet))),
        )
        secrets = _draw(shelves) + starts[:-1]
        return [
            np.array([phrase_misses(labels, weights, starts, s, first, *scratch) for s in secrets])
            for first in map(alphabet.index, letters)
        ]


def _fill(text: str, part: Part, word: str) -> str:
    return text[: part.start] + word + text[part.start + len(word) :]


def _spread(shelf: Shelf, count: int) -> Rows:
    """The likeliest rows; among equals, a scattered choice and not the front of the alphabet."""
    return np.lexsort((dice(len(shelf)), -shelf.weights))[:count]


def _draw(shelves: list[Shelf]) -> Rows:
    """[playout, part]: a row of each shelf, by weight."""
    rolls = dice(len(shelves) * _PLAYOUTS).reshape(len(shelves), -1)
    totals = [np.cumsum(shelf.chances) for shelf in shelves]
    return np.column_stack(
        [
            np.searchsorted(total, roll * total[-1])
            for total, roll in zip(totals, rolls, strict=True)
        ]
    )


def read_phrase(dictionary: Dictionary, state: State) -> Phrase:
    """A word with an apostrophe or hyphen is looked up whole, and failing that, piece by piece."""
    parts = []
    outline = "".join("a" if c == BLANK or is_letter(c) else c for c in state.pattern)
    for word in re.finditer("a+(?:['-]a+)*", outline):
        text = state.pattern[word.start() : word.end()]
        whole = word[0].isalpha() or len(dictionary.fitting(text, state.called))
        for piece in re.finditer(".+" if whole else "[^'-]+", text):
            if BLANK in piece[0]:
                parts.append(
                    _part(dictionary, word.start() + piece.start(), piece[0], state.called)
                )
    return Phrase(state.pattern, tuple(parts))


def _part(dictionary: Dictionary, start: int, pattern: str, called: frozenset[str]) -> Part:
    if len(shelf := dictionary.fitting(pattern, called)):
        return Part(start, shelf, True, shelf.hit_chances())
    model = model_for(dictionary)
    return Part(
        start, model.spellings(pattern, called), False, model.guess(pattern, called).hit_chances
    )
