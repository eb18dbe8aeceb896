"""`stats`: what the journal says of a player."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from statistics import fmean

from bestguess.common.errors import InputError, coded, counted, examples, quoted
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress, check_time_limit
from bestguess.engine.work import Work
from bestguess.player.answers import past
from bestguess.player.grading import grade_games
from bestguess.player.habits import Habit, Slip, habits_of, slips_of
from bestguess.player.journal import CAP, Entry, games, player_name
from bestguess.wordle.core.history import by_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.reviewing.typical import USUAL_PAR, par_of, typical

_COSTLIEST = 5


@dataclass(frozen=True)
class Tally:
    """Some games under a `name`. `mean` is of the wins; skill and luck need a game's words.

    `against_par` is the mean score less par, with a loss as seven.
    """

    name: str
    games: int
    wins: int
    mean: float | None
    skill: float | None
    luck: float | None
    against_par: float | None = None


@dataclass(frozen=True)
class Versus:
    """Guesses a game on the same puzzles, with a loss counted as seven."""

    games: int
    player: float
    engine: float


@dataclass(frozen=True)
class Stats(Tabular, Pictured):
    """`streak` is the run of wins on consecutive puzzles that ends at the latest one recorded.

    `players` covers the days that all of them played. `slips` counts rows by their remark's cause.
    """

    player: str
    games: int
    wins: int
    mean: float | None
    distribution: dict[int, int]
    streak: int
    longest_streak: int
    skill: float | None
    luck: float | None
    ungraded: int
    months: tuple[Tally, ...]
    openers: tuple[Tally, ...]
    slips: dict[str, int]
    versus_engine: Versus | None
    players: tuple[Tally, ...]
    interrupted: bool
    notices: tuple[str, ...]
    against_par: float | None = None
    costliest: tuple[Slip, ...] = ()
    habits: tuple[Habit, ...] = ()

    _PICTURE = "bestguess.player.pictures:trends"

    def records(self) -> list[Record]:
        figures = self.games, self.wins, self.mean, self.skill, self.luck, self.against_par
        overall = Tally(self.player, *figures)
        tables: dict[str, tuple[Tally, ...]]
        tables = {"player": (overall,), "month": self.months, "opener": self.openers}
        tables["shared days"] = self.players
        return [{"by": by, **vars(tally)} for by, tallies in tables.items() for tally in tallies]


def stats(
    *, player: str | None = None, time_limit: float | None = None, progress: Progress | None = None
) -> Stats:
    """Games with words are graded first. At the time limit or on Ctrl-C, the rest wait."""
    check_time_limit(time_limit)
    everyone = _by(games().games, lambda entry: entry.player)
    name = _whose(player, list(everyone))
    interrupted, notices, graded = False, tuple[str, ...](), dict[int, Entry]()
    try:
        for news in grade_games(everyone.get(name, []), time_limit, progress):
            if isinstance(news, str):
                notices += (news,)
            else:
                graded[news.id] = news
    except KeyboardInterrupt:
        interrupted = True
    everyone = {who: [graded.get(e.id, e) for e in own] for who, own in everyone.items()}
    own = everyone.get(name, [])
    shared = _shared_days(everyone)
    pars = _pars([*own, *(e for entries in shared.values() for e in entries)], Work())

    def tallies(groups: Mapping[str, list[Entry]]) -> list[Tally]:
        return [_tally(name, entries, pars) for name, entries in groups.items()]

    overall, streaks = _tally(name, own, pars), _streaks(own)
    grades = [(entry, entry.grade) for entry in own if entry.grade]
    ungraded = sum(entry.ungraded for entry in own)
    months = _by((e for e in own if e.date), lambda entry: str(entry.date)[:7])
    openers = _by((e for e in own if e.guesses), lambda entry: entry.guesses[0])
    versus = None
    if grades:
        ours = fmean(entry.score for entry, _ in grades)
        versus = Versus(len(grades), ours, fmean(min(g["engine"], CAP + 1) for _, g in grades))
    waiting = f"{counted(ungraded, 'game')} not graded yet; the next run goes on from here."
    if unknown := sum(entry.id not in pars for entry in own):
        usual = f"The usual par stands in for {counted(unknown, 'day')} whose answer is unknown"
        notices += (coded("usual-par", usual, "; past update fetches those"),)
    return Stats(
        player=name,
        games=overall.games,
        wins=overall.wins,
        mean=overall.mean,
        distribution=dict(sorted(Counter(len(e.feedback) for e in own if e.won).items())),
        streak=streaks[-1],
        longest_streak=max(streaks),
        skill=overall.skill,
        luck=overall.luck,
        ungraded=ungraded,
        months=tuple(tallies(months)),
        openers=tuple(sorted(tallies(openers), key=lambda t: -t.games)),
        slips=dict(Counter(cause for _, g in grades for cause in g["causes"]).most_common()),
        versus_engine=versus,
        players=tuple(sorted(tallies(shared), key=lambda t: t.against_par or 0)),
        interrupted=interrupted,
        notices=notices + (waiting,) * bool(ungraded),
        against_par=overall.against_par,
        costliest=tuple(slip for slip in slips_of(own) if slip.rows)[:_COSTLIEST],
        habits=habits_of(own),
    )


def _whose(asked: str | None, names: list[str]) -> str:
    """The player's own games; failing those, the only player's."""
    if asked is None:
        return names[0] if len(names) == 1 else ""
    wanted = player_name(asked)
    matches = [name for name in names if name.lower() == wanted.lower()]
    if wanted and not matches:
        known = f"; it has {examples(filter(None, names), 8)}" if any(names) else ""
        raise InputError(f"the journal has no player {quoted(asked)}{known}")
    return wanted if wanted in names or not matches else matches[0]


def _by(entries: Iterable[Entry], key: Callable[[Entry], str]) -> dict[str, list[Entry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return dict(groups)


def _pars(entries: Sequence[Entry], work: Work) -> dict[int, float]:
    """By id, for the games whose answer is known."""
    days, pars = by_number(past().answers) if entries else {}, dict[int, float]()
    games = defaultdict[tuple[str | None, int, str], dict[int, str]](dict)
    for entry in entries:
        if answer := entry.answer or days.get(-1 if entry.puzzle is None else entry.puzzle):
            games[entry.lang, len(answer), entry.mode][entry.id] = answer
    for (lang, length, mode), answers in games.items():
        with suppress(InputError):  # grading says what is wrong with such a game
            model = typical(load_game(lang=lang, length=length, hard=mode == "hard"))
            found = par_of(model.scores(list(answers.values()), work)).tolist()
            pars.update(zip(answers, found, strict=True))
    return pars


def _tally(name: str, entries: Sequence[Entry], pars: Mapping[int, float]) -> Tally:
    wins = [len(entry.feedback) for entry in entries if entry.won]
    grades = [entry.grade for entry in entries if entry.grade]
    skill, luck = (fmean(g[key] for g in grades) if grades else None for key in ("skill", "luck"))
    over = fmean(e.score - pars.get(e.id, USUAL_PAR) for e in entries) if entries else None
    return Tally(name, len(entries), len(wins), fmean(wins) if wins else None, skill, luck, over)


def _streaks(entries: Sequence[Entry]) -> list[int]:
    """The streak after each numbered puzzle. A loss ends one, and so does a day left out."""
    streaks, last = [0], None
    for entry in entries:
        if entry.puzzle is not None:
            streaks.append(entry.won * (1 + streaks[-1] * (last == entry.puzzle - 1)))
            last = entry.puzzle
    return streaks


def _shared_days(everyone: dict[str, list[Entry]]) -> dict[str, list[Entry]]:
    """Where no day is common to all, the players with the fewest games drop out."""
    days = {name: {e.puzzle for e in entries} - {None} for name, entries in everyone.items()}
    shared, names = set[int | None](), list[str]()
    for name in sorted(days, key=lambda name: -len(days[name])):
        if common := days[name] & shared if names else days[name]:
            shared, names = common, [*names, name]
    return {n: [e for e in everyone[n] if e.puzzle in shared] for n in names if len(names) > 1}
