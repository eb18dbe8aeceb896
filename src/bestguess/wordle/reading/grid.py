"""Finding the board in a picture: flat squares of one size that sit on a lattice."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Pixels = NDArray[np.uint8]  # rows, columns, and red, green and blue
Floats = NDArray[np.floating[Any]]
LENGTHS = range(4, 9)
_EDGES = (9, 20)  # steps in colour that end a flat patch: one for faint borders, one for noise
_SMALLEST = 9  # pixels in a tile's side


@dataclass(frozen=True)
class Grid:
    """Tiles' centres and their side, in pixels. `seen` is the area of those that were found."""

    ys: Floats
    xs: Floats
    side: float
    seen: float


def shrunk(pixels: Pixels, factor: int) -> Pixels:
    """Return the picture with each square of `factor` by `factor` pixels as one."""
    if factor < 2:
        return pixels
    height, width = (size // factor * factor for size in pixels.shape[:2])
    rows = sum(pixels[n:height:factor, :width].astype(np.uint32) for n in range(factor))
    total = sum(np.asarray(rows)[:, n::factor] for n in range(factor))
    return np.asarray(np.asarray(total) // factor**2, np.uint8)


def find_grid(pixels: Pixels) -> Grid | None:
    """Return the largest lattice of tiles in the picture."""
    # Small tiles part only at full size, and blurred ones only when shrunk, so both are tried.
    grids, scale, small = [], 1, pixels
    while min(small.shape[:2]) > _SMALLEST and scale <= 4:
        steps = _steps(small)
        squares = np.concatenate([_squares(steps < edge) for edge in _EDGES]) * scale
        grids += [_lattice(squares, side) for side in _common_sides(squares[:, 2])]
        scale, small = 2 * scale, shrunk(small, 2)
    return max(filter(None, grids), key=lambda grid: grid.seen, default=None)


def _steps(pixels: Pixels) -> Pixels:
    """Return how far each pixel's colour is from those below it and to its right."""
    steps = np.zeros((pixels.shape[0] - 1, pixels.shape[1] - 1), np.uint8)
    for plane in np.ascontiguousarray(pixels.transpose(2, 0, 1)):
        for other in (plane[1:, :-1], plane[:-1, 1:]):
            here = plane[:-1, :-1]
            np.maximum(steps, np.maximum(here, other) - np.minimum(here, other), out=steps)
    return steps


def _squares(flat: NDArray[np.bool_]) -> Floats:
    """Return the centre and side of each patch that is square and mostly solid."""
    stride = flat.shape[1] + 1
    changes = np.flatnonzero(np.diff(np.pad(flat, ((0, 0), (1, 1)))))
    starts, ends = changes.reshape(-1, 2)[np.diff(changes)[::2] > 1].T
    # A run joins the first and the last of those that it touches in the rows above and below.
    pairs = []
    for shift in (-stride, stride):
        first = np.searchsorted(ends, starts + shift, "right")
        last = np.searchsorted(starts, ends + shift) - 1
        touching = np.flatnonzero(first <= last)
        pairs += [(touching, first[touching]), (touching, last[touching])]
    patch = _connected(len(starts), *map(np.concatenate, zip(*pairs, strict=True)))
    order = np.argsort(patch, kind="stable")
    heads = np.flatnonzero(np.diff(patch[order], prepend=-1))
    rows, lefts, widths = *np.divmod(starts[order], stride), (ends - starts)[order]
    top, left = (np.minimum.reduceat(values, heads) for values in (rows, lefts))
    bottom, right = (np.maximum.reduceat(values, heads) for values in (rows + 1, lefts + widths))
    high, wide = bottom - top, right - left
    square = (np.minimum(high, wide) >= _SMALLEST) & (abs(high - wide) < 0.2 * high)
    square &= np.add.reduceat(widths, heads) > 0.4 * high * wide
    doubled = np.stack([top + bottom + 1, left + right + 1, high + wide + 2], axis=1)
    return np.asarray(doubled[square] / 2)


def _connected(count: int, these: NDArray[Any], those: NDArray[Any]) -> NDArray[Any]:
    """Return, for each of `count` things, the least that the pairs link it to."""
    root = np.arange(count)
    while len(these):
        root[np.maximum(these, those)] = np.minimum(these, those)
        while not np.array_equal(root, above := root[root]):
            root = above
        apart = root[these] != root[those]
        these, those = root[these[apart]], root[those[apart]]
    return root


def _common_sides(sides: Floats) -> list[float]:
    steps, counts = np.unique(np.round(np.log(sides) * 6), return_counts=True)
    return np.exp(steps[np.argsort(-counts * np.exp(steps / 3))[:3]] / 6).tolist()  # type: ignore[no-any-return]


def _lattice(squares: Floats, side: float) -> Grid | None:
    squares = squares[abs(np.log(squares[:, 2] / side)) < 0.2][:400]
    centres, side = squares[:, :2], float(np.median(squares[:, 2]))
    gaps = centres[None] - centres[:, None]
    beside = (abs(gaps[..., ::-1]) < 0.12 * side) & (gaps > 0.95 * side) & (gaps < 1.9 * side)
    if not beside[..., 1].any():
        return None
    pitch = np.array(
        [np.median(gaps[..., n][beside[..., n]]) for n in (int(~beside[..., 0].any()), 1)]
    )
    board = _connected(len(centres), *np.nonzero(beside.any(axis=2)))
    joined = board == np.bincount(board).argmax()
    places = np.round((centres - np.median(centres[joined][:1], axis=0)) / pitch)
    ys, xs = (_line(places[joined, n], centres[joined, n], pitch[n]) for n in (0, 1))
    fitted = np.stack([ys[0] * places[:, 0] + ys[1], xs[0] * places[:, 1] + xs[1]], axis=1)
    near = (abs(places - np.median(places[joined], axis=0)) < 9).all(axis=1)
    cells = np.unique(places[near & (abs(fitted - centres) < 0.1 * side).all(axis=1)], axis=0)
    if len(cells) < 3 or np.ptp(cells[:, 1]) >= LENGTHS[-1]:  # a keyboard's rows are longer
        return None
    # Two spare tiles all round, since a banner or a blur may have hidden some.
    rows, columns = (np.arange(cells[:, n].min() - 2, cells[:, n].max() + 3) for n in (0, 1))
    return Grid(ys[0] * rows + ys[1], xs[0] * columns + xs[1], side, len(cells) * xs[0] ** 2)


def _line(places: Floats, centres: Floats, pitch: float) -> tuple[float, float]:
    if np.ptp(places):
        pitch = float(np.cov(places, centres)[0, 1] / np.var(places, ddof=1))
    return pitch, float(np.mean(centres - pitch * places))


def sample(pixels: NDArray[Any], ys: Floats, xs: Floats) -> Floats:
    """Return the picture at each of these heights and widths, between its pixels too."""

    def between(values: NDArray[Any], places: Floats) -> Floats:
        places = np.clip(places - 0.5, 0, len(values) - 1)
        low = places.astype(np.int64)
        share = (places - low).astype(np.float32).reshape(-1, *[1] * (values.ndim - 1))
        mixed: Floats = values[low] * (1 - share) + values[np.ceil(places).astype(np.int64)] * share
        return mixed

    return between(between(pixels, ys).swapaxes(0, 1), xs).swapaxes(0, 1)
