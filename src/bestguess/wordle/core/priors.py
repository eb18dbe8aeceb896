"""How likely each word is to be the answer when no day is named. See docs/advice.md."""

from collections.abc import Sequence

import numpy as np

from bestguess.common import choices
from bestguess.wordle.core.game import Weights as Weights
from bestguess.wordle.core.word_table import Mask
from bestguess.words.frequency import frequencies
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import Lexicon
from bestguess.words.spelling import Spelling

# The tail is the accepted words outside the answer list. In 2026, 19 of the NYT's first 233
# answers came from it.
TAIL_SHARE = 19 / 233
_TAIL_MOST = 0.9  # of a listed answer's weight
# No list says what a game in another language picks, so its less familiar words get more.
_BUILT_TAIL_SHARE = 0.3
# For earlier answers that have no dates. 22 of 201 answers were repeats, drawn from about 1,750
# used words. The other 179, less the tail's share, came from about 600 unused ones.
PAST_FACTOR = (22 / 1750) / ((179 - 201 * TAIL_SHARE) / 600)
_NYT_KINDS = {Kind.INFLECTED: 0.02, Kind.NAME: 0.2, Kind.ABBREVIATION: 0.1, Kind.INFORMAL: 0.5}
_BUILT_KINDS = {Kind.INFLECTED: 0.5, Kind.NAME: 0.05, Kind.ABBREVIATION: 0.05, Kind.FUNCTION: 0.3}
_RUDE_FACTOR = 0.02


def sigmoid(
    words: Sequence[str], spelling: Spelling, centre: float | None, width: float | None
) -> Weights:
    """Weigh words commoner than rank `centre` near 1, falling to 0 over a few `width`s of ranks."""
    ranks = np.empty(len(words))
    ranks[np.argsort(-frequencies(words, spelling), kind="stable")] = np.arange(len(words))
    centre = choices.SIGMOID_CENTRE if centre is None else centre
    return logistic((centre - ranks) / (width or choices.SIGMOID_WIDTH))


def likely(listed: Mask, lexicon: Lexicon, built: bool, factors: Weights) -> Weights:
    """Return the `likely` prior. `built` says that the list was made from word frequencies."""
    share = _BUILT_TAIL_SHARE if built else TAIL_SHARE
    return with_tail(listed, tail_by_lexicon(lexicon, built), factors, share, _TAIL_MOST)


def with_tail(listed: Mask, tail: Weights, factors: Weights, share: float, most: float) -> Weights:
    """Weigh the listed answers by `factors`, and divide a `share` of the total among the others.

    However short the tail, none of its words is raised by more than `most`.
    """
    weights = np.where(listed, factors, 0.0)
    tail = np.where(listed, 0.0, tail * factors)
    if tail.any():
        tail *= min(weights.sum() * share / (1 - share) / tail.sum(), most)
    return weights + tail


def tail_by_lexicon(lexicon: Lexicon, built: bool) -> Weights:
    """Weigh words by how many people know them, from 0 to 1.

    Frequency counts too, but mildly: SNAFU is seldom written, and everybody knows it.
    """
    known = lexicon.familiarity(_BUILT_KINDS if built else _NYT_KINDS)
    written = 0.05 + 0.95 * logistic((lexicon.zipf - 2) / 0.4)
    return np.asarray(known * written * np.where(lexicon.rude, _RUDE_FACTOR, 1))


def logistic(x: Weights) -> Weights:
    return np.asarray(1 / (1 + np.exp(-np.clip(x, -25, 25))))
