"""How `greedy` and `search` choose a letter."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import check_choice
from bestguess.engine.work import Effort, OutOfEffort
from bestguess.hangman.advising.model import model_for
from bestguess.hangman.core.dictionary import Dictionary, Rows
from bestguess.hangman.core.rules import State
from bestguess.hangman.kernels.state import EVERY_LETTER
from bestguess.hangman.search.searcher import Searcher

T = TypeVar("T")
WIDTHS = (1, 2, 3, 4, 6, 9, EVERY_LETTER)
_EFFORT, _EFFORT_PER_WORD = 200_000_000, 40_000
_GROWTH = 2  # a wider search takes at least this many times the effort of the one before
_TINY = 10  # so few words are always searched exhaustively
# The letter model has a say among this many candidates or fewer, if it had enough to learn from.
_BLEND_CANDIDATES, _BLEND_DICTIONARY = 12, 10_000
_FAMILIAR = 1e-6
_LOSS_IN_MISSES = 100
UNKNOWN_SHARE = 0.1  # of secret words, taken to be outside the dictionary


def check_strategy(strategy: str) -> None:
    check_choice("strategy", strategy, choices.HangmanStrategy)


def effort_for(words: int) -> int:
    return _EFFORT + _EFFORT_PER_WORD * words


def widen(search: Callable[[int, Effort | None], T], words: int, allowance: int) -> tuple[T, int]:
    """The result of the widest search that the allowance pays for, and its width."""
    if words <= _TINY:
        return search(EVERY_LETTER, None), EVERY_LETTER
    effort, found = Effort(allowance), (search(1, None), 1)
    with suppress(OutOfEffort):
        for width in WIDTHS[1:]:
            before = effort.left
            found = search(width, effort), width
            if (before - effort.left) * _GROWTH > effort.left:
                break
    return found


def model_call(dictionary: Dictionary, state: State) -> str | None:
    """The letter model's likeliest letter, or None once its whole alphabet has been called."""
    chances = model_for(dictionary).guess(state.pattern, state.called).hit_chances
    return max(chances, key=chances.__getitem__, default=None)


def greedy_call(searcher: Searcher, rows: Rows, state: State) -> str:
    shelf, called = searcher.shelf, state.called
    uncalled = np.array([letter not in called for letter in shelf.alphabet])
    return shelf.alphabet[int((searcher.weights[rows] @ shelf.has[rows] * uncalled).argmax())]


def certain_letters(searcher: Searcher, rows: Rows, state: State) -> list[str]:
    """The uncalled letters that are in every candidate. Calling one first never costs."""
    shelf, called = searcher.shelf, state.called
    shared = (shelf.alphabet[i] for i in np.flatnonzero(shelf.has[rows].all(0)).tolist())
    return [letter for letter in shared if letter not in called]


def search_call(
    dictionary: Dictionary, searcher: Searcher, rows: Rows, state: State, lives: int
) -> str:
    """The letter with the fewest losses, then the fewest misses."""
    if safe := safe_call(dictionary, searcher, rows, state, lives):
        return safe
    best, width = widest_call(searcher, rows, lives)
    if dictionary.prior != "picked":
        return best
    letters = [searcher.shelf.alphabet.index(best), *searcher.splitting(rows)[:2].tolist()]
    costs = searcher.costs(rows, lives, letters, min(width, 3))
    ranks = [preference(dictionary, *divmod(cost, searcher.objective.loss_cost)) for cost in costs]
    return searcher.shelf.alphabet[letters[ranks.index(min(ranks))]]


def preference(dictionary: Dictionary, losses: float, misses: float) -> tuple[float, float]:
    """Against a person, a sure miss is not worth making for a word that nobody would set."""
    return (losses * _LOSS_IN_MISSES + misses if dictionary.prior == "picked" else losses), misses


def widest_call(searcher: Searcher, rows: Rows, lives: int) -> tuple[str, int]:
    (letter, _), width = widen(
        lambda w, e: searcher.best(rows, lives, w, e), len(rows), effort_for(len(rows))
    )
    return searcher.shelf.alphabet[letter], width


def safe_call(
    dictionary: Dictionary | None, searcher: Searcher, rows: Rows, state: State, lives: int
) -> str | None:
    """A certain letter, or the letter model's pick among those that lose equally few."""
    certain = certain_letters(searcher, rows, state)
    if dictionary and _may_be_unknown(dictionary, searcher, rows):
        misses = dict.fromkeys(certain, 0.0) or _least_losing(searcher, rows, lives)
        return _safest(dictionary, float(searcher.shelf.weights[rows].sum()), state, misses)
    return certain[0] if certain else None


def _may_be_unknown(dictionary: Dictionary, searcher: Searcher, rows: Rows) -> bool:
    if len(rows) > _BLEND_CANDIDATES or len(dictionary.words) < _BLEND_DICTIONARY:
        return False
    # People choose words they know, so a familiar candidate outweighs any made-up word.
    return dictionary.prior == "uniform" or bool(
        searcher.shelf.weights[rows].max() < _FAMILIAR * dictionary.total_weight
    )


def _least_losing(searcher: Searcher, rows: Rows, lives: int) -> dict[str, float]:
    """The expected misses after each of the letters that lose the least weight."""
    letters: Sequence[int] = searcher.splitting(rows).tolist()
    costs = searcher.costs(rows, lives, letters, EVERY_LETTER)
    outcomes = [divmod(cost, searcher.objective.loss_cost) for cost in costs]
    weight, fewest = int(searcher.weights[rows].sum()), min(outcomes)[0]
    return {
        searcher.shelf.alphabet[letter]: misses / weight
        for letter, (lost, misses) in zip(letters, outcomes, strict=True)
        if lost == fewest
    }


def _safest(dictionary: Dictionary, weight: float, state: State, misses: dict[str, float]) -> str:
    """Weigh the misses if the word is a candidate against the chance of a miss if it is not."""
    if len(misses) == 1:
        return next(iter(misses))
    guess = model_for(dictionary).guess(state.pattern, state.called)
    unknown = UNKNOWN_SHARE * guess.likelihood
    known = (1 - UNKNOWN_SHARE) * weight / dictionary.total_weight
    return min(misses, key=lambda c: known * misses[c] - unknown * guess.hit_chances.get(c, 0.0))
