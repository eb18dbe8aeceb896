"""`rank`: the best guesses from a position, with exact totals."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple, Unpack

import numpy as np

from bestguess.common import choices
from bestguess.common.cache import digest
from bestguess.common.errors import InputError, check_range, counted, examples
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Pictured, Tabular
from bestguess.common.storage import FilePath, check_output, files_in, keeping
from bestguess.engine.bounds import Bounded, Bounds, finite
from bestguess.engine.progress import Progress
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, proof_policy
from bestguess.wordle.core.game import Indices
from bestguess.wordle.core.lists import read_list
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, as_rows
from bestguess.wordle.kernels.state import INFINITE
from bestguess.wordle.proving.checkpoint import Checkpoint, describe_question
from bestguess.wordle.proving.cluster import connect
from bestguess.wordle.proving.measures import Opener, measure_openers
from bestguess.wordle.proving.proof import trivial_bounds
from bestguess.wordle.proving.resources import Resources, scope_of
from bestguess.wordle.proving.solving import forced_openers, objective_named
from bestguess.wordle.search.pairs import PairSearch
from bestguess.wordle.search.problem import LOSSES, TOTAL, Objective
from bestguess.wordle.search.root import RootSearch
from bestguess.words.reading.records import MAX_WORDS
from bestguess.words.reading.wordfile import WordSource

_FEW_PLACES = 20
_MAX_PAIRS = 100_000  # that can be listed
_LOST_LIST = (
    "The checkpoint is for an earlier list, which can no longer be built. These are its "
    "finished totals, and the file is untouched. Name another file to rank today's list."
)


@dataclass(frozen=True)
class Winner(Opener):
    """An opener by the weight that it can win within the cap. It has no total.

    Attributes:
        wins: The weight that the best strategy found wins.
        most_wins: No strategy with this opener wins more.
    """

    wins: float
    most_wins: float


@dataclass(frozen=True)
class Ranking(Bounded, Noted, Tabular, Pictured):
    """The best guesses. It is `proven` if each figure is exact, and no better guess is left out.

    Attributes:
        word_list: The name of the list.
        vocabulary: Whether `all` accepted words may be guessed, or the `familiar` ones.
        guessable: How many words may be guessed.
        only_answers: Whether those are just the answers of your own list.
        rows: The rows already played. Totals count the guesses after them.
        remaining: How many answers fit those rows.
        openers: The guesses, best first.
        lower_bound: No guess has a lower total.
        unsettled: How many guesses could still change the list.
        nodes: How many guesses the search tried.
        interrupted: Whether Ctrl-C stopped the search.
    """

    word_list: str
    vocabulary: str
    guessable: int
    only_answers: bool
    rows: tuple[str, ...]
    remaining: int
    openers: tuple[Opener, ...]
    lower_bound: float | None
    unsettled: int
    nodes: int
    interrupted: bool

    _TABLE = "openers"
    _PICTURE = "bestguess.wordle.pictures:ranks"


class _Ranked(NamedTuple):
    """What a search below found. `places` bounds the best cost, the second, and so on."""

    openers: list[Opener]
    places: list[Bounds]
    lower_bound: float | None
    unsettled: int
    nodes: int = 0


def rank(
    top: int | None = choices.RANKED,
    *,
    rows: Rows = (),
    openers: WordSource | None = None,
    objective: choices.WordleObjective | None = None,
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
    """Rank first guesses by the best play after each. Ties are in alphabetical order.

    Args:
        top: How many to list, or None for all.
        rows: The rows already played, such as `"crane:BYBBB"`.
        openers: Rank only these words.
        objective: `total`, the default, `score` or `wins`, as for `solve`.
        pairs: Rank two words that are always both played.
        require: One word of each pair.
        measures: Give every measure: for all of `openers`, or else for the best by total.
        checkpoint: A file that keeps the work, so that the same call goes on from there.
        cluster: The address of a dask scheduler to share the work.
        time_limit: The most seconds to take.
        jobs: The number of threads. By default there is one for each core.
        progress: Is called with the steps done, the steps in all, and a status line.
        **options: The list and the rules.
    """
    if top is not None:
        check_range("top", top, 1, MAX_WORDS)
    work = Work(jobs, progress, time_limit)
    policy, goal = proof_policy(options), objective_named(objective or "total")
    start = position_to_solve(with_answers(load_game("nyt-2309", **options)), rows)
    if [goal != TOTAL, pairs, measures].count(True) > 1:
        raise InputError("give one of pairs, measures and an objective")
    if measures and (checkpoint is not None or start.rows):
        raise InputError("measures takes no checkpoint and no rows")
    if require is not None and not pairs:
        raise InputError("require names one word of a pair: add pairs")
    check_output(checkpoint, files_in(options, openers=openers))
    guesses, left_out = _guesses_to_rank(start, policy, openers, options)
    unlisted = start.game.unlisted_notices([row.word for row in start.rows])
    question, favourite = describe_question(goal, start.rows), None
    if pairs:
        favourite = _check_pairs(start, require, top or len(guesses) ** (1 if require else 2))
        among = digest(*start.game.spell(guesses))[:16]
        question = describe_question(goal, start.rows, f"pairs with {require or 'any word'}", among)
    with ExitStack() as stack:
        saved = None
        if checkpoint is not None:
            saved = stack.enter_context(Checkpoint(checkpoint))
            if saved.is_for_lost_list(start.game, policy):
                ranking = _as_ranking(start, policy, _as_saved(saved, top), work, (_LOST_LIST,))
                return replace(ranking, word_list=f"the earlier {ranking.word_list}")
            start = Position.start(saved.claim(start.game, policy, question), start.rows)
        notes = (*start.game.notes, *unlisted, *left_out)
        resources = Resources(work, saved, stack.enter_context(connect(cluster)))
        if trivial_bounds(start).lower == np.inf:  # no answer fits, or no turn is left
            ranked = _Ranked([], [Bounds(np.inf)], None, 0)
        elif pairs:
            ranked = _rank_pairs(start, policy, guesses, favourite, top or _MAX_PAIRS, resources)
        elif measures and openers is not None:
            ranked = _measure(start, policy, guesses, resources)
        else:
            ranked = _rank(start, policy, goal, guesses, top, resources)
            if measures and all(place.proven for place in ranked.places):
                best = np.array([start.game.index[one.word] for one in ranked.openers], np.int64)
                ranked = _measure(start, policy, best, resources)
        ranking = _as_ranking(start, policy, ranked, work, notes)
        if saved:
            with keeping(ranking):
                saved.finish()
    return ranking


def _as_ranking(
    start: Position, policy: Policy, ranked: _Ranked, work: Work, notes: Notes
) -> Ranking:
    return Ranking(
        **scope_of(start, policy),
        rows=tuple(as_rows(start.rows)),
        remaining=len(start.candidates),
        openers=tuple(ranked.openers),
        bounds=min(ranked.places, key=lambda place: place.proven),
        lower_bound=ranked.lower_bound,
        unsettled=ranked.unsettled,
        nodes=ranked.nodes,
        interrupted=work.interrupted,
        notes=notes,
    )


def _guesses_to_rank(
    start: Position, policy: Policy, openers: WordSource | None, options: Options
) -> tuple[Indices, Notes]:
    """Return the guesses that may be played, of the user's own if there are any, and notices."""
    game, playable = start.game, policy.playable(start)
    if openers is None:
        return np.flatnonzero(playable), ()
    listed = read_list(openers, game.spelling, options).of_length(game.length)
    unknown = [w for w in listed.weights if w not in game.index or not playable[game.index[w]]]
    where = f"{game.name} (vocabulary: {policy.vocabulary})"
    if start.rows and game.mode != "normal":
        where = f"the legal guesses of {where}"
    if len(unknown) == len(listed.weights):
        raise InputError(f"no word of {listed.name} is in {where}: {examples(unknown)}")
    notes: Notes = listed.notes
    if unknown:
        notes += (
            f"Left out {counted(len(unknown), 'opener')} not in {where}: {examples(unknown)}.",
        )
    return np.flatnonzero(playable & game.among(frozenset(listed.weights))), notes


def _unsearched(start: Position, goal: Objective, guesses: Indices) -> _Ranked:
    bounds = trivial_bounds(start, goal)
    return _Ranked([], [bounds], finite(bounds.lower), len(guesses))


def _rank(
    start: Position,
    policy: Policy,
    goal: Objective,
    guesses: Indices,
    top: int | None,
    resources: Resources,
) -> _Ranked:
    work, root = resources.work, None
    with work.until_stopped():
        wanted = top or len(guesses)
        searcher = resources.searcher(start, policy, goal, long=wanted > _FEW_PLACES)
        root = RootSearch(searcher, guesses, wanted)
        if resources.checkpoint:
            resources.checkpoint.resume(root)
        if top:
            root.find(work)
        root.prove(work)
    if root is None:
        return _unsearched(start, goal, guesses)
    searcher = root.searcher
    costs = {leader.guess: leader.cost for leader in root.leaders}
    by_place = zip_longest(root.lower_bounds_by_place(), costs.values(), fillvalue=INFINITE)
    places = [searcher.bounds(lower, cost) for lower, cost in by_place]
    # Guesses that cannot always win fill any places that are left.
    hopeless = guesses[root.lower_bounds[guesses] >= INFINITE]
    costs |= dict.fromkeys(hopeless[: root.places - len(costs)].tolist(), INFINITE)

    weight = float(start.game.weights[start.candidates].sum())
    openers: list[Opener] = []
    for guess, cost in costs.items():
        word, bounds = start.game.words[guess], searcher.bounds(int(root.lower_bounds[guess]), cost)
        if goal == LOSSES:
            wins, most = exact_total(weight - bounds.upper), exact_total(weight - bounds.lower)
            openers.append(Winner(word, None, None, wins, most, bounds=bounds))
        else:
            mean = None if cost == INFINITE else cost / searcher.weight
            openers.append(Opener(word, finite(bounds.upper), mean, bounds=bounds))
    openers.sort(key=lambda opener: (opener.bounds.upper, opener.word))
    lower_bound = finite(places[0].lower) if goal != LOSSES else None
    return _Ranked(openers, places, lower_bound, len(root.open(guesses)), searcher.nodes)


def _measure(start: Position, policy: Policy, guesses: Indices, resources: Resources) -> _Ranked:
    openers, nodes = measure_openers(start.game, policy, guesses, resources)
    unsettled = sum(not opener.proven for opener in openers)
    lower_bound = None if unsettled else openers[0].total
    return _Ranked([*openers], [one.bounds for one in openers], lower_bound, unsettled, nodes)


def _check_pairs(start: Position, require: str | None, listed: int) -> int | None:
    """Refuse pairs that cannot be ranked. Returns the number of any required word."""
    if start.game.mode != "normal" or start.turns < 2:
        raise InputError("a fixed pair needs normal mode, and two guesses or more")
    if listed > _MAX_PAIRS:
        raise InputError(f"that is over the limit of {_MAX_PAIRS:,} pairs: give a lower top")
    return None if require is None else forced_openers(start, [start.game.word(require)])[0]


def _rank_pairs(
    start: Position,
    policy: Policy,
    guesses: Indices,
    favourite: int | None,
    top: int,
    resources: Resources,
) -> _Ranked:
    """Rank pairs. One that cannot always win is left out."""
    search = None
    with resources.work.until_stopped():
        openers = [] if favourite is None else [favourite]
        searcher = resources.searcher(start, policy, TOTAL, openers, long=not openers)
        search = PairSearch(searcher, guesses, favourite, top)
        if resources.checkpoint:
            resources.checkpoint.resume_pairs(search)
        search.prove(resources.work)
    if search is None:
        return _unsearched(start, TOTAL, guesses)
    pairs = []
    for cost, *pair in search.leaders:
        name, bounds = ",".join(start.game.words[n] for n in pair), searcher.bounds(cost, cost)
        pairs.append(Opener(name, bounds.upper, cost / searcher.weight, bounds=bounds))
    unsettled = search.open()
    lower = min((search.lower_bounds[guess] for guess in unsettled), default=INFINITE)
    costs = [*(pair.cost for pair in search.leaders), INFINITE][:top]
    places = [searcher.bounds(min(lower, cost), cost) for cost in costs]
    return _Ranked(pairs, places, finite(places[0].lower), len(unsettled), searcher.nodes)


def _as_saved(saved: Checkpoint, top: int | None) -> _Ranked:
    """Return a checkpoint's totals as they stand. With no list to check them on, none is proven."""
    finished = sorted((exact_total(float(one.value)), one.word) for one in saved.hints if one.exact)
    openers = [Opener(word, finite(total), None) for total, word in finished[:top]]
    return _Ranked(openers, [Bounds()], None, 0)
