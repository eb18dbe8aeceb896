"""The page keeps what was entered, invents nothing, and says what the library says."""

import ast
import json
import re
from datetime import date
from pathlib import Path

import pytest
from playwright.sync_api import expect
from web.browsing import button, colour, enter, heading, press, rows, says, seen, settled, tap
from web.walking import walk

import bestguess

SHARE = "Wordle 1,234 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"


def test_a_short_walk(page):
    walk(page, seed=1, steps=10)


def test_undo_and_back_take_back_one_thing(page):
    game = "crane:BYBBB shout:BBYBB"
    page.goto(f"#/help?rows={game}+rigor:BGGGG")
    page.get_by_role("switch", name="No spoilers").press("Enter")
    press(page, "Undo")
    assert (rows(page), rows(page, "hint")) == (game, "1")
    press(page, "Hint")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert rows(page) == game
    press(page, "Rejected?")
    enter(page, "The word", "vigor")
    says(page, "Without VIGOR")
    press(page, "New game")
    press(page, "Undo")
    assert (rows(page), rows(page, "exclude")) == (None, None)


def test_a_draft_outlives_a_correction_an_earlier_row_and_a_reload(page):
    page.goto("#/help?rows=crane:BYBBB")
    page.locator(".draft .blank").first.tap()
    page.keyboard.type("moust")
    colour(page, 2, "moist", "vigor")
    page.get_by_label("Word you played").fill("moist")
    button(page, "Row 1, letter 1").tap()
    press(page, "Cancel")
    page.reload()
    press(page, "Enter row")
    assert rows(page) == "crane:BYBBB moist:BYYBB"


def test_several_boards_take_only_the_colours_that_were_given(page):
    page.goto("#/help?boards=4&rows=crane:GGGGG,BBBBB,BBBBB,BBBBB")
    enter(page, "Word you played", "plumb ggggg,bbbbb")
    says(page, "Give 5 colours for board 4")
    enter(page, "Word you played", "plumb ggggg,bbbbb,bbbbb")
    assert rows(page).endswith("plumb:,GGGGG,BBBBB,BBBBB")
    page.evaluate("scrollTo(0, 0)")
    seen(page.locator(".best")), says(page, "2 open boards")
    press(page, "Edit row 1")
    button(page, "Row 1, board 1, letter 1").tap()
    press(page, "Save row")
    heading(page, "Row 2 needs colours")
    expect(page.get_by_label("no colour yet")).to_have_count(5)


def test_a_typed_puzzle_is_chosen(page):
    page.goto("#/help?game=other&rows=crane:GGGBB")
    press(page, "Settings")
    enter(page, "number or date", "1700")
    heading(page, "NYT 1700")
    expect(button(page, "Fetch the missing days")).to_be_visible()


def test_each_secret_stays_with_its_game(page):
    page.goto("static/icon.svg")
    first = {"words": {"secret": "cab"}, "play": {"seed": "5", "source": "secret"}}
    for key, values in first.items():  # as the first release stored them
        page.evaluate(f"localStorage['bestguess {key}'] = '{json.dumps(values)}'")
    page.goto("./#/play?game=hangman&source=secret&seed=5&calls=a&lang=tr")
    expect(page.locator(".squares")).to_have_text("blankAblank")
    press(page, "New game")
    page.get_by_label("Show it while I type").check()
    expect(page.get_by_label("typed unseen")).to_have_attribute("type", "text")
    enter(page, "typed unseen", "Да 4!")
    expect(page.locator(".squares")).to_have_text("blankblank4!")
    assert page.locator(".key").count() > 30
    assert rows(page, "lang") is None
    page.go_back()
    expect(page.locator(".squares")).to_have_text("blankAblank")


def test_hangman_takes_a_guess_and_a_correction(page):
    page.goto("#/hangman?pattern=elepha__&missed=s&calls=selpha&category=animals")
    press(page, "That was wrong")
    says(page, "4 lives left")
    expect(page.get_by_text("Time to guess: ELEPHANT")).to_have_count(0)
    press(page, "Undo")
    settled(page)
    press(page, "S, called")
    press(page, "Take it back")
    says(page, "6 lives left")
    press(page, "That was right")
    heading(page, "you won")
    press(page, "New game")
    assert rows(page, "category") is None
    enter(page, "Or a phrase", "three")
    says(page, "That has no blank")


def test_a_journal_game_is_dated_corrected_and_claimed(page, serving):
    with serving() as (link, _):
        page.goto(f"{link}#/journal")
        press(page, "Add a game")
        enter(page, "Your guesses", "crane vigor")
        expect(page.locator("li.toolbar").last).to_contain_text(str(date.today()))
        press(page, "Edit puzzle")
        enter(page, "number or date", "0")
        says(page, "was not VIGOR: check the puzzle.")
        enter(page, "Your guesses", "crane cigar")
        expect(page.locator("li.toolbar").last).to_have_text(re.compile("2021-06-19"))
        press(page, "Import")
        page.get_by_label("Shares").fill(f"[04/11/2024, 08:01:02] Ann: {SHARE}")
        press(page, "See what it holds")
        press(page, "Add 1 game")
        page.get_by_label("Player").select_option("Ann")
        press(page, "Ann is me")
        expect(page.get_by_role("button", name="Remove")).to_have_count(2)


def test_review_takes_a_share_in_its_first_box_and_starts_clean(page):
    page.goto("#/review")
    enter(page, "Your guesses", SHARE.replace("1,234 ", "").replace("\n", " "))
    says(page, "That is share text")
    enter(page, "Your guesses", "crane vigor")
    heading(page, "Solved in 2")
    tap(page, "Another game")
    enter(page, "Your guesses", "crane crash")
    says(page, "The answer was CRASH")


@pytest.mark.parametrize(
    ("bookmark", "notice"),
    [
        ("help?rows=crnae:GGBBB", "CRNAE"),
        ("help?hard=1&rows=crane:GGGBB+moist:BBBGB", "illegal in hard mode"),
        ("review?guesses=crane+crash&puzzle=1700", "days unknown"),
        ("hangman?pattern=three", "No blank is left"),
        ("hangman?pattern=zq__x", "No dictionary word fits"),
        ("explorer?length=2&word=at", "not any game's official list"),
        ("openers?mode=find&require=zzzzzz", "letters"),
        ("play?game=hangman&source=list&seed=1", "does not hold"),
    ],
)
def test_notices_reach_the_screen_without_flags(page, bookmark, notice):
    page.goto(f"#/{bookmark}")
    expect(page.locator("main").get_by_text(notice).locator("visible=true").last).to_be_visible()
    assert not re.search("`|--[a-z]", page.locator("body").inner_text())


def test_what_a_class_list_loses_is_said(client):
    body = {"seed": 1, "entries": ["cat", "dog", "r2d2", "shit"]}
    notices = client.post("/page/hangman/play", json=body, headers={"X-Page": "1"}).json()[
        "notices"
    ]
    assert ["r2d2" in notices[0]["text"], notices[1]["code"]] == [True, "rude"]
    assert "--" not in notices[1]["text"]


def test_a_message_that_the_page_can_get_names_a_flag_only_in_its_remedy():
    source, flagged = Path(bestguess.__file__).parent, set()
    rooms = "core advising reviewing playing opener_sets".split()
    files = [f for room in rooms for f in source.glob(f"*/{room}/*.py")]
    for file in [*files, *source.glob("player/*.py"), *source.glob("words/*.py")]:
        tree = ast.parse(file.read_text("utf-8"))
        for node in ast.walk(tree):
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
                node.value.value = ""  # a docstring
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "coded":
                del node.args[2:]
        texts = (n.value for n in ast.walk(tree) if isinstance(n, ast.Constant))
        if any(re.search(r"`\w+ \w|(^| )--[a-z]", str(text)) for text in texts):
            flagged.add(file.name)
    # The page reads no file of past answers, and no list by its path.
    assert flagged == {"answers.py", "loading.py"}


MISFITS = """() => {
  const shown = [...document.querySelectorAll("main *, nav *")].filter((e) => e.checkVisibility());
  const box = (e) => e.getBoundingClientRect();
  const outside = shown.filter((e) => !e.closest(".scroll, svg") && box(e).right > innerWidth + 1);
  const broken = shown.filter((e) => e.matches(".tiles")
    && box(e).height > 1.5 * box(e.firstChild).height + 8);
  const cramped = shown.filter((e) => e.matches(".tile, .square, .best")
    && e.scrollWidth > e.clientWidth + 2);
  const parts = shown.filter((e) => e.matches("button, a, input, select, .tiles, h1, .badge"));
  const overlapping = parts.filter((a) => parts.some((b) => !a.contains(b) && !b.contains(a)
    && Math.min(box(a).right, box(b).right) - Math.max(box(a).left, box(b).left) > 1
    && Math.min(box(a).bottom, box(b).bottom) - Math.max(box(a).top, box(b).top) > 1));
  return Object.entries({ outside, broken, cramped, overlapping })
    .flatMap(([kind, all]) => all.slice(0, 2).map((e) => `${kind} ${e.outerHTML.slice(0, 70)}`));
}"""


@pytest.mark.parametrize(
    "bookmark",
    [
        "help?length=2&rows=at:BY&hard=1",
        "help?length=15&rows=congratulations:BBYBBBBBBBYBBBY&draft=misunderstandin",
        "help?length=7&boards=2&rows=parties:GGGBBBB,BBBBGGG&draft=wwwwwww",
        "review?length=15&guesses=congratulations+personification",
        "explorer?length=15&word=congratulations&tree=1",
        "play?game=wordle&length=15&seed=1&guesses=congratulations",
        f"hangman?pattern={'_' * 33}w",
        "play?game=hangman&seed=1",
        "openers?tab=find",
        "journal",
    ],
    ids=lambda bookmark: bookmark[:24],
)
@pytest.mark.slow
def test_every_view_fits_at_every_size(page, bookmark):
    page.goto(f"#/{bookmark}")
    page.locator("h1").wait_for()
    settled(page)
    expect(page.locator(".error")).to_have_count(0)
    for width, text in [(320, 100), (375, 100), (1280, 100), (320, 200), (1280, 200)]:
        page.set_viewport_size({"width": width, "height": 667})
        page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        assert (width, text, page.evaluate(MISFITS)) == (width, text, [])
        assert page.evaluate("document.documentElement.scrollWidth") <= width
