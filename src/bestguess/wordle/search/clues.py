"""Hard and strict mode, as a stack of the clues that every later guess must respect.

A clue is a fact about a word: "has R in place 2", or "has at least two Es". A guess tests two
facts for each of its letters, and its feedback says exactly which of them are true of the answer.
Hard mode holds later guesses to the true ones; strict mode also to the denials of the false ones.
Fact n is clue 2n, and its denial is clue 2n + 1.
"""

import numpy as np
from numpy.typing import NDArray

from bestguess.engine.compile import Array, Record, helper
from bestguess.engine.lanes import bit_count
from bestguess.wordle.core.codes import padded
from bestguess.wordle.core.game import Letters
from bestguess.wordle.search.state import Layout, Pad


def tabulate_clues(
    guesses: Letters, probes: NDArray[np.bool_], mode: str
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The `guess_clues` and `clue_masks` of a layout."""
    count, length = guesses.shape
    facts: NDArray[np.int64] = np.zeros((count, 0), np.int64)
    if mode != "normal":
        copies = np.stack([(guesses[:, i] == guesses[:, :i].T).sum(0) for i in range(length)], 1)
        first = guesses.astype(np.int64) * 2 * length
        named = np.hstack([first + np.arange(length), first + length + copies])
        facts = np.unique(named, return_inverse=True)[1].reshape(named.shape) + 1
    masks = np.zeros((2 * int(facts.max(initial=0)) + 2, padded(count) // 64), np.uint64)
    tile, lane = np.divmod(np.arange(count, dtype=np.uint64), np.uint64(64))
    np.bitwise_or.at(masks[0], tile, probes.astype(np.uint64) << lane)
    for clues in 2 * facts.T:
        np.bitwise_or.at(masks, (clues, tile), np.uint64(1) << lane)
    masks[1::2] = ~masks[::2]
    return (2 * facts).astype(np.int32), masks.view(np.int64)


@helper
def push_clues(
    layout: Layout, pad: Pad, parent: Record, guess: int, child: Record
) -> tuple[int, int]:
    """Stack the new clues that a child's feedback gives, and return the key of its whole stack."""
    top = parent.clues
    answer = layout.columns[pad.members[child.depth, child.start]]
    for i in range(layout.guess_clues.shape[1]):
        clue = layout.guess_clues[guess, i]
        false = 1 - (layout.clue_masks[clue, answer >> 6] >> (answer & 63) & 1)
        known = false and not layout.strict
        for earlier in range(parent.clues):
            known |= pad.clues[earlier] == clue + false
        if not known:
            pad.clues[top] = clue + false
            top += 1
    child.clues = top
    low = high = 0
    for i in range(top):
        low += layout.clue_keys[pad.clues[i], 0]
        high += layout.clue_keys[pad.clues[i], 1]
    return low, high


@helper
def mark_legal(masks: Array, clues: Array, top: int, legal: Array) -> None:
    """Set the bits of the probes that respect the clues."""
    for tile in range(len(legal)):
        legal[tile] = masks[0, tile]
    for i in range(top):
        mask = masks[clues[i]]
        for tile in range(len(legal)):
            legal[tile] &= mask[tile]


@helper
def count_legal(legal: Array) -> tuple[int, int]:
    """How many guesses are legal, and in how many tiles."""
    guesses = tiles = 0
    for tile in range(len(legal)):
        guesses += bit_count(legal[tile])
        tiles += legal[tile] != 0
    return guesses, tiles
