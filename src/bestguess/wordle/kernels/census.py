"""The counting bounds of many openers' groups, 512 groups at a time.

Each bit of a vector stands for one set. Joining the vectors of the words that get the same
feedback gives the sets that have such a group, and those are counted in binary, a vector for each
digit. Weights are rounded down to a few tiers, and the groups are counted again as each tier's
words join, which adds up their heads. Similar sets share a batch, so that it has few words.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.decorators import compiled, inline, int64, unsigned
from bestguess.engine.compiler.lanes import (
    Lanes,
    filled,
    load,
    lowest_bit,
    mask_bits,
    prefetch,
    store,
)
from bestguess.wordle.kernels.bounds import FEW, keep, recall, seal_key
from bestguess.wordle.kernels.clues import bit_at, push_clues
from bestguess.wordle.kernels.state import (
    ABREAST,
    COUNTED,
    EVERY_GUESS,
    EXACT,
    SIZES,
    TRIED,
    Layout,
    Scratch,
    Tally,
)


@inline
def _as_node(layout: Layout, scratch: Scratch, group: Record) -> Record:
    """With the group's whole key, and its clues on the stack."""
    node = scratch.nodes[1, 0]
    node.depth, node.start, node.size, node.turns = 1, 0, group.size, scratch.nodes[0, 0].turns - 1
    node.low, node.high, scratch.members[1, 0] = group.low, group.high, group.word
    low, high = push_clues(layout, scratch, scratch.nodes[0, 0], group.guess, node)
    seal_key(node, low, high)
    return node


@inline
def _likely_collision(group: Record) -> int:
    """On the low side: the best guess makes some twenty groups of 25 words, and sixty of 120."""
    return int(group.weight * (group.size - 8) / (group.size + 112))


@compiled
def list_groups(
    layout: Layout,
    scratch: Scratch,
    signs: Array,
    guesses: Array,
    lacking: Array,
    sums: Array,
    found: Array,
) -> int:
    """Describe each guess's largest groups, as many as are likely to make up what it lacks."""
    stride, count = len(layout.cells) // len(signs), 0
    for guess, lack in zip(guesses, lacking):  # noqa: B905
        labels = scratch.lists.groups[0, guess >> 6]
        for label in range(labels):
            group = sums[label]
            group.low = group.high = group.size = group.weight = group.any = 0
            group.all, group.guess, group.label = -1, guess, label
        for word in range(len(signs)):
            group = sums[layout.cells[word * stride + guess]]
            group.size, group.word = group.size + 1, word
            group.weight += layout.weights[word]
            group.low += layout.keys[word, 0]
            group.high += layout.keys[word, 1]
            group.all &= signs[word]
            group.any |= signs[word]
        for label in range(labels):  # which come largest first
            if sums[label].size > FEW and (lack > 0 or sums[label].size >= SIZES):
                lack -= _likely_collision(sums[label])
                found[count] = sums[label]
                found[count].key = _as_node(layout, scratch, sums[label]).low
                count += 1
    return count


@compiled
def _enrol(layout: Layout, scratch: Scratch, signs: Array, groups: Array, tally: Tally) -> None:
    stride = len(layout.cells) // len(signs)
    for at in range(len(groups)):
        group, byte, bit = groups[at], at >> 3, 1 << (at & 7)
        shared, allowed = group.all, group.any
        for word in range(len(signs)):
            fits = (shared & ~signs[word]) | (signs[word] & ~allowed) == 0
            if fits and layout.cells[word * stride + group.guess] == group.label:
                tally.holding[word * LANES + byte] |= bit
                tally.totals[at] += tally.units[word]
                slack = layout.weights[word] - tally.unit * tally.units[word]
                tally.slacks[at] = max(tally.slacks[at], slack)
        for clue in scratch.clues[: _as_node(layout, scratch, group).clues]:
            tally.needing[(clue >> 1) * LANES + byte] |= bit


@compiled
def _list_used(vectors: Array, used: Array) -> int:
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
def _add(digit: Lanes, first: Lanes, second: Lanes) -> tuple[Lanes, Lanes]:
    """The digit with two more added, and the carry."""
    odd = digit ^ first
    return odd ^ second, (digit & first) | (odd & second)


@inline
def _take(tally: Tally, at: int, kept: int) -> Lanes:
    sets = load(tally.meeting, at * LANES)
    store(tally.meeting, at * LANES, sets & kept)
    return sets


@inline
def _add_four(
    tally: Tally, at: int, kept: int, ones: Lanes, twos: Lanes
) -> tuple[Lanes, Lanes, Lanes]:
    ones, first = _add(ones, _take(tally, at, kept), _take(tally, at + 1, kept))
    ones, second = _add(ones, _take(tally, at + 2, kept), _take(tally, at + 3, kept))
    twos, carry = _add(twos, first, second)
    return ones, twos, carry


@inline
def _count(tally: Tally, place: int, labels: int, kept: int) -> None:
    """Add one guess's groups to its total. They are cleared, unless `kept` is all ones."""
    digits, room = len(tally.start), len(tally.meeting) // (ABREAST * LANES)
    total, over = tally.total[place * digits :], load(tally.over, place * LANES)
    ones, twos, fours = load(total, 0), load(total, LANES), load(total, 2 * LANES)
    for at in range(place * room, place * room + labels, 8):
        ones, twos, early = _add_four(tally, at, kept, ones, twos)
        ones, twos, late = _add_four(tally, at + 4, kept, ones, twos)
        fours, carry = _add(fours, early, late)
        for digit in range(3 * LANES, digits, LANES):
            before = load(total, digit)
            store(total, digit, before ^ carry)
            carry &= before
        over |= carry
    store(total, 0, ones)
    store(total, LANES, twos)
    store(total, 2 * LANES, fours)
    store(tally.over, place * LANES, over)


@inline
def _number(digits: Array, length: int, at: int) -> int:
    number = 0
    for digit in range(length // LANES):
        number += (digits[digit * LANES + (at >> 3)] >> (at & 7) & 1) << digit
    return number


@compiled
def _note_records(tally: Tally) -> None:
    """The totals began so far below the top that only a better score than the best overflows."""
    digits, improved = len(tally.start), 0
    for place in range(ABREAST):
        over = load(tally.over, place * LANES) & (load(tally.barred, place * LANES) ^ 255)
        store(tally.over, place * LANES, over)
        octets = mask_bits(over != 0)
        improved |= octets
        while octets:
            byte, octets = lowest_bit(octets), octets & (octets - 1)
            for at in range(8 * byte, 8 * byte + 8):
                if tally.over[place * LANES + byte] >> (at & 7) & 1:
                    score = _number(tally.total[place * digits :], digits, at)
                    score += (1 << digits // LANES) - _number(tally.start, digits, at)
                    if score > tally.scores[at]:
                        tally.scores[at], tally.guesses[at] = score, tally.abreast[place]
    while improved:
        byte, improved = lowest_bit(improved), improved & (improved - 1)
        for digit in range(digits // LANES):
            bits = 0
            for bit in range(8):
                bits |= (~tally.scores[8 * byte + bit] >> digit & 1) << bit
            tally.start[digit * LANES + byte] = bits


@compiled
def _score(layout: Layout, scratch: Scratch, as_word: Array, tally: Tally, held: int) -> None:
    """Score the guesses in hand. Places past `held` are barred for every set."""
    holding, meeting, abreast = tally.holding, tally.meeting, tally.abreast
    abreast[held:], tally.barred[held * LANES :], tally.over[:] = abreast[0], 255, 0
    stride, room = len(layout.cells) // len(tally.words), len(meeting) // (ABREAST * LANES)
    cells, packed, words, ends, digits = (
        layout.cells,
        tally.packed,
        tally.words,
        tally.ends,
        len(tally.start),
    )
    a, b = unsigned(abreast[0]), unsigned(abreast[1])
    c, d = unsigned(abreast[2]), unsigned(abreast[3])
    for place in range(ABREAST):
        for digit in range(0, digits, LANES):
            store(tally.total, place * digits + digit, load(tally.start, digit))
    for tier in range(tally.units[0], 0, -1):
        for i in range(unsigned(ends[tier + 1]), unsigned(ends[tier])):
            sets, row = load(packed, i * LANES), unsigned(words[i] * stride)
            labels = cells[row + a], cells[row + b], cells[row + c], cells[row + d]
            for place in range(ABREAST):
                at = (place * room + labels[place]) * LANES
                store(meeting, at, load(meeting, at) | sets)
        for place in range(ABREAST):
            used, own = scratch.lists.groups[0, abreast[place] >> 6], as_word[abreast[place]]
            if own >= 0 and layout.guess_cost and tally.units[own] >= tier:
                store(meeting, (place * room + used) * LANES, load(holding, own * LANES))
            _count(tally, place, used + 1, 255 * (tier > 1))
    _note_records(tally)


@compiled
def count_groups(
    layout: Layout, scratch: Scratch, signs: Array, as_word: Array, groups: Array, tally: Tally
) -> None:
    """Put a batch's bounds in the table, as `count` would. The tally must be new."""
    _enrol(layout, scratch, signs, groups, tally)
    words, facts = _list_used(tally.holding, tally.words), _list_used(tally.needing, tally.facts)
    for i in range(words):  # side by side, they take less of the cache
        store(tally.packed, i * LANES, load(tally.holding, tally.words[i] * LANES))
        tally.ends[: tally.units[tally.words[i]] + 1] = i + 1
    tally.start[:], lists, held, stride = (
        255,
        scratch.lists,
        int64(0),
        len(layout.cells) // len(signs),
    )
    for guess in range(lists.lengths[0]):
        for i in range(guess % LANES, words, LANES):  # a few rows of the next tile each time
            prefetch(layout.cells, tally.words[i] * stride + guess + LANES)
        if guess % LANES == 0:
            most = lists.heads[0, guess >> 6] // tally.unit + tally.units[0]
            if most <= _least(tally.scores[: len(groups)]):
                break  # no later guess scores more, even on all the words
        barred = filled(tally.barred, 0)
        for fact in tally.facts[:facts]:
            lacks = 255 * (1 - bit_at(lists.masks[0, fact], guess))
            barred |= load(tally.needing, fact * LANES) & lacks
        store(tally.barred, held * LANES, barred)
        tally.abreast[held] = guess
        held += mask_bits(barred != 255) != 0
        if held == ABREAST:
            _score(layout, scratch, as_word, tally, held)
            held = int64(0)
    _score(layout, scratch, as_word, tally, held)
    for at in range(len(groups)):
        node, weight = _as_node(layout, scratch, groups[at]), groups[at].weight
        collision = tally.unit * (tally.totals[at] - tally.scores[at])
        node.bound = (
            2 * weight + collision - tally.slacks[at]
            if layout.guess_cost
            else layout.penalty * collision
        )
        node.guess, node.stage = tally.guesses[at], COUNTED if layout.guess_cost else EXACT
        node.stage = TRIED if tally.slacks[at] else node.stage
        if not recall(layout, node, int64(EVERY_GUESS)):
            keep(layout, node, int64(EVERY_GUESS), node.size << 12)
