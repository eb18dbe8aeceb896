"""The page in a browser: the daily loop, and then each kind of fault that it must not have."""

import re

import pytest
from playwright.sync_api import expect
from screenshots import drawn_game
from web.page.hands import (
    advised,
    choose_file,
    field,
    paste,
    replies_held,
    says,
    seen,
    settled,
    tap,
    visit,
)

from bestguess import player, wordle
from bestguess.wordle.core.history import by_number, puzzle_number, snapshot

pytestmark = pytest.mark.browser

TODAY, TOMORROW = "2026-09-29", "2026-09-30"
LATE_GAME = "crane:BYBBB+moist:BYYBB"
SCROLLS = """() => [document.documentElement, document.querySelector("main")]
  .some((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)"""


def answer_of(day):
    return by_number(snapshot())[puzzle_number(day)]


def saved_games():
    return [(game.player, str(game.date), game.guesses) for game in player.games().games]


def share(number, speaker):
    return f"[04/11/2024, 08:01] {speaker}: Wordle {number} 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n"


def test_following_the_advice_costs_a_tap_a_coloured_tile_and_one_a_row(page):
    answer = answer_of(TODAY)
    visit(page, "")
    taps, coloured, words = 0, 0, []
    while (word := advised(page)) != answer:
        words.append(word)
        for place, colour in enumerate(wordle.feedback(word, answer)):
            tile = page.locator(".board .tiles").nth(len(words) - 1).locator(".tile").nth(place)
            coloured += colour != "B"
            while colour != "B" and colour not in tile.get_attribute("class").split():
                seen(tile).tap()
                taps += 1
        while word not in (field(page, "rows") or ""):
            tap(page, "Enter")
            taps += 1
        assert not page.evaluate(SCROLLS)
    tap(page, "It won!")
    assert taps + 1 <= coloured + len(answer) + len(words) + 1

    tap(page, "Save and review")
    says(page, f"{answer.upper()} in {len(words) + 1}")
    assert saved_games() == [("", TODAY, (*words, answer))]
    # The rows and the text to share give the same figures, and the text gives no word away.
    shared = page.locator(".share").inner_text()
    assert all(figure in shared for figure in page.locator(".figures b").all_inner_texts()[1:])
    assert not any(word in shared.lower() for word in [*words, answer])


def test_a_keyboard_works_from_arrival_and_loses_no_key_to_a_wait(page):
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto("#/help")
    says(page, "Your game")
    with replies_held(page, "/wordle/suggest"):
        page.keyboard.type("crane\nbybbb\nmoist byybb\nvig")
    says(page, re.compile("words? left"))
    assert (field(page, "rows"), field(page, "draft")) == ("crane:BYBBB moist:BYYBB", "vig")
    assert not page.evaluate(SCROLLS)

    visit(page, "play?game=wordle&seed=1")
    with replies_held(page, "/wordle/play"):
        page.keyboard.type("crane\nzzzzz\nmoist\nvi")
    expect(page.locator(".board .entered")).to_have_text(["CRANE", "MOIST"])
    says(page, "not in the word list")
    assert field(page, "draft") == "vi"


def test_a_game_keeps_its_day_and_its_owner(page):
    visit(page, "help")
    page.clock.fast_forward("12:00:00")
    tap(page, "Your game")
    tap(page, "Someone else's", "radio")
    page.get_by_label("Their name").fill("Ann")
    tap(page, "Done")
    says(page, "Ann's game")
    page.keyboard.type("crane bybbb\n")
    assert field(page, "puzzle") == TOMORROW

    page.clock.fast_forward("24:00:00")
    says(page, "Yesterday")
    says(page, "There is a new puzzle")
    page.keyboard.type(f"{answer_of(TOMORROW)}!")
    tap(page, "Save and review")
    seen(page.locator(".versus"))
    assert saved_games() == [("Ann", TOMORROW, ("crane", answer_of(TOMORROW)))]
    tap(page, "Today", "link")
    says(page, "Your game")
    assert (field(page, "rows"), field(page, "player")) == (None, None)


@pytest.mark.slow
def test_a_screenshot_shows_its_day_and_mode_and_dating_it_makes_no_second_game(page):
    visit(page, "review")
    choose_file(page, "Screenshot", b"no picture")
    says(page, "not a picture")
    choose_file(page, "Choose another picture", drawn_game(["rigor", "vigor"]))
    expect(page.get_by_role("radio", name="Today")).to_be_checked()
    tap(page, "No day", "radio")
    tap(page, "Hard mode", "checkbox")
    tap(page, "Review this game")
    tap(page, "Save in your journal, with no day")
    says(page, "Saved in")
    tap(page, "Edit")
    tap(page, "Earlier", "radio")
    page.get_by_label("Its number or date").fill("476")
    tap(page, "Done")
    says(page, "Your game · 8 October 2022 · Hard mode")
    assert saved_games() == [("", "2022-10-08", ("rigor", "vigor"))]
    assert player.games().games[0].mode == "hard"


@pytest.mark.slow
def test_an_import_names_its_owners_and_every_change_can_be_undone(page):
    player.add_game(["vigor"], player="Bob")
    visit(page, "journal?player=Bob")
    tap(page, "Import")
    page.get_by_label("Shares, a chat or a backup").fill("Wordle 1,233 1/6\n🟩🟩🟩🟩🟩")
    seen(page.get_by_role("cell", name="Me", exact=True))
    page.get_by_label("Shares, a chat or a backup").fill(share(1234, "Ann"))
    seen(page.get_by_role("cell", name="Ann"))
    tap(page, "Add 1 game")
    says(page, "Added 1 game")
    page.get_by_label("Player").select_option("Ann")
    tap(page, "Ann is me")
    says(page, "Ann's games are now yours")
    assert {game[0] for game in saved_games()} == {"", "Bob"}
    tap(page, "Undo")
    says(page, "Taken back")
    assert {game[0] for game in saved_games()} == {"Ann", "Bob"}

    visit(page, f"help?game=other&rows={LATE_GAME}")
    tap(page, "New")
    assert field(page, "rows") is None
    tap(page, "Undo")
    assert field(page, "rows") == "crane:BYBBB moist:BYYBB"


@pytest.mark.slow
def test_hangman_typed_in_capitals_can_be_undone_and_the_explorer_keeps_its_tab(page):
    visit(page, "hangman?pattern=_A___A&missed=ES")
    page.keyboard.type("m1\n")
    assert field(page, "pattern") == "ma___a"
    tap(page, "Undo")
    tap(page, "Undo")
    assert (field(page, "pattern"), field(page, "missed")) == ("_a___a", "e")

    visit(page, "explorer?rows=crane:BYBBB+rigor:BGGGG&word=vigor&tree=1")
    visit(page, f"help?game=other&rows={LATE_GAME}")
    visit(page, "explorer")
    expect(page.get_by_role("heading", name="on the way to")).to_be_visible()


@pytest.mark.slow
def test_every_game_can_be_finished(page):
    visit(page, "play")
    tap(page, "Hangman for two")
    page.get_by_label("The secret word").fill("Café")
    tap(page, "Start")
    says(page, "Pick a letter")
    assert "caf" not in page.url.lower()
    page.keyboard.type("cafe")
    says(page, "You won!")

    visit(page, "help?words=primes&rows=12347:GGGBB")
    number = advised(page)
    tap(page, "Why?")
    tap(page, "My game won't take this word")
    tap(page, "Leave it out")
    expect(page.locator(".advised")).not_to_have_text(number)

    visit(page, "help?game=other&rows=" + "+".join(["rigor:BGGGG"] * 6))
    says(page, "Out of guesses")
    expect(page.locator(".advised, .keyboard")).to_have_count(0)

    visit(page, "help?game=other&rows=vigor:GGGGG")
    tap(page, "Save and review")
    says(page, "VIGOR in 1")


@pytest.mark.slow
def test_nothing_untrue_is_said_of_several_boards_or_of_grading(page):
    visit(page, "help?boards=2&rows=crane:BYBBB,GGGBB+rigor:BGGGG,YBBBB")
    expect(page.get_by_role("button", name="It won!")).to_have_count(0)
    tap(page, "Why?")
    expect(page.locator("dialog")).not_to_contain_text(re.compile("winning now|being the answer"))

    player.add_game(["rigor", "vigor"])

    def fail_to_grade(request):
        if request.request.post_data_json.get("grade"):
            request.abort()
        else:
            request.continue_()

    page.route("**/journal/read", fail_to_grade)
    visit(page, "journal")
    says(page, "Grading has stopped")
    page.unroute("**/journal/read")
    tap(page, "Try again")
    expect(page.locator(".games")).to_contain_text("skill")


@pytest.mark.slow
def test_results_and_faults_are_in_sight(page):
    visit(page, f"help?game=other&rows={LATE_GAME}")
    tap(page, "Why?")
    tap(page, "VIGOR")
    expect(seen(page.locator(".tiles.open"))).to_have_text("VIGOR")

    paste(page, "rigor YGGGG")
    tap(page, "Fix it")
    tap(page, "fits VIGOR")
    assert advised(page) == "vigor"

    visit(page, "openers")
    page.keyboard.type("zzzzz\n")
    opener = page.get_by_label("How good is my opener?")
    expect(opener).to_have_accessible_description(re.compile("zzzzz", re.I))
    expect(seen(opener)).to_be_focused()


def test_a_class_gets_its_list_and_clues_from_a_link(page):
    visit(page, "class")
    page.get_by_label("Your words").fill("1. otter: it swims\n2. torte: it swims")
    says(page, "2 words, with 2 clues")
    tap(page, "Hand it out")
    seen(page.get_by_role("img", name="QR code"))
    link = page.locator(".link").inner_text()
    assert "otter" not in link

    page.evaluate("localStorage.clear()")
    page.goto(link)
    tap(page, "Clue")
    says(page, "it swims")
    page.keyboard.type("oter")
    says(page, "You won!")


def test_the_settings_and_the_game_of_the_last_release_carry_over(page):
    page.add_init_script(
        """localStorage["bestguess looks"] = '{"theme":"dark","blind":"1"}';
        localStorage["bestguess me"] = '{"version":"1","player":"Ann"}';
        localStorage["bestguess help"] =
          '{"game":"other","hard":"1","rows":"crane:BYBBB moist:BYYBB","draft":"vig"}';"""
    )
    visit(page, "help")
    says(page, "Hard mode")
    expect(page.locator(".board .tiles").filter(has_text=re.compile("."))).to_have_text(
        ["CRANE", "MOIST", "VIG"]
    )
    expect(page.locator("[data-theme=dark][data-palette=colour-blind]")).to_be_attached()

    player.add_game(["vigor"], player="Ann")
    visit(page, "journal")
    settled(page)
    expect(page.get_by_role("button", name="Ann is not me")).to_be_visible()
