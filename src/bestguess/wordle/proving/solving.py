"""`solve`: the least total of guesses from a position, by exhaustive search."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common.errors import InputError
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
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, advice_policy, proof_policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, as_words
from bestguess.wordle.kernels.state import NO_GUESS
from bestguess.wordle.proving.certifying import certify
from bestguess.wordle.proving.proof import Proof
from bestguess.wordle.trees.certificate import to_text, whole_weights
from bestguess.wordle.trees.files import HasTree, SavedTree, check_format
from bestguess.wordle.trees.tree import Outcome, Tree, game_records, tree_from_paths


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


def solve(
    rows: Rows = (),
    *,
    opener: str | Sequence[str] | None = None,
    save_tree: FilePath | None = None,
    certificate: FilePath | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Solution:
    """The best strategy that always wins within the cap, from the position after `rows`.

    The words of `opener` are all played first, unless one wins.
    A `certificate` holds the tree and the proof that none is cheaper, for `verify` to check.
    At the time limit, or on Ctrl-C, it returns the best found so far and a lower bound.
    """
    work, game = Work(jobs, progress, time_limit), load_game("nyt-2309", **options)
    position = position_to_solve(game, rows)
    played = position.rows
    if save_tree is not None:
        check_output(save_tree, files_in(options))
        check_format(save_tree, played)
    if certificate is not None:
        check_output(certificate, files_in(options, save_tree=save_tree))
        whole_weights(game, played)
        if proof_policy(options).vocabulary != "all":
            raise InputError("a certificate is about every accepted guess: drop vocabulary")
    forced = forced_openers(position, opener or ())
    notices = game.notices + game.unlisted_notices([row.word for row in played])
    solution = solve_position(position, proof_policy(options), forced, work, notices)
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


def solve_position(
    position: Position, policy: Policy, openers: list[int], work: Work, notices: tuple[str, ...]
) -> Solution:
    proof = Proof(position, policy, openers, work)
    with work.until_stopped():
        proof.run()
    return _solution(position, policy, proof.bounds(), proof.nodes, work.interrupted, notices)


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
