"""`solve`: the best strategy for words of one length, by exhaustive search."""

import math
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import check_choice
from bestguess.common.notices import Noted
from bestguess.common.results import Result
from bestguess.common.storage import FilePath, check_output, files_in, keeping, locked
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total, shown_bounds
from bestguess.engine.work import Work
from bestguess.hangman.core.dictionary import Candidates
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.kernels.state import NO_LETTER
from bestguess.hangman.proving.checkpoint import Checkpoint
from bestguess.hangman.proving.proof import Proof
from bestguess.hangman.search.searcher import LOSSES, MISSES, Searcher
from bestguess.hangman.trees.tree import HasTree, SavedTree, check_format, tree_from_paths

_LARGE = 8000  # words, from which a proof of the fewest losses needs the largest table


@dataclass(frozen=True)
class Solution(Bounded, Noted, Result, HasTree):
    """The best strategy found for the words of one length.

    Attributes:
        word_list: The name of the dictionary.
        length: The words' length.
        words: How many there are.
        objective: `losses` or `misses`.
        lives: The miss that loses.
        first: The first letter to call.
        value: The losses or misses, added up over the words by their weights.
        mean: The value, divided by the words' weight.
        lower_bound: No strategy has a lower value.
        nodes: How many positions were searched.
        interrupted: Whether Ctrl-C stopped the search.
    """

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
    """Find the best strategy for the words of one length, and prove that none is better.

    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.

    Args:
        length: The words' length.
        objective: `losses` is the fewest games lost, and `misses` the fewest wrong letters.
        lives: The miss that loses.
        save_tree: A `.json` file for the strategy.
        checkpoint: A file that keeps the work, so that the same call goes on from there.
        time_limit: The most seconds to take.
        jobs: The number of threads. By default there is one for each core.
        progress: Is called with the steps done, the steps in all, and a status line.
        **options: The dictionary and its weights.
    """
    check_choice("objective", objective, choices.HangmanObjective)
    check_lives(lives)
    work = Work(jobs, progress, time_limit)
    dictionary = load_dictionary("frequency", **options)
    check_output(checkpoint, files_in(options))
    if save_tree is not None:
        check_output(save_tree, files_in(options, checkpoint=checkpoint))
        check_format(save_tree)
    candidates = dictionary.opening(length)
    with ExitStack() as stack:
        if checkpoint is not None:
            stack.enter_context(locked(checkpoint))
        counted_lives = lives if objective == "losses" else 0
        proof = work.must_finish(partial(_begin, candidates, counted_lives, work))
        saved = None if checkpoint is None else Checkpoint(checkpoint, proof)
        bounds, weights, nodes = _prove(proof, work)
        words, first = candidates.words, bounds.strategy.paths[0, 0]
        solution = Solution(
            word_list=dictionary.name,
            length=len(words[0]),
            words=len(words),
            objective=objective,
            lives=lives,
            first=candidates.alphabet[first] if len(words) > 1 else words[0][0],
            value=bounds.upper,
            mean=bounds.upper / (math.fsum(weights) or 1),
            lower_bound=bounds.lower,
            bounds=Bounds(bounds.lower, bounds.upper),
            nodes=nodes,
            interrupted=work.interrupted,
            notes=dictionary.notes + (saved.notices if saved else ()),
            _saved=partial(_tree, dictionary.name, objective, lives, bounds, candidates, weights),
        )
        with keeping(solution), ExitStack() as closing:
            if saved:
                closing.callback(saved.save)  # even if the tree cannot be written
            if save_tree is not None:
                solution.save_tree(save_tree)
    return solution


def _tree(
    name: str,
    objective: str,
    lives: int,
    bounds: Bounds,
    candidates: Candidates,
    weights: list[float],
) -> SavedTree:
    calls = (
        "".join(candidates.alphabet[c] for c in p[p != NO_LETTER]) for p in bounds.strategy.paths
    )
    tree = tree_from_paths(dict(zip(candidates.words, calls, strict=True)))
    words = dict(zip(candidates.words, map(exact_total, weights), strict=True))
    return SavedTree(name, objective, lives, bounds.upper, words, tree)


def _begin(candidates: Candidates, lives: int, work: Work) -> Proof:
    bits = min(len(candidates).bit_length() + 14, 25 if lives and len(candidates) > _LARGE else 24)
    return Proof(
        Searcher(candidates, LOSSES if lives else MISSES, work, bits, least=0), lives, work
    )


def _prove(proof: Proof, work: Work) -> tuple[Bounds, list[float], int]:
    """Return the bounds, the weights that they are on, and the nodes searched."""
    candidates, own_scale, lives = proof.searcher.candidates, proof.searcher.scale, proof.lives
    max_charge = 1 if lives else len(candidates.alphabet)
    bounds, nodes = Bounds(), 0
    while True:
        with work.until_stopped():
            proof.run()
        nodes += proof.searcher.nodes
        scale, strategy = proof.searcher.scale, proof.bounds.strategy
        lower = max(bounds.lower, scale.at_least(int(proof.bounds.lower), max_charge))
        upper = own_scale.total(proof.charges(strategy))
        if upper > bounds.upper:
            upper, strategy = bounds.upper, bounds.strategy
        bounds = shown_bounds(lower, upper, strategy)
        if bounds.proven or work.stopped or scale.given.max() <= 4 * bounds.upper:
            break
        # No best strategy charges a word that outweighs its whole cost, so such a word may as
        # well be lighter. That leaves more digits for the words that rounding hid.
        lighter = replace(candidates, weights=np.minimum(candidates.weights, 2.0 * bounds.upper))
        proof = work.must_finish(partial(_begin, lighter, lives, work))
    weights = own_scale.whole * float(own_scale.unit) if candidates.estimated else own_scale.given
    return bounds, weights.tolist(), nodes
