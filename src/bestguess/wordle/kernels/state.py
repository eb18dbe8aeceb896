"""What the kernels read and write."""

import numpy as np

from bestguess.engine.calling import LANES, Array, OneOf, Packed, array, part, records
from bestguess.engine.table import aligned_zeros

INFINITE = 1 << 60  # the cost of a position that cannot be won within the cap
NO_GUESS = -1
EVERY_GUESS = 1 << 30  # the width of an exhaustive search
LEVELS = 4  # of shortlists, the root's included
SIZES = 64  # in labelling, groups this large or larger are not told apart
STEPS_PER_BIT = 64  # of the curve's table
MAX_COLLISIONS = 0xFFFF  # a count of collisions that rules a partner out

LETTER = OneOf("letter", np.uint8, np.uint16)
CODE = OneOf("code", np.uint8, np.uint16, np.uint32)  # of feedback
LABEL = OneOf("label", np.uint8, np.uint16)  # of a group

# How much is known of a node. Each stage's bound is at least the one before.
SIZED, TRIED, COUNTED, EXACT = range(4)

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = records(
    np.int64,
    "depth start size weight "
    "turns "  # left to find them in
    "low high "  # the set's 128-bit key, then with the turns and the legal guesses mixed in
    "clues "  # how many entries of the clue stack apply
    "level shortened "  # which shortlist holds its guesses, and whether it made that
    "began "  # the run's effort when work on it began
    "bound stage "
    "guess "  # the best guess once EXACT; the first to try when COUNTED
    "tries queued ",  # guesses tried so far, and guesses left in its queue
)
SUMS = records(np.int64, "size weight low high")
SPLIT_SUMS = records(np.float64, "size mass surprise")
RUN = records(
    np.int64,
    "width "  # how many guesses to try at a node
    "nodes effort effort_limit stopped looks",
)


class Labelling(Packed):
    """One thread's memory for numbering a guess's groups."""

    slots = array(np.uint32)  # [code]: its group, from 1; zero between uses
    labels = array(np.uint32)  # [word]: its group, in order of appearance
    firsts = array(np.uint32)  # [group]: its first word
    sizes = array(np.uint32)  # [group]
    ranks = array(np.uint32)  # [group]: its place, largest first
    starts = array(np.uint32)  # [SIZES - size]: the next rank for a group of that size


def new_labelling(words: int, codes: int) -> Labelling:
    lengths = (codes, words, words + 1, words, words, SIZES + 1)
    arrays = (np.zeros(length, np.uint32) for length in lengths)
    return Labelling(**dict(zip(Labelling.kinds, arrays, strict=True)))


class Layout(Packed):
    """One root position, shared by all threads.

    Words are numbered heaviest first, and guesses best splitter first.
    """

    cells = array(
        LABEL
    )  # a row a word and a column a guess: equal labels in a column mean equal feedback
    weights = array(np.int64)  # [word]
    keys = array(np.int64, 2)  # [word, 2]
    as_guess = array(np.int64)  # [word]
    facts = array(
        np.uint32, 2
    )  # [guess, i]: those that playing it tests, which are those that are true of it
    clue_keys = array(np.int64, 2)  # [clue, 2]
    table = array(np.int64)
    flag = array(np.int64)
    hard = part(int)  # also in strict mode
    strict = part(int)
    finer_is_better = part(int)  # whether a guess that tells more is never worse
    guess_cost = part(int)  # what a guess costs: 1, or 0 if only losses count
    penalty = part(int)  # what a loss costs, or 0 if no loss is allowed


class Shortlists(Packed):
    """The guesses that still matter at some nodes of the line being searched, as columns in tiles
    of 64, best splitters first. Level 0 is the root's, whose cells are the layout's."""

    cells = array(LABEL)
    ends = array(np.int64)  # [level]: where its cells end
    lengths = array(np.int64)  # [level]: how many guesses it has
    rows = array(np.uint32, 2)  # [level, word]: where its row starts
    guesses = array(np.uint32, 2)  # [level, column]
    columns = array(np.uint32, 2)  # [level, guess], for those that it has
    heads = array(np.int64, 2)  # [level, tile]: no guess from this tile on has heavier group heads
    groups = array(np.int64, 2)  # [level, tile]: the most groups that one of its guesses makes
    masks = array(
        np.int64, 3
    )  # [level, fact, tile]: the guesses of which it is true; fact 0 is true of probes


class Scratch(Packed):
    """One thread's working memory."""

    lists = part(Shortlists)
    labelling = part(Labelling)
    run = array(RUN)  # [1] of RUN
    members = array(np.uint32, 2)  # [depth, word]
    nodes = array(NODE, 2)  # [depth, i] of NODE
    order = array(np.uint32, 2)  # [depth, i]: the nodes still to search
    queues = array(np.int64, 2)  # [depth, i]: a heap of the guesses still to try
    clues = array(np.int64)
    visiting = array(np.int64)  # [depth]: which node of its row a walk through the strategy is in
    unvisited = array(np.int64)  # [depth]: that node's words in the children still to be walked
    # For splitting a node:
    labels = array(np.uint32)  # [i]: each of its words' groups
    seen = array(np.uint32)  # [i]: the labels that occur
    sums = array(SUMS)  # [label] of SUMS; zero between uses
    places = array(np.uint32)  # [label]: where that group's next word goes
    crowds = array(np.uint32)  # [label]: how many words have had it; zero between uses
    # For shortening its list:
    holders = array(np.int64)  # [fact]: of how many of its words it is true; zero between uses
    telling = array(np.uint32)  # [column]: how many of its facts still tell something
    rivals = array(np.int64)  # [tile]: the guesses that test all the telling facts of another
    untried = array(np.int64)  # [i]: the entries that stay in its queue
    sources = array(np.uint32)  # [column]: that guess's column on the old list
    weights = array(np.int64)  # [i]: of its words
    codes = array(np.uint32)  # [i]: one column's old labels
    # For scanning it:
    own = array(
        np.int64
    )  # [column]: its weight as a candidate, in the scan's units; zero between uses
    own_tiles = array(np.int64)  # [tile]: the largest of those
    legal = array(np.int64)  # [tile]
    offsets = array(np.int64)  # [i]: where each row of the scan starts
    units = array(np.uint16)  # [i]: each row's weight in the scan's units
    small_units = array(np.uint8)  # the same in a byte each, for a light node
    gathered = array(LABEL)  # scattered legal guesses, copied side by side
    picked = array(np.uint32)  # [lane]: which columns those are
    collisions = array(np.uint16)  # [lane]


# The census:
BATCH = 8 * LANES
ABREAST = 4  # guesses, so that one's stores need not wait for each other

# `all` and `any` have a bit for each common fact that is true of all its words, or of any.
GROUP = records(np.int64, "low high key size weight all any guess label word")


class Tally(Packed):
    """Vectors, flat, with a bit for each set of a batch."""

    holding = array(np.uint8)  # [word]: the sets that hold it
    packed = array(np.uint8)  # the same, for the batch's words alone
    needing = array(np.uint8)  # [fact]: in hard mode, the sets for which a guess must have it
    barred = array(np.uint8)  # [guess abreast]: the sets for which it is illegal
    meeting = array(
        np.uint8
    )  # [guess abreast, label]: the sets with a word that gets this feedback
    start = array(
        np.uint8
    )  # [digit]: so far below the top that a better score than the best overflows
    total = array(np.uint8)  # [guess abreast, digit]
    over = array(np.uint8)  # [guess abreast]: the sets whose total overflowed
    units = array(np.int64)  # from here on, plain numbers: each word's weight in tiers,
    unit = part(int)  # what a tier weighs,
    words = array(np.int64)  # the batch's words,
    ends = array(np.int64)  # how many of them reach each tier,
    facts = array(np.int64)  # the facts that it needs,
    abreast = array(np.int64)  # the guesses in hand,
    totals = array(np.int64)  # each set's units,
    slacks = array(np.int64)  # the most that one of its words weighs beyond its units,
    scores = array(np.int64)  # its best score,
    guesses = array(np.int64)  # and the first guess to reach that


def new_tally(units: Array, unit: int, facts: int, labels: int) -> Tally:
    words, digits = len(units), max((int(units[0]) * (labels + 1)).bit_length(), 3)
    # One more label stands for the guess itself, and they are counted in eights.
    vectors = (
        words,
        words,
        facts,
        ABREAST,
        ABREAST * (labels + 8),
        digits,
        ABREAST * digits,
        ABREAST,
    )
    numbers = (
        np.zeros(count, np.int64)
        for count in (words, int(units[0]) + 2, facts, ABREAST, *[BATCH] * 4)
    )
    arrays = (*(aligned_zeros(n * LANES, np.uint8) for n in vectors), units, unit, *numbers)
    return Tally(**dict(zip(Tally.kinds, arrays, strict=True)))


class Boards(Packed):
    """Words are numbered with the candidates first, so a candidate's row is also its column."""

    codes = array(CODE, 2)  # [guess, candidate]
    weights = array(np.float64)  # [candidate]
    full = array(np.int64, 2)  # [board, i]: its candidates, likeliest first
    full_sizes = array(np.int64)
    alive = array(np.int64, 2)  # the same during a game; a solved board has none
    sizes = array(np.int64)
    marks = array(np.int64)  # [code]: the last count that saw it


# How a typical player uses clues. reviewing/typical.py has the values.
HABITS = records(np.float64, "early_probe late_probe tries stuck rescue")


class Players(Packed):
    """Typical players of one game."""

    letters = array(LETTER, 2)  # [word, place]
    recall = array(np.float64)  # [word]: how readily it comes to mind
    openers = array(np.int64)  # [game]: in runs of one word
    probes = array(np.int64)  # words that come to mind for their letters
    rolls = array(np.float64, 3)  # [game, turn, 2]
    manner = array(HABITS)  # [1] of HABITS


class Knowledge(Packed):
    """What one of them knows, after each turn: the words that fit, with the answer first."""

    counts = array(np.int64)  # [turn]
    words = array(np.int64, 2)  # [turn, i]
    places = array(LETTER, 3)  # [turn, place, i]
    pulls = array(np.float64, 2)  # [turn, i]: running totals of their recall
    doubts = array(np.float64, 2)  # [turn, letter]: 1 where half of those words have it
    codes = array(CODE)


BARRED, SHARES, MANNER = MAX_COLLISIONS, SPLIT_SUMS, HABITS  # ALIAS
Table = Boards  # ALIAS
Crowd = Players  # ALIAS
Mind = Knowledge  # ALIAS
