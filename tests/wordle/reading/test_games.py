"""The shapes that people and programs keep games in. A slash between spaces is a line break."""

import json
from datetime import date

import pytest
from hypothesis import given, settings, strategies as st

from bestguess import InputError, player
from bestguess.wordle.reading.games import read_games
from bestguess.wordle.reading.share import parse_shares

WIN = "🟩🟩🟩🟩🟩"
GRID = ["⬛⬛⬛🟩⬛", "⬛⬛🟩⬛⬛", WIN]
WORDS = ["house", "train", "amass"]
SIX = "crane tepid their theme thews thegn"


@pytest.fixture
def imported(write, monkeypatch):
    monkeypatch.setenv("BESTGUESS_TODAY", "2027-01-01")

    def imported(content):
        text = content.replace(" / ", "\n") if isinstance(content, str) else json.dumps(content)
        notices = player.import_games(write(text)).notices
        return player.games().games, " ".join(notices)

    return imported


@pytest.mark.parametrize(
    ("content", "mode"),
    [
        ("1060* house train amass", "hard"),
        ("1060 house train amass hard", "hard"),
        ("2024-05-14 (hard mode) house TRAIN amass", "hard"),
        ("Wordle 1,060 3/6*: house, train, amass", "hard"),
        ("Tue 14 May 2024 #1060 house -> train -> amass (3)", "normal"),
        ("2024-05-14 - house, train, amass - great start", "normal"),
        ("2024-05-14,1060,amass,house,train,amass", "normal"),
        ("45426 house:BBBGB train BBGBB amass 🟩🟩🟩🟩🟩", "normal"),
        ("May 14, 2024 / house / train / amass", "normal"),
        ("Wordle 1,060 3/6 /  / ⬛⬛⬛🟩⬛ HOUSE / ⬛⬛🟩⬛⬛ TRAIN / 🟩🟩🟩🟩🟩 AMASS", "normal"),
        (
            "date,puzzle,answer,hard_mode,guesses / 2024-05-14,1060,amass,1,house train amass",
            "hard",
        ),
        ("No,Date,Hard,Guesses / 1,2024-05-14,no,house,train,amass", "normal"),
        (
            "Mine / Date;Guess 1;Guess 2;Guess 3;Note / 14.05.2024;House;Train;Amass;lucky",
            "normal",
        ),
        (
            "| Date | Guesses | Hard | / |--|--|--| / | 2024-05-14 | `house` train amass | x |",
            "hard",
        ),
        (
            "--- / date: 2024-05-14 / words: [house, train, amass] / hardMode: true / --- / Nice",
            "hard",
        ),
        ("Date,First guess,Second guess,Third guess / 2024-05-14,house,train,amass", "normal"),
        ("puzzle,turn,guess / 1060,1,house / 1060,2,train / 1060,3,amass", "normal"),
        ({"boardState": [*WORDS, "", ""], "solution": "amass", "dayOffset": 1060}, "normal"),
        (
            {
                "game": {"id": 5, "dayOffset": 1060, "boardState": WORDS, "status": "WIN"},
                "settings": {"hardMode": False, "darkMode": True},
                "stats": {"gamesPlayed": 5, "guesses": {"1": 0, "2": 1}},
            },
            "normal",
        ),
        (
            {
                "states": [
                    {
                        "puzzleId": "5",
                        "printDate": "2024-05-14",
                        "data": {"boardState": WORDS, "hardMode": True},
                    }
                ]
            },
            "hard",
        ),
        ({"nyt-wordle-state": json.dumps({"boardState": WORDS, "dayOffset": 1060})}, "normal"),
        ({"2024-05-14": WORDS}, "normal"),
        ({"1060": {"guesses": WORDS, "mode": "hard"}}, "hard"),
    ],
)
def test_one_game_in_many_shapes(imported, content, mode):
    (game,), _ = imported(content)
    assert (game.player, game.puzzle, game.guesses, game.mode) == ("", 1060, tuple(WORDS), mode)


@pytest.mark.parametrize(
    "content",
    [
        "Date\tWord\tScore / 45426\tAMASS\t3",
        "Wordle,Tries,Starter / 1060,3/6,house",
        {"name": "Mine", "games": [{"number": 1060, "score": 3, "won": True, "board": GRID}]},
        {"history": [{"date": "2024-05-14", "word": "amass", "guesses": 3}]},
        "Back from the shop 9.15 / Wordle 1,060 3/6",
        "Lunch break 12:30 / Wordle 1,060 3/6",
        "Wordle 1,060 3/6 / " + " / ".join(GRID) + " / great start today / 🟨🟨🟨🟨 / 🟪🟪🟪🟪",
    ],
)
def test_a_score_without_words(imported, content):
    (game,), _ = imported(content)
    assert (game.player, game.puzzle, game.score, game.guesses) == ("", 1060, 3, ())


@pytest.mark.parametrize(
    "content",
    [
        "[5/15/2024 8:02 AM] Wordle / Here are yesterday's results: / 👑 3/6: @Ann / X/6: @Mo K",
        "Wordle / APP /  — 15/05/2024 08:02 / Yesterday's results: / 3/6: @Ann / X/6: @Mo K",
        {
            "timestamp": "2024-05-15T08:02:00+00:00",
            "author": {"name": "Wordle"},
            "content": "Here are yesterday's results:\n👑 3/6: <@11>\nX/6: @Mo K",
            "mentions": [{"id": "11", "name": "ann7", "nickname": "Ann"}],
        },
        [
            {"from": "Ann", "forwarded_from": "Bo", "fileName": "a", "text": "Wordle 1060 3/6"},
            {"from": "Mo K", "text": "Wordle 1060 X/6"},
            {
                "from": "Bo",
                "text": "Well done",
                "reply": {"from": "Ann", "text": "Wordle 1060 3/6"},
            },
        ],
        "Date,Ann,Mo K / 2024-05-14,3,X",
        "Ann 8:15 AM / Back from the shop 9.15 / Wordle 1060 3/6 / Mo K 8:30 AM / Wordle 1060 X/6",
        {
            "players": [
                {"name": n, "games": [{"puzzle": 1060, "score": s}]}
                for n, s in (("Ann", 3), ("Mo K", "X"))
            ]
        },
    ],
)
def test_a_groups_scores(imported, content):
    games, _ = imported(content)
    assert [(g.player, g.puzzle, g.score) for g in games] == [("Ann", 1060, 3), ("Mo K", 1060, 7)]


@pytest.mark.parametrize(
    ("line", "saved"),
    [
        (f"2026-03-04 {SIX}", [(False, "theft")]),
        (f"2026-12-04 {SIX}", []),
        (f"2026-12-04 {SIX} X/6", [(False, None)]),
        (f"2026-12-04 {SIX} (THEFT)", [(False, "theft")]),
        (f"2026-12-04 {SIX} - the answer was theft", [(False, "theft")]),
        (f"2026-12-04 {SIX} 6/6", [(True, "thegn")]),
        ("2026-12-04 crane thegn", [(True, "thegn")]),
        ("2026-12-04 crane thgn", []),
        ("2026-12-04 thegn", []),
        ("2026-12-04 thegn 1/6", [(True, "thegn")]),
        ("2026-12-04 crane then moist then thegn", []),
        ("2026-12-04 crane thegn 3/6", []),
    ],
)
def test_a_game_is_won_only_where_the_record_shows_it(imported, line, saved):
    games, notices = imported(line)
    assert [(game.won, game.answer) for game in games] == saved
    assert ("Skipped line 1" in notices) == (not saved)
    assert player.past().answers.get(date(2026, 12, 4)) == (
        "thegn" if (True, "thegn") in saved else None
    )


def test_a_mistyped_guess_never_shortens_a_dated_game(imported):
    games, notices = imported("date,guesses / 2024-05-14,house trai amass")
    assert (games, "line 2: it has a guess that is not 5 letters" in notices) == ((), True)


def test_many_skipped_lines_get_a_count_a_cause_and_three_examples(imported):
    _, notices = imported(
        "0 crane cigar / " + " / ".join(f"{n} crane vivid" for n in range(1, 151))
    )
    assert notices == (
        "Skipped 150 entries, such as line 2, line 3, line 4: its answer is not that day's."
    )


def test_records_keep_their_order_their_bad_guesses_and_their_other_fields(imported, home):
    turns = [
        {"guess": "CRANE", "raw": "My guess"},
        {"guess": None},
        {"guess": "PLANETS"},
        {"guess": "VIVID"},
    ]
    records = [
        {"model": "b", "answer": "VIVID", "guesses": 2, "turns": turns, "temperature": 0.5},
        {"model": "a", "answer": "vigor", "guesses": []},
        {"guesses": "crane moist vigor", "hard": True},
    ]
    games = read_games(records).games
    assert [(game.guesses, game.answer, game.hard) for game in games] == [
        (("CRANE", "", "PLANETS", "VIVID"), "VIVID", False),
        ((), "vigor", False),
        (("crane", "moist", "vigor"), "vigor", True),
    ]
    assert (games[0].fields["temperature"], games[1].fields["model"]) == (0.5, "a")
    assert not home.exists()
    assert imported(records)[0][0].guesses == ("crane", "vivid")


def test_an_export_and_a_listing_read_as_games(tmp_path, cli):
    player.add_game(WORDS, puzzle=1060, hard=True, player="Ann")
    player.export_games(tmp_path / "all.json")
    cli("wordle journal list --csv", tmp_path / "all.csv")
    for name in ("all.json", "all.csv"):
        (game,) = read_games(tmp_path / name).games
        assert (game.player, game.puzzle, game.hard, game.title) == ("Ann", 1060, True, "")
        assert (game.guesses, game.answer) == (tuple(WORDS), "amass")


def test_a_list_of_words_is_no_log(imported):
    with pytest.raises(InputError, match="no guesses"):
        imported("crane / moist / vigor")


KEYS = (
    "guesses guess word answer date puzzle score text name turn hard board mentions 5 Ann".split()
)
PIECES = [
    *'\n\n\n ,:*|"@',
    WIN,
    GRID[0],
    "Wordle ",
    "5 ",
    "2/6",
    "X/6",
    "crane ",
    "2024-05-14",
    "date",
]
VALUES = st.recursive(
    st.sampled_from([None, True, 3, 1e99, "", "crane", "BYBBB", WIN, "2024-05-14", "Wordle 5 2/6"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=12,
)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(VALUES.map(json.dumps) | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_file_gives_games_or_a_clean_error(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "any-games.txt"
    path.write_text(text, encoding="utf-8")
    try:
        added = player.import_games(path, dry_run=True)
        shown = f"{added.added} {' '.join(added.notices)}"
    except InputError as error:
        shown = str(error)
    assert shown.isprintable()


def test_nerdles_purple_is_present():
    text = "nerdlegame 728 2/6\n🟪⬛🟪🟩⬛⬛:large_purple_square:⬛\n" + "🟩" * 8
    assert parse_shares(text, 8)[0].grid == ("YBYGBBYB", "GGGGGGGG")
