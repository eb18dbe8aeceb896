"""The site in Chromium. BESTGUESS_TEST_SITE names a built one to test, in place of a new one."""

import functools
import json
import lzma
import os
import re
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from platforms import differences
from playwright.sync_api import expect
from web.sites import SAMPLES, Host, description, undeclared

from bestguess import web, wordle
from bestguess.common import choices
from bestguess.engine.wasm import wasm_module
from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone import data, first, packs
from bestguess.wordle.core.history import snapshot

pytestmark = pytest.mark.browser
expect.set_options(timeout=120_000)
ADVICE = "/api/v1/wordle/suggest"


@pytest.fixture(scope="module")
def site(tmp_path_factory, pytestconfig):
    """To be quick, it has only the kernels and the words for five letters, and one day's advice."""
    if given := os.environ.get("BESTGUESS_TEST_SITE"):
        return Path(given).resolve()
    folder = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packs, "wasm_module", functools.partial(wasm_module, every=False))
        patch.setattr(data, "LENGTHS", ())
        patch.setattr(first, "DAYS", [0])
        # Only the slow tests play Hangman.
        web.site(folder, full=pytestconfig.getoption("markexpr") != "not slow")
    return folder


@pytest.fixture
def host(site, tmp_path):
    host = Host(site, tmp_path / "host")
    yield host
    host.stop()


@pytest.fixture
def day(site):
    """A day for which the site has the first advice."""
    return min(path.stem for path in site.glob("first/*/*.json"))


@pytest.fixture
def tab(browser, host, day):
    """A phone's tab at noon on that day."""
    phone = {"width": 375, "height": 667}
    with browser.new_context(base_url=host.address, viewport=phone, has_touch=True) as context:
        context.set_default_timeout(120_000)
        context.clock.set_system_time(datetime.fromisoformat(f"{day}T12:00"))
        faults = []
        context.on("weberror", lambda fault: faults.append(fault.error))
        context.on("console", lambda m: "Content Security" in m.text and faults.append(m.text))
        yield context.new_page()
    assert not faults


def ask(tab, route, **body):
    return tab.evaluate("([route, body]) => engine.ask(route, body)", [route, body])


def until(tab, condition):
    """Wait for a condition in JavaScript, which may use `await`."""
    tab.evaluate(
        f"""async () => {{
          for (let frames = 0; !({condition}); frames++) {{
            if (frames > 20000) throw new Error("it never happened");
            await new Promise(requestAnimationFrame);
          }}
        }}"""
    )


def stocked(tab):
    until(tab, "navigator.serviceWorker.controller && engine.status.value.state === 'ready'")
    kept = "(await Promise.all(Object.values(SITE.packs).map((pack) => caches.match(pack.file))))"
    until(tab, f"{kept}.every(Boolean)")


@pytest.mark.slow
def test_every_operation_needs_only_what_it_declares(site, tmp_path):
    routes = description(site)["routes"]
    examples = [(route, OPERATIONS[route].example) for route in routes]
    assert len(examples) > 20
    assert undeclared(site, examples, tmp_path) == []


def play(tab, answer):
    """Follow the advice by keyboard until it wins, and return the number of rows."""
    for row in range(1, 7):
        advised = tab.locator(".advised", has=tab.get_by_label(f"Row {row}, letter 1,"))
        word = advised.text_content().lower()
        tab.keyboard.type(word + wordle.feedback(word, answer).lower() + "\n")
        if word == answer:
            return row
    pytest.fail(f"the advice did not find {answer}")


def test_a_game_is_played_reviewed_and_saved_offline(tab, host):
    tab.goto("./")
    stocked(tab)
    listed = description(host.folder)["packs"]
    waited_for = {listed[name]["file"] for name in packs.STARTING}
    sizes = [size for path, size in host.sent if "engine/" not in path or path[11:] in waited_for]
    assert sum(sizes) < 6_300_000
    host.stop()
    tab.reload()
    rows = play(tab, "vigor")
    tab.get_by_role("button", name="Save and review").click()
    expect(tab.get_by_role("heading", name=f"VIGOR in {rows}")).to_be_visible()
    tab.get_by_role("link", name="Journal").first.click()
    expect(tab.locator("ol.games li")).to_contain_text("VIGOR", ignore_case=True)


def test_advice_and_typing_do_not_wait_for_an_engine_that_fails_to_start(tab, host):
    """This is valid xz, but no WebAssembly, which makes Pyodide itself wait for ever."""
    host.replace_pack("python", lzma.compress(b"\0asm\xff", check=lzma.CHECK_CRC32))
    tab.goto("./")
    expect(tab.locator(".advised")).to_have_text(re.compile(r"^\w{5}$"))
    expect(tab.get_by_text("could not start: this browser is too old")).to_be_visible()
    expect(tab.get_by_role("button", name="Try again")).to_be_visible()
    tab.keyboard.type("cranebybbb\n")
    expect(tab).to_have_url(re.compile("rows=crane:BYBBB"))


@pytest.mark.slow
def test_a_download_that_was_cut_off_is_tried_again(tab, host):
    (pack,) = host.folder.glob("engine/engine.*")
    whole = pack.read_bytes()
    pack.write_bytes(whole[:1000])
    tab.goto("#/help?rows=crane:BYBBB")
    expect(tab.locator(".banner")).to_contain_text("did not arrive")
    pack.write_bytes(whole)
    tab.locator(".banner").get_by_role("button", name="Try again").click()
    expect(tab.locator(".advised")).to_be_visible()


@pytest.mark.slow
def test_a_browser_that_saves_data_is_asked_first(tab, host):
    tab.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: true}})")
    tab.goto("#/help?rows=crane:BYBBB")
    until(tab, "navigator.serviceWorker.controller")
    assert not [path for path, _ in host.sent if "/engine/" in path]
    tab.get_by_role("button", name="Download").click()
    expect(tab.locator(".advised")).to_be_visible()


@pytest.mark.slow
def test_the_stored_advice_is_the_engines_and_gives_way_to_the_journal(tab, day):
    body = first.FIRST_REQUEST | {"puzzle": day, "hard": True}
    tab.goto("#/more")
    assert differences(ask(tab, ADVICE, **body), ask(tab, ADVICE, **body, top=choices.TOP)) == []
    later = str(date.fromisoformat(day) + timedelta(9))
    stale = {
        "complete": False,
        "replies": [{"route": ADVICE, "body": {"puzzle": later}, "reply": 1}],
    }
    tab.context.route(f"**/{later}.json", lambda route: route.fulfill(json=stale))
    assert ask(tab, ADVICE, puzzle=later) == 1
    ask(tab, "/page/journal/add", guesses=["vigor"], puzzle=day)
    assert ask(tab, ADVICE, puzzle=later)["suggestions"]


@pytest.mark.slow
def test_the_next_day_costs_little_and_brings_the_new_answer(tab, host):
    tab.goto("./")
    stocked(tab)
    past = snapshot() | {date(2030, 1, 1): "geese"}
    (host.folder / "past.pack").write_bytes(packs.past_pack(past, {}))
    os.utime(host.folder / "past.pack", (2**31, 2**31))  # servers compare whole seconds
    host.sent.clear()
    tab.reload()
    stocked(tab)
    assert ask(tab, "/page/journal/past")["known_until"] == "2030-01-01"
    assert sum(size for _, size in host.sent) < 100_000
    assert tab.evaluate("engine.update.value") is None


@pytest.mark.slow
def test_an_update_waits_for_the_game_and_for_other_tabs_and_keeps_the_journal(tab, host):
    tab.goto("./")
    stocked(tab)
    ask(tab, "/page/journal/add", guesses=["crane", "vigor"])
    tab.keyboard.type("cranebybbb\n")
    host.publish_later_version()
    tab.evaluate("navigator.serviceWorker.ready.then((r) => r.update()).then(() => null)")
    until(tab, "engine.update.value")
    host.stop()
    other = tab.context.new_page()
    other.goto("./")  # with nothing under way there, it asks for the update
    stocked(other)
    assert [page.evaluate("SITE.revision") != "later" for page in (tab, other)] == [True, True]
    other.close()
    with tab.expect_event("load"):
        tab.evaluate("engine.update.value()")
    assert tab.evaluate("SITE.revision") == "later"
    assert "rows=crane:BYBBB" in tab.url
    assert len(ask(tab, "/page/journal/read")["games"]) == 1


@pytest.mark.slow
def test_a_picture_from_the_share_menu_reaches_the_review(tab):
    tab.goto("#/more")
    until(tab, "navigator.serviceWorker.controller")
    sharing = """async () => {
      const manifest = await fetch(document.querySelector("[rel=manifest]").href);
      const to = (await manifest.json()).share_target;
      const body = new FormData();
      body.append(to.params.files[0].name, await (await fetch("icon.png")).blob(), "a.png");
      return (await fetch(to.action, { method: to.method, body })).status;
    }"""
    assert tab.evaluate(sharing) == 200
    tab.goto("#/review?shared=1")
    expect(tab.locator("dialog[open]")).to_be_visible()


@pytest.mark.slow
def test_what_the_first_formats_stored_is_read(tab):
    tab.goto("credits.txt")
    for name in ("SUBTLEX", "OpenSubtitles", "Mozilla Public", "NumPy Developers", "preact"):
        expect(tab.locator("body")).to_contain_text(name)
    storing = """([bytes, answers]) => new Promise((done) => {
      localStorage.setItem("bestguess answers", answers);
      const opening = indexedDB.open("bestguess", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files")
        .put({ version: 1, revision: 7, bytes: new Uint8Array(bytes) }, "player.sqlite");
      opening.onsuccess = () => done(opening.result.close());
    })"""
    journal = list((SAMPLES / "player-1.sqlite").read_bytes())
    tab.evaluate(storing, [journal, (SAMPLES / "site-answers-1.json").read_text()])
    tab.goto("./#/more")
    exported = json.loads(ask(tab, "/page/journal/export")["text"])
    assert exported["games"]
    assert "night" in exported["past"].values()


@pytest.mark.slow
def test_what_a_review_works_out_is_kept_for_the_next_visit(tab, day):
    memory = []
    for _ in range(2):
        tab.goto("about:blank")
        tab.goto("#/more")
        ask(tab, "/api/v1/wordle/review", guesses=["fuzzy", "vigor"], puzzle=day)
        ask(tab, "/page/journal/past")
        memory.append(tab.workers[-1].evaluate("memory()"))
    # Grading the first word is the search that takes the most memory.
    assert memory[1] < memory[0] < 180e6


@pytest.mark.slow
def test_a_later_visit_starts_from_kept_memory_and_a_damaged_one_is_dropped(tab, day):
    cache = "(await caches.open('bestguess memory'))"
    damaging = f"async () => {cache}.put((await {cache}.keys())[0], new Response('x'.repeat(64)))"

    def visit():
        tab.goto("about:blank")
        tab.goto("#/more")

    def replies():
        advice = ask(tab, ADVICE, rows=["crane:BYBBB"], puzzle=day)["suggestions"]
        return advice, ask(tab, "/api/v1/wordle/solve", rows=["crane:BYBBB"])["total"]

    visit()
    expect(tab.get_by_text("happens once")).to_be_visible()
    fresh = replies()
    until(tab, f"(await {cache}.keys()).length")
    visit()
    assert replies() == fresh

    tab.evaluate(damaging)
    visit()
    expect(tab.get_by_text("could not start")).to_be_visible()
    tab.locator(".banner").get_by_role("button", name="Try again").click()
    assert replies() == fresh


@pytest.mark.slow
def test_two_tabs_share_a_journal(tab):
    other = tab.context.new_page()
    adding = """(words) => {
      self.added = Promise.all(words.map((w) => engine.ask("/page/journal/add", { guesses: [w] })));
    }"""
    games = {tab: ["crane", "moist", "vigor"], other: ["slate", "night", "sight"]}
    for page in games:
        page.goto("#/more")
        stocked(page)
    for page, words in games.items():
        page.evaluate(adding, words)
    for page in games:
        page.evaluate("self.added")
    assert len(json.loads(ask(tab, "/page/journal/export")["text"])["games"]) == 6


@pytest.mark.slow
def test_a_long_search_is_cancelled_and_the_same_worker_goes_on(tab):
    tab.goto("#/more")
    cancelling = """async () => {
      const stop = new AbortController();
      const onProgress = (report) => report.text.startsWith('Downloading') || stop.abort();
      const options = { signal: stop.signal, onProgress };
      const body = { words: "nyt", time_limit: 1e6 };
      return engine.ask("/api/v1/wordle/solve", body, options).catch((error) => error.name);
    }"""
    assert tab.evaluate(cancelling) == "AbortError"
    (worker,) = tab.workers
    assert ask(tab, ADVICE, rows=["crane:GGGGB"])["suggestions"]
    assert tab.workers == [worker]
