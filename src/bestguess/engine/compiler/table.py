"""Reading and writing the transposition table. `engine/table.py` describes its entries."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled, inline
from bestguess.engine.compiler.vectors import prefetch, read_shared, write_shared
from bestguess.engine.table import MIX

MISSING = -1
_NOTE_BITS = 32
_MAX_PRIORITY = (1 << 31) - 1


@inline
def _bucket(table: Array, low: int) -> int:
    return (low >> 16) & (len(table) - 8)


@inline
def prefetch_bucket(table: Array, low: int) -> None:
    """Start fetching the entries for a key that will be looked up soon."""
    prefetch(table, _bucket(table, low))


@inline
def _has_key(table: Array, at: int, low: int, high: int, value: int, note: int) -> bool:
    checksum = value ^ (note * MIX)
    return bool(
        read_shared(table, at) == low ^ checksum and read_shared(table, at + 1) == high ^ checksum
    )


@compiled
def look_up(table: Array, low: int, high: int) -> tuple[int, int]:
    """Return the value and note under a key's two halves. With no entry, the note is `MISSING`."""
    bucket = _bucket(table, low)
    for at in (bucket, bucket + 4):
        value, note = read_shared(table, at + 2), read_shared(table, at + 3)
        if _has_key(table, at, low, high, value, note):
            return value, note & ((1 << _NOTE_BITS) - 1)
    return 0, MISSING


@compiled
def insert(table: Array, low: int, high: int, value: int, note: int, priority: int) -> None:
    """Store a value and a 32-bit note. `priority` says how costly they would be to find again."""
    at = _bucket(table, low)
    priority = min(priority, _MAX_PRIORITY)
    first_note = read_shared(table, at + 3)
    if _has_key(table, at, low, high, read_shared(table, at + 2), first_note):
        priority = max(priority, first_note >> _NOTE_BITS)
    elif first_note >> _NOTE_BITS > priority:
        at += 4
    elif first_note:
        for word in range(at, at + 4):  # the entry that gives way is now the newest
            write_shared(table, word + 4, read_shared(table, word))
    note |= priority << _NOTE_BITS
    checksum = value ^ (note * MIX)
    write_shared(table, at, low ^ checksum)
    write_shared(table, at + 1, high ^ checksum)
    write_shared(table, at + 2, value)
    write_shared(table, at + 3, note)
