"""`simulate`: a strategy played against every word, each to its end."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range, counted, examples
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Stopped, Work
from bestguess.hangman.advising.adviser import Adviser
from bestguess.hangman.advising.orders import fixed_order, order_misses
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows
from bestguess.hangman.core.loading import load_dictionary, read_entries
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import BLANK, MAX_PATTERN, State, check_lives, hide
from bestguess.hangman.search.searcher import MISSES, Searcher
from bestguess.words.reading.wordfile import WordSource

_HARDEST = 20
# What is shown, the candidates that fit it, and the secrets that have led to it.
_Branch = tuple[State, Candidates | None, list[str]]


@dataclass(frozen=True)
class Tally:
    """The totals of some games.

    Attributes:
        games: How many were played.
        losses: How many were lost.
        misses: Their misses, counted to the end of each word.
    """

    games: int
    losses: int
    misses: int


@dataclass(frozen=True)
class Played:
    """One game.

    Attributes:
        word: The secret.
        misses: The misses, counted to the end of the word even past the last life.
    """

    word: str
    misses: int


@dataclass(frozen=True)
class Simulation(Tabular, Pictured, Noted):
    """A strategy's games. Each word counts once, whatever its weight.

    Attributes:
        word_list: The dictionary's name.
        prior: How the strategy weighed the dictionary's words.
        strategy: What chose the letters.
        lives: The number of misses that loses a game.
        games: How many words were played.
        losses: How many games were lost.
        misses: The misses of all the games, counted to the end of each word.
        unknown: How many of the words the dictionary lacks.
        by_length: The totals for each word length.
        hardest: The 20 games with the most misses.
        results: Every game, in alphabetical order.
    """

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
    results: tuple[Played, ...] = ()

    _PICTURE = "bestguess.hangman.pictures:losses"

    def records(self) -> list[Record]:
        """Return a row for each word length."""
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
    """Play a strategy against every word.

    Args:
        strategy: How letters are chosen.
        lives: The number of misses that loses a game.
        length: Play only the words of this length.
        targets: The secrets to play, in place of the dictionary's own words.
        jobs: How many threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The dictionary.
    """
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
    notices: Notes = (),
) -> Simulation:
    """Play against each of the words, with a task for each pattern that they start from."""
    shapes: dict[str, list[str]] = {}
    for word in words:
        shapes.setdefault(BLANK * len(word) if word.isalpha() else hide(word), []).append(word)
    # Short words take longest, so they start first.
    groups = sorted(shapes.values(), key=lambda group: len(group[0]))
    finished: list[int] = []
    by_group = work.map(
        lambda group: _Player(dictionary, strategy, lives, work, finished).play(group),
        groups,
        lambda: f"Played {sum(finished):,} of {len(words):,} words",
    )
    words = [word for group in groups for word in group]
    misses, lengths = np.concatenate(by_group), np.array([len(word) for word in words])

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
        notes=dictionary.notes + notices,
        results=tuple(sorted(results, key=lambda played: played.word)),
    )


def targets_of(
    dictionary: Dictionary, source: WordSource | None, length: int | None, options: Options
) -> tuple[Sequence[str], Notes]:
    """Return the secrets to play, and any notices from reading them."""
    listed = None if source is None else read_entries(source, dictionary.spelling, options)
    words = sorted(listed.weights) if listed else dictionary.words
    if length is not None:
        check_range("length", length, 1, MAX_PATTERN)
        words = [word for word in words if len(word) == length]
        if not words:
            name = (listed or dictionary).name
            raise InputError(f"{name} has no word of {counted(length, 'letter')}")
    return words, listed.notes if listed else ()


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
        state, candidates = State(hide(words[0])), None
        if state.pattern == BLANK * len(words[0]):
            candidates = self._dictionary.fitting(state.pattern)
            self._known = set(candidates.words)
        # The other strategies can play all the dictionary's words in one go.
        if candidates and self._strategy != "search":
            self._misses = dict(
                zip(candidates.words, self._at_once(candidates).tolist(), strict=True)
            )
        left = [word for word in words if word not in self._misses]
        self._finished.append(len(words) - len(left))
        waiting = [(state, candidates, left)] if left else []
        while waiting:
            if self._work.stopped:
                raise Stopped
            waiting += self._step(*waiting.pop())
        return np.array([self._misses[word] for word in words], np.int64)

    def _at_once(self, candidates: Candidates) -> Rows:
        if self._strategy == "greedy":
            return Searcher(candidates, MISSES, self._work, 1).strategy(0, 1).misses
        opening, order = fixed_order(self._dictionary, self._strategy, len(candidates.words[0]))
        return order_misses(candidates, opening, order)

    def _step(self, state: State, candidates: Candidates | None, words: list[str]) -> list[_Branch]:
        """Make the next call against some words, and return the games that go on."""
        letters: Sequence[str] | None = ()
        if candidates and self._known.issuperset(words):
            # These are called first, and for dictionary words their order cannot matter.
            letters = candidates.certain(state.called)
        if not letters:
            lives = max(self._lives - len(state.missed), 0)
            position = self._dictionary, state, lives
            letters = Adviser(*position, self._strategy, self._work, candidates).best
        if not letters:  # a word with a letter that the dictionary has never seen is lost
            self._finish(words, max(len(state.missed), self._lives))
            return []
        outcomes: dict[State, list[str]] = {}
        for word in words:
            outcomes.setdefault(state.call(letters, word), []).append(word)
        fitting: dict[State, list[int]] = {}
        for row, word in enumerate(candidates.words if candidates else ()):
            fitting.setdefault(state.call(letters, word), []).append(row)
        branches: list[_Branch] = []
        for after, group in outcomes.items():
            rows = fitting.get(after, [])
            if after.solved or (len(rows) == 1 and self._known.issuperset(group)):
                self._finish(group, len(after.missed))
            else:
                left = candidates.take(np.array(rows, np.int64)) if candidates else None
                branches.append((after, left, group))
        return branches

    def _finish(self, words: list[str], misses: int) -> None:
        self._misses.update(dict.fromkeys(words, misses))
        self._finished.append(len(words))
