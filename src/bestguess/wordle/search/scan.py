"""The counting bound of every legal guess at a node, and the queue of guesses in that order.

A guess costs at least 2W - own + clash, where W is the node's weight and `own` the guess's weight
as a candidate: every word but the guess takes two guesses, and those that clash take a third.
A guess's rank is `clash - own` in coarse units, rounded down so that the bound still holds.
"""

from bestguess.engine.compile import Array, Record, helper, inline, int64
from bestguess.engine.lanes import LANES, lowest_bit, mask_bits, store
from bestguess.wordle.search.clash import row_cost, tile_clashes
from bestguess.wordle.search.clues import count_legal, mark_legal
from bestguess.wordle.search.state import Layout, Pad

_MOST_UNITS = 65_000  # clashes are summed in 16 bits
_GUESS_BITS = 24
_GATHER_COST = 48  # cycles to copy one row of 64 scattered guesses


@inline
def unit_of(node: Record) -> int:
    return int((node.weight + _MOST_UNITS - 1) // _MOST_UNITS)


@inline
def entry_guess(entry: int) -> int:
    return entry & ((1 << _GUESS_BITS) - 1)


@inline
def entry_bound(node: Record, entry: int) -> int:
    return int(2 * node.weight + (entry >> _GUESS_BITS) * unit_of(node))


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


@helper
def pop(queue: Array, count: int) -> int:
    """Take the first entry from a heap of `count`."""
    entry: int = queue[0]
    queue[0] = queue[count - 1]
    _sift(queue, count - 1, int64(0))
    return entry


@inline
def _load_rows(layout: Layout, pad: Pad, node: Record, stride: int, gather: bool) -> None:
    unit = unit_of(node)
    for i in range(node.size):
        word = pad.members[node.depth, node.start + i]
        pad.offsets[i] = i * LANES if gather else word * stride
        pad.units[i] = layout.weights[word] // unit
        column, own = layout.columns[word], (layout.weights[word] + unit - 1) // unit
        pad.own[column] = own
        pad.own_tiles[column >> 6] = max(pad.own_tiles[column >> 6], own)
    for i in range(node.size, node.size + 3):
        pad.offsets[i], pad.units[i] = pad.offsets[0], 0


@inline
def _mark_candidates(layout: Layout, pad: Pad, node: Record) -> None:
    """A word that can be the answer may always be played."""
    for i in range(node.size):
        column = layout.columns[pad.members[node.depth, node.start + i]]
        pad.legal[column >> 6] |= 1 << (column & 63)


@inline
def _unload_rows(layout: Layout, pad: Pad, node: Record) -> None:
    for i in range(node.size):
        column = layout.columns[pad.members[node.depth, node.start + i]]
        pad.own[column] = pad.own_tiles[column >> 6] = 0


@inline
def _gather(layout: Layout, pad: Pad, node: Record, tile: int) -> tuple[int, int, int, int]:
    """Copy the next 64 legal guesses side by side, and strike them from `legal`.

    Returns the tile to go on from, a bit for each lane filled, their most groups and largest own.
    """
    count = groups = own = 0
    while count < LANES and tile < len(pad.legal):
        if pad.legal[tile] == 0:
            tile += 1
            continue
        guess = tile * LANES + lowest_bit(pad.legal[tile])
        pad.legal[tile] &= pad.legal[tile] - 1
        pad.picked[count] = guess
        groups, own = max(groups, layout.tile_groups[tile]), max(own, pad.own[guess])
        count += 1
    for i in range(node.size):
        labels, cells = layout.labels[pad.members[node.depth, node.start + i]], pad.gathered[i]
        for lane in range(count):
            cells[lane] = labels[pad.picked[lane]]
    return tile, -1 if count == LANES else (1 << count) - 1, groups, own


@helper
def scan(layout: Layout, pad: Pad, node: Record, budget: int, only_first: bool) -> int:
    """Queue the guesses whose bound is under the budget, or only the first of them.

    Returns the length of the queue, which is a heap in the node's row of `queues`.
    """
    run, queue, unit = pad.run[0], pad.queues[node.depth], unit_of(node)
    # With two turns left, a word that clashes is lost.
    last_chance = run.turns - node.depth == 2
    rate = max(layout.penalty, 1) if last_chance else 1
    most = 1 if last_chance and layout.penalty == 0 else _MOST_UNITS + 1
    limit = min((budget - 2 * node.weight + unit - 1) // unit, rate * (_MOST_UNITS + 1))
    mark_legal(layout.clue_masks, pad.clues, node.clues, pad.legal)
    _mark_candidates(layout, pad, node)
    guesses, tiles = count_legal(pad.legal)
    cost = row_cost(node.size, layout.tile_groups[0])
    gather = guesses * (cost + _GATHER_COST) < tiles * LANES * cost
    _load_rows(layout, pad, node, layout.labels.shape[1], gather)
    cells = pad.gathered if gather else layout.labels
    heaviest = pad.own[layout.columns[pad.members[node.depth, node.start]]]
    # Rounding each row down can hide up to one unit a row.
    slack = heaviest + (node.size if unit > 1 else 0)
    count = tile = 0
    while tile < len(pad.legal):
        if (node.weight - layout.tile_heads[tile]) // unit - slack >= max(limit, 0):
            break  # group heads never weigh more on a subset than at the root
        if gather:
            column = 0
            tile, lanes, groups, own = _gather(layout, pad, node, tile)
        else:
            column = tile * LANES
            lanes, groups, own = pad.legal[tile], layout.tile_groups[tile], pad.own_tiles[tile]
            tile += 1
        under = min((limit + own + rate - 1) // rate, most)
        if lanes == 0 or under <= 0:
            continue
        run.effort += node.size * (cost + gather * _GATHER_COST)
        clashes = tile_clashes(cells, pad.offsets, pad.units, node.size, column, groups, under)
        lanes &= mask_bits(clashes < under)
        store(pad.clashes, 0, clashes)
        while lanes:
            lane = lowest_bit(lanes)
            lanes &= lanes - 1
            guess = pad.picked[lane] if gather else column + lane
            rank = rate * pad.clashes[lane] - pad.own[guess]
            if rank < limit:
                count = 1 if only_first else count + 1
                queue[count - 1] = rank << _GUESS_BITS | guess
                limit = rank if only_first else limit
    _unload_rows(layout, pad, node)
    for at in range(count // 2 - 1, -1, -1):
        _sift(queue, count, at)
    run.effort += 500 + 20 * count
    return count
