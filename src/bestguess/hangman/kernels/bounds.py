"""Bounds on a node's cost that need no search."""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import compiled, inline
from bestguess.engine.compiler.table import MISSING, insert, look_up
from bestguess.engine.compiler.vectors import read_shared, write_shared
from bestguess.hangman.kernels.state import LETTER_BITS, UNLIMITED, Layout, Scratch

_LIVES_SALT, _WIDTH_SALT = 0x1E3779B97F4A7C15, 0x3C6EF372FE94F82B


@inline
def _key(node: Record, width: int) -> int:
    return int(node.key_low + node.lives * _LIVES_SALT + width * _WIDTH_SALT)


@inline
def _miss_price(layout: Layout, last_life: bool) -> int:
    return int(layout.miss_cost + (layout.loss_cost if last_life else 0))


@inline
def is_free(layout: Layout, node: Record) -> bool:
    """Return whether nothing more can be charged, however the node is played."""
    return bool(node.size == 1 or (node.lives == UNLIMITED and layout.miss_cost == 0))


@inline
def set_lives(node: Record, lives: int) -> None:
    """Set a node's lives. A lost game is charged once, and n words cannot use up n lives."""
    node.lives = lives if 0 < lives < node.size else UNLIMITED


@compiled
def load_node(layout: Layout, node: Record, width: int) -> None:
    """Set a node's bound from the transposition table."""
    node.bound, node.exact = 0, is_free(layout, node)
    if not node.exact:
        bound, note = look_up(layout.table, _key(node, width), node.key_high)
        if note != MISSING:
            node.bound, node.exact, node.letter = bound, note & 1, note >> 1


@inline
def save_node(layout: Layout, node: Record, width: int, effort: int) -> None:
    key = _key(node, width)
    note = (node.letter << 1 | 1) if node.exact else 0
    bound, known = look_up(layout.table, key, node.key_high)
    # Another thread may have got further.
    if node.exact or known == MISSING or (known == 0 and bound < node.bound):
        insert(layout.table, key, node.key_high, node.bound, note, node.size + (effort >> 10))


@inline
def is_taken(layout: Layout, node: Record, letter: int) -> bool:
    """Return whether another thread seems to be searching this letter here. It is only a hint."""
    key = _key(node, letter)
    return bool(read_shared(layout.busy, (key >> 16) & (len(layout.busy) - 1)) == key)


@inline
def mark_taken(layout: Layout, node: Record, letter: int, taken: bool) -> None:
    key = _key(node, letter)
    write_shared(layout.busy, (key >> 16) & (len(layout.busy) - 1), key if taken else 0)


@compiled
def chain_bound(layout: Layout, node: Record, letters: Array, count: int, first: int) -> int:
    """Return the least that a run of misses costs, if it starts with the letter at `first`.

    At best, the commonest other letters follow and no two of them hit the same word.
    """
    left = letters[first] >> LETTER_BITS
    bound, misses = 0, 1
    for i in range(count + 1):
        if i == first:
            continue
        if left <= 0:
            break
        bound += left * _miss_price(layout, misses == node.lives)
        if i < count:
            left -= node.weight - (letters[i] >> LETTER_BITS)
        misses += 1
    return bound


@compiled
def bound_children(
    layout: Layout, scratch: Scratch, node: Record, children: int, gift: bool, width: int
) -> tuple[int, int]:
    """Charge the miss, unless the letter is a gift, and bound each child from the table.

    A gift is a letter shown at no risk. Returns the total, and how many unsettled children `order`
    lists.
    """
    nodes, order = scratch.nodes[node.depth + 1], scratch.order[node.depth + 1]
    total = found = 0
    for c in range(children):
        child = nodes[c]
        lives = node.lives
        if child.label == 0 and not gift:
            total += child.weight * _miss_price(layout, node.lives == 1)
            if lives != UNLIMITED:
                lives -= 1
        set_lives(child, lives)
        load_node(layout, child, width)
        total += child.bound
        if not child.exact:
            at = found
            while at > 0 and nodes[order[at - 1]].size > child.size:
                order[at] = order[at - 1]
                at -= 1
            order[at] = c
            found += 1
    scratch.run[0].effort += 100 * children
    return total, found
