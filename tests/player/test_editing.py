"""Undoing, merging players, dating games, backups and other daily games."""

from datetime import date

import pytest

from bestguess import InputError, player
from bestguess.web.operations import OPERATIONS

MISS, WIN = "⬛🟨⬛⬛⬛\n", "🟩🟩🟩🟩🟩\n"


def share(number, rows, title="Wordle"):
    return f"{title} {number} {rows}/6\n{MISS * (rows - 1)}{WIN}"


def chat(*games):
    return "".join(f"[08:15] {name}: {share(*game)}" for name, *game in games)


def journal():
    return [(g.player, g.puzzle, len(g.feedback)) for g in player.games(game=None).games]


def ask(route, **body):
    return OPERATIONS[f"/page/{route}"].answer(body, lambda *_: None, page=True)


def test_every_change_is_undone_in_turn(write):
    changes = {
        "add": lambda: player.add_game("crane cigar", puzzle=0),
        "import": lambda: player.import_games(write(chat(("Ann", 1, 3), ("Bo", 1, 2)))),
        "merge": lambda: player.merge_players("Ann"),
        "remove": lambda: player.remove_game(2),
        "separate": lambda: player.separate_player("Ann"),
        "past": lambda: player.add_past(write("2026-10-01,birth")),
    }
    states = []
    for change in changes.values():
        states.append((player.games(), player.past()))
        change()
    for kind in reversed(changes):
        assert player.undo().change == kind
        assert (player.games(), player.past()) == states.pop()
    with pytest.raises(InputError, match="no change"):
        player.undo()


def test_an_import_is_undone_beneath_any_number_of_later_games(write):
    player.import_games(write(share(1, 3)))
    for number in range(25):
        player.add_game("vigor", player=f"P{number}")
    assert [game.puzzle for game in player.undo_import().games] == [None] * 25


def test_a_merge_holds_for_later_imports_and_backups_and_loses_nothing(
    write, tmp_path, monkeypatch
):
    player.import_games(write(share(1, 3) + share(2, 4)))
    player.import_games(write(chat(("Ann", 1, 3), ("Ann", 2, 2), ("Ann", 3, 5))))
    assert "Kept 1 game under 'Ann'" in player.merge_players("Ann").notices[0]
    assert player.import_games(write(chat(("Ann", 4, 1)))).players == {"": 1}
    merged = [("", 1, 3), ("", 2, 4), ("Ann", 2, 2), ("", 3, 5), ("", 4, 1)]
    assert journal() == merged
    player.export_games(tmp_path / "backup")
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "new"))
    player.import_games(tmp_path / "backup")
    assert journal() == merged
    player.separate_player("Ann")
    assert [game.puzzle for game in player.games(player="Ann").games] == [1, 2, 3, 4]
    assert [game.puzzle for game in player.games(player="").games] == [1, 2]


def test_removing_a_merged_game_leaves_no_copy(write):
    player.import_games(write(share(1, 3) + chat(("Ann", 1, 3))))
    player.merge_players("Ann")
    assert player.remove_game(player.games().games[0].id).games == ()


@pytest.mark.parametrize(
    "order", ["undated dated", "dated undated", "undated share", "share undated"]
)
def test_a_game_is_one_whether_its_day_comes_first_or_last(write, order):
    steps = {
        "undated": lambda: player.add_game("crane cigar", hard=True),
        "dated": lambda: player.add_game("crane cigar", puzzle=0),
        "share": lambda: player.import_games(write(f"Wordle 0 2/6\n🟩🟨🟨⬛⬛\n{WIN}")),
    }
    for step in order.split():
        steps[step]()
    (game,) = player.games().games
    assert (game.puzzle, game.guesses, game.mode) == (0, ("crane", "cigar"), "hard")
    again = player.add_game("crane cigar")
    assert (again.added, again.id) == (0, game.id)


def test_an_export_replaces_only_what_the_journal_holds(write, tmp_path, monkeypatch, cli):
    backup = tmp_path / "backup.json"
    player.add_game("crane cigar")
    player.export_games(backup)
    player.add_game("crane cigar", puzzle=0)
    player.export_games(backup)
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "empty"))
    others = write(share(1, 3), "chat.txt"), write(backup.read_text()[:-9], "cut.json")
    for file in (backup, *others):
        content, ran = file.read_bytes(), cli("wordle journal export", file)
        assert (ran.code, "was not replaced" in ran.err, file.read_bytes()) == (2, True, content)
    player.import_games(write(f"Wordle 0 2/6\n🟩🟨🟨⬛⬛\n{WIN}"))  # the game, but not its words
    with pytest.raises(InputError, match="1 game that the journal lacks"):
        player.export_games(backup)


def test_on_the_page_a_backup_keeps_its_owners_and_a_chat_its_speakers(tmp_path, monkeypatch):
    player.add_game("crane cigar", puzzle=0)
    backup = ask("journal/export")["text"]
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "new"))
    assert ask("journal/import", text=backup, player="Ann")["players"] == {"": 1}
    text = share(1, 3) + chat(("Bo", 1, 2))
    preview = ask("journal/import", text=text, player="Ann", dry_run=True)
    assert (preview["players"], journal()) == ({"Ann": 1, "Bo": 1}, [("", 0, 2)])


def test_the_page_gets_each_games_par_and_a_lists_meanings(write):
    player.import_games(write(share(1, 3) + share(2, 4)))
    view = ask("journal/read", grade=True)
    assert [game["date"] for game in view["games"]] == ["2021-06-21", "2021-06-20"]
    over = sum(len(game["feedback"]) - game["par"] for game in view["games"]) / 2
    assert view["stats"]["against_par"] == pytest.approx(over)
    assert ask("list/read", text="1. Café - a place for coffee\n2. ice cream")["entries"] == [
        {"word": "café", "meaning": "a place for coffee"},
        {"word": "ice cream", "meaning": None},
    ]


def test_the_family_is_ranked_on_their_own_days_with_newcomers_apart(write):
    games = [("Ann", n, 4) for n in range(8)] + [("Bo", n, 3) for n in range(20, 26)]
    player.import_games(write(chat(*games, ("Cousin", 3, 1))))
    stats = player.stats()
    assert [(tally.name, tally.games) for tally in stats.players] == [("Bo", 6), ("Ann", 8)]
    assert [tally.name for tally in stats.newcomers] == ["Cousin"]


def test_each_daily_game_has_its_own_games_streak_and_past(write):
    titles = "La palabra del día #", "Wördl", "joguei term.ooo #", "Le Mot (@WordleFR) #", "Wordle"
    text = "".join(share(812, 4, title).replace("# ", "#") for title in titles)
    added = player.import_games(write(text + share(813, 2, "Wördl")))
    assert added.daily_games == {"palabra": 1, "woerdl": 2, "termo": 1, "le-mot": 1, "nyt": 1}
    assert [game.lang for game in player.games(game="La Palabra del Dia").games] == ["es"]
    player.add_game("serão termo", game="termo", puzzle="2026-09-01")
    assert player.past(game="termo").answers == {date(2026, 9, 1): "termo"}
    assert player.past().answers[date(2026, 9, 1)] != "termo"
    assert (player.stats(game="wördl").streak, player.stats().streak) == (2, 1)
    with pytest.raises(InputError, match="no daily game 'termoo'"):
        player.games(game="termoo")
    with pytest.raises(InputError, match="--game"):
        player.add_game("serao termo", lang="pt", puzzle="today")


def test_a_new_name_starts_a_daily_game_that_later_imports_know(write, tmp_path, monkeypatch):
    def six(number):
        return f"Lettergame #{number} 2/6\n⬛🟪⬛⬛⬛⬛\n🟩🟩🟩🟩🟩🟩\n"

    refused = player.import_games(write(six(11) + share(5, 1)))
    assert (refused.added, "'Lettergame' were not taken" in refused.notices[0]) == (1, True)
    assert player.import_games(write(six(11)), game="letters").daily_games == {"letters": 1}
    assert player.import_games(write(six(12))).daily_games == {"letters": 1}
    player.add_game("planet", game="letters", puzzle="2026-09-01")
    player.export_games(tmp_path / "backup")
    monkeypatch.setenv("BESTGUESS_HOME", str(tmp_path / "new"))
    player.import_games(tmp_path / "backup")
    assert [(g.puzzle, g.date, g.feedback[0]) for g in player.games(game="letters").games] == [
        (11, None, "BYBBBB"),
        (12, None, "BYBBBB"),
        (None, "2026-09-01", "GGGGGG"),
    ]


def test_typed_colours_must_fit_and_show_the_ending():
    assert player.add_game("crane:BYBBB vigor GGGGG").added == 1
    with pytest.raises(InputError, match="row 1 is BBBBB"):
        player.add_game("crane:BBBBB rigor")
    with pytest.raises(InputError, match="not won"):
        player.add_game("fight light might night right sight:BGGGG")
