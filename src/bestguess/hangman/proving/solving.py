"""`solve`: the best strategy for words of one length, by exhaustive search."""

from dataclasses import dataclass
from typing import Unpack

from bestguess.engine.weights import exact_total
from bestguess.engine.work import Progress, Work
from bestguess.errors import check_choice
from bestguess.hangman.core.dictionary import Options, load_dictionary
from bestguess.hangman.core.rules import check_lives
from bestguess.hangman.proving.proof import Proof
from bestguess.hangman.search.searcher import LOSSES, MISSES, Searcher
from bestguess.hangman.trees.tree import OBJECTIVES, SavedTree, write_tree
from bestguess.storage import FilePath, check_writable


@dataclass(frozen=True)
class Solution:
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
    proven: bool
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]


def solve(
    length: int,
    *,
    objective: str = "losses",
    lives: int = 6,
    save_tree: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound."""
    check_choice("objective", objective, OBJECTIVES)
    check_lives(lives)
    work, dictionary = Work(jobs, progress, time_limit), load_dictionary(**options)
    if save_tree is not None:
        check_writable(save_tree)
    shelf = dictionary.opening(length)
    bits = min(len(shelf).bit_length() + 14, 24)
    searcher = Searcher(shelf, LOSSES if objective == "losses" else MISSES, work, bits)
    proof = Proof(searcher, lives if objective == "losses" else 0, save_tree is not None, work)
    with work.until_stopped():
        proof.run()
    value = exact_total(proof.value * searcher.unit)
    if save_tree is not None:
        weights = map(exact_total, (searcher.weights * searcher.unit).tolist())
        words = dict(zip(shelf.words, weights, strict=True))
        write_tree(
            save_tree, SavedTree(dictionary.name, objective, lives, value, words, proof.tree)
        )
    return Solution(
        word_list=dictionary.name,
        length=length,
        words=len(shelf),
        objective=objective,
        lives=lives,
        first=shelf.alphabet[proof.first],
        value=value,
        mean=proof.value / int(searcher.weights.sum()),
        lower_bound=exact_total(proof.bound * searcher.unit),
        proven=proof.bound == proof.value,
        nodes=searcher.nodes,
        interrupted=work.interrupted,
        notices=dictionary.notices,
    )
