"""Reviewing the journal's games, each only once."""

import json
import time
from collections.abc import Sequence

from bestguess import wordle
from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.player.answers import past
from bestguess.player.journal import Entry
from bestguess.player.store import opened


class _OutOfTime(Exception):
    pass


def grade_games(
    entries: Sequence[Entry], time_limit: float | None, progress: Progress | None
) -> tuple[str, ...]:
    """Each grade is stored as soon as it is known, so stopping loses one game's work at most."""
    waiting = [entry for entry in entries if entry.guesses and entry.grade is None]
    history, notices = past().answers if waiting else {}, []
    deadline = time.monotonic() + (time_limit or float("inf"))
    for done, entry in enumerate(waiting):

        def report(_done: int, _total: int, _status: str, done: int = done) -> None:
            if time.monotonic() > deadline:
                raise _OutOfTime
            if progress:
                progress(done, len(waiting), f"Grading game {done + 1:,} of {len(waiting):,}")

        try:
            report(0, 0, "")
            review = wordle.review(
                entry.guesses,
                answer=entry.answer,
                hard=entry.mode == "hard",
                lang=entry.lang,
                length=len(entry.guesses[0]),
                puzzle=entry.puzzle,
                history=history,
                progress=report,
            )
        except _OutOfTime:
            break
        except InputError as error:
            notices.append(f"Game {entry.id} cannot be graded: {error}.")
            continue
        causes = [turn.cause for turn in review.turns[1:] if turn.cause]  # an opener is a habit
        grade = {
            "skill": review.skill,
            "luck": review.luck,
            "engine": len(review.engine_game),
            "causes": causes,
        }
        with opened(writing=True) as store:
            store.execute("UPDATE games SET grade = ? WHERE id = ?", (json.dumps(grade), entry.id))
    return tuple(notices)
