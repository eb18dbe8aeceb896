"""`assist`: a game entered row by row. Every change gives a new state, so undo is exact."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.advice import Advice, advise
from bestguess.wordle.advising.hints import hints_for
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.repairs import Repair
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import narrowed
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import (
    Row,
    ambiguities,
    as_words,
    check_rows,
    parse_feedback,
    parse_rows,
    split_row,
)
from bestguess.wordle.reviewing.checking import Check, check_word
from bestguess.wordle.reviewing.game_review import Review, review_game
from bestguess.words.reading.records import MAX_WORDS


@dataclass(frozen=True)
class _Setup:
    game: Game
    boards: int
    policy: Policy
    top: int
    jobs: int | None
    first: Game  # before `narrow`
    rejected: tuple[str, ...] = ()


@dataclass(frozen=True)
class Assistant(Result):
    """A game that is being entered, made by `assist`. Each change gives a new one.

    Attributes:
        rows: The rows so far, as `word:FEEDBACK`.
    """

    rows: tuple[str, ...]
    _setup: _Setup = field(repr=False)
    _notices: tuple[str, ...] = field(default=(), repr=False, compare=False)  # on the last change
    _previous: "Assistant | None" = field(default=None, repr=False)
    _advice: list[Advice] = field(default_factory=list, repr=False, compare=False)

    def advice(self, progress: Progress | None = None) -> Advice:
        """Return the advice after these rows. It is worked out only once."""
        if not self._advice:
            setup, work = self._setup, self._work(progress)
            advice = advise(setup.game, self.rows, setup.boards, setup.policy, setup.top, work)
            self._advice.append(replace(advice, notes=advice.notes + self._notices))
        return self._advice[0]

    def hints(
        self, level: int = choices.HINT_LEVEL, progress: Progress | None = None
    ) -> tuple[str, ...]:
        """Return what `hint` gives, for the first board that is not solved."""
        return hints_for(self._position(), self._setup.policy, level, self._work(progress))

    def check(self, word: str, progress: Progress | None = None) -> Check:
        """Grade a word as the next guess on the first board that is not solved."""
        return check_word(self._position(), self._setup.policy, word, self._work(progress))

    def review(self, answer: str | None = None, progress: Progress | None = None) -> Review:
        """Review a game that was won, or whose `answer` is now known."""
        setup, rows = self._setup, self._boards()[0]
        if setup.boards > 1 or not rows or not (answer or rows[-1].won):
            raise InputError("a review needs a single board, with a win or the answer")
        answer = setup.game.word(answer or rows[-1].word)
        check_rows(rows, answer, setup.game.spelling)
        words = [row.word for row in rows]
        game = setup.game if len(setup.game.answers) else setup.first
        return review_game(game, setup.policy, words, answer, self._work(progress))

    def _work(self, progress: Progress | None) -> Work:
        return Work(self._setup.jobs, progress)

    def _boards(self) -> list[tuple[Row, ...]]:
        game = self._setup.game
        return parse_rows(self.rows, game.length, game.spelling, self._setup.boards)

    def _position(self) -> Position:
        for rows in self._boards():
            if not (position := Position.start(self._setup.game, rows)).solved:
                return position
        raise InputError("the game is already won")

    def add(self, row: str) -> "Assistant":
        """Add a row. Feedback alone means that the top suggestion was played."""
        if self._is_feedback(row):
            if not self.advice().suggestions:
                raise InputError("there is no suggestion to play: type the word, then its feedback")
            row = f"{self.advice().suggestions[0].word}:{row}"
        return self._with((*self.rows, row))

    def edit(self, number: int, row: str) -> "Assistant":
        """Replace a row, counted from 1. Feedback alone keeps its word."""
        if not self.rows:
            raise InputError("there is no row to edit yet")
        check_range("the row to edit", number, 1, len(self.rows))
        if self._is_feedback(row):
            row = f"{split_row(self.rows[number - 1], self._setup.game.spelling.symbols)[0]}:{row}"
        return self._with((*self.rows[: number - 1], row, *self.rows[number:]))

    def repair(self, repair: Repair) -> "Assistant":
        """Apply one of the advice's repairs. Other boards stay as they are."""
        _, colours = split_row(self.rows[repair.row - 1], self._setup.game.spelling.symbols)
        cells = colours.split(",")
        cells[repair.board - 1] = repair.feedback
        return self.edit(repair.row, ",".join(cells))

    def narrow(
        self, *, exclude: str | Sequence[str] = (), known: str = "", has: str = "", lacks: str = ""
    ) -> "Assistant":
        """Add words that the game rejects, or clues without rows, as the options of these names."""
        game = narrowed(
            self._setup.game, Options(exclude=exclude, known=known, has=has, lacks=lacks)
        )
        rejected = self._setup.rejected + tuple(as_words(exclude))
        return replace(
            self._with(self.rows), _setup=replace(self._setup, game=game, rejected=rejected)
        )

    def undo(self) -> "Assistant":
        """Return the state before the last change, whatever kind it was."""
        if self._previous is None:
            raise InputError("there is nothing to undo")
        return self._previous

    def restart(self) -> "Assistant":
        """Start a new game. Rejected words stay rejected, and clues from `narrow` are dropped."""
        game = narrowed(self._setup.first, Options(exclude=self._setup.rejected))
        return replace(self._with(()), _setup=replace(self._setup, game=game))

    def _is_feedback(self, text: str) -> bool:
        cells = [cell for cell in text.split(",") if cell.strip()]
        try:
            return bool([parse_feedback(cell, self._setup.game.length) for cell in cells])
        except InputError:
            return False

    def _with(self, rows: tuple[str, ...]) -> "Assistant":
        game = self._setup.game
        boards = parse_rows(rows, game.length, game.spelling, self._setup.boards)
        longest = max(boards, key=len)
        tidy = tuple(
            f"{row.word}:" + ",".join(b[turn].feedback if turn < len(b) else "" for b in boards)
            for turn, row in enumerate(longest)
        )
        return replace(self, rows=tidy, _notices=ambiguities(rows), _previous=self, _advice=[])


def assist(
    *,
    top: int = choices.TOP,
    strategy: choices.WordleStrategy = choices.STRATEGY,
    boards: int = choices.BOARDS,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Assistant:
    """Start a game whose rows are entered one at a time, with advice after each.

    Args:
        top: How many guesses the advice lists.
        strategy: How to choose them.
        boards: The boards that are played at once.
        jobs: The threads to use. The default is one for each core.
        **options: The word list and the rules.
    """
    check_range("top", top, 1, MAX_WORDS)
    game = load_game("nyt", boards, **options)
    policy = advice_policy(game, options, strategy)
    return Assistant((), _Setup(game, boards, policy, top, jobs, first=game))
