import csv
import random

import numpy as np
import pytest

from bestguess import InputError, wordle
from bestguess.engine.work import Work
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.rules import score
from bestguess.wordle.reviewing.typical import Manner, Typical

WORDS = "batch catch hatch latch match patch watch crane slate moist mummy bound found".split()


def test_the_kernel_agrees_with_games_played_one_by_one():
    game = load_game(answers=WORDS)
    model, draw, played = Typical(game, manner=Manner(0, 0, 0, 0, 0.05)), random.Random(1), []
    recall = dict(zip(game.spell(model.known), model.recall, strict=True))
    for _ in range(20_000):
        left, guess, turn = list(recall), game.words[model.known[draw.choice(model.openers)]], 1
        while guess != "hatch" and turn < 7:
            left = [word for word in left if score(guess, word) == score(guess, "hatch")]
            helped = draw.random() < 0.05 * turn
            guess = "hatch" if helped else draw.choices(left, [recall[w] for w in left])[0]
            turn += 1
        played.append(turn)
    expected = np.bincount(played, minlength=8)[1:] / len(played)
    assert model.scores(["hatch"], Work())[0] == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize(("mode", "error"), [("normal", 0.18), ("hard", 0.21)])
def test_par_meets_the_crowd_on_the_days_held_back(shared, mode, error):
    days = [d for d in csv.reader((shared / "crowd.csv").read_text().splitlines()) if d[2] == mode]
    real = np.array([day[3:] for day in days[-150:]], float)
    real /= real.sum(1, keepdims=True)
    ours = wordle.difficulty([day[1] for day in days[-150:]], hard=mode == "hard").words
    par, mean = [word.par for word in ours], real @ np.arange(1, 8)
    assert np.corrcoef(par, mean)[0, 1] > 0.82
    assert np.abs(par - mean).mean() < error
    assert np.mean([word.loss for word in ours]) == pytest.approx(real[:, -1].mean(), abs=0.005)


def test_rounding_in_the_last_digit_changes_no_game():
    words, here, there = ["modem", "denim", "betel"], Typical(load_game()), Typical(load_game())
    there.recall *= 1 + np.random.default_rng(0).integers(-2, 3, len(there.recall)) * 2.0**-52
    assert there.scores(words, Work()) == pytest.approx(here.scores(words, Work()), abs=1e-12)


def test_reasons_and_figures():
    hatch, raise_, odd = wordle.difficulty("hatch, raise zzzzz").words
    assert hatch.reason == "a trap (7 answers fit _ATCH); a doubled H"
    assert (raise_.reason, hatch.par - raise_.par > 1.5) == ("common letters", True)
    assert "a rare word" in odd.reason
    assert sum(hatch.distribution.values()) + hatch.loss == pytest.approx(1)
    assert wordle.difficulty("hatch", words="nyt-2309", jobs=1).words == (hatch,)


def test_a_list_is_ranked_with_a_notice_that_it_was_not_fitted():
    ranked = wordle.difficulty(answers=WORDS)
    assert sorted(w.word for w in ranked.words) == sorted(WORDS)
    assert ranked.words[0].word.endswith("atch")
    assert "rough guide" in ranked.notices[0]


def test_a_review_has_par_once_the_game_is_over():
    word = wordle.difficulty("vigor").words[0]
    won = wordle.review("crane moist vigor")
    later = word.loss + sum(word.distribution[n] for n in (4, 5, 6))
    assert (won.par, won.beats) == pytest.approx((word.par, later + word.distribution[3] / 2))
    assert "estimate" in won.par_remark
    going = wordle.review("crane moist", answer="vigor")
    assert going.par is going.beats is going.par_remark is None


def test_a_share_with_no_words():
    share = "Wordle 1,234 3/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩"
    review = wordle.review(share=share)
    assert (review.answer, review.skill, review.turns, review.won) == ("vinyl", None, (), True)
    assert "VINES" in review.squares[1].remark
    assert wordle.review(share="Wordle 1,234 3/6").beats == review.beats > 0.5
    with pytest.raises(InputError, match="answer is unknown"):
        wordle.review(share=share.replace("1,234", "9,000"))


def test_play_starts_from_rows():
    assert wordle.play("batch:BGGGG", seed=1).guess("climb").guesses == ("batch", "climb")
    dealt = {wordle.play("batch:BGGGG", seed=seed).answers[0] for seed in range(30)}
    assert dealt == {"catch", "hatch", "latch", "match", "patch", "watch"}
    for rows, why in (("batch:GGGGG", "end the game"), ("zzzzz:GGGGB", "no word fits")):
        with pytest.raises(InputError, match=why):
            wordle.play(rows)
