"""The counting bound of every legal guess at a node, and the queue of guesses in that order.

A guess costs at least 2W - own + clash, where W is the node's weight and `own` the guess's weight
as a candidate: every word but the guess takes two guesses, and those that clash take a third.
A guess's rank is `clash - own` in coarse units, rounded down so that the bound still holds.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.lanes import lowest_bit
from bestguess.engine.compiler.marks import compiled, inline, int64
from bestguess.wordle.kernels.clash import row_cost, tile_clashes
from bestguess.wordle.kernels.clues import count_legal, tiles_of
from bestguess.wordle.kernels.state import INFINITE, Layout, Pad

_MOST_UNITS = 65_000  # clashes are summed in 16 bits
_MOST_SMALL_UNITS = 254  # or in 8, which is quicker
_GUESS_BITS = 24
_GATHER_COST = 250  # cycles to copy one row of 64 scattered guesses


@inline
def _shift(node: Record) -> int:
    """The scan's unit is two to this power, since dividing is slow."""
    bits = 0
    while node.weight >> bits >= _MOST_UNITS:
        bits += 1
    return bits


@inline
def entry_guess(entry: int) -> int:
    return entry & ((1 << _GUESS_BITS) - 1)


@inline
def _is_bounding(layout: Layout, node: Record) -> bool:
    """Where guesses are free, a clash costs nothing until it is a loss, and only orders them."""
    return bool(layout.fare or node.turns == 2)


@inline
def entry_bound(layout: Layout, node: Record, entry: int) -> int:
    bound = layout.fare * 2 * node.weight + (entry >> _GUESS_BITS << _shift(node))
    return int(bound * _is_bounding(layout, node))


@inline
def is_decided(node: Record) -> bool:
    """Whether its entries' bounds are their costs."""
    return bool(node.turns == 2 and _shift(node) == 0)


@inline
def _sift(queue: Array, count: int, at: int) -> None:
    entry = queue[at]
    while 2 * at + 1 < count:
        child = 2 * at + 1
        child += child + 1 < count and queue[child + 1] < queue[child]
        if entry <= queue[child]:
            break
        queue[at] = queue[child]
        at = child
    queue[at] = entry


@compiled
def pop(queue: Array, count: int) -> int:
    """Take the first entry from a heap of `count`."""
    entry: int = queue[0]
    queue[0] = queue[count - 1]
    _sift(queue, count - 1, int64(0))
    return entry


@inline
def _mark_candidates(layout: Layout, pad: Pad, node: Record) -> None:
    """A word that can be the answer may always be played."""
    shift = _shift(node)
    for i in range(node.size):
        word = pad.members[node.depth, node.start + i]
        guess, own = layout.as_guess[word], -(-layout.weights[word] >> shift) * layout.fare
        column = pad.lists.columns[node.level, guess]
        pad.legal[column >> 6] |= 1 << (column & 63)
        pad.own[column] = own
        pad.own_tiles[column >> 6] = max(pad.own_tiles[column >> 6], own)


@inline
def _unmark_candidates(layout: Layout, pad: Pad, node: Record) -> None:
    for i in range(node.size):
        guess = layout.as_guess[pad.members[node.depth, node.start + i]]
        column = pad.lists.columns[node.level, guess]
        pad.own[column] = pad.own_tiles[column >> 6] = 0


@inline
def _load_rows(layout: Layout, pad: Pad, node: Record, gather: bool) -> None:
    shift = _shift(node)
    for i in range(node.size):
        word = pad.members[node.depth, node.start + i]
        pad.offsets[i] = i * LANES if gather else pad.lists.rows[node.level, word]
        pad.units[i] = pad.small_units[i] = layout.weights[word] >> shift
    pad.offsets[node.size] = pad.offsets[0]
    pad.units[node.size] = pad.small_units[node.size] = 0


@inline
def _gather(cells: Array, pad: Pad, node: Record, tile: int) -> tuple[int, int, int, int]:
    """Copy the next 64 legal guesses side by side, and strike them from `legal`.

    Returns the tile to go on from, a bit for each lane filled, their most groups and largest own.
    """
    lists, count, groups, own = pad.lists, 0, 0, 0
    while count < LANES and tile < tiles_of(lists, node.level):
        if pad.legal[tile] == 0:
            tile += 1
            continue
        column = tile * LANES + lowest_bit(pad.legal[tile])
        pad.legal[tile] &= pad.legal[tile] - 1
        pad.picked[count] = column
        groups, own = max(groups, lists.groups[node.level, tile]), max(own, pad.own[column])
        count += 1
    for i in range(node.size):
        row = cells[lists.rows[node.level, pad.members[node.depth, node.start + i]] :]
        copy = pad.gathered[i * LANES :]
        for lane in range(count):
            copy[lane] = row[pad.picked[lane]]
    return tile, -1 if count == LANES else (1 << count) - 1, groups, own


@inline
def _lanes_under(
    cells: Array, pad: Pad, node: Record, column: int, groups: int, limit: int, lanes: int
) -> int:
    """Those of a tile's `lanes` whose clash is under the limit, with that in `clashes`."""
    offsets, size, clashes = pad.offsets, node.size, pad.clashes
    if node.weight <= _MOST_SMALL_UNITS:
        limit = min(limit, _MOST_SMALL_UNITS + 1)
        return tile_clashes(
            cells, offsets, pad.small_units, size, column, groups, limit, lanes, clashes
        )
    return tile_clashes(cells, offsets, pad.units, size, column, groups, limit, lanes, clashes)


@compiled
def scan(layout: Layout, pad: Pad, node: Record, budget: int, only_first: bool) -> int:
    """Of the candidates and the guesses marked in `legal`, queue those whose bound is under the
    budget, or only the first of them.

    Returns the length of the queue, which is a heap in the node's row of `queues`.
    """
    run, queue, shift, lists = pad.run[0], pad.queues[node.depth], _shift(node), pad.lists
    # With two turns left, a word that clashes is lost.
    last_chance = node.turns == 2
    rate = max(layout.penalty, 1) if last_chance else 1
    most = 1 if last_chance and layout.penalty == 0 else _MOST_UNITS + 1
    budget = budget if _is_bounding(layout, node) else INFINITE
    limit = min(-(layout.fare * 2 * node.weight - budget >> shift), rate * (_MOST_UNITS + 1))
    _mark_candidates(layout, pad, node)
    level, tiles, cost = node.level, tiles_of(lists, node.level), row_cost(node.size)
    guesses, used = count_legal(pad.legal, tiles)
    gather = guesses * (cost + _GATHER_COST) < used * LANES * cost
    _load_rows(layout, pad, node, gather)
    source = lists.cells if level else layout.cells
    cells = pad.gathered if gather else source
    # The heaviest word may be the guess, and rounding each row down can hide up to a unit a row.
    slack = pad.units[0] + (node.size + 1 if shift else 0)
    count = tile = 0
    while tile < tiles:
        if node.weight - lists.heads[level, tile] >= max(limit, 0) + slack << shift:
            break  # group heads never weigh more on a subset than where the list was made
        if gather:
            start = 0
            tile, lanes, groups, own = _gather(source, pad, node, tile)
        else:
            start = tile * LANES
            lanes, groups, own = pad.legal[tile], lists.groups[level, tile], pad.own_tiles[tile]
            tile += 1
        under = min((limit + own + rate - 1) // rate if last_chance else limit + own, most)
        if lanes == 0 or under <= 0:
            continue
        run.effort += node.size * (cost + gather * _GATHER_COST)
        lanes = _lanes_under(cells, pad, node, start, groups, under, lanes)
        while lanes:
            lane = lowest_bit(lanes)
            lanes &= lanes - 1
            column = pad.picked[lane] if gather else start + lane
            rank = rate * pad.clashes[lane] - pad.own[column]
            if rank < limit:
                count = 1 if only_first else count + 1
                queue[count - 1] = rank << _GUESS_BITS | lists.guesses[level, column]
                limit = rank if only_first else limit
    _unmark_candidates(layout, pad, node)
    for at in range(count // 2 - 1, -1, -1):
        _sift(queue, count, at)
    run.effort += 500 + 20 * count
    return count
