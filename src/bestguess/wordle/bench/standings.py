"""`compare`: strategies on the same answers, beside the optimum."""

import math
import os
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Unpack, get_args

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, quoted
from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Result, Tabular
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total, shares
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import proof_policy
from bestguess.wordle.bench.regrets import Regret, RegretFinder
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options, given
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import MAX_ROWS
from bestguess.wordle.playing.autoplay import new_player
from bestguess.wordle.playing.own_strategy import Function
from bestguess.wordle.proving.solving import forced_openers
from bestguess.wordle.trees.files import SavedTree, TreeSource, read_tree
from bestguess.wordle.trees.tree import Tree, tree_from_paths
from bestguess.wordle.trees.verification import problems_of

Strategy = str | Function | TreeSource


@dataclass(frozen=True)
class Standing(Result):
    """One strategy's figures. Totals and means go by the list's weights.

    Attributes:
        name: The strategy's name.
        opener: Its first guess.
        total: Its guesses over all the answers.
        mean: Its guesses a game.
        worst: The length of its longest game.
        losses: How many of its games run past the cap.
        difference: Its mean less the first strategy's.
        standard_error: That of `difference`, paired by answer, as if the answers were a sample.
        excess: Its total less the optimum. A strategy that loses games may be under it.
        distribution: How many games take each number of guesses.
        costliest: The positions where it gives away the most.
    """

    name: str
    opener: str
    total: float
    mean: float
    worst: int
    losses: int
    difference: float
    standard_error: float
    excess: float | None
    distribution: dict[int, int]
    costliest: tuple[Regret, ...]


@dataclass(frozen=True)
class Comparison(Bounded, Tabular, Pictured, Noted):
    """Strategies on the same answers, beside the optimum.

    Attributes:
        word_list: The list's name.
        mode: The rule for which guesses are legal.
        games: How many answers were played.
        guessable: How many words the optimum may guess.
        only_answers: Whether those are just the answers of your own list.
        strategies: The figures of each, in the order given.
        optimum: The least total that always wins, or the least found if it is not `proven`.
        optimum_mean: That total, as guesses a game.
        optimum_opener: The first guess of the strategy that attains it.
        lower_bound: No strategy that always wins has a lower total.
        interrupted: Ctrl-C stopped the search.
        proven: An exhaustive search showed that `optimum` is the least.
    """

    word_list: str
    mode: str
    games: int
    guessable: int
    only_answers: bool
    strategies: tuple[Standing, ...]
    optimum: float | None
    optimum_mean: float | None
    optimum_opener: str | None
    lower_bound: float | None
    interrupted: bool

    _TABLE = "strategies"
    _NESTED = ("distribution", "costliest")
    _PICTURE = "bestguess.wordle.pictures:distributions"


def compare(
    strategies: Sequence[Strategy] | Mapping[str, Strategy],
    *,
    opener: str | Sequence[str] = (),
    top: int = choices.COSTLIEST,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Comparison:
    """Play several strategies on the same answers, and find where each falls short of the best.

    Args:
        strategies: Each is a built-in name, a function, `MODULE:FUNCTION` or a tree. A mapping
            gives them names.
        opener: The first guesses of the optimum, and of every strategy that is not a tree.
        top: How many costly positions to find for each.
        time_limit: Stop the searches after so many seconds. The strategies' own play is not timed.
        jobs: How many threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The game. With none, it is the first tree's own, or else `nyt-2309`.
    """
    check_range("top", top, 0, 1_000_000)
    if not isinstance(strategies, Mapping | list | tuple) or not strategies:
        raise InputError("give the strategies to compare as a list")
    names = list(strategies) if isinstance(strategies, Mapping) else [""] * len(strategies)
    sources = list(strategies.values() if isinstance(strategies, Mapping) else strategies)
    read = [read_tree(s, "nyt-2309", options) if _is_tree(s) else s for s in sources]  # type: ignore[arg-type]
    recorded = [s.game for s in read if isinstance(s, SavedTree) and not given(options)]
    known = recorded[0] if recorded else with_answers(load_game("nyt-2309", **options))
    # An open list weighs words that are never played, so its listed answers count once each.
    is_open = len(known.targets) != len(known.answers)
    game = known.evenly(known.targets.tolist()) if is_open else known
    start, notices = Position.start(game), known.notes
    forced = forced_openers(start, opener)
    trees = []
    for at, source in enumerate(read):
        if isinstance(source, SavedTree):
            path = sources[at]
            name = os.fspath(path) if isinstance(path, str | os.PathLike) else source.tree.guess
            tree = _replayed(source, game, name)
        else:
            player = new_player(known, options, source, opener)  # type: ignore[arg-type]
            played = player.play_all(game.answers, Work(jobs, progress))
            name, tree = player.name, tree_from_paths(one.guesses for one in played)
        names[at] = str(names[at]) or name
        trees.append(tree)
        if forced and tree.guess != game.words[forced[0]]:
            notices += (f"{names[at]} keeps its own opener, {game.spelling.upper(tree.guess)}.",)
    finder = RegretFinder(proof_policy(options), Work(jobs, progress, time_limit))
    best, first = finder.solve(start, *forced), _lengths(trees[0], game)
    standings = [
        _standing(name, tree, game, first, best.total)
        for name, tree in zip(names, trees, strict=True)
    ]
    with finder.work.until_stopped():
        for at, tree in enumerate(trees if top else ()):
            costliest = finder.costliest(start, tree, len(forced), top)
            standings[at] = replace(standings[at], costliest=tuple(costliest))
    if finder.work.stopped:
        notices += ("The search was stopped, so costlier positions may remain.",)
    return Comparison(
        word_list=game.name,
        mode=game.mode,
        games=len(game.answers),
        guessable=best.guessable,
        only_answers=best.only_answers,
        strategies=tuple(standings),
        optimum=best.total,
        optimum_mean=best.mean,
        optimum_opener=best.guess,
        lower_bound=best.lower_bound,
        bounds=Bounds(best.bounds.lower, best.bounds.upper),
        interrupted=finder.work.interrupted,
        notes=notices,
    )


def _is_tree(source: Strategy) -> bool:
    """Say whether a strategy is a tree or its file, and refuse a string that names nothing."""
    if not isinstance(source, str):
        return not callable(source)
    if source in (names := get_args(choices.WordleStrategy)):
        return False
    if ":" in source or os.path.lexists(source):
        return os.path.lexists(source)
    kinds = f"{', '.join(names)}, MODULE:FUNCTION or a tree's file"
    raise InputError(f"{quoted(source)} is no strategy and no file: give {kinds}")


def _replayed(saved: SavedTree, game: Game, name: str) -> Tree:
    """Return a tree cut down to this game's answers. Like any strategy, it may pass the cap."""
    if saved.rows or len(saved.tree.guess) != game.length:
        raise InputError(f"the tree {name} does not play {game.name} from the start")
    uncapped = SavedTree(saved.tree, replace(game, max_guesses=MAX_ROWS))
    games = {answer: saved.tree.against(answer) for answer in game.spell(game.answers)}
    for answer, rows in games.items():
        if problems := problems_of(uncapped, answer, rows):
            raise InputError(f"the tree {name} does not play {game.name}: {problems[0]}")
    return tree_from_paths([row.word for row in rows] for rows in games.values())


def _lengths(tree: Tree, game: Game) -> np.ndarray:
    """Return the number of guesses that each answer takes."""
    lengths = {rows[-1].word: len(rows) for rows in tree.games()}
    return np.array([lengths[answer] for answer in game.spell(game.answers)], np.int64)


def _standing(name: str, tree: Tree, game: Game, first: np.ndarray, best: float | None) -> Standing:
    lengths, weights = _lengths(tree, game), game.weights[game.answers]
    chances, total = shares(weights), exact_total(math.fsum(weights * lengths))
    difference = float(chances @ (lengths - first))
    spread = float(((chances * (lengths - first - difference)) ** 2).sum())
    return Standing(
        name=name,
        opener=tree.guess,
        total=total,
        mean=total / float(weights.sum()),
        worst=int(lengths.max()),
        losses=int((lengths > game.max_guesses).sum()),
        difference=difference,
        standard_error=math.sqrt(spread * len(lengths) / max(len(lengths) - 1, 1)),
        excess=None if best is None else exact_total(total - best),
        distribution=dict(sorted(Counter(lengths.tolist()).items())),
        costliest=(),
    )
