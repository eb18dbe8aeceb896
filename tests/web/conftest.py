import contextlib
import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]


@pytest.fixture(scope="session")
def serving(tmp_path_factory):
    """Starts a real server on a free port of this computer, and gives its link and process."""

    @contextlib.contextmanager
    def serve(*flags):
        command = [sys.executable, "-m", "bestguess", "serve", "--port", "0", "--no-browser"]
        env = os.environ | {"BESTGUESS_HOME": str(tmp_path_factory.mktemp("home"))}
        with subprocess.Popen(
            [*command, *flags], stdout=subprocess.PIPE, encoding="utf-8", env=env
        ) as server:
            try:
                yield re.search(r"http://\S+", server.stdout.readline())[0], server
            finally:
                server.kill()

    return serve


@pytest.fixture(scope="session")
def address(serving):
    with serving() as (link, _):
        yield link.rstrip("/")


@pytest.fixture
def client(address):
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        yield client


@pytest.fixture
def page_address(address):
    """Where the page is."""
    return f"{address}/"


@pytest.fixture(scope="module")
def browser():
    path = next(
        filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
    )
    if not path and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, page_address):
    """A small phone on plain HTTP, which lacks what only secure pages have."""
    phone = {"width": 375, "height": 667}
    context, faults = browser.new_context(base_url=page_address, viewport=phone, has_touch=True), []
    page = context.new_page()
    page.add_init_script("delete Crypto.prototype.randomUUID; delete Navigator.prototype.clipboard")
    page.set_default_timeout(30_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request", lambda r: re.match("(blob:)?http://127.0.0.1:", r.url) or faults.append(r.url)
    )
    page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    yield page
    context.close()
    assert not faults
