"""A player's hands and eyes, for the tests of the page."""

import contextlib
import functools
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from bestguess import wordle

expect.set_options(timeout=30_000)
PAUSE_MS = 360  # any sooner, and a tap in the same place is a double tap


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextlib.contextmanager
def hosting(folder):
    """A plain file server, as any static host is."""
    handler = functools.partial(Files, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield server
        finally:
            server.shutdown()


def kept_offline(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    while not page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"):
        page.wait_for_timeout(50)


def heading(page, text):
    return seen(page.get_by_role("heading", name=text).first)


def seen(locator):
    """Wholly inside the viewport, with no scrolling."""
    expect(locator).to_be_in_viewport(ratio=0.98)
    return locator


def settled(page):
    """The wait is long, since the first words of a new length may compile the search."""
    expect(page.locator("[aria-busy]")).to_have_count(0, timeout=120_000)


def button(page, name):
    inside = page.locator("dialog[open]") if page.locator("dialog[open]").count() else page
    return inside.get_by_role("button", name=name).first


def tap(page, name):
    target = button(page, name) if isinstance(name, str) else name
    page.wait_for_timeout(
        max(0, PAUSE_MS - page.evaluate("performance.now() - (window.tapped ?? -1e3)"))
    )
    target.tap()
    page.evaluate("window.tapped = performance.now()")


def press(page, name):
    """By keyboard, with no wait for a double tap. An inert button would not get the key."""
    button(page, name).and_(page.locator(":not([inert] *)")).press("Enter")


def enter(page, label, text):
    page.get_by_label(label).last.fill(text)
    page.get_by_label(label).last.press("Enter")


def colour(page, row, word, answer):
    for place, wanted in enumerate(wordle.feedback(word, answer), 1):
        tile = button(page, f"Row {row}, letter {place},")
        while wanted not in tile.get_attribute("class").split():
            seen(tile).tap()


def rows(page, name="rows"):
    return page.evaluate("n => new URLSearchParams(location.hash.split('?')[1]).get(n)", name)


def says(page, text):
    return seen(page.get_by_text(text).last)
