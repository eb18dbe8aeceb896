"""Reading games from any file: shares, a chat, a log, a spreadsheet, or a program's JSON."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from bestguess.common.errors import InputError
from bestguess.common.notices import Noted
from bestguess.common.options import FilePath
from bestguess.wordle.core.rules import score
from bestguess.wordle.reading.chats import Message, messages_in
from bestguess.wordle.reading.fields import Fields, colours_in
from bestguess.wordle.reading.game_record import DateReader, GameRecord as GameRecord, games_of
from bestguess.wordle.reading.logs import logged_games
from bestguess.wordle.reading.share import CAP, UNKNOWN, rows_in, shares_in
from bestguess.words.reading.dates import DATE, date_reader
from bestguess.words.reading.formats import Document, csv_rows, field_names, open_document
from bestguess.words.reading.records import Record, records_in, role_of

# A line of the summary that Discord's Wordle app posts: a score, and those who got it.
_SUMMARY = re.compile(r"(?m)^[^\w\n]*(?::\w+: )?([1-6X])/6(\*?):\W*?(<?@.*)")
_OF_A_TURN = ("guess", "won", "score")  # the roles of fields that differ from turn to turn


@dataclass(frozen=True)
class GameFile(Noted):
    """The games in a file.

    Attributes:
        name: How messages refer to the file.
        games: Its games, in the file's order.
        unread: The places of the lines or records that stand among the games, but are none.
    """

    name: str
    games: tuple[GameRecord, ...]
    unread: tuple[str, ...] = ()


def read_games(
    source: FilePath | Iterable[Mapping[str, Any]],
    *,
    encoding: str | None = None,
    length: int | None = None,
) -> GameFile:
    """Read every game of a file, or of records from Python. Nothing is stored or checked.

    Args:
        source: A file, or records such as `{"answer": "vigor", "guesses": ["crane", "vigor"]}`.
        encoding: The file's encoding, which is otherwise detected.
        length: The length of the words, which tells them from remarks in lines of text.
    """
    return games_in(open_document(source, encoding, "your games"), length)


def games_in(document: Document, length: int | None) -> GameFile:
    """Return the games of a file that has been opened."""
    try:
        if document.data is not None:
            found = enumerate(records_in(document.data, _is_whole), 1)
            records = [(f"record {number}", path, record) for number, (path, record) in found]
        else:
            records = _table(document)
    except RecursionError:
        raise InputError(f"{document.name} nests too deep") from None
    games, unread = _recorded_games(records, length)
    if document.data is not None or not records:
        said, unsaid = _written_games(document.text, length)
        games, unread = games + said, unread if records else unsaid
    if not games:
        if any(name.endswith("gamesPlayed") for _, _, record in records for name in record):
            cause = "these are the NYT's statistics, which hold totals and no games"
        else:
            cause = "it has no row of coloured squares, no score, and no guesses"
        raise InputError(cause).at(document.name)
    return GameFile(document.name, tuple(games), tuple(unread), notes=document.notes)


def _is_whole(record: Record) -> bool:
    """Return whether a record is one game or one message, whatever lists it has."""
    fields = Fields(record)
    is_scored = fields.score() and fields.date()
    return bool(fields.text() or is_scored or fields.grid()) or fields.turns() is not None


def _table(document: Document) -> list[tuple[str, str, Record]]:
    """Return the rows of a spreadsheet, if one of the first lines is a header."""
    lines = document.text.split("\n")
    for top, line in enumerate(islice(lines, 6)):
        delimiter = max(",;\t|", key=line.count)
        cells = [cell.strip('" ') for cell in line.split(delimiter)]
        roles = {role_of(cell) for cell in cells if not re.search(r"\d\d|[:/]", cell)} - {None}
        is_header = len(roles) > 1 or (len(cells) > 1 and roles & {"date", "puzzle"})
        if is_header and not re.search(r"\d\d|\d/\d", line):
            (_, header), *rows = csv_rows(lines[top:], delimiter, document.name)
            names = field_names(header, len(header))
            return [
                (f"line {top + start + 1}", "", _row(names, row, delimiter))
                for start, row in rows
                if any(row) and row != header
            ]
    return []


def _row(names: list[str], cells: Sequence[str], delimiter: str) -> Record:
    """Cells beyond the header belong to its last column, as unquoted guesses do."""
    last = delimiter.join(cells[len(names) - 1 :]).strip(delimiter)
    return dict(zip(names, [*cells[: len(names) - 1], last], strict=False))


def _recorded_games(
    records: list[tuple[str, str, Record]], length: int | None
) -> tuple[list[GameRecord], list[str]]:
    """Return the games in records, and the places of the records that hold none."""
    joined = _joined_turns(records)
    read_date = date_reader(fields.date() for _, fields in joined)
    games, unread, is_chat = [], [], False
    for place, fields in joined:
        text, shared = fields.text(), []
        is_game = not text or fields.has("guess", "word", "numbered", "score")
        found = games_of(fields, place, read_date) if is_game else []
        if "/" in text or rows_in(text):
            message = Message(fields.player(), text, 1, fields.date())
            shared = [replace(game, place=place) for game in _shared(message, read_date, length)]
        if len(shared) == len(found) == 1:
            shared = [shared[0].with_words(found[0])]
        if not (text or found):
            unread.append(place)
        games += shared or found
        is_chat = is_chat or bool(text and not found)
    return games, [] if is_chat else unread


def _joined_turns(records: list[tuple[str, str, Record]]) -> list[tuple[str, Fields]]:
    """Return each record's place and fields. Records that are numbered turns make one game."""
    games: list[tuple[str, Fields]] = []
    previous = None
    for place, path, record in records:
        fields = Fields(record, path)
        number = fields.turn_number()
        if number is None:
            games.append((place, fields))
        elif previous is None or number <= previous:
            shared = {n: v for n, v in record.items() if role_of(n) not in _OF_A_TURN}
            shared = {name: value for name, value in shared.items() if not colours_in(value)}
            games.append((place, Fields(shared | {"turns": [record]}, path)))
        else:
            games[-1][1].record["turns"].append(record)
        previous = number
    return games


def _written_games(text: str, length: int | None) -> tuple[list[GameRecord], list[str]]:
    """Return the games in lines of text, and the places of a log's lines that hold none."""
    messages = messages_in(text)
    read_date = date_reader(message.stamp for message in messages)
    by_line = defaultdict(list)
    for message in messages:
        for game in _shared(message, read_date, length):
            by_line[int(game.place.removeprefix("line "))].append(game)
    unread = []
    if not any(message.speaker for message in messages):
        lines = list(logged_games(text, length))
        read_date = date_reader(record.get("date", "") for _, record in lines)
        if not by_line:
            unread = [f"line {number}" for number, record in lines if "note" in record]
        for number, record in lines:
            if "note" not in record:
                logged = games_of(Fields(record), f"line {number}", read_date)
                by_line[number] = _with_words(by_line[number], logged)
    return [game for number in sorted(by_line) for game in by_line[number]], unread


def _with_words(shares: list[GameRecord], logged: list[GameRecord]) -> list[GameRecord]:
    """Return the games of a line. Words beside a share's grid are a remark, unless they fit it."""
    if not shares or not logged or shares[0].puzzle is None or UNKNOWN in shares[0].feedback[0]:
        return shares if shares and shares[0].title else logged
    words = [word.lower() for word in logged[0].guesses]
    answer = (logged[0].answer or "".join(words[-1:])).lower()
    if tuple(score(word, answer) for word in words) != shares[0].feedback:
        return shares
    return [shares[0].with_words(logged[0]), *shares[1:]]


def _shared(message: Message, read_date: DateReader, length: int | None) -> Iterator[GameRecord]:
    """Yield the games that a message shares, or that it sums up."""
    for share in shares_in(message.text, length):
        yield GameRecord(
            f"line {message.line + share.line}",
            feedback=share.grid,
            won=set(share.grid[-1]) == {"G"},
            hard=share.hard,
            puzzle=share.number,
            title=share.title,
            prefix=share.prefix,
            player=message.speaker,
            problem=share.problem,
        )
    if not (scores := _SUMMARY.findall(message.text) if "@" in message.text else []):
        return
    day, problem = None, "the summary has no date that can be read"
    with suppress(InputError, OverflowError):
        if written := DATE.search(message.stamp):
            day, problem = read_date(written[0]) - datetime.timedelta(1), ""
    for rows, star, names in scores:
        game = GameRecord(f"line {message.line}", hard=bool(star), date=day, problem=problem)
        game = game.scoring(CAP + 1 if rows == "X" else int(rows))
        for name in re.findall(r"@!?([^@<>]+)", names):
            yield replace(game, player=name.strip(" ,*"))
