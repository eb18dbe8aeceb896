"""Rebuild the stored opening advice for the bundled lists. All of it takes about 15 minutes.

Most lists are searched exhaustively, as `solve` does. `nyt`, `equations`, and hard mode on numbers
or on a day's puzzle take too long for that: their 100 most promising openers are searched narrowly,
and the best 20 of them again, wider.
Run it for `puzzle` whenever the bundled answers or the answer model change.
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
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.history import LAST_NUMBER
from bestguess.wordle.core.loading import load_game, opening_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import EVERY_GUESS
from bestguess.words.bundled import WORDLE_LISTS

PLACES = 10


GENERATED = {
    "primes": ("primes", 5),
    "equations-7": ("equations", 7),
    "equations": ("equations", 8),
}


def load(name: str, hard: bool) -> Game:
    if name == "puzzle":  # the days after the bundled answers
        return opening_game(load_game(puzzle=LAST_NUMBER, hard=hard))
    words, length = GENERATED.get(name, (name, 5))
    return load_game(words=words, length=length, hard=hard)


def search(name: str, hard: bool, vocabulary: choices.Vocabulary) -> tuple[str, dict[str, object]]:
    game = load(name, hard)
    narrow = name in ("nyt", "equations") or (hard and name in ("puzzle", *GENERATED))
    policy, work = Policy(vocabulary=vocabulary), Work()
    analysis = Analysis(Position.start(game), policy, work)
    wide = analysis.root_search(20 if narrow else 30)
    wide.search_in_parallel(analysis.shortlist(100 if narrow else 40), 3, work)
    root = analysis.root_search(PLACES)
    width = 8 if narrow else EVERY_GUESS
    root.search_in_parallel(np.array([entry.guess for entry in wide.leaders]), width, work)
    if width == EVERY_GUESS:
        root.prove(work)
    openers = [suggestion.to_record() for suggestion in analysis.outcome(root)]
    title = f"{name}, {game.mode} mode, {vocabulary} words"
    print(
        title,
        *(f"{o['word']} {o['expected_guesses']:.4f}" for o in openers),
        flush=True,
    )
    return book_key(game, policy), {"for": title, "width": width, "openers": openers}


if __name__ == "__main__":
    names = sys.argv[1:] or [*WORDLE_LISTS, "puzzle", *GENERATED]
    stored = json.loads(BOOK.read_text())
    book = {key: entry for key, entry in stored.items() if entry["for"].split(",")[0] not in names}
    for name in names:
        vocabularies = {"nyt": ("familiar", "all"), "puzzle": ("familiar",)}.get(name, ("all",))
        book.update(search(name, hard, words) for words in vocabularies for hard in (False, True))
    write_atomically(BOOK, json.dumps(book, indent=1) + "\n")
