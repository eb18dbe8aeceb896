"""Reviewing the journal's games, each only once."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bestguess import wordle
from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.player.answers import past
from bestguess.player.journal import Entry, games, no_game
from bestguess.player.store import opened
from bestguess.wordle.core.history import History
from bestguess.wordle.reading.share import UNKNOWN, squares


class _OutOfTime(Exception):
    pass


def show_game(id: int, *, progress: Progress | None = None) -> "wordle.Review":
    """The review of one of the journal's games."""
    if not (found := [entry for entry in games().games if entry.id == id]):
        raise no_game(id)
    return _review(found[0], past().answers, progress)


def _review(entry: Entry, history: History, progress: Progress | None) -> "wordle.Review":
    grid = [] if UNKNOWN in entry.feedback[0] else map(squares, entry.feedback)
    share = "\n".join([f"Wordle {entry.puzzle} {entry.score if entry.won else 'X'}/6", *grid])
    return wordle.review(
        entry.guesses,
        answer=entry.answer,
        share=None if entry.guesses else share,
        hard=entry.mode == "hard",
        lang=entry.lang,
        length=len(entry.feedback[0]),
        puzzle=entry.puzzle,
        history=history,
        progress=progress,
    )


def grade_games(
    entries: Sequence[Entry], time_limit: float | None, progress: Progress | None
) -> Iterator[Entry | str]:
    """Each game as it is graded, or a notice. It is stored at once, so a stop loses one at most."""
    waiting = [entry for entry in entries if entry.ungraded]
    history, storing = past().answers if waiting else {}, True
    deadline = time.monotonic() + (time_limit or float("inf"))
    for done, entry in enumerate(waiting):

        def report(_done: int, _total: int, _status: str, done: int = done) -> None:
            if time.monotonic() > deadline:
                raise _OutOfTime
            if progress:
                progress(done, len(waiting), f"Grading game {done + 1:,} of {len(waiting):,}")

        try:
            report(0, 0, "")
            review = _review(entry, history, report)
        except _OutOfTime:
            break
        except InputError as error:
            yield f"Game {entry.id} cannot be graded: {error}."
            continue
        causes = [turn.cause for turn in review.turns[1:] if turn.cause]  # an opener is a habit
        grade = {
            "skill": review.skill,
            "luck": review.luck,
            "engine": len(review.engine_game),
            "causes": causes,
            "slips": [
                {"row": row, "cause": turn.cause, "lost": turn.guesses_lost, "best": turn.best}
                for row, turn in enumerate(review.turns, 1)
                if turn.cause
            ],
        }
        try:
            if storing:
                with opened(writing=True) as store:
                    update = "UPDATE games SET grade = ? WHERE id = ?"
                    store.execute(update, (json.dumps(grade), entry.id))
        except InputError as error:
            storing = False
            yield f"The grades are not kept, so the next run works them out again: {error}."
        yield replace(entry, grade=grade)
