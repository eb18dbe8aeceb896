"""A game of Wordle before any guess: the words, their weights, the rules and the cap on guesses."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import compress

import numpy as np
from numpy.typing import NDArray

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.notices import Noted
from bestguess.engine.weights import shares
from bestguess.wordle.core.rules import parse_word
from bestguess.wordle.core.word_table import (
    Indices as Indices,
    Letters as Letters,
    Mask,
    WordTable,
    word_table,
)
from bestguess.words.bundled import WORDLE_LISTS, bundled
from bestguess.words.spelling import Spelling

Weights = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Game(Noted):
    """Words are numbered by their place in `words`, which is sorted."""

    name: str
    words: tuple[str, ...]
    answers: Indices  # the words that can be the answer, likeliest first
    weights: Weights  # for every word; 0 if it cannot be the answer
    targets: Indices  # the listed answers, which a simulation plays
    spelling: Spelling
    prior: str = "uniform"
    mode: str = "normal"
    max_guesses: int = 6
    source: str = "own"  # or `built`, or the name of the bundled list that it began as
    unlisted: frozenset[str] = frozenset()  # played in a real game, though the list lacks them
    puzzle: int | None = None  # the NYT's number
    past: tuple[tuple[int, str], ...] = ()  # the known answers of earlier puzzles, in order
    undated_past: frozenset[str] = frozenset()  # more earlier answers, from a list with no days
    forgetful: "Game | None" = None  # the same game with neither, where there is a past

    @property
    def length(self) -> int:
        return len(self.words[0])

    @property
    def has_puzzles(self) -> bool:
        """Whether the NYT's days can apply to it."""
        return self.length == 5 and self.spelling.english and not self.spelling.symbols

    @cached_property
    def table(self) -> WordTable:
        return word_table(self.words, self.spelling)

    @property
    def index(self) -> dict[str, int]:
        return self.table.index

    @property
    def alphabet(self) -> str:
        return self.table.alphabet

    @property
    def letters(self) -> Letters:
        return self.table.letters

    @property
    def rude(self) -> Mask:
        return self.table.rude

    @cached_property
    def familiar(self) -> Mask:
        if self.source in WORDLE_LISTS and self.words != bundled("nyt-guesses"):
            return self.among(_familiar_guesses())  # one look-up serves every variant
        return self.table.lexicon.familiar

    @cached_property
    def listed(self) -> Mask:
        """Which words are on the answer list."""
        listed = np.zeros(len(self.words), bool)
        listed[self.targets] = True
        return listed

    @cached_property
    def key(self) -> str:
        """A digest that two games share exactly when their lists, weights and rules agree."""
        answers, weights = self.answers.astype(np.int64).tobytes(), self.weights.tobytes()
        return digest(self.table.text, answers, weights, self.mode, str(self.max_guesses))

    @cached_property
    def fingerprint(self) -> str:
        """A key for stored files. It rounds weights, so that another platform's prior matches."""
        weights = " ".join(f"{weight:.10g}" for weight in self.weights[self.answers].tolist())
        answers = " ".join(self.spell(self.answers))
        return digest(self.table.text, answers, weights, self.mode, str(self.max_guesses))

    @cached_property
    def own_weights(self) -> str | None:
        """A digest of a user's own weights, which unlike a prior's are meant to the last digit."""
        weights = self.weights[self.answers]
        if self.prior == "weights" and (weights != 1).any():
            return digest(weights.tobytes())
        return None

    @cached_property
    def bundled_as(self) -> choices.WordList | None:
        """The fixed list that has just these words, with its answers equally likely."""
        if (self.weights[self.answers] != 1).any():
            return None
        own = tuple(self.spell(self.answers)), self.words
        for name, lists in WORDLE_LISTS.items():
            if name != "nyt" and own == tuple(map(bundled, lists)):
                return name
        return None

    def among(self, words: Collection[str]) -> Mask:
        """Mark the game's words that are among these."""
        return self.table.among(words)

    def encode(self, words: Sequence[str]) -> Letters:
        """Turn any words of the game's length into rows of small numbers."""
        return self.table.encode(words)

    def spell(self, indices: Indices) -> list[str]:
        """Return the words with these numbers."""
        return [self.words[index] for index in indices.tolist()]

    def word(self, text: str) -> str:
        """Return typed text as a word of the game's length, whether or not the list has it."""
        return parse_word(text, self.length, self.spelling)

    def chances(self, candidates: Indices) -> Weights:
        """Return the chance of each candidate, given that one of them is the answer."""
        return shares(self.weights[candidates])

    def reweighted(self, weights: Weights) -> "Game":
        """Return the game with other weights for the same answers."""
        answers = likeliest_first(self.answers, weights)
        return replace(self, weights=weights, answers=answers, forgetful=None)

    @property
    def without_past(self) -> "Game":
        """The game as a player sees it who remembers no earlier answer."""
        return self.forgetful or self

    @cached_property
    def last_used(self) -> dict[str, int]:
        """The latest earlier puzzle of each word that has been the answer."""
        return {word: number for number, word in self.past}

    @cached_property
    def widened(self) -> "Game":
        """The game to fall back on when no listed answer fits: any accepted word may be it."""
        everything = np.arange(len(self.words), dtype=np.int64)
        return replace(self, answers=everything).reweighted(np.ones(len(self.words)))

    def evenly(self, answers: Sequence[int]) -> "Game":
        """Return the game in which just these words can be the answer, all equally likely."""
        kept = np.unique(np.array(answers, np.int64))
        weights = np.zeros(len(self.words))
        weights[kept] = 1
        if np.array_equal(weights, self.weights) and len(kept) == len(self.answers):
            return self
        return replace(self, answers=kept, targets=kept, prior="uniform").reweighted(weights)

    def including(self, guesses: Sequence[str], answer: str) -> "Game":
        """Return the game with room for the guesses and the answer of one that was played."""
        possible = answer in self.index and self.index[answer] in self.answers
        added = {word for word in (*guesses, answer) if word not in self.index}
        if possible and not added:
            return self
        words = tuple(sorted({*self.words, *added}))
        renumbered = np.flatnonzero([word not in added for word in words])
        weights, answers = np.zeros(len(words)), renumbered[self.answers]
        weights[renumbered] = self.weights
        if not possible:
            weights[words.index(answer)] = np.median(self.weights[self.answers])
            answers = np.append(answers, words.index(answer))
        return replace(
            self,
            words=words,
            weights=weights,
            forgetful=self.forgetful and self.forgetful.including(guesses, answer),
            answers=likeliest_first(answers, weights),
            targets=renumbered[self.targets],
            unlisted=self.unlisted | (added - {answer}),
        )

    def unlisted_notices(self, words: Sequence[str]) -> tuple[str, ...]:
        """Return a notice for each of these played words that the list lacks."""
        return tuple(
            f"{self.spelling.upper(word)} is not in the word list; it still counts as played."
            for word in dict.fromkeys(words)
            if word not in self.index
        )


@cache
def _familiar_guesses() -> frozenset[str]:
    table = word_table(bundled("nyt-guesses"), Spelling())
    return frozenset(compress(table.words, table.lexicon.familiar))


def likeliest_first(answers: Indices, weights: Weights) -> Indices:
    """Sort answers by weight, and equal ones by the alphabet."""
    return answers[np.lexsort((answers, -weights[answers]))].astype(np.int64)
