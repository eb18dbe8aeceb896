"""The counting bound of every legal guess at a node, and the queue of guesses in that order.

A guess costs at least 2W - own + collision, where W is the node's weight, `own` the guess's weight
as a candidate: every word but the guess takes two guesses, and those that collision take a third.
A guess's rank is `collision - own` in coarse units, rounded down so that the bound still holds.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.decorators import compiled, inline, int64
from bestguess.engine.compiler.lanes import lowest_bit
from bestguess.wordle.kernels.clues import count_legal, tiles_of
from bestguess.wordle.kernels.collisions import row_cost, tile_collisions
from bestguess.wordle.kernels.state import INFINITE, Layout, Scratch

_MOST_UNITS = 65_000  # sums are in 16 bits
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
    """Where guesses are free, collisions cost nothing until they are losses."""
    return bool(layout.guess_cost or node.turns == 2)


@inline
def entry_bound(layout: Layout, node: Record, entry: int) -> int:
    bound = layout.guess_cost * 2 * node.weight + (entry >> _GUESS_BITS << _shift(node))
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
def _mark_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    """A word that can be the answer may always be played."""
    shift = _shift(node)
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        guess, own = layout.as_guess[word], -(-layout.weights[word] >> shift) * layout.guess_cost
        column = scratch.lists.columns[node.level, guess]
        scratch.legal[column >> 6] |= 1 << (column & 63)
        scratch.own[column] = own
        scratch.own_tiles[column >> 6] = max(scratch.own_tiles[column >> 6], own)


@inline
def _unmark_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    for i in range(node.size):
        guess = layout.as_guess[scratch.members[node.depth, node.start + i]]
        column = scratch.lists.columns[node.level, guess]
        scratch.own[column] = scratch.own_tiles[column >> 6] = 0


@inline
def _load_rows(layout: Layout, scratch: Scratch, node: Record, gather: bool) -> None:
    shift = _shift(node)
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        scratch.offsets[i] = i * LANES if gather else scratch.lists.rows[node.level, word]
        scratch.units[i] = scratch.small_units[i] = layout.weights[word] >> shift
    scratch.offsets[node.size] = scratch.offsets[0]
    scratch.units[node.size] = scratch.small_units[node.size] = 0


@inline
def _gather(cells: Array, scratch: Scratch, node: Record, tile: int) -> tuple[int, int, int, int]:
    """Copy the next 64 legal guesses side by side, and strike them from `legal`.

    Returns the tile to go on from, a bit for each lane filled, their most groups and largest own.
    """
    lists, count, groups, own = scratch.lists, 0, 0, 0
    while count < LANES and tile < tiles_of(lists, node.level):
        if scratch.legal[tile] == 0:
            tile += 1
            continue
        column = tile * LANES + lowest_bit(scratch.legal[tile])
        scratch.legal[tile] &= scratch.legal[tile] - 1
        scratch.picked[count] = column
        groups, own = max(groups, lists.groups[node.level, tile]), max(own, scratch.own[column])
        count += 1
    for i in range(node.size):
        row = cells[lists.rows[node.level, scratch.members[node.depth, node.start + i]] :]
        copy = scratch.gathered[i * LANES :]
        for lane in range(count):
            copy[lane] = row[scratch.picked[lane]]
    return tile, -1 if count == LANES else (1 << count) - 1, groups, own


@inline
def _lanes_under(
    cells: Array, scratch: Scratch, node: Record, column: int, groups: int, limit: int, lanes: int
) -> int:
    """Those of a tile's `lanes` whose collision is under the limit, with that in `collisions`."""
    offsets, size, collisions = scratch.offsets, node.size, scratch.collisions
    if node.weight <= _MOST_SMALL_UNITS:
        limit = min(limit, _MOST_SMALL_UNITS + 1)
        return tile_collisions(
            cells, offsets, scratch.small_units, size, column, groups, limit, lanes, collisions
        )
    return tile_collisions(
        cells, offsets, scratch.units, size, column, groups, limit, lanes, collisions
    )


@compiled
def scan(layout: Layout, scratch: Scratch, node: Record, budget: int, only_first: bool) -> int:
    """Of the candidates and the guesses marked in `legal`, queue those whose bound is under the
    budget, or only the first of them.

    Returns the length of the queue, which is a heap in the node's row of `queues`.
    """
    run, queue, shift, lists = (
        scratch.run[0],
        scratch.queues[node.depth],
        _shift(node),
        scratch.lists,
    )
    # With two turns left, a word that collisions is lost.
    last_chance = node.turns == 2
    rate = max(layout.penalty, 1) if last_chance else 1
    most = 1 if last_chance and layout.penalty == 0 else _MOST_UNITS + 1
    budget = budget if _is_bounding(layout, node) else INFINITE
    limit = min(-(layout.guess_cost * 2 * node.weight - budget >> shift), rate * (_MOST_UNITS + 1))
    _mark_candidates(layout, scratch, node)
    level, tiles, cost = node.level, tiles_of(lists, node.level), row_cost(node.size)
    guesses, used = count_legal(scratch.legal, tiles)
    gather = guesses * (cost + _GATHER_COST) < used * LANES * cost
    _load_rows(layout, scratch, node, gather)
    source = lists.cells if level else layout.cells
    cells = scratch.gathered if gather else source
    # The heaviest word may be the guess, and rounding each row down can hide up to a unit a row.
    slack = scratch.units[0] + (node.size + 1 if shift else 0)
    count = tile = 0
    while tile < tiles:
        if node.weight - lists.heads[level, tile] >= max(limit, 0) + slack << shift:
            break  # group heads never weigh more on a subset than where the list was made
        if gather:
            start = 0
            tile, lanes, groups, own = _gather(source, scratch, node, tile)
        else:
            start = tile * LANES
            lanes, groups, own = (
                scratch.legal[tile],
                lists.groups[level, tile],
                scratch.own_tiles[tile],
            )
            tile += 1
        under = min((limit + own + rate - 1) // rate if last_chance else limit + own, most)
        if lanes == 0 or under <= 0:
            continue
        run.effort += node.size * (cost + gather * _GATHER_COST)
        lanes = _lanes_under(cells, scratch, node, start, groups, under, lanes)
        while lanes:
            lane = lowest_bit(lanes)
            lanes &= lanes - 1
            column = scratch.picked[lane] if gather else start + lane
            rank = rate * scratch.collisions[lane] - scratch.own[column]
            if rank < limit:
                count = 1 if only_first else count + 1
                queue[count - 1] = rank << _GUESS_BITS | lists.guesses[level, column]
                limit = rank if only_first else limit
    _unmark_candidates(layout, scratch, node)
    for at in range(count // 2 - 1, -1, -1):
        _sift(queue, count, at)
    run.effort += 500 + 20 * count
    return count
