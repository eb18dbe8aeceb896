"""`solve`: the best strategy for words of one length, by exhaustive search."""

import math
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import check_choice
from bestguess.common.results import Result
from bestguess.common.storage import FilePath, check_output, files_in, keeping, locked
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.weights import as_shown, exact_total
from bestguess.engine.work import Work
from bestguess.hangman.core.dictionary import Dictionary, Shelf
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.kernels.state import NO_LETTER
from bestguess.hangman.proving.checkpoint import Checkpoint
from bestguess.hangman.proving.proof import Proof
from bestguess.hangman.search.searcher import LOSSES, MISSES, Searcher
from bestguess.hangman.trees.tree import HasTree, SavedTree, tree_from_paths

_LARGE = 8000  # words, from which a proof of the fewest losses needs the largest table


@dataclass(frozen=True)
class Solution(Bounded, Result, HasTree):
    """`value` sums each word's losses or misses times its weight; `mean` is for one game."""

    word_list: str
    length: int
    words: int
    objective: str
    lives: int
    first: str
    value: float
    mean: float
    lower_bound: float
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]


def solve(
    length: int,
    *,
    objective: choices.HangmanObjective = choices.HANGMAN_OBJECTIVE,
    lives: int = choices.LIVES,
    save_tree: FilePath | None = None,
    checkpoint: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.

    With a `checkpoint`, the same call goes on from there.
    """
    check_choice("objective", objective, choices.HangmanObjective)
    check_lives(lives)
    work, dictionary = Work(jobs, progress, time_limit), load_dictionary("frequency", **options)
    check_output(checkpoint, files_in(options))
    check_output(save_tree, files_in(options, checkpoint=checkpoint))
    shelf = dictionary.opening(length)
    counted = lives if objective == "losses" else 0
    with ExitStack() as stack:
        if checkpoint is not None:
            stack.enter_context(locked(checkpoint))
        proof = work.regardless(partial(_begin, shelf, counted, work))
        saved = None if checkpoint is None else Checkpoint(checkpoint, proof, counted)
        bounds, weights, nodes = _prove(proof, counted, work)
        solution = _solution(dictionary, shelf, objective, lives, bounds, weights, nodes, work)
        with keeping(solution), ExitStack() as closing:
            if saved:
                closing.callback(saved.save)  # even if the tree cannot be written
            if save_tree is not None:
                solution.save_tree(save_tree)
    return solution


def _solution(
    dictionary: Dictionary,
    shelf: Shelf,
    objective: str,
    lives: int,
    bounds: Bounds,
    weights: list[float],
    nodes: int,
    work: Work,
) -> Solution:
    paths = bounds.strategy.paths
    return Solution(
        word_list=dictionary.name,
        length=len(shelf.words[0]),
        words=len(shelf),
        objective=objective,
        lives=lives,
        first=shelf.alphabet[paths[0, 0]] if len(shelf) > 1 else shelf.words[0][0],
        value=bounds.upper,
        mean=bounds.upper / (math.fsum(weights) or 1),
        lower_bound=bounds.lower,
        bounds=Bounds(bounds.lower, bounds.upper),
        nodes=nodes,
        interrupted=work.interrupted,
        notices=dictionary.notices,
        _saved=partial(_tree, dictionary.name, objective, lives, bounds, shelf, weights),
    )


def _tree(
    name: str, objective: str, lives: int, bounds: Bounds, shelf: Shelf, weights: list[float]
) -> SavedTree:
    calls = ("".join(shelf.alphabet[c] for c in p[p != NO_LETTER]) for p in bounds.strategy.paths)
    tree = tree_from_paths(dict(zip(shelf.words, calls, strict=True)))
    words = dict(zip(shelf.words, map(exact_total, weights), strict=True))
    return SavedTree(name, objective, lives, bounds.upper, words, tree)


def _begin(shelf: Shelf, lives: int, work: Work) -> Proof:
    bits = min(len(shelf).bit_length() + 14, 25 if lives and len(shelf) > _LARGE else 24)
    return Proof(Searcher(shelf, LOSSES if lives else MISSES, work, bits, least=0), lives, work)


def _prove(proof: Proof, lives: int, work: Work) -> tuple[Bounds, list[float], int]:
    """The bounds, the weights that they are on, and the nodes searched."""
    shelf = proof.searcher.shelf
    own, dearest = proof.searcher.scale, 1 if lives else len(shelf.alphabet)
    bounds, nodes = Bounds(), 0
    while True:
        with work.until_stopped():
            proof.run()
        scale, found, nodes = proof.searcher.scale, proof.bounds, nodes + proof.searcher.nodes
        bounds = bounds.raised(scale.at_least(int(found.lower), dearest))
        bounds = as_shown(bounds.lowered(own.total(proof.charges(found.strategy)), found.strategy))
        if bounds.proven or work.stopped or scale.given.max() <= 4 * bounds.upper:
            break
        # No best strategy charges a word that outweighs its whole cost, so such a word may as
        # well be lighter. That leaves more digits for the words that rounding hid.
        lighter = replace(shelf, weights=np.minimum(shelf.weights, 2.0 * bounds.upper))
        proof = work.regardless(partial(_begin, lighter, lives, work))
    weights = own.whole * float(own.unit) if shelf.estimated else own.given
    return bounds, weights.tolist(), nodes
