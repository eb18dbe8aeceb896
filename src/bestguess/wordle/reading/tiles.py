"""Each tile of a board that has been found: its colour and its ink."""

from dataclasses import dataclass

import numpy as np

from bestguess.wordle.reading.grid import Floats, Grid, Pixels, sample

_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
COVERED = 0.08  # of a rim, which is more than noise
# The brightness of the NYT's tiles and of its dark page.
SHADES = {"dark": {"B": 58, "G": 117, "Y": 154}, "light": {"B": 123, "G": 143, "Y": 176}}
_DARK_PAGE = 18.0
_SIZE = 48  # samples along a tile's face
_RIM = np.pad(np.zeros((_SIZE - 6, _SIZE - 6), bool), 3, constant_values=True)


@dataclass(frozen=True)
class Tile:
    """One place of the grid.

    Attributes:
        centre: Its height and width in the picture.
        colour: G, Y or B, or "" unless it was entered.
        shade: The brightness of its ground, from 0 to 255.
        covered: The share of its rim that something hides.
        ink: Its letter, if it has one.
    """

    centre: tuple[float, float]
    colour: str
    shade: float
    covered: float
    ink: Floats | None = None


def read_tiles(pixels: Pixels, grid: Grid) -> list[list[Tile]]:
    """Return the grid's tiles by row, as far as they lie within the picture."""
    ys, xs, faces = _faces(pixels, grid)
    page = page_shade(pixels, grid)
    return [
        [_tile((y, x), face, page, page < 128) for x, face in zip(xs, row, strict=True)]
        for y, row in zip(ys, faces, strict=True)
    ]


def _faces(pixels: Pixels, grid: Grid) -> tuple[Floats, Floats, Floats]:
    pitch = grid.xs[1] - grid.xs[0]
    steps = np.linspace(-0.5, 0.5, _SIZE) * min(0.86 * grid.side, 0.76 * pitch)
    ys, xs = (
        centres[(centres > 0.2 * pitch) & (centres < size - 0.2 * pitch)]
        for centres, size in zip((grid.ys, grid.xs), pixels.shape, strict=False)
    )
    faces = sample(pixels, *((centres[:, None] + steps).ravel() for centres in (ys, xs)))
    return ys, xs, faces.reshape(len(ys), _SIZE, len(xs), _SIZE, 3).swapaxes(1, 2)


def page_shade(pixels: Pixels, grid: Grid) -> float:
    """Return the brightness of the page, which shows where four tiles meet."""
    half = (grid.xs[1] - grid.xs[0]) / 2
    corners = sample(pixels, grid.ys[1:-2] + half, grid.xs[1:-2] + half) @ _LUMA
    # Blur only ever takes it towards the tiles' colours.
    return float(np.percentile(corners, 15 if np.median(corners) < 128 else 85))


def undimmed(pixels: Pixels, grid: Grid) -> Pixels | None:
    """Return the picture without the veil that a dialog lays over it, or None if it has none."""
    faces = _faces(pixels, grid)[2].reshape(-1, _SIZE * _SIZE, 3)
    shades, brightest = (
        np.median(faces @ _LUMA, axis=1),
        np.percentile(faces.max(axis=2), 99, axis=1),
    )
    page = page_shade(pixels, grid)
    is_entered = (abs(shades - page) > 4) & (brightest > shades + 12)
    if is_entered.sum() < 3:
        return None
    # The letters are white in every theme. The darkest thing is the page, or else a grey tile.
    white = max(page, float(np.median(brightest[is_entered])))
    darkest = float(np.percentile(shades[is_entered], 20))
    if page < darkest:
        low, usual = page, _DARK_PAGE
    else:
        low, usual = darkest, min(SHADES["light"]["B"], darkest * 255 / white)
    if white > 200 and low < (60 if page < darkest else 150):
        return None
    stretched = (np.arange(256) - low) * (255 - usual) / max(white - low, 1) + usual
    restored: Pixels = np.clip(stretched, 0, 255).astype(np.uint8)[pixels]
    return restored


def is_cut(pixels: Pixels, board: list[list[Tile]], grid: Grid, axis: int, way: int) -> bool:
    """Return whether a strip of further tiles shows beside one edge of the board.

    `axis` is 0 for rows and 1 for columns. `way` is -1 for the top or left, and 1 for the other.
    """
    centres = np.array([[tile.centre for tile in row] for row in board])
    pitch, page = grid.xs[1] - grid.xs[0], page_shade(pixels, grid)
    step = grid.ys[1] - grid.ys[0] if axis == 0 else pitch
    edge = way * (way * centres[..., axis]).max() + way * (step - 0.4 * grid.side)
    if not 1 <= edge <= pixels.shape[axis] - 1:
        return False
    along = np.unique(centres[..., 1 - axis])
    places = np.concatenate([along, along[:-1] + np.diff(along) / 2])
    strip = sample(pixels if axis == 0 else pixels.swapaxes(0, 1), np.array([edge]), places)[0]
    tiles, gaps = np.split(abs(strip @ _LUMA - page), [len(along)])
    return bool(tiles.min() > 17 and (gaps < 0.8 * np.minimum(tiles[1:], tiles[:-1])).all())


def _tile(centre: tuple[float, float], face: Floats, page: float, dark: bool) -> Tile:
    rim = face[_RIM]
    (red, green, blue), luma = rim.T, rim @ _LUMA
    vivid = np.ptp(rim, axis=1) > 32
    hue = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue)) % 360
    correct = (hue < 33) | ((hue > 68) & (hue < 180)) | (hue > 345)  # orange, in high contrast
    filled = ((luma > page + 17) & (luma < 170)) if dark else ((luma < page - 30) & (luma > 45))
    kinds = {"G": vivid & correct, "Y": vivid & ~correct, "B": ~vivid & filled}
    colour = max(kinds, key=lambda kind: int(kinds[kind].sum()))
    colour = colour if kinds[colour].mean() > 0.3 else ""
    ground = float(np.median(luma[kinds[colour]] if colour else luma))
    contrast = face @ _LUMA - ground
    foreign = abs(contrast) > 26
    covered = float(foreign[_RIM].mean())
    if covered > COVERED:  # a banner is a box, which the rim shows the sides of
        rows, columns = foreign[:, 0] | foreign[:, -1], foreign[0] | foreign[-1]
        contrast[
            np.outer(*(np.convolve(side, np.ones(5), "same") > 0 for side in (rows, columns)))
        ] = 0
    ink = contrast if contrast[~_RIM].max() > -contrast[~_RIM].min() else -contrast
    strongest = np.percentile(ink, 99)
    if strongest < 35:
        return Tile(centre, colour, ground, covered)
    return Tile(centre, colour, ground, covered, np.clip(ink / strongest, 0, 1) * ~_RIM)
