"""`solve`: the best strategy from a position, by exhaustive search."""

import math
import time
from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Pictured, Record, Tabular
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
from bestguess.engine.treefile import check_suffix
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, advice_policy, proof_policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.loading import list_to_prove, load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, as_words
from bestguess.wordle.kernels.state import NO_GUESS
from bestguess.wordle.proving.certifying import certify
from bestguess.wordle.proving.checkpoint import Checkpoint, describe_question
from bestguess.wordle.proving.cluster import connect
from bestguess.wordle.proving.proof import Findings, prove
from bestguess.wordle.proving.resources import Resources, scope_of
from bestguess.wordle.proving.traps import Trap
from bestguess.wordle.search.problem import LOSSES, LOSSES_THEN_TOTAL, SCORE, TOTAL, Objective
from bestguess.wordle.trees.certificate import to_text, whole_weights
from bestguess.wordle.trees.files import HasTree, SavedTree, check_format
from bestguess.wordle.trees.tree import Outcome, Tree, game_records, tree_from_paths

_TIE_SECONDS = 10  # for the least total among equals, or as long as the wins took if that is more


@dataclass(frozen=True)
class Solution(Bounded, Noted, Tabular, Pictured, HasTree):
    """The best strategy found from a position. Its guesses are counted from there on.

    Under the objective `wins`, it is the wins that are `proven`, and a lost game counts the
    guesses that it used. Under `score`, a lost game counts one guess more.

    Attributes:
        word_list: The name of the list.
        vocabulary: Whether `all` accepted words may be guessed, or the `familiar` ones.
        guessable: How many words may be guessed next.
        only_answers: Whether those are just the answers of your own list.
        remaining: How many answers fit the position.
        guess: The strategy's first guess, or None if no strategy was found.
        total: The guesses that it takes, added up over the answers by their weights.
        mean: The total, divided by the answers' weight.
        lower_bound: No strategy has a lower total. It is None if none always wins.
        worst: The most guesses that any answer takes.
        distribution: How many answers are found in each number of guesses.
        weighted_distribution: The same by weight, or None if the answers weigh the same.
        nodes: How many guesses the search tried.
        interrupted: Whether Ctrl-C stopped the search.
        rude: The tree's words that screens hide.
        tree: The strategy.
        wins: Under the objective `wins`, the weight that it wins within the cap.
        most_wins: No strategy wins more.
        least_total: Whether it is proven that no strategy with as many wins has a lower total.
        trap: Why the opener cannot always win, if it cannot.
    """

    word_list: str
    vocabulary: str
    guessable: int
    only_answers: bool
    remaining: int
    guess: str | None
    total: float | None
    mean: float | None
    lower_bound: float | None
    worst: int | None
    distribution: dict[int, int]
    weighted_distribution: dict[int, float] | None
    nodes: int
    interrupted: bool
    rude: tuple[str, ...] = ()
    tree: Tree | None = field(default=None, repr=False)
    wins: float | None = None
    most_wins: float | None = None
    least_total: bool | None = None
    trap: Trap | None = None
    _position: Position = field(kw_only=True, repr=False, compare=False)

    _PICTURE = "bestguess.wordle.pictures:strategy"

    def records(self) -> list[Record]:
        """Return each answer's game, with its weight if the answers' weights differ."""
        if not self.tree:
            return []
        game = self._position.game
        answers = sorted(game.spell(self._position.candidates))
        games = [Outcome(a, tuple(row.word for row in self.tree.against(a))) for a in answers]
        records = game_records(games)
        if self.weighted_distribution is not None:
            for record in records:
                record["weight"] = exact_total(game.weights[game.index[record["answer"]]])
        return records

    def _saved(self) -> SavedTree:
        if not self.tree:
            raise InputError("the solution has no tree, since no strategy was found")
        game, rows = self._position.game, self._position.rows
        if sum(self.distribution.values()) == self.remaining:
            return SavedTree(self.tree, game, rows, self.total)
        # In a file, a lost game counts just the guesses that it used.
        games = {word: self.tree.against(word) for word in game.spell(self._position.candidates)}
        weights = {word: float(game.weights[game.index[word]]) for word in games}
        total = math.fsum(weights[word] * len(played) for word, played in games.items())
        wins = math.fsum(weights[word] for word, played in games.items() if played[-1].won)
        return SavedTree(self.tree, game, rows, exact_total(total), wins=exact_total(wins))


def solve(
    rows: Rows = (),
    *,
    opener: str | Sequence[str] | None = None,
    objective: choices.WordleObjective | None = None,
    save_tree: FilePath | None = None,
    certificate: FilePath | None = None,
    checkpoint: FilePath | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """Find the best strategy, and prove that none is better.

    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.

    Args:
        rows: The rows already played, such as `"crane:BYBBB"`.
        opener: Words that are all played first, unless one wins.
        objective: `total` is the fewest guesses, among strategies that always win within the cap.
            `score` allows a loss, which counts as one more guess than the cap. `wins` is the most
            weight won within the cap. The default is `total`, or with a puzzle `score`.
        save_tree: A file for the strategy: `.json`, or `.tree` or `.txt` for text.
        certificate: A `.json` file for the tree and the proof, which `verify` can check.
        checkpoint: A file that keeps the work, so that the same call goes on from there.
        cluster: The address of a dask scheduler to share the work.
        time_limit: The most seconds to take.
        jobs: The number of threads. By default there is one for each core.
        progress: Is called with the steps done, the steps in all, and a status line.
        **options: The list and the rules.
    """
    work = Work(jobs, progress, time_limit)
    position = position_to_solve(load_game(list_to_prove(options), **options), rows)
    game, policy = position.game, proof_policy(options)
    goal = objective_named(objective or ("total" if game.puzzle is None else "score"))
    check_output(checkpoint, files_in(options, save_tree=save_tree, certificate=certificate))
    if save_tree is not None:
        check_output(save_tree, files_in(options))
        check_format(save_tree, position.rows, goal.allows_losses)
    if certificate is not None:
        check_output(certificate, files_in(options, save_tree=save_tree))
        _check_certifiable(certificate, position, policy, goal)
    openers = forced_openers(position, opener or ())
    with ExitStack() as stack:
        saved = None
        if checkpoint is not None:
            saved = stack.enter_context(Checkpoint(checkpoint))
            game = saved.claim(game, policy, describe_question(goal, position.rows))
            position = Position.start(game, position.rows)
        resources = Resources(work, saved, stack.enter_context(connect(cluster)))
        notes = game.notes + game.unlisted_notices([row.word for row in position.rows])
        if goal == LOSSES:
            solution = _most_wins(position, policy, openers, resources, notes)
        else:
            solution = solve_position(position, policy, openers, resources, notes, goal)
        if saved:
            with keeping(solution):
                saved.finish()
    if solution.tree:
        named = (row.word for rows in solution.tree.games() for row in rows)
        solution = replace(solution, rude=advice_policy(game, options).hidden(game, named))
        if save_tree is not None:
            with keeping(solution):
                solution.save_tree(save_tree)
    if certificate is not None:
        solution = _write_certificate(solution, certificate, openers, work)
    return solution


def _check_certifiable(path: FilePath, position: Position, policy: Policy, goal: Objective) -> None:
    check_suffix(path, "a certificate", ".json")
    whole_weights(position.game, position.rows)
    if goal != TOTAL:
        raise InputError("a certificate is about the least total, so objective must be total")
    if policy.vocabulary != "all":
        raise InputError("a certificate is about every accepted guess: drop vocabulary")


def _write_certificate(
    solution: Solution, path: FilePath, openers: list[int], work: Work
) -> Solution:
    """Write a solution's certificate, or return it with a notice of why there is none."""
    with work.until_stopped(), keeping(solution):
        if solution.proven and solution.tree:
            text = to_text(certify(solution._position, solution._saved(), openers, work))
            if len(text.encode()) > MAX_FILE_BYTES:
                raise InputError(f"cannot write {path}: it would be over the limit of 100 MB")
            write_atomically(path, text)
            return solution
    why = "the search was stopped first" if work.stopped else "no strategy always wins"
    notes = (*solution.notes, f"No certificate was written, since {why}.")
    return replace(solution, notes=notes, interrupted=work.interrupted)


def forced_openers(position: Position, opener: str | Sequence[str]) -> list[int]:
    """Return the numbers of words that the user wants played first, if they may be."""
    game = position.game
    words = [game.word(word) for word in as_words(opener)]
    for word in words:
        position.check_legal(word)
    if len(words) > 1 and game.mode != "normal":
        raise InputError(
            f"several fixed openers ignore the feedback, which {game.mode} mode forbids"
        )
    return [game.index[word] for word in words]


def objective_named(name: choices.WordleObjective) -> Objective:
    check_choice("objective", name, choices.WordleObjective)
    return {"total": TOTAL, "score": SCORE, "wins": LOSSES}[name]


def solve_position(
    position: Position,
    policy: Policy,
    openers: list[int],
    resources: Resources,
    notes: Notes = (),
    objective: Objective = TOTAL,
) -> Solution:
    """Return the strategy with the least total. By default it must always win."""
    findings = prove(position, policy, openers, resources, objective)
    return _as_solution(position, policy, findings, resources.work, notes)


def _most_wins(
    position: Position, policy: Policy, openers: list[int], resources: Resources, notes: Notes
) -> Solution:
    """Prove the fewest losses, and then look for the least total among such strategies."""
    work, began = resources.work, time.monotonic()
    first = prove(position, policy, openers, resources, LOSSES)
    second = Findings(Bounds())
    if first.bounds.strategy is not None and not work.stopped:
        goal = LOSSES_THEN_TOTAL if first.bounds.upper else TOTAL
        unsaved = replace(resources, checkpoint=None)
        with work.for_at_most(max(_TIE_SECONDS, time.monotonic() - began)):
            second = prove(position, policy, openers, unsaved, goal, first.tied)
    losses, totals = first.bounds, second.bounds
    weights = position.game.weights[position.candidates]
    weight = math.fsum(weights)

    def lost_and_total(paths: Indices) -> tuple[float, float]:
        is_lost = (paths != position.candidates[:, None]).all(1)
        lengths = (paths != NO_GUESS).sum(1)
        return exact_total(math.fsum(weights[is_lost])), exact_total(math.fsum(weights * lengths))

    found = [bounds.strategy for bounds in (totals, losses) if bounds.strategy is not None]
    paths = min(found, key=lost_and_total, default=None)
    lost, total = (weight, math.inf) if paths is None else lost_and_total(paths)
    is_least = losses.proven and totals.proven and paths is not None and paths is totals.strategy
    findings = Findings(Bounds(0, total, paths), first.nodes + second.nodes)
    solution = _as_solution(position, policy, findings, work, notes)
    wins = exact_total(weight - lost)
    return replace(
        solution,
        bounds=Bounds(losses.lower, losses.upper, solution.tree),
        lower_bound=total if is_least else None,
        wins=wins,
        most_wins=wins if losses.proven else exact_total(weight - losses.lower),
        least_total=is_least,
    )


def _as_solution(
    position: Position, policy: Policy, findings: Findings, work: Work, notes: Notes
) -> Solution:
    game, bounds = position.game, findings.bounds
    answers, weights = game.spell(position.candidates), game.weights[position.candidates]
    tree = mean = worst = by_weight = None
    won: list[tuple[int, float]] = []  # each won game's length and weight
    if bounds.strategy is not None:
        games = [
            [game.words[n] for n in path if n != NO_GUESS] for path in bounds.strategy.tolist()
        ]
        tree = tree_from_paths(games, answers)
        worst = max(map(len, games))
        if weights.any():
            mean = bounds.upper / float(weights.sum())
        else:
            mean = sum(map(len, games)) / len(games)
        played = zip(games, answers, weights.tolist(), strict=True)
        won = [
            (len(guesses), weight) for guesses, answer, weight in played if guesses[-1] == answer
        ]
    distribution = dict(sorted(Counter(length for length, _ in won).items()))
    if tree and weights.min() < weights.max():
        by_weight = {
            length: exact_total(math.fsum(weight for n, weight in won if n == length))
            for length in distribution
        }
    return Solution(
        **scope_of(position, policy),
        remaining=len(answers),
        guess=tree.guess if tree else None,
        total=finite(bounds.upper),
        mean=mean,
        lower_bound=finite(bounds.lower),
        worst=worst,
        distribution=distribution,
        weighted_distribution=by_weight,
        bounds=Bounds(bounds.lower, bounds.upper, tree),
        nodes=findings.nodes,
        interrupted=work.interrupted,
        notes=notes,
        tree=tree,
        trap=findings.trap,
        _position=position,
    )
