"""`practise`: positions from the player's own slips, and then fresh ones like them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import islice
from typing import Literal

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, check_range
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.player.grading import grade_games
from bestguess.player.habits import SLIPS, Slip, habits_of, slips_of
from bestguess.player.journal import CAP, games
from bestguess.player.store import opened
from bestguess.player.tries import Tried, keep, tried
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Row, Rows, as_rows
from bestguess.wordle.reviewing.comparing import GOOD
from bestguess.wordle.reviewing.exercises import SCENES, exercise
from bestguess.wordle.reviewing.grader import grade_move
from bestguess.wordle.reviewing.remarks import remark

Source = Literal["again", "own", "fresh"]
_GRADING_SECONDS = 3
_NAMED = 12


@dataclass(frozen=True)
class Attempt(Result):
    """`likely` has the first few words that could be the answer."""

    word: str
    passed: bool
    guesses_lost: float
    best: str
    reason: str
    likely: tuple[str, ...]
    notices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Drill(Result):
    """One position, made by `practise`. It was missed on an earlier day (`again`), is from one of
    the player's `own` games, or is `fresh`."""

    rows: tuple[Row, ...]
    mode: str
    habit: str
    source: Source = "fresh"
    prompt: str = ""

    def answer(self, word: str, progress: Progress | None = None) -> Attempt:
        """Grade the player's word. The day's first try is the one that is kept."""
        position, policy = _posed(self.rows, self.mode)
        game, word, work = position.game, position.game.word(word), Work(None, progress)
        if word not in game.index:
            raise InputError(f"{game.spelling.upper(word)} is not in the word list")
        position.check_legal(word)
        comparison, notices = grade_move(position, policy, word, work), tuple[str, ...]()
        passed, rows = comparison.good, " ".join(as_rows(self.rows))
        try:
            with opened(writing=True) as store:
                keep(store, Tried(rows, self.mode, self.habit, str(date.today()), passed))
        except InputError as error:
            notices = (f"This try is not kept: {error}.",)
        likely = game.spell(position.likely[~game.rude[position.likely]][:_NAMED])
        reason = remark(comparison, "", work).text
        return Attempt(
            word, passed, comparison.lost, comparison.best.word, reason, (*likely,), notices
        )


def _posed(rows: Rows, mode: str) -> tuple[Position, Policy]:
    game = load_game(hard=mode == "hard")
    position = position_to_solve(game, rows)
    if not len(position.candidates):
        raise InputError("no word fits these rows")
    return position, advice_policy(game, {})


def drill_at(rows: Rows, mode: str, habit: str, source: Source = "fresh") -> Drill:
    position = _posed(rows, mode)[0]
    origin = {"again": "You missed this one before", "own": "From one of your games"}
    prompt = (
        f"{origin.get(source, 'A new position')}. Beware of {SLIPS.get(habit, habit)}. "
        f"What is a good word for guess {len(position.rows) + 1} of {CAP}"
        f"{', in hard mode' * (mode == 'hard')}?"
    )
    return Drill(position.rows, mode, habit, source, prompt)


def practise(
    *,
    habit: choices.Habit | None = None,
    hard: bool = False,
    skip: int = 0,
    progress: Progress | None = None,
) -> Drill:
    """The next position, after passing over `skip` of them. `hard` is for the fresh ones."""
    if habit is not None:
        check_choice("habit", habit, choices.Habit)
    check_range("skip", skip, 0, 10**6)
    with opened() as store:
        done, today = tried(store), str(date.today())
    own = {e.id: e for e in games(player="").games if e.lang in (None, "en")}
    own = {id: entry for id, entry in own.items() if len(entry.feedback[0]) == 5}
    graded = grade_games(list(own.values())[::-1], _GRADING_SECONDS, progress)
    own |= {entry.id: entry for entry in graded if not isinstance(entry, str)}
    worst = [h.habit for h in habits_of(list(own.values())) if h.habit in SCENES]
    slips = [s for s in slips_of(list(own.values())) if _worth_setting(s)]
    slips.sort(key=lambda slip: slip.habit not in worst[:1])
    seen = {(one.rows, one.mode) for one in done}
    waiting: list[tuple[str, str, str, Source]] = [
        (one.rows, one.mode, one.habit, "again")
        for one in done
        if not one.passed and one.day < today
    ]
    for slip in slips:
        if (key := (" ".join(slip.rows), own[slip.id].mode)) not in seen:
            seen.add(key)
            waiting.append((*key, slip.habit, "own"))

    def drills() -> Iterator[Drill]:
        for position in waiting:
            with suppress(InputError):  # its answer was a word that the list lacks
                yield from [drill_at(*position)] * (habit in (None, position[2]))

    if found := next(islice(drills(), skip, None), None):
        return found
    kinds, number = [habit] if habit else worst[:2] or list(SCENES)[:3], len(done) + skip
    mode, kind = "hard" if hard else "normal", kinds[number % len(kinds)]
    start, policy = _posed((), mode)
    fresh = exercise(start.game, policy, kind, f"{today} {len(done)} {skip}", Work(None, progress))
    return drill_at(fresh.rows, mode, kind)


def _worth_setting(slip: Slip) -> bool:
    costly = slip.guesses_lost >= GOOD or slip.habit in ("gamble", "risk")
    return costly and 0 < len(slip.rows) < CAP
