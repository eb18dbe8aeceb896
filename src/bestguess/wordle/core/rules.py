"""The rules of Wordle in plain Python: feedback, hard mode, and how rows are written."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, coded, counted, quoted
from bestguess.words.spelling import Spelling

MIN_LENGTH, MAX_LENGTH = 2, 15
MAX_ROWS = 100
MAX_BOARDS = 32
MODES = ("normal", "hard", "strict")
COLOURS = "BYG"  # a feedback code is these as base-3 digits, first tile first
_TILES = {
    **dict.fromkeys("bBxX-._0⬛⬜", "B"),
    **dict.fromkeys("yY1🟨🟦", "Y"),
    **dict.fromkeys("gG2🟩🟧", "G"),
}


@dataclass(frozen=True)
class Row:
    word: str
    feedback: str

    @property
    def won(self) -> bool:
        return set(self.feedback) == {"G"}


class _Played(Protocol):
    @property
    def feedback(self) -> str: ...


Rows = str | Sequence[str | Sequence[str] | _Played]


def score(guess: str, answer: str) -> str:
    """Greens first; then each other letter of the answer turns one tile yellow, left to right."""
    spare = [a for g, a in zip(guess, answer, strict=True) if g != a]
    tiles = ""
    for g, a in zip(guess, answer, strict=True):
        if g == a:
            tiles += "G"
        elif g in spare:
            spare.remove(g)
            tiles += "Y"
        else:
            tiles += "B"
    return tiles


def feedback(
    guess: str,
    answer: str,
    *,
    lang: str | None = None,
    accents: choices.Accents | None = None,
    symbols: str | None = None,
) -> str:
    """The tiles that a guess gets against an answer: G green, Y yellow, B grey."""
    spelling = Spelling(lang, accents, symbols)
    guess, answer = spelling.word(guess), spelling.word(answer)
    if len(guess) != len(answer):
        raise InputError(
            f"{quoted(guess)} has {counted(len(guess), 'letter')}, "
            f"but {quoted(answer)} has {len(answer)}"
        )
    check_range("the length of a word", len(guess), MIN_LENGTH, MAX_LENGTH)
    return score(guess, answer)


def to_code(tiles: str) -> int:
    return int(tiles.translate(str.maketrans(COLOURS, "012")), 3)


def from_code(code: int, length: int) -> str:
    return "".join(COLOURS[code // 3**place % 3] for place in reversed(range(length)))


def revealed(row: Row) -> Counter[str]:
    """How many copies of each letter a row shows the answer to hold."""
    return Counter(c for c, tile in zip(row.word, row.feedback, strict=True) if tile != "B")


def violation(guess: str, rows: Sequence[Row], mode: str, spelling: Spelling) -> str | None:
    """Why a mode forbids a guess after these rows, or None if it is legal."""
    for number, row in enumerate(rows if mode != "normal" else (), 1):
        for place, (letter, tile) in enumerate(zip(row.word, row.feedback, strict=True)):
            if tile == "G" and guess[place] != letter:
                return f"letter {place + 1} must be {spelling.upper(letter)}"
        for letter, copies in revealed(row).items():
            if guess.count(letter) < copies:
                times = f" {copies} times" if copies > 1 else ""
                return f"it must contain {spelling.upper(letter)}{times}"
        if mode == "strict" and score(row.word, guess) != row.feedback:
            return f"it does not fit the clues of row {number}"
    return None


def ignored_clue(guess: str, rows: Sequence[Row], spelling: Spelling) -> str | None:
    """The plainest reason why these rows rule a word out as the answer, or None if they don't."""
    tiles = [
        (row, place, letter, spelling.upper(letter), tile)
        for row in rows
        for place, (letter, tile) in enumerate(zip(row.word, row.feedback, strict=True))
    ]
    for _, place, letter, shown, tile in tiles:
        if tile == "G" and guess[place] != letter:
            return f"dropped the green {shown}"
    for row, _, letter, shown, tile in tiles:
        copies, known = guess.count(letter), revealed(row)[letter]
        if copies < known:
            return f"left out a known {shown}" if copies else f"left out the yellow {shown}"
        if copies > known and tile == "B":
            return f"used {shown} too often" if known else f"reused the grey {shown}"
    for _, place, letter, shown, tile in tiles:
        if tile != "G" and guess[place] == letter:
            return f"put {shown} where it was known not to be"
    return None


def parse_word(text: str, length: int, spelling: Spelling) -> str:
    word = spelling.word(text)
    if len(word) != length:
        raise InputError(
            f"{quoted(text)} has {counted(len(word), 'letter')}, but these words have {length}"
        )
    return word


def parse_feedback(text: str, length: int) -> str:
    marks = "".join(text.replace("\ufe0f", "").split())
    for mark in marks:
        if mark not in _TILES:
            raise InputError(
                f"{quoted(mark)} in {quoted(text)} is no colour: "
                "use G for green, Y for yellow and B for grey"
            )
    if len(marks) != length:
        raise InputError(
            f"the feedback {quoted(text)} has {counted(len(marks), 'tile')}, not {length}"
        )
    return "".join(_TILES[mark] for mark in marks)


def split_row(text: str, symbols: str | None = None) -> tuple[str, str]:
    marks = ":" if "=" in (symbols or "") else ":="
    parts = re.split(rf"\s*[{marks}]\s*|\s+", text.strip(), maxsplit=1)
    if len(parts) != 2:
        raise InputError(f"{quoted(text)} is not a row: write WORD:FEEDBACK, as in crane:BYBBG")
    return parts[0], parts[1]


def parse_rows(
    texts: Sequence[str], length: int, spelling: Spelling, boards: int = choices.BOARDS
) -> list[tuple[Row, ...]]:
    """Each board's rows, up to the one that solves it."""
    check_range("boards", boards, 1, MAX_BOARDS)
    if len(texts) > MAX_ROWS:
        raise InputError(f"{len(texts):,} rows are over the limit of {MAX_ROWS}")
    played: list[list[Row]] = [[] for _ in range(boards)]
    for number, text in enumerate(texts, 1):
        try:
            _add_row(played, text, length, spelling)
        except InputError as error:
            raise InputError(f"row {number}: {error}") from None
    return [tuple(rows) for rows in played]


def _add_row(played: list[list[Row]], text: str, length: int, spelling: Spelling) -> None:
    typed, marks = split_row(text, spelling.symbols)
    word, cells = parse_word(typed, length, spelling), marks.split(",")
    if len(cells) != len(played):
        given = f"{quoted(text)} has feedback for {counted(len(cells), 'board')}"
        raise InputError(
            coded("boards", f"{given}, but the game has {len(played)}", " (see --boards)")
        )
    solved = [bool(rows) and rows[-1].won for rows in played]
    if all(solved):
        raise InputError("the game was already won")
    for board, (rows, cell) in enumerate(zip(played, cells, strict=True)):
        if solved[board]:
            if cell.strip():
                raise InputError(f"board {board + 1} is already solved: leave its feedback empty")
        elif not cell.strip() and len(played) > 1:
            raise InputError(f"board {board + 1} is not solved yet, so it needs feedback")
        else:
            rows.append(Row(word, parse_feedback(cell, length)))


def as_list(value: str | Sequence[str], separators: str = r"\s+") -> list[str]:
    """Several rows or words, given as a sequence or in one string."""
    texts = [v for v in re.split(separators, value) if v] if isinstance(value, str) else list(value)
    for text in texts:
        if not isinstance(text, str):
            raise InputError(
                f"{quoted(text)} is not text: write words and rows as in 'crane:BYBBG'"
            )
    return texts


def as_rows(rows: Rows) -> list[str]:
    """Rows as text, from text, from pairs, or from results with a word and its feedback."""
    return as_list(rows if isinstance(rows, str) else list(map(_as_text, rows)))


def _as_text(row: Any) -> Any:
    if hasattr(row, "feedback"):
        row = getattr(row, "word", None) or getattr(row, "guess", None), row.feedback
    match row:
        case str(word), str(tiles):
            return f"{word}:{tiles}"
    return row


def as_words(value: str | Sequence[str]) -> list[str]:
    """Words with commas or spaces between, in one string or several."""
    return [word for entry in as_list(value) for word in as_list(entry, r"[\s,]+")]


def ambiguities(rows: Sequence[str]) -> tuple[str, ...]:
    """Some people write a green as the letter itself, and Y, B and X are also colours."""
    notices = []
    for word, marks in (split_row(row.upper()) for row in rows if row[:1].isalpha()):
        letters = {
            (letter, mark) for letter, mark in zip(word, marks, strict=False) if mark.isalpha()
        }
        doubtful = sorted(mark for _, mark in letters if mark != "G")
        if doubtful and re.search("[-._]", marks) and all(a == b for a, b in letters):
            colour = "yellow" if doubtful[0] == "Y" else "grey"
            notices.append(
                f"{word}={marks} is ambiguous: {doubtful[0]} was read as {colour}. "
                "If that letter was green, write G."
            )
    return tuple(notices)


def default_cap(boards: int) -> int:
    return boards + 5


def place_of(rows: Sequence[Row]) -> str:
    return "after " + " ".join(f"{r.word}:{r.feedback}" for r in rows) if rows else "at the start"
