"""The counting bounds of all openers' groups, 512 groups at a time, for equally likely words.

A set of n words costs at least 3n - s, where s is the most groups that a guess makes of it, plus
one if that guess is in it. Here each bit of a vector stands for one set. Joining the vectors of
the words that get the same feedback gives the sets that have such a group, and those are counted
in binary, a vector for each digit. Similar sets share a batch, so that it has few words.
"""

from bestguess.engine.calling import LANES, Array, Record
from bestguess.engine.compiler.lanes import Lanes, filled, load, lowest_bit, mask_bits, store
from bestguess.engine.compiler.marks import compiled, inline, int64, unsigned
from bestguess.wordle.kernels.bounds import FEW, keep, recall, seal_key
from bestguess.wordle.kernels.clues import bit_at, push_clues
from bestguess.wordle.kernels.state import (
    ABREAST,
    COUNTED,
    DIGITS,
    EVERY_GUESS,
    LABELS,
    Layout,
    Pad,
    Tally,
)


@inline
def _as_node(layout: Layout, pad: Pad, group: Record) -> Record:
    """With the group's whole key, and its clues on the stack."""
    node = pad.nodes[1, 0]
    node.depth, node.start, node.size, node.turns = 1, 0, group.size, pad.nodes[0, 0].turns - 1
    node.low, node.high, pad.members[1, 0] = group.low, group.high, group.word
    low, high = push_clues(layout, pad, pad.nodes[0, 0], group.guess, node)
    seal_key(node, low, high)
    return node


@compiled
def list_groups(
    layout: Layout, pad: Pad, signs: Array, guesses: Array, sums: Array, found: Array
) -> int:
    """Describe each of the guesses' groups that is too large to be settled by its candidates."""
    stride, count = len(layout.cells) // len(signs), 0
    for guess in guesses:
        for label in range(len(sums)):
            group = sums[label]
            group.low = group.high = group.size = group.any = 0
            group.all, group.guess, group.label = -1, guess, label
        for word in range(len(signs)):
            group = sums[layout.cells[word * stride + guess]]
            group.size, group.word = group.size + 1, word
            group.low += layout.keys[word, 0]
            group.high += layout.keys[word, 1]
            group.all &= signs[word]
            group.any |= signs[word]
        for label in range(len(sums)):
            if sums[label].size > FEW:
                found[count] = sums[label]
                found[count].key = _as_node(layout, pad, sums[label]).low
                count += 1
    return count


@compiled
def _enrol(layout: Layout, pad: Pad, signs: Array, groups: Array, tally: Tally) -> None:
    stride = len(layout.cells) // len(signs)
    for at in range(len(groups)):
        group, byte, bit = groups[at], at >> 3, 1 << (at & 7)
        shared, allowed = group.all, group.any
        for word in range(len(signs)):
            fits = (shared & ~signs[word]) | (signs[word] & ~allowed) == 0
            if fits and layout.cells[word * stride + group.guess] == group.label:
                tally.holding[word * LANES + byte] |= bit
        for clue in pad.clues[: _as_node(layout, pad, group).clues]:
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
def _take(tally: Tally, at: int) -> Lanes:
    sets = load(tally.meeting, at * LANES)
    store(tally.meeting, at * LANES, filled(tally.meeting, 0))
    return sets


@inline
def _add_four(tally: Tally, at: int, ones: Lanes, twos: Lanes) -> tuple[Lanes, Lanes, Lanes]:
    ones, first = _add(ones, _take(tally, at), _take(tally, at + 1))
    ones, second = _add(ones, _take(tally, at + 2), _take(tally, at + 3))
    twos, carry = _add(twos, first, second)
    return ones, twos, carry


@inline
def _count(tally: Tally, place: int, labels: int) -> int:
    """Add one guess's groups to `start`. Returns a bit for each byte of sets with an overflow."""
    start, total, over = tally.start, tally.total, filled(tally.total, 0)
    ones, twos, fours = load(start, 0), load(start, LANES), load(start, 2 * LANES)
    for digit in range(3, DIGITS):
        store(total, digit * LANES, load(start, digit * LANES))
    for at in range(place * LABELS, place * LABELS + labels, 8):
        ones, twos, early = _add_four(tally, at, ones, twos)
        ones, twos, late = _add_four(tally, at + 4, ones, twos)
        fours, carry = _add(fours, early, late)
        for digit in range(3, DIGITS):
            before = load(total, digit * LANES)
            store(total, digit * LANES, before ^ carry)
            carry &= before
        over |= carry
    store(total, 0, ones)
    store(total, LANES, twos)
    store(total, 2 * LANES, fours)
    over &= load(tally.barred, place * LANES) ^ 255
    store(tally.over, 0, over)
    return int(mask_bits(over != 0))


@inline
def _note_records(tally: Tally, guess: int, bytes_over: int) -> None:
    while bytes_over:
        byte, bytes_over = lowest_bit(bytes_over), bytes_over & (bytes_over - 1)
        for bit in range(8):
            if tally.over[byte] >> bit & 1:
                score = tally.scores[8 * byte + bit] + 1
                for digit in range(DIGITS):
                    score += (tally.total[digit * LANES + byte] >> bit & 1) << digit
                for digit in range(DIGITS):
                    others = tally.start[digit * LANES + byte] & ~(1 << bit)
                    tally.start[digit * LANES + byte] = others | (~score >> digit & 1) << bit
                tally.scores[8 * byte + bit], tally.guesses[8 * byte + bit] = score, guess


@compiled
def _score(layout: Layout, pad: Pad, as_word: Array, tally: Tally, words: int, held: int) -> None:
    """Score the guesses in hand. Places past `held` are barred for every set."""
    holding, meeting, abreast = tally.holding, tally.meeting, tally.abreast
    abreast[held:], tally.barred[held * LANES :] = abreast[0], 255
    stride, columns = (
        len(layout.cells) // len(tally.words),
        (abreast[0], abreast[1], abreast[2], abreast[3]),
    )
    for word in tally.words[:words]:
        sets, row = load(holding, word * LANES), layout.cells[unsigned(word * stride) :]
        for place in range(ABREAST):
            at = (place * LABELS + row[unsigned(columns[place])]) * LANES
            store(meeting, at, load(meeting, at) | sets)
    for place in range(ABREAST):
        guess = abreast[place]
        labels = pad.lists.groups[0, guess >> 6]
        if as_word[guess] >= 0:
            store(meeting, (place * LABELS + labels) * LANES, load(holding, as_word[guess] * LANES))
        _note_records(tally, guess, _count(tally, place, labels + 1))


@compiled
def count_groups(
    layout: Layout, pad: Pad, signs: Array, as_word: Array, groups: Array, tally: Tally
) -> None:
    """Put a batch's bounds in the table, as `count` would. The tally must be new."""
    _enrol(layout, pad, signs, groups, tally)
    words, facts = _list_used(tally.holding, tally.words), _list_used(tally.needing, tally.facts)
    tally.start[:], lists, held = 255, pad.lists, int64(0)
    for guess in range(lists.lengths[0]):
        if guess % LANES == 0 and lists.heads[0, guess >> 6] < _least(tally.scores[: len(groups)]):
            break  # no later guess makes as many groups, even of all the words
        barred = filled(tally.barred, 0)
        for fact in tally.facts[:facts]:
            lacks = 255 * (1 - bit_at(lists.masks[0, fact], guess))
            barred |= load(tally.needing, fact * LANES) & lacks
        store(tally.barred, held * LANES, barred)
        tally.abreast[held] = guess
        held += mask_bits(barred != 255) != 0
        if held == ABREAST:
            _score(layout, pad, as_word, tally, words, held)
            held = int64(0)
    _score(layout, pad, as_word, tally, words, held)
    for at in range(len(groups)):
        node = _as_node(layout, pad, groups[at])
        node.bound, node.guess = 3 * node.size - tally.scores[at], tally.guesses[at]
        node.stage = COUNTED
        if not recall(layout, node, int64(EVERY_GUESS)):
            keep(layout, node, int64(EVERY_GUESS), node.size << 12)
