"""What the kernels read and write."""

import numpy as np

from bestguess.engine.calling import OneOf, Struct, array, member, records

INFINITE = 1 << 60
EVERY_LETTER = 1 << 20  # the width of an exhaustive search
NO_LETTER = -1
UNLIMITED = 1 << 20  # lives, once they no longer matter
LETTER_BITS = 20
LETTER_MASK = (1 << LETTER_BITS) - 1

SUM = OneOf("sum", np.uint32, np.int64)  # of weights

# A node is a set of candidates: `size` of them from `start` in its depth's row of `members`.
NODE = records(
    np.int64,
    "depth start size weight "
    "key_low key_high "  # the set's 128-bit key
    "label "  # where the parent's letter is; 0 for a miss
    "lives bound exact "
    "gap "  # how far its bound is below the cost of greedy play
    "letter ",  # the best, once exact
)
RUN = records(np.int64, "nodes effort effort_limit stopped polls")


class Layout(Struct):
    """Words of one length, shared by all threads. A cost is made of losses and misses."""

    labels = array(np.uint16, 2)  # [word, letter]: 0 if absent, else a number for its places
    weights = array(np.int64)  # [word]
    keys = array(np.int64, 2)  # [word, half]
    table = array(np.int64)  # the transposition table
    flag = array(np.int64)  # raised to stop the search
    busy = array(np.int64)  # keys of the letters that threads are searching, to keep others off
    loss_cost = member(int)
    miss_cost = member(int)
    worst_cost = member(int)  # no word is charged more, for each unit of its weight


class Scratch(Struct):
    """One thread's working memory."""

    run = array(RUN)  # just one
    members = array(np.uint32, 2)  # [depth, i]: the words of that depth's nodes
    nodes = array(NODE, 2)  # [depth, i]
    order = array(np.int64, 2)  # [depth, i]: the nodes still to search, smallest first
    letters = array(np.int64, 2)  # [depth, i]: the weight that lacks a letter, and then the letter
    slots = array(np.uint32)  # [label]: zero between uses
    absent = array(SUM)  # [lane]: as wide as the weights' sum needs
    waiting = array(np.int64)  # [depth]: the nodes that `write_strategy` has still to visit


# The letter model:
ANY = -1
MAX_EDGES = 400_000
VERTEX = np.dtype([("context", "i8"), ("edges", "i8"), ("forward", "f8"), ("backward", "f8")])
EDGE = np.dtype([("to", "i4"), ("symbol", "i4"), ("chance", "f8")])


class Automaton(Struct):
    chances = array(np.float32, 2)  # [context, symbol]
    moves = array(np.int32, 2)  # [context, symbol]: the next context


class Lattice(Struct):
    vertices = array(VERTEX)  # a vertex's edges run up to the next vertex's
    edges = array(EDGE)
    starts = array(np.int64)  # [place]: its first vertex
    slots = array(np.int32)  # [context]: its vertex at the place being built; zero between places


def new_lattice(automaton: Automaton, longest: int) -> Lattice:
    contexts, symbols = automaton.chances.shape
    size = MAX_EDGES + 2 * (longest + 2) * symbols
    starts = np.zeros(longest + 3, np.int64)
    return Lattice(
        vertices=np.zeros(size, VERTEX),
        edges=np.zeros(size, EDGE),
        starts=starts,
        slots=np.zeros(contexts, np.int32),
    )
