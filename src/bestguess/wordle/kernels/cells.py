"""Describing first guesses' groups by facts, and finding the larger sets that they share.

Feedback says exactly which of a guess's facts are true, so a group is the set of words for which
some facts are true and the others false. A false fact that is rare anyway, such as "has a V",
rules few words out. Without those facts, a group grows a little into its core, and many guesses
have the same cores.
"""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import compiled, inline, int64, unsigned
from bestguess.engine.compiler.vectors import lowest_bit
from bestguess.wordle.kernels.bounds import FEW
from bestguess.wordle.kernels.legality import bit_at, true_facts_bind
from bestguess.wordle.kernels.state import Facts, Layout, Scratch


@inline
def _true_of(layout: Layout, facts: Facts, guess: int, word: int) -> int:
    true = 0
    for i in range(layout.facts.shape[1]):
        true |= bit_at(facts.holders[layout.facts[guess, i]], word) << i
    return true


@inline
def _common_false(layout: Layout, facts: Facts, guess: int, true: int) -> int:
    """Return a guess's false facts that are common: among all words, or where a true one holds."""
    own, false = layout.facts[guess], 0
    for i in range(len(own)):
        matters = facts.matters[own[i], 0]
        for j in range(len(own)):
            matters |= facts.matters[own[i], own[j]] & (true >> j)
        false |= (matters & ~(true >> i) & 1) << i
    return false


@compiled
def _describe(
    layout: Layout, scratch: Scratch, facts: Facts, cell: Record, first: int, end: int
) -> None:
    """Fill in the rest of a cell, whose words lie in a range of its guess's groups."""
    cell.key = cell.check = cell.size = cell.has = cell.lacks = 0
    for label in range(first, end):
        true = scratch.seen[label]
        inside = (true & (cell.true | cell.false)) == cell.true
        cell.key += inside * scratch.sums[label].key_low
        cell.check += inside * scratch.sums[label].key_high
        cell.size += inside * scratch.sums[label].size
    for i in range(layout.facts.shape[1]):
        fact = layout.facts[cell.guess, i]
        if cell.true >> i & 1:
            cell.has |= facts.bits[fact]
            if true_facts_bind(layout):
                cell.key += layout.clue_keys[2 * fact, 0]
                cell.check += layout.clue_keys[2 * fact, 1]
        if cell.false >> i & 1:
            cell.lacks |= facts.bits[fact]


@compiled
def list_groups(
    layout: Layout,
    scratch: Scratch,
    facts: Facts,
    guesses: Array,
    groups: Array,
    cells: Array,
    cores: Array,
) -> int:
    """Describe the guesses' groups of more than a few words, and return how many there are."""
    rows, sums, heads = scratch.lists.rows[0], scratch.sums, scratch.places
    every_fact, count = (1 << layout.facts.shape[1]) - 1, 0
    for guess in guesses:
        labels = 0
        for word in range(len(rows) - 1, -1, -1):  # so that the heaviest is last
            label = layout.cells[unsigned(rows[word] + guess)]
            sums[label].size += 1
            sums[label].weight += layout.weights[word]
            sums[label].key_low += layout.keys[word, 0]
            sums[label].key_high += layout.keys[word, 1]
            heads[label] = word
            labels = max(labels, label + 1)
        for label in range(labels):
            scratch.seen[label] = _true_of(layout, facts, guess, heads[label])
        for label in range(labels):
            if sums[label].size > FEW:
                group, cell, core = groups[count], cells[count], cores[count]
                group.weight, group.head = sums[label].weight, layout.weights[heads[label]]
                cell.guess = core.guess = guess
                cell.true = core.true = scratch.seen[label]
                cell.false = every_fact ^ cell.true
                core.false = _common_false(layout, facts, guess, core.true)
                _describe(layout, scratch, facts, cell, label, label + 1)
                _describe(layout, scratch, facts, core, int64(0), labels)
                count += 1
        for label in range(labels):
            sums[label].size = sums[label].weight = sums[label].key_low = sums[label].key_high = 0
    return count


@inline
def list_words(layout: Layout, facts: Facts, cell: Record, words: Array) -> None:
    """Write out a cell's words, heaviest first."""
    count = 0
    for tile in range(facts.holders.shape[1]):
        inside = facts.holders[0, tile]
        for i in range(layout.facts.shape[1]):
            holders = facts.holders[layout.facts[cell.guess, i], tile]
            inside &= (holders | (cell.true >> i & 1) - 1) & ~(holders & -(cell.false >> i & 1))
        while inside:
            words[count] = 64 * tile + lowest_bit(inside)
            inside &= inside - 1
            count += 1
