"""`rank`: the best openers, with exact totals."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.errors import InputError, check_range, counted, examples
from bestguess.common.results import Pictured, Tabular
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
from bestguess.wordle.proving.checkpoint import Checkpoint, question_of
from bestguess.wordle.proving.cluster import connect
from bestguess.wordle.proving.measures import Opener, measured
from bestguess.wordle.proving.proof import before_search
from bestguess.wordle.proving.resources import Resources
from bestguess.wordle.proving.solving import forced_openers, objective_named
from bestguess.wordle.search.pairs import Pairs
from bestguess.wordle.search.problem import LOSSES, TOTAL, Objective
from bestguess.wordle.search.root import RootSearch
from bestguess.words.reading.records import MAX_WORDS
from bestguess.words.reading.wordfile import Column, WordSource, read_words

_MOST_PAIRS = 100_000  # that can be listed


@dataclass(frozen=True)
class Winner(Opener):
    """An opener by the weight that it can win within the cap. It has no total."""

    wins: float
    most_wins: float


@dataclass(frozen=True)
class Ranking(Bounded, Tabular, Pictured):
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
    _PICTURE = "bestguess.wordle.pictures:ranks"


def rank(
    top: int | None = choices.RANKED,
    *,
    openers: WordSource | None = None,
    objective: choices.WordleObjective = choices.WORDLE_OBJECTIVE,
    pairs: bool = False,
    require: str | None = None,
    measures: bool = False,
    checkpoint: FilePath | None = None,
    cluster: str | None = None,
    time_limit: float | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Ranking:
    """The `top` openers, or all of them if it is None. Ties are in alphabetical order.

    With `openers`, only those words are ranked, and `measures` covers all of them.
    `pairs` ranks two words that are always both played; `require` is one of the two.
    """
    if top is not None:
        check_range("top", top, 1, MAX_WORDS)
    work, policy, prices = (
        Work(jobs, progress, time_limit),
        proof_policy(options),
        objective_named(objective),
    )
    game = with_answers(load_game("nyt-2309", **options))
    if sum((prices == LOSSES, pairs, measures)) > 1 or (measures and checkpoint is not None):
        raise InputError(
            "give one of pairs, measures and the objective wins; measures takes no checkpoint"
        )
    if require is not None and not pairs:
        raise InputError("require names one word of a pair: add pairs")
    check_output(checkpoint, files_in(options, openers=openers))
    with ExitStack() as stack:
        saved = None if checkpoint is None else stack.enter_context(Checkpoint(checkpoint))
        if saved and saved.is_from_earlier_list(game, policy):
            game = _with_first_prior(game, options)
            if saved.is_from_earlier_list(game, policy) and game.spelling.lang:
                return _earlier(saved, game, top)
        start, more = Position.start(game), list[str]()
        entrants, notices = _entrants(start, policy, openers, options.get("column"))
        favourite = (
            _check_pairs(start, require, top or len(entrants) ** (2 - bool(require)))
            if pairs
            else None
        )
        if pairs:
            more = [f"pairs with {require or 'any word'}", digest(*game.spell(entrants))[:16]]
        notices += saved.claim(game, policy, question_of(prices, (), *more)) if saved else ()
        resources = Resources(work, saved, stack.enter_context(connect(cluster)))
        if pairs:
            ranking = _rank_pairs(start, policy, entrants, favourite, top or _MOST_PAIRS, resources)
        elif measures and openers is not None:
            ranking = _measure(game, policy, entrants, resources)
        else:
            ranking = _rank(start, policy, prices, entrants, top, resources)
            if measures and ranking.proven:
                best = np.array([game.index[opener.word] for opener in ranking.openers], np.int64)
                ranking = _measure(game, policy, best, resources)
        ranking = replace(ranking, interrupted=work.interrupted, notices=game.notices + notices)
        if saved:
            with keeping(ranking):
                saved.finish()
    return ranking


def _ranking(
    game: Game,
    policy: Policy,
    openers: Sequence[Opener],
    places: list[Bounds],
    unsettled: int,
    nodes: int,
) -> Ranking:
    """`places` has bounds on the best cost, then on the second best, and so on."""
    return Ranking(
        word_list=game.name,
        vocabulary=policy.vocabulary,
        openers=tuple(openers),
        bounds=min(places, key=lambda place: place.proven),
        lower_bound=finite(places[0].lower),
        unsettled=unsettled,
        nodes=nodes,
        interrupted=False,
        notices=(),
    )


def _rank(
    start: Position,
    policy: Policy,
    prices: Objective,
    entrants: Indices,
    top: int | None,
    resources: Resources,
) -> Ranking:
    work, game, contest = resources.work, start.game, None
    with work.until_stopped():
        contest = RootSearch(
            resources.searcher(start, policy, prices), entrants, top or len(entrants)
        )
        if resources.saved:
            resources.saved.resume(contest)
        if top:
            contest.find(work)
        contest.prove(work)
    if not contest:
        return _ranking(game, policy, (), [before_search(start, prices)], len(entrants), 0)
    unsettled, nodes = len(contest.open(entrants)), contest.searcher.nodes
    ranking = _ranking(game, policy, _openers(contest, game), _places(contest), unsettled, nodes)
    if prices == TOTAL:
        return ranking
    weight = float(game.weights[game.answers].sum())
    winners = (
        Winner(
            o.word,
            None,
            None,
            *(exact_total(weight - lost) for lost in (o.bounds.upper, o.bounds.lower)),
            bounds=o.bounds,
        )
        for o in ranking.openers
    )
    return replace(ranking, openers=tuple(winners), lower_bound=None)


def _measure(game: Game, policy: Policy, guesses: Indices, resources: Resources) -> Ranking:
    rows, nodes = measured(game, policy, guesses, resources)
    unsettled = sum(not row.proven for row in rows)
    ranking = _ranking(game, policy, rows, [row.bounds for row in rows], unsettled, nodes)
    return replace(ranking, lower_bound=None if unsettled else rows[0].total)


def _check_pairs(start: Position, require: str | None, listed: int) -> int | None:
    """Returns the required word."""
    game = start.game
    if game.mode != "normal" or game.max_guesses < 2:
        raise InputError("a fixed pair needs normal mode, and two guesses or more")
    if listed > _MOST_PAIRS:
        raise InputError(f"that is over the limit of {_MOST_PAIRS:,} pairs: give a lower top")
    return None if require is None else forced_openers(start, [game.word(require)])[0]


def _rank_pairs(
    start: Position,
    policy: Policy,
    entrants: Indices,
    favourite: int | None,
    top: int,
    resources: Resources,
) -> Ranking:
    """A pair that cannot always win is left out."""
    game, saved, contest = start.game, resources.saved, None
    with resources.work.until_stopped():
        forced = [] if favourite is None else [favourite]
        contest = Pairs(resources.searcher(start, policy, TOTAL, forced), entrants, favourite, top)
        if saved:
            saved.resume_pairs(contest)
        contest.prove(resources.work)
    if not contest:
        return _ranking(game, policy, (), [before_search(start)], len(entrants), 0)
    searcher, unsettled = contest.searcher, contest.open()
    floor = min((contest.lower_bounds[guess] for guess in unsettled), default=INFINITE)
    openers = []
    for cost, *words in contest.leaders:
        bounds, name = searcher.bounds(cost, cost), ",".join(game.words[word] for word in words)
        openers.append(Opener(name, bounds.upper, cost / searcher.weight, bounds=bounds))
    costs = [*(pair.cost for pair in contest.leaders), INFINITE][:top]
    places = [searcher.bounds(min(floor, cost), cost) for cost in costs]
    return _ranking(game, policy, openers, places, len(unsettled), searcher.nodes)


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


def _places(contest: RootSearch) -> list[Bounds]:
    """Bounds on the best total, then on the second best, and so on."""
    costs = [entry.cost for entry in contest.leaders]
    pairs = zip_longest(contest.lower_bounds_by_place(), costs, fillvalue=INFINITE)
    return [contest.searcher.bounds(floor, cost) for floor, cost in pairs]


def _openers(contest: RootSearch, game: Game) -> tuple[Opener, ...]:
    searcher = contest.searcher
    costs = {entry.guess: entry.cost for entry in contest.leaders}
    hopeless = contest.guesses[contest.lower_bounds[contest.guesses] >= INFINITE][
        : contest.places - len(costs)
    ]
    openers = []
    for guess, cost in (costs | dict.fromkeys(hopeless.tolist(), INFINITE)).items():
        bounds = searcher.bounds(int(contest.lower_bounds[guess]), cost)
        mean = None if cost == INFINITE else cost / searcher.weight
        openers.append(Opener(game.words[guess], finite(bounds.upper), mean, bounds=bounds))
    return tuple(sorted(openers, key=lambda opener: (opener.bounds.upper, opener.word)))
