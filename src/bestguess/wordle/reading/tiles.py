"""Each tile of a board that has been found: its colour and its ink."""

from dataclasses import dataclass

import numpy as np

from bestguess.wordle.reading.grid import Floats, Grid, Pixels, sample

_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
COVERED = 0.08  # of a rim, which is more than noise
_SIZE = 48  # samples along a tile's face
_RIM = np.pad(np.zeros((_SIZE - 6, _SIZE - 6), bool), 3, constant_values=True)


@dataclass(frozen=True)
class Tile:
    """`colour` is empty unless it was entered. `covered` is the share of its rim that is hidden."""

    colour: str
    ink: Floats | None
    covered: float


def read_tiles(pixels: Pixels, grid: Grid) -> list[list[Tile]]:
    pitch = grid.xs[1] - grid.xs[0]
    steps = np.linspace(-0.5, 0.5, _SIZE) * min(0.86 * grid.side, 0.76 * pitch)
    ys, xs = (
        centres[(centres > 0.2 * pitch) & (centres < size - 0.2 * pitch)]
        for centres, size in zip((grid.ys, grid.xs), pixels.shape, strict=False)
    )
    faces = sample(pixels, *((centres[:, None] + steps).ravel() for centres in (ys, xs)))
    faces = faces.reshape(len(ys), _SIZE, len(xs), _SIZE, 3).swapaxes(1, 2)
    # The page shows where four tiles meet. Blur only ever takes it towards the tiles' colours.
    corners = sample(pixels, grid.ys[1:-2] + pitch / 2, grid.xs[1:-2] + pitch / 2) @ _LUMA
    dark = bool(np.median(corners) < 128)
    page = float(np.percentile(corners, 15 if dark else 85))
    return [[_tile(face, page, dark) for face in row] for row in faces]


def _tile(face: Floats, page: float, dark: bool) -> Tile:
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
        return Tile(colour, None, covered)
    return Tile(colour, np.clip(ink / strongest, 0, 1) * ~_RIM, covered)
