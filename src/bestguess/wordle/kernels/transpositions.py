"""Nodes in the transposition table. What a narrow search finds holds only at its own width."""

from bestguess.engine.calling import Record
from bestguess.engine.compiler.decorators import inline
from bestguess.engine.compiler.table import MISSING, insert, look_up, prefetch_bucket
from bestguess.wordle.kernels.state import Layout

_TURNS_SALT = 0x1E3779B97F4A7C15
_WIDTH_SALT = 0x3C6EF372FE94F82B
_STAGE_BITS = 2  # an entry's note is its guess, and then its stage
_STAGE_MASK = (1 << _STAGE_BITS) - 1


@inline
def complete_key(node: Record, clues_low: int, clues_high: int) -> None:
    """Mix in the key of the clues, and the turns left: n words never need more than n."""
    node.key_low += clues_low + min(node.turns, node.size) * _TURNS_SALT
    node.key_high += clues_high


@inline
def prefetch_node(layout: Layout, node: Record, width: int) -> None:
    prefetch_bucket(layout.table, node.key_low + width * _WIDTH_SALT)


@inline
def save_node(layout: Layout, node: Record, width: int, effort: int) -> None:
    """Store a node's bound, unless another thread has got further."""
    low = node.key_low + width * _WIDTH_SALT
    known = look_up(layout.table, low, node.key_high)[1]
    if known == MISSING or known & _STAGE_MASK <= node.stage:
        note = node.guess << _STAGE_BITS | node.stage
        insert(layout.table, low, node.key_high, node.bound, note, effort >> 10)


@inline
def load_node(layout: Layout, node: Record, width: int) -> bool:
    """Update a node from the table, and return whether that knew at least as much of it."""
    bound, note = look_up(layout.table, node.key_low + width * _WIDTH_SALT, node.key_high)
    if note == MISSING or note & _STAGE_MASK < node.stage:
        return False
    node.bound = max(bound, node.bound)
    node.guess = note >> _STAGE_BITS
    node.stage = note & _STAGE_MASK
    return True
