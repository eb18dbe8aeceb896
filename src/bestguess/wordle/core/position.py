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
# With more candidates than this, searches keep only those that hold this share of the weight.
_MANY_CANDIDATES, _TRIMMED_SHARE = 1500, 0.99
LIKELY = 1 / 20  # of the likeliest word's weight


@dataclass(frozen=True, eq=False)
class Position:
    """The rows played so far, and the candidates: the answers that still fit them."""

    game: Game
    rows: tuple[Row, ...]
    candidates: Indices  # likeliest first

    @classmethod
    def start(cls, game: Game, rows: tuple[Row, ...] = ()) -> "Position":
        """Return the position that these rows lead to from the start of the game."""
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
    def trimmed(self) -> "Position":
        """The position without its long tail of unlikely words, or itself if it has none.

        Those words would take most of a search's time, and hardly move its figures.
        """
        if len(self.candidates) <= _MANY_CANDIDATES:
            return self
        kept = int(np.searchsorted(self.chances.cumsum(), _TRIMMED_SHARE)) + 1
        short = kept < 0.7 * len(self.candidates)
        return replace(self, candidates=self.candidates[:kept]) if short else self

    @cached_property
    def likely(self) -> Indices:
        """The candidates that a player should think about."""
        weights = self.game.weights[self.candidates]
        return self.candidates[: int((weights >= LIKELY * weights.max(initial=0)).sum())]

    def polite_likely(self, most: int | None = None) -> tuple[str, ...]:
        """Return the likeliest words to show a player, which leaves out rude ones."""
        return tuple(self.game.spell(self.likely[~self.game.rude[self.likely]][:most]))

    @property
    def bits(self) -> float:
        """The information that is left to find. Adding 0.0 turns a negative zero into zero."""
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

    def chance_of(self, word: str) -> float:
        """Return the chance that a word is the answer."""
        return float(self.chances[self.candidates == self.game.index.get(word)].sum())

    def violation(self, word: str) -> str | None:
        """Say why the mode forbids a word here, or return None if it is legal."""
        return violation(word, self.rows, self.game.mode, self.game.spelling)

    def refusal(self, word: str) -> str | None:
        """Say why the game would not accept a word here, or return None if it would."""
        shown = self.game.spelling.upper(word)
        if word not in self.game.index:
            return f"{shown} is not in the word list"
        if why := self.violation(word):
            return f"{shown} is illegal in {self.game.mode} mode: {why}"
        return None

    def check_legal(self, word: str) -> None:
        """Refuse a word that the game would not accept here."""
        if why := self.refusal(word):
            raise InputError(why)

    def codes(self, word: str) -> Codes:
        """Return the feedback that each candidate would give to a guess."""
        return codes_against(self.game, word, self.candidates)

    def after(self, row: Row) -> "Position":
        """Return the position after one more row."""
        fitting = self.candidates[fits(self.game, row, self.candidates)]
        return replace(self, rows=(*self.rows, row), candidates=fitting)

    def split(self, word: str) -> dict[str, "Position"]:
        """Return the position after each feedback that a guess can get."""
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
    """Return the position after a user's rows, and refuse it if the game is already won."""
    position = Position.start(game, parse_rows(as_rows(rows), game.length, game.spelling)[0])
    if position.solved:
        raise InputError("the game is already won, so there is no next guess")
    return position


def codes_against(game: Game, word: str, answers: Indices) -> Codes:
    """Return the feedback that each of these answers gives to one guess."""
    codes: Codes = feedback_codes(game.encode([word]), game.letters[answers])[0]
    return codes


def fits(game: Game, row: Row, answers: Indices) -> NDArray[np.bool_]:
    """Mark the answers that would have given this row."""
    fitting: NDArray[np.bool_] = codes_against(game, row.word, answers) == to_code(row.feedback)
    return fitting
