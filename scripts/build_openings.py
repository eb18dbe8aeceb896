"""Rebuild the stored opening advice for the bundled lists. It takes about ten minutes.

The equally likely lists are searched exhaustively. The weighted `nyt` list is too large for that:
its 300 most promising openers are searched narrowly, and the best 30 of them again, wider.
Usage: python scripts/build_openings.py
"""

import json

import numpy as np

from bestguess.engine.work import Work
from bestguess.storage import write_atomically
from bestguess.wordle.advising.analysis import Analysis
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import BOOK, book_key
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.search.state import EVERY_GUESS
from bestguess.words.bundled import WORDLE_LISTS

PLACES = 10


def search(name: str, hard: bool) -> tuple[str, dict[str, object]]:
    game, policy, work = load_game(words=name, hard=hard), Policy(), Work()
    analysis = Analysis(Position.start(game), policy, work)
    wide = analysis.contest(30)
    wide.run(analysis.shortlist(300 if name == "nyt" else 40), 3, work)
    contest = analysis.contest(PLACES)
    width = 16 if name == "nyt" else EVERY_GUESS
    contest.run(np.array([entry.guess for entry in wide.leaders]), width, work)
    if width == EVERY_GUESS:
        contest.run(contest.by_promise(), width, work)
    openers = [suggestion.to_record() for suggestion in analysis.outcome(contest)]
    print(
        book_key(game, policy),
        *(f"{o['word']} {o['expected_guesses']:.4f}" for o in openers),
        flush=True,
    )
    return book_key(game, policy), {"width": width, "openers": openers}


if __name__ == "__main__":
    book = dict(search(name, hard) for name in WORDLE_LISTS for hard in (False, True))
    write_atomically(BOOK, json.dumps(book, indent=1) + "\n")
