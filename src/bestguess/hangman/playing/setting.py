"""`hardest`: the fair words that cost a good player the most misses."""

from dataclasses import dataclass
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range
from bestguess.common.notices import Noted
from bestguess.common.results import Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.advice import MAX_TOP
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.playing.dealing import dealable
from bestguess.hangman.playing.simulation import Played, play_all, targets_of
from bestguess.words.reading.wordfile import WordSource


@dataclass(frozen=True)
class Hardest(Tabular, Noted):
    """The words that cost the engine the most misses.

    Attributes:
        word_list: The name of the guesser's dictionary.
        length: The length that was asked for, if any.
        lives: The number of misses that loses a game.
        fair: How many words were tried.
        words: The hardest of them, hardest first.
    """

    word_list: str
    length: int | None
    lives: int
    fair: int
    words: tuple[Played, ...]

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
    """Rank the words that `play` may deal by the misses that they cost the engine.

    Args:
        length: The length of the words. It is needed unless there are `targets`.
        targets: Words of your own to rank, for a guesser who does not know the list.
        top: How many to list. By default, all of the `targets` are listed.
        lives: The number of misses that loses a game.
        jobs: How many threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The dictionary.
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
    return Hardest(dictionary.name, length, lives, len(words), ranked, notes=played.notes)
