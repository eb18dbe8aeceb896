"""Bounding a guess's groups without searching them."""

from bestguess.engine.calling import Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, int64
from bestguess.engine.compiler.table import MISSING, expect, look_up, remember
from bestguess.wordle.kernels.clues import mark_legal, push_clues
from bestguess.wordle.kernels.scan import entry_bound, entry_guess, is_decided, scan
from bestguess.wordle.kernels.split import column_of
from bestguess.wordle.kernels.state import (
    COUNTED,
    EVERY_GUESS,
    EXACT,
    INFINITE,
    SIZED,
    TRIED,
    Layout,
    Scratch,
)

FEW = 12  # up to this size, trying the candidates is cheap and often settles a node
_TOO_FEW_TO_STORE = 4
_TURNS_SALT, _WIDTH_SALT = 0x1E3779B97F4A7C15, 0x3C6EF372FE94F82B


@inline
def bound_by_size(layout: Layout, scratch: Scratch, node: Record) -> None:
    """The heaviest word takes at least one guess and the rest two. Exact for one or two words."""
    turns, first = node.turns, scratch.members[node.depth, node.start]
    rest = node.weight - layout.weights[first]
    node.guess, node.stage = layout.as_guess[first], EXACT
    if turns == 0 or (turns == 1 and rest > 0):
        lost = node.weight if turns == 0 else rest
        spent = layout.guess_cost * turns * node.weight
        node.bound = spent + layout.penalty * lost if layout.penalty else INFINITE
    elif node.size <= (2 if layout.guess_cost else turns):
        node.bound = layout.guess_cost * (node.weight + rest)
    else:
        collision = max(node.weight - scratch.lists.heads[node.level, 0], 0)
        node.bound, node.stage = layout.guess_cost * (node.weight + rest + collision), SIZED


@inline
def try_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    """No other guess costs less than 2W, so a candidate that costs no more is the best.

    Where only losses count, any will do that leaves fewer words together than there are turns.
    """
    words = scratch.members[node.depth, node.start :]
    can_finish_pairs = node.turns > 2
    least = 2 * node.weight + 1
    settled = False
    for g in range(node.size):
        guess = layout.as_guess[words[g]]
        bound = 2 * node.weight - layout.weights[words[g]]
        if bound > least or (bound == least and settled):
            break
        (cells, rows), labels, crowd = column_of(layout, scratch, node, guess), scratch.labels, 0
        for i in range(node.size):
            label = labels[i] = cells[rows[words[i]]]
            crowd = max(crowd, scratch.crowds[label])
            bound += layout.weights[words[i]] * (scratch.crowds[label] != 0)
            scratch.crowds[label] += 1
        for i in range(node.size):
            scratch.crowds[labels[i]] = 0
        if layout.guess_cost == 0 and crowd + 1 < node.turns:
            node.guess, node.stage = guess, EXACT
            return
        attained = crowd == 0 or (crowd == 1 and can_finish_pairs)
        if bound < least or (bound == least and attained and not settled):
            least, settled, node.guess = bound, attained, guess
    scratch.run[0].effort += 5 * node.size * node.size
    node.bound = max(node.bound, layout.guess_cost * min(least, 2 * node.weight))
    node.stage = EXACT if layout.guess_cost and settled and least <= 2 * node.weight else TRIED


@inline
def seal_key(node: Record, low: int, high: int) -> None:
    """Mix in the key of the clues, and the turns left: n words never need more than n."""
    turns = min(node.turns, node.size)
    node.low += low + turns * _TURNS_SALT
    node.high += high


@inline
def keep(layout: Layout, node: Record, width: int, effort: int) -> None:
    """Store a node. What a narrow search finds holds only for searches of the same width."""
    low = node.low + width * _WIDTH_SALT
    known = look_up(layout.table, low, node.high)[1]
    if known == MISSING or known & 3 <= node.stage:  # another thread may have got further
        note = node.guess << 2 | node.stage
        remember(layout.table, low, node.high, node.bound, note, effort >> 10)


@inline
def recall(layout: Layout, node: Record, width: int) -> bool:
    bound, note = look_up(layout.table, node.low + width * _WIDTH_SALT, node.high)
    if note == MISSING or note & 3 < node.stage:
        return False
    node.bound, node.guess, node.stage = max(bound, node.bound), note >> 2, note & 3
    return True


@compiled
def glance(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Raise a node's bound from the table, or by trying its candidates."""
    width = scratch.run[0].width
    stored = node.size > _TOO_FEW_TO_STORE
    if not (stored and recall(layout, node, width)):
        node.stage = TRIED
        if node.size <= FEW:
            try_candidates(layout, scratch, node)
            if stored:
                keep(layout, node, width, int64(0))
            elif node.stage != EXACT:
                recall(layout, node, width)


@compiled
def count(layout: Layout, scratch: Scratch, node: Record, goal: int) -> None:
    """Raise a node's bound to the goal, or else to the least counting bound of any guess, and
    note that guess."""
    width, began = scratch.run[0].width, scratch.run[0].effort
    # Counts hold at any width, so narrow searches leave them under width 0 for the next.
    if recall(layout, node, int64(0)) and (node.stage != TRIED or node.bound >= goal):
        return
    mark_legal(scratch, node)
    if scan(layout, scratch, node, goal, boolean(True)):
        first = scratch.queues[node.depth, 0]
        node.bound = max(node.bound, entry_bound(layout, node, first))
        node.guess, node.stage = entry_guess(first), EXACT if is_decided(node) else COUNTED
    elif goal < INFINITE:
        node.bound = goal
    else:
        node.bound, node.stage = INFINITE, EXACT
    keep(layout, node, width if width == EVERY_GUESS else 0, scratch.run[0].effort - began)


@inline
def _sort_open(scratch: Scratch, depth: int, children: int, sign: int) -> int:
    """List the unsettled children in `order`, by `sign` times size. Returns how many there are."""
    nodes, order = scratch.nodes[depth], scratch.order[depth]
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


@inline
def appraise(
    layout: Layout,
    scratch: Scratch,
    node: Record,
    guess: int,
    children: int,
    total: int,
    budget: int,
) -> tuple[int, int]:
    """Add the children's bounds to the total, cheapest tests first, until it reaches the budget.

    Returns the total, and the number of children listed in `order` as still to be searched.
    """
    nodes, order = scratch.nodes[node.depth + 1], scratch.order[node.depth + 1]
    for c in range(children):
        child = nodes[c]
        bound_by_size(layout, scratch, child)
        total += child.bound
        if total >= budget:
            return total, 0
        if child.stage != EXACT:
            low, high = push_clues(layout, scratch, node, guess, child)
            seal_key(child, low, high)
            expect(layout.table, child.low + scratch.run[0].width * _WIDTH_SALT)
    # Where a group that cannot be won is what ends the work, that is likeliest to be a large one.
    losing = budget == INFINITE or layout.guess_cost == 0
    unsettled = _sort_open(scratch, node.depth + 1, children, int64(-1 if losing else 1))
    # Where only losses count, a glance gains nothing but what the table knows.
    for i in range(unsettled if layout.guess_cost or node.depth == 0 else 0):
        child = nodes[order[i]]
        total -= child.bound
        glance(layout, scratch, child)
        total += child.bound
        if total >= budget:
            return total, 0
    # Counting gains most on large groups. At the root, though, other openers share the small ones.
    backwards = not losing and node.depth > 0
    # A count may stop at what the guess still lacks, unless it could show that a group is lost.
    in_full = budget == INFINITE or (nodes[0].turns <= 2 and layout.guess_cost == 1)
    for i in range(unsettled):
        child = nodes[order[unsettled - 1 - i if backwards else i]]
        total -= child.bound
        if child.stage == SIZED:
            glance(layout, scratch, child)
        if child.stage == TRIED and (layout.guess_cost or child.turns == 2):
            push_clues(layout, scratch, node, guess, child)
            count(layout, scratch, child, INFINITE if in_full else budget - total)
        total += child.bound
        if total >= budget:
            return total, 0
    return total, unsettled
