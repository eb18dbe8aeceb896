"""A site's download, start, speed and memory in Chromium. Usage: site_speed.py FOLDER

Build the site on the same day, with `bestguess site FOLDER --full`.
"""

import functools
import gzip
import json
import random
import shutil
import statistics
import sys
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import percentiles
from playwright.sync_api import BrowserType, Page, sync_playwright

from bestguess import wordle
from bestguess.web.standalone.first import FIRST_REQUEST
from bestguess.web.standalone.packs import STARTING
from bestguess.wordle.core.history import snapshot, today

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
TIMED = """async ([route, body]) => {
  const began = performance.now();
  const reply = await engine.ask(route, body);
  return JSON.stringify([(performance.now() - began) / 1000, reply]);
}"""
FIRST_ADVICE = r"() => /\bPlay\s+[A-Z]{5}\b/.test(document.body?.innerText) && performance.now()"
READY = "() => performance.getEntriesByName('engine ready')[0]?.startTime"
sent: list[Path] = []


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def copyfile(self, source: Any, output: Any) -> None:
        sent.append(Path(source.name))
        super().copyfile(source, output)


def size(files: list[Path]) -> str:
    plain = sum(path.stat().st_size for path in files)
    compressed = sum(len(gzip.compress(path.read_bytes())) for path in files)
    return f"{plain / 1e3:,.0f} kB, or {compressed / 1e3:,.0f} kB from a host that compresses"


def seconds_until(page: Page, condition: str) -> float:
    return float(page.wait_for_function(condition, polling=5, timeout=120_000).json_value()) / 1000


def ask(page: Page, route: str, **body: object) -> Any:
    """Return the seconds that a request took, and its reply."""
    return json.loads(page.evaluate(TIMED, [route, body]))


def play(page: Page, answer: str, advice_seconds: list[float]) -> list[str]:
    """Follow today's advice, and return the guesses."""
    rows: list[str] = []
    while len(rows) < 6 and f"{answer}:GGGGG" not in rows:
        body = FIRST_REQUEST | {"puzzle": str(today()), "hard": False, "rows": rows}
        took, reply = ask(page, "/api/v1/wordle/suggest", **body)
        advice_seconds.append(took)
        word = reply["suggestions"][0]["word"]
        rows.append(f"{word}:{wordle.feedback(word, answer)}")
    return [row[:5] for row in rows]


def first_visits(chromium: BrowserType, address: str) -> None:
    browser = chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
    seconds = []
    for _ in range(9):
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address, wait_until="commit")
            seconds.append(seconds_until(page, FIRST_ADVICE))
    print(f"first advice on screen, first visit: {statistics.median(seconds):.2f} s")
    browser.close()


def daily_visits(page: Page, address: str) -> None:
    sent.clear()
    page.goto(address, wait_until="commit")
    print(f"engine ready, first visit: {seconds_until(page, READY):.2f} s")
    later = [p for p in sent if p.parent.name == "engine" and p.name.split(".")[0] not in STARTING]
    print(f"download before exact advice: {size([path for path in sent if path not in later])}")
    answers = random.Random(0).sample(list(snapshot().values()), 200)
    review = functools.partial(ask, page, "/api/v1/wordle/review", puzzle=str(today()))
    review(guesses=play(page, answers[0], []))
    print(
        f"memory after a game and its review: {page.workers[0].evaluate('memory()') / 1e6:.0f} MB"
    )
    advice_seconds: list[float] = []
    games = [play(page, answer, advice_seconds) for answer in answers]
    print(f"advice over 200 real games: {percentiles(advice_seconds)}")
    for opener in (games[0][0], "crane", "fuzzy"):
        took = [review(guesses=[opener, *game[1:]])[0] for game in games[:20] if len(game) > 1]
        print(f"reviews from {opener}: first {took[0]:.2f} s; {percentiles(took)}")
    print(f"memory after all those: {page.workers[0].evaluate('memory()') / 1e6:.0f} MB")
    for visit in range(2, 7):
        page.goto("about:blank")
        page.goto(address, wait_until="commit")
        advice, ready = seconds_until(page, FIRST_ADVICE), seconds_until(page, READY)
        print(f"visit {visit}: first advice {advice:.2f} s, engine ready {ready:.2f} s")
        play(page, answers[visit], [])


def main(folder: Path) -> None:
    daily = [folder / "past.pack", *folder.glob(f"first/*/{today()}.json"), folder / "offline.js"]
    print(f"the next day's download, at most: {size(daily)}")
    print(f"the page's own scripts: {size(list(folder.glob('assets/*.js')))}")
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Files, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}/"
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as profile:
        first_visits(playwright.chromium, address)
        # Only a profile on disk keeps compiled WebAssembly, as a visitor's does.
        with playwright.chromium.launch_persistent_context(
            profile, executable_path=shutil.which("chromium"), args=QUIET
        ) as context:
            daily_visits(context.new_page(), address)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
