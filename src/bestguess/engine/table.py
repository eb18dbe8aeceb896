"""The transposition table: search results by hash key, which threads share without locks.

An entry is four int64s: both halves of the 128-bit key, a value and a note. Each half is stored
mixed with a checksum of the value and the note, so an entry that two threads wrote at once matches
no key. A bucket has two entries: the one with the higher priority, and the newest. The priority is
in the high half of the note. `compiler/table.py` has the kernels' side.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

MIX = 0x2545F4914F6CDD1D


def aligned_zeros(size: int, dtype: Any) -> NDArray[Any]:
    """Return a flat array of zeros that starts on a cache line."""
    raw = np.zeros(size * np.dtype(dtype).itemsize + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return np.frombuffer(raw, dtype, size, start)


def new_table(bits: int) -> NDArray[np.int64]:
    """Return an empty table of 2**bits entries."""
    return aligned_zeros(4 << bits, np.int64)


def export_entries(table: NDArray[np.int64], count: int) -> NDArray[np.int64]:
    """Return the entries with the highest priority, as rows with plain keys.

    Threads may write meanwhile: a torn entry comes out under a key that nothing has.
    """
    notes = table[3::8].copy()
    buckets = np.flatnonzero(notes)
    if len(buckets) > count:
        buckets = buckets[np.argpartition(notes[buckets], -count)[-count:]]
    return _toggle_checksums(table.reshape(-1, 8)[buckets, :4])


def import_entries(table: NDArray[np.int64], entries: NDArray[np.int64]) -> None:
    """Put exported entries into a table of any size."""
    buckets = ((entries[:, 0] >> 16) & (len(table) - 8)) // 8
    table.reshape(-1, 8)[buckets, :4] = _toggle_checksums(entries)


def _toggle_checksums(entries: NDArray[np.int64]) -> NDArray[np.int64]:
    """Mix each entry's checksum into its key, or take it out again."""
    checksums = entries[:, 2:3] ^ (entries[:, 3:] * MIX)
    return np.hstack([entries[:, :2] ^ checksums, entries[:, 2:]])
