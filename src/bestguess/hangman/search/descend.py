"""The recursive search, and the kernel that Python calls."""

from bestguess.engine.compile import Array, Record, boolean, helper, inline, int64, kernel
from bestguess.engine.lanes import read_shared
from bestguess.hangman.search.bounds import chain_bound, keep, open_children, recall, set_lives
from bestguess.hangman.search.nodes import (
    EVERY_LETTER,
    INFINITE,
    LETTER_BITS,
    NO_LETTER,
    Board,
    Pad,
    split,
    survey,
)

_LETTER_MASK = (1 << LETTER_BITS) - 1
_SMALL = 24  # children up to this size are solved exactly; larger ones share out the budget
_GIFT_MARGIN = 1.15


@inline
def _must_stop(board: Board, run: Record) -> bool:
    if run.effort > run.effort_limit or read_shared(board.flag, 0):
        run.stopped = 1
    return bool(run.stopped)


@helper
def _search(
    board: Board, pad: Pad, node: Record, letter: int, gift: bool, budget: int, width: int
) -> int:
    """The cost of a node, or of calling `letter` in it, if that is under the budget.

    Otherwise a lower bound of at least the budget. A gift is a letter shown without risk: it can
    only help the player, so what it costs is a lower bound. One function plays both parts,
    because numba cannot cache mutual recursion.
    """
    run, no, none = pad.run[0], boolean(False), int64(NO_LETTER)
    if letter == NO_LETTER:
        recall(board, node, width)
        if node.exact or node.bound >= budget or _must_stop(board, run):
            return int64(node.bound)
        run.nodes += 1
        letters, count = pad.letters[node.depth], survey(board, pad, node)
        # A letter that is in every word costs nothing, so no other need be tried.
        tries = 1 if letters[0] >> LETTER_BITS == 0 else min(count, width)
        floor = max(node.bound, chain_bound(board, node, letters, count, int64(0)))
        if width == EVERY_LETTER and tries > 1 and node.size > _SMALL and floor < budget < INFINITE:
            floor = max(
                floor,
                _search(board, pad, node, letters[0] & _LETTER_MASK, boolean(True), budget, width),
            )
        least = int64(INFINITE)
        for i in range(tries):
            best = min(least, budget)
            if floor >= best:
                least = min(least, floor)
                break
            cost = chain_bound(board, node, letters, count, i)
            if cost >= best:
                least = min(least, cost)  # rarer letters do no better
                break
            cost = _search(board, pad, node, letters[i] & _LETTER_MASK, no, best, width)
            if cost < least:
                least, node.letter = cost, letters[i] & _LETTER_MASK
        if not run.stopped:
            node.bound, node.exact = max(least, floor), least < budget
            keep(board, node, width)
        return int64(node.bound)

    total, unsettled = open_children(board, pad, node, split(board, pad, node, letter), gift, width)
    nodes, order = pad.nodes[node.depth + 1], pad.order[node.depth + 1]
    if width > 1 and total < budget < INFINITE and node.size > _SMALL:
        # Proving a cost is far harder than proving most of it. So first ask each child only for
        # its share of what is lacking, going by how much room greedy play leaves.
        room = 0
        for i in range(unsettled):
            child = nodes[order[i]]
            bound = child.bound
            child.estimate = max(
                _search(board, pad, child, none, no, int64(INFINITE), int64(1)), bound
            )
            child.bound, child.exact = bound, False
            room += child.estimate - bound
        if gift and total + room < _GIFT_MARGIN * budget:
            return int64(total)
        for i in range(unsettled):
            child = nodes[order[i]]
            lacking, bound = budget - total, child.bound
            if lacking <= 0 or room < lacking:
                break
            share = (
                lacking
                if child.size <= _SMALL
                else int(lacking * ((child.estimate - bound) / room)) + 1
            )
            child.bound = max(
                _search(board, pad, child, none, no, bound + min(share, lacking), width), bound
            )
            total, room = total + child.bound - bound, room - (child.estimate - bound)
    for i in range(0 if gift else unsettled):
        child = nodes[order[i]]
        if total >= budget or run.stopped:
            break
        if not child.exact:
            others = total - child.bound
            allowed = budget if budget == INFINITE else budget - others
            total = others + _search(board, pad, child, none, no, allowed, width)
    return int64(total)


@helper
def _set_root(board: Board, pad: Pad, rows: Array, lives: int) -> Record:
    root = pad.nodes[0, 0]
    root.size, root.weight, root.low, root.high = len(rows), 0, 0, 0
    for i in range(len(rows)):
        pad.members[0, i] = rows[i]
        root.weight += board.weights[rows[i]]
        root.low += board.keys[rows[i], 0]
        root.high += board.keys[rows[i], 1]
    set_lives(root, lives)
    return root


@kernel
def evaluate(
    board: Board,
    pad: Pad,
    rows: Array,
    lives: int,
    letters: Array,
    costs: Array,
    width: int,
    allowance: int,
) -> int:
    """Replace the budget of each letter in `costs` by what `_search` finds over these words.

    `NO_LETTER` is replaced by the best letter, if there is one. Returns the effort left, which
    is negative if the search was stopped.
    """
    run = pad.run[0]
    run.effort, run.effort_limit, run.stopped = 0, allowance, 0
    for i in range(len(letters)):
        root = _set_root(board, pad, rows, lives)
        if letters[i] != NO_LETTER and lives > 0:
            root.lives = lives  # a forced letter may miss without ruling out a word
        root.letter = NO_LETTER
        costs[i] = _search(board, pad, root, letters[i], boolean(False), costs[i], width)
        if letters[i] == NO_LETTER and root.exact:
            letters[i] = root.letter
    return -1 if run.stopped else max(allowance - run.effort, 0)
