"""`assist`: a game entered call by call. Every change gives a new state, so undo is exact."""

import re
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, quoted
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.hangman.advising.advice import Advice, advise, check_settings
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import (
    BLANK,
    State,
    is_square,
    parse_letter,
    parse_pattern,
    parse_state,
    pattern_notices,
)


@dataclass(frozen=True)
class Assistant(Result):
    """A game against someone else's secret, made by `assist`. Each change returns a new one.

    Attributes:
        pattern: What is shown, with `_` for each blank.
        missed: The letters that missed, in order.
        lives: The number of misses that loses the game.
    """

    pattern: str
    missed: str
    lives: int
    _dictionary: Dictionary = field(repr=False)
    _strategy: choices.HangmanStrategy = field(repr=False)
    _top: int = field(repr=False)
    _rude: bool = field(repr=False)
    _notices: tuple[str, ...] = field(default=(), repr=False, compare=False)  # on the pattern typed
    _previous: "Assistant | None" = field(default=None, repr=False)

    def advice(self, progress: Progress | None = None) -> Advice:
        """Return the best letters to call now."""
        state = State(self.pattern, self.missed)
        advice = advise(
            self._dictionary, state, self.lives, self._strategy, self._top, progress, self._rude
        )
        return replace(advice, notes=advice.notes + self._notices)

    def miss(self, letter: str) -> "Assistant":
        """Record a letter that missed."""
        return self._with(self.pattern, self.missed + self._letter(letter))

    def hit(self, letter: str, *places: int) -> "Assistant":
        """Show a letter at its places, which count the squares from 1."""
        letter, shown = self._letter(letter), list(self.pattern)
        squares = [i for i, c in enumerate(shown) if is_square(c)]
        if not places:
            raise InputError("a hit needs the places of its letter")
        for place in places:
            if not 1 <= place <= len(squares) or self.pattern[squares[place - 1]] != BLANK:
                raise InputError(f"square {place} of {self.pattern} is not a blank")
            shown[squares[place - 1]] = letter
        return self._with("".join(shown), self.missed)

    def show(self, pattern: str) -> "Assistant":
        """Take the pattern as it now stands. It must keep every letter shown so far."""
        shown = parse_pattern(pattern, self._dictionary.keys)
        if not re.fullmatch(re.escape(self.pattern).replace(BLANK, r"[^\s'-]"), shown):
            raise InputError(f"{quoted(pattern)} does not follow from {self.pattern}")
        if shown == self.pattern:
            raise InputError("that pattern shows no new letter")
        for before, letter in zip(self.pattern, shown, strict=True):
            if before != letter:
                self._letter(letter)
        return self._with(shown, self.missed)

    def undo(self) -> "Assistant":
        """Return the state before the last change, whatever kind it was."""
        if self._previous is None:
            raise InputError("there is nothing to undo")
        return self._previous

    def restart(self, pattern: str) -> "Assistant":
        """Start a new game, which `undo` can take back."""
        fresh = self._with(parse_pattern(pattern, self._dictionary.keys), "")
        return replace(fresh, _notices=pattern_notices(pattern))

    def _letter(self, text: str) -> str:
        state = State(self.pattern, self.missed)
        if state.solved:
            raise InputError("the word is complete")
        return parse_letter(text, state, self._dictionary.keys)

    def _with(self, pattern: str, missed: str) -> "Assistant":
        return replace(self, pattern=pattern, missed=missed, _notices=(), _previous=self)


def assist(
    pattern: str,
    missed: str = "",
    *,
    lives: int = choices.LIVES,
    strategy: choices.HangmanStrategy = choices.STRATEGY,
    top: int = choices.TOP,
    **options: Unpack[Options],
) -> Assistant:
    """Start a game that is entered call by call, with advice at each step.

    Args:
        pattern: What is shown, such as `"______"`, or the words' lengths, such as `"3 5"`.
        missed: The letters that have missed so far.
        lives: The number of misses that loses the game.
        strategy: How letters are chosen.
        top: How many letters to suggest.
        **options: The dictionary.
    """
    check_settings(lives, strategy, top)
    dictionary = load_dictionary(**options)
    state = parse_state(pattern, missed, dictionary.keys)
    rude, notices = bool(options.get("rude")), pattern_notices(pattern)
    return Assistant(state.pattern, state.missed, lives, dictionary, strategy, top, rude, notices)
