"""How likely each word is to be the answer. docs/advice.md derives the constants."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from bestguess.common import choices
from bestguess.common.cache import cached, digest
from bestguess.words.bundled import bundled
from bestguess.words.frequency import frequencies, zipf
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import Lexicon, Mask
from bestguess.words.spelling import Spelling

# In 2026, 19 of the NYT's first 233 answers came from outside its old list.
TAIL_SHARE = 19 / 233
TAIL_MOST = 0.9  # of a listed answer's weight
# 22 of 201 answers were repeats, drawn from about 1,750 used words. The other 179, less the
# tail's share, came from about 600 unused ones. Word for word, that is about one to twenty.
PAST_FACTOR = (22 / 1750) / ((179 - 201 * TAIL_SHARE) / 600)
INFLECTED_FACTOR = 0.02
# No list says what a game in another language picks, so its less familiar words get more.
BUILT_TAIL_SHARE = 0.3
_NYT_KINDS = {
    Kind.INFLECTED: INFLECTED_FACTOR,
    Kind.NAME: 0.2,
    Kind.ABBREVIATION: 0.1,
    Kind.INFORMAL: 0.5,
}
_BUILT_KINDS = {Kind.INFLECTED: 0.5, Kind.NAME: 0.05, Kind.ABBREVIATION: 0.05, Kind.FUNCTION: 0.3}
_RUDE_FACTOR = 0.02
# A word at this Zipf frequency has half the weight of a very common one.
_FAMILIAR_ZIPF, _ZIPF_WIDTH = 2.6, 0.35

Weights = NDArray[np.float64]


def sigmoid(
    words: Sequence[str], spelling: Spelling, centre: float | None, width: float | None
) -> Weights:
    """Near 1 for words commoner than rank `centre`, falling to 0 over a few `width`s of ranks."""
    ranks = np.empty(len(words))
    ranks[np.argsort(-frequencies(words, spelling), kind="stable")] = np.arange(len(words))
    centre = choices.SIGMOID_CENTRE if centre is None else centre
    return _logistic((centre - ranks) / (width or choices.SIGMOID_WIDTH))


def likely(listed: Mask, tail: Weights, past: Weights, share: float, most: float) -> Weights:
    """The listed answers weigh 1 each, times `past`. The other words divide a `share` by `tail`."""
    weights, tail = np.where(listed, past, 0.0), np.where(listed, 0.0, tail * past)
    if tail.any():
        # However short the tail, none of its words may weigh more than `most`.
        tail *= min(weights.sum() * share / (1 - share) / tail.sum(), most)
    return weights + tail


def tail_by_lexicon(lexicon: Lexicon, built: bool) -> Weights:
    """Frequency counts too, but mildly: SNAFU is seldom written, and everybody knows it."""
    known = lexicon.familiarity(_BUILT_KINDS if built else _NYT_KINDS)
    written = 0.05 + 0.95 * _logistic((lexicon.zipf - 2) / 0.4)
    return np.asarray(known * written * np.where(lexicon.rude, _RUDE_FACTOR, 1))


def tail_by_frequency(words: Sequence[str], spelling: Spelling) -> Weights:
    """For `likely-v1`. Checkpoints are tied to these weights, so they must never change."""
    tail = _logistic((zipf(frequencies(words, spelling)) - _FAMILIAR_ZIPF) / _ZIPF_WIDTH)
    if spelling.english:
        inflected = cached("inflected", digest("\n".join(words)), lambda: _inflected(words))
        tail[inflected] *= INFLECTED_FACTOR
    return tail


def past_factors(words: Sequence[str], past: Collection[str]) -> Weights:
    return np.array([PAST_FACTOR if word in past else 1.0 for word in words])


def _logistic(x: Weights) -> Weights:
    return np.asarray(1 / (1 + np.exp(-np.clip(x, -25, 25))))


def _inflected(words: Sequence[str]) -> list[int]:
    """Where the regular plurals and past tenses are."""
    english = set(bundled("english"))

    def inflected(word: str) -> bool:
        if word.endswith("ed"):
            return not english.isdisjoint((word[:-1], word[:-2], word[:-3] + "y"))
        if word.endswith(("us", "is")):
            return word[:-1] in english
        return word.endswith("s") and not word.endswith("ss")

    return [index for index, word in enumerate(words) if inflected(word)]
