"""The screenshot reader, on boards of every kind that a browser draws, and on real screenshots.

Needs Chromium and npm. Usage: python benchmarks/screenshots.py [--boards N] [--real FOLDER]
"""

import argparse
import base64
import io
import random
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from harness import percentiles
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import sync_playwright

from bestguess import InputError, wordle
from bestguess.words.bundled import bundled

SEEN = ("libre-franklin", "clear-sans", "arimo")
UNSEEN = ("inter", "lato", "nunito", "work-sans", "ubuntu")  # no pattern comes from these
# The page, its text, a tile's letter, the borders of empty and typed tiles, grey, yellow and green.
THEMES = {
    "dark": ("#121213", "#fff", "#fff", "#3a3a3c", "#565758", "#3a3a3c", "#b59f3b", "#538d4e"),
    "light": ("#fff", "#000", "#fff", "#d3d6da", "#878a8c", "#787c7e", "#c9b458", "#6aaa64"),
}
CONTRAST = ("#85c0f9", "#f5793a")
SCREENS = ((375, 667, 2), (390, 844, 3), (412, 915, 2.625), (320, 568, 2), (1280, 720, 1))


class Board(NamedTuple):
    picture: bytes
    rows: list[tuple[str, str]]
    kind: str


def _game(chance: random.Random) -> tuple[list[tuple[str, str]], str]:
    """The entered rows, and what is typed in the next."""
    length = chance.choice((4, 5, 5, 5, 5, 6, 7, 8))
    words = [w for w in bundled("nyt-guesses" if length == 5 else "english") if len(w) == length]
    *played, answer = chance.sample(words, chance.randint(2, 6))
    if chance.random() < 0.1:  # a word that no list has
        played[0] = "".join(chance.choices("abcdefghijklmnopqrstuvwxyz", k=length))
    won = chance.random() < 0.5
    typed = "" if won else chance.choice(words)[: chance.choice((0, 2, length, length))]
    return [(word, wordle.feedback(word, answer)) for word in played + [answer] * won], typed


def _html(rows: list[tuple[str, str]], typed: str, theme: str, font: str, chance: Any) -> str:
    page, text, letter, empty, drafted, *fills = THEMES[theme.split()[0]]
    fills[1:] = CONTRAST if "contrast" in theme else fills[1:]
    vivid = "#000" if "contrast" in theme and chance.random() < 0.5 else letter
    styles = {m: f"background:{f};border-color:{f}" for m, f in zip("BYG", fills, strict=True)}
    length = len(rows[0][0])
    cells = [
        f'<i style="{styles[m]};color:{letter if m == "B" else vivid}">{c}</i>'
        for word, marks in rows
        for c, m in zip(word, marks, strict=True)
    ]
    cells += [f'<i style="border-color:{drafted}">{c}</i>' for c in typed]
    cells += ["<i></i>"] * (6 * length - len(cells))
    keys = "".join(
        "<p>"
        + "".join(f'<b style="background:{chance.choice([*fills, "#999"])}">{c}</b>' for c in row)
        for row in ("qwertyuiop", "asdfghjkl", "↵zxcvbnm⌫")
    )
    side = f"min({chance.randint(46, 62)}px, (100vw - 60px) / {length}, (100vh - 290px) / 6)"
    banner = "<u>Impressive</u>" * ("banner" in theme)
    return f"""<style>
    body {{ margin: 0; background: {page}; color: {text}; font: 700 20px "{font}", sans-serif;
      display: grid; justify-items: center; text-transform: uppercase }}
    h1 {{ margin: 0 0 12px; width: 100%; font: 28px/50px serif; border-bottom: 1px solid {empty} }}
    main {{ --side: {side}; position: relative; display: grid; gap: 5px;
      padding: {chance.randint(2, 20)}px; grid-template-columns: repeat({length}, var(--side)) }}
    i {{ display: grid; place-items: center; height: var(--side); box-sizing: border-box;
      border: 2px solid {empty}; border-radius: {chance.choice((0, 0, 4))}px; font-style: normal;
      font-size: calc(var(--side) * {chance.uniform(0.48, 0.62)}); line-height: 1 }}
    p {{ display: flex; gap: 6px; justify-content: center; margin: 0 0 8px }}
    b {{ width: min(43px, 10vw - 7px); border-radius: 4px; text-align: center; line-height: 54px }}
    u {{ position: absolute; top: 0; left: 50%; translate: -50%; padding: 13px; border-radius: 4px;
      background: {text}; color: {page}; font-size: 13px; text-transform: none }}
    </style><h1>≡ Puzzle</h1><main>{"".join(cells)}{banner}</main><footer>{keys}</footer>"""


def boards(browser: Any, fonts: dict[str, bytes], count: int, seed: int = 0) -> Iterator[Board]:
    """With no `fonts`, in the system's own."""
    chance = random.Random(seed)
    pages = [
        browser.new_page(viewport={"width": width, "height": height}, device_scale_factor=scale)
        for width, height, scale in SCREENS
    ]
    for _ in range(count):
        (rows, typed), page = _game(chance), chance.choice(pages)
        theme = chance.choice(list(THEMES)) + " contrast" * (chance.random() < 0.3)
        theme += " banner" * (set(rows[-1][1]) == {"G"} and chance.random() < 0.1)
        font, whole = chance.choice(list(fonts) or [""]), chance.random() < 0.6
        source = f"url(data:font/woff;base64,{base64.b64encode(fonts.get(font, b'')).decode()})"
        face = f'<style>@font-face {{ font-weight: 700; font-family: "{font}"; src: {source} }}'
        face += "</style>"
        page.set_content(face + _html(rows, typed, theme, font, chance))
        page.evaluate("document.fonts.ready.then(() => null)")
        clip = None if whole else page.locator("main").bounding_box()
        shot = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")
        scale = chance.choice((1, chance.uniform(0.6, 1.3) / page.evaluate("devicePixelRatio")))
        shot = shot.resize([round(side * scale) for side in shot.size], Image.Resampling.BICUBIC)
        form, saved = chance.choice(("PNG", "JPEG")), io.BytesIO()
        shot.save(saved, form, quality=chance.randint(45, 95), compress_level=1)
        kind = f"{theme}, {font}, {'screen' if whole else 'crop'}, {form}, {shot.size}"
        yield Board(saved.getvalue(), rows, kind)
    for page in pages:
        page.close()


def drawn_game(words: list[str], answer: str = "", theme: str = "dark") -> bytes:
    """A plain board, for tests that need no browser."""
    image, saved = Image.new("RGB", (365, 432), THEMES[theme][0]), io.BytesIO()
    pen, fills = ImageDraw.Draw(image), dict(zip("BYG", THEMES[theme][5:], strict=True))
    for row, word in enumerate(words):
        for place, mark in enumerate(wordle.feedback(word, answer or words[-1])):
            x, y, font = 17 + 67 * place, 17 + 67 * row, ImageFont.load_default(34)
            pen.rectangle((x, y, x + 61, y + 61), fills[mark])
            pen.text((x + 31, y + 31), word[place].upper(), "white", font, "mm", stroke_width=1)
    image.save(saved, "PNG")
    return saved.getvalue()


def outcome(board: Board) -> str:
    try:
        reading = wordle.read(board.picture)
    except InputError:
        return "refused"
    read, doubts = [(r.guess, r.feedback) for r in reading.rows], reading.doubts
    if read == board.rows:
        return "right, with a doubt" if doubts else "right"
    if [len(word) for word, _ in read] != [len(word) for word, _ in board.rows]:
        return "wrong in silence"
    wrong = {
        (n, place)
        for n, rows in enumerate(zip(read, board.rows, strict=True), 1)
        for place, (a, b, c, d) in enumerate(zip(*rows[0], *rows[1], strict=True), 1)
        if (a, b) != (c, d)
    }
    marked = wrong <= {(doubt.row, doubt.column) for doubt in doubts}
    return "wrong where marked" if marked else "wrong in silence"


if __name__ == "__main__":
    sys.path.append(str(Path(__file__).parents[1] / "scripts"))
    from build_glyphs import font_file

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--real", type=Path)
    arguments = parser.parse_args()
    for path in sorted(arguments.real.iterdir()) if arguments.real else ():
        real = wordle.read(path)
        print(path.name, *(f"{row.guess}:{row.feedback}" for row in real.rows), *real.notices)
    files, counts, seconds = {name: font_file(name, 700) for name in SEEN + UNSEEN}, Counter(), []
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for drawn in boards(chromium, files, arguments.boards, arguments.seed):
            start, result = time.perf_counter(), outcome(drawn)
            seconds += [time.perf_counter() - start] * ("screen" in drawn.kind)
            counts[result + " (banner)" * ("banner" in drawn.kind)] += 1
            if not result.startswith("right"):
                print(result, drawn.kind)
    print(dict(counts), f"\nwhole screens: {percentiles(seconds)}")
