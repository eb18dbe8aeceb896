"""The tests share a server, which runs in this process and so uses the home of each test."""

import threading
from datetime import UTC, datetime

import pytest
import uvicorn

from bestguess.web import page as built
from bestguess.web.app import create_app
from bestguess.web.server import listen

PHONE = {"width": 375, "height": 667}
# An evening shortly before the tests' fixed date, so that midnight can pass.
EVENING = datetime(2026, 9, 29, 20, tzinfo=UTC)


@pytest.fixture(scope="session")
def page_address():
    assert not built.missing(), built.missing()
    listener = listen(0)
    port = listener.getsockname()[1]
    server = uvicorn.Server(uvicorn.Config(create_app(port), log_level="warning", ws="none"))
    thread = threading.Thread(target=server.run, args=([listener],))
    thread.start()
    yield f"http://127.0.0.1:{port}/"
    server.should_exit = True
    thread.join()


@pytest.fixture
def page(browser, page_address):
    """A small phone on plain HTTP, which lacks what only secure pages have."""
    context = browser.new_context(
        base_url=page_address,
        viewport=PHONE,
        has_touch=True,
        timezone_id="UTC",
        reduced_motion="reduce",
    )
    page, faults = context.new_page(), []
    page.clock.install(time=EVENING)
    page.add_init_script("delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard")
    page.set_default_timeout(60_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda sent: page_address in sent.url or faults.append(sent.url))
    page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield page
    context.close()
    assert not faults
