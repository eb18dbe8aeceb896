"""Each view, driven in Chromium."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
expect.set_options(timeout=45_000)


@pytest.fixture(scope="module")
def browser():
    path = (
        shutil.which("chromium")
        or shutil.which("chromium-browser")
        or shutil.which("google-chrome")
    )
    if not path and not os.environ.get("CI"):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@pytest.fixture
def page(browser, address):
    context, faults = browser.new_context(base_url=address), []
    page = context.new_page()
    page.set_default_timeout(45_000)
    page.on("pageerror", lambda error: faults.append(error))
    page.on("request", lambda r: r.url.startswith(address) or faults.append(r.url))
    page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    yield page
    context.close()
    assert not faults


def heading(page, text):
    expect(page.get_by_role("heading", name=text).first).to_be_visible()


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def enter(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def test_help_lives_in_the_address(page):
    page.goto("/#/help?words=original")
    enter(page, "Word you played", "cran")
    expect(page.get_by_text("That has 4 letters")).to_be_visible()
    enter(page, "Word you played", "CRANE")
    press(page, "Row 1, letter 2")
    heading(page, "90 words left")
    page.reload()
    heading(page, "90 words left")
    page.go_back()
    heading(page, "263 words left")
    press(page, "Edit row 1")
    enter(page, "Word of row 1", "salet")
    heading(page, "221 words left")
    press(page, "Remove row 1")
    heading(page, "2,315 words left")
    enter(page, "Word you played", "crane bybbb")
    heading(page, "90 words left")


def test_help_by_keyboard_alone(page):
    page.goto("/#/help?words=original")
    heading(page, "2,315 words left")
    for _ in range(6):
        page.keyboard.press("Tab")
    page.keyboard.type("crane\n")
    for key in ["Shift+Tab"] * 6 + ["Space", "g", "y"]:
        page.keyboard.press(key)
    heading(page, "90 words left")
    expect(page.get_by_role("button", name="letter 2, R: yellow")).to_be_focused()


def test_repairs_and_other_lists_are_one_tap(page):
    page.goto("/#/help?rows=crane:BYBBB+moist:BYYBB+rigor:YGGGG")
    press(page, "Change row 3")
    heading(page, "1 word left")
    page.goto("/#/help?words=original&rows=raise:BYBBB+clout:BBYYB")
    press(page, "Switch to the list nyt")
    heading(page, "5 words left")


def test_hints_come_in_steps(page):
    page.goto("/#/help?words=original")
    page.get_by_label("Reveal hints in steps").check()
    for step, text in [("Give me a nudge", "starts with S"), ("Show its letters", "A, E, L, S, T")]:
        press(page, step)
        expect(page.locator("main")).to_contain_text(text)
        expect(page.locator("main")).not_to_contain_text("SALET")
    press(page, "Show the word")
    expect(page.locator(".best")).to_have_text("SALET")


def test_settings(page):
    page.goto("/")
    page.get_by_text("Settings").click()
    page.get_by_label("Word list").select_option("original")
    page.get_by_label("Boards").select_option("2")
    enter(page, "Word you played", "crane")
    press(page, "Row 1, board 2, letter 2")
    heading(page, "Board 2: 90 words")
    page.get_by_label("Hard mode").check()
    expect(page.get_by_text("Hard mode needs a single board")).to_be_visible()


def test_a_late_reply_never_overwrites_a_newer_one(page):
    held = []
    # Without its signal a request cannot be aborted, so the late reply really arrives.
    page.add_init_script("const f = fetch; window.fetch = (url, o) => f(url, {...o, signal: null})")
    page.route(
        "**/suggest", lambda r: held.append(r) if "BBBBB" in r.request.post_data else r.continue_()
    )
    page.goto("/#/help?words=original&rows=crane:BBBBB")
    expect(page.get_by_role("button", name="Cancel")).to_be_visible()
    press(page, "Row 1, letter 2")
    heading(page, "90 words left")
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].continue_()
    page.wait_for_timeout(300)
    assert page.get_by_role("heading", name="90 words left").is_visible()


def test_review(page):
    page.goto("/#/review?words=original")
    page.get_by_label("Share text").fill("Wordle 1,234 3/6*\n⬛🟨⬛⬛⬛\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩")
    enter(page, "Your guesses", "slate moist vigor")
    expect(page.get_by_text("Row 1 of the share text is BYBBB")).to_be_visible()
    enter(page, "Your guesses", "crane moist vigor")
    heading(page, "The engine's game")
    expect(page.locator("main")).to_contain_text("90 words left, 78.7 expected")
    expect(page.locator("main")).to_contain_text("MOIST is illegal in hard mode")


def test_hangman(page):
    page.goto("/#/hangman")
    press(page, "6")
    page.locator(".key", has_text="A").click()
    press(page, "in square 2")
    press(page, "in square 6")
    press(page, "as a hit")
    expect(page.locator("main")).to_contain_text("127 candidates")
    press(page, "as a miss")
    expect(page.get_by_role("img", name="1 of 6 lives lost")).to_be_visible()
    assert "pattern=_a___a" in page.url
    press(page, "Letter tables")
    expect(page.locator("main")).to_contain_text("247,033 words")


def test_users_text_stays_text(page):
    page.goto("/#/hangman?pattern=___&missed=<img src=x>")
    expect(page.get_by_text("'<img src=x>' is not a letter")).to_be_visible()
    expect(page.locator("main img")).to_have_count(0)


def test_openers_can_be_scored_found_and_cancelled(page):
    page.goto("/#/openers?words=original")
    page.get_by_label("Your words").fill("handy swift glove crump")
    press(page, "Score")
    expect(page.locator("main")).to_contain_text("2,151 answers")
    page.get_by_label("Aim").select_option("identify")
    press(page, "Find")
    expect(page.locator(".working")).to_contain_text("groups")
    press(page, "Cancel")
    expect(page.get_by_text("Cancelled.")).to_be_visible()
    page.get_by_label("Words in a set").select_option("1")
    press(page, "Find")
    heading(page, "TRACE proven")


def test_explorer(page):
    page.goto("/#/explorer?words=original")
    enter(page, "Guess", "salet")
    heading(page, "SALET gives 5.835 bits")
    press(page, "Strategy tree")
    expect(page.locator("main")).to_contain_text("Total 7,920")
    page.locator(".branches button").first.click()
    page.reload()
    heading(page, "with 221 words left")
    press(page, "Back to SALET")
    heading(page, "with 2,315 words left")


@pytest.mark.parametrize(
    "view",
    [
        "help?rows=crane:BYBBG",
        "help?rows=crane:BYBBB,BBBBB+rigor:YGGGG,BBBBB&boards=2",
        "review?guesses=tarse+vigor",
        "hangman?pattern=_a___a&missed=e&tables=1",
        "openers?mode=score&sets=handy+swift+glove+crump",
        "explorer?word=weary",
        "explorer?word=salet&tree=1&path=BBBBB",
    ],
)
def test_views_are_accessible_in_every_theme_at_360_pixels(page, view):
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"/#/{view}")
    page.locator("h1").wait_for()
    expect(page.locator("[aria-busy]")).to_have_count(0)
    expect(page.locator(".error:not(:empty)")).to_have_count(0)
    page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    for theme, blind in [("light", False), ("dark", True)]:
        page.get_by_label("Theme").select_option(theme)
        page.get_by_label("Colour-blind").set_checked(blind)
        found = Axe().run(page).response["violations"]
        assert [
            (v["id"], v["nodes"][0]["html"])
            for v in found
            if v["impact"] in ("serious", "critical")
        ] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
