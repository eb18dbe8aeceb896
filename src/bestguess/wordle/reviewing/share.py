"""Reading the text that the game's Share button copies."""

import re
from dataclasses import dataclass

from bestguess.common.errors import InputError, counted
from bestguess.wordle.core.rules import parse_feedback
from bestguess.words.reading.dates import DATE

# A game's name and number, or just "Wordle", then the score. Chats may escape the star.
_HEADER = re.compile(
    r"(?i)(?P<game>wordle\b|\b[^\W\d]+(?= #?\d))(?P<edition>[^\n/:\d]{0,30})"
    r"(?P<number>\d{1,3}(?:[,.' \u00a0\u202f’]\d{3})+(?!\d)|\d{1,6})?[^\n/:]{0,30}?"
    r"(?<![^\W_])(?P<score>\d{1,2}|X)/(?P<cap>\d{1,2})(?![\d/]) ?\\?(?P<star>\*?)"
)
_TIME = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?m\.?)?"
# How chats name a speaker: before the message on its line, or on a line of their own above it.
_SPEAKERS = re.compile(
    rf"(?im)^\W?(?:[^\n:]{{0,25}}?{_TIME}\]?\s(?:[-–]\s)?)(?P<a>[^\n:]{{1,60}}):"
    rf"|^(?P<b>[^\n:]{{1,60}}?)(?:\s[—–]\s|,\s\[|\s+\[?)"
    rf"(?:(?:today|yesterday) at |[\d/.,-]+\s)?{_TIME}\]?$"
    r"|^(?P<c>[^\n:]{1,60}):[ \t]*(?=wordle\b)"
)
# A diary's dates and days stand where a chat's names do.
_NO_NAME = re.compile(
    rf"(?i)^(?:(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day\b|[\d/.-]+$)|{DATE.pattern}"
)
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


def parse_shares(text: str, length: int) -> list[Share]:
    """Every game in a paste, in order."""
    text = _SHORTCODE.sub(lambda found: _SQUARES[found[1]], text.replace("\ufe0f", ""))
    shares: list[Share] = []
    header, speaker, grid = None, "", list[str]()

    def close() -> None:
        nonlocal header, grid
        if grid:
            shares.append(_share(header, speaker, tuple(grid)))
        header, grid = None, []

    for line in text.split("\n"):
        if named := _SPEAKERS.match(line[:200]):
            close()
            speaker = str(named["a"] or named["b"] or named["c"]).strip()
            speaker = "" if _NO_NAME.search(speaker) else speaker
        # A chat's date can look like a score, so the header is the last such thing on its line.
        if found := list(_HEADER.finditer(line[:400], named.end() if named else 0)):
            close()
            header = found[-1]
        for run in _RUN.findall(line, found[-1].end() if found else 0):
            for row in _rows(run, length):
                grid.append(row)
                if row == "G" * length or (
                    header and f"X{len(grid)}" == header["score"].upper() + header["cap"]
                ):
                    close()
    close()
    if not shares:
        raise InputError(f"the share text has no row of {length} coloured squares")
    return shares


def _share(header: re.Match[str] | None, speaker: str, grid: tuple[str, ...]) -> Share:
    if header is None:
        return Share(grid, speaker=speaker)
    score, problem = header["score"], ""
    if len(grid) != int(score if score.isdigit() else header["cap"]):
        problem = f"the share text says {score}/{header['cap']}, "
        problem += f"but its grid has {counted(len(grid), 'row')}"
    numbered = header["number"] and header["game"].lower() == "wordle"
    numbered = numbered and header["edition"].lower().strip(" #.") in ("", "no")
    puzzle = int(re.sub(r"\D", "", header["number"])) if numbered else None
    return Share(grid, bool(header["star"]), puzzle, speaker, problem)


def _rows(run: str, length: int) -> list[str]:
    """Chat programs may put spaces between squares, or join the rows with them."""
    parts = run.split()
    if all(len(part) == 1 for part in parts):
        parts = ["".join(parts[i : i + length]) for i in range(0, len(parts), length)]
    return [parse_feedback(part, length) for part in parts if len(part) == length]


def squares(feedback: str) -> str:
    return feedback.translate(str.maketrans("GYB", "🟩🟨⬛"))
