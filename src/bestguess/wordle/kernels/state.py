"""What the kernels read and write."""

from typing import NamedTuple

import numpy as np

from bestguess.engine.compile import Array

INFINITE = 1 << 60  # the cost of a position that cannot be won within the cap
NO_GUESS = -1
EVERY_GUESS = 1 << 30  # the width of an exhaustive search
LEVELS = 4  # of shortlists, the root's included
SIZES = 64  # in labelling, groups this large or larger are not told apart
STEPS_PER_BIT = 64  # of the curve's table
BARRED = 0xFFFF  # a count of clashes that rules a partner out

# How much is known of a node. Each stage's bound is at least the one before.
SIZED, TRIED, COUNTED, EXACT = range(4)

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = np.dtype(
    [
        (name, np.int64)
        for name in (
            "depth start size weight "
            "turns "  # left to find them in
            "low high "  # the set's 128-bit key, then with the turns and the legal guesses mixed in
            "clues "  # how many entries of the clue stack apply
            "level shortened "  # which shortlist holds its guesses, and whether it made that
            "began "  # the run's effort when work on it began
            "bound stage "
            "guess "  # the best guess once EXACT; the first to try when COUNTED
            "tries queued "  # guesses tried so far, and guesses left in its queue
        ).split()
    ]
)
SUMS = np.dtype([(name, np.int64) for name in ("size", "weight", "low", "high")])
SHARES = np.dtype([(name, np.float64) for name in ("size", "mass", "surprise")])
RUN = np.dtype(
    [
        (name, np.int64)
        for name in (
            "width "  # how many guesses to try at a node
            "nodes effort effort_limit stopped "
        ).split()
    ],
)


class Labelling(NamedTuple):
    """One thread's memory for numbering a guess's groups."""

    slots: Array  # [code]: its group, from 1; zero between uses
    labels: Array  # [word]: its group, in order of appearance
    firsts: Array  # [group]: its first word
    sizes: Array  # [group]
    ranks: Array  # [group]: its place, largest first
    starts: Array  # [SIZES - size]: the next rank for a group of that size


def new_labelling(words: int, codes: int) -> Labelling:
    lengths = (codes, words, words + 1, words, words, SIZES + 1)
    return Labelling(*(np.zeros(length, np.uint32) for length in lengths))


class Layout(NamedTuple):
    """One root position, shared by all threads.

    Words are numbered heaviest first, and guesses best splitter first.
    """

    cells: Array  # a row a word and a column a guess: equal labels in a column mean equal feedback
    weights: Array  # [word]
    keys: Array  # [word, 2]
    as_guess: Array  # [word]
    facts: Array  # [guess, i]: those that playing it tests, which are those that are true of it
    clue_keys: Array  # [clue, 2]
    table: Array
    flag: Array
    hard: int  # also in strict mode
    strict: int
    finer_is_better: int  # whether a guess that tells more is never worse
    penalty: int  # guesses that a loss costs, or 0 if no loss is allowed


class Shortlists(NamedTuple):
    """The guesses that still matter at some nodes of the line being searched, as columns in tiles
    of 64, best splitters first. Level 0 is the root's, whose cells are the layout's."""

    cells: Array
    ends: Array  # [level]: where its cells end
    lengths: Array  # [level]: how many guesses it has
    rows: Array  # [level, word]: where its row starts
    guesses: Array  # [level, column]
    columns: Array  # [level, guess], for those that it has
    heads: Array  # [level, tile]: no guess from this tile on has heavier group heads
    groups: Array  # [level, tile]: the most groups that one of its guesses makes
    masks: Array  # [level, fact, tile]: the guesses of which it is true; fact 0 is true of probes


class Pad(NamedTuple):
    """One thread's working memory."""

    lists: Shortlists
    labelling: Labelling
    run: Array  # [1] of RUN
    members: Array  # [depth, word]
    nodes: Array  # [depth, i] of NODE
    order: Array  # [depth, i]: the nodes still to search
    queues: Array  # [depth, i]: a heap of the guesses still to try
    clues: Array
    visiting: Array  # [depth]: which node of its row a walk through the strategy is in
    unvisited: Array  # [depth]: that node's words in the children still to be walked
    # For splitting a node:
    labels: Array  # [i]: each of its words' groups
    seen: Array  # [i]: the labels that occur
    sums: Array  # [label] of SUMS; zero between uses
    places: Array  # [label]: where that group's next word goes
    crowds: Array  # [label]: how many words have had it; zero between uses
    # For shortening its list:
    holders: Array  # [fact]: of how many of its words it is true; zero between uses
    telling: Array  # [column]: how many of its facts still tell something
    rivals: Array  # [tile]: the guesses that test all the telling facts of another
    untried: Array  # [i]: the entries that stay in its queue
    sources: Array  # [column]: that guess's column on the old list
    weights: Array  # [i]: of its words
    codes: Array  # [i]: one column's old labels
    # For scanning it:
    own: Array  # [column]: its weight as a candidate, in the scan's units; zero between uses
    own_tiles: Array  # [tile]: the largest of those
    legal: Array  # [tile]
    offsets: Array  # [i]: where each row of the scan starts
    units: Array  # [i]: each row's weight in the scan's units
    small_units: Array  # the same in a byte each, for a light node
    gathered: Array  # scattered legal guesses, copied side by side
    picked: Array  # [lane]: which columns those are
    clashes: Array  # [lane]
