import pytest

from bestguess import wordle
from bestguess.wordle.core.history import day_of, snapshot


def test_nobody_is_marked_down_for_forgetting_an_answer():
    turn = wordle.review("crimp scant acute", puzzle=1833).turns[2]
    assert (turn.skill, turn.verdict, turn.cause) == (1, "best", None)
    assert turn.tip.startswith("ACUTE is unlikely: it was the answer on 26 December 2021.")
    rows = [f"{word}:{wordle.feedback(word, 'acute')}" for word in ("crimp", "scant")]
    checked = wordle.check("acute", rows, puzzle=1833)
    assert (checked.skill, checked.guesses_lost) == (1, turn.guesses_lost)
    assert checked.tip == "ACUTE is unlikely: it was the answer on 26 December 2021."


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("advised_for", [1925, None])
def test_following_the_advice_is_never_marked_down(advised_for, hard):
    answer, game = snapshot()[day_of(1925)], wordle.assist(puzzle=advised_for, hard=hard)
    while not game.advice().solved:
        game = game.add(wordle.feedback(game.advice().suggestions[0].word, answer))
    review = wordle.review(game.rows, puzzle=1925, hard=hard)
    assert (review.skill, sum(turn.guesses_lost for turn in review.turns)) == (1, 0)


def test_a_row_costs_the_smaller_of_its_two_losses():
    rows, words = "crane:BYBBB shout:BBYBB", "vigor,worry,droid,fjord"
    dated = wordle.check(words, rows, puzzle=1925).checks
    undated = wordle.check(words, rows).checks
    savings = [u.guesses_lost - d.guesses_lost for d, u in zip(dated, undated, strict=True)]
    assert min(savings) == 0 < max(savings)
