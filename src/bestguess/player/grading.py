"""Reviewing the journal's games, each only once."""

import json
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.player.answers import past
from bestguess.player.daily import NYT
from bestguess.player.journal import Entry, games, no_game
from bestguess.player.store import opened
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import History
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.reviewing.game_review import Review, review_game, review_squares

# A stored grade names the rule that made it. Raise this to have every game graded again.
RULE = 2


def show_game(id: int, *, progress: Progress | None = None) -> Review:
    """Review one of the journal's games.

    Args:
        id: The game's number in the journal.
        progress: Called now and then with the steps done, their total and a status.
    """
    entry = next((entry for entry in games(game=None).games if entry.id == id), None)
    if entry is None:
        raise no_game(id)
    return _review(entry, past(game=entry.game).answers, Work(progress=progress))


def game_of(entry: Entry, history: History) -> Game:
    """Return the game that an entry was played in, with what was known before its day."""
    options = Options(lang=entry.lang, length=len(entry.feedback[0]), hard=entry.mode == "hard")
    if entry.game == NYT:
        options |= Options(puzzle=entry.puzzle, history=history)
    elif entry.date:
        earlier = [word for day, word in history.items() if day < date.fromisoformat(entry.date)]
        options["past"] = earlier or None
    return load_game(**options)


def answer_of(entry: Entry, history: History) -> str | None:
    """Return an entry's answer. A share has none of its own, but its day's may be known."""
    if entry.answer or not entry.date:
        return entry.answer
    return history.get(date.fromisoformat(entry.date))


def _review(entry: Entry, history: History, work: Work) -> Review:
    game, answer = game_of(entry, history), answer_of(entry, history)
    policy = advice_policy(game, {})
    if not entry.guesses:
        return review_squares(game, policy, entry.feedback, answer, work)
    words = [game.word(word) for word in entry.guesses]
    return review_game(game, policy, words, game.word(answer or words[-1]), work)


def grade_games(
    entries: Sequence[Entry], history: History, work: Work
) -> tuple[list[Entry], tuple[str, ...]]:
    """Grade the games that need it, the last first, until the work is stopped.

    Each grade is stored at once, so a stop loses little.

    Returns:
        The entries, with no grade where a current one is still lacking, and any notices.
    """
    graded = {
        entry.id: entry if (entry.grade or {}).get("rule") == RULE else replace(entry, grade=None)
        for entry in entries
    }
    waiting = [entry for entry in reversed(graded.values()) if entry.guesses and not entry.grade]
    notices: dict[object, str] = {}

    def grade(entry: Entry) -> None:
        try:
            figures = _figures(_review(entry, history, work.nested()))
        except InputError as error:
            notices[entry.id] = f"Game {entry.id} cannot be graded: {error}."
            return
        graded[entry.id] = replace(entry, grade=figures)
        try:
            with opened(writing=True) as store:
                update = "UPDATE games SET grade = ? WHERE id = ?"
                store.execute(update, (json.dumps(figures), entry.id))
        except InputError as error:
            notices[None] = f"The grades are not kept, so the next run works them out: {error}."

    with work.until_stopped():
        work.map(grade, waiting, "Grading games")
    return list(graded.values()), tuple(notices.values())


def _figures(review: Review) -> dict[str, Any]:
    """Return what the journal stores of a review."""
    return {
        "rule": RULE,
        "skill": review.skill or 0.0,
        "luck": review.luck,
        "engine": len(review.engine_game),
        "causes": [turn.cause for turn in review.turns[1:] if turn.cause],
        "slips": [
            {"row": row, "cause": turn.cause, "lost": turn.guesses_lost, "best": turn.best}
            for row, turn in enumerate(review.turns, 1)
            if turn.cause
        ],
    }
