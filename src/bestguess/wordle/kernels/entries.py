"""The search's entry points, and the walk that writes out the strategy found.

Python has set up the root, `scratch.nodes[0, 0]`. A strategy is written as `paths`, which has a
row of guesses for each word. If that has no rows, none is wanted.
"""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, int64
from bestguess.engine.compiler.stopping import must_stop
from bestguess.wordle.kernels.bounds import FEW, bound_by_candidates
from bestguess.wordle.kernels.depth_first import (
    dequeue_guess,
    enqueue_guesses,
    search_groups,
    search_guess,
)
from bestguess.wordle.kernels.legality import mark_legal, push_clues
from bestguess.wordle.kernels.objective import counts_guesses
from bestguess.wordle.kernels.scan import entry_bound, entry_guess, scan
from bestguess.wordle.kernels.state import EVERY_GUESS, EXACT, INFINITE, NO_GUESS, Layout, Scratch


@inline
def _write_guess(layout: Layout, scratch: Scratch, node: Record, paths: Array, turn: int) -> int:
    """Write a node's guess in its words' paths, and return how many of them need another."""
    left = 0
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        paths[word, turn] = node.guess
        left += layout.as_guess[word] != node.guess
    return left if node.turns > 1 else 0


@compiled
def _expand_best_guess(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Search a solved node's best guess again, which leaves each child solved.

    Which of several best guesses an exhaustive search met first depends on its shortlists, and so
    on the other threads. This takes the first in the root's order, so that a tree is repeatable.
    """
    exhaustive = scratch.run[0].width == EVERY_GUESS
    may_tie = exhaustive and node.size > 2 and node.turns > 1 and counts_guesses(layout)
    budget = node.bound + 1
    node.level = 0
    if may_tie and node.size <= FEW:
        bound_by_candidates(layout, scratch, node)
        may_tie = node.stage != EXACT
    if may_tie:
        enqueue_guesses(layout, scratch, node, budget)
    while not scratch.run[0].stopped:
        if may_tie:
            node.guess = dequeue_guess(layout, scratch, node, budget, int64(NO_GUESS))
        cost = search_guess(layout, scratch, node, node.guess, budget if may_tie else INFINITE)
        if cost < budget or not may_tie:
            break


@compiled
def _write_paths(layout: Layout, scratch: Scratch, node: Record, paths: Array) -> None:
    """Walk the strategy below a node whose own guess has just been searched, depth first."""
    visiting, unvisited = scratch.visiting, scratch.unvisited
    top = depth = node.depth
    while not scratch.run[0].stopped:
        unvisited[depth] = _write_guess(layout, scratch, node, paths, depth - top)
        visiting[depth + 1] = -1
        while unvisited[depth] == 0:
            if depth == top:
                return
            depth -= 1
        visiting[depth + 1] += 1
        parent = scratch.nodes[depth, visiting[depth]]
        node = scratch.nodes[depth + 1, visiting[depth + 1]]
        unvisited[depth] -= node.size
        depth += 1
        push_clues(layout, scratch, parent, parent.guess, node)
        _expand_best_guess(layout, scratch, node)


@compiled
def try_guesses(
    layout: Layout, scratch: Scratch, guesses: Array, costs: Array, every: int, paths: Array
) -> int:
    """Search each guess at the root, until one costs less than its budget, or `every` one.

    Each result replaces the guess's budget in `costs`. Returns how many were searched.
    """
    root = scratch.nodes[0, 0]
    done = scratch.visiting[0] = 0
    while done < len(guesses) and not must_stop(layout.flag, scratch.run[0]):
        root.guess, budget = guesses[done], costs[done]
        costs[done] = search_guess(layout, scratch, root, root.guess, budget)
        done += 1
        if costs[done - 1] < budget and not every:
            if len(paths):
                _write_paths(layout, scratch, root, paths)
            break
    return done


@compiled
def _push_played(layout: Layout, scratch: Scratch, played: Array) -> None:
    """Bind the root by the clues that these guesses gave its words."""
    root = scratch.nodes[0, 0]
    for guess in played:
        push_clues(layout, scratch, root, guess, root)


@compiled
def list_cheap(layout: Layout, scratch: Scratch, played: Array, budget: int, found: Array) -> int:
    """Fill `found` with the guesses whose counting bounds are under the budget, and those bounds.

    If it has one row, that gets the least. Returns how many there are.
    """
    root = scratch.nodes[0, 0]
    _push_played(layout, scratch, played)
    mark_legal(scratch, root)
    count = scan(layout, scratch, root, budget, boolean(len(found) == 1))
    for at, entry in enumerate(scratch.queues[0, :count]):
        found[at, 0] = entry_guess(entry)
        found[at, 1] = entry_bound(layout, root, entry)
    return count


@compiled
def finish_groups(
    layout: Layout, scratch: Scratch, sizes: Array, played: Array, budget: int, paths: Array
) -> int:
    """Return the cost of the best play on the root's words, which come in groups of these sizes.

    In hard mode the clues of the guesses `played` bind that play, and the last made the groups.
    """
    root = scratch.nodes[0, 0]
    _push_played(layout, scratch, played[:-1])
    last = int64(played[-1] if len(played) else NO_GUESS)
    start = 0
    for at, size in enumerate(sizes):
        group = scratch.nodes[1, at]
        group.depth, group.start, group.size, group.turns = 1, start, size, root.turns
        group.level = group.weight = group.key_low = group.key_high = 0
        for i in range(start, start + size):
            word = scratch.members[1, i] = scratch.members[0, i]
            group.weight += layout.weights[word]
            group.key_low += layout.keys[word, 0]
            group.key_high += layout.keys[word, 1]
        start += size
    if must_stop(layout.flag, scratch.run[0]):
        return 0
    cost = search_groups(layout, scratch, root, last, int64(len(sizes)), int64(0), budget)
    if cost < budget and len(paths) and root.turns and not scratch.run[0].stopped:
        for at in range(len(sizes)):
            group = scratch.nodes[1, at]
            scratch.visiting[1] = at
            push_clues(layout, scratch, root, last, group)
            _expand_best_guess(layout, scratch, group)
            _write_paths(layout, scratch, group, paths)
    return cost
