"""A user's function as a strategy."""

import os
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import compress
from pkgutil import resolve_name
from typing import Any

from bestguess.common.errors import InputError, quoted
from bestguess.common.results import Result
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS, Row, place_of

_SHOWN_ROWS = 8


@dataclass(frozen=True)
class Turn(Result):
    """What a user's strategy is told when it has to choose a word.

    Attributes:
        rows: The rows played so far.
        candidates: The words that fit, likeliest first.
        weights: Their weights, in the same order.
        turns_left: The guesses that the game still allows, this one included.
    """

    rows: tuple[Row, ...]
    candidates: tuple[str, ...]
    weights: tuple[float, ...]
    turns_left: int
    _position: Position = field(repr=False, compare=False)

    @cached_property
    def guesses(self) -> tuple[str, ...]:
        """The legal words, in alphabetical order."""
        game = self._position.game
        if game.mode == "normal":
            return game.words
        return tuple(compress(game.words, self._position.legal.tolist()))


Function = Callable[[Turn], str]


@dataclass(frozen=True)
class OwnStrategy:
    name: str
    function: Function

    def choose(self, position: Position) -> str:
        """Ask the function for a word. A failure or an illegal word is an `InputError`."""
        game, rows, left = position.game, position.rows, position.candidates
        place = place_of(rows[:_SHOWN_ROWS])
        if len(rows) > _SHOWN_ROWS:
            place += " ..."
        if len(rows) >= MAX_ROWS:
            raise InputError(f"{self.name} has not won in {MAX_ROWS} guesses, {place}")
        words, weights = tuple(game.spell(left)), tuple(game.weights[left].tolist())
        turn = Turn(rows, words, weights, max(game.max_guesses - len(rows), 0), position)
        try:
            given: object = self.function(turn)
        except (Exception, SystemExit) as error:
            raise InputError(f"{self.name} failed {place}: {_described(error)}") from error
        word = game.spelling.normalise(given) if isinstance(given, str) else ""
        why = position.violation(word) if word in game.index else f"it is no word of {game.name}"
        if why:
            raise InputError(f"{self.name} chose {quoted(given)} {place}, which is illegal: {why}")
        return word


def own_strategy(source: Function | str) -> OwnStrategy:
    """Make a strategy from a function, or from `MODULE:FUNCTION`, where a path will do."""
    if not isinstance(source, str):
        function: Any = source
        name = getattr(source, "__name__", type(source).__name__)
    else:
        name, (module, _, attribute) = source, source.rpartition(":")
        folder, module = os.path.split(module.removesuffix(".py"))
        try:
            # As for a script, its own folder comes first, so that it can import its neighbours.
            if (folder := os.path.abspath(folder)) not in sys.path:
                sys.path.insert(0, folder)
            function = resolve_name(f"{module}:{attribute}")
        except (Exception, SystemExit) as error:
            raise InputError(f"cannot load {quoted(source)}: {_described(error)}") from error
    if not callable(function):
        raise InputError(f"the strategy {quoted(source)} is not a function")
    return OwnStrategy(name, function)


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {str(error)[:200]}"
