"""`stats`: what the journal says of a player."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean

from bestguess.common.errors import InputError, check_range, counted, examples, quoted
from bestguess.common.notices import Noted, Notes, Notice
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.player.answers import past
from bestguess.player.daily import NYT, daily_game
from bestguess.player.grading import answer_of, grade_games
from bestguess.player.habits import Habit, Slip, habits_of, slips_of
from bestguess.player.journal import CAP, Entry, games, merged_names, player_name
from bestguess.player.store import opened
from bestguess.wordle.core.history import History, Puzzle, day_of, puzzle_number
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.reviewing.typical import USUAL_PAR, par_of, typical

_COSTLIEST = 5
_ENOUGH_TO_RANK = 5  # games, or over half of the most that anyone has


@dataclass(frozen=True)
class Tally:
    """The figures of some games.

    Attributes:
        name: What the games have in common: a player, a month or a first word.
        games: How many there are.
        wins: How many were won.
        mean: The mean number of guesses in the wins.
        skill: The mean skill of those that are graded, from 0 to 1.
        luck: Their mean luck, from 0 to 1.
        against_par: The mean score less par, with a loss as seven.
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
    """Guesses a game on the same puzzles, with a loss counted as seven.

    Attributes:
        games: How many games are compared.
        player: The player's mean.
        engine: The engine's mean.
    """

    games: int
    player: float
    engine: float


@dataclass(frozen=True)
class Stats(Tabular, Pictured, Noted):
    """What the journal says of one player in one daily game.

    Attributes:
        player: Whose figures these are. The journal's own player is "".
        games: How many games they have.
        wins: How many they won.
        mean: The mean number of guesses in the wins.
        distribution: How many wins took each number of guesses.
        streak: The run of wins on consecutive puzzles that ends at the latest one recorded.
        longest_streak: The longest such run.
        skill: The mean skill of the graded games, from 0 to 1.
        luck: Their mean luck, from 0 to 1.
        ungraded: How many games with words are not graded yet.
        months: The figures of each month.
        openers: The figures of each first word, commonest first.
        slips: How many rows had each cause of a remark.
        versus_engine: The player's guesses beside the engine's, on the graded games.
        players: Everyone, best first against par, each on their own days.
        interrupted: Whether Ctrl-C stopped the grading.
        against_par: The mean score less par, with a loss as seven.
        costliest: The rows that lost most guesses.
        habits: What each kind of slip costs, costliest first.
        newcomers: The players who have too few games to be ranked.
        game: The name of the daily game.
        without_par: How many games, of any player, the time limit left with the usual par.
        pars: The par of each game whose answer is known, by its id.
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
    against_par: float | None = None
    costliest: tuple[Slip, ...] = ()
    habits: tuple[Habit, ...] = ()
    newcomers: tuple[Tally, ...] = ()
    game: str = NYT
    without_par: int = 0
    pars: Mapping[int, float] = field(default_factory=dict, repr=False)

    _PICTURE = "bestguess.player.pictures:trends"

    def records(self) -> list[Record]:
        """Return a row for the player, and for each month, opener and member of the group."""
        figures = self.games, self.wins, self.mean, self.skill, self.luck, self.against_par
        overall = Tally(self.player, *figures)
        tables: dict[str, tuple[Tally, ...]]
        tables = {"player": (overall,), "month": self.months, "opener": self.openers}
        tables |= {"ranked": self.players, "newcomer": self.newcomers}
        return [{"by": by, **vars(tally)} for by, tallies in tables.items() for tally in tallies]


def stats(
    *,
    player: str | None = None,
    game: str = NYT,
    since: Puzzle | None = None,
    last: int | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Stats:
    """Return a player's figures, after grading the games that have words, newest first.

    Args:
        player: Whose figures. The default is the journal's own player.
        game: Which daily game.
        since: Count only the games from this day on.
        last: Count only so many of each player's latest games.
        time_limit: The seconds after which the older grades and pars wait for the next call.
        progress: Called now and then with the steps done, their total and a status.
    """
    work, game = Work(None, progress, time_limit), daily_game(game).name
    journal, history = games(game=game), past(game=game).answers
    everyone = _by(journal.games, lambda entry: entry.player)
    name = _whose(player, list(everyone))
    notices: Notes = () if everyone else journal.notes
    everyone = {who: _recent(entries, since, last) for who, entries in everyone.items()}
    own, trouble = grade_games(everyone.get(name, []), history, work)
    notices += trouble
    everyone = {who: own if who == name else theirs for who, theirs in everyone.items() if theirs}
    entries = [entry for theirs in everyone.values() for entry in theirs]
    pars, without_par = _pars(entries, history, work)

    def tallies(groups: Mapping[str, list[Entry]]) -> list[Tally]:
        return [_tally(name, entries, pars) for name, entries in groups.items()]

    overall, streaks = _tally(name, own, pars), _streaks(own)
    grades = [(entry, entry.grade) for entry in own if entry.grade]
    ungraded = sum(bool(entry.guesses) and not entry.grade for entry in own)
    months = _by((e for e in own if e.date), lambda entry: str(entry.date)[:7])
    openers = _by((e for e in own if e.guesses), lambda entry: entry.guesses[0])
    versus = None
    if grades:
        ours = fmean(entry.score for entry, _ in grades)
        versus = Versus(len(grades), ours, fmean(min(g["engine"], CAP + 1) for _, g in grades))
    if unknown := sum(not answer_of(entry, history) for entry in own):
        usual = f"The usual par stands in for {counted(unknown, 'day')} whose answer is unknown"
        notices += (
            Notice(usual, "usual-par", "; past update fetches those" if game == NYT else ""),
        )
    if ungraded:
        notices += (f"{counted(ungraded, 'game')} not graded yet; the next run goes on from here.",)
    if without_par:
        waiting = counted(without_par, "game")
        notices += (f"The usual par stands in for {waiting} until the next run works theirs out.",)
    family = []
    if len(everyone) > 1:
        family = sorted(tallies(everyone), key=lambda tally: tally.against_par or 0)
    enough = min(_ENOUGH_TO_RANK, max((t.games for t in family), default=0) // 2 + 1)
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
        players=tuple(t for t in family if t.games >= enough),
        newcomers=tuple(t for t in family if t.games < enough),
        game=game,
        pars=pars,
        interrupted=work.interrupted,
        without_par=without_par,
        notes=notices,
        against_par=overall.against_par,
        costliest=tuple(slip for slip in slips_of(own) if slip.rows)[:_COSTLIEST],
        habits=habits_of(own),
    )


def _whose(asked: str | None, names: list[str]) -> str:
    """Return whose figures to give: by default one's own, or else the only player's."""
    if asked is None:
        return names[0] if len(names) == 1 else ""
    with opened() as store:
        wanted = merged_names(store).get(player_name(asked), player_name(asked))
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


def _recent(entries: list[Entry], since: Puzzle | None, last: int | None) -> list[Entry]:
    if since is not None:
        first = str(day_of(puzzle_number(since)))
        entries = [entry for entry in entries if entry.date and entry.date >= first]
    if last is not None:
        check_range("last", last, 1, 10**6)
        entries = entries[-last:]
    return entries


def _pars(entries: Sequence[Entry], history: History, work: Work) -> tuple[dict[int, float], int]:
    """Return par by id for games whose answer is known, and how many there was no time for."""
    answers = defaultdict[tuple[str | None, int, str], dict[int, str]](dict)
    for entry in reversed(entries):
        if answer := answer_of(entry, history):
            answers[entry.lang, len(answer), entry.mode][entry.id] = answer
    pars, left = dict[int, float](), 0
    for (lang, length, mode), by_id in answers.items():
        with suppress(InputError):  # grading says what is wrong with such a game
            model = typical(load_game(lang=lang, length=length, hard=mode == "hard"))
            with work.until_stopped():
                model.scores(list(by_id.values()), work)
            ready = {id: answer for id, answer in by_id.items() if model.has_played(answer)}
            found = par_of(model.scores(list(ready.values()), work)).tolist()
            pars.update(zip(ready, found, strict=True))
            left += len(by_id) - len(ready)
    return pars, left


def _tally(name: str, entries: Sequence[Entry], pars: Mapping[int, float]) -> Tally:
    wins = [len(entry.feedback) for entry in entries if entry.won]
    grades = [entry.grade for entry in entries if entry.grade]
    skill, luck = (fmean(g[key] for g in grades) if grades else None for key in ("skill", "luck"))
    over = fmean(e.score - pars.get(e.id, USUAL_PAR) for e in entries) if entries else None
    return Tally(name, len(entries), len(wins), fmean(wins) if wins else None, skill, luck, over)


def _streaks(entries: Sequence[Entry]) -> list[int]:
    """Return the streak after each puzzle. A loss ends one, and so does a day left out."""
    streaks, last = [0], None
    for entry in entries:
        if place := date.fromisoformat(entry.date).toordinal() if entry.date else entry.puzzle:
            run = streaks[-1] if last == place - 1 else 0
            streaks.append(run + 1 if entry.won else 0)
            last = place
    return streaks
