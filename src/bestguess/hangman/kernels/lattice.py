"""Every spelling that fits a pattern, as paths through the letter model's contexts."""

from bestguess.engine.calling import Array
from bestguess.engine.compiler.decorators import compiled
from bestguess.hangman.kernels.state import ANY, MAX_EDGES, Automaton, Lattice

_BEAM = 1e-4  # contexts this much less likely than the best at their place are dropped


@compiled
def _extend(
    automaton: Automaton, lattice: Lattice, place: int, symbols: Array, allowed: int
) -> float:
    """Add the edges out of one place. Their chances are scaled by the returned number."""
    vertices, edges, slots = lattice.vertices, lattice.edges, lattice.slots
    first, end = lattice.starts[place], lattice.starts[place + 1]
    leader = first
    for v in range(first, end):
        if vertices[v].forward > vertices[leader].forward:
            leader = v
    best: float = vertices[leader].forward
    edge, top = vertices[first].edges, end
    full = edge + allowed
    for v in range(first, end):
        vertex = vertices[v]
        vertex.edges = edge
        if vertex.forward < best * _BEAM or (edge > full and v != leader):
            continue
        for symbol in symbols:
            context = automaton.moves[vertex.context, symbol]
            if slots[context] == 0:
                slots[context] = top
                vertices[top].context, vertices[top].forward = context, 0.0
                top += 1
            edges[edge].to, edges[edge].symbol = slots[context], symbol
            edges[edge].chance = automaton.chances[vertex.context, symbol] / best
            vertices[slots[context]].forward += vertex.forward * edges[edge].chance
            edge += 1
    for v in range(end, top):
        slots[vertices[v].context] = 0
    vertices[end].edges, lattice.starts[place + 2] = edge, top
    return best


@compiled
def weigh_paths(
    automaton: Automaton, lattice: Lattice, shown: Array, hidden: Array, marginals: Array
) -> float:
    """Return the pattern's chance, by the forward-backward algorithm.

    `marginals` gets the chance of each symbol at each place, given the pattern.
    """
    vertices, edges, starts = lattice.vertices, lattice.edges, lattice.starts
    vertices[0].context, vertices[0].edges, vertices[0].forward = automaton.moves[0, 0], 0, 1.0
    starts[0], starts[1] = 0, 1
    scale = 1.0
    for place in range(len(shown)):
        symbols = hidden if shown[place] == ANY else shown[place : place + 1]
        scale *= _extend(automaton, lattice, place, symbols, MAX_EDGES // len(shown))
    total = 0.0
    for v in range(starts[len(shown)], starts[len(shown) + 1]):
        vertices[v].backward = 1.0
        total += vertices[v].forward
    for place in range(len(shown) - 1, -1, -1):
        for v in range(starts[place], starts[place + 1]):
            vertices[v].backward = 0.0
            for e in range(vertices[v].edges, vertices[v + 1].edges):
                onward = edges[e].chance * vertices[edges[e].to].backward
                vertices[v].backward += onward
                marginals[place, edges[e].symbol] += vertices[v].forward * onward / total
    return total * scale
