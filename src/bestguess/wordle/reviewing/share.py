"""Reading the text that the game's Share button copies."""

import re
from dataclasses import dataclass

from bestguess.errors import InputError, counted
from bestguess.wordle.core.rules import parse_feedback

_HEADER = re.compile(r"(?im)wordle\b[^\n/]{0,60}?(?<![^\W_])(\d{1,2}|X)/(\d{1,2})(?![\d/])\\?(\*?)")
_SHORTCODE = re.compile(r":[a-z_]{0,12}(green|yellow|orange|blue|black|white)[a-z_]{0,14}square:")
_SQUARES = {
    "green": "🟩",
    "yellow": "🟨",
    "orange": "🟧",
    "blue": "🟦",
    "black": "⬛",
    "white": "⬜",
}
_RUN = re.compile("[🟩🟨🟧🟦⬛⬜](?: ?[🟩🟨🟧🟦⬛⬜])*")


@dataclass(frozen=True)
class Share:
    grid: tuple[str, ...]
    hard: bool


def parse_share(text: str, length: int) -> Share:
    text = _SHORTCODE.sub(lambda found: _SQUARES[found[1]], text.replace("\ufe0f", ""))
    header = _HEADER.search(text)
    promised = int(header[2] if header[1] in "xX" else header[1]) if header else None
    grid: list[str] = []
    for run in _RUN.findall(text, header.end() if header else 0):
        grid += _rows(run, length)
    if "G" * length in grid:
        del grid[grid.index("G" * length) + 1 :]
    if not grid:
        raise InputError(f"the share text has no row of {length} coloured squares")
    if (
        header
        and promised
        and (len(grid) < promised or (len(grid) > promised and header[1].isdigit()))
    ):
        raise InputError(
            f"the share text says {header[1]}/{header[2]}, "
            f"but its grid has {counted(len(grid), 'row')}"
        )
    return Share(tuple(grid[:promised]), bool(header and header[3]))


def _rows(run: str, length: int) -> list[str]:
    """Chat programs may put spaces between squares, or join the rows with them."""
    parts = run.split()
    if all(len(part) == 1 for part in parts):
        parts = ["".join(parts[i : i + length]) for i in range(0, len(parts), length)]
    return [parse_feedback(part, length) for part in parts if len(part) == length]


def squares(feedback: str) -> str:
    return feedback.translate(str.maketrans("GYB", "🟩🟨⬛"))
