import json
import threading
from datetime import date, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from bestguess import InputError, player, wordle
from bestguess.player import fetching
from bestguess.wordle.core.history import FIRST_DAY, day_of, puzzle_number, snapshot, today
from bestguess.wordle.core.loading import load_game

NEXT = date(2026, 10, 1)  # the first day after the snapshot


def test_puzzles_by_date_and_number():
    assert [puzzle_number(p) for p in ("2021-06-19", "1,564", 1564, NEXT, "#7")] == [
        0,
        1564,
        1564,
        1930,
        7,
    ]
    assert day_of(puzzle_number("today")) == today()
    for bad in ("2020-01-01", "soon", -1, "9" * 30):
        with pytest.raises(InputError, match="is no puzzle"):
            puzzle_number(bad)


def test_no_days_own_or_later_answer_reaches_its_advice():
    for number in (0, 1, 700, 1563):
        earlier = {day: word for day, word in snapshot().items() if day < day_of(number)}
        changed = dict.fromkeys(snapshot(), "vigor") | earlier
        games = [load_game(puzzle=number, history=h) for h in (None, earlier, changed)]
        assert len({(game.key, game.notices) for game in games}) == 1
    assert wordle.suggest("crane:BYBBB", puzzle=1563) == wordle.suggest(
        "crane:BYBBB", puzzle=1563, history=changed
    )


def test_real_days_are_replayed_each_with_its_own_past():
    result = wordle.simulate(puzzles="1927..2026-10-02", opener="slate")
    assert (result.games, "Left out 2 days" in result.notices[0]) == (3, True)
    for game in result.hardest:
        (day,) = (day for day, word in snapshot().items() if word == game.answers[0])
        row = f"slate:{wordle.feedback('slate', game.answers[0])}"
        assert wordle.suggest(row, puzzle=day, top=1).suggestions[0].word == game.guesses[1]


def test_a_file_is_merged_and_a_disagreement_reported(write, cli, home):
    assert (player.past().days, player.past().first, home.exists()) == (1930, str(FIRST_DAY), False)
    path = write("Jun 19 2021 Day 0 BLURT\nOct 1 2026 Day 1930 BIRTH")
    merged = player.add_past(path)
    assert (merged.days, merged.added, merged.conflicts) == (1931, 1, ("2021-06-19",))
    assert (merged.answers[FIRST_DAY], player.add_past(path).added) == ("cigar", 0)
    assert player.add_past(path, overrule=True).answers[FIRST_DAY] == "blurt"
    assert cli("wordle past show --json").json["last"] == "2026-10-01"
    with pytest.raises(InputError, match="has no dates"):
        player.add_past(write("birth\nblurt"))


@pytest.fixture
def server(monkeypatch):
    """Ten days are missing. `script` lists how each request for a day goes wrong, in turn."""
    asked, script, finished = [], {}, threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            day = date.fromisoformat(self.path[-15:-5])
            asked.append((day - NEXT).days)
            fault = next(script.get(asked[-1], iter(())), None)
            puzzle = {"solution": "BIRTH", "print_date": str(day + timedelta(fault == "other day"))}
            body = b"<html>Sign in</html>" if fault == "html" else json.dumps(puzzle).encode()
            if fault == "slow":
                finished.wait()
            try:
                self.send_response(fault if isinstance(fault, int) else 200)
                self.send_header("Retry-After", "0")
                self.end_headers()
                for byte in body:
                    if fault == "trickle":  # each byte is in time, but the whole is not
                        finished.wait(fetching.TIMEOUT_SECONDS / 10)
                    self.wfile.write(bytes([byte]))
            except OSError:
                pass

        def log_message(self, *_):
            pass

    for name, value in {"PAUSE_SECONDS": 0, "BACKOFF_SECONDS": 0, "TIMEOUT_SECONDS": 1}.items():
        monkeypatch.setattr(fetching, name, value)
    monkeypatch.setenv("BESTGUESS_TODAY", str(NEXT + timedelta(10)))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as local:
        threading.Thread(target=local.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{local.server_port}/v2", asked, script
        finished.set()
        local.shutdown()


def test_update_outlasts_a_poor_server_and_never_asks_for_today(server):
    source, asked, script = server
    faults = {
        0: [429, 500],
        1: [404],
        2: ["html"],
        3: ["slow"],
        4: ["other day"],
        5: [500] * 4,
        7: ["trickle"],
    }
    script.update({day: iter(turns) for day, turns in faults.items()})
    first = player.update_past(source=source)
    assert (first.added, first.missing, "5 days" in first.notices[0]) == (5, 5, True)
    assert set(asked) == set(range(10))
    asked.clear()
    assert (player.update_past(source=source).missing, asked) == (0, [1, 2, 4, 5, 7])
    assert player.past().answers[NEXT] == "birth"


def test_update_keeps_what_it_got(server, cli):
    source, asked, script = server

    def stop(done, total, status):
        if done == 2:
            raise KeyboardInterrupt

    stopped = player.update_past(source=source, progress=stop)
    assert (stopped.interrupted, stopped.added) == (True, 2)
    script.update({day: iter([500] * 9) for day in range(3, 10)})
    ran = cli("wordle past update --json --source", source)
    assert (ran.code, ran.json["missing"], "is not answering" in ran.err) == (2, 7, True)
    assert max(asked) == 5


def test_update_stops_at_a_refusal(server, cli):
    source, asked, script = server
    script[2] = iter([403])
    ran = cli("wordle past update --json --source", source)
    assert (ran.code, ran.json["added"], asked) == (2, 2, [0, 1, 2])
    assert "refused the request (HTTP 403)" in ran.err


def test_a_file_on_another_schedule_is_refused_whole(write, cli):
    path = write("".join(f"{day_of(number)},otter\n" for number in range(1927, 1933)))
    with pytest.raises(InputError, match="disagrees on 3 of the 3 days"):
        player.add_past(path)
    assert (player.past().days, player.add_past(path, overrule=True).added) == (1930, 3)
    assert cli("wordle past remove 1932 --json").json["days"] == 1932
    ran = cli("wordle past remove 2026-09-01..2026-12-31")
    assert ("Removed 5 days" in ran.out, "will stay known" in ran.err) == (True, True)
    assert player.past().answers == snapshot()


def test_a_puzzle_is_dealt_or_said_to_be_unknown():
    answer = snapshot()[date(2025, 9, 25)]
    assert {wordle.play(puzzle="2025-09-25", seed=n).answers for n in range(3)} == {(answer,)}
    stray = wordle.play(puzzle=NEXT, history={NEXT: "guano"}, words="original")
    assert stray.guess("guano").won
    assert "its answer is unknown" in wordle.play(puzzle=NEXT).notices[-1]
    assert "not puzzle 3 itself" in wordle.play(puzzle=3, boards=2).notices[-1]


def shared_as(number, words, answer):
    rows = (
        wordle.feedback(word, answer).translate(str.maketrans("GYB", "🟩🟨⬛")) for word in words
    )
    return f"Wordle {number} {len(words) if answer in words else 'X'}/6\n" + "\n".join(rows)


def test_a_share_brings_its_days_past_and_a_lost_games_answer(write, cli):
    answer = snapshot()[day_of(1500)]
    won, lost = ["slate", answer], ["fight", "light", "might", "night", "right", "sight"]
    player.add_game(won, puzzle=1500)
    reviewed = cli("wordle review --json --share", write(shared_as(1500, won, answer)), *won).json
    assert (reviewed["puzzle"], reviewed["skill"]) == (1500, player.stats().skill)
    assert wordle.review(lost, share=shared_as(1500, lost, answer)).answer == answer
    player.add_game(lost, puzzle=1500, player="Mira")
    assert [(game.answer, game.won) for game in player.games(player="Mira").games] == [
        (answer, False)
    ]
    with pytest.raises(InputError, match="not won: name its answer"):
        wordle.review(lost, share=shared_as(2000, lost, "tight"))
