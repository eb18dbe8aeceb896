"""The depth-first branch and bound.

Every search has a budget. A result under the budget is the exact cost, and any other is a lower
bound. Once the run has stopped, a result is only a lower bound, and nothing more is stored.
"""

from bestguess.engine.calling import Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, inline_source, int64
from bestguess.engine.compiler.stopping import must_stop
from bestguess.wordle.kernels.bounds import bound_by_counting, bound_children
from bestguess.wordle.kernels.legality import mark_legal, push_clues, true_facts_bind
from bestguess.wordle.kernels.objective import cost_of_guesses, counts_guesses
from bestguess.wordle.kernels.scan import entry_bound, entry_guess, pop, scan
from bestguess.wordle.kernels.shortlist import is_worth_shortening, shorten
from bestguess.wordle.kernels.split import split
from bestguess.wordle.kernels.state import EXACT, INFINITE, NO_GUESS, TRIED, Layout, Scratch
from bestguess.wordle.kernels.transpositions import load_node, save_node

_LARGEST_TRAP = 40


@inline
def enqueue_guesses(layout: Layout, scratch: Scratch, node: Record, best: int) -> None:
    """Queue the legal guesses whose counting bounds are under `best`."""
    mark_legal(scratch, node)
    node.queued = scan(layout, scratch, node, best, boolean(False))


@inline
def dequeue_guess(layout: Layout, scratch: Scratch, node: Record, best: int, tried: int) -> int:
    """Return the next guess in order of bounds, as long as one could cost less than `best`."""
    while node.queued:
        entry = pop(scratch.queues[node.depth], node.queued)
        node.queued -= 1
        if entry_bound(layout, node, entry) >= best:
            break
        if entry_guess(entry) != tried:
            return entry_guess(entry)
    return NO_GUESS


@inline
def _next_guess(layout: Layout, scratch: Scratch, node: Record, best: int) -> int:
    """Return the next guess to try at a node, or `NO_GUESS` if none can beat `best`."""
    node.tries += 1
    if node.bound >= best or node.tries > scratch.run[0].width:
        return NO_GUESS
    if node.tries == 1:
        return int(node.guess)
    if node.tries == 2:
        # Scanning only now, with the first guess's cost to beat, keeps the queue short.
        enqueue_guesses(layout, scratch, node, best)
    if is_worth_shortening(layout, scratch, node):
        shorten(layout, scratch, node)
    return dequeue_guess(layout, scratch, node, best, node.guess)


@inline_source
def search_guess(layout: Layout, scratch: Scratch, node: Record, guess: int, budget: int) -> int:
    """Return the cost of a guess at a node, with the best play after it."""
    groups = split(layout, scratch, node, guess)
    if node.depth > 0 and groups == 1 and scratch.nodes[node.depth + 1, 0].size == node.size:
        return INFINITE  # a guess that splits nothing never helps
    spent = cost_of_guesses(layout, node.weight)
    return search_groups(layout, scratch, node, guess, groups, spent, budget)


@inline_source
def _search_node(layout: Layout, scratch: Scratch, node: Record, budget: int) -> bool:
    """Set a node's bound to the cost of its best guess. Returns False if the run has stopped."""
    run = scratch.run[0]
    node.tries = node.shortened = 0
    node.began = run.effort
    if node.stage == TRIED:
        bound_by_counting(layout, scratch, node, int64(INFINITE))  # for a guess to try first
    best, best_guess = budget, NO_GUESS
    while True:
        guess = _next_guess(layout, scratch, node, best)
        if guess == NO_GUESS:
            break
        cost = search_guess(layout, scratch, node, int64(guess), int64(best))
        if must_stop(layout.flag, run):
            return False
        if cost < best:
            best, best_guess = cost, guess
    node.bound = best
    if best_guess != NO_GUESS:
        node.guess, node.stage = best_guess, EXACT
    save_node(layout, node, run.width, run.effort - node.began)
    return True


@compiled
def search_groups(
    layout: Layout, scratch: Scratch, node: Record, guess: int, groups: int, spent: int, budget: int
) -> int:
    """Return what is `spent`, plus the best play in the groups that a guess has made of a node."""
    scratch.run[0].nodes += 1

    # Step 1: bound the groups without a search. Most guesses end here.
    total, unsettled = bound_children(layout, scratch, node, guess, groups, spent, budget)
    children, order = scratch.nodes[node.depth + 1], scratch.order[node.depth + 1]
    unasked = 0
    for i in range(unsettled):
        if children[order[i]].stage != EXACT:
            unasked += children[order[i]].weight

    # Step 2: search them, in two passes. A bound is far cheaper than an exact cost, so the first
    # asks each group only for its share of what the total lacks, and the second for all of it.
    # Losses crowd into the largest group, so for them the first pass is skipped.
    first = 0 if budget < INFINITE and counts_guesses(layout) else unsettled
    for i in range(first, 2 * unsettled):
        first_pass = i < unsettled
        child = children[order[i if first_pass else i - unsettled]]
        if child.stage == EXACT:
            continue
        others = total - child.bound
        child_budget = budget if budget == INFINITE else budget - others
        if first_pass and child.weight < unasked:
            share = child.bound + 1 + int(child.weight / unasked * (budget - total))
            # In hard mode an opener's small group may be a trap, and other openers share it.
            may_be_trap = (
                true_facts_bind(layout) and node.depth == 0 and child.size <= _LARGEST_TRAP
            )
            if not may_be_trap:
                child_budget = min(child_budget, share)
            unasked -= child.weight
        load_node(layout, child, scratch.run[0].width)
        if child.stage != EXACT and child.bound < child_budget:
            push_clues(layout, scratch, node, guess, child)
            child.level = node.level
            if not _search_node(layout, scratch, child, child_budget):
                return int64(total)
        total = others + child.bound
        if total >= budget:
            break
    return int64(min(total, INFINITE))
