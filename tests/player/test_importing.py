import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bestguess import InputError, player

MISS, WIN = "⬛🟨⬛⬛⬛\n", "🟩🟩🟩🟩🟩\n"
GAMES = [("Sunday", 1234, 3), ("+44 7700 900123", 1234, 2), ("Sunday", 1235, 1)]


def share(number, rows):
    return f"Wordle {number:,} {rows}/6\n\n{MISS * (rows - 1)}{WIN}"


def journal():
    return sorted((g.player, g.puzzle, len(g.feedback)) for g in player.games().games)


def table(rows):
    csv.writer(text := io.StringIO()).writerows([("AuthorID", "Author", "Content"), *rows])
    return text.getvalue()


@pytest.mark.parametrize(
    "form",
    [
        "[11/4/2024 8:10 AM] {}\n",
        "[08:10, 04/11/2024] {}: ",
        "4/11/2024, 9:10 p. m. - {}: ",
        "04.11.24, 08:10 - {}: Early one\nDone at 6:45\n",
        "[04/11/2024, 08:10:01] {}: hello\nPhew: ",
        "{} — Today at 8:15 AM\nDone at 6:45\n",
        "{}: ",
    ],
)
def test_speakers_of_stamped_lines(write, form):
    added = player.import_games(write("".join(form.format(n) + share(*g) for n, *g in GAMES)))
    assert (journal(), added.players) == (sorted(GAMES), {"Sunday": 2, "+44 7700 900123": 1})


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(
            [{"user": "U", "text": share(*g), "user_profile": {"real_name": n}} for n, *g in GAMES]
        ),
        json.dumps(
            {
                "name": "Us",
                "messages": [{"from": n, "text": [{"text": share(*g)}]} for n, *g in GAMES],
            }
        ),
        json.dumps(
            {"messages": [{"content": share(*g), "author": {"name": n}} for n, *g in GAMES]}
        ),
        table((7, n, share(*g)) for n, *g in GAMES),
    ],
)
def test_speakers_of_records(write, content):
    player.import_games(write(content))
    assert journal() == sorted(GAMES)


@pytest.mark.parametrize("aside", ["Done at 6:45\n", "Phew: ", "Sunday: "])
def test_an_aside_is_no_speaker(write, aside):
    player.import_games(write(aside + share(1234, 3)))
    assert journal() == [("", 1234, 3)]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("".join(f"<{name}>\n{share(*game)}" for name, *game in GAMES), "names cannot be read"),
        ('{"gamesPlayed": 15, "guesses": {"1": 0}}', "totals and no games"),
        ("nothing here", "no row"),
    ],
)
def test_refusals_add_nothing(write, content, message):
    with pytest.raises(InputError, match=message):
        player.import_games(write(content))
    assert not journal()


def test_skipped_lines_are_named_and_spoil_nothing(write):
    text = share(5, 1) + "Wordle 6 3/6\n" + WIN + share(99_000, 1) + "Birding " + share(5, 2)
    added = player.import_games(write(text))
    assert (journal(), added.skipped) == ([("", 5, 1)], 3)
    assert [notice.partition(":")[0] for notice in added.notices] == [
        "Check line 9",
        *(f"Skipped line {number}" for number in (4, 6, 9)),
    ]


@pytest.mark.parametrize(
    ("header", "mode"),
    [
        ("**Wordle 1,234 1/6**", "normal"),
        ("*Wordle 1,234 1/6*", "normal"),
        ("**Wordle 1,234 1/6***", "hard"),
        ("* Wordle ١٬٢٣٤ 1/6*", "hard"),
    ],
)
def test_bold_is_not_hard(write, header, mode):
    player.import_games(write(f"{header}\n{WIN}"))
    assert [(g.puzzle, g.mode) for g in player.games().games] == [(1234, mode)]


def test_a_score_gains_its_squares_and_its_words_and_an_import_is_taken_back(write, tmp_path):
    player.import_games(write("Wordle 0 2/6\nWordle 1 X/6\n"))
    scores = player.games().games
    assert [(g.won, len(g.feedback)) for g in scores] == [(True, 2), (False, 6)]
    log = write("* 0: `CRANE=Cra..` yields `CIGAR`\n2021-06-21, route, sissy\n3 crane moist")
    assert player.import_games(log, dry_run=True).added == 2
    assert player.games().games == scores
    assert "line 3: its answer is not that day's" in player.import_games(log).notices[0]
    assert [g.guesses for g in player.games().games] == [("crane", "cigar"), (), ("route", "sissy")]
    assert player.undo_import().games == scores
    player.export_games(tmp_path / "all.json")
    assert player.import_games(tmp_path / "all.json").skipped == 2


def test_the_first_players_file_is_upgraded_only_by_writing(home, write):
    home.mkdir()
    sample = Path(__file__).parents[1] / "samples/player-1.sqlite"
    path, before = shutil.copy(sample, home / "player.sqlite"), player.games().games
    assert before
    assert path.read_bytes() == sample.read_bytes()
    player.import_games(write(share(1500, 2)))
    with closing(sqlite3.connect(path)) as store:
        assert store.execute("PRAGMA user_version").fetchone() == (3,)
    assert player.undo_import().games == before
