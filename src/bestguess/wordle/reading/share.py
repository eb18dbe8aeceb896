"""Reading the text that the game's Share button copies."""

import re
from dataclasses import dataclass, field, replace

from bestguess.common.errors import InputError, counted
from bestguess.wordle.core.rules import parse_feedback
from bestguess.wordle.reading.chats import Message, from_lines

UNKNOWN = "?"  # a tile of a game that is known only by its score
# A game's name and number, or just "Wordle", then the score. Chats may escape the star.
_HEADER = re.compile(
    r"(?i)(?P<game>wordle\b|\b[^\W\d]+(?= #?\d))(?P<edition>[^\n/:\d]{0,30})"
    r"(?P<number>\d{1,3}(?:[,.' \u00a0\u202f’٬]\d{3})+(?!\d)|\d{1,6})?[^\n/:]{0,30}?"
    r"(?<![^\W_])(?P<score>\d{1,2}|X)/(?P<cap>\d{1,2})(?![\d/])(?P<stars>(?: ?\\?\*)*)"
)
_PREFIX = re.compile(r"\W*(?!(?:NYT|My|The|Today)\b)((?:[A-Z][^\W\d]* ){1,2})")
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
    hard: bool = False
    puzzle: int | None = None  # the NYT's number, so never a clone's
    speaker: str = ""
    problem: str = ""  # why the grid cannot be trusted
    place: str = field(default="", compare=False)
    prefix: str = ""  # a word before "Wordle", which may make it another game's name


def parse_shares(text: str, length: int, scores: bool = False) -> list[Share]:
    """Every grid in a paste, in order. With `scores`, a score with no grid counts too."""
    shares = [share for message in from_lines(text) for share in shares_in(message, length)]
    if not (shares := [share for share in shares if scores or UNKNOWN not in share.grid[0]]):
        raise InputError(f"the share text has no row of {length} coloured squares")
    return shares


def shares_in(message: Message, length: int) -> list[Share]:
    text = _SHORTCODE.sub(lambda found: _SQUARES[found[1]], message.text.replace("\ufe0f", ""))
    shares: list[Share] = []
    header, start, grid = None, 0, list[str]()

    def close() -> None:
        nonlocal header, grid
        if (grid or header) and (share := _share(header, tuple(grid), length)):
            place = f"{message.unit} {message.number + start * (message.unit == 'line')}"
            shares.append(replace(share, speaker=message.speaker, place=place))
        header, grid = None, []

    for number, line in enumerate(text.split("\n")):
        # A chat's date can look like a score, so the header is the last such thing on its line.
        if found := list(_HEADER.finditer(line[:400])):
            close()
            header, start = found[-1], number
        for run in _RUN.findall(line, found[-1].end() if found else 0):
            for row in _rows(run, length):
                start = start if header or grid else number
                grid.append(row)
                if row == "G" * length or (
                    header and f"X{len(grid)}" == header["score"].upper() + header["cap"]
                ):
                    close()
    close()
    return shares


def _share(header: re.Match[str] | None, grid: tuple[str, ...], length: int) -> Share | None:
    if header is None:
        return Share(grid)
    numbered = header["number"] and header["game"].lower() == "wordle"
    numbered = numbered and header["edition"].lower().strip(" #.") in ("", "no")
    puzzle = int(re.sub(r"\D", "", header["number"])) if numbered else None
    score, problem, before = header["score"], "", header.string[: header.start()]
    rows = int(score if score.isdigit() else header["cap"])
    if not grid:
        if puzzle is None or not 0 < rows <= int(header["cap"]) == 6:
            return None
        last = "G" if score.isdigit() else UNKNOWN
        grid = (UNKNOWN * length,) * (rows - 1) + (last * length,)
    if len(grid) != rows:
        problem = f"the share text says {score}/{header['cap']}, "
        problem += f"but its grid has {counted(len(grid), 'row')}"
    hard = header["stars"].count("*") > len(before) - len(before.rstrip("*"))  # others are bold
    prefix = _PREFIX.fullmatch(before)
    return Share(grid, hard, puzzle, problem=problem, prefix=prefix[1].strip() if prefix else "")


def _rows(run: str, length: int) -> list[str]:
    """Chat programs may put spaces between squares, or join the rows with them."""
    parts = run.split()
    if all(len(part) == 1 for part in parts):
        parts = ["".join(parts[i : i + length]) for i in range(0, len(parts), length)]
    return [parse_feedback(part, length) for part in parts if len(part) == length]


def squares(feedback: str) -> str:
    return feedback.translate(str.maketrans("GYB", "🟩🟨⬛"))
