"""Which words the computer may set, and how hard they are."""

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice
from bestguess.hangman.advising.letter_tables import presence
from bestguess.hangman.advising.orders import order_misses
from bestguess.hangman.core.dictionary import Candidates, Dictionary, Rows, Weights
from bestguess.hangman.core.priors import fair
from bestguess.words.frequency import frequencies
from bestguess.words.rude import is_rude

_LENGTHS = range(4, 11)  # from a built-in dictionary, unless a length is asked for


def dealable(dictionary: Dictionary, length: int | None, rude: bool) -> Candidates:
    """Return a built-in dictionary's fair words, or all but the rude ones of any other list."""
    everything = Candidates(dictionary.words, dictionary.weights)
    if dictionary.built_in and not dictionary.wider:
        allowed = fair(dictionary.words, dictionary.spelling, rude)
        if length is None:
            allowed &= np.isin(dictionary.lengths, _LENGTHS)
    else:
        allowed = np.array([rude or not is_rude(w, dictionary.spelling) for w in dictionary.words])
    pool = everything.take(np.flatnonzero(allowed))
    if length is not None:
        dictionary.opening(length)  # refuses a length that no word has
        pool = pool.take(np.flatnonzero([len(w) == length and w.isalpha() for w in pool.words]))
    if not pool:
        none = f"{dictionary.name} has no such word that is fair to set"
        raise InputError(none, "nothing-fair", "; see --rude")
    return pool


def at_level(dictionary: Dictionary, pool: Candidates, level: choices.Level) -> Candidates:
    """Return a third of the words, ranked by rarity and by what a fixed order of calls misses."""
    check_choice("level", level, choices.Level)
    own = Dictionary("", pool.words, pool.weights, dictionary.spelling, dictionary.prior)
    order, misses = "".join(presence(own)), np.zeros(len(pool))
    for length in set(own.lengths.tolist()):
        misses[own.lengths == length] = order_misses(own.of_length(length), "", order)
    rarity = -frequencies(pool.words, own.spelling)
    thirds = np.array_split(np.argsort(_ranks(misses) + _ranks(rarity), kind="stable"), 3)
    rows = thirds[("easy", "medium", "hard").index(level)]
    return pool.take(np.sort(rows)) if len(rows) else pool


def _ranks(values: Weights) -> Rows:
    return np.argsort(np.argsort(values, kind="stable"))
