"""`rank`: the best openers, with exact totals."""

import math
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, check_range, counted, examples
from bestguess.common.results import Tabular
from bestguess.common.storage import FilePath, check_output, files_in, keeping
from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, proof_policy
from bestguess.wordle.core.game import Game, Indices
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.checkpoint import Checkpoint
from bestguess.wordle.proving.cluster import connect, run_on_cluster
from bestguess.wordle.proving.proof import before_search, exact_problem, exact_searcher
from bestguess.wordle.search.contest import Contest
from bestguess.words.reading.records import MAX_WORDS
from bestguess.words.reading.wordfile import Column, WordSource, read_words


@dataclass(frozen=True)
class Opener(Bounded):
    """`total` is None for an opener that cannot always win."""

    word: str
    total: float | None
    mean: float | None


@dataclass(frozen=True)
class Ranking(Bounded, Tabular):
    """`proven`: each total is exact, and no opener is left out. `lower_bound` holds for all."""

    word_list: str
    vocabulary: str
    openers: tuple[Opener, ...]
    lower_bound: float | None
    unsettled: int
    nodes: int
    interrupted: bool
    notices: tuple[str, ...]

    _TABLE = "openers"


def rank(
    top: int | None = choices.RANKED,
    *,
    openers: WordSource | None = None,
    checkpoint: FilePath | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The `top` openers, or all of them if it is None. Ties are in alphabetical order.

    With `openers`, only those words are ranked.
    """
    if top is not None:
        check_range("top", top, 1, MAX_WORDS)
    work, policy = Work(jobs, progress, time_limit), proof_policy(options)
    game = with_answers(load_game("nyt-2309", **options))
    check_output(checkpoint, files_in(options, openers=openers))
    with ExitStack() as stack:
        saved = None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint))
        if saved and saved.is_from_earlier_list(game, policy):
            game = _with_first_prior(game, options)
            if saved.is_from_earlier_list(game, policy) and game.spelling.lang:
                return _earlier(saved, game, top)
        claimed = saved.claim(game, policy) if saved else ()
        start, contest = Position.start(game), None
        everything, notices = _entrants(start, policy, openers, options.get("column"))
        with work.until_stopped():
            client = None if cluster is None else stack.enter_context(connect(cluster))
            searcher = exact_searcher(exact_problem(start, policy, work), work)
            contest = Contest(searcher, everything, top or len(everything))
            if saved:
                saved.resume(contest)
            if top:
                contest.find(work)
            if client:
                run_on_cluster(client, contest, game, policy, work)
            else:
                contest.finish(work)
        places = _places(contest) if contest else [before_search(start)]
        ranking = Ranking(
            word_list=game.name,
            vocabulary=policy.vocabulary,
            openers=_openers(contest, game) if contest else (),
            bounds=min(places, key=lambda place: place.proven),
            lower_bound=finite(places[0].lower),
            unsettled=len(contest.open(everything) if contest else everything),
            nodes=contest.searcher.nodes if contest else 0,
            interrupted=work.interrupted,
            notices=game.notices + notices + claimed,
        )
        if saved:
            with keeping(ranking):
                saved.finish()
    return ranking


def _entrants(
    start: Position, policy: Policy, openers: WordSource | None, column: Column
) -> tuple[Indices, tuple[str, ...]]:
    game, playable = start.game, policy.playable(start)
    if openers is None:
        return np.flatnonzero(playable), ()
    listed = read_words(openers, game.spelling, column).of_length(game.length)
    unknown = [w for w in listed.weights if w not in game.index or not playable[game.index[w]]]
    where = f"{game.name} (vocabulary: {policy.vocabulary})"
    if len(unknown) == len(listed.weights):
        raise InputError(f"no word of {listed.name} is in {where}: {examples(unknown)}")
    notice = f"Left out {counted(len(unknown), 'opener')} not in {where}: {examples(unknown)}."
    chosen = playable & game.among(frozenset(listed.weights))
    return np.flatnonzero(chosen), listed.notices + (notice,) * bool(unknown)


def _with_first_prior(game: Game, options: Options) -> Game:
    if game.prior != "likely" or game.source == "built":
        return game
    first = load_game("nyt-2309", **options | Options(prior="likely-v1"))
    notice = "The checkpoint was made with the prior likely-v1, so that applies."
    return replace(first, notices=(*first.notices, notice))


def _earlier(saved: Checkpoint, game: Game, top: int | None) -> Ranking:
    """Without their list the totals cannot be checked, so none is called proven."""
    finished = sorted(
        (exact_total(float(r.value or math.inf)), r.word) for r in saved.results if r.exact
    )[:top]
    notice = (
        "The checkpoint is for an earlier list, which can no longer be built. These are its "
        "finished totals, and the file is untouched. Name another file to rank today's list."
    )
    return Ranking(
        word_list=f"the earlier {game.name}",
        vocabulary="all",
        openers=tuple(Opener(word, finite(total), None) for total, word in finished),
        lower_bound=None,
        unsettled=0,
        nodes=0,
        interrupted=False,
        notices=(notice,),
    )


def _places(contest: Contest) -> list[Bounds]:
    """Bounds on the best total, then on the second best, and so on."""
    costs = [entry.cost for entry in contest.leaders]
    pairs = zip_longest(contest.floors_by_place(), costs, fillvalue=INFINITE)
    return [contest.searcher.bounds(floor, cost) for floor, cost in pairs]


def _openers(contest: Contest, game: Game) -> tuple[Opener, ...]:
    searcher = contest.searcher
    costs = {entry.guess: entry.cost for entry in contest.leaders}
    hopeless = contest.guesses[contest.floors[contest.guesses] >= INFINITE][
        : contest.places - len(costs)
    ]
    openers = []
    for guess, cost in (costs | dict.fromkeys(hopeless.tolist(), INFINITE)).items():
        bounds = searcher.bounds(int(contest.floors[guess]), cost)
        mean = None if cost == INFINITE else cost / searcher.weight
        openers.append(Opener(game.words[guess], finite(bounds.upper), mean, bounds=bounds))
    return tuple(sorted(openers, key=lambda opener: (opener.bounds.upper, opener.word)))
