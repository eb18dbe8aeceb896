"""`hardest`: the fair words that cost a good player the most misses."""

from dataclasses import dataclass
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_range
from bestguess.common.results import Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.advice import MAX_TOP
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.playing.dealing import dealable
from bestguess.hangman.playing.simulation import Played, play_all


@dataclass(frozen=True)
class Hardest(Tabular):
    """`fair` counts the words that were tried. Misses are counted to the end of each."""

    word_list: str
    length: int
    lives: int
    fair: int
    words: tuple[Played, ...]
    notices: tuple[str, ...]

    _TABLE = "words"


def hardest(
    length: int,
    *,
    top: int = choices.RANKED,
    lives: int = choices.LIVES,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Hardest:
    """The words that `play` may deal, by what they cost the engine's own advice."""
    check_lives(lives)
    check_range("top", top, 1, MAX_TOP)
    dictionary = load_dictionary(**options)
    words = dealable(dictionary, length, bool(options.get("rude"))).words
    played = play_all(dictionary, words, "search", lives, Work(jobs, progress), listed=top)
    return Hardest(dictionary.name, length, lives, len(words), played.hardest, dictionary.notices)
