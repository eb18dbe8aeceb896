"""The counting bound of every legal guess at a node, and the queue of guesses in that order.

After a guess, the next finds at most one word of each group: at best its heaviest, or head. The
other words collide with it, and take a third guess or more. So at a node of weight W a guess costs
at least 2W + collisions - saving, where the saving is its own weight as a candidate.

A queue's entry is a rank and a guess in one number. The rank is collisions - saving in coarse
units, rounded down so that the bound still holds.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.decorators import compiled, inline, int64
from bestguess.engine.compiler.vectors import lowest_bit
from bestguess.wordle.kernels.collisions import row_cost, tile_collisions
from bestguess.wordle.kernels.legality import count_legal, tiles_of
from bestguess.wordle.kernels.objective import (
    allows_losses,
    collision_price,
    collisions_cost,
    cost_of_guesses,
)
from bestguess.wordle.kernels.state import INFINITE, Layout, Scratch

_MAX_UNITS = 65_000  # sums are in 16 bits
_MAX_SMALL_UNITS = 254  # or in 8, which is quicker
_GUESS_BITS = 24
_GATHER_COST = 250  # cycles to copy one row of 64 scattered guesses


@inline
def _shift(node: Record) -> int:
    """Return the power of two that is the scan's unit. Dividing would be slow."""
    bits = 0
    while node.weight >> bits >= _MAX_UNITS:
        bits += 1
    return bits


@inline
def entry_guess(entry: int) -> int:
    return entry & ((1 << _GUESS_BITS) - 1)


@inline
def entry_bound(layout: Layout, node: Record, entry: int) -> int:
    if not collisions_cost(layout, node):
        return 0
    rank = entry >> _GUESS_BITS
    return int(cost_of_guesses(layout, 2 * node.weight) + (rank << _shift(node)))


@inline
def bounds_are_exact(node: Record) -> bool:
    """Return whether the bounds of a node's entries are their costs."""
    return bool(node.turns == 2 and _shift(node) == 0)


@inline
def _sift_down(queue: Array, count: int, at: int) -> None:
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
    _sift_down(queue, count - 1, int64(0))
    return entry


@inline
def _mark_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Note each candidate's saving, and mark it legal: it may always be played."""
    shift = _shift(node)
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        saving = cost_of_guesses(layout, -(-layout.weights[word] >> shift))  # rounded up
        column = scratch.lists.columns[node.level, layout.as_guess[word]]
        scratch.legal[column >> 6] |= 1 << (column & 63)
        scratch.savings[column] = saving
        scratch.tile_savings[column >> 6] = max(scratch.tile_savings[column >> 6], saving)


@inline
def _unmark_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    for i in range(node.size):
        guess = layout.as_guess[scratch.members[node.depth, node.start + i]]
        column = scratch.lists.columns[node.level, guess]
        scratch.savings[column] = scratch.tile_savings[column >> 6] = 0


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

    Returns the tile to go on from, a bit for each lane filled, their most groups and best saving.
    """
    lists = scratch.lists
    count = groups = saving = 0
    while count < LANES and tile < tiles_of(lists, node.level):
        if scratch.legal[tile] == 0:
            tile += 1
            continue
        column = tile * LANES + lowest_bit(scratch.legal[tile])
        scratch.legal[tile] &= scratch.legal[tile] - 1
        scratch.picked[count] = column
        groups = max(groups, lists.groups[node.level, tile])
        saving = max(saving, scratch.savings[column])
        count += 1
    for i in range(node.size):
        row = cells[lists.rows[node.level, scratch.members[node.depth, node.start + i]] :]
        copy = scratch.gathered[i * LANES :]
        for lane in range(count):
            copy[lane] = row[scratch.picked[lane]]
    return tile, -1 if count == LANES else (1 << count) - 1, groups, saving


@inline
def _lanes_under(
    cells: Array, scratch: Scratch, node: Record, column: int, groups: int, limit: int, lanes: int
) -> int:
    """Return those of a tile's `lanes` whose collisions are under the limit."""
    offsets, size, collisions = scratch.offsets, node.size, scratch.collisions
    if node.weight <= _MAX_SMALL_UNITS:
        limit = min(limit, _MAX_SMALL_UNITS + 1)
        return tile_collisions(
            cells, offsets, scratch.small_units, size, column, groups, limit, lanes, collisions
        )
    return tile_collisions(
        cells, offsets, scratch.units, size, column, groups, limit, lanes, collisions
    )


@compiled
def scan(layout: Layout, scratch: Scratch, node: Record, budget: int, only_best: bool) -> int:
    """Queue the guesses whose counting bounds are under the budget, or only the best of them.

    It considers the candidates, and the guesses marked in `legal`. Returns the queue's length.
    """
    lists, level = scratch.lists, node.level
    run, queue = scratch.run[0], scratch.queues[node.depth]

    # Step 1: turn the budget into a limit on ranks, rounding up.
    shift, price = _shift(node), collision_price(layout, node)
    last_chance = node.turns == 2  # a word that collides is lost
    most = 1 if last_chance and not allows_losses(layout) else _MAX_UNITS + 1
    if not collisions_cost(layout, node):
        budget = INFINITE
    limit = -((cost_of_guesses(layout, 2 * node.weight) - budget) >> shift)
    limit = min(limit, price * (_MAX_UNITS + 1))

    # Step 2: choose between reading whole tiles, and gathering a few scattered guesses.
    _mark_candidates(layout, scratch, node)
    tiles, cost = tiles_of(lists, level), row_cost(node.size)
    guesses, used = count_legal(scratch.legal, tiles)
    gather = guesses * (cost + _GATHER_COST) < used * LANES * cost
    _load_rows(layout, scratch, node, gather)
    source = lists.cells if level else layout.cells
    cells = scratch.gathered if gather else source
    if gather:
        cost += _GATHER_COST

    # Step 3: count the collisions of 64 guesses at a time.
    # The heaviest word may be the guess, and rounding each row down can hide up to a unit a row.
    slack = scratch.units[0] + (node.size + 1 if shift else 0)
    count = tile = 0
    while tile < tiles:
        if node.weight - lists.heads[level, tile] >= (max(limit, 0) + slack) << shift:
            break  # heads never weigh more on a subset than where the list was made
        if gather:
            start = 0
            tile, lanes, groups, saving = _gather(source, scratch, node, tile)
        else:
            start = tile * LANES
            lanes = scratch.legal[tile]
            groups = lists.groups[level, tile]
            saving = scratch.tile_savings[tile]
            tile += 1
        under = min((limit + saving + price - 1) // price if last_chance else limit + saving, most)
        if lanes == 0 or under <= 0:
            continue
        run.effort += node.size * cost
        lanes = _lanes_under(cells, scratch, node, start, groups, under, lanes)
        while lanes:
            lane = lowest_bit(lanes)
            lanes &= lanes - 1
            column = scratch.picked[lane] if gather else start + lane
            rank = price * scratch.collisions[lane] - scratch.savings[column]
            if rank < limit:
                count = 1 if only_best else count + 1
                queue[count - 1] = rank << _GUESS_BITS | lists.guesses[level, column]
                if only_best:
                    limit = rank
    _unmark_candidates(layout, scratch, node)

    # Step 4: make the queue a heap.
    for at in range(count // 2 - 1, -1, -1):
        _sift_down(queue, count, at)
    run.effort += 500 + 20 * count
    return count
