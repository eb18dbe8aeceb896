"""`rank`: the best openers, with exact totals."""

from contextlib import ExitStack
from dataclasses import dataclass
from itertools import zip_longest
from typing import Unpack

import numpy as np

from bestguess import choices
from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.work import Progress, Work
from bestguess.errors import check_range
from bestguess.storage import FilePath, check_output, keeping
from bestguess.wordle.core.loading import Options, load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.proving.cluster import connect, run_on_cluster
from bestguess.wordle.proving.solving import FINDING_ROUNDS, before_search, exact_searcher
from bestguess.wordle.search.contest import Contest
from bestguess.wordle.search.state import EVERY_GUESS, INFINITE
from bestguess.words.reading.wordfile import MAX_WORDS


@dataclass(frozen=True)
class Opener(Bounded):
    """`total` is None for an opener that cannot always win."""

    word: str
    total: float | None
    mean: float | None


@dataclass(frozen=True)
class Ranking(Bounded):
    """`proven`: each total is exact, and no opener is left out. `lower_bound` holds for all."""

    word_list: str
    openers: tuple[Opener, ...]
    lower_bound: float | None
    unsettled: int
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]


def rank(
    top: int | None = choices.RANKED,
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
    start, everything = Position.start(game), np.arange(len(game.words))
    check_output(checkpoint, options)
    with ExitStack() as stack:
        saved = None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint, game))
        contest = None
        with work.until_stopped():
            client = None if cluster is None else stack.enter_context(connect(cluster))
            contest = Contest(exact_searcher(start, work), everything, top or len(everything))
            if saved:
                saved.resume(contest)
            for number, (pool, width) in enumerate(FINDING_ROUNDS if top else ()):
                contest.run(contest.by_promise()[: contest.places + pool * number], width, work)
            if client:
                run_on_cluster(client, contest, work)
            else:
                contest.run(contest.by_promise(), EVERY_GUESS, work)
        places = _places(contest) if contest else [before_search(start)]
        ranking = Ranking(
            word_list=game.name,
            openers=_openers(contest) if contest else (),
            bounds=min(places, key=lambda place: place.proven),
            lower_bound=finite(places[0].lower),
            unsettled=len(contest.open(everything) if contest else everything),
            nodes=contest.searcher.nodes if contest else 0,
            interrupted=work.interrupted,
            notices=game.notices,
        )
        if saved:
            with keeping(ranking):
                saved.finish()
    return ranking


def _places(contest: Contest) -> list[Bounds]:
    """Bounds on the best total, then on the second best, and so on."""
    costs = [entry.cost for entry in contest.leaders]
    pairs = zip_longest(contest.floors_by_place(), costs, fillvalue=INFINITE)
    return [contest.searcher.bounds(floor, cost) for floor, cost in pairs]


def _openers(contest: Contest) -> tuple[Opener, ...]:
    searcher = contest.searcher
    costs = {entry.guess: entry.cost for entry in contest.leaders}
    hopeless = np.flatnonzero(contest.floors >= INFINITE)[: contest.places - len(costs)]
    openers = []
    for guess, cost in (costs | dict.fromkeys(hopeless.tolist(), INFINITE)).items():
        bounds = searcher.bounds(int(contest.floors[guess]), cost)
        mean = None if cost == INFINITE else cost / searcher.weight
        word = searcher.position.game.words[guess]
        openers.append(Opener(word, finite(bounds.upper), mean, bounds=bounds))
    return tuple(openers)
