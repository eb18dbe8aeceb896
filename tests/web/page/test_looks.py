"""Every view fits the screen, speaks a player's words, and passes axe-core in each palette."""

import re
from pathlib import Path

import pytest
from web.page.hands import settled, tap, visit

from bestguess import player

pytestmark = pytest.mark.browser

AXE = Path(__file__).parents[3] / "page" / "node_modules" / "axe-core" / "axe.min.js"
JARGON = re.compile(
    r"\b(bits|groups|prior|vocabulary|infeasible)\b|\d\.\d{3}|`|(^|\s)--[a-z]", re.I
)
PALETTES = {"light": ("light", ""), "dark": ("dark", ""), "colour-blind": ("light", "colour-blind")}
SIZES = [(320, 568), (375, 667), (1280, 720), (1920, 1080)]
FINDINGS = """async (only) => {
  const { violations } = await axe.run(document, only ? { runOnly: only } : {});
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""
MISFITS = """() => {
  const main = document.querySelector("main");
  const wide = [...document.querySelectorAll("main *, dialog *")].filter((part) =>
    !part.closest(".table, svg, .facts, .title")
    && part.getBoundingClientRect().right > innerWidth + 1);
  const scrolls = document.querySelector(".screen") && main.scrollHeight > main.clientHeight;
  return [...wide.map((part) => part.outerHTML.slice(0, 80)), ...(scrolls ? ["scrolls"] : [])];
}"""

# Each is an address, and a button to tap there.
MAIN_SCREENS = [
    ("help?game=other&rows=crane:BYBBB+rigor:BGGBB", None),
    ("help?game=other&rows=crane:BYBBB+moist:BYYBB", "Why?"),
    ("review?guesses=rigor+vigor", None),
    ("journal", None),
    ("hangman?pattern=_a___a&missed=es", None),
]
OTHER_SCREENS = [
    ("help", "Your game"),
    ("help?boards=4&rows=crane:BGGBG,BBGBG,BYBBY,BBBBY", None),
    ("help?words=equations", None),
    ("help?length=15&rows=congratulations:BBYBBBBBBBYBBBY", None),
    ("help?game=other&rows=crane:BYBBB+vigor:GGGGG", None),
    ("help?game=other&rows=" + "+".join(["rigor:BGGGG"] * 6), None),
    ("review?puzzle=2026-09-29", None),
    ("review?guesses=adieu+light+night+sight+fight+might&answer=tight", None),
    ("journal", "Import"),
    ("journal", "Add"),
    ("play", None),
    ("play?game=wordle&seed=1&guesses=crane", "Hint"),
    ("play?game=hangman&seed=1&calls=e,z", None),
    ("class", None),
    ("practice", None),
    ("hangman?lives=6", None),
    ("hangman?pattern=_a___a&missed=es", "Why?"),
    ("more", None),
    ("openers?mode=rate&first=adieu", None),
    ("openers?mode=score&sets=handy+swift+glove+crump", None),
    ("openers?mode=find&require=adieu", None),
    ("explorer?rows=crane:BYBBB&word=moist", None),
    ("explorer?rows=crane:BYBBB&word=moist&tree=1", None),
]


@pytest.mark.parametrize(
    ("address", "button"),
    [*MAIN_SCREENS, *(pytest.param(*screen, marks=pytest.mark.slow) for screen in OTHER_SCREENS)],
)
def test_a_screen_is_plain_accessible_and_fits(page, address, button):
    player.add_game(["rigor", "vigor"], puzzle=476)
    player.add_game(["vigor"], puzzle=476, player="Ann")
    visit(page, address)
    if button:
        tap(page, button)
        settled(page)
    assert not JARGON.search(page.locator("body").inner_text())

    page.evaluate(AXE.read_text("utf-8"))
    for name, (theme, palette) in PALETTES.items():
        looks = {"theme": theme, "palette": palette}
        page.evaluate("looks => Object.assign(document.documentElement.dataset, looks)", looks)
        # A palette changes nothing but colours, so the other rules run once.
        only = None if name == "light" else ["color-contrast", "link-in-text-block"]
        assert page.evaluate(FINDINGS, only) == [], name

    for width, height in SIZES:
        page.set_viewport_size({"width": width, "height": height})
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(MISFITS) == [], width
    assert page.evaluate(FINDINGS, None) == [], "on a wide screen"
