"""Reading the text that a game's Share button copies."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bestguess.common.errors import InputError, counted
from bestguess.wordle.reading.chats import messages_in

UNKNOWN = "?"  # a tile of a game that is known only by its score
CAP = 6  # the rows of a daily game
# A game's name and number, or just "Wordle", then the score. Chats may escape the star.
_HEADER = re.compile(
    r"(?i)(?P<game>wordle\b|\b[^\W\d]+(?=\W{0,2}[ #°]\d)(?!.*wordle\b))(?P<edition>[^\n/:\d]{0,30})"
    r"(?P<number>\d{1,3}(?:[,.' \u00a0\u202f’٬]\d{3})+(?!\d)|\d{1,6})?[^\n/:]{0,30}?"
    r"(?<![^\W_])(?P<score>\d{1,2}|X)/(?P<cap>\d{1,2})(?![\d/])(?P<stars>(?: ?\\?\*)*)"
)
_PREFIX = re.compile(r"\W*(?!(?:NYT|My|The|Today)\b)((?:[A-Z][^\W\d]* ){1,2})")
_NAMES = ("green", "orange", "yellow", "blue", "purple", "black", "white")
_SQUARES = "🟩🟧🟨🟦🟪⬛⬜"
_COLOURS = str.maketrans(_SQUARES, "GGYYYBB")
_SHORTCODE = re.compile(rf":[a-z_]{{0,12}}({'|'.join(_NAMES)})[a-z_]{{0,14}}square:")
_RUN = re.compile(f"[{_SQUARES}](?: ?[{_SQUARES}])*")


@dataclass(frozen=True)
class Share:
    """One game's share text.

    Attributes:
        grid: Its rows, as G, Y and B.
        hard: Whether it has hard mode's star.
        number: Its number in its own game.
        title: What it calls its game. The NYT's has none.
        problem: Why the grid cannot be trusted.
        prefix: A word before "Wordle", which may make it another game's name.
        line: How many lines stand above it.
    """

    grid: tuple[str, ...]
    hard: bool = False
    number: int | None = None
    title: str = ""
    problem: str = ""
    prefix: str = ""
    line: int = field(default=0, compare=False)

    @property
    def puzzle(self) -> int | None:
        """The NYT's number, and so never another game's."""
        return None if self.title else self.number


def parse_shares(text: str, length: int, scores: bool = False) -> list[Share]:
    """Return every grid in a paste, in order. With `scores`, a score with no grid counts too."""
    shares = [share for message in messages_in(text) for share in shares_in(message.text, length)]
    if not (shares := [share for share in shares if scores or UNKNOWN not in share.grid[0]]):
        raise InputError(f"the share text has no row of {length} coloured squares")
    return shares


def shares_in(text: str, length: int | None = None) -> Iterator[Share]:
    """Yield the shares in one person's text. With no `length`, each grid has its own."""
    blocks: list[tuple[int, re.Match[str] | None, list[str]]] = [(0, None, [])]
    for number, line in enumerate(text.split("\n")):
        # A chat's date can look like a score, so the header is the last such thing on its line.
        if headers := list(_HEADER.finditer(line[:400])) if "/" in line else []:
            blocks.append((number, headers[-1], []))
        if not blocks[-1][1] and not blocks[-1][2]:
            blocks[-1] = number, None, []
        blocks[-1][2].extend(rows_in(line, length))
    for start, header, rows in blocks:
        width = length or next((len(row) for row in rows if len(row) > 2), 5)
        grid: list[str] = []
        for row in (row for row in rows if len(row) == width > 2):
            grid.append(row)
            is_lost = header and header["score"] in "xX" and len(grid) == int(header["cap"])
            if row == "G" * width or is_lost:
                yield from _share(header, tuple(grid), width, start)
                header, grid = None, []
        yield from _share(header, tuple(grid), width, start)


def rows_in(text: str, length: int | None = None) -> list[str]:
    """Return the rows of squares in a text. Chats may space the squares, or join the rows."""
    if "square:" in text:
        text = _SHORTCODE.sub(lambda found: _SQUARES[_NAMES.index(found[1])], text)
    rows = []
    for run in _RUN.findall(text.replace("\ufe0f", "")):
        parts = run.translate(_COLOURS).split()
        if all(len(part) == 1 for part in parts):
            width = length or (len(parts) if len(parts) < 10 else 5)
            parts = ["".join(parts[n : n + width]) for n in range(0, len(parts), width)]
        rows += parts
    return rows


def score_grid(rows: int, won: bool, length: int = 5) -> tuple[str, ...]:
    """Return the grid of a game that is known only by its score."""
    return (UNKNOWN * length,) * (rows - 1) + (("G" if won else UNKNOWN) * length,)


def _share(
    header: re.Match[str] | None, grid: tuple[str, ...], length: int, line: int
) -> Iterator[Share]:
    if header is None:
        if grid:
            yield Share(grid, line=line)
        return
    before, score, problem = header.string[: header.start()], header["score"], ""
    number = int(re.sub(r"\D", "", header["number"])) if header["number"] else None
    edition = header["edition"].lower().strip(" #.")
    is_nyt = header["game"].lower() == "wordle" and edition in ("", "no")
    title = "" if is_nyt else (before + header["game"] + header["edition"]).strip(" #*_")[-60:]
    rows = int(score if score.isdigit() else header["cap"])
    if not grid and (number is None or not 0 < rows <= int(header["cap"]) == CAP):
        return
    grid = grid or score_grid(rows, score.isdigit(), length)
    if len(grid) != rows:
        problem = f"the share text says {score}/{header['cap']}, "
        problem += f"but its grid has {counted(len(grid), 'row')}"
    hard = header["stars"].count("*") > len(before) - len(before.rstrip("*"))  # others are bold
    hard = hard or (f"*{score}/" in header[0] and not header["stars"])  # as Termo has it
    prefix = _PREFIX.fullmatch(before) if is_nyt else None
    yield Share(grid, hard, number, title, problem, prefix[1].strip() if prefix else "", line)


def squares(feedback: str) -> str:
    return feedback.translate(str.maketrans("GYB", "🟩🟨⬛"))
