"""What the search minimises: a price for each guess, and one for each lost game.

A guess costs 1, or 0 where only losses count. A loss whose price is 0 is not allowed at all.
"""

from bestguess.engine.calling import Record
from bestguess.engine.compiler.decorators import inline
from bestguess.wordle.kernels.state import INFINITE, Layout


@inline
def counts_guesses(layout: Layout) -> bool:
    return bool(layout.guess_cost)


@inline
def allows_losses(layout: Layout) -> bool:
    return bool(layout.loss_cost)


@inline
def cost_of_guesses(layout: Layout, guesses: int) -> int:
    """Return the cost of so many guesses, each counted with its game's weight."""
    return int(layout.guess_cost * guesses)


@inline
def cost_with_losses(layout: Layout, guesses: int, lost: int) -> int:
    """Return the cost of games that take so many guesses, and lose so much weight."""
    if not allows_losses(layout):
        return INFINITE
    return int(cost_of_guesses(layout, guesses) + layout.loss_cost * lost)


@inline
def collision_price(layout: Layout, node: Record) -> int:
    """Return what a word that collides adds: another guess, or with two turns left, a loss."""
    return int(max(layout.loss_cost, 1)) if node.turns == 2 else 1


@inline
def collisions_cost(layout: Layout, node: Record) -> bool:
    """Return whether collisions bound a node's cost. If not, they only order its guesses."""
    return bool(counts_guesses(layout) or node.turns == 2)
