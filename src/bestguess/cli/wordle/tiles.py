"""Tiles. Brackets carry the meaning, so colour is never needed: [green], (yellow), grey."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any

from bestguess.cli.screen import Screen
from bestguess.common.errors import counted
from bestguess.words.rude import rude_in_wordle

if TYPE_CHECKING:
    from bestguess.wordle.core.rules import Row

Pieces = list[str | tuple[str, str]]
NO_WORD_FITS = "No word fits these rows. Run suggest for repairs."
LEGEND = "[A] green: right place. (A) yellow: elsewhere in the word."
_SHAPES = {"G": "[{}]", "Y": "({})", "B": " {} "}
_STYLES = {"G": "bold black on green3", "Y": "bold black on gold1", "B": "bright_white on grey35"}
_COLOUR_BLIND = _STYLES | {"G": "bold black on dark_orange", "Y": "bold black on sky_blue1"}


def wordle_screen(options: Mapping[str, Any], colour_blind: bool = False) -> Screen:
    return Screen(options, colour_blind, rude_in_wordle)


def naming(result: Any) -> str:
    """What a result's figures are relative to."""
    return f"list: {result.word_list}, vocabulary: {result.vocabulary}"


def words_left(remaining: int, likely: int) -> str:
    return f"{counted(remaining, 'word')} left" + f" ({likely:,} likely)" * (likely < remaining)


def tiles(screen: Screen, word: str, feedback: str) -> Pieces:
    styles = _COLOUR_BLIND if screen.colour_blind else _STYLES
    return [
        (_SHAPES[t].format(c), styles[t]) for c, t in zip(screen.upper(word), feedback, strict=True)
    ]


def show_boards(screen: Screen, boards: Sequence[Sequence["Row"]]) -> None:
    """Side by side, as many as the width allows."""
    if not any(boards):
        return
    width = 3 * len(boards[0][0].word)
    across = max((screen.width + 2) // (width + 2), 1)
    for start in range(0, len(boards), across):
        band = boards[start : start + across]
        if len(boards) > 1:
            names = (f"Board {start + n + 1}".ljust(width) for n in range(len(band)))
            screen.say("  ".join(names).rstrip())
        for rows in zip_longest(*band):
            line: Pieces = []
            for row in rows:
                line += [*(tiles(screen, row.word, row.feedback) if row else [" " * width]), "  "]
            screen.say(line[:-1])


def show_keyboard(screen: Screen, alphabet: str, boards: Sequence[Sequence["Row"]]) -> None:
    """What is known of each letter, on the boards that are still open."""
    known: dict[str, str] = {}
    for rows in boards:
        for row in () if rows and rows[-1].won else rows:
            for letter, tile in zip(row.word, row.feedback, strict=True):
                known[letter] = max(known.get(letter, "B"), tile, key="BYG".index)
    lines = [alphabet[start : start + 12] for start in range(0, len(alphabet), 12)]
    if alphabet == "abcdefghijklmnopqrstuvwxyz":
        lines = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
    for indent, letters in enumerate(lines):
        line: Pieces = [" " * (indent % 3)]
        for letter in letters:
            if known.get(letter, "B") != "B":
                line += tiles(screen, letter, known[letter])
            else:
                line.append((" . ", "dim") if letter in known else f" {screen.upper(letter)} ")
        screen.say(line)
