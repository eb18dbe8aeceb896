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
    """Return a screen that masks the words that are rude in Wordle."""
    return Screen(options, colour_blind, rude_in_wordle)


def naming(result: Any) -> str:
    """Return what a result's figures are relative to, for its header."""
    return f"{game_name(result)}, vocabulary: {result.vocabulary}"


def game_name(result: Any) -> str:
    """Return a result's word list, and its puzzle if it has one."""
    puzzle = getattr(result, "puzzle", None)
    if puzzle is None:
        return f"list: {result.word_list}"
    if result.word_list == "nyt":
        return f"NYT puzzle {puzzle:,}"
    return f"puzzle {puzzle:,}, list: {result.word_list}"


def show_guessable(screen: Screen, proof: Any) -> None:
    """Say which words a proof may guess, since its figures hold only for those."""
    if proof.only_answers:
        screen.say(
            f"Only the {counted(proof.guessable, 'word')} of your list may be guessed. "
            "To allow more, add --words nyt or --guesses FILE."
        )
    else:
        screen.say(f"{counted(proof.guessable, 'word')} may be guessed.")


def words_left(remaining: int, likely: int) -> str:
    """Return a phrase such as `578 words left (90 likely)`."""
    text = f"{counted(remaining, 'word')} left"
    return f"{text} ({likely:,} likely)" if likely < remaining else text


def tiles(screen: Screen, word: str, feedback: str) -> Pieces:
    """Return a row as styled pieces of a line."""
    styles = _COLOUR_BLIND if screen.colour_blind else _STYLES
    letters = zip(screen.upper(word), feedback, strict=True)
    return [(_SHAPES[colour].format(letter), styles[colour]) for letter, colour in letters]


def show_boards(screen: Screen, boards: Sequence[Sequence["Row"]]) -> None:
    """Print the boards side by side, as many as the width allows."""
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
                line += tiles(screen, row.word, row.feedback) if row else [" " * width]
                line.append("  ")
            screen.say(line[:-1])


def show_keyboard(screen: Screen, alphabet: str, boards: Sequence[Sequence["Row"]]) -> None:
    """Print what is known of each letter, on the boards that are still open."""
    known: dict[str, str] = {}
    for rows in boards:
        if rows and rows[-1].won:
            continue
        for row in rows:
            for letter, tile in zip(row.word, row.feedback, strict=True):
                known[letter] = max(known.get(letter, "B"), tile, key="BYG".index)
    lines = [alphabet[start : start + 12] for start in range(0, len(alphabet), 12)]
    if alphabet == "abcdefghijklmnopqrstuvwxyz":
        lines = ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
    for indent, letters in enumerate(lines):
        line: Pieces = [" " * (indent % 3)]
        for letter in letters:
            if letter not in known:
                line.append(f" {screen.upper(letter)} ")
            elif known[letter] == "B":
                line.append((" . ", "dim"))
            else:
                line += tiles(screen, letter, known[letter])
        screen.say(line)
