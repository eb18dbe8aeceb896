"""A player's hands and eyes."""

import contextlib
from urllib.parse import parse_qsl

from playwright.sync_api import expect

expect.set_options(timeout=60_000)


def seen(locator):
    """Check that something is wholly inside the viewport, with no scrolling."""
    expect(locator).to_be_in_viewport(ratio=0.98)
    return locator


def says(page, text):
    return seen(page.get_by_text(text).last)


def settled(page):
    """Wait until the view has the replies that it asked for."""
    expect(page.locator("h1")).to_be_attached()
    expect(page.locator("[aria-busy=true]")).to_have_count(0)


def visit(page, address):
    page.goto(f"#/{address}")
    page.wait_for_function("() => new Promise(requestAnimationFrame)")
    settled(page)


def tap(page, name, role="button"):
    """Tap a control of the open sheet, or else of the page, too slowly for a double tap."""
    sheet = page.locator("dialog[open]")
    within = sheet if sheet.count() else page
    page.clock.fast_forward(400)
    within.get_by_role(role, name=name).last.tap()


def advised(page):
    """Return the word that waits in the next row."""
    return seen(page.locator(".advised").first).text_content().lower()


def field(page, name):
    """Return a field of the address."""
    return dict(parse_qsl(page.evaluate("location.hash").partition("?")[2])).get(name)


def choose_file(page, button, content, name="game.png"):
    with page.expect_file_chooser() as chooser:
        tap(page, button)
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": content})


def paste(page, text):
    page.evaluate(
        """(text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
        }""",
        text,
    )


@contextlib.contextmanager
def replies_held(page, route):
    """Hold back the requests to a route until the block ends."""
    page.evaluate(
        """(route) => {
          const [send, held] = [fetch, new Promise((resolve) => (window.release = resolve))];
          window.fetch = async (address, options) => {
            if (address.endsWith(route)) await held;
            return send(address, options);
          };
        }""",
        route,
    )
    yield
    page.evaluate("release()")
