"""`read`: the rows of a game, from a picture of it."""

import io
import math
import os
import warnings
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError, reason
from bestguess.common.notices import Noted, Notes, Notice
from bestguess.common.options import FilePath
from bestguess.common.results import Tabular
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reading.glyphs import LETTERS, unlikeness
from bestguess.wordle.reading.grid import LENGTHS, Floats, Grid, Pixels, find_grid, shrunk
from bestguess.wordle.reading.share import CAP
from bestguess.wordle.reading.tiles import (
    COVERED,
    SHADES,
    Tile,
    is_cut,
    page_shade,
    read_tiles,
    undimmed,
)
from bestguess.words.bundled import bundled

Picture = FilePath | bytes | NDArray[Any]
MOST_PIXELS = 50_000_000
_WORKING_PIXELS = 1_400_000
_SHARPNESS = 140  # in logarithms of odds, for a unit of unlikeness
_UNLISTED = 7  # the same, by which any string is less likely than an accepted word
_COMMON = 2  # and by which a known answer is more so
_SURE = 0.97
_STRANGE = 0.14  # more unlike than this, a shape may be no letter of ours


@dataclass(frozen=True)
class ReadRow:
    """One row of a picture.

    Attributes:
        guess: Its word.
        feedback: Its colours, as G, Y and B.
    """

    guess: str
    feedback: str


@dataclass(frozen=True)
class Doubt:
    """A tile that may have been misread.

    Attributes:
        row: Its row, counted from 1.
        column: Its place in the row, counted from 1.
    """

    row: int
    column: int


@dataclass(frozen=True)
class Reading(Tabular, Noted):
    """What a screenshot shows.

    Attributes:
        rows: The rows that were entered, which `suggest` takes as they are.
        doubts: The tiles to check. The notices say why.
    """

    rows: tuple[ReadRow, ...]
    doubts: tuple[Doubt, ...]

    _TABLE = "rows"


def read(image: Picture) -> Reading:
    """Read the rows of a game from a screenshot.

    Args:
        image: A file, its bytes, or an array of 8-bit RGB.
    """
    pixels = _pixels(image)
    pixels = shrunk(pixels, math.ceil((pixels.size / 3 / _WORKING_PIXELS) ** 0.5))
    grid = find_grid(pixels)
    restored = undimmed(pixels, grid) if grid else None
    if restored is not None:
        pixels, grid = restored, find_grid(restored)
    if not grid or not (board := _entered(read_tiles(pixels, grid))):
        raise InputError(
            "the picture shows no grid with an entered row of 4 to 8 letters, "
            "or more than one board"
        )
    causes = _causes_of_doubt(pixels, grid, board)
    if restored is not None and not _is_over(board):
        causes.append("A dialog dims the board, and may hide some of its rows.")
    if _is_greyscale(board):
        shades = SHADES["dark" if page_shade(pixels, grid) < 128 else "light"]
        board = [[_coloured_by_shade(tile, shades) for tile in row] for row in board]
    feedback = ["".join(tile.colour or "B" for tile in row) for row in board]
    shapes = [_shapes(row) for row in board]
    answer = _word(shapes[-1][0], feedback[-1], "")[0] if set(feedback[-1]) == {"G"} else ""
    rows, doubts = [], []
    for number, (marks, (odds, unclear)) in enumerate(zip(feedback, shapes, strict=True), 1):
        word, unsure = _word(odds, marks, answer)
        unfit = [
            a != b for a, b in zip(marks, score(word, answer) if answer else marks, strict=True)
        ]
        rows.append(ReadRow(word, marks))
        doubts += [Doubt(number, n + 1) for n in np.flatnonzero(unclear | unsure | unfit).tolist()]
    if causes:
        doubts = [Doubt(y + 1, x + 1) for y, x in np.ndindex(len(board), len(board[0]))]
    notes = tuple(Notice(cause, "doubt") for cause in causes) or _tiles_to_check(rows, doubts)
    return Reading(tuple(rows), tuple(doubts), notes=notes)


def _tiles_to_check(rows: list[ReadRow], doubts: list[Doubt]) -> Notes:
    notes = []
    for number, row in enumerate(rows, 1):
        if places := [str(doubt.column) for doubt in doubts if doubt.row == number]:
            which = f"{'tiles' if len(places) > 1 else 'tile'} {', '.join(places)}"
            text = f"Check {which} of row {number}, read as {row.guess.upper()}:{row.feedback}."
            notes.append(Notice(text, "doubt"))
    return tuple(notes)


def _causes_of_doubt(pixels: Pixels, grid: Grid, board: list[list[Tile]]) -> list[str]:
    """Return what is wrong with the picture as a whole."""
    causes = []
    if _is_greyscale(board):
        causes.append("The picture has no colour, so check them all: they are told by shade.")
    edges = {"top": (0, -1), "left": (1, -1), "right": (1, 1)}
    if not _is_over(board):
        edges["bottom"] = (0, 1)
    if cut := [name for name, edge in edges.items() if is_cut(pixels, board, grid, *edge)]:
        causes.append(f"The board is cut off at the {cut[0]}, and the tiles there were not read.")
    elif _has_another_board(pixels, grid, board):
        causes.append("The picture has more than one board, and only one was read: crop it.")
    return causes


def _is_over(board: list[list[Tile]]) -> bool:
    return len(board) >= CAP or all(tile.colour == "G" for tile in board[-1])


def _is_greyscale(board: list[list[Tile]]) -> bool:
    """Return whether no tile has a colour, and yet they are not all of one grey."""
    tiles = [tile for row in board for tile in row if tile.covered <= COVERED]
    shades = [tile.shade for tile in tiles]
    return all(tile.colour in ("B", "") for tile in tiles) and max(shades) - min(shades) > 12


def _coloured_by_shade(tile: Tile, shades: dict[str, int]) -> Tile:
    return replace(tile, colour=min(shades, key=lambda colour: abs(shades[colour] - tile.shade)))


def _has_another_board(pixels: Pixels, grid: Grid, board: list[list[Tile]]) -> bool:
    """Paint the board out, and return whether one as wide is then found."""
    corners = np.array([board[0][0].centre, board[-1][-1].centre])
    margins = np.array([[-0.55], [0.55]]) * grid.side
    (top, left), (bottom, right) = np.maximum(corners + margins, 0).astype(int)
    rest = pixels.copy()
    rest[top:bottom, left:right] = page_shade(pixels, grid)
    other = find_grid(rest)
    if other is None or not 0.6 < other.side / grid.side < 1.7:
        return False
    return any(len(row) == len(board[0]) for row in _entered(read_tiles(rest, other)))


def _pixels(image: Picture) -> Pixels:
    if not isinstance(image, str | os.PathLike | bytes):
        array = np.asarray(image)
        if array.dtype != np.uint8 or array.shape[2:] not in ((3,), (4,)):
            raise InputError("a picture's array holds rows of 8-bit RGB or RGBA pixels")
        _check_size(array.shape[0] * array.shape[1])
        return array[..., :3]
    from PIL import Image, ImageOps, UnidentifiedImageError

    name = "the picture" if isinstance(image, bytes) else os.fspath(image)
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(image) if isinstance(image, bytes) else image) as file,
        ):
            _check_size(file.width * file.height)
            upright = ImageOps.exif_transpose(file).convert("RGB")
            factor = math.ceil((file.width * file.height / _WORKING_PIXELS) ** 0.5)
            return np.asarray(upright.reduce(factor))
    except Image.DecompressionBombError:
        raise InputError(_TOO_LARGE) from None
    except UnidentifiedImageError:
        raise InputError(f"{name} is not a picture, such as a PNG or a JPEG") from None
    except InputError:
        raise
    except (OSError, ValueError, SyntaxError) as error:
        raise InputError(f"cannot read {name}: {reason(error)}") from None


_TOO_LARGE = "the picture is over the limit of 50 megapixels"


def _check_size(pixels: int) -> None:
    if pixels > MOST_PIXELS:
        raise InputError(_TOO_LARGE)


def _entered(tiles: list[list[Tile]]) -> list[list[Tile]]:
    """Return the first block of rows that are coloured and lettered, without the page around it."""
    if not any(tiles):
        return []
    lettered = np.array([[bool(t.colour) and t.ink is not None for t in row] for row in tiles])
    clear = lettered & np.array([[tile.covered <= COVERED for tile in row] for row in tiles])
    if not len(played := np.flatnonzero(clear.sum(axis=1) > 1)):
        return []
    # A banner may hide some of the first row, so the next has a say in the width.
    top = played[0] - (played[0] > 0 and lettered[played[0] - 1].sum() > 1)
    left, right = np.flatnonzero(clear[top : top + 2].any(axis=0))[[0, -1]] + [0, 1]
    rows: list[list[Tile]] = []
    for number in range(top, len(tiles)):
        keyboard = lettered[number].sum() > lettered[number, left:right].sum() + 1
        few = 2 * clear[number, left:right].sum() < right - left
        if rows and (keyboard or few or all(tile.colour == "G" for tile in rows[-1])):
            break
        rows.append(tiles[number][left:right])
    return rows if right - left in LENGTHS else []


def _shapes(row: list[Tile]) -> tuple[Floats, NDArray[np.bool_]]:
    """Return each letter's log odds on each tile, and the tiles that cannot be made out."""
    unlike = unlikeness([np.ones((4, 4)) if tile.ink is None else tile.ink for tile in row])
    best = unlike.min(axis=1, keepdims=True)
    hidden = [t.ink is None or not t.colour or t.covered > COVERED for t in row]
    unclear = (best[:, 0] > _STRANGE) | hidden
    trust = np.where(unclear, 0.15, 1) * [tile.ink is not None for tile in row]
    return (best - unlike) * _SHARPNESS * trust[:, None], unclear


def _word(odds: Floats, marks: str, answer: str) -> tuple[str, NDArray[np.bool_]]:
    """Return the likeliest reading of a row, and the places at which it may be wrong."""
    letters, prior = _vocabulary(len(marks))
    places = np.arange(len(marks))
    listed = odds[places, letters].sum(axis=1) + prior
    near = np.argsort(-listed)[:40]
    # Strings that no list has: the plain reading, and those that differ from it on one tile.
    plain = np.tile(odds.argmax(axis=1), (len(marks) + 1, 1))
    plain[places + 1, places] = np.argsort(odds, axis=1)[:, -2]
    readings = np.concatenate([letters[near], plain])
    support = np.append(listed[near], odds[places, plain].sum(axis=1) - _UNLISTED)
    words = ["".join(LETTERS[n] for n in reading) for reading in readings]
    if answer:
        support -= _UNLISTED * np.array([score(word, answer) != marks for word in words])
    best, chances = support.argmax(), np.exp(support - support.max())
    return words[best], chances @ (readings == readings[best]) < _SURE * chances.sum()


@cache
def _vocabulary(length: int) -> tuple[NDArray[np.uint8], Floats]:
    words = [w for w in bundled("nyt-guesses" if length == 5 else "english") if len(w) == length]
    common = set(bundled("nyt-answers"))
    letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, length) - ord("a")
    return letters, np.array([_COMMON * (word in common) for word in words], float)


def pictured(image: Picture, typed: object, options: Options) -> tuple[list[Row], Notes]:
    """Return a picture's rows and notices, in place of typed rows. `options` gets its length."""
    if typed:
        raise InputError("give the rows or a picture of them, not both")
    reading = read(image)
    length = len(reading.rows[0].guess)
    if length != 5 and options.get("length") is None:
        options["length"] = length
    return [Row(row.guess, row.feedback) for row in reading.rows], reading.notes
