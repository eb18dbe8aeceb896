"""The site in Chromium. BESTGUESS_TEST_SITE names a built one to test, in place of a new one."""

import functools
import json
import os
from datetime import datetime
from pathlib import Path

import pytest
from web.sites import Host, description, undeclared

from bestguess import web
from bestguess.engine.wasm import wasm_module
from bestguess.web.operations import OPERATIONS
from bestguess.web.standalone import data, first, packs

pytestmark = pytest.mark.browser
ADVICE = "/api/v1/wordle/suggest"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """To be quick, it has only the kernels and the words for five letters, and one day's advice."""
    if given := os.environ.get("BESTGUESS_TEST_SITE"):
        return Path(given).resolve()
    folder = tmp_path_factory.mktemp("site")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(packs, "wasm_module", functools.partial(wasm_module, every=False))
        patch.setattr(data, "LENGTHS", ())
        patch.setattr(first, "DAYS", [0])
        web.site(folder, full=True)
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


def test_every_operation_needs_only_what_it_declares(site, tmp_path):
    routes = description(site)["routes"]
    examples = [(route, OPERATIONS[route].example) for route in routes]
    assert len(examples) > 20
    assert undeclared(site, examples, tmp_path) == []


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
