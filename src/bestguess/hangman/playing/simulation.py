"""`simulate`: a strategy played against every word, each to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Stopped, Work
from bestguess.hangman.advising import calling
from bestguess.hangman.advising.advice import advise
from bestguess.hangman.advising.orders import ORDERS, fixed_order, order_misses
from bestguess.hangman.core.dictionary import Dictionary, Rows, Shelf
from bestguess.hangman.core.loading import Options, load_dictionary, read_entries
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, State, check_lives, hide
from bestguess.hangman.search.searcher import LOSSES_THEN_MISSES, MISSES, Searcher
from bestguess.words.reading.wordfile import WordSource

_HARDEST = 20
_Branch = tuple[State, Rows, list[str]]  # what is shown, the candidates, and the words in play


@dataclass(frozen=True)
class Tally:
    games: int
    losses: int
    misses: int


@dataclass(frozen=True)
class Played:
    word: str
    misses: int


@dataclass(frozen=True)
class Simulation(Tabular, Pictured):
    """Each word counts once, whatever its weight. `unknown` counts those the dictionary lacks."""

    word_list: str
    prior: str
    strategy: str
    lives: int
    games: int
    losses: int
    misses: int
    unknown: int
    by_length: dict[int, Tally]
    hardest: tuple[Played, ...]
    notices: tuple[str, ...]

    _PICTURE = "bestguess.hangman.pictures:losses"

    def records(self) -> list[Record]:
        return [{"length": length, **vars(tally)} for length, tally in self.by_length.items()]


def simulate(
    *,
    strategy: choices.HangmanStrategy = choices.STRATEGY,
    lives: int = choices.LIVES,
    length: int | None = None,
    targets: WordSource | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Simulation:
    """Play every word of `targets`, or of the dictionary; with `length`, only those that long."""
    calling.check_strategy(strategy)
    check_lives(lives)
    work, dictionary = Work(jobs, progress), load_dictionary(**options)
    words, notices = _targets(dictionary, targets, length, options)
    return play_all(dictionary, words, strategy, lives, work, notices)


def play_all(
    dictionary: Dictionary,
    words: Sequence[str],
    strategy: str,
    lives: int,
    work: Work,
    notices: tuple[str, ...] = (),
    listed: int = _HARDEST,
) -> Simulation:
    shapes: dict[str, list[str]] = {}
    for word in words:
        shapes.setdefault(BLANK * len(word) if word.isalpha() else hide(word), []).append(word)
    # Short words take longest, so they start first.
    groups = sorted(shapes.values(), key=lambda group: len(group[0]))
    finished: list[int] = []
    results = work.map(
        lambda group: _Player(dictionary, strategy, lives, work, finished).play(group),
        groups,
        lambda: f"Played {sum(finished):,} of {len(words):,} words",
    )
    words = [word for group in groups for word in group]
    misses, lengths = np.concatenate(results), np.array([len(word) for word in words])

    def tally(misses: Rows) -> Tally:
        return Tally(len(misses), int((misses >= lives).sum()), int(misses.sum()))

    hardest = np.argsort(-misses, kind="stable")[:listed].tolist()
    return Simulation(
        word_list=dictionary.name,
        prior=dictionary.prior,
        strategy=strategy,
        lives=lives,
        **vars(tally(misses)),
        unknown=0 if words is dictionary.words else len(set(words).difference(dictionary.words)),
        by_length={n: tally(misses[lengths == n]) for n in np.unique(lengths).tolist()},
        hardest=tuple(Played(words[i], int(misses[i])) for i in hardest),
        notices=dictionary.notices + notices,
    )


def _targets(
    dictionary: Dictionary, source: WordSource | None, length: int | None, options: Options
) -> tuple[Sequence[str], tuple[str, ...]]:
    listed = None if source is None else read_entries(source, dictionary.spelling, options)
    words = sorted(listed.weights) if listed else dictionary.words
    if length is not None:
        check_range("length", length, 1, MAX_PATTERN)
        words = [word for word in words if len(word) == length]
        if not words:
            name = (listed or dictionary).name
            raise InputError(f"{name} has no word of {counted(length, 'letter')}")
    return words, listed.notices if listed else ()


class _Player:
    """Plays words of one shape. Those that have looked alike so far share each decision."""

    def __init__(
        self, dictionary: Dictionary, strategy: str, lives: int, work: Work, finished: list[int]
    ) -> None:
        self._dictionary, self._strategy, self._lives = dictionary, strategy, lives
        self._work, self._finished = work, finished
        self._misses: dict[str, int] = {}

    def play(self, words: list[str]) -> Rows:
        if self._strategy in ORDERS:
            order = fixed_order(self._dictionary, self._strategy, len(words[0]))
            return order_misses(Shelf(words, np.ones(len(words))), *order)
        state, left = State(hide(words[0])), words
        shelf, rows = self._dictionary.fitting(state.pattern, frozenset()), np.zeros(0, np.int64)
        self._known = set(shelf.words)
        if len(shelf) and self._strategy == "greedy":
            self._searcher = Searcher(shelf, MISSES, self._work, 1)
            self._misses = dict(
                zip(shelf.words, self._searcher.plan(0, 1).misses.tolist(), strict=True)
            )
            left, rows = [word for word in words if word not in self._known], self._searcher.rows
            self._finished.append(len(words) - len(left))
        elif len(shelf):
            bits = min(len(shelf).bit_length() + 9, 22)
            self._searcher = Searcher(shelf, LOSSES_THEN_MISSES, self._work, bits)
            rows = self._searcher.rows
        waiting = [(state, rows, left)] if left else []
        while waiting:
            if self._work.stopped:
                raise Stopped
            waiting += self._step(*waiting.pop())
        return np.array([self._misses[word] for word in words])

    def _step(self, state: State, rows: Rows, words: list[str]) -> list[_Branch]:
        letters: Sequence[str] = ()
        if self._known.issuperset(words):
            if len(rows) == 1:
                return self._finish(state, words)
            # These are called first, and for dictionary words their order cannot matter.
            letters = calling.certain_letters(self._searcher, rows, state)
        if state.solved or not (letters := letters or self._call(state, rows) or ()):
            return self._finish(state, words)
        outcomes: dict[State, list[str]] = {}
        for word in words:
            outcomes.setdefault(state.call(letters, word), []).append(word)
        fitting: dict[State, list[int]] = {}
        for row in rows.tolist():
            fitting.setdefault(state.call(letters, self._searcher.shelf.words[row]), []).append(row)
        return [(s, np.array(fitting.get(s, ()), np.int64), group) for s, group in outcomes.items()]

    def _call(self, state: State, rows: Rows) -> str | None:
        if not len(rows) and (self._dictionary.wider or " " in state.pattern):
            found = advise(
                self._dictionary, state, self._lives, self._strategy, 1, None
            ).suggestions
            return found[0].letter if found else None
        if not len(rows):
            return calling.model_call(self._dictionary, state)
        if self._strategy == "greedy":
            return calling.greedy_call(self._searcher, rows, state)
        lives = self._lives - len(state.missed)
        return calling.search_call(self._dictionary, self._searcher, rows, state, lives)

    def _finish(self, state: State, words: list[str]) -> list[_Branch]:
        """A word with a letter that the dictionary has never seen is lost."""
        for word in words:
            found = word in self._known or state.solved
            self._misses[word] = max(len(state.missed), 0 if found else self._lives)
        self._finished.append(len(words))
        return []
