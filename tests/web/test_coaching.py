"""Par, habits, practice, openers and other alphabets, as a player on a phone meets them."""

from playwright.sync_api import expect
from web.browsing import button, enter, heading, says, settled, tap

WEEK = ["sound round mound found", "light night sight", "batch match catch", "story shout", "abide"]


def week_of_practice(page):
    for game in WEEK:
        page.goto("#/journal")
        tap(page, "Add a game")
        page.get_by_label("Puzzle").last.fill("")
        enter(page, "Your guesses", f"adieu {game}")
        says(page, "Added 1 game")
    expect(page.get_by_role("cell", name="A weak first word")).to_be_visible()
    page.get_by_role("link", name="Practise").tap()
    says(page, "From one of your games")
    enter(page, "Your word", "zzzzz")
    says(page, "not in the word list")
    enter(page, "Your word", "adieu")
    heading(page, "ADIEU: missed")
    tap(page, "Next position")
    enter(page, "Your word", "adieu")
    page.get_by_role("link", name="Play it out").tap()
    expect(page.get_by_role("img", name="A ").first).to_be_visible()


def test_a_week_of_games_leads_to_practice(page, serving):
    with serving() as (link, _):
        page.goto = lambda place, go=page.goto: go(link + place)
        week_of_practice(page)


def test_a_share_alone_gets_par(page):
    page.goto("#/review?share=Wordle+1234+2/6%0A⬛🟨⬛⬛⬛%0A🟩🟩🟩🟩🟩")
    heading(page, "Solved in 2")
    says(page, "you beat nearly all typical players")


def test_an_opener_is_rated(page):
    page.goto("#/openers")
    enter(page, "How good is my opener", "adieu")
    says(page, "more than TARSE")
    enter(page, "How good is my opener", "zzzzz")
    says(page, "not in the word list")


def test_equations_have_keys(page):
    page.goto("#/help?game=other&words=equations&length=6")
    settled(page)
    for key in "4*7=29⌫8":
        page.locator(f'[data-key="{key}"]').tap()
    for place in range(1, 7):
        for _ in range(2):
            button(page, f"Row 1, letter {place},").tap()
    tap(page, "Enter row")
    heading(page, "Solved in 1")
