"""Writing a column of labels, and the masks of a list of guesses."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.wordle.kernels.codes import label_groups
from bestguess.wordle.kernels.state import LARGE_GROUP, Labelling


@compiled
def write_column(
    codes: Array, weights: Array, labelling: Labelling, cells: Array, stride: int
) -> tuple[int, int]:
    """Label the groups of equal codes, largest first. Returns their heads' weight and number."""
    labels, sizes, ranks = labelling.labels, labelling.sizes, labelling.ranks
    starts = labelling.starts
    groups = label_groups(codes, len(weights), labelling)
    sizes[:groups] = 0
    starts[:] = 0
    for word in range(len(weights)):
        sizes[labels[word]] += 1
    heads = 0
    # A counting sort, by size.
    for group in range(groups):
        heads += weights[labelling.firsts[group]]
        starts[LARGE_GROUP + 1 - min(sizes[group], LARGE_GROUP)] += 1
    for size in range(LARGE_GROUP):
        starts[size + 1] += starts[size]
    for group in range(groups):
        size = LARGE_GROUP - min(sizes[group], LARGE_GROUP)
        ranks[group] = starts[size]
        starts[size] += 1
    for word in range(len(weights)):
        cells[word * stride] = ranks[labels[word]]
    return heads, groups


@compiled
def label_columns(
    codes: Array,
    weights: Array,
    labelling: Labelling,
    cells: Array,
    start: int,
    heads: Array,
    groups: Array,
) -> None:
    """Fill a column from each row of `codes`, from column `start` on."""
    stride = len(cells) // len(weights)
    for column in range(start, start + len(codes)):
        heads[column], groups[column] = write_column(
            codes[column - start], weights, labelling, cells[column:], stride
        )


@compiled
def mark_facts(facts: Array, guesses: Array, masks: Array) -> None:
    """Set each guess's bit in the masks of its facts."""
    for column in range(len(guesses)):
        for fact in facts[guesses[column]]:
            masks[fact, column >> 6] |= 1 << (column & 63)
