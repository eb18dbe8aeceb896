"""Which letter to call, for advice, hints, review and simulation alike, and what each leads to."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.widening import widen
from bestguess.engine.work import Effort, Work
from bestguess.hangman.advising.letter_tables import length_table
from bestguess.hangman.advising.model import UNLISTED_SHARE, model_for
from bestguess.hangman.advising.orders import ORDERS, fixed_order, order_misses
from bestguess.hangman.advising.phrase import Phrase, read_phrase
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows, Weights
from bestguess.hangman.core.rules import BLANK, State
from bestguess.hangman.kernels.state import EVERY_LETTER
from bestguess.hangman.search.searcher import AGAINST_PEOPLE, LOSSES_THEN_MISSES, Searcher
from bestguess.words.spelling import is_letter

EFFORT, _EFFORT_PER_WORD = 200_000_000, 40_000
_WIDTHS = (1, 2, 3, 4, 6, 9, EVERY_LETTER)
_GROWTH = 2  # a wider search takes at least this many times the effort of the one before
_TINY = 10  # so few words are always searched exhaustively
_SEARCHED_PHRASES = 20_000
_EVERY_LETTER_UP_TO, _RIVALS = 60, 6  # with more candidates, only so many letters are searched
# The letter model has a say among this many candidates or fewer, if it had enough to learn from.
_BLEND_CANDIDATES, _BLEND_DICTIONARY = 12, 10_000
_FAMILIAR = 1e-6


class Outlook(NamedTuple):
    loss: float
    misses: float
    bounds: Bounds = Bounds()

    def mixed(self, other: "Outlook", share: float) -> "Outlook":
        """With a `share` of chance that the other holds. The bounds stay those of the list."""
        loss, misses = (a + share * (b - a) for a, b in zip(self[:2], other[:2], strict=True))
        return Outlook(loss, misses, self.bounds)


def outlook_of(misses: Rows, lives: int, weights: Weights | None = None) -> Outlook:
    lost = np.average(misses >= lives, weights=weights)
    return Outlook(min(float(lost), 1.0), float(np.average(misses, weights=weights)))


class _Found(NamedTuple):
    letter: str
    cost: int
    width: int


class Adviser:
    """One position. Its figures take the secret to be a candidate.

    `within` is an earlier position's candidates, which are quicker to sift than the dictionary.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        state: State,
        lives: int,
        strategy: str,
        work: Work,
        within: Candidates | None = None,
    ) -> None:
        # A category holds for as long as any of it fits.
        if dictionary.wider and not len(dictionary.fitting(state.pattern, state.called)):
            dictionary, within = dictionary.wider, None
        self.dictionary, self.state, self.lives = dictionary, state, lives
        self.phrase: Phrase = read_phrase(dictionary, state, within)
        self._strategy, self._work = strategy, work
        self._letters = list(self.phrase.hit_chances(state.called))
        self._searchable = self.phrase.known and (
            len(self.phrase.parts) == 1 or self.phrase.size <= _SEARCHED_PHRASES
        )
        self._searching = strategy == "search" and self._searchable
        self._ordered = strategy in ORDERS and self.phrase.known

    @cached_property
    def best(self) -> str | None:
        """None if the word is complete, or every letter has been called."""
        if not self._letters:
            return None
        if self._ordered:
            return next(c for c in "".join([*self._order, *self._letters]) if self._is_new(c))
        return (self._safe or self._widest.letter) if self._searching else self._letters[0]

    def outlooks(self) -> Iterator[tuple[str, Outlook]]:
        """The best letter and then the others. How many are taken changes none of them."""
        if self.best is None:
            return
        listed = {self.best}
        if self._searching:
            # A safe letter loses no more than any other, so it needs no search to come first.
            first = self._widest if not self._safe else self._valued(self.best, self._effort // 2)
            proves = bool(self._safe) or first.width == EVERY_LETTER
            yield self.best, self._outlook(first, proves)
            few = len(self._searcher.rows) <= _EVERY_LETTER_UP_TO
            rivals = [c for c in self._letters[: None if few else _RIVALS] if c != self.best]
            found = [self._valued(c, self._effort // len(rivals), first.width) for c in rivals]
            for rival in sorted(found, key=lambda rival: rival.cost):
                yield rival.letter, self._outlook(rival, proves)
            listed.update(rivals)
        else:
            yield self.best, self.value(self.best)
        order = "".join(self._order) if self._ordered else ""
        for letter in dict.fromkeys([*order, *self._letters]):
            if letter not in listed and self._is_new(letter):
                yield letter, self.value(letter)._replace(bounds=Bounds())

    def value(self, letter: str, effort: int = 0) -> Outlook:
        """With no effort, a search's figures are those of greedy play."""
        called = self.state.called
        if self._ordered:
            (opening, order), shelf = self._order, self._shelf
            misses = order_misses(shelf, letter + opening.replace(letter, ""), order, called)
            return outlook_of(misses, self.lives, shelf.chances)
        if self._searchable:
            widest = EVERY_LETTER if effort else 1
            return self._outlook(self._valued(letter, effort, widest), True)
        if len(self.phrase.parts) == 1:  # no word fits, so there is nothing to play on
            return Outlook(0, 0)
        return outlook_of(self.phrase.playouts(letter, called), self.lives)

    def _is_new(self, letter: str) -> bool:
        return letter not in self.state.called

    @cached_property
    def _shelf(self) -> Candidates:
        return self.phrase.shelf() if self._searchable else self.phrase.sample()

    @cached_property
    def _order(self) -> tuple[str, str]:
        """The letters to call until the first hit, and the order to go down after it."""
        longest = max(len(part.pattern) for part in self.phrase.parts)
        hunting = self._strategy == "first-hit" and not any(map(is_letter, self.state.pattern))
        opening = length_table(self._shelf).first_hit if hunting else ""
        return opening, fixed_order(self.dictionary, self._strategy, longest)[1]

    @cached_property
    def _searcher(self) -> Searcher:
        objective = AGAINST_PEOPLE if self.dictionary.prior == "picked" else LOSSES_THEN_MISSES
        size = len(self._shelf).bit_length()
        return Searcher(self._shelf, objective, self._work, min(3 * size, size + 10, 21))

    @property
    def _effort(self) -> int:
        return EFFORT + _EFFORT_PER_WORD * len(self._shelf)

    def _deepen(
        self, search: Callable[[int, Effort | None], tuple[str, int]], effort: int, widest: int
    ) -> _Found:
        """The result of the widest search that the effort pays for."""
        found = []

        def attempt(width: int, allowance: Effort | None) -> bool:
            before = allowance.left if allowance else 0
            found.append(_Found(*search(width, allowance), width))
            return bool(allowance and (before - allowance.left) * _GROWTH > allowance.left)

        widths = [width for width in _WIDTHS if width <= widest]
        widen(attempt, widths[-1:] if len(self._shelf) <= _TINY else widths, effort)
        return found[-1]

    @cached_property
    def _widest(self) -> _Found:
        def search(width: int, effort: Effort | None) -> tuple[str, int]:
            column, cost = self._searcher.best(self._searcher.rows, self.lives, width, effort)
            return self._shelf.alphabet[column], cost

        return self._deepen(search, self._effort, EVERY_LETTER)

    def _valued(self, letter: str, effort: int, widest: int = EVERY_LETTER) -> _Found:
        searcher, column = self._searcher, [(self._shelf.alphabet + letter).index(letter)]

        def search(width: int, effort: Effort | None) -> tuple[str, int]:
            return letter, searcher.costs(searcher.rows, self.lives, column, width, effort=effort)[
                0
            ]

        return self._deepen(search, effort, widest)

    def _outlook(self, found: _Found, proves: bool) -> Outlook:
        objective, scale = self._searcher.objective, self._searcher.scale
        (lost, misses), weight = objective.parts(found.cost), int(scale.whole.sum())
        dearest = objective.loss_cost + objective.miss_cost * len(self._letters)
        lower = scale.at_least(found.cost, dearest) if found.width == EVERY_LETTER else 0
        bounds = as_shown(Bounds(lower, scale.at_most(found.cost, dearest))) if proves else Bounds()
        return Outlook(lost / weight, misses / weight, bounds)

    @cached_property
    def _safe(self) -> str | None:
        """A certain letter, or the letter model's pick among those that lose equally few."""
        certain = self._shelf.certain(self.state.called)
        if not self._may_be_unlisted():
            return certain[0] if certain else None
        misses = dict.fromkeys(certain, 0.0) or self._least_losing()
        if len(misses) == 1:
            return next(iter(misses))
        # Weigh the misses if the word is a candidate against the chance of a miss if it is not.
        guess = model_for(self.dictionary).guess(self.state.pattern, self.state.called)
        unlisted = UNLISTED_SHARE * guess.likelihood
        listed = (1 - UNLISTED_SHARE) * self._shelf.weights.sum() / self.dictionary.total_weight
        return min(
            misses, key=lambda c: listed * misses[c] - unlisted * guess.hit_chances.get(c, 0)
        )

    def _may_be_unlisted(self) -> bool:
        dictionary, weights = self.dictionary, self._shelf.weights
        if len(weights) > _BLEND_CANDIDATES or len(dictionary.words) < _BLEND_DICTIONARY:
            return False
        # People choose words they know, so a familiar candidate outweighs any made-up word.
        odd = dictionary.prior == "uniform" or weights.max() < _FAMILIAR * dictionary.total_weight
        return bool(odd) and self.state.pattern.replace(BLANK, "a").isalpha()

    def _least_losing(self) -> dict[str, float]:
        """The expected misses after each of the letters that lose the least weight."""
        searcher = self._searcher
        columns = searcher.splitting(searcher.rows).tolist()
        costs = searcher.costs(searcher.rows, self.lives, columns, EVERY_LETTER)
        outcomes = list(map(searcher.objective.parts, costs))
        weight, fewest = int(searcher.weights.sum()), min(outcomes)[0]
        return {
            self._shelf.alphabet[column]: misses / weight
            for column, (lost, misses) in zip(columns, outcomes, strict=True)
            if lost == fewest
        }
