import math
import random
from datetime import date
from statistics import fmean

import numpy as np
import pytest
from answer_model import surprise

from bestguess import wordle
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.advising.strategies import book
from bestguess.wordle.core.answer_model import _learn
from bestguess.wordle.core.history import LAST_NUMBER, day_of, snapshot
from bestguess.wordle.core.loading import load_game, opening_game
from bestguess.wordle.core.position import Position
from bestguess.words.bundled import bundled

NEXT = len(snapshot())


def shares(game):
    """The chance of an unused old word, of a new word and of a repeat."""
    chances, used = game.weights / game.weights.sum(), game.among(game.last_used)
    return [chances[pool].sum() for pool in (game.listed & ~used, ~game.listed & ~used, used)]


@pytest.mark.parametrize("seed", range(5))
def test_the_fit_is_the_likeliest_taste(seed):
    draw = np.random.default_rng(seed)
    traits, base = draw.normal(size=(30, 2)), draw.uniform(0.1, 1, 30)
    picks = np.argsort(-traits[:, 0] - draw.normal(size=30))[:12]

    def log_posterior(taste):
        left = {n: base[n] * math.exp(traits[n] @ taste) for n in range(30)}
        total = -(taste @ taste) / 2
        for pick in picks:
            total -= math.log(sum(left.values()) / left.pop(pick))
        return total

    appeal = _learn(traits, base, picks, caution=1)
    kept = appeal > 0
    taste = np.linalg.lstsq(traits[kept], np.log(appeal[kept] / base[kept]))[0]
    assert set(np.flatnonzero(~kept)) == set(picks)
    for nudge in ([0.01, 0], [-0.01, 0], [0, 0.01], [0, -0.01]):
        assert log_posterior(taste) > log_posterior(taste + nudge)


def test_surprise_on_the_latest_days_walking_forward():
    days = [day for day in snapshot() if date(2026, 8, 22) <= day <= date(2026, 9, 30)]
    assert fmean(map(surprise, days)) < 10.4


@pytest.mark.parametrize("pool", range(3))
def test_it_follows_the_editor(pool):
    used, old = set(snapshot().values()), set(bundled("nyt-answers"))
    pools = [old - used, set(bundled("nyt-guesses")) - old - used, used]
    picks = random.Random(pool).sample(sorted(pools[pool]), 120)
    history = snapshot() | {day_of(NEXT + n): word for n, word in enumerate(picks)}
    assert shares(load_game(puzzle=NEXT + 120, history=history))[pool] > 0.8


@pytest.mark.parametrize(
    ("puzzle", "history"),
    [
        (0, None),
        (1, None),
        (NEXT + 400, None),
        (LAST_NUMBER, None),
        (2000, {}),
        (2000, {day_of(n): "vigor" for n in range(2000)}),
        (2000, {day_of(1999): "qqqqq"}),
        (3000, {day_of(n): word for n, word in enumerate(bundled("nyt-answers"))}),
    ],
)
def test_no_past_makes_a_word_impossible(puzzle, history):
    weights = load_game(puzzle=puzzle, history=history).weights
    assert np.isfinite(weights).all()
    assert weights.min() > 0


def test_a_gap_evens_the_chances_and_keeps_the_shares():
    fresh, stale = load_game(puzzle=NEXT), load_game(puzzle=NEXT + 200)
    assert Position.start(stale).bits > Position.start(fresh).bits
    assert shares(stale) == pytest.approx(shares(fresh), abs=0.001)


def test_a_past_answer_is_explained():
    notes = {c.word: c.note for c in wordle.suggest("crane:BYBBB", puzzle=1900).candidates}
    assert notes["vigor"] == "VIGOR is unlikely: it was the answer on 8 October 2022."
    assert notes["shirt"] is None


@pytest.mark.parametrize("hard", [False, True])
def test_the_stored_openers_are_those_of_the_bundled_past(hard):
    game = opening_game(load_game(puzzle=NEXT + 90, hard=hard))
    assert book(game, advice_policy(game, {})), "run scripts/build_openings.py puzzle"
