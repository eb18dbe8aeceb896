"""The counting bounds of all openers' groups, 512 groups at a time, for equally likely words.

A set of n words costs at least 3n - s, where s is the most groups that a guess makes of it, plus
one if that guess is in it. Here each bit of a vector stands for one set. Joining the vectors of
the words that get the same feedback gives the sets that have such a group, and those are counted
in binary, a vector for each digit. Similar sets share a batch, so that it has few words.
"""

from typing import NamedTuple

import numpy as np

from bestguess.engine.compile import Array, helper, inline, int64, kernel, unsigned
from bestguess.engine.lanes import (
    LANES,
    Lanes,
    filled,
    load,
    lowest_bit,
    mask_bits,
    prefetch,
    store,
)
from bestguess.engine.table import aligned_zeros
from bestguess.wordle.search.bounds import FEW, keep, recall, seal_key
from bestguess.wordle.search.state import COUNTED, EVERY_GUESS, Layout, Pad

BATCH = 8 * LANES
_DIGITS = 9
_LABELS = 256 + 8  # one more stands for the guess itself, and they are counted in eights
_ABREAST = 4  # guesses, so that one's stores need not wait for each other

# `all` and `any` have a bit for each common fact that is true of all its words, or of any.
GROUP = np.dtype([(name, np.int64) for name in "low high size all any guess label".split()])


class Tally(NamedTuple):
    """Vectors, flat, with a bit for each set of a batch."""

    holding: Array  # [word]: the sets that hold it
    packed: Array  # the same for the batch's words alone
    tile: Array  # their labels under 64 guesses
    meeting: Array  # [guess abreast, label]: the sets with a word that gets this feedback
    start: Array  # [digit]: so far below the top that a better score than the best overflows
    total: Array  # [digit]
    words: Array  # not vectors: the batch's words; and for each set,
    scores: Array  # the best score
    guesses: Array  # and the first guess to reach it


def new_tally(words: int) -> Tally:
    vectors = (words, words, words, _ABREAST * _LABELS, _DIGITS, _DIGITS + 1)
    numbers = (np.zeros(count, np.int64) for count in (words, BATCH, BATCH))
    return Tally(*(aligned_zeros(count * LANES, np.uint8) for count in vectors), *numbers)


@kernel
def list_groups(layout: Layout, signs: Array, guesses: Array, sums: Array, found: Array) -> int:
    """Describe each of the guesses' groups that is too large to be settled by its candidates."""
    stride, count = len(layout.cells) // len(signs), 0
    for guess in guesses:
        for label in range(len(sums)):
            group = sums[label]
            group.low = group.high = group.size = group.any = 0
            group.all, group.guess, group.label = -1, guess, label
        for word in range(len(signs)):
            group = sums[layout.cells[word * stride + guess]]
            group.size += 1
            group.low += layout.keys[word, 0]
            group.high += layout.keys[word, 1]
            group.all &= signs[word]
            group.any |= signs[word]
        for label in range(len(sums)):
            if sums[label].size > FEW:
                found[count] = sums[label]
                count += 1
    return count


@helper
def _enrol(layout: Layout, signs: Array, groups: Array, tally: Tally) -> int:
    """Fill in `holding` and `words`, and return how many words there are."""
    stride, count = len(layout.cells) // len(signs), 0
    for at in range(len(groups)):
        group = groups[at]
        shared, allowed = group.all, group.any
        for word in range(len(signs)):
            fits = (shared & ~signs[word]) | (signs[word] & ~allowed) == 0
            if fits and layout.cells[word * stride + group.guess] == group.label:
                tally.holding[word * LANES + (at >> 3)] |= 1 << (at & 7)
    for word in range(len(signs)):
        tally.words[count] = word
        count += mask_bits(load(tally.holding, word * LANES) != 0) != 0
    return count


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
def _count(tally: Tally, first: int, labels: int) -> int:
    """Add one guess's groups to `start`. Returns a bit for each byte of sets with an overflow."""
    start, total, over = tally.start, tally.total, filled(tally.total, 0)
    ones, twos, fours = load(start, 0), load(start, LANES), load(start, 2 * LANES)
    for digit in range(3, _DIGITS):
        store(total, digit * LANES, load(start, digit * LANES))
    for at in range(first, first + labels, 8):
        ones, twos, early = _add_four(tally, at, ones, twos)
        ones, twos, late = _add_four(tally, at + 4, ones, twos)
        fours, carry = _add(fours, early, late)
        for digit in range(3, _DIGITS):
            before = load(total, digit * LANES)
            store(total, digit * LANES, before ^ carry)
            carry &= before
        over |= carry
    store(total, 0, ones)
    store(total, LANES, twos)
    store(total, 2 * LANES, fours)
    store(total, _DIGITS * LANES, over)
    return int(mask_bits(over != 0))


@inline
def _note_records(tally: Tally, guess: int, bytes_over: int) -> None:
    while bytes_over:
        byte, bytes_over = lowest_bit(bytes_over), bytes_over & (bytes_over - 1)
        for bit in range(8):
            if tally.total[_DIGITS * LANES + byte] >> bit & 1:
                score = tally.scores[8 * byte + bit] + 1
                for digit in range(_DIGITS):
                    score += (tally.total[digit * LANES + byte] >> bit & 1) << digit
                for digit in range(_DIGITS):
                    others = tally.start[digit * LANES + byte] & ~(1 << bit)
                    tally.start[digit * LANES + byte] = others | (~score >> digit & 1) << bit
                tally.scores[8 * byte + bit], tally.guesses[8 * byte + bit] = score, guess


@kernel
def count_groups(
    layout: Layout, pad: Pad, signs: Array, as_word: Array, groups: Array, tally: Tally
) -> None:
    """Put a batch's bounds in the table, as `count` would. The tally must be new."""
    words, stride = _enrol(layout, signs, groups, tally), len(layout.cells) // len(signs)
    holding, meeting, cells, lists = tally.holding, tally.meeting, layout.cells, pad.lists
    tile, packed = tally.tile, tally.packed
    for row in range(words):
        store(packed, row * LANES, load(holding, tally.words[row] * LANES))
    tally.start[:] = 255
    for guess in range(0, lists.lengths[0], _ABREAST):
        if guess % LANES == 0:
            least = int64(1 << _DIGITS)
            for at in range(len(groups)):
                least = min(least, tally.scores[at])
            if lists.heads[0, guess >> 6] < least:
                break  # no later guess makes as many groups, even of all the words
            for row in range(words):
                at = tally.words[row] * stride + guess
                prefetch(cells, at + LANES)
                store(tile, row * LANES, load(cells, at))
        for row in range(words):
            sets = load(packed, row * LANES)
            for i in range(_ABREAST):
                at = (i * _LABELS + tile[unsigned(row * LANES + (guess & 63) + i)]) * LANES
                store(meeting, at, load(meeting, at) | sets)
        labels = lists.groups[0, guess >> 6]
        for i in range(_ABREAST):
            if as_word[guess + i] >= 0:
                own = load(holding, as_word[guess + i] * LANES)
                store(meeting, (i * _LABELS + labels) * LANES, own)
            _note_records(tally, guess + i, _count(tally, i * _LABELS, labels + 1))
    node = pad.nodes[1, 0]
    for at in range(len(groups)):
        node.depth, node.size = 1, groups[at].size
        node.low, node.high = groups[at].low, groups[at].high
        node.bound, node.guess = 3 * node.size - tally.scores[at], tally.guesses[at]
        node.stage = COUNTED
        seal_key(pad, node, int64(0), int64(0))
        if not recall(layout, node, int64(EVERY_GUESS)):
            keep(layout, node, int64(EVERY_GUESS), node.size << 12)
