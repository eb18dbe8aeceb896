"""The recursive search, and the kernel that Python calls."""

from bestguess.engine.compile import Array, Record, boolean, helper, inline, int64, kernel
from bestguess.engine.stopping import must_stop
from bestguess.wordle.search.bounds import FEW, appraise, keep, recall, try_candidates
from bestguess.wordle.search.clues import mark_legal, push_clues
from bestguess.wordle.search.scan import entry_bound, entry_guess, pop, scan
from bestguess.wordle.search.shortlist import is_worth_shortening, shorten
from bestguess.wordle.search.split import split
from bestguess.wordle.search.state import EVERY_GUESS, EXACT, INFINITE, NO_GUESS, Layout, Pad


@inline
def _next_guess(layout: Layout, pad: Pad, node: Record, best: int) -> int:
    """The node's guesses in order of their bounds, as long as one could cost less than `best`."""
    node.tries += 1
    if node.bound >= best or node.tries > pad.run[0].width:
        return NO_GUESS
    if node.tries == 1:
        return int(node.guess)
    if node.tries == 2:
        # Scanning only now, with the first guess's cost to beat, keeps the queue short.
        mark_legal(pad, node)
        node.queued = scan(layout, pad, node, best, boolean(False))
    if is_worth_shortening(pad, node):
        shorten(layout, pad, node)
    while node.queued:
        entry = pop(pad.queues[node.depth], node.queued)
        node.queued -= 1
        if entry_bound(node, entry) >= best:
            break
        if entry_guess(entry) != node.guess:
            return entry_guess(entry)
    return NO_GUESS


@helper
def _cost(layout: Layout, pad: Pad, node: Record, guess: int, budget: int) -> int:
    """The cost of a guess at a node if that is under the budget, else a bound of at least it.

    Once the run has stopped, the result is only a lower bound, and nothing more is stored.
    """
    run = pad.run[0]
    run.nodes += 1
    count = split(layout, pad, node, guess)
    if node.depth > 0 and count == 1 and pad.nodes[node.depth + 1, 0].size == node.size:
        return int64(INFINITE)  # a guess that splits nothing never helps
    total, unsettled = appraise(layout, pad, node, guess, count, budget)
    children, order = pad.nodes[node.depth + 1], pad.order[node.depth + 1]
    unasked = 0
    for i in range(unsettled):
        unasked += children[order[i]].weight * (children[order[i]].stage != EXACT)
    # A bound is far cheaper than an exact cost, so each child is first asked only for its share
    # of what the guess still lacks. If the shares do not add up, each is asked for all of it.
    for i in range(0 if budget < INFINITE else unsettled, 2 * unsettled):
        child = children[order[i if i < unsettled else i - unsettled]]
        if child.stage == EXACT:
            continue
        others = total - child.bound
        best = budget if budget == INFINITE else budget - others
        if i < unsettled and child.weight < unasked:
            best = min(best, child.bound + 1 + int(child.weight / unasked * (budget - total)))
            unasked -= child.weight
        recall(layout, child, run.width)
        if child.stage != EXACT and child.bound < best:
            push_clues(layout, pad, node, guess, child)
            child.tries, child.began, found = 0, run.effort, NO_GUESS
            child.level, child.shortened = node.level, 0
            while True:
                reply = _next_guess(layout, pad, child, best)
                if reply == NO_GUESS:
                    break
                cost = _cost(layout, pad, child, int64(reply), int64(best))
                if must_stop(layout.flag, run):
                    return int64(total)
                if cost < best:
                    best, found = cost, reply
            child.bound = best
            if found != NO_GUESS:
                child.guess, child.stage = found, EXACT
            keep(layout, child, run.width, run.effort - child.began)
        total = others + child.bound
        if total >= budget:
            break
    return int64(min(total, INFINITE))


@inline
def _record(layout: Layout, pad: Pad, node: Record, paths: Array) -> int:
    """Note a node's guess in its words' paths, and return how many of them need another."""
    left = 0
    for i in range(node.size):
        word = pad.members[node.depth, node.start + i]
        paths[word, node.depth] = node.guess
        left += layout.as_guess[word] != node.guess
    return left if node.depth + 1 < pad.run[0].turns else 0


@inline
def _settle(layout: Layout, pad: Pad, node: Record) -> None:
    """Cost a node's best guess, which leaves each child with its own.

    Which of several best guesses an exhaustive search met first depends on its shortlists, and so
    on the other threads. This takes the first in the root's order, so that a tree is repeatable.
    """
    tied = pad.run[0].width == EVERY_GUESS and node.size > 2 and pad.run[0].turns - node.depth > 1
    node.level, node.shortened, node.tries, best = 0, 1, 1, node.bound + 1
    if tied and node.size <= FEW:
        try_candidates(layout, pad, node)
        tied = node.stage != EXACT
    guess, node.guess = node.guess, NO_GUESS
    while not pad.run[0].stopped:
        guess = _next_guess(layout, pad, node, best) if tied else guess
        if (
            _cost(layout, pad, node, int64(guess), int64(best if tied else INFINITE)) < best
            or not tied
        ):
            break
    node.guess = guess


@kernel
def evaluate(layout: Layout, pad: Pad, guesses: Array, costs: Array, paths: Array) -> int:
    """Replace each guess's budget in `costs` by its `_cost` at the root, until one comes in under.

    Returns how many were done. If `paths` has rows, each gets the guesses that the strategy
    found plays against its word.
    """
    node = pad.nodes[0, 0]
    done = budget = 0
    while done < len(guesses) and not must_stop(layout.flag, pad.run[0]):
        node.guess, budget = guesses[done], costs[done]
        costs[done] = _cost(layout, pad, node, node.guess, budget)
        done += 1
        if costs[done - 1] < budget:
            break
    if len(paths) == 0 or done == 0 or costs[done - 1] >= budget:
        return done
    # Costing a guess leaves each child with its best reply. Walk down through them in turn, with
    # `tries` counting a node's children visited and `queued` its words still to visit.
    while not pad.run[0].stopped:
        node.tries, node.queued = 0, _record(layout, pad, node, paths)
        while node.queued == 0:
            if node.depth == 0:
                return done
            node = pad.nodes[node.depth - 1, node.parent]
        child = pad.nodes[node.depth + 1, node.tries]
        child.parent = pad.nodes[node.depth - 1, node.parent].tries - 1 if node.depth else 0
        node.tries, node.queued = node.tries + 1, node.queued - child.size
        push_clues(layout, pad, node, node.guess, child)
        node = child
        _settle(layout, pad, node)
    return done
