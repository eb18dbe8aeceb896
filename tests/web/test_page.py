"""The page, driven in Chromium at the size of a small phone."""

import re
from datetime import date
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from screenshots import drawn_game
from web.browsing import button, colour, enter, heading, rows, says, seen, settled, tap

from bestguess import web

SHARE = "Wordle 1,234 3/6*\n⬛🟨⬛⬛⬛\n⬛🟨🟨⬛⬛\n🟩🟩🟩🟩🟩"


def needs_a_server(test):
    """The others run on the full site too."""
    test.needs_a_server = True
    return test


def wait_for_the_engine(page):
    """Until it has answered, the full site advises by estimate."""
    page.goto("#/journal")
    heading(page, "Journal"), settled(page)


def test_six_rows_by_touch_keep_the_row_and_the_advice_in_view(page):
    page.goto("./")
    tap(page, "Another game")
    for row, word in enumerate(["", "light", "might", "fight", "night", "sight"], 1):
        settled(page)
        advised = seen(page.locator(".best"))
        if word:
            page.get_by_label("Word you played").fill(word)
        else:
            tap(page, advised)
        word = word or advised.inner_text()
        colour(page, row, word, "sight")
        assert len((rows(page) or "").split()) == row - 1  # a draft concludes nothing
        seen(advised), seen(page.locator(".advice p")), seen(button(page, "Hint"))
        assert page.evaluate("scrollY") == 0
        tap(page, seen(button(page, "Enter")))
    heading(page, "Solved in 6")
    expect(page.get_by_label("Word you played")).to_be_hidden()
    tap(page, page.get_by_role("link", name="Review this game"))
    heading(page, "Solved in 6: skill")
    tap(page, page.get_by_role("link", name="Wordle", exact=True))
    page.reload()
    tap(page, seen(button(page, "Start a new game")))
    seen(page.locator(".best"))
    assert rows(page) is None


def test_a_game_by_keyboard_alone(page):
    page.goto("#/help?words=original")
    settled(page)
    while not page.get_by_label("Word you played").evaluate("e => e === document.activeElement"):
        page.keyboard.press("Tab")
    page.keyboard.type("crane\n")
    assert rows(page) is None
    page.keyboard.type("bybbb\n")
    page.keyboard.type("moist 01100\n")
    page.keyboard.insert_text("vigor ⬛️🟩🟩🟩🟩")
    page.keyboard.press("Enter")
    assert rows(page) == "crane:BYBBB moist:BYYBB vigor:BGGGG"
    page.keyboard.type("rigor ggggg\n")
    heading(page, "Solved in 4")
    page.go_back()
    assert rows(page).endswith("vigor:BGGGG")


def test_an_edit_keeps_later_rows_and_can_be_cancelled(page):
    game = "crane:BYBBB moist:BYYBB"
    page.goto(f"#/help?rows={game}")
    colour(page, 1, "crane", "crane")
    tap(page, "Cancel")
    assert rows(page) == game
    seen(button(page, "Row 1, letter 1, C: grey"))
    colour(page, 1, "crane", "prior")
    tap(page, "Save row")
    assert rows(page) == "crane:BGBBB moist:BYYBB"
    tap(page, "Edit row 1")
    tap(page, "Remove row")
    assert rows(page) == "moist:BYYBB"
    tap(page, "Undo")
    seen(button(page, "Row 2, letter 1, M"))


@pytest.mark.slow
def test_a_double_tap_counts_once(page):
    page.goto("#/help?words=original")
    page.locator(".best").dblclick()
    button(page, "Enter all grey").dblclick()
    assert len(rows(page).split()) == 1
    expect(page.locator(".error")).to_have_count(0)
    page.goto("#/hangman?pattern=______")
    page.wait_for_timeout(400)
    button(page, "a miss").dblclick()
    says(page, "5 lives left")


def test_settings_keep_a_game_or_ask_first(page):
    page.goto("#/help?rows=crane:BYBBB")
    tap(page, "Settings")
    page.get_by_label("Hard mode").check()
    page.get_by_label("Word list").select_option("original")
    tap(page, "Save")
    seen(page.locator(".badge", has_text="Hard mode"))
    says(page, "90 words")
    tap(page, "Settings")
    page.get_by_label("Boards").select_option("2")
    tap(page, "Save")
    says(page, "Hard mode needs a single board")
    page.get_by_label("Hard mode").uncheck()
    tap(page, "Save")
    page.get_by_role("button", name="Keep my game").press("Enter")
    assert rows(page) == "crane:BYBBB"


def test_the_game_is_asked_once_and_a_new_day_starts_afresh(page):
    page.clock.set_fixed_time("2024-11-04T12:00")
    page.route("**/suggest", lambda route: route.abort())
    page.goto("./")
    button(page, "Today's NYT puzzle").press("Enter")
    enter(page, "Word you played", "crane bybbb")
    page.goto("./")
    assert rows(page) == "crane:BYBBB"
    page.clock.set_fixed_time("2024-11-05T12:00")
    page.goto("./")
    heading(page, "Today")
    assert (rows(page), f"puzzle={date(2024, 11, 5)}" in page.url) == (None, True)


def test_help_is_one_tap_away_and_spoils_nothing_when_asked(page):
    page.goto("#/help?rows=crane:BYBBB+moist:BYYBB")
    word = page.locator(".best").inner_text()
    tap(page, page.get_by_role("switch", name="No spoilers"))
    tap(page, "Try mine")
    enter(page, "Your word", "crane")
    heading(page, "It cannot be the answer")
    tap(page, "Close")
    for name in ("Hint", "Another hint", "Another hint"):
        tap(page, page.get_by_role("button", name=name).last)
        settled(page)
        expect(page.locator("body")).not_to_contain_text(word)
    tap(page, "Show the word")
    says(page, f"Play {word}.")
    tap(page, "Close")
    tap(page, page.get_by_role("switch", name="No spoilers"))
    tap(page, "Rejected?")
    tap(page, "Leave it out")
    expect(page.locator(".best")).not_to_have_text(word)


def test_repairs_and_other_lists_are_one_tap(page):
    wait_for_the_engine(page)
    page.goto("#/help?rows=crane:BYBBB+moist:BYYBB+rigor:YGGGG")
    tap(page, seen(page.locator(".pick", has_text="Row 3").first))
    says(page, "the only word left")
    page.goto("#/help?words=original&rows=raise:BYBBB+clout:BBYYB")
    tap(page, "Switch to the list nyt")
    seen(page.locator(".best"))
    page.goto("#/help?rows=crane:BYBBB+xrqqq:GGGGG")
    heading(page, "Solved in 2")  # a game ends even where no listed word fits


@needs_a_server
def test_a_late_reply_never_overwrites_a_newer_one(page):
    held = []
    # Without its signal a request cannot be aborted, so the late reply really arrives.
    page.add_init_script("const f = fetch; window.fetch = (url, o) => f(url, {...o, signal: null})")
    page.route(
        "**/suggest", lambda r: held.append(r) if "BBBBB" in r.request.post_data else r.continue_()
    )
    page.goto("#/help?words=original&rows=crane:BBBBB")
    seen(page.locator(".working").get_by_role("button", name="Cancel"))
    colour(page, 1, "crane", "vigor")
    tap(page, "Save row")
    says(page, "90 words")
    with page.expect_event("requestfinished", lambda request: request.method == "POST"):
        held[0].continue_()
    page.wait_for_timeout(300)
    assert "90 words" in page.locator(".advice").inner_text()


@needs_a_server
def test_a_phone_with_the_token_and_a_server_that_goes_away(page, serving):
    with serving("--host", "127.0.0.1") as (link, server):
        busy = {"status": 503, "json": {"detail": "the server is busy"}}
        page.route("**/suggest", lambda route: route.fulfill(**busy), times=1)
        page.goto(f"{link}#/help?rows=crane:BYBBG")
        says(page, "The server is busy.")
        tap(page, "Try again")
        seen(page.locator(".best"))
        assert "token" not in page.url
        server.kill()
        server.wait()
        enter(page, "Word you played", "horse BYYBG")
        says(page, "The server did not answer")
        expect(page.locator(".best")).to_have_count(0)
        assert rows(page) == "crane:BYBBG horse:BYYBG"


def choose_picture(page, data):
    page.locator("[type=file]").last.set_input_files(
        {"name": "game.png", "mimeType": "image/png", "buffer": data}
    )


def test_a_screenshot_and_a_tap_give_the_review(page):
    page.goto("#/review")
    choose_picture(page, b"no picture")
    says(page, "not a picture")
    choose_picture(page, drawn_game(["crane", "moist", "vigor"]))
    tap(page, "Review this game")
    heading(page, "Solved in 3")
    page.goto("#/help?game=other&rows=slate:BBBBB")
    settled(page)
    choose_picture(page, drawn_game(["crane", "moist"], "vigor"))
    page.get_by_label("Word 2").fill("hoist")
    tap(page, "Row 2, letter 1")
    tap(page, "Use these rows")
    assert rows(page) == "crane:BYBBB hoist:YYYBB"
    tap(page, "Undo")
    assert rows(page) == "slate:BBBBB"


@pytest.mark.slow
def test_a_review_leads_into_the_journal(page):
    page.goto("#/journal")
    tap(page, "Import")
    tap(page, "See what it holds")
    says(page, "Paste some share text")
    page.get_by_label("Shares").fill(f"[04/11/2024, 08:01:02] <b>Ann</b>: {SHARE}")
    tap(page, "See what it holds")
    says(page, "<b>Ann</b>")
    tap(page, "Add 1 game")
    says(page, "Added 1 game.")
    expect(page.get_by_label("Player")).to_contain_text("<b>Ann</b>")
    page.goto("#/review")
    page.get_by_text("Share text and word list").click()
    page.get_by_label("Share text").fill(SHARE.replace("1,234 ", ""))
    enter(page, "Your guesses", "slate moist vigor")
    says(page, "Row 1 of the share text is BYBBB")
    enter(page, "Your guesses", "crane moist vigor")
    heading(page, "Solved in 3")
    tap(page, "Save to my journal")
    tap(page, "Copy")
    says(page, "Copied.")
    tap(page, page.get_by_role("link", name="Open the journal"))
    says(page, "you took 3.00 guesses")
    tap(page, "Remove VIGOR")
    tap(page, "Remove")
    expect(page.get_by_text("you took")).to_have_count(0)


@pytest.mark.slow
def test_hangman_help_to_a_loss_and_to_a_win(page):
    page.goto("#/hangman?lives=2")
    tap(page, "6")
    for _ in range(2):
        settled(page)
        seen(page.locator(".gallows")), seen(page.locator(".squares")), seen(page.locator(".keys"))
        heading(page, "Call")
        tap(page, seen(button(page, "a miss")))
    heading(page, "Out of lives")
    expect(page.locator(".key, button.square")).to_have_count(0)
    tap(page, "Undo")
    says(page, "1 life left")
    tap(page, "New game")
    enter(page, "Or a phrase", "2 2?")
    expect(page.locator(".word")).to_have_count(2)
    expect(page.locator("button.square")).to_have_count(4)
    for letter, squares in {"s": [2], "i": [1, 4], "t": [5]}.items():
        settled(page)
        page.keyboard.press(letter)
        for square in squares:
            button(page, f"in square {square}").press("Space")
        button(page, "as a hit").press("Enter")
    heading(page, "you won")
    expect(page.locator(".squares")).to_have_text("ISIT?")


def test_playing_wordle(page):
    page.goto("#/play?game=wordle&seed=1")
    enter(page, "Your guess", "zzzzz")
    says(page, "ZZZZZ is not in the word list")
    for turn in range(1, 7):
        seen(page.locator(".grid")), seen(button(page, "Hint"))
        enter(page, "Your guess", "xylyl")
        expect(page.locator(".grid [role=img]")).to_have_count(turn)
    heading(page, "The word was")
    expect(page.get_by_label("Your guess")).to_be_hidden()
    tap(page, seen(button(page, "Play again")))
    expect(page.locator(".grid [role=img]")).to_have_count(0)


def test_playing_hangman_from_a_class_list_and_a_secret(page):
    page.goto("#/play")
    tap(page, "Play Hangman")
    page.get_by_label("Who sets").select_option("list")
    page.get_by_label("The list").fill("1. cat\n2. act")
    tap(page, "Start")
    dealt = set()
    for following in ("Next word", "Start a new game"):
        for letter in "zcat":
            heading(page, "Call a letter"), settled(page)
            page.keyboard.press(letter)
        heading(page, "You won")
        dealt.add(page.locator(".squares").text_content())
        tap(page, seen(button(page, following)))
    assert dealt == {"CAT", "ACT"}
    page.get_by_label("Who sets").select_option("secret")
    enter(page, "typed unseen", "ice cream")
    expect(page.locator(".word")).to_have_count(2)
    assert "cream" not in page.url + page.content()
    tap(page, "Guess the word")
    enter(page, "A wrong guess", "Ice cream")
    heading(page, "You won")


def test_users_text_stays_text(page):
    page.goto("#/hangman?pattern=___&missed=<img src=x>")
    says(page, "'<img src=x>' is not a letter")
    expect(page.locator("main img")).to_have_count(0)


@needs_a_server
@pytest.mark.slow
def test_openers_start_from_a_first_word(page):
    page.goto("#/openers?words=original&tab=partners")
    find = page.get_by_role("button", name="Find", exact=True)
    tap(page, find)
    says(page, "Type the word that you like to start with")
    enter(page, "My first word is", "stare")
    heading(page, re.compile("STARE [A-Z]{5}"))
    says(page, "Free play takes")
    tap(page, "Cover letters")
    page.get_by_label("Aim").select_option("identify")
    tap(page, find)
    tap(page, seen(button(page, "Cancel")))
    says(page, "Cancelled.")


def test_the_explorer_opens_on_the_game_and_agrees_with_the_help(page):
    wait_for_the_engine(page)
    page.goto("#/help?rows=crane:BYBBB")  # here the advice takes a risk that `solve` may not
    word = page.locator(".best").inner_text()
    tap(page, "Why")
    guesses = re.search(r"Expect (\S+) more", page.locator("dialog").inner_text())[1]
    page.goto("#/explorer")
    heading(page, f"{word} gives")
    tap(page, "Strategy")
    heading(page, f"{word}: {guesses} guesses a game")
    enter(page, "Follow an answer", "vigor")
    heading(page, "Play VIGOR")
    page.emulate_media(media="print")
    expect(page.locator(".printed")).to_contain_text("Won")
    expect(page.locator("nav")).to_be_hidden()


@pytest.mark.parametrize(
    "bookmark",
    [
        "help?rows=crane:BYBBG&hard=1",
        "help?rows=crane:BYBBB,BBBBB+rigor:YGGGG,BBBBB&boards=2",
        "review?guesses=tarse+vigor",
        "hangman?pattern=_a___a&missed=e",
        "openers?mode=score&sets=handy+swift+glove+crump",
        "explorer?word=salet&rows=crane:BYBBB&tree=1&path=BBBBB",
        "play?game=hangman&seed=1&category=animals&calls=e",
        "journal",
    ],
)
@pytest.mark.slow
def test_views_fit_fingers_and_are_accessible_in_every_theme(page, bookmark):
    page.goto(f"#/{bookmark}")
    page.locator("h1").wait_for()
    settled(page)
    expect(page.locator(".error")).to_have_count(0)
    small = """[...document.querySelectorAll("a, button, input, select, summary")].filter((e) => {
        const { width, height } = (e.closest("label") ?? e).getBoundingClientRect();
        return e.checkVisibility() && Math.min(width, height) < 44 }).map((e) => e.outerHTML)"""
    assert page.evaluate(small) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    for looks in [{"theme": "light"}, {"theme": "dark"}, {"palette": "colour-blind"}]:
        page.evaluate(
            "(looks) => { Object.assign(document.documentElement.dataset, looks) }", looks
        )
        rules = {"resultTypes": ["violations"]} | (
            {} if "light" in looks.values() else {"runOnly": ["color-contrast"]}
        )
        found = Axe().run(page, options=rules).response["violations"]
        serious = [v for v in found if v["impact"] in ("serious", "critical")]
        assert [(v["id"], v["nodes"][0]["html"]) for v in serious] == []


def test_every_script_that_is_linted_is_type_checked():
    static = Path(web.__file__).parent / "static"
    unchecked = {f.name for f in static.rglob("*.js") if "@ts-check" not in f.read_text("utf-8")}
    assert unchecked == {"dom.js", "text.js", "tiles.js", "gallows.js"}
