"""The rules of Wordle in plain Python: feedback, hard mode, and how rows are written."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted, quoted
from bestguess.words.spelling import Spelling

MIN_LENGTH, MAX_LENGTH = 2, 15
MAX_ROWS = 100
MAX_BOARDS = 32
MODES = ("normal", "hard", "strict")
COLOURS = "BYG"  # a feedback code is these as base-3 digits, first tile first
# Blue and orange are the colour-blind theme's, and purple is Nerdle's yellow.
_TILES = {
    **dict.fromkeys("bBxX-._0⬛⬜", "B"),
    **dict.fromkeys("yYpP1🟨🟦🟪", "Y"),
    **dict.fromkeys("gG2🟩🟧", "G"),
}


@dataclass(frozen=True)
class Row:
    """A guess and the colours that it got.

    Attributes:
        word: The guess, in lower case.
        feedback: One letter for each tile: G for green, Y for yellow and B for grey.
    """

    word: str
    feedback: str

    @property
    def won(self) -> bool:
        """Whether every tile is green."""
        return set(self.feedback) == {"G"}


class _Played(Protocol):
    @property
    def feedback(self) -> str: ...


Rows = str | Sequence[str | Sequence[str] | _Played]


def score(guess: str, answer: str) -> str:
    """Return the feedback of a guess.

    Greens come first. Each other letter of the answer then turns one tile yellow, left to right.
    """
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
    """Return the tiles that a guess gets against an answer: G green, Y yellow and B grey.

    Args:
        guess: The word that is played.
        answer: The word that is to be found.
        lang: The language whose spelling applies.
        accents: Whether accents count. The default is as the language's games do.
        symbols: Digits or signs that count as letters.
    """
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
    """Return feedback as a number."""
    return int(tiles.translate(str.maketrans(COLOURS, "012")), 3)


def from_code(code: int, length: int) -> str:
    """Return the feedback that a number stands for."""
    return "".join(COLOURS[code // 3**place % 3] for place in reversed(range(length)))


def revealed(row: Row) -> Counter[str]:
    """Count the copies of each letter that a row shows the answer to hold."""
    return Counter(c for c, tile in zip(row.word, row.feedback, strict=True) if tile != "B")


def violation(guess: str, rows: Sequence[Row], mode: str, spelling: Spelling) -> str | None:
    """Say why a mode forbids a guess after these rows, or return None if it is legal."""
    if mode == "normal":
        return None
    for number, row in enumerate(rows, 1):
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
    """Give the plainest reason why these rows rule a word out, or None if they do not."""
    tiles = [
        (row, place, letter, spelling.upper(letter), tile)
        for row in rows
        for place, (letter, tile) in enumerate(zip(row.word, row.feedback, strict=True))
    ]
    for _, place, letter, shown, tile in tiles:
        if tile == "G" and guess[place] != letter:
            return f"drops the green {shown}"
    for row, _, letter, shown, tile in tiles:
        copies, known = guess.count(letter), revealed(row)[letter]
        if copies < known:
            return f"leaves out a known {shown}" if copies else f"leaves out the yellow {shown}"
        if copies > known and tile == "B":
            return f"uses {shown} too often" if known else f"reuses the grey {shown}"
    for _, place, letter, shown, tile in tiles:
        if tile != "G" and guess[place] == letter:
            return f"puts {shown} where it is known not to be"
    return None


def check_rows(rows: Sequence[Row], answer: str, spelling: Spelling, source: str = "") -> None:
    """Refuse rows that the answer would not have given. `source` follows "row 2" in the message."""
    for number, row in enumerate(rows, 1):
        if row.feedback and score(row.word, answer) != row.feedback:
            raise InputError(
                f"row {number}{source} is {row.feedback}, but {spelling.upper(row.word)} "
                f"against {spelling.upper(answer)} gives {score(row.word, answer)}"
            )


def parse_word(text: str, length: int, spelling: Spelling) -> str:
    """Return a typed word in its normal form, and refuse one of the wrong length."""
    word = spelling.word(text)
    if len(word) != length:
        raise InputError(
            f"{quoted(text)} has {counted(len(word), 'letter')}, but these words have {length}"
        )
    return word


def parse_feedback(text: str, length: int) -> str:
    """Return typed colours, which may be letters, digits or squares, as G, Y and B."""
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
    """Split a typed row into its word and its colours."""
    marks = ":" if "=" in (symbols or "") else ":="
    parts = re.split(rf"\s*[{marks}]\s*|\s+", text.strip(), maxsplit=1)
    if len(parts) != 2:
        raise InputError(f"{quoted(text)} is not a row: write WORD:FEEDBACK, as in crane:BYBBG")
    return parts[0], parts[1]


def parse_rows(
    texts: Sequence[str], length: int, spelling: Spelling, boards: int = choices.BOARDS
) -> list[tuple[Row, ...]]:
    """Read typed rows, and return each board's, up to the one that solves it."""
    check_range("boards", boards, 1, MAX_BOARDS)
    if len(texts) > MAX_ROWS:
        raise InputError(f"{len(texts):,} rows are over the limit of {MAX_ROWS}")
    played: list[list[Row]] = [[] for _ in range(boards)]
    for number, text in enumerate(texts, 1):
        try:
            _add_row(played, text, length, spelling)
        except InputError as error:
            raise error.at(f"row {number}") from None
    return [tuple(rows) for rows in played]


def _add_row(played: list[list[Row]], text: str, length: int, spelling: Spelling) -> None:
    typed, marks = split_row(text, spelling.symbols)
    word, cells = parse_word(typed, length, spelling), marks.split(",")
    if len(cells) != len(played):
        given = f"{quoted(text)} has feedback for {counted(len(cells), 'board')}"
        raise InputError(f"{given}, but the game has {len(played)}", "boards", " (see --boards)")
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
    """Return the rows or words that were given as a sequence, or in one string."""
    texts = [v for v in re.split(separators, value) if v] if isinstance(value, str) else list(value)
    for text in texts:
        if not isinstance(text, str):
            raise InputError(
                f"{quoted(text)} is not text: write words and rows as in 'crane:BYBBG'"
            )
    return texts


def as_rows(rows: Rows) -> list[str]:
    """Return rows as text, from text, from pairs, or from results with a word and its feedback."""
    texts: list[str] = []
    for text in as_list(rows if isinstance(rows, str) else list(map(_as_text, rows))):
        if texts and not re.search(r"[:\s]", texts[-1]) and _is_colours(text):
            texts[-1] += f":{text}"  # a space stood for the colon
        else:
            texts.append(text)
    return texts


def _is_colours(text: str) -> bool:
    return set(text) <= {*_TILES, ",", "\ufe0f"}


def parse_played(
    played: str | Sequence[str], length: int, spelling: Spelling, words: Container[str] = ()
) -> list[Row]:
    """Read the guesses of a game, each with or without its colours.

    A row with no colours gets empty feedback. Text among `words` is never taken for colours.
    """
    rows: list[Row] = []
    for text in as_words(played):
        if rows and not rows[-1].feedback and _is_colours(text) and text.lower() not in words:
            rows[-1] = Row(rows[-1].word, parse_feedback(text, length))
        elif ":" in text or ("=" in text and "=" not in (spelling.symbols or "")):
            word, colours = split_row(text, spelling.symbols)
            rows.append(Row(parse_word(word, length, spelling), parse_feedback(colours, length)))
        else:
            rows.append(Row(parse_word(text, length, spelling), ""))
    return rows


def _as_text(row: Any) -> Any:
    if hasattr(row, "feedback"):
        row = getattr(row, "word", None) or getattr(row, "guess", None), row.feedback
    match row:
        case str(word), str(tiles):
            return f"{word}:{tiles}"
    return row


def as_words(value: str | Sequence[str]) -> list[str]:
    """Return the words of one string or several, which have commas or spaces between."""
    return [word for entry in as_list(value) for word in as_list(entry, r"[\s,]+")]


def ambiguities(rows: Sequence[str]) -> tuple[str, ...]:
    """Warn where a green may have been written as its own letter, which is also a colour."""
    notices = []
    for word, marks in (split_row(row.upper()) for row in rows if row[:1].isalpha()):
        letters = {
            (letter, mark) for letter, mark in zip(word, marks, strict=False) if mark.isalpha()
        }
        doubtful = sorted(mark for _, mark in letters if mark != "G")
        if doubtful and re.search("[-._]", marks) and all(a == b for a, b in letters):
            colour = "yellow" if doubtful[0] in "YP" else "grey"
            notices.append(
                f"{word}={marks} is ambiguous: {doubtful[0]} was read as {colour}. "
                "If that letter was green, write G."
            )
    return tuple(notices)


def default_cap(boards: int) -> int:
    """Return the guesses that a game on so many boards usually allows."""
    return boards + 5


def place_of(rows: Sequence[Row]) -> str:
    """Name a position in a message: "at the start", or "after" its rows."""
    return "after " + " ".join(f"{r.word}:{r.feedback}" for r in rows) if rows else "at the start"
