"""`journal import`: many games at once, from any file of games or from an export."""

import sqlite3
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial

from bestguess.common.errors import InputError, counted, examples
from bestguess.common.notices import Notes, Notice
from bestguess.common.options import FilePath
from bestguess.player.answers import known_answers, restore
from bestguess.player.daily import NYT, DailyGame, daily_games, find_game, start_game
from bestguess.player.editing import Added, LeftOut, answer_of, locate, record, tally
from bestguess.player.exchange import Export, from_export, is_export
from bestguess.player.journal import CAP, Entry, player_name
from bestguess.player.store import insert
from bestguess.player.tries import keep
from bestguess.player.undoing import changing
from bestguess.wordle.core.rules import MAX_LENGTH, MAX_ROWS, MIN_LENGTH, score
from bestguess.wordle.reading.games import GameRecord, games_in
from bestguess.wordle.reading.share import UNKNOWN, score_grid
from bestguess.words.reading.formats import Document, open_document
from bestguess.words.spelling import Spelling, is_word

# A place in the file, and the game there or the cause for which it is left out.
Found = tuple[str, Entry | str]
# The causes that stand for errors whose own text differs from game to game.
_CAUSES = {
    "ahead": "its puzzle is still to come",
    "other-answer": "its answer is not that day's",
}


def import_games(
    file: FilePath,
    *,
    player: str | None = None,
    game: str = NYT,
    lang: str | None = None,
    encoding: str | None = None,
    dry_run: bool = False,
) -> Added:
    """Add the games of a file. A bad game is left out, but a damaged export adds nothing.

    Args:
        file: Shares, a chat, a log, a spreadsheet, a program's JSON or an export.
        player: Take only this player's games, and give this name to those that have none.
        game: The daily game of the games that do not name another. A new name starts one.
        lang: The language of a new daily game.
        encoding: The file's encoding, which is otherwise detected.
        dry_run: Whether only to say what would be added.
    """
    document = open_document(file, encoding)
    return import_document(document, player_name(player), game, lang, dry_run, picking=True)


def import_document(
    document: Document, player: str, game: str, lang: str | None, dry_run: bool, picking: bool
) -> Added:
    """Add the games of a file that has been opened.

    Without `picking`, `player` only names the unsigned games, and an export keeps its owners.
    """
    with changing("import", dry_run) as store:
        if is_export(document.data):
            player = player if picking else ""
            try:
                found, notes = _restored(store, from_export(document.data), is_own=not player)
            except InputError as error:
                raise error.at(document.name) from None
            unread: Sequence[str] = ()
        else:
            daily = find_game(store, game)
            read = games_in(document, daily.length if daily and not daily.is_nyt else None)
            _check_names(read.games, document.name)
            (found, notes), unread = _converted(store, read.games, game, lang), read.unread
        causes, chosen = defaultdict[str, list[str]](list), dict[int, tuple[str, Entry]]()
        for place, entry in found:
            if isinstance(entry, str):
                causes[entry].append(place)
            elif picking and player and entry.player not in ("", player):
                causes["another player's"].append(place)
            else:
                entry = replace(entry, player=entry.player or player)
                chosen[id(entry)] = place, entry
        added, clashes = record(store, (entry for _, entry in chosen.values()))
    for entry in clashes:
        causes["at odds with the journal's game of that puzzle"].append(chosen[id(entry)][0])
    if unread:
        causes["no game can be read there"] = list(unread)
    left_out = [LeftOut(why, len(places), tuple(places[:3])) for why, places in causes.items()]
    notes = (*document.notes, *notes, *map(_skipped, left_out))
    return replace(tally(added, len(found), notes), left_out=tuple(left_out))


def _skipped(left: LeftOut) -> str:
    places = ", ".join(left.examples)
    if left.count > len(left.examples):
        places = f"{counted(left.count, 'entry', 'entries')}, such as {places}"
    return f"Skipped {places}: {left.cause}."


def _restored(store: sqlite3.Connection, export: Export, is_own: bool) -> tuple[list[Found], Notes]:
    """Store all of an export but its games, and return those."""
    for daily in export.daily_games:
        if daily.name not in daily_games(store):
            insert(store, "daily_games", [(daily.name, daily.title, daily.lang, daily.length)])
    if unknown := {entry.game for entry in export.entries} - daily_games(store).keys():
        raise InputError(f"its daily game {examples(unknown)} is missing")
    conflicts = [day for game, days in export.past.items() for day in restore(store, game, days)]
    if is_own:  # another's practice, and who they are in a chat, are no part of this journal
        insert(store, "merged", list(export.merged.items()))
        for one in export.practice:
            keep(store, one)
    note = (
        f"Kept the known answers of {counted(len(conflicts), 'day')} on which the export differs."
    )
    found: list[Found] = [(f"game {n}", entry) for n, entry in enumerate(export.entries, 1)]
    return found, (note,) if conflicts else ()


def _check_names(games: Sequence[GameRecord], name: str) -> None:
    """Refuse shares that show several people but no names. One person has one game a day."""
    first: dict[Hashable, GameRecord] = {}
    for game in games:
        is_share = game.feedback and not game.guesses and game.puzzle is not None
        if is_share and not (game.player or game.prefix or game.title or game.problem):
            other = first.setdefault(game.puzzle, game)
            are_grids = UNKNOWN not in other.feedback[0] + game.feedback[0]
            if len(other.feedback) != len(game.feedback) or (
                are_grids and other.feedback != game.feedback
            ):
                raise InputError(
                    f"{name}: {other.place} and {game.place} are different games of puzzle "
                    f"{game.puzzle:,}, so this is several people's, and their names cannot be "
                    "read. Nothing was added: write each name before its share, as in Ann: Wordle"
                )


def _converted(
    store: sqlite3.Connection, games: Sequence[GameRecord], chosen: str, lang: str | None
) -> tuple[list[Found], Notes]:
    """Return each game as an entry of its daily game, and notices of what is doubtful."""
    by_title = _daily_by_title(store, games, chosen, lang)
    answers, found = cache(partial(known_answers, store)), list[Found]()
    # A puzzle goes to the first game that claims it, so doubtful ones come last.
    for game in sorted(games, key=lambda game: bool(game.prefix)):
        try:
            if (daily := by_title.get(game.title)) is None:
                raise InputError("another daily game's")
            found.append((game.place, _entry(game, daily, answers(daily.name))))
        except InputError as error:
            found.append((game.place, _CAUSES.get(error.notice.code, error.notice.text)))
    notes: Notes = ()
    if titles := [game.title or "Wordle" for game in games if game.title not in by_title]:
        text = f"The games of {examples(titles)} were not taken."
        notes += (Notice(text, "other-daily", " Import them with --game NAME."),)
    if doubtful := [game for game in games if game.prefix]:
        places = ", ".join(game.place for game in doubtful[:3])
        prefixes = examples(game.prefix for game in doubtful)
        notes += (f"Check {places}: after {prefixes}, Wordle may be another game.",)
    guesses = [(guess, by_title.get(game.title)) for game in games for guess in game.guesses]
    if odd := [guess for guess, daily in guesses if daily and len(guess) not in (0, daily.length)]:
        many = counted(len(odd), "guess", "guesses")
        notes += (f"Left out {many} of another length ({examples(odd)}).",)
    if unread := [word for game in games for word in game.unread]:
        notes += (f"Took {counted(len(unread), 'word')} for remarks ({examples(unread)}).",)
    return found, notes


def _daily_by_title(
    store: sqlite3.Connection, games: Sequence[GameRecord], chosen: str, lang: str | None
) -> dict[str, DailyGame]:
    """Return the daily game of each title that is known. The chosen game takes the untitled."""
    titles, known = {game.title for game in games}, list(daily_games(store).values())
    daily = find_game(store, chosen) or DailyGame(chosen, chosen)
    others = [game for game in (daily, *known) if not game.is_nyt]
    by_title = {title: game for title in titles for game in others[::-1] if game.is_titled(title)}
    own = {title for title, game in by_title.items() if game.name == daily.name}
    if not own and not daily.is_nyt and len(titles - by_title.keys() - {""}) == 1:
        own = titles - by_title.keys() - {""}  # the player has a name of their own for it
    if own:  # beside that game's shares, those that say "Wordle" are the NYT's
        by_title[""] = known[0]
    own = own or {""}
    rows = (next(filter(None, g.feedback + g.guesses), "") for g in games if g.title in own)
    daily = start_game(
        store, chosen, lang, len(next(filter(None, rows), "?????")), min(own, key=len)
    )
    return by_title | dict.fromkeys(own, daily)


def _entry(game: GameRecord, daily: DailyGame, answers: Mapping[date, str]) -> Entry:
    """Return a file's game as the journal keeps it, or raise the cause for leaving it out."""
    if game.problem:
        raise InputError(game.problem)
    by_day = game.puzzle is None or (game.date and not daily.is_nyt and daily.first_day)
    number, day = locate(daily, game.date if by_day else game.puzzle)
    day, spelling = day or game.date, Spelling(daily.lang)
    # A turn that the game would have refused took no row.
    typed = [spelling.normalise(guess) for guess in game.guesses if guess]
    words = [word for word in typed if is_word(word) and len(word) == daily.length]
    if words != typed and (day or number is not None):  # in a daily game it can only be a slip
        raise InputError(f"it has a guess that is not {daily.length} letters")
    known = answers.get(day) if day else None
    grid, answer = tuple(filter(None, game.feedback)), None
    if words and (game.answer or known):
        answer = answer_of(words, game.answer, known, spelling)
        played = tuple(score(word, answer) for word in words)
        if game.won not in (None, words[-1] == answer) or (
            len(grid) == len(words) and UNKNOWN not in grid[0] and grid != played
        ):
            raise InputError("its words do not fit its colours or its result")
        grid = played
    elif words and game.won is None:
        raise InputError("it does not show whether it was won, and that day's answer is unknown")
    elif words:  # with no answer, the words of a lost game cannot be coloured
        grid, words = grid or score_grid(CAP, False, daily.length), []
    if not grid:
        raise InputError(f"it has no guess of {daily.length} letters")
    if {*map(len, grid)} != {daily.length} or not MIN_LENGTH <= daily.length <= MAX_LENGTH:
        raise InputError(f"its rows are not {daily.length} tiles long")
    if len(grid) > MAX_ROWS or (len(grid) < CAP and set(grid[-1]) != {"G"}):
        raise InputError(f"the game is unfinished, or over the limit of {MAX_ROWS} rows")
    if not words and number is None and day is None:
        raise InputError("it has no words, and no number or date")
    mode, name = "hard" if game.hard else "normal", player_name(game.player)
    entry = Entry(0, name, number, mode, grid, tuple(words), answer, daily.lang, game=daily.name)
    return replace(entry, date=str(day) if day else None)
