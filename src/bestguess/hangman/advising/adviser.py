"""Which letter to call, for advice, hints, review and simulation alike, and what each leads to."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import shown_bounds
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

EFFORT = 200_000_000  # the steps of search that one position gets
_EFFORT_PER_WORD = 40_000
_WIDTHS = (1, 2, 3, 4, 6, 9, EVERY_LETTER)  # how many letters are tried in each position
_GROWTH = 2  # a wider search takes at least this many times the effort of the one before
_ALWAYS_EXHAUSTIVE = 10  # candidates
_SEARCHED_PHRASES = 20_000
# With more candidates than this, only the likeliest few letters are searched as rivals.
_EVERY_RIVAL_UP_TO, _RIVALS = 60, 6
# The letter model has a say among this many candidates or fewer, if it had enough to learn from.
_BLEND_CANDIDATES, _BLEND_DICTIONARY = 12, 10_000
_FAMILIAR = 1e-6  # a word's share of the dictionary's weight


class Outlook(NamedTuple):
    """The chance to lose and the expected misses, with the search's bounds on their cost."""

    loss: float
    misses: float
    bounds: Bounds = Bounds()

    def mixed(self, other: "Outlook", share: float) -> "Outlook":
        """Return the outlook if `other` holds with a chance of `share`. The bounds stay."""
        loss = self.loss + share * (other.loss - self.loss)
        misses = self.misses + share * (other.misses - self.misses)
        return Outlook(loss, misses, self.bounds)


def outlook_of(misses: Rows, lives: int, weights: Weights | None = None) -> Outlook:
    """Return the outlook of some games, from the misses in each."""
    lost = np.average(misses >= lives, weights=weights)
    return Outlook(min(float(lost), 1.0), float(np.average(misses, weights=weights)))


class _Found(NamedTuple):
    """A letter's cost, and the width of the search that found it."""

    letter: str
    cost: int
    width: int


class Adviser:
    """Chooses and values letters in one position, taking the secret to be a candidate.

    `within` is an earlier position's candidates, which are quicker to filter than the dictionary.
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
        if dictionary.wider and not dictionary.fitting(state.pattern, state.called):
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
        """The letter to call, or None if the word is complete or no letter is left."""
        if not self._letters:
            return None
        if self._ordered:
            return next(c for c in "".join([*self._order, *self._letters]) if self._is_new(c))
        if self._searching:
            return self._safe or self._widest.letter
        return self._letters[0]

    def outlooks(self) -> Iterator[tuple[str, Outlook]]:
        """Yield the best letter and then the others. How many are taken changes none of them."""
        if self.best is None:
            return
        listed = {self.best}
        if self._searching:
            # A safe letter loses no more than any other, so it needs no search to come first.
            first = self._valued(self.best, self._effort // 2) if self._safe else self._widest
            proves = bool(self._safe) or first.width == EVERY_LETTER
            yield self.best, self._outlook(first, proves)
            few = len(self._candidates) <= _EVERY_RIVAL_UP_TO
            likeliest = self._letters if few else self._letters[:_RIVALS]
            rivals = [letter for letter in likeliest if letter != self.best]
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
        """Return the outlook after a letter. With no `effort`, the play after it is greedy."""
        called = self.state.called
        if self._ordered:
            opening, order = self._order
            opening = letter + opening.replace(letter, "")
            misses = order_misses(self._candidates, opening, order, called)
            return outlook_of(misses, self.lives, self._candidates.chances)
        if self._searchable:
            widest = EVERY_LETTER if effort else 1
            return self._outlook(self._valued(letter, effort, widest), True)
        if len(self.phrase.parts) == 1:  # no word fits, so there is nothing to play on
            return Outlook(0, 0)
        return outlook_of(self.phrase.playouts(letter, called), self.lives)

    def _is_new(self, letter: str) -> bool:
        return letter not in self.state.called

    @cached_property
    def _candidates(self) -> Candidates:
        return self.phrase.every_way() if self._searchable else self.phrase.sample()

    @cached_property
    def _order(self) -> tuple[str, str]:
        """The letters to call until the first hit, and the order to go down after it."""
        longest = max(len(part.pattern) for part in self.phrase.parts)
        hunting = self._strategy == "first-hit" and not any(map(is_letter, self.state.pattern))
        opening = length_table(self._candidates).first_hit if hunting else ""
        return opening, fixed_order(self.dictionary, self._strategy, longest)[1]

    @cached_property
    def _searcher(self) -> Searcher:
        objective = AGAINST_PEOPLE if self.dictionary.prior == "picked" else LOSSES_THEN_MISSES
        bits = len(self._candidates).bit_length()
        table_bits = min(3 * bits, bits + 10, 21)
        return Searcher(self._candidates, objective, self._work, table_bits)

    @property
    def _effort(self) -> int:
        return EFFORT + _EFFORT_PER_WORD * len(self._candidates)

    def _deepen(
        self, search: Callable[[int, Effort | None], tuple[str, int]], effort: int, widest: int
    ) -> _Found:
        """Return the result of the widest search that the effort pays for."""
        found = []

        def attempt(width: int, allowance: Effort | None) -> bool:
            before = allowance.left if allowance else 0
            found.append(_Found(*search(width, allowance), width))
            return bool(allowance and (before - allowance.left) * _GROWTH > allowance.left)

        widths = [width for width in _WIDTHS if width <= widest]
        widen(
            attempt, widths[-1:] if len(self._candidates) <= _ALWAYS_EXHAUSTIVE else widths, effort
        )
        return found[-1]

    @cached_property
    def _widest(self) -> _Found:
        def search(width: int, effort: Effort | None) -> tuple[str, int]:
            column, cost = self._searcher.best(self._searcher.rows, self.lives, width, effort)
            return self._candidates.alphabet[column], cost

        return self._deepen(search, self._effort, EVERY_LETTER)

    def _valued(self, letter: str, effort: int, widest: int = EVERY_LETTER) -> _Found:
        searcher = self._searcher
        # The column after the alphabet stands for any letter that no candidate has.
        column = (self._candidates.alphabet + letter).index(letter)

        def search(width: int, effort: Effort | None) -> tuple[str, int]:
            (cost,) = searcher.costs(searcher.rows, self.lives, [column], width, effort=effort)
            return letter, cost

        return self._deepen(search, effort, widest)

    def _outlook(self, found: _Found, proves: bool) -> Outlook:
        objective, scale = self._searcher.objective, self._searcher.scale
        lost, misses = objective.parts(found.cost)
        weight = int(scale.whole.sum())
        worst = objective.loss_cost + objective.miss_cost * len(self._letters)
        lower = scale.at_least(found.cost, worst) if found.width == EVERY_LETTER else 0
        bounds = shown_bounds(lower, scale.at_most(found.cost, worst)) if proves else Bounds()
        return Outlook(lost / weight, misses / weight, bounds)

    @cached_property
    def _safe(self) -> str | None:
        """A certain letter, or the letter model's pick among those that lose equally few."""
        certain = self._candidates.certain(self.state.called)
        if not self._may_be_unlisted():
            return certain[0] if certain else None
        misses = dict.fromkeys(certain, 0.0) or self._least_losing()
        if len(misses) == 1:
            return next(iter(misses))
        # Weigh the misses if the word is a candidate against the chance of a miss if it is not.
        guess = model_for(self.dictionary).guess(self.state.pattern, self.state.called)
        unlisted = UNLISTED_SHARE * guess.likelihood
        listed = (
            (1 - UNLISTED_SHARE) * self._candidates.weights.sum() / self.dictionary.total_weight
        )
        return min(
            misses, key=lambda c: listed * misses[c] - unlisted * guess.hit_chances.get(c, 0)
        )

    def _may_be_unlisted(self) -> bool:
        dictionary, weights = self.dictionary, self._candidates.weights
        if len(weights) > _BLEND_CANDIDATES or len(dictionary.words) < _BLEND_DICTIONARY:
            return False
        # People choose words they know, so a familiar candidate outweighs any made-up word.
        odd = dictionary.prior == "uniform" or weights.max() < _FAMILIAR * dictionary.total_weight
        return bool(odd) and self.state.pattern.replace(BLANK, "a").isalpha()

    def _least_losing(self) -> dict[str, float]:
        """Return the expected misses after each of the letters that lose the least weight."""
        searcher = self._searcher
        columns = searcher.splitting(searcher.rows).tolist()
        costs = searcher.costs(searcher.rows, self.lives, columns, EVERY_LETTER)
        outcomes = list(map(searcher.objective.parts, costs))
        weight, fewest = int(searcher.weights.sum()), min(outcomes)[0]
        return {
            self._candidates.alphabet[column]: misses / weight
            for column, (lost, misses) in zip(columns, outcomes, strict=True)
            if lost == fewest
        }
