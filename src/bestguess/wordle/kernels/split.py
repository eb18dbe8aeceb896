"""Splitting a node by a guess."""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import compiled, inline, unsigned
from bestguess.wordle.kernels.state import Layout, Scratch


@inline
def column_of(layout: Layout, scratch: Scratch, node: Record, guess: int) -> tuple[Array, Array]:
    """Return a guess's cells, and where each word's is. A shortlist's are likelier cached."""
    lists, level = scratch.lists, node.level
    column = lists.columns[level, guess]
    if level and column < lists.lengths[level] and lists.guesses[level, column] == guess:
        return lists.cells[column:], lists.rows[level]
    return layout.cells[guess:], lists.rows[0]


@compiled
def split(layout: Layout, scratch: Scratch, node: Record, guess: int) -> int:
    """Make a child for each group but the winning one, and return how many there are."""
    words, size = scratch.members[node.depth, node.start :], node.size
    cells, rows = column_of(layout, scratch, node, guess)
    labels, seen = scratch.labels, scratch.seen
    groups, winning = 0, -1
    for i in range(size):  # alone, so that the cache's misses overlap
        labels[i] = cells[rows[words[i]]]
    for i in range(size):
        group, word = scratch.sums[labels[i]], words[i]
        group.size += 1
        group.weight += layout.weights[word]
        group.key_low += layout.keys[word, 0]
        group.key_high += layout.keys[word, 1]
        seen[unsigned(groups)] = labels[i]
        groups += group.size == 1
        winning = labels[i] if layout.as_guess[word] == guess else winning
    count, end = 0, node.start
    for label in seen[:groups]:
        child, group = scratch.nodes[node.depth + 1, count], scratch.sums[label]
        child.depth, child.level, child.start = node.depth + 1, node.level, end
        child.size, child.weight, child.turns = group.size, group.weight, node.turns - 1
        child.key_low, child.key_high = group.key_low, group.key_high
        count += label != winning
        scratch.places[label] = end
        end += group.size
        group.size = group.weight = group.key_low = group.key_high = 0
    below = scratch.members[node.depth + 1]
    for i in range(size):
        below[scratch.places[labels[i]]] = words[i]
        scratch.places[labels[i]] += 1
    scratch.run[0].effort += 100 + 20 * size
    return count
