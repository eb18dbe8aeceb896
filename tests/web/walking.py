"""A seeded walk over the page, beside a plain model of each game. WALK_STEPS=2000 makes it long."""

import os
import random
from dataclasses import dataclass, replace

from playwright.sync_api import expect
from web.browsing import press, settled

from bestguess import wordle

WORDS = "crane moist light sound plumb".split()
ANSWER, SECRET = "vigor", "planet"
ROWS_SHOWN = """() => [...document.querySelectorAll("li.row")].map((row) => {
  const tiles = [...row.querySelectorAll("button.tile")];
  const colours = tiles.map((tile) => tile.classList[1]).join("");
  return `${tiles.map((tile) => tile.textContent).join("").toLowerCase()}:${colours}`;
})"""


@dataclass(frozen=True)
class Model:
    """`moves` and `draft` are the game's, and `setting` and `hidden` the player's."""

    moves: tuple = ()
    draft: str = ""
    setting: bool = False
    hidden: bool = False


class Help:
    link, start = "Wordle", "#/help?game=other"

    def type(self, page, model, draw):
        if len(model.moves) == 5:
            return model
        word = draw.choice(WORDS)
        row = f"{word}:{wordle.feedback(word, ANSWER)}"
        page.get_by_label("Word you played").fill(row)
        return replace(model, draft=row)

    def enter(self, page):
        press(page, "Enter")

    def settings(self, page, model):
        page.get_by_label("Hard mode").set_checked(not model.setting)

    def check(self, page, model):
        shown = [row for row in page.evaluate(ROWS_SHOWN) if row != ":"]
        assert shown == [*model.moves, *[model.draft] * bool(model.draft)]
        expect(page.locator(".title .badge")).to_have_count(int(model.setting))
        if model.hidden:
            assert ANSWER.upper() not in page.locator("body").inner_text()
        expect(page.locator(".best")).to_have_count(int(not model.hidden))


class Hangman:
    link, start = "Hangman", "#/hangman?pattern=______"

    def type(self, page, model, draw):
        if len(model.moves) == 4:
            return model
        letter = draw.choice([c for c in "plaesu" if c not in model.moves])
        page.locator(f'[data-key="key {letter}"]').press("Enter")
        if letter in SECRET:
            press(page, f"in square {SECRET.index(letter) + 1}")
        return replace(model, draft=letter)

    def enter(self, page):
        page.locator('[data-key="enter"]').press("Enter")

    def settings(self, page, model):
        page.locator("select[name=lives]").select_option("6" if model.setting else "9")

    def check(self, page, model):
        marked = (*model.moves, model.draft)
        squares = page.locator(".square").all_text_contents()
        assert squares == [c.upper() * (c in marked) for c in SECRET]
        left = (9 if model.setting else 6) - sum(c not in SECRET for c in model.moves)
        expect(page.locator(".scene")).to_contain_text(f"{left} lives left")


def act(page, game, model, draw):
    """The model after one action, and whether Back can take that away."""
    action = draw.choice("type type type enter enter undo reload settings sheet hide new".split())
    if action == "type":
        return game.type(page, model, draw), False
    if action == "enter" and model.draft:
        game.enter(page)
        return replace(model, moves=(*model.moves, model.draft), draft=""), False
    if action == "undo":
        press(page, "Undo")
        return replace(model, draft="", moves=model.moves[: None if model.draft else -1]), False
    if action == "reload":
        page.reload()
    if action in ("settings", "sheet"):
        press(page, "Settings")
        page.locator("dialog[open]").wait_for()
        if action == "sheet":
            page.go_back() if draw.random() < 0.5 else press(page, "Close")
            expect(page.locator("dialog")).to_have_count(0)
            return model, False
        game.settings(page, model)
        press(page, "Save")
        return replace(model, setting=not model.setting), True
    if action == "hide" and isinstance(game, Help):
        page.get_by_role("switch").press("Enter")
        return replace(model, hidden=not model.hidden), True
    if action == "new":
        press(page, "New game")
        if isinstance(game, Hangman):
            press(page, "6")
        return replace(model, moves=(), draft=""), False
    return model, False


def walk(page, seed, steps):
    draw, games = random.Random(seed), [Hangman(), Help()]
    models = dict.fromkeys(games, Model())
    for game in games:
        page.goto(game.start)
        page.locator("section.card").first.wait_for()

    def look():
        page.get_by_role("link", name=game.link, exact=True).and_(
            page.locator('[aria-current="page"]')
        ).wait_for()
        settled(page)
        game.check(page, models[game])

    for _ in range(int(os.environ.get("WALK_STEPS", steps))):
        if draw.random() < 0.1:
            page.get_by_role("link", name=draw.choice(["Play", "Journal"])).press("Enter")
            page.locator('main:not([data-view^="h"])').wait_for()
            game = draw.choice(games)
            page.get_by_role("link", name=game.link, exact=True).press("Enter")
            look()
        before = models[game]
        models[game], is_step = act(page, game, before, draw)
        look()
        if is_step and draw.random() < 0.4:
            address, models[game] = page.url, before
            page.go_back()
            page.wait_for_function("(left) => location.href !== left", arg=address)
            page.wait_for_timeout(50)
            look()
