"""`rank`: the best openers, with exact totals."""

from contextlib import ExitStack
from dataclasses import dataclass
from typing import Unpack

import numpy as np

from bestguess.engine.weights import exact_total
from bestguess.engine.work import Progress, Work
from bestguess.errors import check_range
from bestguess.storage import FilePath
from bestguess.wordle.core.loading import Options, load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.proving.checkpoint import Checkpoint, Result
from bestguess.wordle.proving.cluster import connect, run_on_cluster
from bestguess.wordle.proving.solving import FINDING_ROUNDS, exact_searcher
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE
from bestguess.words.reading.wordfile import MAX_WORDS


@dataclass(frozen=True)
class Opener:
    """`total` is None for an opener that cannot always win."""

    word: str
    total: float | None
    mean: float | None
    proven: bool


@dataclass(frozen=True)
class Ranking:
    """`proven` says that no other opener belongs on the list; `lower_bound` holds for all."""

    word_list: str
    openers: tuple[Opener, ...]
    proven: bool
    lower_bound: float | None
    unsettled: int
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]


def rank(
    top: int | None = 10,
    *,
    checkpoint: FilePath | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The `top` openers, or all of them if it is None. Ties are in alphabetical order."""
    if top is not None:
        check_range("top", top, 1, MAX_WORDS)
    work, game = Work(jobs, progress, time_limit), load_game("nyt-2309", **options)
    everything = np.arange(len(game.words))
    with ExitStack() as stack:
        client = None if cluster is None else stack.enter_context(connect(cluster))
        saved = None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint, game))
        contest = Contest(
            exact_searcher(Position.start(game), work), everything, top or len(everything)
        )
        if saved:
            _resume(contest, saved)
        with work.until_stopped():
            for number, (pool, width) in enumerate(FINDING_ROUNDS if top else ()):
                pool = pool + contest.places if number else contest.places
                contest.run(
                    contest.by_promise()[:pool],
                    width,
                    work if number or pool > 50 else work.untimed(),
                )
            if client:
                run_on_cluster(client, contest, work)
            else:
                contest.run(contest.by_promise(), EVERY_GUESS, work)
    return _ranking(contest, work.interrupted)


def _resume(contest: Contest, saved: Checkpoint) -> None:
    game, unit = contest.searcher.position.game, contest.searcher.unit
    for result in saved.results:
        cost = INFINITE if result.total is None else min(round(result.total / unit), INFINITE)
        arrays = (np.array([x]) for x in (game.index[result.word], cost + result.exact, cost))
        guesses, budgets, costs = arrays
        contest.record(guesses, np.minimum(budgets, INFINITE), costs, EVERY_GUESS)

    def save(guess: int, cost: int, exact: bool) -> None:
        total = None if cost >= INFINITE else cost if unit == 1 else cost * unit
        saved.add(Result(game.words[guess], total, exact or total is None))

    contest.on_result = save


def _ranking(contest: Contest, interrupted: bool) -> Ranking:
    searcher, game = contest.searcher, contest.searcher.position.game
    openers = [
        Opener(
            game.words[e.guess],
            exact_total(e.cost * searcher.unit),
            e.cost / searcher.weight,
            e.exact,
        )
        for e in contest.leaders
    ]
    hopeless = np.flatnonzero(contest.floors >= INFINITE)[: contest.places - len(openers)]
    openers += [Opener(word, None, None, True) for word in game.spell(hopeless)]
    bound, unsettled = contest.lower_bound, len(contest.open(contest.guesses))
    return Ranking(
        word_list=game.name,
        openers=tuple(openers),
        proven=not unsettled,
        lower_bound=None if bound >= INFINITE else exact_total(bound * searcher.unit),
        unsettled=unsettled,
        nodes=searcher.nodes,
        interrupted=interrupted,
        notices=game.notices,
    )
