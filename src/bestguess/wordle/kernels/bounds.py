"""Lower bounds on a guess's groups, without searching them. W stands for a node's weight."""

from bestguess.engine.calling import Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, int64
from bestguess.wordle.kernels.legality import mark_legal, push_clues
from bestguess.wordle.kernels.objective import (
    collisions_cost,
    cost_of_guesses,
    cost_with_losses,
    counts_guesses,
)
from bestguess.wordle.kernels.scan import bounds_are_exact, entry_bound, entry_guess, scan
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
from bestguess.wordle.kernels.transpositions import (
    complete_key,
    load_node,
    prefetch_node,
    save_node,
)

FEW = 12  # up to this size, trying the candidates is cheap and often settles a node
_TOO_FEW_TO_STORE = 4
_ANY_WIDTH = 0  # counting bounds hold at every width, so narrow searches share them under this


@inline
def bound_by_size(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Bound a node by one guess for its heaviest word, and two for the rest."""
    turns = node.turns
    heaviest = scratch.members[node.depth, node.start]
    rest = node.weight - layout.weights[heaviest]
    node.guess, node.stage = layout.as_guess[heaviest], EXACT
    if turns == 0 or (turns == 1 and rest > 0):
        lost = node.weight if turns == 0 else rest
        node.bound = cost_with_losses(layout, turns * node.weight, lost)
    elif node.size <= (2 if counts_guesses(layout) else turns):
        node.bound = cost_of_guesses(layout, node.weight + rest)  # by guessing each in turn
    else:
        collisions = max(node.weight - scratch.lists.heads[node.level, 0], 0)
        node.bound = cost_of_guesses(layout, node.weight + rest + collisions)
        node.stage = SIZED


@inline
def bound_by_candidates(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Try each of a node's words. No other guess costs under 2W, so one that attains that is best.

    Where only losses count, any will do that leaves fewer words together than there are turns.
    """
    words = scratch.members[node.depth, node.start :]
    labels, counts = scratch.labels, scratch.counts
    can_finish_pairs = node.turns > 2
    least = 2 * node.weight + 1
    settled = False
    for candidate in range(node.size):
        guess = layout.as_guess[words[candidate]]
        bound = 2 * node.weight - layout.weights[words[candidate]]
        if bound > least or (bound == least and settled):
            break
        cells, rows = column_of(layout, scratch, node, guess)
        repeats = 0  # one less than the size of its largest group
        for i in range(node.size):
            label = labels[i] = cells[rows[words[i]]]
            repeats = max(repeats, counts[label])
            bound += layout.weights[words[i]] * (counts[label] != 0)
            counts[label] += 1
        for i in range(node.size):
            counts[labels[i]] = 0
        if not counts_guesses(layout) and repeats + 1 < node.turns:
            node.guess, node.stage = guess, EXACT
            return
        attained = repeats == 0 or (repeats == 1 and can_finish_pairs)
        if bound < least or (bound == least and attained and not settled):
            least, settled, node.guess = bound, attained, guess
    scratch.run[0].effort += 5 * node.size * node.size
    node.bound = max(node.bound, cost_of_guesses(layout, min(least, 2 * node.weight)))
    node.stage = EXACT if counts_guesses(layout) and settled and least <= 2 * node.weight else TRIED


@compiled
def bound_cheaply(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Raise a node's bound from the table, or by trying its candidates."""
    width = scratch.run[0].width
    worth_storing = node.size > _TOO_FEW_TO_STORE
    if worth_storing and load_node(layout, node, width):
        return
    node.stage = TRIED
    if node.size <= FEW:
        bound_by_candidates(layout, scratch, node)
        if worth_storing:
            save_node(layout, node, width, int64(0))
        elif node.stage != EXACT:
            load_node(layout, node, width)


@compiled
def bound_by_counting(layout: Layout, scratch: Scratch, node: Record, goal: int) -> None:
    """Raise a node's bound to the least counting bound of any guess, or to the goal if sooner."""
    width, began = scratch.run[0].width, scratch.run[0].effort
    if load_node(layout, node, int64(_ANY_WIDTH)) and (node.stage != TRIED or node.bound >= goal):
        return
    mark_legal(scratch, node)
    if scan(layout, scratch, node, goal, boolean(True)):
        best = scratch.queues[node.depth, 0]
        node.bound = max(node.bound, entry_bound(layout, node, best))
        node.guess = entry_guess(best)
        node.stage = EXACT if bounds_are_exact(node) else COUNTED
    elif goal < INFINITE:
        node.bound = goal
    else:
        node.bound, node.stage = INFINITE, EXACT
    effort = scratch.run[0].effort - began
    save_node(layout, node, width if width == EVERY_GUESS else _ANY_WIDTH, effort)


@inline
def _sort_unsettled(scratch: Scratch, depth: int, children: int, sign: int) -> int:
    """List the unsettled children in `order`, by `sign` times size, and return their number."""
    nodes, order = scratch.nodes[depth], scratch.order[depth]
    found = 0
    for child in range(children):
        if nodes[child].stage != EXACT:
            at = found
            while at > 0 and sign * (nodes[order[at - 1]].size - nodes[child].size) > 0:
                order[at] = order[at - 1]
                at -= 1
            order[at] = child
            found += 1
    return found


@inline
def bound_children(
    layout: Layout,
    scratch: Scratch,
    node: Record,
    guess: int,
    children: int,
    total: int,
    budget: int,
) -> tuple[int, int]:
    """Add the children's bounds to the total, cheapest tests first, until it reaches the budget.

    Returns the total, and the number of children that `order` lists as still to be searched.
    """
    nodes, order = scratch.nodes[node.depth + 1], scratch.order[node.depth + 1]

    # Step 1: sizes.
    for i in range(children):
        child = nodes[i]
        bound_by_size(layout, scratch, child)
        total += child.bound
        if total >= budget:
            return total, 0
        if child.stage != EXACT:
            low, high = push_clues(layout, scratch, node, guess, child)
            complete_key(child, low, high)
            prefetch_node(layout, child, scratch.run[0].width)
    # Where only a group that cannot be won would end the work, that is likeliest a large one.
    largest_first = budget == INFINITE or not counts_guesses(layout)
    unsettled = _sort_unsettled(
        scratch, node.depth + 1, children, int64(-1 if largest_first else 1)
    )

    # Step 2: the table and the candidates. Where only losses count, only the table could gain.
    if counts_guesses(layout) or node.depth == 0:
        for i in range(unsettled):
            child = nodes[order[i]]
            total -= child.bound
            bound_cheaply(layout, scratch, child)
            total += child.bound
            if total >= budget:
                return total, 0

    # Step 3: counting. It gains most on large groups, but openers share the root's small ones.
    backwards = not largest_first and node.depth > 0
    # A count may stop at what the guess still lacks, unless it could show that a group is lost.
    in_full = budget == INFINITE or (nodes[0].turns <= 2 and counts_guesses(layout))
    for i in range(unsettled):
        child = nodes[order[unsettled - 1 - i if backwards else i]]
        total -= child.bound
        if child.stage == SIZED:
            bound_cheaply(layout, scratch, child)
        if child.stage == TRIED and collisions_cost(layout, child):
            push_clues(layout, scratch, node, guess, child)
            bound_by_counting(layout, scratch, child, INFINITE if in_full else budget - total)
        total += child.bound
        if total >= budget:
            return total, 0
    return total, unsettled
