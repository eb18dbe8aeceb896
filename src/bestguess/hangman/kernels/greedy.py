"""Greedy play on a phrase: always call the letter that is likeliest to be in it."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled


@compiled
def _likeliest(
    labels: Array, weights: Array, starts: Array, alive: Array, called: Array, sums: Array
) -> int:
    """Return the uncalled letter that is likeliest to be in some word of a phrase, or -1."""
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


@compiled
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
    """Return a phrase's misses, from a first letter. Word w's candidates start at `starts[w]`."""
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
