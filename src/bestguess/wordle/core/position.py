"""A position: the rows played on one board, and what follows from them."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError
from bestguess.wordle.core.codes import Codes, feedback_codes
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.rules import (
    Row,
    Rows,
    as_rows,
    from_code,
    parse_rows,
    revealed,
    to_code,
    violation,
)

# Past the cap the game is lost, but play goes on as if there were this many turns to spare.
OVERTIME = 6
_LONG, MAIN_SHARE = 1500, 0.99
LIKELY = 1 / 20  # of the likeliest word's weight


@dataclass(frozen=True, eq=False)
class Position:
    game: Game
    rows: tuple[Row, ...]
    candidates: Indices  # likeliest first

    @classmethod
    def start(cls, game: Game, rows: tuple[Row, ...] = ()) -> "Position":
        position = cls(game, (), game.answers)
        for row in rows:
            position = position.after(row)
        return position

    @property
    def solved(self) -> bool:
        return bool(self.rows) and self.rows[-1].won

    @property
    def turns(self) -> int:
        """The guesses left to plan for."""
        left = self.game.max_guesses - len(self.rows)
        return left if left > 0 else OVERTIME

    @cached_property
    def chances(self) -> NDArray[np.float64]:
        return self.game.chances(self.candidates)

    @cached_property
    def main(self) -> "Position":
        """Without its long tail of unlikely words, if it has one. They would take most of a
        search's time, and hardly move its figures."""
        if len(self.candidates) <= _LONG:
            return self
        kept = int(np.searchsorted(self.chances.cumsum(), MAIN_SHARE)) + 1
        short = kept < 0.7 * len(self.candidates)
        return replace(self, candidates=self.candidates[:kept]) if short else self

    @cached_property
    def likely(self) -> Indices:
        """The candidates that a player should think about."""
        weights = self.game.weights[self.candidates]
        return self.candidates[: int((weights >= LIKELY * weights.max(initial=0)).sum())]

    @property
    def bits(self) -> float:
        return float(-(self.chances * np.log2(self.chances)).sum()) + 0.0

    @cached_property
    def legal(self) -> NDArray[np.bool_]:
        """Which accepted words the mode allows as the next guess."""
        game = self.game
        legal = np.ones(len(game.words), bool)
        for row in self.rows if game.mode != "normal" else ():
            if game.mode == "strict":
                legal &= fits(game, row, np.arange(len(game.words)))
                continue
            letters, needed = game.encode([row.word])[0], revealed(row)
            for place, tile in enumerate(row.feedback):
                if tile == "G":
                    legal &= game.letters[:, place] == letters[place]
                if tile != "B":
                    legal &= (game.letters == letters[place]).sum(1) >= needed[row.word[place]]
        return legal

    def violation(self, word: str) -> str | None:
        return violation(word, self.rows, self.game.mode, self.game.spelling)

    def check_legal(self, word: str) -> None:
        if why := self.violation(word):
            shown = self.game.spelling.upper(word)
            raise InputError(f"{shown} is illegal in {self.game.mode} mode: {why}")

    def codes(self, word: str) -> Codes:
        """The feedback that each candidate would give."""
        return codes_against(self.game, word, self.candidates)

    def after(self, row: Row) -> "Position":
        fitting = self.candidates[fits(self.game, row, self.candidates)]
        return replace(self, rows=(*self.rows, row), candidates=fitting)

    def split(self, word: str) -> dict[str, "Position"]:
        """The position after each feedback that a guess can get."""
        codes = self.codes(word)
        order = np.argsort(codes, kind="stable")
        found, starts = np.unique(codes[order], return_index=True)
        groups = np.split(self.candidates[order], starts[1:])
        rows = [Row(word, from_code(code, len(word))) for code in found.tolist()]
        return {
            row.feedback: Position(self.game, (*self.rows, row), group)
            for row, group in zip(rows, groups, strict=False)
        }


def position_to_solve(game: Game, rows: Rows) -> Position:
    position = Position.start(game, parse_rows(as_rows(rows), game.length, game.spelling)[0])
    if position.solved:
        raise InputError("the game is already won, so there is no next guess")
    return position


def codes_against(game: Game, word: str, answers: Indices) -> Codes:
    codes: Codes = feedback_codes(game.encode([word]), game.letters[answers])[0]
    return codes


def fits(game: Game, row: Row, answers: Indices) -> NDArray[np.bool_]:
    fitting: NDArray[np.bool_] = codes_against(game, row.word, answers) == to_code(row.feedback)
    return fitting
