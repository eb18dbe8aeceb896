"""`read`: the rows of a game, from a picture of it."""

import io
import math
import os
import warnings
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.common.errors import InputError, coded, reason
from bestguess.common.options import FilePath
from bestguess.common.results import Tabular
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.reading.glyphs import LETTERS, unlikeness
from bestguess.wordle.reading.grid import LENGTHS, Floats, Pixels, find_grid, shrunk
from bestguess.wordle.reading.tiles import COVERED, Tile, read_tiles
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
    guess: str
    feedback: str


@dataclass(frozen=True)
class Doubt:
    """Both are counted from 1."""

    row: int
    column: int


@dataclass(frozen=True)
class Reading(Tabular):
    """The `rows` that were entered, which `suggest` takes as they are."""

    rows: tuple[ReadRow, ...]
    doubts: tuple[Doubt, ...]
    notices: tuple[str, ...]

    _TABLE = "rows"


def read(image: Picture) -> Reading:
    """Read a screenshot: a file, its bytes, or an array of 8-bit RGB."""
    pixels = _pixels(image)
    pixels = shrunk(pixels, math.ceil((pixels.size / 3 / _WORKING_PIXELS) ** 0.5))
    grid = find_grid(pixels)
    board = _entered(read_tiles(pixels, grid)) if grid else []
    if not board:
        raise InputError("the picture shows no grid with an entered row of 4 to 8 letters")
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
    return Reading(tuple(rows), tuple(doubts), _notices(rows, doubts))


def _notices(rows: list[ReadRow], doubts: list[Doubt]) -> tuple[str, ...]:
    notices = []
    for number, row in enumerate(rows, 1):
        if places := [str(doubt.column) for doubt in doubts if doubt.row == number]:
            which = f"tile{'s' * (len(places) > 1)} {', '.join(places)}"
            text = f"Check {which} of row {number}, read as {row.guess.upper()}:{row.feedback}."
            notices.append(coded("doubt", text))
    return tuple(notices)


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
    """The first block of rows that are coloured and lettered, without the page around it."""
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
    """The logarithm of each letter's odds on each tile, and the tiles that cannot be made out."""
    unlike = unlikeness([np.ones((4, 4)) if tile.ink is None else tile.ink for tile in row])
    best = unlike.min(axis=1, keepdims=True)
    hidden = [t.ink is None or not t.colour or t.covered > COVERED for t in row]
    unclear = (best[:, 0] > _STRANGE) | hidden
    trust = np.where(unclear, 0.15, 1) * [tile.ink is not None for tile in row]
    return (best - unlike) * _SHARPNESS * trust[:, None], unclear


def _word(odds: Floats, marks: str, answer: str) -> tuple[str, NDArray[np.bool_]]:
    """The likeliest reading of a row, and the places at which it may be wrong."""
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


def pictured(image: Picture, typed: object, options: Options) -> tuple[list[Row], tuple[str, ...]]:
    """A picture's rows and notices, in place of typed ones. It also gives `options` the length."""
    if typed:
        raise InputError("give the rows or a picture of them, not both")
    reading = read(image)
    length = len(reading.rows[0].guess)
    if length != 5 and options.get("length") is None:
        options["length"] = length
    return [Row(row.guess, row.feedback) for row in reading.rows], reading.notices
