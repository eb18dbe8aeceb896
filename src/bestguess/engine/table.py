"""A fixed-size table of search results that threads share without locks.

An entry is four int64s: two check words, a value and a note. Each check word is half of the
128-bit key mixed with both the value and the note, so an entry that two threads wrote at once
matches no key. Entries sit in pairs: the first keeps the one that cost more, the second the newest.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.compile import Array, helper, inline
from bestguess.engine.lanes import prefetch, read_shared, write_shared

MISSING = -1
_NOTE_BITS = 32
_MOST_WORTH = (1 << 31) - 1
_MIX = 0x2545F4914F6CDD1D


def aligned_zeros(size: int, dtype: Any) -> NDArray[Any]:
    """A flat array that starts on a cache line."""
    raw = np.zeros(size * np.dtype(dtype).itemsize + 64, np.uint8)
    start = -raw.ctypes.data % 64
    return np.frombuffer(raw, dtype, size, start)


def new_table(bits: int) -> NDArray[np.int64]:
    """Room for 2**bits entries of 32 bytes."""
    return aligned_zeros(4 << bits, np.int64)


def random_keys(count: int, stream: int = 0) -> NDArray[np.int64]:
    """128 bits for each of `count` things; a set's key is the sum. The same on every run."""
    # SplitMix64 takes microseconds, where importing numpy.random would take a tenth of a start.
    x = np.arange(2 * count, dtype=np.uint64) + np.uint64(1 + (stream << 40))
    x *= np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    x ^= x >> np.uint64(31)
    return np.asarray(x.view(np.int64).reshape(count, 2))


def dice(count: int) -> NDArray[np.float64]:
    """Numbers between 0 and 1, the same on every run."""
    return random_keys(count)[:, 0] % 2**40 / 2**40


@inline
def _pair(table: Array, low: int) -> int:
    return (low >> 16) & (len(table) - 8)


@inline
def expect(table: Array, low: int) -> None:
    """Start fetching the entries for a key that will be looked up soon."""
    prefetch(table, _pair(table, low))


@inline
def _holds(table: Array, at: int, low: int, high: int, value: int, note: int) -> bool:
    seal = value ^ (note * _MIX)
    return bool(read_shared(table, at) == low ^ seal and read_shared(table, at + 1) == high ^ seal)


@helper
def look_up(table: Array, low: int, high: int) -> tuple[int, int]:
    """The value and note under a key. The note is `MISSING` if there is none."""
    pair = _pair(table, low)
    for at in (pair, pair + 4):
        value, note = read_shared(table, at + 2), read_shared(table, at + 3)
        if _holds(table, at, low, high, value, note):
            return value, note & ((1 << _NOTE_BITS) - 1)
    return 0, MISSING


@helper
def remember(table: Array, low: int, high: int, value: int, note: int, worth: int) -> None:
    """Store a value and a 32-bit note. `worth` says how costly they would be to find again."""
    at, worth = _pair(table, low), min(worth, _MOST_WORTH)
    first = read_shared(table, at + 3)
    if _holds(table, at, low, high, read_shared(table, at + 2), first):
        worth = max(worth, first >> _NOTE_BITS)
    elif first >> _NOTE_BITS > worth:
        at += 4
    elif first:
        for word in range(at, at + 4):  # the entry that gives way is now the newest
            write_shared(table, word + 4, read_shared(table, word))
    note |= worth << _NOTE_BITS
    seal = value ^ (note * _MIX)
    write_shared(table, at, low ^ seal)
    write_shared(table, at + 1, high ^ seal)
    write_shared(table, at + 2, value)
    write_shared(table, at + 3, note)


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
    seal = entries[:, 2:3] ^ (entries[:, 3:] * _MIX)
    return np.hstack([entries[:, :2] ^ seal, entries[:, 2:]])
