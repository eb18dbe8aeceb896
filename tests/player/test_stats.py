import json
import sqlite3

import pytest

from bestguess import player, wordle
from bestguess.engine import work
from bestguess.player import grading

GAMES = {1831: "trace moist", 1832: "trace adieu tiger", 1833: "crimp scant"}


@pytest.fixture
def answers():
    answers = list(player.past().answers.values())
    for puzzle, words in GAMES.items():
        player.add_game(f"{words} {answers[puzzle]}", puzzle=puzzle)
    return answers


def test_grading_goes_newest_first_can_be_stopped_and_is_done_once(answers, monkeypatch, cli):
    def stop_at_the_second(entry, *more):
        if entry.puzzle == 1832:
            raise KeyboardInterrupt
        return review(entry, *more)

    review = grading._review
    monkeypatch.setattr(work, "cores", lambda: 1)
    monkeypatch.setattr(grading, "_review", stop_at_the_second)
    stopped = player.stats()
    assert (stopped.interrupted, stopped.ungraded) == (True, 2)
    assert [bool(game.grade) for game in player.games().games] == [False, False, True]
    monkeypatch.setattr(grading, "_review", review)
    reviews = [wordle.review(f"{words} {answers[n]}", puzzle=n) for n, words in GAMES.items()]
    found = player.stats()
    assert found.skill == pytest.approx(sum(review.skill for review in reviews) / 3)
    assert found.versus_engine.engine == sum(len(review.engine_game) for review in reviews) / 3
    assert (found.openers[0].name, found.openers[0].mean, bool(found.slips)) == ("trace", 3.5, True)
    monkeypatch.setattr(grading, "_review", None)
    assert player.stats() == found
    assert "Your costliest rows" in cli("wordle stats").out


def test_only_recent_games_are_graded_and_counted(answers, cli):
    assert cli("wordle stats --last 1 --json").json["games"] == 1
    assert [bool(game.grade) for game in player.games().games] == [False, False, True]
    assert cli("wordle stats --since 2026-06-25 --json").json["games"] == 2


def test_a_grade_under_the_old_rule_is_worked_out_again(answers, home):
    slip = {"row": 3, "cause": "chance", "lost": 0.91, "best": "octal"}
    old = {"skill": 0.09, "luck": 0.5, "engine": 3, "causes": ["chance"], "slips": [slip]}
    with sqlite3.connect(home / "player.sqlite") as store:
        store.execute("UPDATE games SET grade = ?", (json.dumps(old),))
    waiting = player.stats(last=1, time_limit=1e-9)
    assert (waiting.ungraded, waiting.skill, waiting.costliest) == (1, None, ())
    assert player.stats(last=1).skill == wordle.review("crimp scant acute", puzzle=1833).skill


def test_the_time_limit_covers_par(write):
    player.import_games(write("\n".join(f"Wordle {n} 3/6*" for n in range(900))))
    hurried = player.stats(time_limit=1e-9)
    assert (hurried.games, hurried.without_par > 800) == (900, True)
    assert player.stats(last=2).without_par == 0
    assert len(player.stats(last=2, time_limit=1e-9).pars) == 2


def test_practice_grades_a_slip_as_the_journal_does(answers):
    slips = {slip.rows: slip for slip in player.stats().costliest}
    drill = player.practise()
    slip = slips[tuple(f"{row.word}:{row.feedback}" for row in drill.rows)]
    attempt = drill.answer(slip.guess)
    assert (attempt.guesses_lost, attempt.best) == (slip.guesses_lost, slip.best)
    assert drill.answer(slip.best).guesses_lost == 0


@pytest.mark.slow
def test_another_daily_game_has_its_own_grades_and_practice():
    player.add_game("serao amigo termo", game="termo", puzzle="2026-09-01")
    assert (player.stats(game="termo").ungraded, player.stats().games) == (0, 0)
    assert player.show_game(1).word_list.startswith("pt")
    drill = player.practise(game="termo")
    assert drill.answer(wordle.suggest(drill.rows, lang="pt").suggestions[0].word).passed
