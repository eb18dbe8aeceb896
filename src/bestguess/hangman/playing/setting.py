"""`hardest`: the fair words that cost a good player the most misses."""

from dataclasses import dataclass
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range
from bestguess.common.results import Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.advice import MAX_TOP
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.playing.dealing import dealable
from bestguess.hangman.playing.simulation import Played, play_all, targets_of
from bestguess.words.reading.wordfile import WordSource


@dataclass(frozen=True)
class Hardest(Tabular):
    """`fair` counts the words that were tried. Misses are counted to the end of each."""

    word_list: str
    length: int | None
    lives: int
    fair: int
    words: tuple[Played, ...]
    notices: tuple[str, ...]

    _TABLE = "words"


def hardest(
    length: int | None = None,
    *,
    targets: WordSource | None = None,
    top: int | None = None,
    lives: int = choices.LIVES,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Hardest:
    """The words that `play` may deal, by what they cost the engine's own advice.

    `targets` are words of one's own, which the guesser does not know to be the list.
    """
    check_lives(lives)
    check_range("top", choices.RANKED if top is None else top, 1, MAX_TOP)
    dictionary = load_dictionary(**options)
    if targets is not None:
        words, notices = targets_of(dictionary, targets, length, options)
    elif length is None:
        raise InputError("hardest needs a length, or targets")
    else:
        words, notices = dealable(dictionary, length, bool(options.get("rude"))).words, ()
        top = top or choices.RANKED
    played = play_all(dictionary, words, "search", lives, Work(jobs, progress), notices)
    ranked = tuple(sorted(played.results, key=lambda game: -game.misses))[:top]
    return Hardest(dictionary.name, length, lives, len(words), ranked, played.notices)
