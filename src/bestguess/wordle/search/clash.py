"""For 64 guesses at once, the weight of the words that share a group with a heavier word.

That weight is the guess's clash. Row i starts at `cells[offsets[i] + column]`, weighs `units[i]`,
and rows come heaviest first, padded to a multiple of four with weightless ones.
"""

from bestguess.engine.compile import Array, helper, inline
from bestguess.engine.lanes import LANES, Lanes, filled, lesser, load, mask_bits, prefetch, where

_PLANE_LABELS = 64  # labels that one pass of `_by_planes` covers
_PASS_COST = 20  # of such a pass over one row, in comparisons of two rows
_AHEAD = 2 * LANES


@inline
def row_cost(size: int, groups: int) -> int:
    """Roughly the cycles that one row of one tile takes."""
    return 4 + min(size // 2, _PASS_COST * ((groups + _PLANE_LABELS - 1) // _PLANE_LABELS))


@inline
def _by_pairs(
    cells: Array, offsets: Array, units: Array, size: int, column: int, limit: int
) -> Lanes:
    """Compare every two rows, four at a time. Gives up once no lane can stay under the limit."""
    clash = filled(units, 0)
    for i in range(0, size, 4):
        for ahead in range(4):
            prefetch(cells, offsets[i + ahead] + column + _AHEAD)
        a, b = load(cells, offsets[i] + column), load(cells, offsets[i + 1] + column)
        c, d = load(cells, offsets[i + 2] + column), load(cells, offsets[i + 3] + column)
        # A row's gap is zero in the lanes where an earlier row has the same label.
        gap_a, gap_b, gap_c = filled(cells, 1), a ^ b, lesser(a ^ c, b ^ c)
        gap_d = lesser(lesser(a ^ d, b ^ d), c ^ d)
        for j in range(i):
            earlier = load(cells, offsets[j] + column)
            gap_a, gap_b = lesser(gap_a, a ^ earlier), lesser(gap_b, b ^ earlier)
            gap_c, gap_d = lesser(gap_c, c ^ earlier), lesser(gap_d, d ^ earlier)
        clash = where(gap_a == 0, clash + units[i], clash)
        clash = where(gap_b == 0, clash + units[i + 1], clash)
        clash = where(gap_c == 0, clash + units[i + 2], clash)
        clash = where(gap_d == 0, clash + units[i + 3], clash)
        if mask_bits(clash < limit) == 0:
            break
    return clash


@inline
def _mark(seen: Lanes, repeats: Lanes, here: Lanes, bit: Lanes) -> tuple[Lanes, Lanes]:
    return where(here, seen | bit, seen), where(here, seen, repeats)


@inline
def _by_planes(
    cells: Array, offsets: Array, units: Array, size: int, column: int, groups: int
) -> Lanes:
    """Tick labels off in a bit set for each lane, held as eight planes of eight bits a pass."""
    clash, none, one = filled(units, 0), filled(cells, 0), filled(cells, 1)
    for base in range(0, groups, _PLANE_LABELS):
        p0 = p1 = p2 = p3 = p4 = p5 = p6 = p7 = none
        for i in range(size):
            prefetch(cells, offsets[i] + column + LANES)
            label = load(cells, offsets[i] + column) ^ base
            plane, bit = label >> 3, one << (label & 7)
            p0, seen = _mark(p0, none, plane == 0, bit)
            p1, seen = _mark(p1, seen, plane == 1, bit)
            p2, seen = _mark(p2, seen, plane == 2, bit)
            p3, seen = _mark(p3, seen, plane == 3, bit)
            p4, seen = _mark(p4, seen, plane == 4, bit)
            p5, seen = _mark(p5, seen, plane == 5, bit)
            p6, seen = _mark(p6, seen, plane == 6, bit)
            p7, seen = _mark(p7, seen, plane == 7, bit)
            clash = where((seen & bit) != 0, clash + units[i], clash)
    return clash


@helper
def tile_clashes(
    cells: Array, offsets: Array, units: Array, size: int, column: int, groups: int, limit: int
) -> Lanes:
    """Exact in the lanes that end under the limit, and at least the limit in the others."""
    if row_cost(size, groups) - 4 < size // 2 and limit > 1:
        return _by_planes(cells, offsets, units, size, column, groups)
    return _by_pairs(cells, offsets, units, size, column, limit)
