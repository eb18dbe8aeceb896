"""The recursive search, and the kernels that Python calls."""

from bestguess.engine.calling import Array, Record
from bestguess.engine.compiler.decorators import boolean, compiled, inline, inline_source, int64
from bestguess.engine.compiler.stopping import must_stop
from bestguess.wordle.kernels.bounds import FEW, appraise, count, keep, recall, try_candidates
from bestguess.wordle.kernels.clues import mark_legal, push_clues
from bestguess.wordle.kernels.scan import entry_bound, entry_guess, pop, scan
from bestguess.wordle.kernels.shortlist import is_worth_shortening, shorten
from bestguess.wordle.kernels.split import split
from bestguess.wordle.kernels.state import (
    EVERY_GUESS,
    EXACT,
    INFINITE,
    NO_GUESS,
    TRIED,
    Layout,
    Scratch,
)

_TRAP = 40


@inline
def _enqueue(layout: Layout, scratch: Scratch, node: Record, best: int) -> None:
    mark_legal(scratch, node)
    node.queued = scan(layout, scratch, node, best, boolean(False))


@inline
def _dequeue(layout: Layout, scratch: Scratch, node: Record, best: int, tried: int) -> int:
    """The next guess in order of bounds, as long as one could cost less than `best`."""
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
    node.tries += 1
    if node.bound >= best or node.tries > scratch.run[0].width:
        return NO_GUESS
    if node.tries == 1:
        return int(node.guess)
    if node.tries == 2:
        # Scanning only now, with the first guess's cost to beat, keeps the queue short.
        _enqueue(layout, scratch, node, best)
    if is_worth_shortening(scratch, node):
        shorten(layout, scratch, node)
    return _dequeue(layout, scratch, node, best, node.guess)


@inline_source
def _cost(layout: Layout, scratch: Scratch, node: Record, guess: int, budget: int) -> int:
    """The cost of a guess at a node if that is under the budget, else a bound of at least it."""
    groups = split(layout, scratch, node, guess)
    if node.depth > 0 and groups == 1 and scratch.nodes[node.depth + 1, 0].size == node.size:
        return INFINITE  # a guess that splits nothing never helps
    return _play_on(layout, scratch, node, guess, groups, layout.guess_cost * node.weight, budget)


@compiled
def _play_on(
    layout: Layout, scratch: Scratch, node: Record, guess: int, groups: int, spent: int, budget: int
) -> int:
    """What is `spent`, plus the best play in the groups that a guess has made of a node.

    Once the run has stopped, the result is only a lower bound, and nothing more is stored.
    """
    run = scratch.run[0]
    run.nodes += 1
    total, unsettled = appraise(layout, scratch, node, guess, groups, spent, budget)
    children, order = scratch.nodes[node.depth + 1], scratch.order[node.depth + 1]
    unasked = 0
    for i in range(unsettled):
        unasked += children[order[i]].weight * (children[order[i]].stage != EXACT)
    # A bound is far cheaper than an exact cost, so each child is first asked only for its share
    # of what the guess still lacks. If the shares do not add up, each is asked for all of it.
    # Losses, though, crowd into the largest.
    for i in range(0 if budget < INFINITE and layout.guess_cost else unsettled, 2 * unsettled):
        child = children[order[i if i < unsettled else i - unsettled]]
        if child.stage == EXACT:
            continue
        others = total - child.bound
        best = budget if budget == INFINITE else budget - others
        if i < unsettled and child.weight < unasked:
            share = child.bound + 1 + int(child.weight / unasked * (budget - total))
            # In hard mode an opener's small group may be a trap, and other openers share it.
            best = (
                best
                if layout.hard and node.depth == 0 and child.size <= _TRAP
                else min(best, share)
            )
            unasked -= child.weight
        recall(layout, child, run.width)
        if child.stage != EXACT and child.bound < best:
            push_clues(layout, scratch, node, guess, child)
            child.tries, child.began, found = 0, run.effort, NO_GUESS
            child.level, child.shortened = node.level, 0
            if child.stage == TRIED:
                count(layout, scratch, child, int64(INFINITE))  # for a guess to try first
            while True:
                reply = _next_guess(layout, scratch, child, best)
                if reply == NO_GUESS:
                    break
                cost = _cost(layout, scratch, child, int64(reply), int64(best))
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
def _record(layout: Layout, scratch: Scratch, node: Record, paths: Array, turn: int) -> int:
    """Note a node's guess in its words' paths, and return how many of them need another."""
    left = 0
    for i in range(node.size):
        word = scratch.members[node.depth, node.start + i]
        paths[word, turn] = node.guess
        left += layout.as_guess[word] != node.guess
    return left if node.turns > 1 else 0


@compiled
def _settle(layout: Layout, scratch: Scratch, node: Record) -> None:
    """Cost a node's best guess, which leaves each child with its own.

    Which of several best guesses an exhaustive search met first depends on its shortlists, and so
    on the other threads. This takes the first in the root's order, so that a tree is repeatable.
    """
    tied = (
        scratch.run[0].width == EVERY_GUESS
        and node.size > 2
        and node.turns > 1
        and layout.guess_cost > 0
    )
    node.level, best = 0, node.bound + 1
    if tied and node.size <= FEW:
        try_candidates(layout, scratch, node)
        tied = node.stage != EXACT
    if tied:
        _enqueue(layout, scratch, node, best)
    while not scratch.run[0].stopped:
        node.guess = _dequeue(layout, scratch, node, best, int64(NO_GUESS)) if tied else node.guess
        if _cost(layout, scratch, node, node.guess, best if tied else INFINITE) < best or not tied:
            break


@compiled
def _walk(layout: Layout, scratch: Scratch, node: Record, paths: Array) -> None:
    """Write the guesses against each word of a node whose own guess has just been costed."""
    top, visiting, unvisited = node.depth, scratch.visiting, scratch.unvisited
    depth, visiting[top] = top, 0
    while not scratch.run[0].stopped:
        unvisited[depth], visiting[depth + 1] = (
            _record(layout, scratch, node, paths, depth - top),
            -1,
        )
        while unvisited[depth] == 0:
            if depth == top:
                return
            depth -= 1
        visiting[depth + 1] += 1
        parent, node = (
            scratch.nodes[depth, visiting[depth]],
            scratch.nodes[depth + 1, visiting[depth + 1]],
        )
        unvisited[depth] -= node.size
        depth += 1
        push_clues(layout, scratch, parent, parent.guess, node)
        _settle(layout, scratch, node)


@compiled
def try_guesses(
    layout: Layout, scratch: Scratch, guesses: Array, costs: Array, paths: Array
) -> int:
    """Replace each guess's budget in `costs` by its `_cost` at the root, until one comes in under.

    Returns how many were done. If `paths` has rows, each gets the guesses that the strategy
    found plays against its word.
    """
    root, done = scratch.nodes[0, 0], 0
    while done < len(guesses) and not must_stop(layout.flag, scratch.run[0]):
        root.guess, budget = guesses[done], costs[done]
        costs[done] = _cost(layout, scratch, root, root.guess, budget)
        done += 1
        if costs[done - 1] < budget:
            if len(paths):
                _walk(layout, scratch, root, paths)
            break
    return done


@compiled
def _follow(layout: Layout, scratch: Scratch, line: Array) -> int:
    """Bind the root by the clues that these guesses gave its words. Returns the last guess."""
    root, last = scratch.nodes[0, 0], NO_GUESS
    for last in line:
        push_clues(layout, scratch, root, last, root)
    return int64(last)


@compiled
def list_cheap(layout: Layout, scratch: Scratch, line: Array, budget: int, found: Array) -> int:
    """Fill `found` with guesses whose counting bound at the root is under the budget, and their
    bounds. If it has one row, that gets the least. Returns how many there are."""
    root = scratch.nodes[0, 0]
    _follow(layout, scratch, line)
    mark_legal(scratch, root)
    cheap = scan(layout, scratch, root, budget, boolean(len(found) == 1))
    for at, entry in enumerate(scratch.queues[0, :cheap]):
        found[at, 0], found[at, 1] = entry_guess(entry), entry_bound(layout, root, entry)
    return cheap


@compiled
def finish_groups(
    layout: Layout, scratch: Scratch, sizes: Array, line: Array, budget: int, paths: Array
) -> int:
    """The cost of the best play on the root's words, in groups of these sizes. If that is under
    the budget, `paths` gets the first group's.

    In hard mode they are one group after the guesses of `line`, whose clues bind that play.
    """
    root, start, after = scratch.nodes[0, 0], 0, _follow(layout, scratch, line)
    for at, size in enumerate(sizes):
        group = scratch.nodes[1, at]
        group.depth, group.start, group.size, group.turns = 1, start, size, root.turns
        group.level = group.weight = group.low = group.high = 0
        for i in range(start, start + size):
            word = scratch.members[1, i] = scratch.members[0, i]
            group.weight += layout.weights[word]
            group.low += layout.keys[word, 0]
            group.high += layout.keys[word, 1]
        start += size
    if must_stop(layout.flag, scratch.run[0]):
        return 0
    cost = _play_on(layout, scratch, root, after, int64(len(sizes)), int64(0), budget)
    if cost < budget and len(paths) and root.turns and not scratch.run[0].stopped:
        push_clues(layout, scratch, root, after, scratch.nodes[1, 0])
        _settle(layout, scratch, scratch.nodes[1, 0])
        _walk(layout, scratch, scratch.nodes[1, 0], paths)
    return cost
