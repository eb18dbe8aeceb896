import csv
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from bestguess import InputError, player
from bestguess.player import importing
from bestguess.wordle.core.history import puzzle_number

SAMPLES = Path(__file__).parents[1] / "samples"
MISS, WIN = "⬛🟨⬛⬛⬛\n", "🟩🟩🟩🟩🟩\n"


@pytest.fixture(autouse=True)
def some_days_are_unknown(monkeypatch):
    monkeypatch.setenv("BESTGUESS_TODAY", "2027-06-01")


def share(number, rows, before=""):
    grid = MISS * 6 if rows == "X" else MISS * (rows - 1) + WIN
    return f"{before}Wordle {number:,} {rows}/6\n\n{grid}\n"


def without_ids(journal):
    return [replace(game, id=0) for game in journal.games]


def test_results_and_streaks_by_puzzle_number(write):
    days = {1001: 3, 1002: 4, 1003: 4, 1004: "X", 1005: 2, 1007: 6, 1008: 3}
    path = write(
        "".join(share(*day) for day in reversed(days.items())) + "Lettergame #3 1/6\n" + WIN
    )
    first, again = player.import_games(path), player.import_games(path)
    assert [(first.added, first.skipped), (again.added, again.skipped)] == [(7, 1), (0, 8)]
    found = player.stats()
    assert (found.games, found.wins, found.mean, found.skill) == (7, 6, 22 / 6, None)
    assert (found.distribution, found.streak, found.longest_streak) == (
        {2: 1, 3: 2, 4: 2, 6: 1},
        2,
        3,
    )


@pytest.mark.parametrize(
    "form",
    [
        "[12/03/2024, 08:15:22] {}: ",
        "12/03/2024, 08:15 - {}: ",
        "3/6/24, 8:15\u202fAM - {}: ",
        "[08:15] {}: morning! ",
        "{} — Today at 8:15 AM\n",
        "{} — 12/03/2024 08:15\n",
        "{}  8:15 AM\n",
        "{}, [12.03.2024 08:15]\n",
        "{}: ",
    ],
)
def test_a_group_chat(write, form):
    games = [
        ("Ann Lee", 997, 4),
        ("Bo", 997, 3),
        ("Ann Lee", 998, 2),
        ("Bo", 998, "X"),
        ("Bo", 999, 1),
    ]
    player.import_games(
        write("".join(share(n, rows, form.format(name)) for name, n, rows in games))
    )
    assert [(t.name, t.games, t.wins, t.mean) for t in player.stats().players] == [
        ("Ann Lee", 2, 2, 3),
        ("Bo", 3, 2, 2),
    ]
    assert player.stats(player="bo").games == 3


def test_a_diarys_dates_are_no_players(write):
    player.import_games(write(share(5, 2, "Monday: ") + share(6, 2, "2021-06-25 08:15\n")))
    assert (player.stats().player, player.stats().games) == ("", 2)


def test_words_complete_a_share_and_a_win_adds_its_answer(write):
    player.import_games(write(f"Wordle 0 2/6*\n🟩🟨🟨⬛⬛\n{WIN}" + share(2000, 2)))
    assert player.add_game("crane cigar").added == 1
    assert player.add_game(["CRANE", "vigor"], puzzle=2000).added == 1
    assert player.add_game("crane,vigor", puzzle=2000).skipped == 1
    assert [(g.id, g.answer, g.mode) for g in player.games().games] == [
        (1, "cigar", "hard"),
        (2, "vigor", "normal"),
    ]
    assert player.past().days == 1931
    assert (len(player.remove_game(2).games), player.past().days) == (1, 1930)


@pytest.mark.parametrize(
    ("guesses", "options", "message"),
    [
        ("slate cigar", {"puzzle": 0}, "another game for puzzle 0"),
        ("crane vigor", {"puzzle": 1}, "was not VIGOR"),
        ("crane moist", {"answer": "vigor"}, "unfinished"),
        ("crane cat", {}, "has 3 letters"),
    ],
)
def test_games_that_cannot_be_recorded(guesses, options, message):
    player.add_game("crane cigar", puzzle=0)
    with pytest.raises(InputError, match=message):
        player.add_game(guesses, **options)
    assert len(player.games().games) == 1


def test_a_review_can_be_saved(cli, write):
    text = write(f"Wordle 2,000 2/6\n⬛🟨⬛⬛⬛\n{WIN}")
    assert cli("wordle review trace vigor --save --share", text).code == 0
    assert [(g.puzzle, g.guesses) for g in player.games().games] == [(2000, ("trace", "vigor"))]


def exported(path):
    player.export_games(path)
    return json.loads(path.read_text(encoding="utf-8"))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_the_samples_of_every_version_open_whole(home, tmp_path, version):
    sample = json.loads((SAMPLES / f"journal-{version}.json").read_text(encoding="utf-8"))
    expected = {"practice": [], "daily_games": [], "merged": {}} | sample | {"version": 3}
    for key in ("games", "practice"):
        expected[key] = [{"game": "nyt"} | one for one in expected[key]]
    player.import_games(SAMPLES / f"journal-{version}.json")
    assert exported(tmp_path / "imported") == expected
    shutil.copy(SAMPLES / f"player-{version}.sqlite", home / "player.sqlite")
    assert exported(tmp_path / "opened") == expected
    player.add_game("slate vigor", player="Mira")  # which upgrades the file itself
    player.undo()
    assert exported(tmp_path / "upgraded") == expected


def test_the_last_import_of_version_2_can_still_be_undone(home):
    home.mkdir()
    shutil.copy(SAMPLES / "player-2.sqlite", home / "player.sqlite")
    assert [game.id for game in player.undo().games] == [1, 4, 5, 6, 7]


def test_an_import_is_all_or_nothing(write, monkeypatch):
    content = json.loads((SAMPLES / "journal-1.json").read_text())
    content["games"][-1]["guesses"][0] = "other"
    with pytest.raises(InputError, match="game 4: its rows"):
        player.import_games(write(json.dumps(content)))
    record = importing.record
    monkeypatch.setattr(importing, "record", lambda *given: record(*given)())  # fails after writing
    with pytest.raises(TypeError):
        player.import_games(SAMPLES / "journal-1.json")
    assert player.games().games == ()


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda data: data[:60] + (4).to_bytes(4) + data[64:], "from a later release"),
        (lambda data: b"my notes" * 100, "is damaged"),
        (lambda data: data[:5000], "is damaged"),
        (lambda data: data[:8192] + b"\xff" * 4096 + data[12288:], "is damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_reported_and_untouched(home, cli, harm, message):
    home.mkdir()
    data = harm((SAMPLES / "player-1.sqlite").read_bytes())
    (home / "player.sqlite").write_bytes(data)
    for command in ("journal add crane vigor", "stats", "past show"):
        ran = cli(f"wordle {command}")
        assert (ran.code, message in ran.err) == (2, True)
    assert (home / "player.sqlite").read_bytes() == data


def test_writers_share_the_file_and_a_kill_loses_nothing_finished(home):
    program = (
        "import sys\nfrom bestguess import player\nfor n in range(2000, 2170):\n"
        "    player.add_game('vigor', puzzle=n, player=sys.argv[1]); print(n, flush=True)"
    )
    writers = {
        n: subprocess.Popen([sys.executable, "-c", program, n], stdout=subprocess.PIPE)
        for n in "ab"
    }
    for name, writer in writers.items():
        with writer:
            finished = [writer.stdout.readline() for _ in range(10)]
            writer.kill()
            finished += writer.stdout.readlines()
        assert {int(n) for n in finished} <= {g.puzzle for g in player.games(player=name).games}
    with closing(sqlite3.connect(home / "player.sqlite")) as store:
        assert store.execute("PRAGMA integrity_check").fetchone() == ("ok",)


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("wrapper", ["```json\n%s\n```", "// saved\n\n%s", "# chat\n# saved\n%s"])
def test_json_under_a_fence_or_a_comment_is_read_as_json(write, wrapper, indent):
    records = [{"user": name, "text": share(n, 3)} for n, name in enumerate(["Mira", "Otto"], 5)]
    text = json.dumps(records, indent=indent, ensure_ascii=False)
    assert player.import_games(write(wrapper % text)).players == {"Mira": 1, "Otto": 1}


def test_names_stay_text(cli, write, home, tmp_path):
    names = ["=SUM(A1)", "[bold]\x1b[2J"]
    player.import_games(
        write("".join(share(n, 3, f"[08:15] {name}: ") for n in range(9) for name in names))
    )
    assert "[bold]\\x1b[2J" in cli("wordle stats").out
    for command in ("stats", "journal list"):
        cells = {
            cell
            for row in csv.reader(cli(f"wordle {command} --csv -").out.splitlines())
            for cell in row
        }
        assert ("'=SUM(A1)" in cells, "=SUM(A1)" in cells) == (True, False)
    assert cli("wordle stats --player =SUM(A1) --plot", tmp_path / "a.png").code == 0
    assert "also the journal" in cli("wordle journal export", home / "player.sqlite").err


def test_an_export_restores_corrected_days_and_long_names(write, tmp_path, monkeypatch):
    player.add_past(write("2021-06-19,blurt\n2025-10-05,birth"), overrule=True)
    player.add_game("crane blurt", puzzle=0, player="x" * 59 + " y")
    journal, days = player.export_games(tmp_path / "out"), player.past().answers
    assert player.import_games(tmp_path / "out").added == 0
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "empty"))
    assert not player.import_games(tmp_path / "out").notices
    assert (without_ids(player.games()), player.past().answers) == (without_ids(journal), days)


@pytest.mark.parametrize("edit", [{"answer": "%"}, {"answer": "\ud800"}, {"lang": "\ud800"}])
def test_an_edited_export_is_refused_whole(write, tmp_path, edit):
    player.import_games(write(share(1700, 3)))
    player.remove_game(player.export_games(tmp_path / "out").games[0].id)
    content = json.loads((tmp_path / "out").read_text())
    content["games"][0] |= edit
    with pytest.raises(InputError):
        player.import_games(write(json.dumps(content)))
    assert not player.games().games


def test_a_new_game_from_the_future_is_refused_but_a_stored_one_opens(write):
    ahead = puzzle_number("today") + 2
    with pytest.raises(InputError, match="still to come"):
        player.add_game("crane vigor", puzzle=ahead)
    imported = player.import_games(write(share(ahead - 1, 3) + share(ahead, 3)))
    assert (imported.added, "still to come" in imported.notices[0]) == (1, True)
    content = json.loads((SAMPLES / "journal-1.json").read_text(encoding="utf-8"))
    content["games"] = [content["games"][0] | {"puzzle": ahead}]
    assert player.import_games(write(json.dumps(content))).added == 1


def test_a_read_only_journal_gives_its_figures(home):
    player.add_game("slate vigor")
    with open(home / "player.sqlite", "r+b") as file:  # permissions would not stop root
        file.seek(18)
        file.write(b"\3")
    found = player.stats()
    assert (found.ungraded, found.skill > 0, "are not kept" in found.notices[0]) == (0, True, True)
