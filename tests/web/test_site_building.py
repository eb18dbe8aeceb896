"""What `bestguess site` writes. The slow tests here build whole sites."""

import json
import os
import random
import shutil
import subprocess
import sys
from base64 import b64encode

import pytest
from platforms import differences
from web.sites import SAMPLES, description, outcomes_in_node, undeclared

from bestguess import InputError, player, web, wordle
from bestguess.common.cache import cache_folder
from bestguess.web import page
from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone import runtime
from bestguess.web.standalone.folder import write_folder
from bestguess.words.bundled import bundled, labelled_groups


def test_only_its_own_files_are_replaced_or_deleted(tmp_path):
    shutil.copy(SAMPLES / "site-record-1.json", tmp_path / ".bestguess-site.json")
    for name, text in {"a.js": "old", "b.js": "old", "c.js": "edited", "CNAME": "mine"}.items():
        (tmp_path / name).write_text(text)
    for taken in ("c.js", "CNAME"):
        with pytest.raises(InputError, match=f"{taken} was written or changed by something else"):
            write_folder(tmp_path, {"a.js": b"new", taken: b"new"})
    assert (tmp_path / "a.js").read_text() == "old"
    write_folder(tmp_path, {"a.js": b"new"})
    left = {path.name: path.read_text() for path in tmp_path.glob("[!.]*")}
    assert left == {"a.js": "new", "c.js": "edited", "CNAME": "mine"}


@pytest.mark.posix
def test_a_link_is_not_written_through(tmp_path):
    (tmp_path / "mine.js").write_text("mine")
    (tmp_path / "link.js").symlink_to("mine.js")
    with pytest.raises(InputError, match="was written or changed by something else"):
        write_folder(tmp_path, {"link.js": b"new"})


def test_a_failed_download_names_the_cause(tmp_path, monkeypatch):
    monkeypatch.setenv("BESTGUESS_CACHE", str(tmp_path))
    said = "npm warn old\nnpm error code ENOTFOUND\nnpm error A complete log is in x"
    monkeypatch.setattr(runtime, "node", lambda _: [sys.executable, "-c", f"exit({said!r})"])
    with pytest.raises(InputError, match=r"cannot download Pyodide: npm error code ENOTFOUND$"):
        runtime.pyodide.__wrapped__()


def test_an_install_with_no_page_names_the_cause(tmp_path, monkeypatch, write):
    monkeypatch.setattr(page, "_BUILT", tmp_path)
    monkeypatch.setattr(page, "SITE", tmp_path / "site")
    write("`npm ci` failed (ENOTFOUND)", "failure.txt")
    with pytest.raises(InputError, match=r"without its web page, because `npm ci` failed"):
        web.site(tmp_path / "app")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    web.site(folder, full=True, lang="de")
    return folder


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.slow
@pytest.mark.browser
def test_a_build_from_another_cache_gives_the_same_bytes(site, tmp_path):
    """That cache has the downloads and the kernels, and nothing that a build derives."""
    cache = tmp_path / "cache"
    shutil.copytree(cache_folder() / "kernels", cache / "kernels")
    for download in cache_folder().glob("runtime-*"):
        shutil.copy(download, cache)
    command = [sys.executable, "-m", "bestguess", "site", tmp_path / "app", "--full", "--lang=de"]
    subprocess.run(command, env=os.environ | {"BESTGUESS_CACHE": str(cache)}, check=True)
    first, second = contents(site), contents(tmp_path / "app")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


@pytest.mark.slow
@pytest.mark.browser
def test_a_new_answer_changes_only_the_past_and_the_first_advice(site, tmp_path, write):
    player.add_past(write("2026-10-01,geese\n"))
    web.site(tmp_path / "app", full=True, lang="de")
    first, second = contents(site), contents(tmp_path / "app")
    changed = {name.split("/")[0] for name in first | second if first.get(name) != second.get(name)}
    assert changed == {"past.pack", "first", ".bestguess-site.json"}


@pytest.mark.slow
@pytest.mark.browser
def test_without_full_there_is_no_hangman(tmp_path):
    web.site(tmp_path / "app")
    described = description(tmp_path / "app")
    assert "/page/journal/add" in described["routes"]
    assert "hangman" not in json.dumps([described["routes"], described["packs"]])


@pytest.mark.slow
@pytest.mark.browser
def test_other_games_need_only_what_they_declare(site, tmp_path):
    advice = "/api/v1/wordle/suggest"
    requests = [
        (advice, {"words": "original", "rows": ["crane:GGBBB"]}),
        (advice, {"words": "equations"}),
        (advice, {"boards": 2, "rows": ["crane:GGGBB,BBGGG"]}),
        (advice, {"rows": ["crane:GGBBB"], "exclude": ["crumb"]}),
        (advice, {"answers": ["café", "lait", "menu"]}),
        (advice, {"length": 6}),
        (advice, {"length": 12, "rows": ["abbreviation:BBBBBBBBGGGG"]}),
        (advice, {"lang": "de", "rows": ["reise:GGBBB"]}),
        ("/page/wordle/play", {"seed": 1, "played": [], "lang": "de"}),
        ("/page/wordle/play", {"seed": 1, "played": [], "entries": ["otter", "badger"]}),
        ("/page/list/read", {"data": b64encode("выдра\nбарсук\n".encode("cp1251")).decode()}),
        ("/page/list/read", {"text": "| word | meaning |\n| - | - |\n| **otter** | swims |"}),
        ("/page/list/read", {"text": "const words = ['otter', 'badger',];"}),
        ("/page/journal/import", {"text": "Ann: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩"}),
        ("/page/journal/import", {"text": "joguei term.ooo #700 1/6\n\n🟩🟩🟩🟩🟩"}),
        ("/page/journal/import", {"text": "4 Nov 2024: adieu, crane, moist"}),
        ("/page/journal/read", {"grade": True}),
        ("/page/journal/read", {"grade": True, "game": "termo"}),
        ("/api/v1/hangman/suggest", {"pattern": "zq__x"}),
        ("/api/v1/hangman/suggest", {"pattern": "___ _____"}),
        ("/api/v1/hangman/suggest", {"pattern": "_e___", "lang": "de"}),
        ("/page/hangman/play", {"seed": 1, "category": "animals", "level": "hard"}),
        ("/page/hangman/play", {"seed": 1, "lang": "de"}),
        ("/page/hangman/hint", {"seed": 1, "secret": "ice cream"}),
    ]
    assert undeclared(site, requests, tmp_path) == []


def seeded_request(seed):
    draw = random.Random(seed)
    answer, other, word, *guesses = draw.sample(bundled("nyt-answers"), draw.randint(5, 6))
    rows = [f"{guess}:{wordle.feedback(guess, answer)}" for guess in guesses]
    game = {"rows": rows, "words": draw.choice(["nyt", "original"]), "hard": draw.random() < 0.3}
    two_boards = [f"{row},{wordle.feedback(row[:5], other)}" for row in rows]
    category = draw.choice(sorted(labelled_groups("categories")))
    secret, called = draw.choice(labelled_groups("categories")[category]), draw.sample("eaiorst", 4)
    pattern = "".join(c if c in called or not c.isalpha() else "_" for c in secret)
    missed = "".join(c for c in called if c not in secret)
    kinds = [
        ("/api/v1/wordle/suggest", game | {"words": "nyt", "puzzle": 900 + seed}),
        ("/api/v1/wordle/suggest", {"rows": two_boards, "boards": 2}),
        ("/api/v1/wordle/suggest", {"answers": [answer, other, word], "guesses": guesses}),
        ("/api/v1/wordle/hint", game | {"level": 4, "exclude": [word]}),
        ("/api/v1/wordle/check", game | {"word": word}),
        ("/api/v1/wordle/explain", game | {"word": word}),
        ("/api/v1/wordle/solve", game | {"words": "original", "tree": True}),
        ("/api/v1/wordle/review", {"guesses": ["crane", *guesses, answer]}),
        ("/page/wordle/outlook", game | {"word": answer}),
        ("/page/wordle/play", {"seed": seed, "played": guesses, "words": "nyt-2309"}),
        ("/api/v1/hangman/suggest", {"pattern": pattern, "missed": missed, "limit": 50}),
        ("/api/v1/hangman/review", {"secret": secret, "letters": called}),
        ("/api/v1/hangman/tables", {"category": category}),
        ("/page/hangman/play", {"seed": seed, "calls": called, "category": category}),
        ("/page/hangman/hint", {"seed": seed, "entries": [answer, other, secret]}),
    ]
    return kinds[seed % len(kinds)]


@pytest.mark.slow
@pytest.mark.browser
def test_the_sites_replies_are_the_servers(site, tmp_path):
    requests = [seeded_request(seed) for seed in range(45)]
    outcomes = outcomes_in_node(site, {"en-words", "en-hangman"}, requests, tmp_path)
    found = []
    for (route, body), outcome in zip(requests, outcomes, strict=True):
        try:
            reply = OPERATIONS[route].answer(body, lambda *_: None, page=True)
        except InputError:
            reply = None
        found += differences(outcome.get("reply"), json.loads(json.dumps(reply)), f"{route} {body}")
    assert [place for place in found if ".nodes: " not in place] == []
