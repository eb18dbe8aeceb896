"""What the kernels read and write."""

from typing import NamedTuple

import numpy as np

from bestguess.engine.compile import Array

INFINITE = 1 << 60
EVERY_LETTER = 1 << 20  # the width of an exhaustive search
NO_LETTER = -1
UNLIMITED = 1 << 20  # lives, once they no longer matter
LETTER_BITS = 20
LETTER_MASK = (1 << LETTER_BITS) - 1

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = np.dtype(
    [
        (name, np.int64)
        for name in (
            "depth start size weight "
            "low high "  # the set's 128-bit key
            "label "  # where the parent's letter is; 0 for a miss
            "lives bound exact "
            "room "  # how far its bound is below the cost of greedy play
            "letter "  # the best, once exact
        ).split()
    ]
)
RUN = np.dtype([(name, np.int64) for name in ("nodes", "effort", "effort_limit", "stopped")])


class Layout(NamedTuple):
    """Words of one length, shared by all threads. A cost is made of losses and misses."""

    labels: Array  # [word, letter]: 0 if absent, else a number for the places it holds
    weights: Array
    keys: Array  # [word, 2]
    table: Array
    flag: Array
    busy: Array  # keys of the letters that threads are searching, to keep others off them
    loss_cost: int
    miss_cost: int
    worst_cost: int  # no word is charged more, for each unit of its weight


class Pad(NamedTuple):
    """One thread's working memory."""

    run: Array  # [1] of RUN
    members: Array  # [depth, word]
    nodes: Array  # [depth, i] of NODE
    order: Array  # [depth, i]: the nodes still to search, smallest first
    letters: Array  # [depth, i]: the weight that misses a letter, then the letter, in one number
    slots: Array  # [label]: zero between uses
    absent: Array  # [lane]: as wide as the weights' sum needs
    waiting: Array  # [depth]: the nodes that `follow` has still to visit
