"""Greedy play, compiled: always call the letter that the most weight of candidates holds."""

from bestguess.engine.compile import Array, helper, kernel
from bestguess.hangman.search.nodes import LETTER_MASK, Layout, Pad, split, survey


@kernel
def greedy_misses(layout: Layout, pad: Pad, misses: Array) -> None:
    """Count each word's misses, walking the tree depth first."""
    node = pad.nodes[0, 0]
    node.size = len(misses)
    for word in range(len(misses)):
        pad.members[0, word] = word
    depth, waiting = 0, pad.order[:, 0]  # how many nodes of each depth are still to visit
    waiting[0] = 1
    while depth >= 0:
        if waiting[depth] == 0:
            depth -= 1
            continue
        waiting[depth] -= 1
        node = pad.nodes[depth, waiting[depth]]
        if depth > 0 and node.label == 0:
            for i in range(node.start, node.start + node.size):
                misses[pad.members[depth, i]] += 1
        if node.size > 1 and survey(layout, pad, node):
            letter = pad.letters[depth, 0] & LETTER_MASK
            depth += 1
            waiting[depth] = split(layout, pad, node, letter)


@helper
def _likeliest(
    labels: Array, weights: Array, starts: Array, alive: Array, called: Array, sums: Array
) -> int:
    """The uncalled letter that is likeliest to be in some word of a phrase."""
    missing, present = sums[0], sums[1]
    missing[:] = 1.0
    for word in range(len(starts) - 1):
        present[:] = 0.0
        total = 0.0
        for row in range(starts[word], starts[word + 1]):
            if alive[row]:
                total += weights[row]
                for letter in range(len(called)):
                    present[letter] += weights[row] * (labels[row, letter] != 0)
        for letter in range(len(called)):
            missing[letter] *= 1 - present[letter] / total
    best = -1
    for letter in range(len(called)):
        if not called[letter] and missing[letter] < (1.0 if best < 0 else missing[best]):
            best = letter
    return best


@kernel
def phrase_misses(
    labels: Array,
    weights: Array,
    starts: Array,
    secret: Array,
    letter: int,
    alive: Array,
    called: Array,
    sums: Array,
) -> int:
    """The misses on one phrase, after a first letter. Word w's candidates start at `starts[w]`."""
    alive[:] = True
    called[:] = False
    misses = 0
    while letter >= 0:
        called[letter], hit = True, False
        for word in range(len(secret)):
            shown = labels[secret[word], letter]
            hit |= shown != 0
            for row in range(starts[word], starts[word + 1]):
                alive[row] &= labels[row, letter] == shown
        misses += not hit
        letter = _likeliest(labels, weights, starts, alive, called, sums)
    return misses
