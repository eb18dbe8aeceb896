"""A Hangman dictionary, shelved by the shape of its words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Any, TypedDict, Unpack

import numpy as np
from numpy.typing import NDArray

from bestguess import choices
from bestguess.cache import cached
from bestguess.engine.weights import shares
from bestguess.errors import InputError, check_choice, check_keywords, counted
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, is_entry
from bestguess.words.bundled import bundled
from bestguess.words.frequency import check_language, corpus, frequencies
from bestguess.words.kinds import Kind
from bestguess.words.languages import UNOFFICIAL, language_words
from bestguess.words.lexicon import look_up
from bestguess.words.reading.wordfile import Column, WordSource, read_words
from bestguess.words.spelling import Spelling, is_letter

_DOUBTFUL = 0.05  # the weight left to what looks like a name or a foreign word
Weights = NDArray[np.float64]
Rows = NDArray[np.int64]


class Options(TypedDict, total=False):
    """Keyword arguments that choose the dictionary, named as the flags are."""

    dictionary: WordSource | None
    column: Column
    lang: str | None
    accents: choices.Accents | None
    prior: choices.HangmanPrior | None
    rude: bool


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le"), np.uint32)


@dataclass(frozen=True, eq=False)
class Shelf:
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

    def take(self, rows: Rows) -> "Shelf":
        return Shelf([self.words[row] for row in rows.tolist()], self.weights[rows], self.estimated)

    def fitting(self, pattern: str, called: frozenset[str]) -> "Shelf":
        """A shown letter is in no blank, and neither is a missed one or punctuation."""
        if not len(self):
            return self
        shown = code_points(pattern)
        hidden = np.array([letter not in called for letter in self.alphabet] + [False])
        fits = np.where(shown == ord(BLANK), hidden[self.letters], self.points == shown)
        return self.take(np.flatnonzero(fits.all(1)))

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
    stock: bool = False  # bundled or built from wordfreq, so it lacks contractions
    notices: tuple[str, ...] = ()
    estimated: bool = True  # the weights are not the user's own
    _shelves: dict[int, Shelf] = field(default_factory=dict, repr=False)

    @cached_property
    def total_weight(self) -> float:
        return float(self.weights.sum())

    @cached_property
    def lengths(self) -> NDArray[np.int64]:
        return np.fromiter(map(len, self.words), np.int64, len(self.words))

    @cached_property
    def alphabet(self) -> str:
        return Shelf(["".join(self.words)], np.ones(1)).alphabet

    def shelf(self, length: int) -> Shelf:
        if length not in self._shelves:
            everything = Shelf(self.words, self.weights, self.estimated)
            self._shelves[length] = everything.take(np.flatnonzero(self.lengths == length))
        return self._shelves[length]

    def fitting(self, word_pattern: str, called: frozenset[str]) -> Shelf:
        found = self.shelf(len(word_pattern)).fitting(word_pattern, called)
        if not len(found) and self.stock and "'" in word_pattern:
            return _contractions(self.spelling).fitting(word_pattern, called)
        return found

    def opening(self, length: int) -> Shelf:
        """The words that a row of blanks can hide."""
        if not 1 <= length <= MAX_PATTERN or not len(
            found := self.fitting(BLANK * length, frozenset())
        ):
            raise InputError(f"{self.name} has no word of {counted(length, 'letter')}")
        return found


def load_dictionary(**options: Unpack[Options]) -> Dictionary:
    check_keywords(options, Options)
    source, prior = options.get("dictionary"), options.get("prior")
    spelling = Spelling(options.get("lang"), options.get("accents"))
    if prior is not None:
        check_choice("prior", prior, choices.HangmanPrior)
    if spelling.lang is not None:
        check_language(spelling.lang)
    if source is None:
        return _stock(spelling, prior or "frequency")
    listed = read_words(
        source,
        spelling,
        options.get("column"),
        lambda text: len(text) <= MAX_PATTERN and is_entry(text),
    )
    words = sorted(listed.weights)
    prior = prior or ("frequency" if listed.weighted else "uniform")
    if prior == "uniform":
        weights = np.ones(len(words))
    elif listed.weighted:
        weights = np.array([listed.weights[word] for word in words])
    else:
        weights = frequencies(words, spelling)
    own = listed.weighted and prior != "uniform"
    return Dictionary(listed.name, words, weights, spelling, prior, False, listed.notices, not own)


@lru_cache(maxsize=3)
def _stock(spelling: Spelling, prior: str) -> Dictionary:
    words: Sequence[str]
    if spelling.lang in (None, "en"):
        name, words, notices = "english", bundled("english"), []
    else:
        name, words = f"{spelling.lang}, from wordfreq", sorted(language_words(spelling))
        notices = [UNOFFICIAL]
    weights = np.ones(len(words)) if prior == "uniform" else frequencies(words, spelling)
    if prior == "frequency" and not spelling.english:
        weights[look_up(words, spelling).of_kind(Kind.NAME | Kind.ABBREVIATION)] *= _DOUBTFUL
    return Dictionary(name, words, weights, spelling, prior, True, tuple(notices))


@lru_cache(maxsize=3)
def _contractions(spelling: Spelling) -> Dictionary:
    def commonest() -> dict[str, float]:
        return {w: f for w, f in corpus(spelling).items() if "'" in w and f > 3e-7 and is_entry(w)}

    found = cached("contractions", repr(spelling), commonest)
    words = sorted(found)
    return Dictionary("", words, np.array([found[word] for word in words]), spelling, "frequency")
