import pytest

from bestguess import InputError, wordle


def left(assistant):
    return [board.remaining for board in assistant.advice().boards]


def test_feedback_alone_plays_the_top_suggestion():
    assert wordle.assist(words="original").add("bbbyb").rows == ("salet:BBBYB",)


def test_every_change_can_be_undone():
    played = wordle.assist().add("crane bybbb").add("moist=BYYBB")
    edited = played.edit(1, "BBBBB")
    assert edited.rows == ("crane:BBBBB", "moist:BYYBB")
    assert edited.restart().undo().undo() is played
    with pytest.raises(InputError, match="nothing to undo"):
        played.undo().undo().undo()


def test_undo_restores_every_board():
    start = wordle.assist(words="original", boards=4).add("crane:BGGBG,BBGBG,BYBBY,BBBBY")
    assert left(start) == [13, 44, 122, 127]
    later = start.add("brake:GGGGG,BBGBG,BYBBY,BBBBY")
    assert later.advice().boards[0].solved
    assert left(later.undo()) == [13, 44, 122, 127]


def test_a_typo_is_repaired_on_its_own_board():
    typed = (
        wordle.assist(boards=2)
        .add("crane:BYBBB,BBBBB")
        .add("moist:BYYBB,BBBBB")
        .add("rigor:YGGGG,BBBBB")
    )
    advice = typed.advice()
    assert advice.suggestions
    assert typed.repair(advice.repairs[0]).rows == (*typed.rows[:2], "rigor:BGGGG,BBBBB")


@pytest.mark.parametrize("strategy", ["entropy", "expected", "search"])
def test_a_certain_word_is_played_first(strategy):
    advice = wordle.suggest(
        "crane:GGGBG,BBBBB",
        boards=2,
        answers=["crate", "moist", "hoist", "foist"],
        strategy=strategy,
    )
    assert (advice.suggestions[0].word, advice.suggestions[0].answer_probability) == ("crate", 1)


def test_playouts_measure_the_guesses_to_come():
    # Both boards hide one of two words. A guess settles both, and is wasted if it solves neither.
    best = wordle.suggest(boards=2, answers=["crane", "moist"]).suggestions[0]
    assert best.expected_guesses == pytest.approx((1 + 2 + 2 + 2) / 4, abs=0.05)


def test_play_holds_the_player_to_the_rules():
    game = wordle.play(answers=["vigor"], words="nyt", hard=True).guess("CRANE")
    assert game.boards[0][0].feedback == "BYBBB"
    for word, message in [("moist", "must contain R"), ("rrrrr", "not in the word list")]:
        with pytest.raises(InputError, match=message):
            game.guess(word)
    won = game.guess(game.hint())
    assert (won.won, won.review().answer) == (True, "vigor")


def test_a_seed_fixes_the_answers():
    first, again, other = (wordle.play(boards=8, seed=seed).answers for seed in (1, 1, 2))
    assert first == again != other
    assert len(set(first)) == 8
