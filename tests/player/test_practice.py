import json
import sqlite3

import pytest

from bestguess import InputError, player, wordle
from bestguess.wordle.core.rules import as_rows

WEEK = [
    "adieu sound round mound found",
    "adieu light night sight",
    "adieu crane brake grade grape",
    "adieu batch match catch",
    "adieu story shout",
]


def test_a_week_of_games_names_a_habit_and_sets_its_positions(cli, home, tmp_path, monkeypatch):
    for game in WEEK[:4]:
        player.add_game(game)
    assert not player.stats().habits
    assert "Too few games" in cli("wordle stats").out
    player.add_game(WEEK[4])
    stats, reviews = player.stats(), [player.show_game(id) for id in range(1, 6)]
    assert stats.against_par == pytest.approx(sum(len(r.turns) - r.par for r in reviews) / 5)
    lost = [turn.guesses_lost for review in reviews for turn in review.turns if turn.cause]
    assert sum(habit.cost for habit in stats.habits) == pytest.approx(sum(lost) / 5)
    assert stats.costliest[0].guesses_lost == max(lost)

    drill = player.practise()
    assert (drill.source, drill.habit) == ("own", stats.habits[0].habit)
    with pytest.raises(InputError, match="not in the word list"):
        drill.answer("zzzzz")
    missed = drill.answer("adieu")
    assert not missed.passed
    assert drill.answer(missed.best).passed  # too late to count
    assert player.practise().rows != drill.rows
    with sqlite3.connect(home / "player.sqlite") as store:
        store.execute("UPDATE practice SET day = '2020-01-01'")
    player.export_games(tmp_path / "all.json")
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "other"))
    player.import_games(tmp_path / "all.json")
    assert player.stats().habits == stats.habits
    again = player.practise()
    assert (again.source, again.rows) == ("again", drill.rows)
    assert again.answer(missed.best).passed
    assert player.practise().source == "own"

    damaged = json.loads((tmp_path / "all.json").read_text())
    damaged["practice"][0]["rows"] = "crane"
    (tmp_path / "all.json").write_text(json.dumps(damaged))
    with pytest.raises(InputError, match="practice is damaged"):
        player.import_games(tmp_path / "all.json")


@pytest.mark.parametrize("habit", ["gamble", "clue", "information"])
@pytest.mark.parametrize("hard", [False, True])
def test_an_empty_journal_gets_fresh_positions(habit, hard):
    drill = player.practise(habit=habit, hard=hard)
    assert (drill.source, drill.habit) == ("fresh", habit)
    assert drill.answer(wordle.suggest(drill.rows, hard=hard).suggestions[0].word).passed
    assert as_rows(player.practise(habit=habit, hard=hard).rows) != as_rows(drill.rows)


def test_a_good_word_need_not_be_the_engines():
    attempt = player.Drill(wordle.play("crane:BYBBB").boards[0], "normal", "clue").answer("moist")
    assert (attempt.passed, attempt.best) == (True, "shout")


def test_the_league_counts_losses(write):
    days = [("Ann", 1234, 3), ("Ann", 1235, "X"), ("Bo", 1234, 4), ("Bo", 1235, 4)]
    player.import_games(write("\n".join(f"{who}: Wordle {n} {s}/6" for who, n, s in days)))
    bo, ann = player.stats().players
    assert (bo.name, ann.against_par - bo.against_par) == ("Bo", pytest.approx(1))
