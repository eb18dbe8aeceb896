"""What each letter leads to, if the secret is one of the candidates."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.work import Effort, Work
from bestguess.hangman.advising import calling
from bestguess.hangman.advising.letter_tables import length_table
from bestguess.hangman.advising.orders import ORDERS, fixed_order, order_misses
from bestguess.hangman.advising.phrase import Phrase
from bestguess.hangman.core.dictionary import Dictionary, Rows, Weights
from bestguess.hangman.core.rules import State
from bestguess.hangman.kernels.state import EVERY_LETTER
from bestguess.hangman.search.searcher import LOSSES_THEN_MISSES, Searcher
from bestguess.words.spelling import is_letter

_SEARCHED_PHRASES = 20_000
_EVERY_LETTER_UP_TO = 60  # candidates; past that, only the commonest letters get figures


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


class Adviser:
    def __init__(
        self, dictionary: Dictionary, state: State, phrase: Phrase, lives: int, top: int, work: Work
    ) -> None:
        self._dictionary, self._state, self._phrase = dictionary, state, phrase
        self._lives, self._top, self._work = lives, top, work
        self.letters = list(phrase.hit_chances(state.called))
        self._searchable = phrase.known and (
            len(phrase.parts) == 1 or phrase.size <= _SEARCHED_PHRASES
        )

    @cached_property
    def _searcher(self) -> Searcher:
        shelf = self._phrase.shelf()
        return Searcher(
            shelf, LOSSES_THEN_MISSES, self._work, min(len(shelf).bit_length() + 10, 21)
        )

    def outlooks(self, strategy: str) -> dict[str, Outlook]:
        """The strategy's letters, best first."""
        if strategy in ORDERS and self._phrase.known:
            return self._by_order(strategy, self._searchable)
        if strategy == "search" and self._searchable:
            return self._by_search(self._searcher)
        return self.values(self.letters[: self._top], 0)

    def values(self, letters: list[str], effort: int) -> dict[str, Outlook]:
        if self._searchable:
            return {letter: self._searched(self._searcher, letter, effort) for letter in letters}
        playouts = self._phrase.playouts(letters, self._state.called)
        return {c: outlook_of(m, self._lives) for c, m in zip(letters, playouts, strict=True)}

    def _by_order(self, strategy: str, searchable: bool) -> dict[str, Outlook]:
        state, phrase = self._state, self._phrase
        shelf = phrase.shelf() if searchable else phrase.sample()
        longest = max(len(part.shelf.words[0]) for part in phrase.parts)
        opening, order = "", fixed_order(self._dictionary, strategy, longest)[1]
        if strategy == "first-hit" and not any(map(is_letter, state.pattern)):
            opening = length_table(shelf).first_hit
        calls = dict.fromkeys(opening + order + "".join(self.letters))
        outlooks = {}
        for letter in [c for c in calls if c not in state.called][: self._top]:
            first = letter + opening.replace(letter, "")
            outlooks[letter] = outlook_of(
                order_misses(shelf, first, order, state.called), self._lives, shelf.chances
            )
        return outlooks

    def _searched(self, searcher: Searcher, letter: str, effort: int) -> Outlook:
        """With no effort, the figures are those of greedy play."""
        rows, column = searcher.rows, [(searcher.shelf.alphabet + letter).index(letter)]

        def search(width: int, allowance: Effort | None = None) -> int:
            return searcher.costs(rows, self._lives, column, width, effort=allowance)[0]

        cost, width = calling.widen(search, len(rows), effort) if effort else (search(1), 1)
        lost, misses = divmod(cost, searcher.objective.loss_cost)
        weight = int(searcher.weights.sum())
        scale, dearest = searcher.scale, searcher.objective.loss_cost + len(self.letters)
        lower = scale.at_least(cost, dearest) if width == EVERY_LETTER else 0
        bounds = as_shown(Bounds(lower, scale.at_most(cost, dearest)))
        return Outlook(lost / weight, misses / weight, bounds)

    def _by_search(self, searcher: Searcher) -> dict[str, Outlook]:
        rows, lives = searcher.rows, self._lives
        one_word = self._state.pattern.replace("_", "a").isalpha()
        safe = calling.safe_call(
            self._dictionary if one_word else None, searcher, rows, self._state, lives
        )
        # A safe letter loses no more than any other, so it needs no search to come first.
        first, width = (safe, EVERY_LETTER) if safe else calling.widest_call(searcher, rows, lives)
        effort = calling.effort_for(len(rows))
        found = {first: self._searched(searcher, first, effort // 2)}
        others = self.letters if len(rows) <= _EVERY_LETTER_UP_TO else self.letters[: self._top + 1]
        for letter in others if self._top > 1 else ():
            if letter != first:
                found[letter] = self._searched(searcher, letter, effort // len(others))
        ranks = {c: calling.preference(self._dictionary, *found[c][:2]) for c in found}
        order = sorted(found, key=lambda letter: (letter != safe, ranks[letter]))
        return {
            c: found[c] if width == EVERY_LETTER else found[c]._replace(bounds=Bounds())
            for c in order
        }
