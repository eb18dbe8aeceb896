"""A browser's profile that the last release's sites wrote, opened by this one's."""

import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.sites import Host
from web.test_site import ask, site, stocked, until  # noqa: F401 (site is a fixture)

from bestguess.common.cache import cache_folder

pytestmark = [pytest.mark.slow, pytest.mark.browser]
RELEASE = "06183db"


def released_site(full, folder):
    """Build that release's site from its commit. It takes minutes, so the result is kept."""
    built = cache_folder() / f"site-{RELEASE}-{'full' if full else 'small'}"
    if not (built / "offline.js").exists():
        root = Path(__file__).parents[2]
        source = subprocess.run(["git", "archive", RELEASE, "src"], cwd=root, capture_output=True)
        if source.returncode:
            pytest.skip(f"this checkout does not have the commit {RELEASE}")
        with tarfile.open(fileobj=io.BytesIO(source.stdout)) as archive:
            archive.extractall(folder, filter="data")
        command = [sys.executable, "-m", "bestguess", "site", built, *(["--full"] if full else [])]
        subprocess.run(command, env=os.environ | {"PYTHONPATH": str(folder / "src")}, check=True)
    return built


@pytest.mark.parametrize("full", [False, True], ids=["small", "full"])
def test_the_journal_and_the_settings_carry_over(browser, site, tmp_path, full):  # noqa: F811
    host = Host(released_site(full, tmp_path / "release"), tmp_path / "host")
    with browser.new_context(base_url=host.address) as context:
        context.set_default_timeout(120_000)
        tab = context.new_page()
        tab.goto("#/help?game=archive&puzzle=1990&hard=1&rows=crane:BYBBB+vigor:GGGGG")
        if full:
            tab.get_by_role("button", name="Save to my journal").press("Enter")
            expect(tab.get_by_role("link", name="Open the journal")).to_be_visible()
        else:
            until(tab, "localStorage['bestguess answers']")
        tab.get_by_role("button", name="More").press("Enter")
        tab.get_by_label("Theme").select_option("dark")
        tab.get_by_label("blind").check()
        until(tab, "navigator.serviceWorker.controller?.state === 'activated'")

        host.publish(site)
        tab.goto("about:blank")
        tab.goto("./")  # the old page comes from the cache, finds the update, and reloads
        expect(tab.locator("script[src='site.js']")).to_be_attached()
        stocked(tab)
        expect(tab.locator("html")).to_have_attribute("data-theme", "dark")
        expect(tab.locator("html")).to_have_attribute("data-palette", "colour-blind")
        assert {"hard=1", "puzzle=1990"} <= set(tab.url.partition("?")[2].split("&"))
        exported = json.loads(ask(tab, "/page/journal/export")["text"])
        assert "vigor" in json.dumps(exported["games" if full else "past"])
        assert not [name for name in tab.evaluate("caches.keys()") if "bestguess packs" in name]
    host.stop()
