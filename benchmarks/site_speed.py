"""The static site's size, and its speed with Chromium's processor slowed four times."""

import functools
import gzip
import random
import shutil
import tempfile
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from harness import percentiles
from playwright.sync_api import sync_playwright

from bestguess import web, wordle
from bestguess.words.bundled import bundled

# Chromium slows only the page's own thread, so the worker's code is timed there.
ADVISE = """async (games) => {
  const began = performance.now();
  const { answer } = await import("./static/worker/routes.js");
  const data = await (await fetch("data.json")).json();
  return games.map((rows, at) => {
    const start = at ? performance.now() : began;
    answer(data, "/suggest", { words: "nyt", puzzle: "2026-01-01", rows }, {});
    return (performance.now() - start) / 1000;
  });
}"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


def games() -> list[list[str]]:
    """A seeded answer after each of one to three seeded guesses."""
    rng, words = random.Random(0), bundled("nyt-answers")
    played = [rng.sample(words, 4) for _ in range(100)]
    rows = [[f"{word}:{wordle.feedback(word, game[0])}" for word in game[1:]] for game in played]
    return [game[:turn] for game in rows for turn in (1, 2, 3)]


def main(folder: str) -> None:
    web.site(folder)
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    print(sum(len(gzip.compress(path.read_bytes())) for path in files), "bytes, compressed")
    server = ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Quiet, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.wait_for_timeout(3000)  # the browser is still starting
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        page.goto(f"http://127.0.0.1:{server.server_port}/#/help?game=today")
        shown = page.wait_for_function("() => document.querySelector('.best') && performance.now()")
        ready = shown.json_value() / 1000
        first, worst, *seconds = page.evaluate(ADVISE, [[], ["qajaq:BBBBB"], *games()])
    print(f"first advice on screen {ready:.2f} s; worker's part {first:.2f} s")
    print(f"after a row: {percentiles(seconds)}; after QAJAQ all grey {worst:.2f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(temporary)
