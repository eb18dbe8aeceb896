"""The counting bounds of many first guesses' groups, 512 groups at a time, by bit slicing.

A guess's score on a group is the weight of the heads of the subgroups that it makes there, and its
own saving. Each bit of a vector stands for one group. Joining the vectors of the words that get the
same feedback gives the groups that have such a subgroup, and those are counted in binary, with a
vector for each digit. Weights are rounded down to a few tiers, and the subgroups are counted again
as each tier's words join, which adds up their heads. Similar groups share a batch, so that it has
few words.
"""

from bestguess.engine.calling import LANES, Array, Record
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
from bestguess.wordle.kernels.bounds import FEW
from bestguess.wordle.kernels.legality import bit_at, push_clues
from bestguess.wordle.kernels.objective import collision_price, cost_of_guesses, counts_guesses
from bestguess.wordle.kernels.state import (
    COUNTED,
    EVERY_GUESS,
    EXACT,
    LARGE_GROUP,
    TRIED,
    UNROLL,
    Batch,
    Layout,
    Scratch,
)
from bestguess.wordle.kernels.transpositions import complete_key, load_node, save_node


@inline
def _as_node(layout: Layout, scratch: Scratch, group: Record) -> Record:
    """Return a group as a node, with its whole key, and its clues on the stack."""
    node = scratch.nodes[1, 0]
    node.depth, node.start, node.size, node.turns = 1, 0, group.size, scratch.nodes[0, 0].turns - 1
    node.key_low, node.key_high = group.key_low, group.key_high
    scratch.members[1, 0] = group.word
    low, high = push_clues(layout, scratch, scratch.nodes[0, 0], group.guess, node)
    complete_key(node, low, high)
    return node


@inline
def _likely_collisions(group: Record) -> int:
    """Estimate on the low side: the best guess makes 20 groups of 25 words, and 60 of 120."""
    return int(group.weight * (group.size - 8) / (group.size + 112))


@compiled
def list_groups(
    layout: Layout,
    scratch: Scratch,
    fact_bits: Array,
    guesses: Array,
    lacking: Array,
    sums: Array,
    found: Array,
) -> int:
    """Describe each guess's largest groups, as many as are likely to make up what it lacks."""
    stride = len(layout.cells) // len(fact_bits)
    count = 0
    for guess, lack in zip(guesses, lacking):  # noqa: B905
        labels = scratch.lists.groups[0, guess >> 6]
        for label in range(labels):
            group = sums[label]
            group.key_low = group.key_high = group.size = group.weight = group.any = 0
            group.all, group.guess, group.label = -1, guess, label
        for word in range(len(fact_bits)):
            group = sums[layout.cells[word * stride + guess]]
            group.size += 1
            group.word = word
            group.weight += layout.weights[word]
            group.key_low += layout.keys[word, 0]
            group.key_high += layout.keys[word, 1]
            group.all &= fact_bits[word]
            group.any |= fact_bits[word]
        for label in range(labels):  # which come largest first
            if sums[label].size > FEW and (lack > 0 or sums[label].size >= LARGE_GROUP):
                lack -= _likely_collisions(sums[label])
                found[count] = sums[label]
                found[count].key = _as_node(layout, scratch, sums[label]).key_low
                count += 1
    return count


@compiled
def _enter_groups(
    layout: Layout, scratch: Scratch, fact_bits: Array, groups: Array, batch: Batch
) -> None:
    """Set each group's bit for the words that it holds, and for the facts that it needs."""
    stride = len(layout.cells) // len(fact_bits)
    for at in range(len(groups)):
        group, byte, bit = groups[at], at >> 3, 1 << (at & 7)
        shared, allowed = group.all, group.any
        for word in range(len(fact_bits)):
            fits = (shared & ~fact_bits[word]) | (fact_bits[word] & ~allowed) == 0
            if fits and layout.cells[word * stride + group.guess] == group.label:
                batch.holding[word * LANES + byte] |= bit
                batch.totals[at] += batch.units[word]
                slack = layout.weights[word] - batch.unit * batch.units[word]
                batch.slacks[at] = max(batch.slacks[at], slack)
        for clue in scratch.clues[: _as_node(layout, scratch, group).clues]:
            batch.needing[(clue >> 1) * LANES + byte] |= bit


@compiled
def _list_used(vectors: Array, used: Array) -> int:
    """List the vectors that have any bit set, and return how many there are."""
    count = 0
    for row in range(len(used)):
        used[count] = row
        count += mask_bits(load(vectors, row * LANES) != 0) != 0
    return count


@inline
def _least(scores: Array) -> int:
    least: int = scores[0]
    for score in scores:
        least = min(least, score)
    return least


@inline
def _full_adder(digit: Vector, first: Vector, second: Vector) -> tuple[Vector, Vector]:
    """Return a binary digit with two more added, and the carry."""
    odd = digit ^ first
    return odd ^ second, (digit & first) | (odd & second)


@inline
def _take(batch: Batch, at: int, kept: int) -> Vector:
    sets = load(batch.meeting, at * LANES)
    store(batch.meeting, at * LANES, sets & kept)
    return sets


@inline
def _add_four(
    batch: Batch, at: int, kept: int, ones: Vector, twos: Vector
) -> tuple[Vector, Vector, Vector]:
    ones, first = _full_adder(ones, _take(batch, at, kept), _take(batch, at + 1, kept))
    ones, second = _full_adder(ones, _take(batch, at + 2, kept), _take(batch, at + 3, kept))
    twos, carry = _full_adder(twos, first, second)
    return ones, twos, carry


@inline
def _count(batch: Batch, place: int, labels: int, kept: int) -> None:
    """Add one guess's subgroups to its total. They are cleared, unless `kept` is all ones."""
    digits, span = len(batch.start), len(batch.meeting) // (UNROLL * LANES)
    total, overflow = batch.total[place * digits :], load(batch.overflow, place * LANES)
    ones, twos, fours = load(total, 0), load(total, LANES), load(total, 2 * LANES)
    for at in range(place * span, place * span + labels, 8):
        ones, twos, early = _add_four(batch, at, kept, ones, twos)
        ones, twos, late = _add_four(batch, at + 4, kept, ones, twos)
        fours, carry = _full_adder(fours, early, late)
        for digit in range(3 * LANES, digits, LANES):
            before = load(total, digit)
            store(total, digit, before ^ carry)
            carry &= before
        overflow |= carry
    store(total, 0, ones)
    store(total, LANES, twos)
    store(total, 2 * LANES, fours)
    store(batch.overflow, place * LANES, overflow)


@inline
def _read_counter(digits: Array, length: int, at: int) -> int:
    """Return one group's number, from the vectors of its digits."""
    number = 0
    for digit in range(length // LANES):
        number += (digits[digit * LANES + (at >> 3)] >> (at & 7) & 1) << digit
    return number


@compiled
def _note_best_scores(batch: Batch) -> None:
    """Note the totals that overflowed, which are new best scores, and start the next from those."""
    digits, improved = len(batch.start), 0
    for place in range(UNROLL):
        overflow = load(batch.overflow, place * LANES) & (load(batch.illegal, place * LANES) ^ 255)
        store(batch.overflow, place * LANES, overflow)
        bytes_set = mask_bits(overflow != 0)
        improved |= bytes_set
        while bytes_set:
            byte = lowest_bit(bytes_set)
            bytes_set &= bytes_set - 1
            for at in range(8 * byte, 8 * byte + 8):
                if batch.overflow[place * LANES + byte] >> (at & 7) & 1:
                    score = _read_counter(batch.total[place * digits :], digits, at)
                    score += (1 << (digits // LANES)) - _read_counter(batch.start, digits, at)
                    if score > batch.scores[at]:
                        batch.scores[at], batch.guesses[at] = score, batch.in_hand[place]
    while improved:
        byte = lowest_bit(improved)
        improved &= improved - 1
        for digit in range(digits // LANES):
            bits = 0
            for bit in range(8):
                bits |= (~batch.scores[8 * byte + bit] >> digit & 1) << bit
            batch.start[digit * LANES + byte] = bits


@compiled
def _score(layout: Layout, scratch: Scratch, as_word: Array, batch: Batch, held: int) -> None:
    """Score the guesses in hand. Places past `held` are illegal for every set."""
    holding, meeting, in_hand = batch.holding, batch.meeting, batch.in_hand
    packed, words, ends = batch.packed, batch.words, batch.ends
    in_hand[held:] = in_hand[0]
    batch.illegal[held * LANES :] = 255
    batch.overflow[:] = 0
    cells, digits = layout.cells, len(batch.start)
    stride = len(cells) // len(words)
    span = len(meeting) // (UNROLL * LANES)
    a, b = unsigned(in_hand[0]), unsigned(in_hand[1])
    c, d = unsigned(in_hand[2]), unsigned(in_hand[3])
    for place in range(UNROLL):
        for digit in range(0, digits, LANES):
            store(batch.total, place * digits + digit, load(batch.start, digit))
    for tier in range(batch.units[0], 0, -1):
        for i in range(unsigned(ends[tier + 1]), unsigned(ends[tier])):
            sets, row = load(packed, i * LANES), unsigned(words[i] * stride)
            labels = cells[row + a], cells[row + b], cells[row + c], cells[row + d]
            for place in range(UNROLL):
                at = (place * span + labels[place]) * LANES
                store(meeting, at, load(meeting, at) | sets)
        for place in range(UNROLL):
            used, own = scratch.lists.groups[0, in_hand[place] >> 6], as_word[in_hand[place]]
            if own >= 0 and counts_guesses(layout) and batch.units[own] >= tier:
                store(meeting, (place * span + used) * LANES, load(holding, own * LANES))
            _count(batch, place, used + 1, 255 if tier > 1 else 0)
    _note_best_scores(batch)


@inline
def _save_bounds(layout: Layout, scratch: Scratch, groups: Array, batch: Batch) -> None:
    for at in range(len(groups)):
        node = _as_node(layout, scratch, groups[at])
        collisions = batch.unit * (batch.totals[at] - batch.scores[at])
        node.guess = batch.guesses[at]
        if counts_guesses(layout):
            node.bound = cost_of_guesses(
                layout, 2 * groups[at].weight + collisions - batch.slacks[at]
            )
            node.stage = COUNTED
        else:  # two turns are left, so collisions are losses
            node.bound = collision_price(layout, node) * collisions
            node.stage = EXACT
        if batch.slacks[at]:  # with weights that are not rounded, a count may find more
            node.stage = TRIED
        if not load_node(layout, node, int64(EVERY_GUESS)):
            save_node(layout, node, int64(EVERY_GUESS), node.size << 12)


@compiled
def bound_batch(
    layout: Layout, scratch: Scratch, fact_bits: Array, as_word: Array, groups: Array, batch: Batch
) -> None:
    """Put some groups' counting bounds in the table. The batch must be new."""
    _enter_groups(layout, scratch, fact_bits, groups, batch)
    words = _list_used(batch.holding, batch.words)
    facts = _list_used(batch.needing, batch.facts)
    for i in range(words):  # side by side, they take less of the cache
        store(batch.packed, i * LANES, load(batch.holding, batch.words[i] * LANES))
        batch.ends[: batch.units[batch.words[i]] + 1] = i + 1
    batch.start[:] = 255
    lists, held = scratch.lists, int64(0)
    stride = len(layout.cells) // len(fact_bits)
    for guess in range(lists.lengths[0]):
        for i in range(guess % LANES, words, LANES):  # a few rows of the next tile each time
            prefetch(layout.cells, batch.words[i] * stride + guess + LANES)
        if guess % LANES == 0:
            most = lists.heads[0, guess >> 6] // batch.unit + batch.units[0]
            if most <= _least(batch.scores[: len(groups)]):
                break  # no later guess scores more, even on all the words
        illegal = filled(batch.illegal, 0)
        for fact in batch.facts[:facts]:
            lacks = 255 * (1 - bit_at(lists.masks[0, fact], guess))
            illegal |= load(batch.needing, fact * LANES) & lacks
        store(batch.illegal, held * LANES, illegal)
        batch.in_hand[held] = guess
        held += mask_bits(illegal != 255) != 0
        if held == UNROLL:
            _score(layout, scratch, as_word, batch, held)
            held = int64(0)
    _score(layout, scratch, as_word, batch, held)
    _save_bounds(layout, scratch, groups, batch)
