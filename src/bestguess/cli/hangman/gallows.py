"""The gallows, for any number of lives."""

from string import ascii_lowercase

from bestguess.cli.screen import Screen

_PICTURE = (" +---+ ", " |/  | ", " |   O ", " |  /|\\", " |  / \\", "=====  ")
# The stroke, from a to k, that draws each character.
_STROKES = (" bcccc ", " bd  e ", " b   f ", " b  hgi", " b  j k", "aaaaa  ")
_ALL = 11
_FRAME = 5  # the strokes before the head


def gallows(misses: int, lives: int) -> list[str]:
    """Return the picture's lines. Only the last miss completes the figure."""
    given = min(max(_ALL - lives, 0), _FRAME)  # with few lives, the frame stands from the start
    count = given + (_ALL - given) * min(misses, lives) // lives
    drawn = ascii_lowercase[:count]
    lines = []
    for marks, strokes in zip(_PICTURE, _STROKES, strict=True):
        pairs = zip(marks, strokes, strict=True)
        lines.append("".join(mark if stroke in drawn else " " for mark, stroke in pairs))
    return lines


def spaced(screen: Screen, pattern: str) -> str:
    """Return a pattern in capitals, with a space between its squares."""
    return " ".join(screen.upper(pattern))


def show_gallows(screen: Screen, pattern: str, missed: str, lives: int, left: int) -> None:
    """Print the gallows, with the misses and the lives beside it and the pattern under it."""
    beside = {
        2: f"Missed: {spaced(screen, missed) or 'none'}",
        3: f"Lives left: {left}",
    }
    for row, line in enumerate(gallows(lives - left, lives)):
        screen.say(f"{line}   {beside.get(row, '')}".rstrip())
    screen.say("", [(spaced(screen, pattern), "bold")])
