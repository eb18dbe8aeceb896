"""Which guesses may be played: hard and strict mode, as a stack of clues.

A fact is "has R in place 2", or "has at least two Es". A guess tests two facts for each of its
letters, and its feedback says exactly which of them are true of the answer. Hard mode holds later
guesses to the true ones; strict mode also to the denials of the false ones. Fact n is clue 2n,
and its denial is clue 2n + 1.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.decorators import compiled, inline
from bestguess.engine.compiler.vectors import bit_count
from bestguess.wordle.kernels.state import Layout, Scratch, Shortlists


@inline
def true_facts_bind(layout: Layout) -> bool:
    return bool(layout.hard)


@inline
def false_facts_bind(layout: Layout) -> bool:
    return bool(layout.strict)


@inline
def finer_is_better(layout: Layout) -> bool:
    """Return whether a guess that tests all of another's facts, and more, is never worse."""
    return bool(layout.finer_is_better)


@inline
def tiles_of(lists: Shortlists, level: int) -> int:
    return int((lists.lengths[level] + LANES - 1) // LANES)


@inline
def bit_at(mask: Array, column: int) -> int:
    return int(mask[column >> 6] >> (column & 63) & 1)


@inline
def push_clues(
    layout: Layout, scratch: Scratch, parent: Record, guess: int, child: Record
) -> tuple[int, int]:
    """Stack the new clues that a child's feedback gives, and return the key of its whole stack."""
    top = parent.clues
    answer = layout.as_guess[scratch.members[child.depth, child.start]]
    if true_facts_bind(layout):
        for i in range(layout.facts.shape[1]):
            fact = layout.facts[guess, i]
            denied = 1 - bit_at(scratch.lists.masks[0, fact], answer)
            needless = denied and not false_facts_bind(layout)
            for earlier in range(parent.clues):
                needless |= scratch.clues[earlier] == 2 * fact + denied
            if not needless:
                scratch.clues[top] = 2 * fact + denied
                top += 1
    child.clues = top
    low = high = 0
    for i in range(top):
        low += layout.clue_keys[scratch.clues[i], 0]
        high += layout.clue_keys[scratch.clues[i], 1]
    return low, high


@inline
def mark_legal(scratch: Scratch, node: Record) -> None:
    """Set the bits in `legal` of the shortlisted probes that respect a node's clues."""
    masks, legal = scratch.lists.masks[node.level], scratch.legal
    tiles = tiles_of(scratch.lists, node.level)
    for tile in range(tiles):
        legal[tile] = masks[0, tile]
    for i in range(node.clues):
        mask = masks[scratch.clues[i] >> 1]
        flip = -(scratch.clues[i] & 1)  # all ones for a denial
        for tile in range(tiles):
            legal[tile] &= mask[tile] ^ flip


@compiled
def count_legal(legal: Array, tiles: int) -> tuple[int, int]:
    """Return how many guesses are legal, and in how many tiles."""
    guesses = used = 0
    for tile in range(tiles):
        guesses += bit_count(legal[tile])
        used += legal[tile] != 0
    return guesses, used
