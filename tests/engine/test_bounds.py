"""`proven` is true only of the optimum, on the user's own weights, wherever a search is stopped."""

import random
from fractions import Fraction

import interrupts
import pytest
import signature
from oracles import hangman_costs, random_wordle, wordle_totals
from stopping import time_passes_at

from bestguess import hangman, wordle
from bestguess.engine.bounds import Bounds
from bestguess.engine.weights import shown_bounds
from bestguess.hangman.search import searcher as hangman_searcher
from bestguess.wordle.search import searcher as wordle_searcher


@pytest.mark.parametrize(
    "cross",
    [
        lambda: Bounds(11, 10),
        lambda: Bounds(0, 10).raised(11),
        lambda: Bounds(11).lowered(10, None),
        lambda: shown_bounds(10.000001, 10.0),
    ],
)
def test_bounds_that_cross_are_an_internal_error(cross):
    with pytest.raises(AssertionError, match="internal error"):
        cross()


def test_totals_that_differ_by_their_rounding_are_equal():
    assert shown_bounds(1234567890123, 1234567890120).proven
    assert shown_bounds(0.333333333332, 0.333333333333).proven
    assert not shown_bounds(10**15, 10**15 + 1).proven


def test_the_searches_have_not_changed():
    assert signature.node_counts() == {
        "crane": 12830,
        "salet, hard": 14330,
        "salet, strict": 14103,
        "weighted": 65513,
        "hangman": 75211,
    }


@pytest.mark.slow
def test_stops_at_seeded_moments():
    assert "false" not in {interrupts.trial(seed)[0] for seed in range(100)}


@pytest.mark.parametrize(
    ("module", "kernel", "number", "optimum"),
    [
        (wordle_searcher, "finish_groups", 0, 1382),
        (hangman_searcher, "write_strategy", -3, None),
        (hangman_searcher, "evaluate", -3, None),
    ],
)
def test_a_stop_between_any_two_steps(monkeypatch, module, kernel, number, optimum):
    search, real = interrupts.SEARCHES[number], getattr(module, kernel)
    truth, calls, verdicts = search(), [], set()
    assert optimum is None or truth.total == optimum

    def stopping(layout, *arguments):
        calls.append(None)
        layout.flag[0] |= len(calls) == last
        return real(layout, *arguments)

    monkeypatch.setattr(module, kernel, stopping)
    last = 0
    search(jobs=1)
    steps = len(calls)
    for last in {*range(1, 6), *range(max(steps - 5, 1), steps + 2)}:  # noqa: B007
        calls.clear()
        result = search(jobs=1)
        assert interrupts.is_true(result, truth)
        verdicts.add(result.proven)
    assert verdicts == {True, False}


@pytest.mark.parametrize("heavy", [90_000_000_000, 1e30])
@pytest.mark.slow
def test_a_heavy_word_does_not_hide_the_light_ones(heavy, tmp_path):
    weights = {"zzz": heavy, "zab": 60, "zcd": 1, "zdc": 1}
    found = hangman.solve(3, lives=1, dictionary=weights, save_tree=tmp_path / "tree")
    assert (found.value, found.proven, hangman.verify(tmp_path / "tree").losses) == (2, True, 2)
    best = hangman.suggest("___", lives=1, dictionary=weights, top=26).suggestions
    assert not any(s.proven and s.letter in "cd" for s in best[:1])
    counts = {"the": 23135851162, "bat": 1, "cat": 2, "hat": 140}
    assert hangman.solve(3, lives=1, dictionary=counts).value == 3


def awkward(draw, words):
    kinds = [0, 1, 7, 1 / 3, 0.1, 10**9 + 7, 2**52 + 1, 1e-20, 1e40]
    return {word: draw.choice(kinds) * draw.randint(1, 3) for word in words} | {words[0]: 1}


def holds(lower, upper, proven, optimum):
    shown = pytest.approx(float(optimum), rel=2e-11, abs=0)
    return (
        (lower <= optimum or lower == shown)
        and (upper >= optimum or upper == shown)
        and (
            not proven
            or upper
            == (optimum if isinstance(upper, int) and upper > 1e13 and optimum % 1 == 0 else shown)
        )
    )


@pytest.mark.slow
def test_bounds_are_on_the_users_own_weights():
    for seed in range(150):
        draw = random.Random(seed)
        options, mode = random_wordle(seed)
        weights = awkward(draw, list(options["answers"]))
        exact = {word: Fraction(weight) for word, weight in weights.items()}
        options |= {"answers": weights, "max_guesses": 6}
        if (found := wordle.solve(**options)).total:
            lifted = {word: weight or Fraction(1, 10**99) for word, weight in exact.items()}
            least = min(wordle_totals(lifted, options["guesses"], mode).values())
            assert holds(found.lower_bound, found.total, found.proven, least), seed
            assert found.proven or isinstance(found.total, int), seed  # ints show 16 digits
        for place, objective in enumerate(("losses", "misses")):
            costs = hangman_costs(exact, 2, lambda cost, place=place: cost[place])
            least = min(cost[place] for cost in costs.values())
            found = hangman.solve(
                len(min(weights)), objective=objective, lives=2, dictionary=weights
            )
            assert holds(found.lower_bound, found.value, found.proven, least), seed


@pytest.fixture(scope="module")
def stubborn():
    """Even the first, narrow round would take hours on these."""
    letters = [chr(0x4E00 + n) for n in range(1500)]
    return [
        "".join(pair)
        for pair in zip(letters * 2, random.Random(0).sample(letters * 2, 3000), strict=True)
    ]


@pytest.mark.slow
def test_a_time_limit_holds_in_the_first_round(stubborn, monkeypatch):
    for prove in (wordle.solve, wordle.rank):
        progress = time_passes_at("lower bound", 2e6, monkeypatch)
        assert not prove(
            answers=stubborn, max_guesses=100, time_limit=1e6, progress=progress
        ).proven
    found = hangman.solve(2, dictionary=stubborn, objective="misses", time_limit=1e-9)
    assert (found.proven, found.value > 0) == (False, True)


def test_a_time_limit_holds_in_the_set_up():
    found = wordle.solve(words="original", time_limit=1e-9)
    assert (found.guess, found.lower_bound, found.proven, found.nodes) == (None, 2315, False, 0)
    assert wordle.rank(words="original", time_limit=1e-9).unsettled == 12_972
    assert not wordle.forced_win(time_limit=1e-9).proven
    assert not wordle.openers(objective="identify", time_limit=1e-9).found
