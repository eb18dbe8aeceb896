"""The gallows, for any number of lives."""

from bestguess.cli.screen import Screen

_PICTURE = (" +---+ ", " |/  | ", " |   O ", " |  /|\\", " |  / \\", "=====  ")
# The stroke, from a to k, that draws each character.
_STROKES = (" bcccc ", " bd  e ", " b   f ", " b  hgi", " b  j k", "aaaaa  ")
_ALL, _FRAME = 11, 5


def gallows(misses: int, lives: int) -> list[str]:
    """With few lives the frame stands from the start. Only the last miss completes the figure."""
    given = min(max(_ALL - lives, 0), _FRAME)
    drawn = given + (_ALL - given) * min(misses, lives) // lives
    return [
        "".join(
            c if ord(stroke) - ord("a") < drawn else " " for c, stroke in zip(*pair, strict=True)
        )
        for pair in zip(_PICTURE, _STROKES, strict=True)
    ]


def spaced(screen: Screen, pattern: str) -> str:
    return " ".join(screen.upper(pattern))


def show_gallows(screen: Screen, pattern: str, missed: str, lives: int, left: int) -> None:
    beside = {
        2: f"Missed: {spaced(screen, missed) or 'none'}",
        3: f"Lives left: {left}",
    }
    for row, line in enumerate(gallows(lives - left, lives)):
        screen.say(f"{line}   {beside.get(row, '')}".rstrip())
    screen.say("", [(spaced(screen, pattern), "bold")])
