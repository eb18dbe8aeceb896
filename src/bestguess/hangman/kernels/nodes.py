"""The two things that the search does to a set of words."""

from bestguess.engine.calling import LANES, Record
from bestguess.engine.compiler.decorators import compiled
from bestguess.engine.compiler.vectors import filled, load, lowest_bit, mask_bits, store, where
from bestguess.hangman.kernels.state import LETTER_BITS, Layout, Scratch


@compiled
def list_letters(layout: Layout, scratch: Scratch, node: Record) -> int:
    """List the letters that split a node, commonest first, and return how many there are."""
    members, letters = scratch.members[node.depth], scratch.letters[node.depth]
    stride, count = layout.labels.shape[1], 0
    for base in range(0, stride, LANES):
        first = load(layout.labels, members[node.start] * stride + base)
        differences, absent = first ^ first, filled(scratch.absent, 0)
        for i in range(node.start, node.start + node.size):
            labels = load(layout.labels, members[i] * stride + base)
            differences |= labels ^ first
            absent = where(labels == 0, absent + layout.weights[members[i]], absent)
        store(scratch.absent, 0, absent)
        splitting = mask_bits(differences != 0)
        while splitting:
            lane = lowest_bit(splitting)
            splitting &= splitting - 1
            entry, at = scratch.absent[lane] << LETTER_BITS | (base + lane), count
            while at > 0 and letters[at - 1] > entry:
                letters[at] = letters[at - 1]
                at -= 1
            letters[at] = entry
            count += 1
    scratch.run[0].effort += 200 + 8 * node.size
    return count


@compiled
def split(layout: Layout, scratch: Scratch, node: Record, letter: int) -> int:
    """Make a child for each way that a letter can turn out, in the next row of `nodes`."""
    members, below = scratch.members[node.depth], scratch.members[node.depth + 1]
    children, slots = scratch.nodes[node.depth + 1], scratch.slots
    count = 0
    for i in range(node.start, node.start + node.size):
        word = members[i]
        label = layout.labels[word, letter]
        if slots[label] == 0:
            child = children[count]
            child.size = child.weight = child.key_low = child.key_high = 0
            child.label, child.depth = label, node.depth + 1
            count += 1
            slots[label] = count
        child = children[slots[label] - 1]
        child.size += 1
        child.weight += layout.weights[word]
        child.key_low += layout.keys[word, 0]
        child.key_high += layout.keys[word, 1]
    end = node.start
    for c in range(count):
        end += children[c].size
        children[c].start = end
    for i in range(node.start + node.size - 1, node.start - 1, -1):
        child = children[slots[layout.labels[members[i], letter]] - 1]
        child.start -= 1
        below[child.start] = members[i]
    for c in range(count):
        slots[children[c].label] = 0
    scratch.run[0].effort += 200 + 20 * node.size
    return count
