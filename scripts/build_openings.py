"""Rebuild the stored opening advice for the bundled lists. All of it takes about 15 minutes.

Most lists are searched exhaustively. `nyt`, `equations` and hard mode on numbers are too large:
their 100 most promising openers are searched narrowly, and the best 20 of them again, wider.
Usage: python scripts/build_openings.py [LIST...]
"""

import json
import sys

import numpy as np

from bestguess.common import choices
from bestguess.common.storage import write_atomically
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Analysis
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import BOOK, book_key
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import EVERY_GUESS
from bestguess.words.bundled import WORDLE_LISTS

PLACES = 10


GENERATED = {
    "primes": ("primes", 5),
    "equations-7": ("equations", 7),
    "equations": ("equations", 8),
}


def search(name: str, hard: bool, vocabulary: choices.Vocabulary) -> tuple[str, dict[str, object]]:
    (words, length), narrow = (
        GENERATED.get(name, (name, 5)),
        name in ("nyt", "equations") or (hard and name in GENERATED),
    )
    game = load_game(words=words, length=length, hard=hard)
    policy, work = Policy(vocabulary=vocabulary), Work()
    analysis = Analysis(Position.start(game), policy, work)
    wide = analysis.contest(20 if narrow else 30)
    wide.run(analysis.shortlist(100 if narrow else 40), 3, work)
    contest = analysis.contest(PLACES)
    width = 8 if narrow else EVERY_GUESS
    contest.run(np.array([entry.guess for entry in wide.leaders]), width, work)
    if width == EVERY_GUESS:
        contest.finish(work)
    openers = [suggestion.to_record() for suggestion in analysis.outcome(contest)]
    title = f"{name}, {game.mode} mode, {vocabulary} words"
    print(
        title,
        *(f"{o['word']} {o['expected_guesses']:.4f}" for o in openers),
        flush=True,
    )
    return book_key(game, policy), {"for": title, "width": width, "openers": openers}


if __name__ == "__main__":
    names, stored = sys.argv[1:] or [*WORDLE_LISTS, *GENERATED], json.loads(BOOK.read_text())
    book = {key: entry for key, entry in stored.items() if entry["for"].split(",")[0] not in names}
    for name in names:
        vocabularies = ("familiar", "all") if name == "nyt" else ("all",)
        book.update(search(name, hard, words) for words in vocabularies for hard in (False, True))
    write_atomically(BOOK, json.dumps(book, indent=1) + "\n")
