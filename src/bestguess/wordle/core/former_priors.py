"""Weights that stored checkpoints are tied to, and that no option gives. They must never change."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from bestguess.wordle.core import priors
from bestguess.wordle.core.game import Game, Weights
from bestguess.wordle.core.history import known_before
from bestguess.words.bundled import bundled
from bestguess.words.frequency import frequencies, zipf

_FORMER_SNAPSHOT_DAYS = 1564


def former_games(game: Game) -> Iterator[Game]:
    """Yield the game under each weighting that a checkpoint for it may have been made with."""
    pasts = [game.undated_past.union(game.last_used)]
    if game.puzzle is not None:
        bundled_then = known_before(min(game.puzzle, _FORMER_SNAPSHOT_DAYS), None)
        pasts.append(game.undated_past.union(bundled_then.values()))
    notice = "The checkpoint was made with an earlier prior, so that applies."
    for past in pasts:
        for weights in _former_weights(game, np.where(game.among(past), priors.PAST_FACTOR, 1.0)):
            yield replace(game.reweighted(weights), notes=(*game.notes, notice))


def _former_weights(game: Game, factors: Weights) -> Iterator[Weights]:
    """Yield the weights that the game's prior has had, where past answers have these factors."""
    if game.prior != "likely":
        yield factors * game.without_past.weights
    elif game.source != "built":
        share = priors.TAIL_SHARE
        yield priors.with_tail(game.listed, _tail_by_frequency(game), factors, share, 0.5)
        tail = priors.tail_by_lexicon(game.table.lexicon, built=False)
        yield priors.with_tail(game.listed, tail, factors, share, 0.9)


def _tail_by_frequency(game: Game) -> Weights:
    """Weigh words by frequency alone, and regular plurals and past tenses a fiftieth of that."""
    tail = priors.logistic((zipf(frequencies(game.words, game.spelling)) - 2.6) / 0.35)
    english = set(bundled("english"))

    def inflected(word: str) -> bool:
        if word.endswith("ed"):
            return not english.isdisjoint((word[:-1], word[:-2], word[:-3] + "y"))
        if word.endswith(("us", "is")):
            return word[:-1] in english
        return word.endswith("s") and not word.endswith("ss")

    if game.spelling.english:
        tail[[inflected(word) for word in game.words]] *= 0.02
    return tail
