"""`practise`: positions from the player's own slips, and then fresh ones like them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Literal

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range
from bestguess.common.notices import Noted
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.player.answers import past
from bestguess.player.daily import NYT, daily_game
from bestguess.player.grading import game_of, grade_games
from bestguess.player.habits import SLIPS, Slip, habits_of, slips_of
from bestguess.player.journal import CAP, Entry, games
from bestguess.player.store import opened
from bestguess.player.tries import Tried, keep, tried
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import today
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Row, Rows, as_rows
from bestguess.wordle.reviewing.comparing import GOOD
from bestguess.wordle.reviewing.exercises import SCENES, exercise
from bestguess.wordle.reviewing.grader import grade_move
from bestguess.wordle.reviewing.remarks import remark

Source = Literal["again", "own", "fresh"]
_ORIGINS = {"again": "You missed this one before", "own": "From one of your games"}
_GRADING_SECONDS = 3
_NAMED = 12


@dataclass(frozen=True)
class Attempt(Result, Noted):
    """The grade of the word that a player chose in a drill.

    Attributes:
        word: That word.
        passed: Whether a review would call it good.
        guesses_lost: The guesses to expect after it, less those after the best word.
        best: The word that the engine advises.
        reason: One sentence about the choice.
        likely: The likeliest few of the words that fit.
    """

    word: str
    passed: bool
    guesses_lost: float
    best: str
    reason: str
    likely: tuple[str, ...]


@dataclass(frozen=True)
class Drill(Result):
    """One position to practise, made by `practise`.

    Attributes:
        rows: The rows that lead to it.
        mode: `normal` or `hard`.
        habit: The kind of slip that it tempts.
        source: `again` if it was missed on an earlier day, `own` if it is from one of the player's
            games, and else `fresh`.
        prompt: The question to put to the player.
        game: The name of the daily game.
    """

    rows: tuple[Row, ...]
    mode: str
    habit: str
    source: Source = "fresh"
    prompt: str = ""
    game: str = NYT

    def answer(self, word: str, progress: Progress | None = None) -> Attempt:
        """Grade the player's word. The day's first try is the one that is kept."""
        position, work = _position(self.rows, self.mode, self.game), Work(progress=progress)
        word = position.game.word(word)
        position.check_legal(word)
        found = grade_move(position, advice_policy(position.game, {}), word, work)
        rows, notes = " ".join(as_rows(self.rows)), tuple[str, ...]()
        try:
            with opened(writing=True) as store:
                keep(store, Tried(rows, self.mode, self.habit, str(today()), found.good, self.game))
        except InputError as error:
            notes = (f"This try is not kept: {error}.",)
        reason, likely = remark(found, "", work).text, found.position.polite_likely(_NAMED)
        return Attempt(word, found.good, found.lost, found.advised, reason, likely, notes=notes)


def _undated_game(mode: str, game: str) -> Game:
    daily = daily_game(game)
    return load_game(lang=daily.lang, length=daily.length, hard=mode == "hard")


def _position(rows: Rows, mode: str, game: str) -> Position:
    """Return a drill's position. One of the player's own is set on the day that it was met."""
    own = {entry.id: entry for entry in games(player="", game=game).games if entry.mode == mode}
    slips = (slip for slip in slips_of(list(own.values())) if list(slip.rows) == as_rows(rows))
    if slip := next(slips, None):
        position = position_to_solve(game_of(own[slip.id], past(game=game).answers), rows)
    else:
        position = position_to_solve(_undated_game(mode, game), rows)
    if not len(position.candidates):
        raise InputError("no word fits these rows")
    return position


def drill_at(rows: Rows, mode: str, habit: str, source: Source = "fresh", game: str = NYT) -> Drill:
    """Return the drill of a given position."""
    position = _position(rows, mode, game)
    question = f"What is a good word for guess {len(position.rows) + 1} of {CAP}"
    if mode == "hard":
        question += ", in hard mode"
    origin = _ORIGINS.get(source, "A new position")
    prompt = f"{origin}. Beware of {SLIPS.get(habit, habit)}. {question}?"
    return Drill(position.rows, mode, habit, source, prompt, game)


def practise(
    *,
    habit: choices.Habit | None = None,
    hard: bool = False,
    skip: int = 0,
    game: str = NYT,
    progress: Progress | None = None,
) -> Drill:
    """Return the next position to practise.

    Args:
        habit: The kind of slip to practise. The default is the player's costliest.
        hard: Whether fresh positions are in hard mode.
        skip: How many positions to pass over first.
        game: Which daily game.
        progress: Called now and then with the steps done, their total and a status.
    """
    if habit is not None:
        check_choice("habit", habit, choices.Habit)
    check_range("skip", skip, 0, 10**6)
    game, grading = daily_game(game).name, Work(None, progress, _GRADING_SECONDS)
    with opened() as store:
        done = tried(store, game)
    own, _ = grade_games(games(player="", game=game).games, past(game=game).answers, grading)
    if grading.interrupted:
        raise KeyboardInterrupt
    worst = [found.habit for found in habits_of(own) if found.habit in SCENES]

    def drills() -> Iterator[Drill]:
        for rows, mode, kind, source in _waiting(done, own, worst):
            if habit in (None, kind):
                with suppress(InputError):  # its answer was a word that the list lacks
                    yield drill_at(rows, mode, kind, source, game)

    if found := next(islice(drills(), skip, None), None):
        return found
    kinds = [habit] if habit else worst[:2] or list(SCENES)[:3]
    mode, kind = "hard" if hard else "normal", kinds[(len(done) + skip) % len(kinds)]
    undated, seed = _undated_game(mode, game), f"{today()} {len(done)} {skip}"
    fresh = exercise(undated, advice_policy(undated, {}), kind, seed, Work(progress=progress))
    return drill_at(fresh.rows, mode, kind, game=game)


def _waiting(
    done: list[Tried], own: list[Entry], worst: list[str]
) -> Iterator[tuple[str, str, str, Source]]:
    """Yield the rows, mode, habit and source of each missed position, and then of each new slip."""
    for one in done:
        if not one.passed and one.day < str(today()):
            yield one.rows, one.mode, one.habit, "again"
    seen, modes = {(one.rows, one.mode) for one in done}, {entry.id: entry.mode for entry in own}
    for slip in sorted(slips_of(own), key=lambda slip: slip.habit not in worst[:1]):
        rows, mode = " ".join(slip.rows), modes[slip.id]
        if _worth_setting(slip) and (rows, mode) not in seen:
            seen.add((rows, mode))
            yield rows, mode, slip.habit, "own"


def _worth_setting(slip: Slip) -> bool:
    costly = slip.guesses_lost >= GOOD or slip.habit in ("gamble", "risk")
    return costly and 0 < len(slip.rows) < CAP
