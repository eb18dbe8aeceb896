"""`solve`: the least total of guesses from a position, by exhaustive search."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Unpack

import numpy as np

from bestguess.engine.weights import exact_total
from bestguess.engine.work import Progress, Work
from bestguess.errors import InputError
from bestguess.storage import FilePath, check_writable
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.loading import Options, load_game
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.splits import measure
from bestguess.wordle.search.contest import Contest, Entry
from bestguess.wordle.search.searcher import Searcher, check_fits
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE, NO_GUESS
from bestguess.wordle.trees.files import check_format, write_tree
from bestguess.wordle.trees.tree import Tree, tree_from_paths

# How many openers the narrow rounds try, and how wide. They find the cost for the proof to beat.
FINDING_ROUNDS = ((2, 3), (16, 12))


@dataclass(frozen=True)
class Solution:
    """Totals count guesses from the position on. `guess` is None if no strategy was found."""

    word_list: str
    remaining: int
    guess: str | None
    total: float | None
    mean: float | None
    lower_bound: float | None
    worst: int | None
    distribution: dict[int, int]
    proven: bool
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]
    tree: Tree | None = field(default=None, repr=False)


def exact_searcher(position: Position, work: Work, one_opener: bool = False) -> Searcher:
    legal = np.flatnonzero(position.legal)
    check_fits(position, len(legal))
    splits = measure(position, position.game.letters[legal], work.untimed())
    size = len(position.candidates).bit_length()
    return Searcher(position, legal, splits, work, min(2 * size, 20 if one_opener else 23) + 1)


def solve(
    rows: str | Sequence[str] = (),
    *,
    opener: str | None = None,
    save_tree: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """The best strategy that always wins within the cap, from the position after `rows`.

    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.
    """
    work, game = Work(jobs, progress, time_limit), load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    played = position.rows
    if save_tree is not None:
        check_writable(save_tree)
        check_format(save_tree, played)
    forced = None if opener is None else _opener(position, game.word(opener))
    notices = game.notices + game.unlisted_notices([row.word for row in played])
    if not len(position.candidates) or len(played) >= game.max_guesses:
        return _no_strategy(position, None, True, 0, False, notices)
    solution = solve_position(position, forced, work, notices)
    if save_tree is not None and solution.tree:
        write_tree(save_tree, solution.tree, game, played, solution.total)
    return solution


def _opener(position: Position, word: str) -> int:
    game = position.game
    if word not in game.index:
        raise InputError(f"the opener {game.spelling.upper(word)} is not in {game.name}")
    position.check_legal(word)
    return game.index[word]


def solve_position(
    position: Position, opener: int | None, work: Work, notices: tuple[str, ...] = ()
) -> Solution:
    searcher = exact_searcher(position, work, opener is not None)
    guesses = np.sort(searcher.guesses) if opener is None else np.array([opener])
    guesses = guesses[np.argsort(~np.isin(guesses, position.candidates), kind="stable")]
    contest = Contest(searcher, guesses, 1)
    found: list[Indices] = []

    def keep_strategy(entry: Entry) -> None:
        found[:] = [searcher.paths(entry.guess, entry.width)]

    contest.on_lead = keep_strategy
    with work.until_stopped():
        for number, (pool, width) in enumerate(FINDING_ROUNDS):
            contest.run(contest.by_promise()[:pool], width, work if number else work.untimed())
        if opener is not None:
            _solve_groups(contest, opener, work)
        contest.run(contest.by_promise(), EVERY_GUESS, work)
    proven = not len(contest.open(guesses))
    bound = None if contest.lower_bound >= INFINITE else contest.lower_bound * searcher.unit
    if not found:
        return _no_strategy(position, bound, proven, searcher.nodes, work.interrupted, notices)
    return _solution(searcher, found[0], bound or 0, proven, work.interrupted, notices)


def _solve_groups(contest: Contest, opener: int, work: Work) -> None:
    """Share one opener's groups among the threads. Their results wait in the table."""
    searcher = contest.searcher
    groups = searcher.groups(opener)
    floors = [searcher.cost_floor(opener, rows) for rows in groups]

    def solve_group(number: int) -> None:
        if contest.floors[opener] < INFINITE:
            floors[number] = searcher.cost(opener, rows=groups[number])
            contest.floors[opener] = min(max(sum(floors), contest.floors[opener]), INFINITE)

    work.map(solve_group, range(len(groups)), contest.status)


def _no_strategy(
    position: Position,
    bound: float | None,
    proven: bool,
    nodes: int,
    interrupted: bool,
    notices: tuple[str, ...],
) -> Solution:
    bound = None if bound is None else exact_total(bound)
    name, left = position.game.name, len(position.candidates)
    return Solution(
        name, left, None, None, None, bound, None, {}, proven, nodes, interrupted, notices
    )


def _solution(
    searcher: Searcher,
    paths: Indices,
    bound: float,
    proven: bool,
    interrupted: bool,
    notices: tuple[str, ...],
) -> Solution:
    position, game = searcher.position, searcher.position.game
    lengths, weights = searcher.lengths(paths), game.weights[position.candidates]
    total = exact_total(float(lengths @ weights))
    tree = tree_from_paths(
        [game.words[g] for g in path if g != NO_GUESS] for path in paths.tolist()
    )
    return Solution(
        word_list=game.name,
        remaining=len(weights),
        guess=tree.guess,
        total=total,
        mean=total / float(weights.sum()) if weights.any() else float(lengths.mean()),
        lower_bound=total if proven else min(exact_total(bound), total),
        worst=int(lengths.max()),
        distribution={n: int(games) for n, games in enumerate(np.bincount(lengths)) if games},
        proven=proven,
        nodes=searcher.nodes,
        interrupted=interrupted,
        notices=notices,
        tree=tree,
    )
