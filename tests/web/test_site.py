"""The static site, on a plain file server under a sub-path."""

import gzip
import json
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.browsing import (
    button,
    colour,
    enter,
    heading,
    hosting,
    kept_offline,
    rows,
    seen,
    settled,
    tap,
)

from bestguess import InputError, player, to_json, web, wordle
from bestguess.engine.work import Work
from bestguess.web.standalone.folder import write_folder
from bestguess.wordle.advising.analysis import estimate
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import position_to_solve
from bestguess.wordle.reviewing.comparing import Comparison

SAMPLES = Path(__file__).parents[1] / "samples"
ASK = """async ([route, bodies]) => {
  const { post } = await import("./static/requests.js");
  const brief = ({ boards, rude, ...rest }) => ({ ...rest, conflicts: boards?.[0].conflicts });
  const ask = (body) => post(route, { words: "nyt", ...body }).then(brief, (e) => e.message);
  return JSON.stringify(await Promise.all(bodies.map(ask)));
}"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BESTGUESS_HOME", str(tmp_path_factory.mktemp("home")))
        return Path(web.site(tmp_path_factory.mktemp("built") / "help").folder)


@pytest.fixture
def host(folder, tmp_path):
    shutil.copytree(folder, tmp_path / "games" / "help")
    with hosting(tmp_path) as server:
        yield server


@pytest.fixture
def page_address(host):
    return f"http://127.0.0.1:{host.server_port}/games/help/"


@pytest.fixture
def ask(page):
    page.goto("./")
    return lambda route, bodies: json.loads(page.evaluate(ASK, [f"/{route}", bodies]))


def positions(count, seed):
    """Games of one to six rows, from sensible to wild, some on a day or with words rejected."""
    game, rng = load_game(), random.Random(seed)
    common = game.spell(game.targets)
    for number in range(count):
        answer = rng.choice(common if number % 5 else game.words)
        guesses = rng.sample([w for w in common if w != answer], rng.choice([1, 2, 2, 3, 4, 5, 6]))
        body = {
            "rows": [f"{w}:{wordle.feedback(w, answer)}" for w in guesses],
            "hard": number % 2 > 0,
        }
        if number % 3 == 0:
            body["puzzle"] = rng.choice(["700", "2025-06-01"])
        if number % 25 == 0:
            body["exclude"] = [rng.choice(common), "shout"]
        yield body


def test_the_worker_advises_as_the_library_does(ask):
    openings = [{"rows": [], "puzzle": day} for day in (None, "700", "2026-01-01")]
    bodies = [*openings, *positions(100, seed=1)]
    for body, reply in zip(bodies, ask("suggest", bodies), strict=True):
        advice = wordle.suggest(strategy="expected", top=1, jobs=1, **body)
        ours, theirs = reply["suggestions"][0], to_json(advice.suggestions[0])
        assert ours["cost"] == pytest.approx(
            theirs["expected_guesses"] + 29 * theirs["loss_probability"], abs=1e-6
        )
        assert ours == pytest.approx(theirs | {"cost": ours["cost"], "proven": False}), body
        for key in ("remaining", "likely", "turns_left", "reason"):
            assert reply[key] == getattr(advice, key), body


@pytest.mark.slow
def test_repairs_are_the_librarys(ask):
    rng, bodies = random.Random(2), list(positions(80, seed=2))
    for body in bodies:
        at, place = rng.randrange(len(body["rows"])), rng.randrange(6, 11)
        row = body["rows"][at]
        body["rows"][at] = row[:place] + "GBY"["BYG".index(row[place])] + row[place + 1 :]
    mended = 0
    for body, reply in zip(bodies, ask("suggest", bodies), strict=True):
        advice = to_json(wordle.suggest(strategy="expected", **body))
        assert reply["conflicts"] == advice["boards"][0]["conflicts"]
        weights = [repair.pop("weight") for repair in reply["repairs"]]
        assert weights == sorted(weights, reverse=True)
        assert sorted(reply["repairs"], key=repr) == sorted(advice["repairs"], key=repr)
        mended += bool(weights)
    assert mended > 20


def test_hints_and_my_word_are_the_librarys(ask):
    bodies = list(positions(36, seed=3))
    hints = ask("hint", [body | {"level": 4} for body in bodies])
    words = random.Random(3).sample(load_game().words, len(bodies))
    words[::2] = [wordle.suggest(strategy="expected", **b).candidates[-1].word for b in bodies[::2]]
    checks = ask("check", [body | {"word": word} for body, word in zip(bodies, words, strict=True)])
    for body, word, hint, check in zip(bodies, words, hints, checks, strict=True):
        best = wordle.suggest(strategy="expected", **body).suggestions[0]
        assert hint["hints"] == [*wordle.hint(level=3, **body).hints, f"Play {best.word.upper()}."]
        played = body.pop("rows")
        position = position_to_solve(load_game(**body), played)
        why = position.violation(word)
        assert check["legal"] == (not why)
        assert check["possible"] == (word in position.game.spell(position.candidates))
        if why:
            assert why in check["remark"]
        else:
            policy, mine = advice_policy(position.game, {}), estimate(position, word, Work())
            assert check["skill"] == pytest.approx(Comparison(position, policy, mine, best).skill)


def test_bad_requests_name_their_cause(ask):
    bodies = [
        {"rows": ["cran:BBBB"]},
        {"rows": [], "puzzle": "2024-02-30"},
        {"rows": [], "boards": 2},
    ]
    for cause, reply in zip(
        ["5 colours", "no puzzle", "one board"], ask("suggest", bodies), strict=True
    ):
        assert cause in reply


@pytest.mark.slow
def test_a_game_offline_and_its_answer_the_next_day(page, host, ask):
    tomorrow = [{"rows": ["sight:BGGGG"], "puzzle": "9001", "word": "wight"}]
    before = ask("suggest", tomorrow)[0]
    tap(page, "An NYT archive puzzle")
    enter(page, "number or date", "9000")
    expect(page.locator("footer")).to_contain_text("known to 2025-09-29")
    assert page.locator("nav a").all_inner_texts() == ["Wordle"]
    kept_offline(page)
    host.shutdown(), host.server_close(), page.context.set_offline(True)
    page.reload()
    word, row = "", 0
    while word != "NIGHT":
        settled(page)
        word, row = seen(page.locator(".best")).inner_text(), row + 1
        tap(page, page.locator(".best"))
        colour(page, row, word, "night")
        tap(page, seen(button(page, "Enter")))
    heading(page, f"Solved in {row}")
    assert "known: 1564" in before["notices"][0]["text"]
    assert "known: 1565" in ask("suggest", tomorrow)[0]["notices"][0]["text"]


def test_answers_that_the_first_format_stored_are_read(page, ask):
    stored = (SAMPLES / "site-answers-1.json").read_text()
    page.evaluate("text => localStorage.setItem('bestguess answers', text)", stored)
    assert (
        "known: 1566" in ask("suggest", [{"rows": [], "puzzle": "9000"}])[0]["notices"][0]["text"]
    )


@pytest.mark.slow
def test_a_rebuilt_site_replaces_the_kept_one_and_keeps_the_game(page, tmp_path, write):
    page.goto("./#/help?rows=crane:BYBBB")
    kept_offline(page)
    page.reload()
    player.add_past(write("2025-09-30,geese\n"))
    web.site(tmp_path / "games" / "help")
    page.reload()
    expect(page.locator("footer")).to_contain_text("known to 2025-09-30")
    seen(page.locator(".best"))
    assert rows(page) == "crane:BYBBB"
    kept_offline(page)
    assert len(page.evaluate("caches.keys()")) == 1


def test_the_site_is_small_and_has_no_other_view(folder):
    files = [path for path in folder.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes())) for path in files) < 300_000
    assert {path.name for path in (folder / "static" / "views").iterdir()} == {
        "help.js",
        "engine.js",
    }


def test_only_its_own_files_are_replaced_or_deleted(tmp_path):
    shutil.copy(SAMPLES / "site-record-1.json", tmp_path / ".bestguess-site.json")
    for name, text in {"a.js": "old", "b.js": "old", "c.js": "edited", "CNAME": "mine"}.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "link.js").symlink_to("a.js")
    for taken in ("c.js", "CNAME", "link.js"):
        with pytest.raises(InputError, match=f"{taken} was written or changed by something else"):
            write_folder(tmp_path, {"a.js": b"new", taken: b"new"})
    assert (tmp_path / "a.js").read_text() == "old"
    write_folder(tmp_path, {"a.js": b"new"})
    left = {path.name: path.read_text() for path in tmp_path.glob("[!.]*")}
    assert left == {"a.js": "new", "link.js": "new", "c.js": "edited", "CNAME": "mine"}


def test_only_a_word_that_fits_is_kept_and_the_days_first_game_stands(page):
    day = "./#/help?game=archive&puzzle=9000&rows="
    page.goto(day + "+".join(["sight:BGGGG"] * 6))
    enter(page, "What was the answer", "zzzzz")
    expect(page.locator(".error")).to_contain_text("ZZZZZ is not a listed word")
    enter(page, "What was the answer", "night")
    expect(page.get_by_text("will count it")).to_be_visible()
    page.goto(day + "crane:GGGGG")
    expect(button(page, "Keep CRANE instead")).to_be_visible()
    assert "crane" not in page.evaluate("localStorage['bestguess answers']")
    page.goto(day + "crnae:BBBBB")
    expect(page.locator(".notice")).to_contain_text("CRNAE is not in the word list")
