"""The site with the engine in it, on a plain file server under a sub-path.

The page's own tests run here too: two always, and all of them with WHOLE_SITE=1.
"""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from site_parity import differing
from web import test_page
from web.browsing import button, enter, heading, hosting, kept_offline, seen, settled, tap

from bestguess import InputError, player, web

pytestmark = pytest.mark.slow
SAMPLES = Path(__file__).parents[1] / "samples"
POST = """async ([route, body]) => (await import("./static/requests.js")).post(route, body)"""
ALWAYS = ("playing_hangman_from_a_class_list", "a_screenshot_and_a_tap")
globals().update(
    (name, test)
    for name, test in vars(test_page).items()
    if name.startswith("test_") and not getattr(test, "needs_a_server", False)
    if os.environ.get("WHOLE_SITE") or name.removeprefix("test_").startswith(ALWAYS)
)


@pytest.fixture
def host(full_site, tmp_path):
    shutil.copytree(full_site, tmp_path / "games" / "app")
    with hosting(tmp_path) as server:
        yield server


@pytest.fixture
def page_address(host):
    return f"http://127.0.0.1:{host.server_port}/games/app/"


def engine_says(page, text):
    expect(page.locator("#engine")).to_contain_text(text)


def test_a_whole_visit_with_the_file_server_stopped(page, host):
    page.goto("#/help?rows=crane:BYBBB")
    estimated = seen(page.locator(".advice")).inner_text()
    engine_says(page, "offline")
    assert "estimate" in estimated
    assert page.locator(".advice").inner_text() == estimated
    kept_offline(page)
    host.shutdown(), host.server_close(), page.context.set_offline(True)
    page.reload()
    tap(page, "estimate")
    expect(page.locator("dialog, button.badge")).to_have_count(0)
    enter(page, "Word you played", "vigor ggggg")
    tap(page, page.get_by_role("link", name="Review this game"))
    heading(page, "Solved in 2: skill")
    tap(page, "Save to my journal")
    tap(page, page.get_by_role("link", name="Open the journal"))
    page.reload()
    expect(button(page, "Remove VIGOR")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Export the journal")
    assert player.import_games(download.value.path()).added == 1
    page.goto("#/hangman?pattern=_a___a")
    heading(page, "Call")


def test_a_picture_from_the_share_menu(page):
    page.goto("#/play")
    kept_offline(page)
    share = """async (bytes) => {
      const manifest = await fetch(document.querySelector("[rel=manifest]").href);
      const to = (await manifest.json()).share_target;
      const body = new FormData();
      const file = new File([new Uint8Array(bytes)], "a.png", { type: "image/png" });
      body.append(to.params.files[0].name, file);
      return (await fetch(to.action, { method: to.method, body })).status;
    }"""
    assert page.evaluate(share, list(test_page.drawn_game(["crane", "vigor"]))) == 200
    page.goto("#/review?shared=1")
    seen(button(page, "Review this game"))


def test_replies_are_the_servers(page, client):
    page.goto("#/journal")
    count = 200 if os.environ.get("WHOLE_SITE") else 9
    assert differing(page, client, count) == []


def test_two_tabs_share_a_journal_that_outlives_an_update(page, tmp_path):
    page.goto("#/play")
    stored = (SAMPLES / "site-answers-1.json").read_text()
    page.evaluate("text => localStorage.setItem('bestguess answers', text)", stored)
    page.reload()
    other = page.context.new_page()
    other.goto("#/play")
    adding = """async (words) => {
      const { post } = await import("./static/requests.js");
      window.adding = Promise.all(words.map((w) => post("/page/journal/add", { guesses: [w] })));
    }"""
    tabs = {page: ["crane", "moist", "vigor"], other: ["slate", "night", "sight"]}
    for tab in tabs:
        engine_says(tab, "offline")
    for tab, words in tabs.items():
        tab.evaluate(adding, words)
    for tab in tabs:
        tab.evaluate("window.adding")
    other.close(), kept_offline(page)
    worker = tmp_path / "games" / "app" / "offline.js"
    worker.write_text(worker.read_text().replace('"name": "', '"name": "later', 1))
    with page.expect_event("load"):
        page.evaluate("void navigator.serviceWorker.ready.then((r) => r.update())")
    exported = json.loads(page.evaluate(POST, ["/page/journal/export", {}]))
    assert len(exported["games"]) == 6
    assert set(exported["past"].values()) == set(json.loads(stored).values()) - {"1"}


def test_a_journal_that_the_first_format_stored_is_read(page, cli):
    page.goto("credits.txt")
    for name in ("SUBTLEX", "OpenSubtitles", "MIT License", "Mozilla Public", "NumPy Developers"):
        expect(page.locator("body")).to_contain_text(name)
    store = """(bytes) => new Promise((done) => {
      const opening = indexedDB.open("bestguess", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files")
        .put({ version: 1, revision: 7, bytes: new Uint8Array(bytes) }, "player.sqlite");
      opening.onsuccess = () => done(opening.result.close());
    })"""
    page.evaluate(store, list((SAMPLES / "player-1.sqlite").read_bytes()))
    page.goto("./#/journal")
    expect(page.locator(".figures")).to_contain_text("Played")


def test_a_long_search_is_cancelled_and_the_next_request_answered(page):
    page.goto("#/play")
    cancel = """async () => {
      const { post } = await import("./static/requests.js");
      const stop = new AbortController();
      const onProgress = (r) => r?.[2].match(/Download|Starting/) === null && stop.abort();
      await post("/api/v1/wordle/solve", { words: "nyt", time_limit: 60 }, stop.signal, onProgress)
        .catch(() => null);
      return stop.signal.aborted;
    }"""
    assert page.evaluate(cancel)
    page.goto("#/help?words=original&rows=crane:BYBBB")
    seen(page.locator(".best"))


def test_dear_data_is_asked_for_and_a_broken_engine_leaves_the_estimate(page, tmp_path):
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: 1}})")
    next((tmp_path / "games" / "app" / "engine").glob("engine.*")).write_bytes(b"cut off")
    page.goto("#/help?rows=crane:BYBBB")
    settled(page)
    tap(page, "estimate")
    expect(page.locator("#engine")).to_be_empty()
    tap(page, page.get_by_role("button", name="Download"))
    engine_says(page, "could not start (a part of it did not arrive")
    tap(page, "Close")
    seen(page.locator(".best"))


def test_languages_need_the_engine(tmp_path):
    with pytest.raises(InputError, match="add --full"):
        web.site(tmp_path, lang="de")
