"""`play`: a game in which the computer holds the word."""

import random
from dataclasses import dataclass, field, replace
from typing import Unpack

import numpy as np

from bestguess import choices
from bestguess.engine.work import Progress
from bestguess.errors import InputError
from bestguess.hangman.advising.advice import advise
from bestguess.hangman.core.dictionary import Dictionary, Options, Shelf, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, hide, parse_letter
from bestguess.words.bundled import slurs

# From a built-in dictionary the host picks a familiar word of a fair length, but not "the".
_LENGTHS = range(5, 11)
_RAREST, _COMMONEST = 1e-6, 1e-5


@dataclass(frozen=True)
class Match:
    """A game in progress, made by `play`. Each call gives a new state."""

    word_list: str
    pattern: str
    missed: str
    lives: int
    _words: tuple[str, ...] = field(repr=False)  # that the host may still hold, likeliest first
    _dictionary: Dictionary = field(repr=False)

    @property
    def notices(self) -> tuple[str, ...]:
        return self._dictionary.notices

    @property
    def won(self) -> bool:
        return State(self.pattern).solved

    @property
    def over(self) -> bool:
        return self.won or len(self.missed) >= self.lives

    @property
    def answer(self) -> str:
        """The secret word. For the adversarial host, one that still fits."""
        return self._words[0]

    def call(self, letter: str) -> "Match":
        state = self._state()
        letter = parse_letter(letter, state, self._dictionary.spelling)
        outcomes: dict[State, list[str]] = {}
        for word in self._words:
            outcomes.setdefault(state.call(letter, word), []).append(word)
        # The largest family survives; among equals, the one that shows the least.
        kept = max(outcomes, key=lambda s: (len(outcomes[s]), -s.pattern.count(letter)))
        return replace(self, pattern=kept.pattern, missed=kept.missed, _words=tuple(outcomes[kept]))

    def hint(self, progress: Progress | None = None) -> str:
        """The engine's letter. It knows no more than the player does."""
        advice = advise(self._dictionary, self._state(), self.lives, "search", 1, progress)
        return advice.suggestions[0].letter

    def _state(self) -> State:
        if self.over:
            raise InputError("the game is over")
        return State(self.pattern, self.missed)


def play(
    *,
    lives: int = choices.LIVES,
    length: int | None = None,
    adversarial: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Match:
    """A new game. The adversarial host picks no word, and keeps the largest family alive."""
    check_lives(lives)
    dictionary = load_dictionary(**options)
    pool = (
        Shelf(dictionary.words, dictionary.weights)
        if length is None
        else dictionary.opening(length)
    )
    weights = pool.weights * [word not in slurs() for word in pool.words]
    if dictionary.stock:
        fair = np.isin(dictionary.lengths, _LENGTHS) if length is None else True
        weights = np.minimum(weights, _COMMONEST) * np.where(fair & (weights >= _RAREST), 1, 1e-9)
    words = random.Random(seed).choices(pool.words, weights.tolist() if weights.any() else None)
    pattern = hide(words[0])
    if adversarial:
        shelf = dictionary.fitting(pattern, frozenset())
        fitting = shelf.take(np.argsort(-shelf.weights, kind="stable")).words
        words = [word for word in fitting if word not in slurs()] or words
    return Match(dictionary.name, pattern, "", lives, tuple(words), dictionary)
