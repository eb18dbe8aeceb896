"""How many answers each guess would leave alike, as the last of a set of openers."""

from bestguess.engine.calling import LANES, Array
from bestguess.engine.compiler.decorators import compiled, inline, int64
from bestguess.engine.compiler.vectors import (
    Vector,
    load,
    mask_bits,
    minimum,
    prefetch,
    store,
    where,
)
from bestguess.wordle.kernels.collisions import tile_collisions
from bestguess.wordle.kernels.state import MAX_COLLISIONS

_AHEAD = 8 * LANES
_SMALL_GROUP = 12


@inline
def _add_collisions(
    total: Vector, cells: Array, offsets: Array, units: Array, size: int, column: int
) -> Vector:
    """Add the collisions within one small group, by comparing every two rows."""
    first = load(cells, offsets[0] + column)
    prefetch(cells, offsets[0] + column + _AHEAD)
    for i in range(1, size):
        prefetch(cells, offsets[i] + column + _AHEAD)
        label = load(cells, offsets[i] + column)
        gap = label ^ first
        for j in range(1, i):
            gap = minimum(gap, label ^ load(cells, offsets[j] + column))
        total = where(gap == 0, total + units[i], total)
    return total


@compiled
def count_collisions(
    cells: Array,
    groups: Array,
    keys: Array,
    order: Array,
    weights: Array,
    first: int,
    limit: int,
    offsets: Array,
    ends: Array,
    units: Array,
    collisions: Array,
    out: Array,
) -> None:
    """Write, for each guess from tile `first` on, the weight that would still collide.

    `keys` is each answer's feedback so far, and `order` sorts it. Counts past `limit` fall short.
    """
    count = kept = 0
    for i in range(len(order)):
        tied = i + 1 < len(order) and keys[order[i + 1]] == keys[order[i]]
        if tied or kept > ends[count]:
            offsets[kept] = order[i] * cells.shape[1]
            units[kept] = weights[order[i]]
            kept += 1
            if not tied:
                offsets[kept], units[kept] = offsets[kept - 1], 0  # the row that pads a group
                count += 1
                kept += 1
                ends[count] = kept
    out[:] = 0
    for group in range(count):
        start, size = ends[group], ends[group + 1] - ends[group] - 1
        rows, group_units = offsets[start:], units[start:]
        for tile in range(first, len(groups)):
            column = tile * LANES
            total = load(out, column)
            if mask_bits(total < limit) == 0:
                continue
            if size <= _SMALL_GROUP:
                store(out, column, _add_collisions(total, cells, rows, group_units, size, column))
            else:
                every, most = int64(-1), int64(MAX_COLLISIONS)
                tile_collisions(
                    cells, rows, group_units, size, column, groups[tile], most, every, collisions
                )
                store(out, column, total + load(collisions, 0))
