"""The full site's sizes and speeds in Chromium. Usage: full_site.py FOLDER [LIGHT-SITE-FOLDER]"""

import functools
import gzip
import json
import random
import shutil
import statistics
import sys
import threading
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import percentiles
from playwright.sync_api import sync_playwright
from site_speed import Quiet

from bestguess import wordle
from bestguess.wordle.core.history import snapshot

TIMED = """async ([route, body]) => {
  const { post } = await import("./static/requests.js");
  const began = performance.now();
  const reply = await post(route, body);
  return JSON.stringify([(performance.now() - began) / 1000, reply]);
}"""
READY = "() => /ready/i.test(document.getElementById('engine').textContent) && performance.now()"
FIRST = "() => document.querySelector('.best') && performance.now()"


def host(folder: str) -> str:
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/#/help?game=today"


def sizes(folder: Path) -> None:
    files = [path for path in folder.rglob("*") if path.is_file()]
    size = {path.name: len(gzip.compress(path.read_bytes())) / 1e6 for path in files}
    later = sum(n for name, n in size.items() if name.endswith("pack") and name[:7] != "engine.")
    print(
        f"{sum(size.values()) - later:.1f} MB before exact advice, {sum(size.values()):.1f} in all"
    )


def first_advice(browser: Any, links: list[str]) -> None:
    seconds: dict[str, list[float]] = {link: [] for link in links}
    for link in links * 9:
        with browser.new_context() as context:
            (page := context.new_page()).goto(link, wait_until="commit")
            seconds[link].append(page.wait_for_function(FIRST).json_value() / 1000)
    print("first advice:", *(f"{statistics.median(times):.3f} s" for times in seconds.values()))


def play(page: Any) -> None:
    def ask(route: str, **body: object) -> Any:
        return json.loads(page.evaluate(TIMED, [route, body]))

    def game(*answers: str) -> list[str]:
        rows, left = list[str](), set(answers)
        while left and len(rows) < 5 + len(answers):
            took, reply = ask("/api/v1/wordle/suggest", rows=rows, boards=len(answers), limit=300)
            word = reply["suggestions"][0]["word"]
            cells = (wordle.feedback(word, a) * (a in left) for a in answers)
            rows.append(f"{word}:{','.join(cells)}")
            left.discard(word)
            advice.append(took)
        return [row[:5] for row in rows]

    advice, answers = list[float](), random.Random(0).sample(list(snapshot().values()), 200)
    games = [game(answer) for answer in answers]
    print(f"advice over 200 real games: {percentiles(advice)}")
    long = [words for words in games if len(words) == 4][:20]
    for opener in (long[0][0], "crane", "fuzzy"):
        took = [ask("/api/v1/wordle/review", guesses=[opener, *g[1:]])[0] for g in long]
        print(f"reviews of four rows from {opener}: first {took[0]:.2f} s; {percentiles(took)}")
    for seed in range(20):
        game(*answers[4 * seed : 4 * seed + 4])
        match = {"seed": seed, "calls": []}
        while not ask("/page/hangman/play", **match)[1]["answer"]:
            match["calls"].append(ask("/page/hangman/hint", **match)[1])
        ask("/page/hangman/review", **match)
    engine = next(worker for worker in page.workers if "engine" in worker.url)
    print(f"the worker's WebAssembly memory: {engine.evaluate(HEAP) / 1e6:.0f} MB")


HEAP = "async () => (await import('./python.js')).heapBytes()"

if __name__ == "__main__":
    sizes(Path(sys.argv[1]))
    links = [host(folder) for folder in sys.argv[1:]]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first_advice(browser, links)
        page = browser.new_context().new_page()
        for visit in range(1, 5):
            page.goto("about:blank"), page.goto(links[0], wait_until="commit")
            print(
                f"engine ready, visit {visit}: {page.wait_for_function(READY).json_value():.0f} ms"
            )
            page.get_by_text("Ready to play offline").wait_for()
        play(page)
