"""Splitting a node by a guess, and bounding the groups without searching them."""

from bestguess.engine.compile import Record, boolean, helper, inline, int64
from bestguess.engine.table import MISSING, expect, look_up, remember
from bestguess.wordle.search.clues import push_clues
from bestguess.wordle.search.scan import entry_bound, entry_guess, scan
from bestguess.wordle.search.state import (
    COUNTED,
    EVERY_GUESS,
    EXACT,
    INFINITE,
    SIZED,
    TRIED,
    Layout,
    Pad,
)

_FEW = 12  # up to this size, trying the candidates is cheap and often settles a node
_TOO_FEW_TO_STORE = 4
_TURNS_SALT, _WIDTH_SALT = 0x1E3779B97F4A7C15, 0x3C6EF372FE94F82B


@helper
def split(layout: Layout, pad: Pad, node: Record, guess: int) -> int:
    """Make a child for each group but the winning one, in the next row of `nodes`."""
    members, below = pad.members[node.depth], pad.members[node.depth + 1]
    children, labels, slots = pad.nodes[node.depth + 1], pad.offsets, pad.slots
    for i in range(node.size):
        labels[i] = layout.labels[members[node.start + i], guess]
    count = 0
    for i in range(node.size):
        word = members[node.start + i]
        if layout.columns[word] == guess:
            continue
        if slots[labels[i]] == 0:
            child = children[count]
            child.size = child.weight = child.low = child.high = 0
            count += 1
            slots[labels[i]] = count
        child = children[slots[labels[i]] - 1]
        child.size += 1
        child.weight += layout.weights[word]
        child.low += layout.keys[word, 0]
        child.high += layout.keys[word, 1]
    end = node.start
    for c in range(count):
        end += children[c].size
        children[c].depth, children[c].start = node.depth + 1, end
    for i in range(node.size - 1, -1, -1):
        if slots[labels[i]]:
            child = children[slots[labels[i]] - 1]
            child.start -= 1
            below[child.start] = members[node.start + i]
    for i in range(node.size):
        slots[labels[i]] = 0
    pad.run[0].effort += 100 + 40 * node.size
    return count


@inline
def bound_by_size(layout: Layout, pad: Pad, node: Record) -> None:
    """The heaviest word takes at least one guess and the rest two. Exact for one or two words."""
    turns, first = pad.run[0].turns - node.depth, pad.members[node.depth, node.start]
    rest = node.weight - layout.weights[first]
    node.guess, node.stage = layout.columns[first], EXACT
    if turns == 0 or (turns == 1 and rest > 0):
        lost = node.weight if turns == 0 else rest
        node.bound = turns * node.weight + layout.penalty * lost if layout.penalty else INFINITE
    elif node.size <= 2:
        node.bound = node.weight + rest
    else:
        node.bound = node.weight + rest + max(node.weight - layout.tile_heads[0], 0)
        node.stage = SIZED


@helper
def _try_candidates(layout: Layout, pad: Pad, node: Record) -> None:
    """No other guess costs less than 2W, so a candidate that costs no more is the best."""
    words = pad.members[node.depth, node.start :]
    can_finish_pairs = pad.run[0].turns - node.depth > 2
    least = 2 * node.weight + 1
    settled = False
    for g in range(node.size):
        guess = layout.columns[words[g]]
        bound = 2 * node.weight - layout.weights[words[g]]
        if bound > least or (bound == least and settled):
            break
        crowd = 0
        for i in range(node.size):
            label = layout.labels[words[i], guess]
            pad.offsets[i] = label
            crowd = max(crowd, pad.slots[label])
            bound += layout.weights[words[i]] if pad.slots[label] else 0
            pad.slots[label] += 1
        for i in range(node.size):
            pad.slots[pad.offsets[i]] = 0
        attained = crowd == 0 or (crowd == 1 and can_finish_pairs)
        if bound < least or (bound == least and attained and not settled):
            least, settled, node.guess = bound, attained, guess
    pad.run[0].effort += 5 * node.size * node.size
    node.bound = max(node.bound, min(least, 2 * node.weight))
    node.stage = EXACT if settled and least <= 2 * node.weight else TRIED


@inline
def seal_key(pad: Pad, node: Record, low: int, high: int) -> None:
    """Mix in the key of the clues, and the turns left: n words never need more than n."""
    turns = min(pad.run[0].turns - node.depth, node.size)
    node.low += low + turns * _TURNS_SALT
    node.high += high


@inline
def keep(layout: Layout, node: Record, width: int) -> None:
    """Store a node. What a narrow search finds holds only for searches of the same width."""
    note = node.guess << 2 | node.stage
    remember(layout.table, node.low + width * _WIDTH_SALT, node.high, node.bound, note, node.size)


@inline
def recall(layout: Layout, node: Record, width: int) -> bool:
    bound, note = look_up(layout.table, node.low + width * _WIDTH_SALT, node.high)
    if note == MISSING or note & 3 < node.stage:
        return False
    node.bound, node.guess, node.stage = max(bound, node.bound), note >> 2, note & 3
    return True


@helper
def glance(layout: Layout, pad: Pad, node: Record) -> None:
    """Raise a node's bound from the table, or by trying its candidates."""
    width = pad.run[0].width
    if node.size <= _TOO_FEW_TO_STORE:
        _try_candidates(layout, pad, node)
    if node.stage != EXACT and not recall(layout, node, width) and node.stage == SIZED:
        node.stage = TRIED
        if node.size <= _FEW:
            _try_candidates(layout, pad, node)
            keep(layout, node, width)


@helper
def count(layout: Layout, pad: Pad, node: Record) -> None:
    """Raise a node's bound to the least counting bound of any guess, and note that guess."""
    width = pad.run[0].width
    # Counts hold at any width, so narrow searches leave them under width 0 for the next.
    if recall(layout, node, int64(0)):
        return
    if scan(layout, pad, node, int64(INFINITE), boolean(True)):
        first = pad.queues[node.depth, 0]
        node.bound = max(node.bound, entry_bound(node, first))
        node.guess, node.stage = entry_guess(first), COUNTED
    else:
        node.bound, node.stage = INFINITE, EXACT
    keep(layout, node, width if width == EVERY_GUESS else 0)


@inline
def _sort_open(pad: Pad, depth: int, children: int, sign: int) -> int:
    """List the unsettled children in `order`, by `sign` times size. Returns how many there are."""
    nodes, order = pad.nodes[depth], pad.order[depth]
    found = 0
    for c in range(children):
        if nodes[c].stage != EXACT:
            at = found
            while at > 0 and sign * (nodes[order[at - 1]].size - nodes[c].size) > 0:
                order[at] = order[at - 1]
                at -= 1
            order[at] = c
            found += 1
    return found


@helper
def appraise(
    layout: Layout, pad: Pad, node: Record, guess: int, children: int, budget: int
) -> tuple[int, int]:
    """Bound a guess from its children, cheapest tests first, until it reaches the budget.

    Returns the bound, and the number of children listed in `order` as still to be searched.
    """
    nodes, order = pad.nodes[node.depth + 1], pad.order[node.depth + 1]
    total = node.weight
    for c in range(children):
        child = nodes[c]
        bound_by_size(layout, pad, child)
        total += child.bound
        if total >= budget:
            return total, 0
        if child.stage != EXACT:
            low, high = push_clues(layout, pad, node, guess, child)
            seal_key(pad, child, low, high)
            expect(layout.table, child.low + pad.run[0].width * _WIDTH_SALT)
    # Small groups raise the bound most cheaply. With no cost to beat, only a group that cannot
    # be won ends the work early, and that is likeliest to be a large one.
    unsettled = _sort_open(pad, node.depth + 1, children, int64(-1 if budget == INFINITE else 1))
    for stage in (SIZED, TRIED):
        for i in range(unsettled):
            child = nodes[order[i]]
            if child.stage == stage:
                total -= child.bound
                if stage == SIZED:
                    glance(layout, pad, child)
                else:
                    push_clues(layout, pad, node, guess, child)
                    count(layout, pad, child)
                total += child.bound
                if total >= budget:
                    return total, 0
    return total, unsettled
