"""The main job of every view, on the site, in three browsers, offline and through an update.

It needs chromedriver, geckodriver, WebKitWebDriver and Xvfb on the path.
"""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait
from web.conftest import QUIET
from web.sites import Host

from bestguess import web, wordle
from bestguess.wordle.core.history import today

pytestmark = [pytest.mark.slow, pytest.mark.browser]
STOCKED = """const done = arguments[0];
const kept = Promise.all(Object.values(SITE.packs).map((pack) => caches.match(pack.file)));
kept.then((packs) => done(packs.every(Boolean) && Boolean(navigator.serviceWorker.controller)));"""
CANCELLED = """const done = arguments[0];
const stop = new AbortController();
const options = { signal: stop.signal, onProgress: () => stop.abort() };
engine.ask("/api/v1/wordle/solve", { words: "nyt", time_limit: 1e6 }, options)
  .catch(() => engine.ask("/api/v1/wordle/feedback", { guess: "crane", answer: "vigor" }))
  .then(done);"""


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    assert path, f"{names[0]} is not installed"
    return path


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = program("chromium")
    for flag in ("--headless", *QUIET, *(["--no-sandbox"] if os.geteuid() == 0 else [])):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if given := os.environ.get("BESTGUESS_TEST_SITE"):
        return given
    folder = tmp_path_factory.mktemp("site")
    web.site(folder, full=True)
    return folder


@pytest.fixture
def screen(monkeypatch):
    """WebKit cannot run without one."""
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as server:
        monkeypatch.setenv("DISPLAY", f":{int(server.stdout.readline())}")
        yield
        server.terminate()


class Player:
    def __init__(self, driver, address):
        self.driver, self.address = driver, address

    def until(self, condition):
        wait = WebDriverWait(self.driver, 120, 0.1, [WebDriverException])
        try:
            return wait.until(lambda _: condition())
        except WebDriverException:
            pytest.fail(f"it never happened, and the page says:\n{self.text()}")

    def text(self):
        return self.driver.execute_script("return document.body.innerText")

    def sees(self, *texts):
        self.until(lambda: all(text.lower() in self.text().lower() for text in texts))

    def opens(self, place):
        self.driver.get(f"{self.address}#/{place}")

    def types(self, keys):
        webdriver.ActionChains(self.driver, duration=0).send_keys(keys).perform()

    def presses(self, name):
        path = f"(//button|//a)[contains(., '{name}') or @aria-label='{name}']"
        self.until(lambda: self.driver.find_elements(By.XPATH, path))[-1].click()

    def advised(self, row):
        word = f""".advised:has([aria-label^="Row {row}, letter 1,"])"""
        script = f"return document.querySelector('{word}')?.textContent"
        return self.until(lambda: self.driver.execute_script(script)).lower()


def play_review_and_save(player):
    player.opens(f"help?game=archive&puzzle={today()}")
    word, row = "", 0
    while word != "vigor":
        row += 1
        word = player.advised(row)
        player.types(word + wordle.feedback(word, "vigor").lower() + Keys.ENTER)
    player.presses("Save and review")
    player.sees(f"VIGOR in {row}")


def use_the_other_views(player):
    player.opens("journal")
    player.sees("vigor")
    player.presses("Import")
    box = player.until(lambda: player.driver.find_element(By.TAG_NAME, "textarea"))
    box.send_keys("2022-02-02: adieu, crane, moist")
    player.presses("Add 1 game")
    player.sees("moist")
    player.opens("help?game=other&length=6&rows=planet:BBYBBY")
    assert len(player.advised(2)) == 6
    player.opens("hangman?pattern=_a___a")
    player.sees("Call")
    player.opens("play?game=wordle&seed=1")
    player.until(lambda: player.driver.find_element(By.CSS_SELECTOR, "main[aria-busy=false] .key"))
    player.types("crane" + Keys.ENTER)
    player.until(lambda: "guesses=crane" in player.driver.current_url)
    player.opens("play?game=hangman&seed=1")
    player.until(lambda: player.driver.find_element(By.CSS_SELECTOR, "main[aria-busy=false] .key"))
    player.types("e")
    player.until(lambda: "calls=e" in player.driver.current_url)
    player.opens("class")
    box = player.until(lambda: player.driver.find_element(By.TAG_NAME, "textarea"))
    box.send_keys("otter - swims in rivers", Keys.ENTER, "badger - digs")
    player.sees("2 words")
    player.opens("openers?mode=rate&first=adieu")
    player.sees("ADIEU", "14,855")
    player.opens("explorer")
    player.sees("Explorer")
    player.opens("practice")
    player.until(lambda: player.driver.find_element(By.CSS_SELECTOR, "main[aria-busy=false] .key"))
    player.opens("more")
    player.sees("Past answers")


@pytest.mark.parametrize("launch", [chromium, firefox, webkit])
def test_every_view_offline_and_the_journal_through_an_update(launch, site, screen, tmp_path):
    host = Host(site, tmp_path)
    with launch() as driver:
        driver.set_script_timeout(180)
        driver.set_window_size(1280, 900)
        player = Player(driver, host.address)
        player.opens("more")
        player.until(lambda: driver.execute_async_script(STOCKED))
        host.offline = True
        driver.get("about:blank")  # Firefox's driver refreshes by force, past the service worker
        player.opens("more")
        play_review_and_save(player)
        use_the_other_views(player)
        assert driver.execute_async_script(CANCELLED) == {"feedback": "BYBBB"}

        host.offline = False
        host.publish_later_version()
        driver.execute_script("navigator.serviceWorker.ready.then((found) => found.update())")
        player.until(lambda: driver.execute_script("return Boolean(engine.update.value)"))
        host.offline = True
        driver.execute_script("engine.update.value()")
        player.until(lambda: driver.execute_script("return SITE.revision") == "later")
        player.opens("journal")
        player.sees("vigor", "moist")
    host.stop()
