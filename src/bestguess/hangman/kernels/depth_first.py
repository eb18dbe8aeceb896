"""The depth-first branch and bound, and the kernels that Python calls.

Each search returns a cost if that is under its budget, and otherwise a lower bound of at least
the budget. docs/hangman.md explains the bounds.
"""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline_source, int64
from bestguess.engine.compiler.stopping import must_stop
from bestguess.engine.compiler.vectors import lowest_bit
from bestguess.hangman.kernels.bounds import (
    bound_children,
    chain_bound,
    is_free,
    is_taken,
    load_node,
    mark_taken,
    save_node,
    set_lives,
)
from bestguess.hangman.kernels.nodes import list_letters, split
from bestguess.hangman.kernels.state import (
    EVERY_LETTER,
    INFINITE,
    LETTER_BITS,
    LETTER_MASK,
    NO_LETTER,
    UNLIMITED,
    Layout,
    Scratch,
)

# These steer the search and never change a result.
_SMALL = 24  # children up to this size are solved exactly; larger ones share out the budget
_GIFT_MARGIN = 1.15  # greedy play must leave this much gap before a gift is tried for misses
_WASTED_REACH, _WASTED_SIZE = 1.3, 8


@inline_source
def _greedy_cost(layout: Layout, scratch: Scratch, node: Record) -> int:
    """Return the cost of always calling the commonest letter, and leave the node as it was."""
    bound, exact, letter = node.bound, node.exact, node.letter
    cost = _search_node(layout, scratch, node, int64(INFINITE), int64(1))
    node.bound, node.exact, node.letter = bound, exact, letter
    return cost


@inline_source
def _share_out(
    layout: Layout,
    scratch: Scratch,
    depth: int,
    count: int,
    lacking: int,
    needed: float,
    width: int,
) -> int:
    """Ask each child only for its share of what a bound lacks, and return the gain.

    Proving a cost is far harder than proving most of it. Shares go by the gap between a child's
    bound and greedy play, and nothing is asked unless that gap adds up to `needed`.
    """
    nodes, order = scratch.nodes[depth], scratch.order[depth]
    gap = gain = 0
    for i in range(count):
        child = nodes[order[i]]
        child.gap = max(_greedy_cost(layout, scratch, child) - child.bound, 0)
        gap += child.gap
    for i in range(count if gap >= needed else 0):
        child = nodes[order[i]]
        left, bound = lacking - gain, child.bound
        if left <= 0 or gap < left:
            break
        share = left if child.size <= _SMALL else min(int(left * (child.gap / gap)) + 1, left)
        child.bound = max(_search_node(layout, scratch, child, bound + share, width), bound)
        gain += child.bound - bound
        gap -= child.gap
    return gain


@inline_source
def _search_letter(
    layout: Layout, scratch: Scratch, node: Record, letter: int, budget: int, width: int
) -> int:
    """Return the cost of calling a letter at a node, with the best play after it."""
    depth = node.depth + 1
    children = split(layout, scratch, node, letter)
    total, count = bound_children(layout, scratch, node, children, boolean(False), width)
    if width > 1 and total < budget < INFINITE and node.size > _SMALL:
        total += _share_out(layout, scratch, depth, count, budget - total, 0.0, width)
    for i in range(count):
        child = scratch.nodes[depth, scratch.order[depth, i]]
        if total >= budget or scratch.run[0].stopped:
            break
        if not child.exact:
            others = total - child.bound
            allowed = budget if budget == INFINITE else budget - others
            total = others + _search_node(layout, scratch, child, allowed, width)
    return total


@inline_source
def _gift_bound(
    layout: Layout, scratch: Scratch, node: Record, letter: int, budget: int, width: int
) -> int:
    """Return a bound from showing a letter at no risk, which can only help."""
    children = split(layout, scratch, node, letter)
    total, count = bound_children(layout, scratch, node, children, boolean(True), width)
    if total < budget:
        needed = (1.0 if layout.loss_cost else _GIFT_MARGIN) * budget - total
        total += _share_out(layout, scratch, node.depth + 1, count, budget - total, needed, width)
    return total


@inline_source
def _wasted_life_bound(
    layout: Layout, scratch: Scratch, node: Record, budget: int, width: int
) -> int:
    """Return a bound on the node with one life fewer, about as hard to prove as the budget."""
    letter = node.letter
    usual = _greedy_cost(layout, scratch, node)
    node.lives -= 1
    aim = budget * (_greedy_cost(layout, scratch, node) / max(usual, budget))
    bound = _search_node(
        layout, scratch, node, int64(budget + _WASTED_REACH * (aim - budget) + 1), width
    )
    node.lives += 1
    node.letter = letter
    return bound


@compiled
def _search_node(layout: Layout, scratch: Scratch, node: Record, budget: int, width: int) -> int:
    # Step 1: the transposition table.
    load_node(layout, node, width)
    if node.exact or node.bound >= budget or must_stop(layout.flag, scratch.run[0]):
        return int64(node.bound)
    scratch.run[0].nodes += 1
    began = scratch.run[0].effort

    # Step 2: order the letters. One that is in every word costs nothing, so no other need be tried.
    letters = scratch.letters[node.depth]
    count = list_letters(layout, scratch, node)
    tries = 1 if letters[0] >> LETTER_BITS == 0 else min(count, width)
    exhaustive = width == EVERY_LETTER and tries > 1
    large = exhaustive and node.size > _SMALL

    # Step 3: lower bounds that hold for every letter.
    floor = max(node.bound, chain_bound(layout, node, letters, count, int64(0)))
    if large and floor < budget < INFINITE:
        commonest = letters[0] & LETTER_MASK
        floor = max(floor, _gift_bound(layout, scratch, node, commonest, budget, width))

    # Step 4: try the letters. One that another thread is searching is deferred until the end.
    can_waste = exhaustive and 1 < node.lives < UNLIMITED and node.size > _WASTED_SIZE
    least, wasted = int64(INFINITE), int64(0)
    deferred = chosen = turn = 0
    while turn < tries or deferred:
        i, late = turn, turn >= tries
        if late:
            i = lowest_bit(deferred)
            deferred &= deferred - 1
        turn += 1
        letter = letters[i] & LETTER_MASK
        hits = node.weight - (letters[i] >> LETTER_BITS)
        # Whatever the order, the commoner letter wins a tie.
        best = min(least + 1 if i < chosen else least, budget)
        if i == 1 and not late and can_waste and floor < best:
            wasted = _wasted_life_bound(layout, scratch, node, best, width)
        # A letter wastes a life for all but the words that it hits.
        cost = max(floor, wasted - hits * layout.worst_cost)
        if cost < best:
            cost = chain_bound(layout, node, letters, count, i)
        if cost >= best:
            least = min(least, cost)
            turn = tries  # rarer letters do no better
        elif large and not late and 0 < i < 63 and is_taken(layout, node, letter):
            deferred |= 1 << i
        else:
            if large:
                mark_taken(layout, node, letter, True)
            cost = _search_letter(layout, scratch, node, letter, best, width)
            if large:
                mark_taken(layout, node, letter, False)
            if cost < best:
                chosen, node.letter = i, letter
            least = min(least, cost)

    # Step 5: store the result, unless the search was cut short.
    if scratch.run[0].stopped:
        node.bound, node.exact = 0, False
    else:
        node.bound, node.exact = max(least, floor), least < budget
        save_node(layout, node, width, scratch.run[0].effort - began)
    return int64(node.bound)


@compiled
def _set_root(layout: Layout, scratch: Scratch, rows: Array, lives: int) -> Record:
    root = scratch.nodes[0, 0]
    root.size, root.weight, root.key_low, root.key_high = len(rows), 0, 0, 0
    for i in range(len(rows)):
        scratch.members[0, i] = rows[i]
        root.weight += layout.weights[rows[i]]
        root.key_low += layout.keys[rows[i], 0]
        root.key_high += layout.keys[rows[i], 1]
    set_lives(root, lives)
    root.letter = NO_LETTER
    return root


@compiled
def evaluate(
    layout: Layout,
    scratch: Scratch,
    rows: Array,
    lives: int,
    letters: Array,
    costs: Array,
    width: int,
    allowance: int,
) -> int:
    """Replace the budget of each letter in `costs` by what the search finds over these words.

    `NO_LETTER` is replaced by the best letter, if there is one. Returns the effort left, which
    is negative if the search was stopped.
    """
    run = scratch.run[0]
    run.effort, run.effort_limit, run.stopped = 0, allowance, 0
    for i in range(len(letters)):
        root = _set_root(layout, scratch, rows, lives)
        if letters[i] == NO_LETTER:
            costs[i] = _search_node(layout, scratch, root, costs[i], width)
            letters[i] = root.letter if root.exact else NO_LETTER
        else:
            # A forced letter may miss without ruling out a word.
            root.lives = lives if lives > 0 else UNLIMITED
            costs[i] = _search_letter(layout, scratch, root, letters[i], costs[i], width)
    return -1 if run.stopped else max(allowance - run.effort, 0)


@compiled
def write_strategy(
    layout: Layout,
    scratch: Scratch,
    rows: Array,
    lives: int,
    width: int,
    paths: Array,
    misses: Array,
) -> bool:
    """Note each word's letters and misses under the best strategy of a width, depth first.

    Width 1 is greedy play, which needs no search. Returns whether it got to the end.
    """
    run = scratch.run[0]
    run.effort, run.effort_limit, run.stopped = 0, INFINITE, 0
    _set_root(layout, scratch, rows, lives)
    depth, scratch.waiting[0] = 0, 1
    while depth >= 0 and not run.stopped:
        if scratch.waiting[depth] == 0:
            depth -= 1
            continue
        scratch.waiting[depth] -= 1
        node = scratch.nodes[depth, scratch.waiting[depth]]
        if node.size == 1:
            continue
        if width == 1 or is_free(layout, node):
            list_letters(layout, scratch, node)
            node.letter = scratch.letters[depth, 0] & LETTER_MASK
        else:
            _search_node(layout, scratch, node, int64(INFINITE), width)
        for word in scratch.members[depth, node.start : node.start + node.size]:
            paths[word, depth] = node.letter
            misses[word] += layout.labels[word, node.letter] == 0
        depth += 1
        scratch.waiting[depth] = split(layout, scratch, node, node.letter)
        bound_children(layout, scratch, node, scratch.waiting[depth], boolean(False), width)
    return not run.stopped
