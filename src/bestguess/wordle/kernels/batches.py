"""The best score of any guess on each of 512 cells at once, by bit slicing.

A guess's score on a cell is the weight of the heads of the groups that it makes there, and its own
saving. Each bit of a vector stands for one cell. Joining the vectors of the words that get the same
feedback gives the cells that have such a group, and those are counted in binary. Weights are
rounded to a few tiers, and the groups are counted again as each tier's words join, which adds up
their heads. Only where that rough score could beat a cell's best is the exact one worked out.
"""

from bestguess.engine.calling import LANES, Array
from bestguess.engine.compiler.decorators import compiled, inline, int64, unsigned
from bestguess.engine.compiler.vectors import (
    Vector,
    filled,
    load,
    lowest_bit,
    mask_bits,
    prefetch,
    store,
)
from bestguess.wordle.kernels.cells import list_words
from bestguess.wordle.kernels.counters import add_many, add_one
from bestguess.wordle.kernels.legality import bit_at, push_clues, tiles_of, true_facts_bind
from bestguess.wordle.kernels.objective import collision_price, cost_of_guesses, counts_guesses
from bestguess.wordle.kernels.state import (
    BATCH,
    COUNTED,
    EVERY_GUESS,
    EXACT,
    UNROLL,
    Batch,
    Facts,
    Layout,
    Scratch,
)
from bestguess.wordle.kernels.transpositions import complete_key, load_node, save_node


@compiled
def _set_bar(batch: Batch, at: int, bar: int) -> None:
    """Start a cell's totals so that one whose rough score is over the bar sets the top digit."""
    digits, byte, bit = len(batch.start) // LANES, at >> 3, 1 << (at & 7)
    start = (1 << (digits - 1)) - 1 - max(bar, -1)
    for digit in range(digits):
        cleared = batch.start[digit * LANES + byte] & ~bit
        batch.start[digit * LANES + byte] = cleared | bit * (start >> digit & 1)


@inline
def _enter_cells(layout: Layout, facts: Facts, batch: Batch) -> None:
    """List each cell's words, and set its bit for those and for the facts that it needs."""
    end = 0
    for at in range(len(batch.cells)):
        cell, tally, byte, bit = batch.cells[at], batch.tallies[at], at >> 3, 1 << (at & 7)
        tally.first, end = end, end + cell.size
        list_words(layout, facts, cell, batch.members[tally.first :])
        for word in batch.members[tally.first : end]:
            batch.holding[word * LANES + byte] |= bit
            tally.slack += max(layout.weights[word] - batch.unit * batch.units[word], 0)
        for i in range(layout.facts.shape[1]):
            if true_facts_bind(layout) and cell.true >> i & 1:
                batch.needing[layout.facts[cell.guess, i] * LANES + byte] |= bit
        _set_bar(batch, at, int64(-1))


@inline
def _is_used(vectors: Array, row: int) -> bool:
    return bool(mask_bits(load(vectors, row * LANES) != 0))


@inline
def _pack_words(layout: Layout, scratch: Scratch, batch: Batch) -> int:
    """Put the batch's words side by side, where they take less of the cache. Returns how many."""
    count, places = 0, scratch.labels
    for word in batch.mixed:
        if _is_used(batch.holding, word):
            batch.words[count], batch.weights[count] = word, layout.weights[word]
            places[word] = count
            store(batch.packed, count * LANES, load(batch.holding, word * LANES))
            for tier in range(len(batch.tiers)):
                batch.ends[tier] += batch.units[word] >= batch.tiers[tier]
            count += 1
    for i in range(len(batch.members)):
        batch.members[i] = places[batch.members[i]]
    return count


@inline
def _list_needed(batch: Batch) -> int:
    """List the facts that any cell needs, and return how many there are."""
    count = 0
    for fact in range(len(batch.needed)):
        batch.needed[count] = fact
        count += _is_used(batch.needing, fact)
    return count


@inline
def _illegal_for(scratch: Scratch, batch: Batch, needed: int, guess: int) -> Vector:
    """Return the cells whose clues forbid a guess."""
    illegal = filled(batch.illegal, 0)
    for fact in batch.needed[:needed]:
        lacks = 255 * (1 - bit_at(scratch.lists.masks[0, fact], guess))
        illegal |= load(batch.needing, fact * LANES) & lacks
    return illegal


@inline
def _add_heads(scratch: Scratch, batch: Batch, first: int) -> None:
    """Add the rough weight of their heads to the totals of the guesses from `first` on."""
    meeting, packed, ends, tiers = batch.meeting, batch.packed, batch.ends, batch.tiers
    labels, groups = batch.tile[first % LANES :], scratch.lists.groups[0, first // LANES]
    span = len(meeting) // UNROLL
    for tier in range(len(tiers) - 1, 0, -1):
        if ends[tier] == 0:
            continue
        for i in range(unsigned(ends[tier + 1]), unsigned(ends[tier])):
            cells = load(packed, i * LANES)
            for place in range(UNROLL):
                at = place * span + labels[unsigned(i * LANES + place)] * LANES
                store(meeting, at, load(meeting, at) | cells)
        digit = lowest_bit(tiers[tier] - tiers[tier - 1])
        for place in range(UNROLL):
            add_many(batch.totals[place], digit, meeting[place * span :], groups, batch.carries)
    for place in range(UNROLL):
        for label in range(groups):
            store(meeting, place * span + label * LANES, filled(meeting, 0))


@inline
def _add_saving(layout: Layout, batch: Batch, total: Array, guess: int) -> None:
    """Add a guess's own weight, rounded up, for the cells that hold it."""
    word = batch.as_word[guess]
    if word >= 0 and counts_guesses(layout) and _is_used(batch.holding, word):
        units = -(-layout.weights[word] // batch.unit)
        while units:
            add_one(total, lowest_bit(units), load(batch.holding, word * LANES))
            units &= units - 1


@compiled
def _score_exactly(layout: Layout, batch: Batch, at: int, guess: int) -> None:
    """Score a guess on one cell. If that is the best yet, raise the bar for the rough scores."""
    tally, labels, marks = batch.tallies[at], batch.tile[guess % LANES :], batch.marks
    mark, score, word = guess * BATCH + at + 1, 0, batch.as_word[guess]
    if word >= 0 and batch.holding[word * LANES + (at >> 3)] >> (at & 7) & 1:
        score = cost_of_guesses(layout, layout.weights[word])
    for i in batch.members[tally.first : tally.first + batch.cells[at].size]:
        label = labels[unsigned(i * LANES)]
        score += batch.weights[i] * (marks[label] != mark)
        marks[label] = mark
    if score > tally.score:
        tally.score, tally.guess = score, guess
        _set_bar(batch, at, (score - tally.slack) // batch.unit)


@inline
def _score_promising(layout: Layout, batch: Batch, promising: Vector, guess: int) -> None:
    store(batch.carries, 0, promising)
    bytes_set = mask_bits(promising != 0)
    while bytes_set:
        byte = lowest_bit(bytes_set)
        bytes_set &= bytes_set - 1
        bits = int64(batch.carries[byte])
        while bits:
            _score_exactly(layout, batch, 8 * byte + lowest_bit(bits), guess)
            bits &= bits - 1


@compiled
def _score(layout: Layout, scratch: Scratch, batch: Batch, needed: int, first: int) -> None:
    """Score the guesses from `first` on, as many as are taken in hand at once."""
    any_legal = 0
    for place in range(UNROLL):
        illegal = _illegal_for(scratch, batch, needed, first + place)
        store(batch.illegal, place * LANES, illegal)
        any_legal |= mask_bits(illegal != 255)
    if not any_legal:
        return
    for place in range(UNROLL):
        for at in range(0, len(batch.start), LANES):
            store(batch.totals[place], at, load(batch.start, at))
    _add_heads(scratch, batch, first)
    for place in range(min(UNROLL, scratch.lists.lengths[0] - first)):
        total = batch.totals[place]
        _add_saving(layout, batch, total, first + place)
        legal = load(batch.illegal, place * LANES) ^ 255
        _score_promising(layout, batch, load(total, len(total) - LANES) & legal, first + place)


@inline
def _least_score(batch: Batch) -> int:
    least: int = batch.tallies[0].score
    for tally in batch.tallies:
        least = min(least, tally.score)
    return least


@inline
def _save_bound(layout: Layout, scratch: Scratch, batch: Batch, at: int) -> None:
    """Put a cell's counting bound in the table, as that of a group below the root."""
    cell, tally = batch.cells[at], batch.tallies[at]
    node, root = scratch.nodes[1, 0], scratch.nodes[0, 0]
    node.depth, node.start, node.size, node.turns = 1, 0, cell.size, root.turns - 1
    node.key_low = node.key_high = weight = 0
    for i in batch.members[tally.first : tally.first + cell.size]:
        word = scratch.members[1, 0] = batch.words[i]
        weight += layout.weights[word]
        node.key_low += layout.keys[word, 0]
        node.key_high += layout.keys[word, 1]
    low, high = push_clues(layout, scratch, root, cell.guess, node)
    complete_key(node, low, high)
    collisions, node.guess = weight - tally.score, tally.guess
    if counts_guesses(layout):
        node.bound, node.stage = cost_of_guesses(layout, 2 * weight + collisions), COUNTED
    else:  # two turns are left, so collisions are losses
        node.bound, node.stage = collision_price(layout, node) * collisions, EXACT
    if not load_node(layout, node, int64(EVERY_GUESS)):
        save_node(layout, node, int64(EVERY_GUESS), node.size << 12)


@compiled
def score_batch(layout: Layout, scratch: Scratch, facts: Facts, batch: Batch, save: int) -> None:
    """Find the best scores of a new batch's cells, and with `save` put them in the table."""
    _enter_cells(layout, facts, batch)
    words, needed = _pack_words(layout, scratch, batch), _list_needed(batch)
    for first in range(0, tiles_of(scratch.lists, 0) * LANES, UNROLL):
        if first % LANES == 0:
            most = scratch.lists.heads[0, first // LANES] + layout.weights[0]
            if most <= _least_score(batch):
                break  # no later guess scores more, even on all the words
            for i in range(words):
                start = scratch.lists.rows[0, batch.words[i]] + first
                store(batch.tile, i * LANES, load(layout.cells, start))
                prefetch(layout.cells, start + LANES)
        _score(layout, scratch, batch, needed, first)
    if save:
        for at in range(len(batch.cells)):
            _save_bound(layout, scratch, batch, at)
