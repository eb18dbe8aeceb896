"""The collisions of 64 guesses at once: the weight that shares a group with a heavier word.

Row i starts at `cells[offsets[i] + column]` and weighs `units[i]`. Rows come heaviest first, padded
to an even number with a weightless one. Collisions are summed in lanes as wide as the units. Each
method gives up once no lane can stay under the limit.
"""

from bestguess.engine.calling import LANES, Array
from bestguess.engine.compiler.decorators import compiled, inline, unsigned
from bestguess.engine.compiler.vectors import (
    NARROW,
    Vector,
    filled_narrow,
    load_narrow,
    low_power,
    mask_bits,
    minimum,
    prefetch,
    store,
    where,
)

_MAX_FOR_PAIRS = 24
_PASS_LABELS = 32
_AHEAD = 2 * LANES
_NARROW_BITS = -1 if NARROW == LANES else (1 << NARROW) - 1


@inline
def row_cost(size: int) -> int:
    """Return roughly the cycles that one row of one tile takes."""
    return 8 + min(size, _MAX_FOR_PAIRS) // 2


@inline
def _by_pairs(
    cells: Array, offsets: Array, units: Array, size: int, column: int, limit: int
) -> Vector:
    """Compare every two rows. Taking more than two at a time would not fit AVX2's registers."""
    total = filled_narrow(units, 0)
    for i in range((size + 1) // 2):
        first, second = offsets[unsigned(2 * i)] + column, offsets[unsigned(2 * i + 1)] + column
        prefetch(cells, first + _AHEAD)
        prefetch(cells, second + _AHEAD)
        a, b = load_narrow(cells, first), load_narrow(cells, second)
        # A row's gap is zero in the lanes where an earlier row has the same label.
        gap_a, gap_b = filled_narrow(cells, 1), a ^ b
        for j in range(i):
            c = load_narrow(cells, offsets[unsigned(2 * j)] + column)
            d = load_narrow(cells, offsets[unsigned(2 * j + 1)] + column)
            gap_a = minimum(gap_a, minimum(a ^ c, a ^ d))
            gap_b = minimum(gap_b, minimum(b ^ c, b ^ d))
        total += where(gap_a == 0, filled_narrow(units, units[unsigned(2 * i)]), 0)
        total += where(gap_b == 0, filled_narrow(units, units[unsigned(2 * i + 1)]), 0)
        if mask_bits(total < limit) == 0:
            break
    return total


@inline
def _tick(plane: Vector, repeats: Vector, here: Vector, bit: Vector) -> tuple[Vector, Vector]:
    ticked = where(here, bit, 0)
    return plane | ticked, repeats | (plane & ticked)


@inline
def _by_planes(
    cells: Array, offsets: Array, units: Array, size: int, column: int, groups: int, limit: int
) -> Vector:
    """Tick labels off in a bit set for each lane, held as four planes of eight bits a pass.

    The largest groups have the lowest labels, so the first pass finds most of the collisions.
    """
    total, none = filled_narrow(units, 0), filled_narrow(cells, 0)
    for base in range(0, groups, _PASS_LABELS):
        p0 = p1 = p2 = p3 = none
        for i in range(size):
            prefetch(cells, offsets[i] + column + LANES)
            label = load_narrow(cells, offsets[i] + column)
            plane, bit = label & ~7, low_power(label)
            p0, repeats = _tick(p0, none, plane == base, bit)
            p1, repeats = _tick(p1, repeats, plane == base + 8, bit)
            p2, repeats = _tick(p2, repeats, plane == base + 16, bit)
            p3, repeats = _tick(p3, repeats, plane == base + 24, bit)
            total += where(repeats != 0, filled_narrow(units, units[i]), 0)
            if i & 3 == 3 and mask_bits(total < limit) == 0:
                return total
    return total


@compiled
def tile_collisions(
    cells: Array,
    offsets: Array,
    units: Array,
    size: int,
    column: int,
    groups: int,
    limit: int,
    wanted: int,
    collisions: Array,
) -> int:
    """Return the bits of `wanted` whose guesses stay under the limit, and fill in `collisions`."""
    under = 0
    for lane in range(0, LANES, NARROW):
        if wanted >> lane & _NARROW_BITS:
            if size > _MAX_FOR_PAIRS and limit > 1:
                total = _by_planes(cells, offsets, units, size, column + lane, groups, limit)
            else:
                total = _by_pairs(cells, offsets, units, size, column + lane, limit)
            store(collisions, lane, total)
            under |= mask_bits(total < limit) << lane
    return under & wanted
