"""`solve`: the least total of guesses from a position, by exhaustive search."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice
from bestguess.common.results import Record, Tabular
from bestguess.common.storage import (
    MAX_FILE_BYTES,
    FilePath,
    check_output,
    files_in,
    keeping,
    write_atomically,
)
from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, advice_policy, proof_policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, as_words
from bestguess.wordle.kernels.state import NO_GUESS
from bestguess.wordle.proving.certifying import certify
from bestguess.wordle.proving.checkpoint import Checkpoint, question_of
from bestguess.wordle.proving.cluster import connect
from bestguess.wordle.proving.proof import Proof
from bestguess.wordle.proving.resources import Resources
from bestguess.wordle.proving.traps import Trap
from bestguess.wordle.search.problem import LOSSES, LOSSES_THEN_TOTAL, TOTAL, Objective
from bestguess.wordle.trees.certificate import to_text, whole_weights
from bestguess.wordle.trees.files import HasTree, SavedTree, check_format
from bestguess.wordle.trees.tree import Outcome, Tree, game_records, tree_from_paths

_TIE_SECONDS = 10  # for the least total among equals, or as long as the wins took if that is more


@dataclass(frozen=True)
class Solution(Bounded, Tabular, HasTree):
    """Totals count guesses from the position on. `guess` is None if no strategy was found.

    For the most `wins`, those are what is `proven`, a lost game counts the guesses that it used,
    and `least_total` says whether no strategy with as many wins has a lower total.
    """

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
    wins: float | None = None
    most_wins: float | None = None
    least_total: bool | None = None
    trap: Trap | None = None
    _position: Position = field(kw_only=True, repr=False, compare=False)

    def records(self) -> list[Record]:
        """Each answer's game."""
        tree, answers = self.tree, sorted(self._position.game.spell(self._position.candidates))
        games = (Outcome(a, tuple(row.word for row in tree.against(a))) for a in answers if tree)
        return game_records(games)

    def _saved(self) -> SavedTree:
        if not self.tree:
            raise InputError("the solution has no tree, since no strategy was found")
        lost = sum(self.distribution.values()) < self.remaining
        return SavedTree(
            self.tree,
            self._position.game,
            self._position.rows,
            self.total,
            wins=self.wins if lost else None,
        )


def solve(
    rows: Rows = (),
    *,
    opener: str | Sequence[str] | None = None,
    objective: choices.WordleObjective = choices.WORDLE_OBJECTIVE,
    save_tree: FilePath | None = None,
    certificate: FilePath | None = None,
    checkpoint: FilePath | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """The best strategy that always wins within the cap, from the position after `rows`.

    With the `objective` of wins, it is the one that wins the most weight within the cap.
    The words of `opener` are all played first, unless one wins.
    A `certificate` holds the tree and the proof that none is cheaper, for `verify` to check.
    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.
    """
    work, game = Work(jobs, progress, time_limit), load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    played, policy, prices = position.rows, proof_policy(options), objective_named(objective)
    check_output(checkpoint, files_in(options, save_tree=save_tree, certificate=certificate))
    if save_tree is not None:
        check_output(save_tree, files_in(options))
        check_format(save_tree, played, prices == LOSSES)
    if certificate is not None:
        check_output(certificate, files_in(options, save_tree=save_tree))
        whole_weights(game, played)
        if prices == LOSSES:
            raise InputError("a certificate is about the least total: drop objective")
        if policy.vocabulary != "all":
            raise InputError("a certificate is about every accepted guess: drop vocabulary")
    forced = forced_openers(position, opener or ())
    notices = game.notices + game.unlisted_notices([row.word for row in played])
    with ExitStack() as stack:
        saved = None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint))
        notices += saved.claim(game, policy, question_of(prices, played)) if saved else ()
        resources = Resources(work, saved, stack.enter_context(connect(cluster)))
        solving = _most_wins if prices == LOSSES else solve_position
        solution = solving(position, policy, forced, resources, notices)
        if saved:
            with keeping(solution):
                saved.finish()
    if solution.tree:
        named = (row.word for rows in solution.tree.games() for row in rows)
        solution = replace(solution, rude=advice_policy(game, options).hidden(game, named))
    if save_tree is not None and solution.tree:
        with keeping(solution):
            solution.save_tree(save_tree)
    return solution if certificate is None else _certified(solution, certificate, forced, work)


def _certified(solution: Solution, path: FilePath, openers: list[int], work: Work) -> Solution:
    with work.until_stopped(), keeping(solution):
        if solution.proven and solution.tree:
            text = to_text(certify(solution._position, solution._saved(), openers, work))
            if len(text.encode()) > MAX_FILE_BYTES:
                raise InputError(f"cannot write {path}: it would be over the limit of 100 MB")
            write_atomically(path, text)
            return solution
    why = "the search was stopped first" if work.stopped else "no strategy always wins"
    notices = (*solution.notices, f"No certificate was written, since {why}.")
    return replace(solution, notices=notices, interrupted=work.interrupted)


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


def objective_named(objective: choices.WordleObjective) -> Objective:
    check_choice("objective", objective, choices.WordleObjective)
    return LOSSES if objective == "wins" else TOTAL


def solve_position(
    position: Position,
    policy: Policy,
    openers: list[int],
    resources: Resources,
    notices: tuple[str, ...],
) -> Solution:
    proof, trap = Proof(position, policy, openers, resources), None
    with resources.work.until_stopped():
        proof.run()
        trap = proof.trap()
    solution = _solution(position, policy, proof.bounds(), proof.nodes, resources.work, notices)
    return replace(solution, trap=trap)


def _most_wins(
    position: Position,
    policy: Policy,
    openers: list[int],
    resources: Resources,
    notices: tuple[str, ...],
) -> Solution:
    work, began, weights = (
        resources.work,
        time.monotonic(),
        position.game.weights[position.candidates],
    )
    proof, tie = Proof(position, policy, openers, resources, LOSSES), None
    with work.until_stopped():
        proof.run()
        if (losses := proof.bounds()).strategy is not None:
            prices = LOSSES_THEN_TOTAL if losses.upper else TOTAL
            tie = Proof(
                position, policy, openers, replace(resources, saved=None), prices, proof.tied()
            )
            with work.for_at_most(max(_TIE_SECONDS, time.monotonic() - began)):
                tie.run()

    def figures(paths: Indices) -> tuple[float, float]:
        lost = (paths != position.candidates[:, None]).all(1)
        totals = weights * lost, weights * (paths != NO_GUESS).sum(1)
        return exact_total(math.fsum(totals[0])), exact_total(math.fsum(totals[1]))

    losses, ties, whole = proof.bounds(), tie.bounds() if tie else Bounds(), math.fsum(weights)
    found = [bounds.strategy for bounds in (ties, losses) if bounds.strategy is not None]
    paths = min(found, key=figures, default=None)
    lost, total = (whole, math.inf) if paths is None else figures(paths)
    least = losses.proven and ties.proven and paths is not None and paths is ties.strategy
    nodes = proof.nodes + (tie.nodes if tie else 0)
    solution = _solution(position, policy, Bounds(0, total, paths), nodes, work, notices)
    wins = exact_total(whole - lost)
    return replace(
        solution,
        bounds=Bounds(losses.lower, losses.upper, solution.tree),
        lower_bound=total if least else None,
        wins=wins,
        most_wins=wins if losses.proven else exact_total(whole - losses.lower),
        least_total=least,
    )


def _solution(
    position: Position,
    policy: Policy,
    bounds: Bounds,
    nodes: int,
    work: Work,
    notices: tuple[str, ...],
) -> Solution:
    game, weights = position.game, position.game.weights[position.candidates]
    paths, answers = (
        [] if bounds.strategy is None else bounds.strategy.tolist(),
        game.spell(position.candidates),
    )
    games = [[game.words[guess] for guess in path if guess != NO_GUESS] for path in paths]
    lengths = [len(guesses) for guesses, a in zip(games, answers, strict=False) if guesses[-1] == a]
    tree = mean = None
    if games:
        tree, played = tree_from_paths(games, answers), sum(map(len, games))
        mean = bounds.upper / float(weights.sum()) if weights.any() else played / len(games)
    return Solution(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        remaining=len(weights),
        guess=tree.guess if tree else None,
        total=finite(bounds.upper),
        mean=mean,
        lower_bound=finite(bounds.lower),
        worst=max(map(len, games), default=None),
        distribution=dict(sorted(Counter(lengths).items())),
        bounds=Bounds(bounds.lower, bounds.upper, tree),
        nodes=nodes,
        interrupted=work.interrupted,
        notices=notices,
        tree=tree,
        _position=position,
    )
