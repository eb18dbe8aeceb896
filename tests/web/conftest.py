import contextlib
import os
import re
import shutil
import subprocess
import sys

import httpx
import pytest
from playwright.sync_api import Error, sync_playwright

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


@pytest.fixture(scope="module")
def browser():
    """Chromium. While Playwright runs, so does an event loop, which other files must not meet."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        try:
            where = {"executable_path": path} if path else {"channel": "chrome"}
            launched = playwright.chromium.launch(args=QUIET, **where)
        except Error:
            if path or os.environ.get("CI"):
                raise
            pytest.skip("neither Chromium nor Chrome is installed")
        yield launched
