"""`solve`: the least total of guesses from a position, by exhaustive search."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

import numpy as np

from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.errors import InputError
from bestguess.results import Record, Tabular
from bestguess.storage import FilePath, check_output, keeping
from bestguess.wordle.advising.policy import Policy, advice_policy, proof_policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, as_words
from bestguess.wordle.core.splits import measure
from bestguess.wordle.proving.plans import Plan, after_plan
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.searcher import Searcher, check_fits
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE, NO_GUESS
from bestguess.wordle.trees.files import HasTree, SavedTree, check_format
from bestguess.wordle.trees.tree import Outcome, Tree, game_records, tree_from_paths

# How many openers the narrow rounds try, and how wide. They find the cost for the proof to beat.
FINDING_ROUNDS = ((2, 3), (16, 12))


@dataclass(frozen=True)
class Solution(Bounded, Tabular, HasTree):
    """Totals count guesses from the position on. `guess` is None if no strategy was found."""

    word_list: str
    vocabulary: str
    remaining: int
    guess: str | None
    total: float | None
    mean: float | None
    lower_bound: float | None
    worst: int | None
    distribution: dict[int, int]
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]
    rude: tuple[str, ...] = ()
    tree: Tree | None = field(default=None, repr=False)
    _position: Position = field(kw_only=True, repr=False, compare=False)

    def records(self) -> list[Record]:
        """Each answer's game."""
        played = ([row.word for row in rows] for rows in (self.tree.games() if self.tree else ()))
        return game_records(Outcome(g[-1], tuple(g)) for g in sorted(played, key=lambda g: g[-1]))

    def _saved(self) -> SavedTree:
        if not self.tree:
            raise InputError("the solution has no tree, since no strategy was found")
        return SavedTree(self.tree, self._position.game, self._position.rows, self.total)


def exact_searcher(
    position: Position, policy: Policy, work: Work, opener: int | None = None
) -> Searcher:
    playable = policy.playable(position)
    playable[[] if opener is None else opener] = True
    legal = np.flatnonzero(playable)
    check_fits(position, len(legal))
    splits = measure(position, position.game.letters[legal], work)
    size = len(position.candidates).bit_length()
    bits = min(2 * size, 23 if opener is None else 20) + 1
    return Searcher(
        position, legal, splits, work, bits, position.legal & policy.probes(position.game)
    )


def before_search(position: Position) -> Bounds:
    """Every word takes a guess, if there is one left."""
    if not len(position.candidates) or len(position.rows) >= position.game.max_guesses:
        return Bounds(math.inf)
    return Bounds(exact_total(position.game.weights[position.candidates].sum()))


def solve(
    rows: Rows = (),
    *,
    opener: str | Sequence[str] | None = None,
    save_tree: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """The best strategy that always wins within the cap, from the position after `rows`.

    The words of `opener` are all played first, unless one wins.
    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.
    """
    work, game = Work(jobs, progress, time_limit), load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    played = position.rows
    if save_tree is not None:
        check_output(save_tree, options)
        check_format(save_tree, played)
    forced = forced_openers(position, opener or ())
    notices = game.notices + game.unlisted_notices([row.word for row in played])
    solution = solve_position(position, proof_policy(options), forced, work, notices)
    if solution.tree:
        named = (row.word for rows in solution.tree.games() for row in rows)
        solution = replace(solution, rude=advice_policy(game, options).hidden(game, named))
    if save_tree is not None and solution.tree:
        with keeping(solution):
            solution.save_tree(save_tree)
    return solution


def forced_openers(position: Position, opener: str | Sequence[str]) -> list[int]:
    game = position.game
    words = [game.word(word) for word in as_words(opener)]
    for word in words:
        if word not in game.index:
            raise InputError(f"the opener {game.spelling.upper(word)} is not in {game.name}")
        position.check_legal(word)
    if len(words) > 1 and game.mode != "normal":
        raise InputError(
            f"several fixed openers ignore the feedback, which {game.mode} mode forbids"
        )
    return [game.index[word] for word in words]


def solve_position(
    position: Position, policy: Policy, openers: list[int], work: Work, notices: tuple[str, ...]
) -> Solution:
    bounds, contest, plan, strategies = before_search(position), None, None, list[Indices]()
    openers = openers[: position.turns]  # any more would come too late
    with work.until_stopped():
        if not bounds.proven and len(openers) > 1:
            searcher = exact_searcher(after_plan(position, len(openers)), policy, work, openers[-1])
            plan = Plan(searcher, position.game.spell(np.array(openers)), openers[-1])
            for width in (FINDING_ROUNDS[0][1], EVERY_GUESS):
                plan.run(width, work)
        elif not bounds.proven:
            opener = next(iter(openers), None)
            contest = _contest(position, policy, opener, work, strategies)
            for pool, width in FINDING_ROUNDS:
                contest.run(contest.by_promise()[:pool], width, work)
            if opener is not None:
                _solve_groups(contest, opener, work)
            contest.run(contest.by_promise(), EVERY_GUESS, work)
    if contest:
        paths = strategies[-1] if strategies else None
        bounds = contest.searcher.bounds(contest.lower_bound, paths=paths)
    bounds = plan.bounds() if plan else bounds
    nodes = search.searcher.nodes if (search := contest or plan) else 0
    return _solution(position, policy, bounds, nodes, work.interrupted, notices)


def _contest(
    position: Position, policy: Policy, opener: int | None, work: Work, strategies: list[Indices]
) -> Contest:
    """Each new leader's strategy goes into `strategies`."""
    searcher = exact_searcher(position, policy, work, opener)
    guesses = np.sort(searcher.guesses) if opener is None else np.array([opener])
    guesses = guesses[np.argsort(~np.isin(guesses, position.candidates), kind="stable")]
    contest = Contest(searcher, guesses, 1)
    contest.on_lead = lambda entry: strategies.append(searcher.paths(entry.guess, entry.width))
    return contest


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


def _solution(
    position: Position,
    policy: Policy,
    bounds: Bounds,
    nodes: int,
    interrupted: bool,
    notices: tuple[str, ...],
) -> Solution:
    game, weights = position.game, position.game.weights[position.candidates]
    paths = [] if bounds.strategy is None else bounds.strategy.tolist()
    games = [[game.words[guess] for guess in path if guess != NO_GUESS] for path in paths]
    lengths, tree, mean = [len(guesses) for guesses in games], None, None
    if games:
        tree = tree_from_paths(games)
        mean = bounds.upper / float(weights.sum()) if weights.any() else sum(lengths) / len(games)
    return Solution(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        remaining=len(weights),
        guess=tree.guess if tree else None,
        total=finite(bounds.upper),
        mean=mean,
        lower_bound=finite(bounds.lower),
        worst=max(lengths, default=None),
        distribution=dict(sorted(Counter(lengths).items())),
        bounds=Bounds(bounds.lower, bounds.upper, tree),
        nodes=nodes,
        interrupted=interrupted,
        notices=notices,
        tree=tree,
        _position=position,
    )
