"""The answer model: each word's chance of being a day's answer, learned from the days before.

The NYT's editor picks from three pools: unused words of the old answer list, new words from outside
it, and repeats. The model learns how often each pool has been used lately, and which traits make a
word likelier within its pool. docs/advice.md explains it, and benchmarks/answer_model.py scores it.
"""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from bestguess.wordle.core.priors import Weights, tail_by_lexicon
from bestguess.wordle.core.word_table import Indices, Mask, WordTable
from bestguess.words.kinds import Kind

Traits = NDArray[np.float64]  # a row for each word, and a column for each trait

_FIRST_EDITED = 507  # earlier puzzles followed a fixed order, and say nothing of anyone's taste
_EARLY_PUZZLES = 200  # few people played these, and most repeats come from them
_HALF_LIFE = 40  # known days, after which a day counts half towards its pool's share
_PRIOR_DAYS = np.array([2, 0.5, 0.5])  # added to each pool's count, so that no share is zero
_NEWTON_STEPS = 8


def answer_chances(table: WordTable, listed: Mask, past: Mapping[int, str], puzzle: int) -> Weights:
    """Return each word's chance of being the answer to `puzzle`. None is zero.

    Args:
        table: The accepted words.
        listed: Which of them are on the old answer list.
        past: The known answers of earlier days, by puzzle number. It may have gaps.
        puzzle: The number of the day to predict.
    """
    days = np.array(sorted(day for day in past if past[day] in table.index), np.int64)
    answers = np.array([table.index[past[day]] for day in days.tolist()], np.int64)
    previous = _previous_uses(answers)
    repeated = previous >= 0
    pool_of_day = np.where(repeated, 2, np.where(listed[answers], 0, 1))
    recency = 0.5 ** (np.arange(len(days))[::-1] / _HALF_LIFE)
    shares = np.bincount(pool_of_day, recency, minlength=3) + _PRIOR_DAYS
    shares /= shares.sum()

    appeal = np.zeros((3, len(listed)))
    old_traits, new_traits, tail = _word_traits(table)
    unedited = np.zeros(len(listed), bool)
    unedited[answers[days < _FIRST_EDITED]] = True
    edited = days >= _FIRST_EDITED
    old, new = listed & ~unedited, ~listed & ~unedited
    appeal[0] = _learn(
        old_traits, old.astype(np.float64), answers[edited & (pool_of_day == 0)], caution=1
    )
    appeal[1] = _learn(new_traits, new * tail, answers[edited & (pool_of_day == 1)], caution=4)
    # The pool of repeats holds days, not words, so that a word counts from its latest use.
    day_traits = np.column_stack([days < _EARLY_PUZZLES, days / 730, old_traits[answers, 0]])
    of_days = _learn(day_traits, np.ones(len(days)), previous[repeated], caution=1)
    np.add.at(appeal[2], answers, of_days)

    unknown_days = puzzle - len(past)
    chances = np.zeros(len(listed))
    for share, pool in zip(shares, appeal, strict=True):
        if pool.any():
            chances += share * _after_unseen_picks(pool / pool.sum(), share * unknown_days)
    return chances / float(chances.sum())


def _previous_uses(answers: Indices) -> Indices:
    """Return for each answer the place of its previous use, or -1 if it had none."""
    latest: dict[int, int] = {}
    previous = []
    for place, word in enumerate(answers.tolist()):
        previous.append(latest.get(word, -1))
        latest[word] = place
    return np.array(previous, np.int64)


@lru_cache(maxsize=2)
def _word_traits(table: WordTable) -> tuple[Traits, Traits, Weights]:
    """Return the traits of old words, those of new words, and new words' base appeal."""
    lexicon, words = table.lexicon, np.array(table.words)
    inflected = lexicon.of_kind(Kind.INFLECTED)
    old = [
        np.clip(lexicon.zipf, 1, 5) - 3,
        np.clip(2.5 - lexicon.zipf, 0, 1.5),  # very rare in print
        np.maximum(lexicon.size - 20, 0) / 20,  # found only in larger dictionaries
        lexicon.rude,
        inflected,
        lexicon.of_kind(Kind.NAME),
        (np.diff(np.sort(table.letters)) == 0).any(1),  # a doubled letter
        *(np.strings.endswith(words, ending) for ending in ("ed", "er", "y")),
    ]
    new = [
        (lexicon.size >= 40) & (lexicon.size <= 60),  # known to most adults, but not everyday
        inflected,
        lexicon.of_kind(Kind.NOUN),
        np.strings.endswith(words, "s"),
    ]
    return np.array(old, float).T, np.array(new, float).T, tail_by_lexicon(lexicon, built=False)


def _learn(traits: Traits, base: Weights, picks: Indices, caution: float) -> Weights:
    """Return the appeal of what is left in a pool, after `picks` were taken from it in order.

    An item's appeal is `base * exp(traits @ taste)`, and its chance of being picked is its share of
    the appeal that is left: a conditional logit. Newton's method finds the likeliest taste, which
    a ridge penalty of `caution` pulls towards none.
    """
    taste = np.zeros(traits.shape[1])
    picked = traits[picks]
    for _ in range(_NEWTON_STEPS):
        appeal = base * np.exp(traits @ taste)
        taken = appeal[picks]
        # Before each pick, the pool held everything but the earlier picks.
        total = appeal.sum() - (taken.cumsum() - taken)
        taken_traits = taken[:, None] * picked
        mean = (appeal @ traits - (taken_traits.cumsum(0) - taken_traits)) / total[:, None]
        exposure = appeal * (1 / total).sum()
        exposure[picks] = taken * (1 / total).cumsum()
        slope = (picked - mean).sum(0) - caution * taste
        curvature = (traits.T * exposure) @ traits - mean.T @ mean + caution * np.eye(len(taste))
        step = np.linalg.solve(curvature, slope)
        taste += step / max(np.abs(step).max(), 1)  # a long step can overshoot
        if np.abs(step).max() < 1e-3:
            break
    appeal = base * np.exp(traits @ taste)
    appeal[picks] = 0
    return appeal


def _after_unseen_picks(chances: Weights, picks: float) -> Weights:
    """Return a pool's chances after some picks that are not known.

    The likelier a word, the likelier it is to have gone already, so the chances grow more even.
    """
    # However long the gap, the likeliest word stays the likeliest.
    picks = min(picks, 1 / chances.max())
    remaining = chances * np.exp(-picks * chances)
    return np.asarray(remaining / remaining.sum())
