"""What the search kernels read and write."""

from typing import NamedTuple

import numpy as np

from bestguess.engine.compile import Array

INFINITE = 1 << 60  # the cost of a position that cannot be won within the cap
NO_GUESS = -1
EVERY_GUESS = 1 << 30  # the width of an exhaustive search

# How much is known of a node. Each stage's bound is at least the one before.
SIZED, TRIED, COUNTED, EXACT = range(4)

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = np.dtype(
    [
        (name, np.int64)
        for name in (
            "depth start size weight "
            "low high "  # the set's 128-bit key, then with the turns and the legal guesses mixed in
            "clues "  # how many entries of the clue stack apply
            "bound stage "
            "guess "  # the best guess once EXACT; the first to try when COUNTED
            "tries queued "  # guesses tried so far, and guesses left in its queue
            "parent "  # the parent's place in its row of `nodes`
        ).split()
    ]
)
RUN = np.dtype(
    [
        (name, np.int64)
        for name in (
            "turns "  # at the root
            "width "  # how many guesses to try at a node
            "nodes effort effort_limit stopped "
        ).split()
    ],
)


class Layout(NamedTuple):
    """One root position, shared by all threads.

    Words are rows, heaviest first. Guesses are columns, in tiles of 64, best splitters first.
    """

    labels: Array  # [word, guess]: equal labels in a column mean equal feedback
    weights: Array  # [word]
    keys: Array  # [word, 2]
    columns: Array  # [word]: the guess that is this word
    tile_heads: Array  # [tile]: no guess from this tile on has heavier group heads at the root
    tile_groups: Array  # [tile]: the most groups that one of its guesses makes
    guess_clues: Array  # [guess, i]: the facts that playing it tests, in hard and strict mode
    clue_masks: Array  # [clue, tile]: the guesses of which it is true; clue 0 is true of probes
    clue_keys: Array  # [clue, 2]
    table: Array
    flag: Array
    strict: int
    penalty: int  # guesses that a loss costs, or 0 if no loss is allowed


class Pad(NamedTuple):
    """One thread's working memory."""

    run: Array  # [1] of RUN
    members: Array  # [depth, word]
    nodes: Array  # [depth, i] of NODE
    order: Array  # [depth, i]: the nodes still to search
    queues: Array  # [depth, i]: a heap of the guesses still to try
    clues: Array
    slots: Array  # [label]: zero between uses
    own: Array  # [guess]: its weight as a candidate, in the scan's units; zero between uses
    own_tiles: Array  # [tile]: the largest of those
    legal: Array  # [tile]
    offsets: Array  # [i]: where each row of the scan starts
    units: Array  # [i]: each row's weight in the scan's units
    gathered: Array  # scattered legal guesses, copied side by side
    picked: Array  # [lane]: which guesses those are
    clashes: Array  # [lane]
