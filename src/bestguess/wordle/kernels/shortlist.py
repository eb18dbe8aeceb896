"""Dropping dominated guesses at a node that is proving expensive, for itself and all below it.

A fact that is true of none of its words, or of all, tells nothing. A guess is dominated if another
tests the same relevant facts, or more of them where that cannot hurt. The rest are sorted and
labelled anew, so that scans read less and stop sooner.
"""

from bestguess.engine.calling import LANES, Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, int64
from bestguess.engine.compiler.vectors import load, lowest_bit, mask_bits, store
from bestguess.wordle.kernels.columns import mark_facts, write_column
from bestguess.wordle.kernels.legality import (
    bit_at,
    false_facts_bind,
    finer_is_better,
    mark_legal,
    tiles_of,
    true_facts_bind,
)
from bestguess.wordle.kernels.scan import entry_guess, pop, scan
from bestguess.wordle.kernels.state import EVERY_GUESS, INFINITE, LEVELS, Layout, Scratch

_GUESS_PRICE = 300  # cycles to see whether a guess is dominated
_FEW_LEFT = 16


@inline
def _stride(guesses: int) -> int:
    """Return the length of a row: an odd number of tiles, which spreads rows over the cache."""
    return (guesses + LANES - 1) // LANES * LANES | LANES


@inline
def _price(scratch: Scratch, node: Record) -> int:
    """Return the cycles that shortening takes, if most guesses stay."""
    return int(scratch.lists.lengths[node.level] * (_GUESS_PRICE + 5 * node.size))


@inline
def is_worth_shortening(layout: Layout, scratch: Scratch, node: Record) -> bool:
    """Return whether a node has been costly so far, and has many guesses left to try."""
    run, lists = scratch.run[0], scratch.lists
    space = len(lists.cells) - lists.ends[node.level]
    return bool(
        run.width == EVERY_GUESS
        and not node.shortened
        and node.level + 1 < LEVELS
        and node.queued >= _FEW_LEFT
        and node.turns > (2 if finer_is_better(layout) else 3)  # else few guesses are dropped
        and run.effort - node.began > _price(scratch, node)
        and node.size * _stride(lists.lengths[node.level]) <= space
    )


@inline
def _count_holders(layout: Layout, scratch: Scratch, node: Record, step: int) -> None:
    for i in range(node.size):
        for fact in layout.facts[layout.as_guess[scratch.members[node.depth, node.start + i]]]:
            scratch.holders[fact] += step


@inline
def _is_relevant(layout: Layout, scratch: Scratch, node: Record, fact: int) -> bool:
    """Return whether a fact splits the node's words, or would bind later guesses."""
    if scratch.holders[fact] == 0:
        return false_facts_bind(layout)
    return bool(scratch.holders[fact] < node.size or true_facts_bind(layout))


@inline
def _is_dominated(layout: Layout, scratch: Scratch, node: Record, column: int) -> bool:
    """Return whether another guess marked in `legal` does all that this one does."""
    masks, guess = scratch.lists.masks[node.level], scratch.lists.guesses[node.level, column]
    for start in range(0, tiles_of(scratch.lists, node.level), LANES):
        rivals = load(scratch.legal, start)
        for fact in layout.facts[guess]:
            if _is_relevant(layout, scratch, node, fact):
                rivals &= load(masks[fact], start)
        tiles = mask_bits(rivals != 0)
        if tiles and finer_is_better(layout):
            return True
        while tiles:
            store(scratch.rivals, 0, rivals)
            tile = lowest_bit(tiles)
            tiles &= tiles - 1
            lanes = scratch.rivals[tile]
            while lanes:
                rival = (start + tile) * LANES + lowest_bit(lanes)
                if scratch.relevant[rival] == scratch.relevant[column]:
                    return True
                lanes &= lanes - 1
    return False


@compiled
def _strike_dominated(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Clear the bit in `legal` of each dominated guess."""
    lists, level = scratch.lists, node.level
    scratch.legal[tiles_of(lists, level) :] = 0
    _count_holders(layout, scratch, node, int64(1))
    for column in range(lists.lengths[level]):
        if bit_at(scratch.legal, column):
            relevant = 0
            for fact in layout.facts[lists.guesses[level, column]]:
                relevant += _is_relevant(layout, scratch, node, fact)
            scratch.relevant[column] = relevant
    for column in range(lists.lengths[level] - 1, -1, -1):
        if bit_at(scratch.legal, column) and scratch.relevant[column] < layout.facts.shape[1]:
            scratch.legal[column >> 6] ^= 1 << (column & 63)
            if not _is_dominated(layout, scratch, node, column):
                scratch.legal[column >> 6] ^= 1 << (column & 63)
    _count_holders(layout, scratch, node, int64(-1))


@compiled
def _write_cells(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Copy the new level's columns from the old, a row at a time, and then label them anew."""
    lists, old, new = scratch.lists, node.level, node.level + 1
    source = lists.cells if old else layout.cells
    start, length, stride = lists.ends[old], lists.lengths[new], _stride(lists.lengths[new])
    sources, codes, weights = scratch.sources, scratch.codes, scratch.weights[: node.size]
    for column in range(length):
        sources[column] = lists.columns[old, lists.guesses[new, column]]
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        lists.rows[new, word] = start + i * stride
        weights[i] = layout.weights[word]
        row, copy = source[lists.rows[old, word] :], lists.cells[start + i * stride :]
        for column in range(length):
            copy[column] = row[sources[column]]
    lists.ends[new] = start + node.size * stride
    lists.groups[new, :] = 0
    heaviest = 0
    for column in range(length - 1, -1, -1):
        cells = lists.cells[start + column :]
        for i in range(node.size):
            codes[i] = cells[i * stride]
        heads, groups = write_column(codes, weights, scratch.labelling, cells, stride)
        lists.heads[new, column >> 6] = heaviest = max(heaviest, heads)
        lists.groups[new, column >> 6] = max(lists.groups[new, column >> 6], groups)


@compiled
def shorten(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Move a node to a new level, and drop from its queue the guesses left out of that."""
    lists, queue, new = scratch.lists, scratch.queues[node.depth], node.level + 1
    upcoming = queue[0]
    scratch.run[0].effort += _price(scratch, node)
    mark_legal(scratch, node)
    _strike_dominated(layout, scratch, node)
    length = lists.lengths[new] = scan(layout, scratch, node, int64(INFINITE), boolean(False))
    guesses, masks, untried = lists.guesses[new, :length], lists.masks[new], scratch.untried
    masks[:, : tiles_of(lists, new)] = 0
    node.queued = 0
    for column in range(length):
        entry = untried[node.queued] = pop(queue, length - column)
        node.queued += entry >= upcoming
        guess = guesses[column] = entry_guess(entry)
        lists.columns[new, guess] = column
        masks[0, column >> 6] |= bit_at(lists.masks[0, 0], guess) << (column & 63)
    for i in range(node.queued):
        queue[i] = untried[i]  # sorted, and so a heap
    mark_facts(layout.facts, guesses, masks)
    _write_cells(layout, scratch, node)
    node.level, node.shortened = new, 1
