"""Writing a column of labels, and the masks of a list of guesses."""

from bestguess.engine.compile import Array, helper, kernel
from bestguess.engine.lanes import LANES
from bestguess.wordle.core.codes import label_groups, write_codes

SCRATCH_ROWS = 5
SIZES = 64  # groups this large or larger are not told apart


@helper
def write_column(
    codes: Array, weights: Array, slots: Array, scratch: Array, cells: Array, stride: int
) -> tuple[int, int]:
    """Label the groups of equal codes, largest first. Returns their heads' weight and number."""
    labels, firsts, ranks, starts = scratch[0], scratch[1], scratch[2], scratch[3]
    groups = label_groups(codes, len(weights), slots, labels, firsts)
    ranks[:groups] = 0
    starts[: SIZES + 1] = 0
    for word in range(len(weights)):
        ranks[labels[word]] += 1
    heads = 0
    for group in range(groups):
        heads += weights[firsts[group]]
        ranks[group] = SIZES - min(ranks[group], SIZES)
        starts[ranks[group] + 1] += 1
    for size in range(SIZES):
        starts[size + 1] += starts[size]
    for group in range(groups):
        size = ranks[group]
        ranks[group] = starts[size]
        starts[size] += 1
    for word in range(len(weights)):
        cells[word * stride] = ranks[labels[word]]
    return heads, groups


@kernel
def label_tile(
    guesses: Array,
    places: Array,
    weights: Array,
    scratch: tuple[Array, Array, Array],
    cells: Array,
    start: int,
) -> tuple[int, int]:
    """Fill 64 of the root's columns from `start`. Returns their heaviest heads and most groups."""
    codes, slots, rows = scratch
    heaviest = most = 0
    for guess in range(start, min(start + LANES, len(guesses))):
        write_codes(guesses[guess], places, codes)
        stride = len(cells) // len(weights)
        heads, groups = write_column(codes, weights, slots, rows, cells[guess:], stride)
        heaviest, most = max(heaviest, heads), max(most, groups)
    return heaviest, most


@kernel
def mark_facts(facts: Array, guesses: Array, masks: Array) -> None:
    """Set each guess's bit in the masks of its facts."""
    for column in range(len(guesses)):
        for fact in facts[guesses[column]]:
            masks[fact, column >> 6] |= 1 << (column & 63)
