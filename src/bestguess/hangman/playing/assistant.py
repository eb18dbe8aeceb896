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
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import (
    BLANK,
    State,
    parse_letter,
    parse_pattern,
    parse_state,
    pattern_notices,
)
from bestguess.words.spelling import is_letter


@dataclass(frozen=True)
class Assistant(Result):
    """What the player sees. Made by `assist`."""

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
        state = State(self.pattern, self.missed)
        advice = advise(
            self._dictionary, state, self.lives, self._strategy, self._top, progress, self._rude
        )
        return replace(advice, notices=advice.notices + self._notices)

    def miss(self, letter: str) -> "Assistant":
        return self._with(self.pattern, self.missed + self._letter(letter))

    def hit(self, letter: str, *places: int) -> "Assistant":
        """Show a letter at its places, which count the squares from 1."""
        letter, shown = self._letter(letter), list(self.pattern)
        squares = [i for i, c in enumerate(shown) if c == BLANK or is_letter(c)]
        if not places:
            raise InputError("a hit needs the places of its letter")
        for place in places:
            if not 1 <= place <= len(squares) or self.pattern[squares[place - 1]] != BLANK:
                raise InputError(f"square {place} of {self.pattern} is not a blank")
            shown[squares[place - 1]] = letter
        return self._with("".join(shown), self.missed)

    def show(self, pattern: str) -> "Assistant":
        """Take the pattern as it now stands. It must keep every letter shown so far."""
        shown = parse_pattern(pattern, self._dictionary.spelling)
        if not re.fullmatch(re.escape(self.pattern).replace(BLANK, r"[^\s'-]"), shown):
            raise InputError(f"{quoted(pattern)} does not follow from {self.pattern}")
        if shown == self.pattern:
            raise InputError("that pattern shows no new letter")
        for before, letter in zip(self.pattern, shown, strict=True):
            if before != letter:
                self._letter(letter)
        return self._with(shown, self.missed)

    def undo(self) -> "Assistant":
        """The state before the last change, whatever kind it was."""
        if self._previous is None:
            raise InputError("there is nothing to undo")
        return self._previous

    def restart(self, pattern: str) -> "Assistant":
        fresh = self._with(parse_pattern(pattern, self._dictionary.spelling), "")
        return replace(fresh, _notices=pattern_notices(pattern))

    def _letter(self, text: str) -> str:
        state = State(self.pattern, self.missed)
        if state.solved:
            raise InputError("the word is complete")
        return parse_letter(text, state, self._dictionary.spelling)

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
    """An assistant for a pattern such as `"______"`."""
    check_settings(lives, strategy, top)
    dictionary = load_dictionary(**options)
    state = parse_state(pattern, missed, dictionary.spelling)
    return Assistant(
        state.pattern,
        state.missed,
        lives,
        dictionary,
        strategy,
        top,
        bool(options.get("rude")),
        pattern_notices(pattern),
    )
