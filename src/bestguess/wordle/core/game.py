"""The problem that a proof is about: the words, their weights, the rules and the cap."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import compress
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.errors import check_range
from bestguess.engine.weights import shares
from bestguess.wordle.core.rules import parse_word
from bestguess.words.bundled import WORDLE_LISTS, bundled
from bestguess.words.lexicon import look_up
from bestguess.words.rude import rude_in_wordle
from bestguess.words.spelling import Spelling

Indices = NDArray[np.int64]
Letters = NDArray[Any]  # one row a word; uint8 unless the alphabet is larger


@dataclass(frozen=True, eq=False)
class Game:
    """Words are numbered by their place in `words`, which is sorted."""

    name: str
    words: tuple[str, ...]
    answers: Indices  # the words that can be the answer, likeliest first
    weights: NDArray[np.float64]  # for every word; 0 if it cannot be the answer
    targets: Indices  # the answers that a simulation plays
    spelling: Spelling
    prior: str = "uniform"
    mode: str = "normal"
    max_guesses: int = 6
    source: str = "own"  # or `built`, or the name of the stock list that it began as
    unlisted: frozenset[str] = frozenset()  # played in a real game, though the list lacks them
    puzzle: int | None = None  # the NYT's number
    notices: tuple[str, ...] = ()

    @property
    def length(self) -> int:
        return len(self.words[0])

    @property
    def has_puzzles(self) -> bool:
        """Whether the NYT's days can apply to it."""
        return self.length == 5 and self.spelling.english and not self.spelling.symbols

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}

    @cached_property
    def alphabet(self) -> str:
        return "".join(sorted(set("".join(self.words))))

    @cached_property
    def letters(self) -> Letters:
        return self.encode(self.words)

    @cached_property
    def familiar(self) -> NDArray[np.bool_]:
        if self.source in WORDLE_LISTS:  # one look-up serves every variant of a bundled list
            return self.among(_familiar_guesses())
        return look_up(self.words, self.spelling).familiar

    @cached_property
    def rude(self) -> NDArray[np.bool_]:
        return self.among(rude_in_wordle(self.spelling))

    @cached_property
    def key(self) -> str:
        """The same for two games exactly when their lists, weights and rules are."""
        lists = (
            " ".join(self.words),
            self.answers.astype(np.int64).tobytes(),
            self.weights.tobytes(),
        )
        return digest(*lists, self.mode, str(self.max_guesses))

    @cached_property
    def fingerprint(self) -> str:
        """For what is stored: it rounds weights, so that a prior from another platform matches."""
        weights = " ".join(f"{weight:.10g}" for weight in self.weights[self.answers])
        answers = " ".join(self.spell(self.answers))
        return digest(" ".join(self.words), answers, weights, self.mode, str(self.max_guesses))

    @cached_property
    def own_weights(self) -> str | None:
        """What `fingerprint` leaves out: a user's weights are meant to their last digit."""
        weights = self.weights[self.answers]
        return (
            digest(weights.tobytes()) if self.prior == "weights" and (weights != 1).any() else None
        )

    @cached_property
    def bundled_as(self) -> choices.WordList | None:
        """The fixed list that has just these words, with its answers equally likely."""
        answers, even = tuple(self.spell(self.answers)), (self.weights[self.answers] == 1).all()
        for name, lists in WORDLE_LISTS.items():
            if even and name != "nyt" and (answers, self.words) == tuple(map(bundled, lists)):
                return name
        return None

    def among(self, words: frozenset[str]) -> NDArray[np.bool_]:
        marked = np.zeros(len(self.words), bool)
        marked[[self.index[word] for word in words if word in self.index]] = True
        return marked

    def encode(self, words: Sequence[str]) -> Letters:
        """Letters as small numbers. Those that no word of the game has all get one spare number."""
        known, points = (
            np.frombuffer(text.encode("utf-32-le"), np.uint32)
            for text in (self.alphabet, "".join(words))
        )
        codes = np.searchsorted(known, points)
        codes[known[np.minimum(codes, len(known) - 1)] != points] = len(known)
        return codes.astype(letter_type(len(known))).reshape(len(words), self.length)

    def spell(self, indices: Indices) -> list[str]:
        return [self.words[index] for index in indices.tolist()]

    def word(self, text: str) -> str:
        return parse_word(text, self.length, self.spelling)

    def chances(self, candidates: Indices) -> NDArray[np.float64]:
        return shares(self.weights[candidates])

    @cached_property
    def widened(self) -> "Game":
        """The game to fall back on when no listed answer fits: any accepted word may be it."""
        everything = np.arange(len(self.words), dtype=np.int64)
        return replace(self, answers=everything, weights=np.ones(len(self.words)))

    def evenly(self, answers: Sequence[int]) -> "Game":
        """The game in which just these words can be the answer, all equally likely."""
        weights, kept = np.zeros(len(self.words)), np.unique(np.array(answers, np.int64))
        weights[kept] = 1
        if np.array_equal(weights, self.weights) and len(kept) == len(self.answers):
            return self
        return replace(self, answers=kept, targets=kept, weights=weights, prior="uniform")

    def including(self, guesses: Sequence[str], answer: str) -> "Game":
        """This game, with room for the guesses and the answer of one that was really played."""
        known = answer in self.index and self.index[answer] in self.answers
        added = {*guesses, answer}.difference(self.index)
        if known and not added:
            return self
        words = tuple(sorted({*self.words, *added}))
        old = np.flatnonzero([word not in added for word in words])
        weights, answers = np.zeros(len(words)), old[self.answers]
        weights[old] = self.weights
        if not known:
            weights[words.index(answer)] = np.median(self.weights[self.answers])
            answers = likeliest_first(np.append(answers, words.index(answer)), weights)
        return replace(
            self,
            words=words,
            weights=weights,
            answers=answers,
            targets=old[self.targets],
            unlisted=self.unlisted | (added - {answer}),
        )

    def unlisted_notices(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(
            f"{self.spelling.upper(word)} is not in the word list; it still counts as played."
            for word in dict.fromkeys(words)
            if word not in self.index
        )


@cache
def _familiar_guesses() -> frozenset[str]:
    words = bundled("nyt-guesses")
    return frozenset(compress(words, look_up(words, Spelling()).familiar))


def letter_type(alphabet: int) -> np.dtype[Any]:
    check_range("the number of different letters", alphabet, 0, 65_535)
    return np.min_scalar_type(alphabet)


def likeliest_first(answers: Indices, weights: NDArray[np.float64]) -> Indices:
    return answers[np.lexsort((answers, -weights[answers]))].astype(np.int64)
