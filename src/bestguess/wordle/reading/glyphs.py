"""Telling letters by the directions of their edges. scripts/build_glyphs.py draws the patterns."""

import gzip
from functools import cache
from string import ascii_lowercase

import numpy as np

from bestguess.wordle.reading.grid import Floats, sample
from bestguess.words.bundled import DATA

LETTERS = ascii_lowercase
GLYPHS = DATA / "glyphs.gz"  # by font and letter, SIZE by SIZE bytes of ink
SIZE = 24
_CELLS, _DIRECTIONS = 6, 8


def framed(ink: Floats) -> Floats:
    """Return a letter centred at full height. Its width is evened out, but an I stays thin."""
    spans = []
    for profile in (ink.max(axis=1), ink.max(axis=0)):
        first, last = np.flatnonzero(profile >= 0.5 * profile.max())[[0, -1]]
        low = first + 1 - profile[max(first - 1, 0) : first + 1].sum()
        high = last + profile[last : last + 2].sum()
        spans.append(((low + high) / 2, max(high - low, 1)))
    (y, height), (x, width) = spans
    steps = (np.arange(SIZE) + 0.5 - SIZE / 2) / (SIZE - 5)
    return sample(ink, y + steps * height, x + steps * max(width, (width * height) ** 0.5))


def _features(glyphs: Floats) -> Floats:
    down, across = np.gradient(glyphs, axis=(1, 2))
    turn = np.arctan2(down, across)[:, None] * (_DIRECTIONS / 2 / np.pi)
    away = (turn - np.arange(_DIRECTIONS)[:, None, None] + _DIRECTIONS / 2) % _DIRECTIONS
    edges = np.hypot(down, across)[:, None] * np.maximum(1 - abs(away - _DIRECTIONS / 2), 0)
    cells = np.linspace(2.5, SIZE - 3.5, _CELLS)[:, None]
    pool = np.exp(-(((np.arange(SIZE) - cells) / 2.6) ** 2))
    pooled = (pool @ edges @ pool.T).reshape(len(glyphs), -1) ** 0.7
    unit: Floats = pooled / (np.linalg.norm(pooled, axis=1, keepdims=True) + 1e-9)
    return unit


@cache
def _patterns() -> Floats:
    ink = np.frombuffer(gzip.decompress(GLYPHS.read_bytes()), np.uint8)
    return _features(ink.reshape(-1, SIZE, SIZE) / np.float32(255))


def unlikeness(inks: list[Floats]) -> Floats:
    """Return how unlike each letter each tile is, from 0 for a perfect match up to 1."""
    likeness = _features(np.stack([framed(ink) for ink in inks])) @ _patterns().T
    best: Floats = 1 - likeness.reshape(len(inks), -1, len(LETTERS)).max(axis=1)
    return best
