"""`simulate`: a strategy played against every word, each to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range, counted, examples
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Stopped, Work
from bestguess.hangman.advising.adviser import Adviser
from bestguess.hangman.advising.orders import fixed_order, order_misses
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows
from bestguess.hangman.core.loading import Options, load_dictionary, read_entries
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, State, check_lives, hide
from bestguess.hangman.search.searcher import MISSES, Searcher
from bestguess.words.reading.wordfile import WordSource

_HARDEST = 20
_Branch = tuple[
    State, Candidates | None, list[str]
]  # what is shown, what fits, and the words in play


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
    results: tuple[Played, ...] = ()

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
    check_choice("strategy", strategy, choices.HangmanStrategy)
    check_lives(lives)
    work, dictionary = Work(jobs, progress), load_dictionary(**options)
    words, notices = targets_of(dictionary, targets, length, options)
    return play_all(dictionary, words, strategy, lives, work, notices)


def play_all(
    dictionary: Dictionary,
    words: Sequence[str],
    strategy: str,
    lives: int,
    work: Work,
    notices: tuple[str, ...] = (),
) -> Simulation:
    shapes: dict[str, list[str]] = {}
    for word in words:
        shapes.setdefault(BLANK * len(word) if word.isalpha() else hide(word), []).append(word)
    # Short words take longest, so they start first.
    groups = sorted(shapes.values(), key=lambda group: len(group[0]))
    finished: list[int] = []
    shares = work.map(
        lambda group: _Player(dictionary, strategy, lives, work, finished).play(group),
        groups,
        lambda: f"Played {sum(finished):,} of {len(words):,} words",
    )
    words = [word for group in groups for word in group]
    misses, lengths = np.concatenate(shares), np.array([len(word) for word in words])

    def tally(misses: Rows) -> Tally:
        return Tally(len(misses), int((misses >= lives).sum()), int(misses.sum()))

    hardest = np.argsort(-misses, kind="stable")[:_HARDEST].tolist()
    results = tuple(map(Played, words, misses.tolist()))
    if unknown := sorted(set(words).difference(dictionary.words)):
        shown = examples(map(dictionary.spelling.upper, unknown), 8)
        notices += (f"The dictionary lacks {counted(len(unknown), 'entry', 'entries')}: {shown}.",)
    return Simulation(
        word_list=dictionary.name,
        prior=dictionary.prior,
        strategy=strategy,
        lives=lives,
        **vars(tally(misses)),
        unknown=len(unknown),
        by_length={n: tally(misses[lengths == n]) for n in np.unique(lengths).tolist()},
        hardest=tuple(results[i] for i in hardest),
        notices=dictionary.notices + notices,
        results=tuple(sorted(results, key=lambda played: played.word)),
    )


def targets_of(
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
        self._known: set[str] = set()

    def play(self, words: list[str]) -> Rows:
        state, shelf = State(hide(words[0])), None
        if state.pattern == BLANK * len(words[0]):
            shelf = self._dictionary.fitting(state.pattern, frozenset())
            self._known = set(shelf.words)
        if shelf and self._strategy != "search":  # these need no thought, so all are played at once
            self._misses = dict(zip(shelf.words, self._at_once(shelf).tolist(), strict=True))
        left = [word for word in words if word not in self._misses]
        self._finished.append(len(words) - len(left))
        waiting = [(state, shelf, left)] if left else []
        while waiting:
            if self._work.stopped:
                raise Stopped
            waiting += self._step(*waiting.pop())
        return np.array([self._misses[word] for word in words], np.int64)

    def _at_once(self, shelf: Candidates) -> Rows:
        if self._strategy == "greedy":
            return Searcher(shelf, MISSES, self._work, 1).plan(0, 1).misses
        return order_misses(
            shelf, *fixed_order(self._dictionary, self._strategy, len(shelf.words[0]))
        )

    def _step(self, state: State, shelf: Candidates | None, words: list[str]) -> list[_Branch]:
        letters: Sequence[str] | None = ()
        if shelf and self._known.issuperset(words):
            # These are called first, and for dictionary words their order cannot matter.
            letters = shelf.certain(state.called)
        if not letters:
            lives = max(self._lives - len(state.missed), 0)
            letters = Adviser(
                self._dictionary, state, lives, self._strategy, self._work, shelf
            ).best
        if not letters:  # a word with a letter that the dictionary has never seen is lost
            self._finish(words, max(len(state.missed), self._lives))
            return []
        outcomes: dict[State, list[str]] = {}
        for word in words:
            outcomes.setdefault(state.call(letters, word), []).append(word)
        fitting: dict[State, list[int]] = {}
        for row, word in enumerate(shelf.words if shelf else ()):
            fitting.setdefault(state.call(letters, word), []).append(row)
        branches: list[_Branch] = []
        for after, group in outcomes.items():
            rows = fitting.get(after, [])
            if after.solved or (len(rows) == 1 and self._known.issuperset(group)):
                self._finish(group, len(after.missed))
            else:
                branches.append((after, shelf and shelf.take(np.array(rows, np.int64)), group))
        return branches

    def _finish(self, words: list[str], misses: int) -> None:
        self._misses.update(dict.fromkeys(words, misses))
        self._finished.append(len(words))
