import csv
import io
import json
import os
import random
import subprocess
import sys
from statistics import fmean, stdev

import pytest
from oracles import colours, is_legal, random_words, wordle_totals

from bestguess import InputError, wordle
from bestguess.wordle.advising.policy import LOSS_PENALTY
from bestguess.wordle.reviewing import grader, grading
from bestguess.words.bundled import bundled

SMALL = {"answers": bundled("original-answers")[::16], "guesses": bundled("original-answers")[::9]}
ANSWER, OTHER, THIRD = SMALL["answers"][5], *SMALL["answers"][40:42]


def random_game(draw, answers, guesses, mode="normal", cap=6):
    answer, played = draw.choice(answers), []
    while answer not in played and len(played) < cap:
        legal = [
            g for g in guesses if all(is_legal(g, p, colours(p, answer), mode) for p in played)
        ]
        fitting = [a for a in answers if all(colours(p, a) == colours(p, answer) for p in played)]
        played.append(draw.choice(legal if draw.random() < 0.5 else fitting))
    return {"answer": answer, "guesses": played}


@pytest.mark.parametrize("mode", ["normal", "hard"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("SEEDS", 12))))
def test_every_loss_agrees_with_brute_force(seed, mode):
    draw, cap = random.Random(seed), 3 + seed % 3
    guesses = random_words(draw, 18, 3, "abcde")
    weights = {
        word: draw.choice([1, 1 + seed % 4]) for word in draw.sample(guesses, 2 * len(guesses) // 3)
    }
    games = [random_game(draw, list(weights), guesses, mode, cap) for _ in range(8)]
    rules = {"answers": weights, "guesses": guesses, "max_guesses": cap, "hard": mode == "hard"}
    for game in wordle.grade(games, **rules).games:
        left, legal = weights, guesses
        for turn, move in enumerate(game.turns):
            costs = wordle_totals(left, legal, mode, cap - turn, LOSS_PENALTY)
            least = min(costs.values())
            assert (move.proven, costs[move.best]) == (True, least)
            always_winning = wordle_totals(left, legal, mode, cap - turn)
            if all(costs[word] == always_winning[word] for word in (move.guess, move.best)):
                lost = (costs[move.guess] - least) / sum(left.values())
                assert move.guesses_lost == pytest.approx(lost, abs=1e-12)
            assert move.skill < 1 or costs[move.guess] == least
            left = {w: x for w, x in left.items() if colours(move.guess, w) == move.feedback}
            legal = [w for w in legal if is_legal(w, move.guess, move.feedback, mode)]


@pytest.mark.parametrize("mode", ["normal", "hard"])
def test_a_loss_is_the_difference_of_two_proofs(mode):
    draw, rules = random.Random(1), SMALL | {"hard": mode == "hard"}
    games = [random_game(draw, *SMALL.values(), mode) for _ in range(5)]
    for game in wordle.grade(games, **rules).games:
        rows = []
        for move in game.turns[:3]:
            best, played = (
                wordle.solve(rows, **rules),
                wordle.solve(rows, opener=move.guess, **rules),
            )
            assert move.guesses_lost == pytest.approx(played.mean - best.mean, abs=1e-9)
            assert (
                move.guesses_lost == wordle.check(move.guess, rows, rude=True, **rules).guesses_lost
            )
            rows.append(f"{move.guess}:{move.feedback}")


def test_neither_order_nor_threads_change_anything():
    draw = random.Random(2)
    games = [random_game(draw, *SMALL.values()) for _ in range(40)]
    forwards = wordle.grade(games, jobs=1, **SMALL).games
    grader._remembered.clear()
    backwards = wordle.grade(games[::-1], jobs=3, **SMALL).games[::-1]
    assert [game.turns for game in forwards] == [game.turns for game in backwards]


def test_bad_moves_are_marked_and_do_not_stop_the_run():
    clean, messy, answerless = wordle.grade(
        [
            {"answer": ANSWER, "guesses": [OTHER, ANSWER]},
            {"answer": ANSWER, "guesses": ["planet", OTHER.upper(), "zzzzz", None, "", ANSWER]},
            {"answer": "planet", "guesses": [OTHER]},
        ],
        **SMALL,
    ).games
    assert [move.legal for move in messy.turns] == [False, True, False, False, False, True]
    assert (messy.won, messy.guesses_lost) == (True, pytest.approx(clean.guesses_lost + 4))
    assert (messy.turns[1], messy.turns[0].best) == (clean.turns[0], clean.turns[0].best)
    assert (answerless.turns, "6 letters" in answerless.problem) == ((), True)


def test_a_dated_game_is_graded_as_its_review_is():
    (game,) = wordle.grade([{"puzzle": 1833, "guesses": ["crimp", "scant", "acute"]}]).games
    review = wordle.review("crimp scant acute", puzzle=1833)
    assert [(m.guesses_lost, m.best) for m in game.turns] == [
        (turn.guesses_lost, turn.best) for turn in review.turns
    ]
    assert (game.skill, game.luck) == (review.skill, review.luck)


def test_the_command_sums_up_by_any_field(cli, write, home, tmp_path):
    draw = random.Random(3)
    records = [random_game(draw, *SMALL.values()) | {"model": f"=m{n % 2}"} for n in range(9)]
    log = write("\n".join(map(json.dumps, records)), "log.jsonl")
    lists = [f"--{key}={write(chr(10).join(words), key)}" for key, words in SMALL.items()]
    found = cli("wordle grade --json --by model", log, *lists, "--plot", tmp_path / "a.svg").json
    assert [game["answer"] for game in found["games"]] == [game["answer"] for game in records]
    losses = [game["guesses_lost"] for game in found["games"][::2]]
    (group,) = (group for group in found["summary"] if group["group"] == "=m0")
    assert [group[key] for key in ("games", "guesses_lost", "error")] == pytest.approx(
        [5, fmean(losses), stdev(losses) / 5**0.5]
    )
    sheet = list(csv.DictReader(io.StringIO(cli("wordle grade --csv -", log, *lists).out)))
    assert (len(sheet), sheet[0]["model"]) == (sum(len(r["guesses"]) for r in records), "'=m0")
    assert "=m1" in cli("wordle grade --by model", log, *lists).out
    assert "they have 'answer'" in cli("wordle grade --by modle", log, *lists).err
    assert not home.exists()


def test_ctrl_c_keeps_the_games_that_are_done(monkeypatch):
    def luck_of(*_):
        if next(calls) == 4:
            raise KeyboardInterrupt
        return 0.5

    calls = iter(range(100))
    monkeypatch.setattr(grading, "luck_of", luck_of)
    found = wordle.grade([{"answer": ANSWER, "guesses": [OTHER, ANSWER]}] * 5, jobs=1, **SMALL)
    assert (found.interrupted, len(found.games), found.summary[0].games) == (True, 2, 2)


def test_the_environment():
    gymnasium = pytest.importorskip("gymnasium")
    from gymnasium.utils.env_checker import check_env

    env = gymnasium.make("bestguess:bestguess/Wordle-v0", **SMALL)
    check_env(env.unwrapped)
    env.reset(options={"answer": ANSWER})
    board, reward, over, _, info = env.step(OTHER)
    (game,) = wordle.grade([{"answer": ANSWER, "guesses": [OTHER]}], **SMALL).games
    assert (board, -reward, over) == (f"{OTHER}:{colours(OTHER, ANSWER)}", game.guesses_lost, False)
    steps = [env.step("no word") for _ in range(5)]
    assert [step[1:3] for step in steps] == [(-1, False)] * 4 + [(-1, True)]
    with pytest.raises(InputError, match="over"):
        env.step(THIRD)

    played, over = [], False
    while not over:  # a refused action tells the best word, which is then played in a new game
        env.reset(options={"answer": ANSWER})
        assert all(env.step(word)[1] == 0 for word in played)
        played.append(env.step("")[4]["best"])
        _, reward, over, _, info = env.step(played[-1])
        assert (reward, info["proven"]) == (0, True)


@pytest.mark.parametrize("imports", ["bestguess, gymnasium", "gymnasium, bestguess"])
def test_the_environment_is_registered_whichever_is_imported_first(imports):
    pytest.importorskip("gymnasium")
    code = f"import {imports}; gymnasium.spec('bestguess/Wordle-v0')"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_play_can_be_given_its_answer():
    assert wordle.play(answer="VIGOR").guess("vigor").won
    with pytest.raises(InputError, match="single board"):
        wordle.play(answer="vigor", boards=2)
