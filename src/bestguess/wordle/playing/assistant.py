"""`assist`: a game entered row by row. Every change gives a new state, so undo is exact."""

from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess import choices
from bestguess.engine.work import Progress, Work
from bestguess.errors import InputError, check_range
from bestguess.wordle.advising.advice import MAX_TOP, Advice, advise
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.repairs import Repair
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import Options, load_game
from bestguess.wordle.core.rules import parse_feedback, parse_rows, split_row


@dataclass(frozen=True)
class _Setup:
    game: Game
    boards: int
    policy: Policy
    top: int
    jobs: int | None


@dataclass(frozen=True)
class Assistant:
    """The rows so far, as `word:FEEDBACK`. Made by `assist`."""

    rows: tuple[str, ...]
    _setup: _Setup = field(repr=False)
    _previous: "Assistant | None" = field(default=None, repr=False)
    _advice: list[Advice] = field(default_factory=list, repr=False, compare=False)

    def advice(self, progress: Progress | None = None) -> Advice:
        if not self._advice:
            s = self._setup
            self._advice.append(
                advise(s.game, self.rows, s.boards, s.policy, s.top, Work(s.jobs, progress))
            )
        return self._advice[0]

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
            row = f"{split_row(self.rows[number - 1])[0]}:{row}"
        return self._with((*self.rows[: number - 1], row, *self.rows[number:]))

    def repair(self, repair: Repair) -> "Assistant":
        """Apply one of the advice's repairs. Other boards stay as they are."""
        cells = split_row(self.rows[repair.row - 1])[1].split(",")
        cells[repair.board - 1] = repair.feedback
        return self.edit(repair.row, ",".join(cells))

    def undo(self) -> "Assistant":
        """The state before the last change, whatever kind it was."""
        if self._previous is None:
            raise InputError("there is nothing to undo")
        return self._previous

    def restart(self) -> "Assistant":
        return self._with(())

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
        return replace(self, rows=tidy, _previous=self, _advice=[])


def assist(
    *,
    top: int = choices.TOP,
    strategy: choices.WordleStrategy = choices.STRATEGY,
    boards: int = choices.BOARDS,
    jobs: int | None = None,
    **options: Unpack[Options],
) -> Assistant:
    """An assistant with no rows yet."""
    check_range("top", top, 1, MAX_TOP)
    return Assistant(
        (), _Setup(load_game("nyt", boards, **options), boards, Policy(strategy), top, jobs)
    )
