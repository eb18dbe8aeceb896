"""Following a tree from the middle of a game."""

from bestguess.hangman.core.rules import State
from bestguess.hangman.trees.tree import Tree, places


def follow(tree: Tree | str | None, state: State) -> Tree | str | None:
    """Return the strategy from a state on, or None if the letters called are not the tree's."""
    left = set(state.called)
    while isinstance(tree, Tree) and tree.letter in left:
        left.remove(tree.letter)
        tree = tree.branches.get(places(tree.letter, state.pattern))
    return None if left else tree


def misses_against(tree: Tree | str | None, word: str) -> int:
    """Return how many misses a tree takes to find a word."""
    misses = 0
    while isinstance(tree, Tree):
        misses += tree.letter not in word
        tree = tree.branches.get(places(tree.letter, word))
    return misses
