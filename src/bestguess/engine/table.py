"""A fixed-size table of search results that threads share without locks.

An entry is four int64s: two check words, a value and a note. Each check word is half of the
128-bit key mixed with both the value and the note, so an entry that two threads wrote at once
matches no key. Entries sit in pairs: the first keeps the one that cost more, the second the newest.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.randomness import repeatable_uniforms

dice = repeatable_uniforms  # ALIAS
MIX = 0x2545F4914F6CDD1D


def aligned_zeros(size: int, dtype: Any) -> NDArray[Any]:
    """A flat array that starts on a cache line."""
    raw = np.zeros(size * np.dtype(dtype).itemsize + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return np.frombuffer(raw, dtype, size, start)


def new_table(bits: int) -> NDArray[np.int64]:
    """Room for 2**bits entries of 32 bytes."""
    return aligned_zeros(4 << bits, np.int64)


def dearest(table: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    """The entries worth most, as rows of both key halves, the value, and the worth and note.

    Threads may write meanwhile: a torn entry comes out under a key that nothing has.
    """
    notes = table[3::8].copy()
    pairs = np.flatnonzero(notes)
    if len(pairs) > count:
        pairs = pairs[np.argpartition(notes[pairs], -count)[-count:]]
    return _sealed(table.reshape(-1, 8)[pairs, :4])


def restore(table: NDArray[np.int64], entries: NDArray[np.int64]) -> None:
    table.reshape(-1, 8)[((entries[:, 0] >> 16) & (len(table) - 8)) // 8, :4] = _sealed(entries)


def _sealed(entries: NDArray[np.int64]) -> NDArray[np.int64]:
    """Doing it twice undoes it."""
    seal = entries[:, 2:3] ^ (entries[:, 3:] * MIX)
    return np.hstack([entries[:, :2] ^ seal, entries[:, 2:]])
