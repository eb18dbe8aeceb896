"""What the kernels read and write. A comment such as `[word]` says what indexes an array."""

import numpy as np

from bestguess.engine.calling import LANES, OneOf, Struct, array, member, records

INFINITE = 1 << 60  # the cost of a position that cannot be won within the cap
NO_GUESS = -1
EVERY_GUESS = 1 << 30  # the width of an exhaustive search
LEVELS = 4  # of shortlists, the root's included
LARGE_GROUP = 64  # labels are ordered by their groups' sizes, up to this size
STEPS_PER_BIT = 64  # of the curve's table
MAX_COLLISIONS = 0xFFFF

LETTER = OneOf("letter", np.uint8, np.uint16)
CODE = OneOf("code", np.uint8, np.uint16, np.uint32)  # feedback, as a number in base 3
LABEL = OneOf("label", np.uint8, np.uint16)  # the number of a group among those of one guess

# How much is known of a node. Each stage's bound is at least the one before.
SIZED = 0  # the bound follows from its size
TRIED = 1  # the table and its candidates have been tried too
COUNTED = 2  # the bound is the least counting bound of any guess
EXACT = 3  # the bound is its cost

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = records(
    np.int64,
    "depth start size weight "
    "turns "  # left to find them in
    "key_low key_high "  # the set's hash key, and later the turns and the clues mixed in
    "clues "  # how many entries of the clue stack apply
    "level shortened "  # which shortlist holds its guesses, and whether it made that
    "began "  # the run's effort when work on it began
    "bound stage "
    "guess "  # the best guess once EXACT; the first to try when COUNTED
    "tries queued ",  # guesses tried so far, and guesses left in its queue
)
GROUP_SUMS = records(np.int64, "size weight key_low key_high")
SPLIT_SUMS = records(np.float64, "size mass surprise")
# One call of the search. `width` is how many guesses it tries at a node.
RUN = records(np.int64, "width nodes effort effort_limit stopped polls")


class Labelling(Struct):
    """One thread's memory for numbering a guess's groups."""

    slots = array(np.uint32)  # [code]: its group, from 1; zero between uses
    labels = array(np.uint32)  # [word]: its group, in order of appearance
    firsts = array(np.uint32)  # [group]: its first word
    sizes = array(np.uint32)  # [group]
    ranks = array(np.uint32)  # [group]: its place, largest first
    starts = array(np.uint32)  # [LARGE_GROUP - size]: the next rank for a group of that size


def new_labelling(words: int, codes: int) -> Labelling:
    return Labelling(
        slots=np.zeros(codes, np.uint32),
        labels=np.zeros(words, np.uint32),
        firsts=np.zeros(words + 1, np.uint32),
        sizes=np.zeros(words, np.uint32),
        ranks=np.zeros(words, np.uint32),
        starts=np.zeros(LARGE_GROUP + 1, np.uint32),
    )


class Layout(Struct):
    """A problem, shared by all threads. Words come heaviest first, and guesses best first."""

    cells = array(LABEL)  # the label matrix, flat: a row a word, and a column a guess
    weights = array(np.int64)  # [word]
    keys = array(np.int64, 2)  # [word, half]
    as_guess = array(np.int64)  # [word]: its number among the guesses
    facts = array(np.uint32, 2)  # [guess, i]: see `legality`
    clue_keys = array(np.int64, 2)  # [clue, half]
    table = array(np.int64)  # the transposition table
    flag = array(np.int64)  # raised to stop the search
    # Kernels read these through `legality` alone:
    hard = member(int)  # set in strict mode too
    strict = member(int)
    finer_is_better = member(int)
    # And these through `objective`:
    guess_cost = member(int)
    loss_cost = member(int)


class Shortlists(Struct):
    """The guesses that still matter, at up to `LEVELS` nodes of the line being searched.

    Each level has its guesses as columns, best first. A tile is 64 columns, and a mask has one bit
    for each. Level 0 is the root's, whose cells are the layout's.
    """

    cells = array(LABEL)
    ends = array(np.int64)  # [level]: where its cells end
    lengths = array(np.int64)  # [level]: how many guesses it has
    rows = array(np.uint32, 2)  # [level, word]: where its row starts
    guesses = array(np.uint32, 2)  # [level, column]
    columns = array(np.uint32, 2)  # [level, guess], for those that it has
    heads = array(np.int64, 2)  # [level, tile]: no guess from this tile on has heavier heads
    groups = array(np.int64, 2)  # [level, tile]: the most groups that one of its guesses makes
    masks = array(np.int64, 3)  # [level, fact, tile]: who has the fact; fact 0 marks the probes


class Scratch(Struct):
    """One thread's working memory."""

    lists = member(Shortlists)
    labelling = member(Labelling)
    run = array(RUN)  # just one
    members = array(np.uint32, 2)  # [depth, i]: the words of that depth's nodes
    nodes = array(NODE, 2)  # [depth, i]
    order = array(np.uint32, 2)  # [depth, i]: the nodes still to search
    queues = array(np.int64, 2)  # [depth, i]: a heap of the guesses still to try
    clues = array(np.int64)  # a stack
    visiting = array(np.int64)  # [depth]: which node of its row a walk through the strategy is in
    unvisited = array(np.int64)  # [depth]: that node's words in the children still to be walked
    # For splitting a node:
    labels = array(np.uint32)  # [i]: each of its words' groups
    seen = array(np.uint32)  # [i]: the labels that occur
    sums = array(GROUP_SUMS)  # [label]; zero between uses
    places = array(np.uint32)  # [label]: where that group's next word goes
    counts = array(np.uint32)  # [label]: how many words have had it; zero between uses
    # For shortening its list:
    holders = array(np.int64)  # [fact]: how many of its words have it; zero between uses
    relevant = array(np.uint32)  # [column]: how many of that guess's facts still matter
    rivals = array(np.int64)  # [tile]: the guesses that test all the relevant facts of another
    untried = array(np.int64)  # [i]: the entries that stay in its queue
    sources = array(np.uint32)  # [column]: that guess's column on the old list
    weights = array(np.int64)  # [i]: of its words
    codes = array(np.uint32)  # [i]: one column's old labels
    # For scanning it:
    savings = array(np.int64)  # [column]: its weight as a candidate, in units; zero between uses
    tile_savings = array(np.int64)  # [tile]: the largest of those
    legal = array(np.int64)  # [tile]: a mask
    offsets = array(np.int64)  # [i]: where each row of the scan starts
    units = array(np.uint16)  # [i]: each row's weight in the scan's units
    small_units = array(np.uint8)  # the same in a byte each, for a light node
    gathered = array(LABEL)  # scattered legal guesses, copied side by side
    picked = array(np.uint32)  # [lane]: which columns those are
    collisions = array(np.uint16)  # [lane]


BATCH = 8 * LANES  # groups are bounded so many at a time, one for each bit of a vector
UNROLL = 16  # guesses are scored so many at a time, so that their stores need not wait

# A cell is the set of words for which some of a guess's facts are `true` and some are `false`, with
# a bit for each of them. `key` and `check` are the halves of its hash key. `has` and `lacks`
# are the same facts with the bits of `Facts`, which sort like cells together.
CELL = records(np.int64, "key check guess true false size has lacks")
# A group of a first guess: its weight, and that of its heaviest word.
GROUP = records(np.int64, "weight head")
# A cell in a batch. `first` is where its members start, and `slack` is the most that rounding can
# hide of a score. `score` is the best so far, and `guess` the first to reach that.
TALLY = records(np.int64, "first slack score guess")


class Facts(Struct):
    """The facts, as they hold of the words."""

    holders = array(np.int64, 2)  # [fact, word // 64]: a bit for each word that has it
    matters = array(np.uint8, 2)  # [fact, other]: whether it is common where the other holds
    bits = array(np.int64)  # [fact]: its bit among the commonest facts, or 0


class Batch(Struct):
    """The memory for scoring guesses on a batch of cells. `batches` describes the method."""

    cells = array(CELL)
    tallies = array(TALLY)  # [cell]
    as_word = array(np.int64)  # [guess]: its number among the words, or -1
    # Weights, rounded to a few tiers:
    units = array(np.int64)  # [word]: its rounded weight
    unit = member(int)  # what one of those weighs
    tiers = array(np.int64)  # [tier]: its units, which rise from 0 by powers of two
    mixed = array(np.int64)  # all the words, by falling tier, and shuffled in each
    # The words that are in any of the cells, in that order:
    words = array(np.int64)
    weights = array(np.int64)
    ends = array(np.int64)  # [tier]: how many of them reach it
    tile = array(LABEL)  # [i, lane]: their labels for 64 guesses
    members = array(np.uint16)  # each cell's places among them, cell after cell
    # Arrays of vectors, with a bit for each cell:
    holding = array(np.uint8)  # [word]: the cells that hold it
    packed = array(np.uint8)  # [i]: the same, for the batch's words alone
    needing = array(np.uint8)  # [fact]: in hard mode, the cells for which a guess must have it
    illegal = array(np.uint8)  # [guess in hand]: the cells for which it may not be played
    meeting = array(np.uint8)  # [guess in hand, label]: the cells with a word that gets the label
    carries = array(np.uint8)  # [i]: what is still to be added to a higher digit
    start = array(np.uint8)  # [digit]: so far under the top that only a promising score gets there
    totals = array(np.uint8, 2)  # [guess in hand, digit]
    # Plain numbers:
    needed = array(np.int64)  # the facts that any cell needs
    marks = array(np.int64)  # [label]: the last exact score that saw it


class Boards(Struct):
    """A game on several boards. Candidates are numbered first, so one's row is also its column."""

    codes = array(CODE, 2)  # [guess, candidate]
    weights = array(np.float64)  # [candidate]
    full = array(np.int64, 2)  # [board, i]: its candidates, likeliest first
    full_sizes = array(np.int64)
    alive = array(np.int64, 2)  # the same during a game; a solved board has none
    sizes = array(np.int64)
    marks = array(np.int64)  # [code]: the stamp of the last split that saw it


# How a typical player uses clues. reviewing/typical.py has the values.
HABITS = records(np.float64, "early_probe late_probe tries stuck rescue")


class Players(Struct):
    """Typical players of one game."""

    letters = array(LETTER, 2)  # [word, place]
    recall = array(np.float64)  # [word]: how readily it comes to mind
    openers = array(np.int64)  # [game]: in runs of one word
    probes = array(np.int64)  # words that come to mind for their letters
    rolls = array(np.float64, 3)  # [game, turn, 2]: random numbers from 0 to 1
    manner = array(HABITS)  # just one


class Knowledge(Struct):
    """What one of them knows after each turn: the words that fit, with the answer first."""

    counts = array(np.int64)  # [turn]
    words = array(np.int64, 2)  # [turn, i]
    places = array(LETTER, 3)  # [turn, place, i]: their letters
    pulls = array(np.float64, 2)  # [turn, i]: running totals of their recall
    doubts = array(np.float64, 2)  # [turn, letter]: 1 where half of those words have it
    codes = array(CODE)
