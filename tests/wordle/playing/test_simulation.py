import pytest

from bestguess import InputError, wordle
from bestguess.words.bundled import bundled


@pytest.mark.parametrize(("opener", "total"), [("", 8020), ("salet", 7946)])
def test_greedy_totals(opener, total):
    result = wordle.simulate(words="original", strategy="entropy", opener=opener)
    assert (result.games, result.total) == (2315, total)
    assert sum(n * games for n, games in result.distribution.items()) == total


def test_search_attains_the_optimum_and_no_strategy_beats_it():
    options = {"answers": bundled("original-answers")[::4], "opener": "fuzzy", "guesses": ["fuzzy"]}
    strategies = ("entropy", "expected", "lookahead", "search")
    totals = [wordle.simulate(strategy=strategy, **options).total for strategy in strategies]
    assert max(totals) > totals[-1] == min(totals) == wordle.solve(**options).total


def test_games_are_played_past_the_cap():
    result = wordle.simulate(answers=[f"{c}ight" for c in "flmnrst"], max_guesses=3)
    assert (result.total, result.losses, result.worst) == (28, 4, 7)


def test_targets_outside_the_answers_are_still_found():
    result = wordle.simulate(
        words="original", targets=["guano", "crane", "zzzzz"], strategy="entropy"
    )
    assert sorted(game.guesses[-1] for game in result.hardest) == ["crane", "guano"]
    assert "Left out 1 target" in result.notices[0]
    with pytest.raises(InputError, match="accepts no word"):
        wordle.simulate(targets=["zzzzz"])


def test_seeded_boards_repeat_on_any_number_of_threads():
    one, two = (
        wordle.simulate(words="original", boards=4, games=12, seed=3, jobs=n) for n in (1, 2)
    )
    assert one == two
    assert (one.max_guesses, one.losses) == (9, 0)
    assert all(set(game.answers) <= set(game.guesses) for game in one.hardest)
