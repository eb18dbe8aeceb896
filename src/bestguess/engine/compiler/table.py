"""Reading and writing the shared table. `engine/table.py` describes its entries."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled, inline
from bestguess.engine.compiler.lanes import prefetch, read_shared, write_shared
from bestguess.engine.table import MIX

MISSING = -1
_NOTE_BITS = 32
_MOST_WORTH = (1 << 31) - 1


@inline
def _pair(table: Array, low: int) -> int:
    return (low >> 16) & (len(table) - 8)


@inline
def expect(table: Array, low: int) -> None:
    """Start fetching the entries for a key that will be looked up soon."""
    prefetch(table, _pair(table, low))


@inline
def _holds(table: Array, at: int, low: int, high: int, value: int, note: int) -> bool:
    seal = value ^ (note * MIX)
    return bool(read_shared(table, at) == low ^ seal and read_shared(table, at + 1) == high ^ seal)


@compiled
def look_up(table: Array, low: int, high: int) -> tuple[int, int]:
    """The value and note under a key. The note is `MISSING` if there is none."""
    pair = _pair(table, low)
    for at in (pair, pair + 4):
        value, note = read_shared(table, at + 2), read_shared(table, at + 3)
        if _holds(table, at, low, high, value, note):
            return value, note & ((1 << _NOTE_BITS) - 1)
    return 0, MISSING


@compiled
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
    seal = value ^ (note * MIX)
    write_shared(table, at, low ^ seal)
    write_shared(table, at + 1, high ^ seal)
    write_shared(table, at + 2, value)
    write_shared(table, at + 3, note)
