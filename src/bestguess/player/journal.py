"""`journal`: the games that a player, or a group, has finished."""

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from bestguess.common.errors import InputError, check_range, coded, counted, examples, printable
from bestguess.common.results import Record, Result, Tabular
from bestguess.player.answers import known_answers
from bestguess.player.store import opened
from bestguess.wordle.core.history import Puzzle, day_of, puzzle_number
from bestguess.wordle.core.rules import (
    MAX_LENGTH,
    MAX_ROWS,
    MIN_LENGTH,
    as_words,
    default_cap,
    parse_word,
    score,
)
from bestguess.wordle.reading.screenshot import Picture, pictured
from bestguess.wordle.reading.share import UNKNOWN
from bestguess.words.spelling import Spelling

CAP = default_cap(1)
_COLUMNS = "player, puzzle, mode, feedback, guesses, answer, lang"


@dataclass(frozen=True)
class Entry:
    """The player's own games have no `player` name. A share has no `guesses` or `answer`.

    Where only the score is known, the `feedback` has `?` for each unknown tile.
    """

    id: int
    player: str
    puzzle: int | None
    date: str | None = field(init=False)
    won: bool = field(init=False)
    mode: str
    feedback: tuple[str, ...]
    guesses: tuple[str, ...] = ()
    answer: str | None = None
    lang: str | None = None
    grade: dict[str, Any] | None = None  # once `stats` has reviewed it

    def __post_init__(self) -> None:
        won = set(self.feedback[-1]) == {"G"} and len(self.feedback) <= CAP
        object.__setattr__(self, "won", won)
        object.__setattr__(self, "date", None if self.puzzle is None else str(day_of(self.puzzle)))

    @property
    def score(self) -> int:
        return len(self.feedback) if self.won else CAP + 1

    @property
    def ungraded(self) -> bool:
        """Earlier grades did not keep their slips."""
        return bool(self.guesses) and "slips" not in (self.grade or ())


@dataclass(frozen=True)
class Journal(Tabular):
    games: tuple[Entry, ...]
    notices: tuple[str, ...] = ()

    def records(self) -> list[Record]:
        return [
            {key: getattr(game, key) for key in ("id", "player", "puzzle", "date", "won")}
            | {"rows": len(game.feedback), "mode": game.mode}
            | {"guesses": " ".join(game.guesses), "answer": game.answer}
            for game in self.games
        ]


@dataclass(frozen=True)
class Added(Result):
    """`added` includes the shares that gained their words. `players` counts them by name."""

    added: int
    skipped: int
    notices: tuple[str, ...] = ()
    players: dict[str, int] = field(default_factory=dict)


def entries(store: sqlite3.Connection) -> list[Entry]:
    """By puzzle, and those without one last."""
    rows = store.execute(
        f"SELECT id, {_COLUMNS}, grade FROM games ORDER BY puzzle IS NULL, puzzle, id"
    )
    return [
        Entry(
            number,
            player.rstrip(),  # a long name was once cut at a space
            puzzle,
            mode,
            tuple(grid.split()),
            tuple(words.split()),
            answer,
            lang,
            grade and json.loads(grade),
        )
        for number, player, puzzle, mode, grid, words, answer, lang, grade in rows
    ]


def player_name(name: str | None) -> str:
    """Chats wrap names in invisible marks, and may hold anything else."""
    visible = "".join(c for c in name or "" if c not in "\u200e\u200f\u202a\u202c\u2068\u2069")
    return printable(" ".join(visible.split()))[:60].rstrip()


def is_ahead(number: int) -> bool:
    """Somewhere it is tomorrow already, but nobody has played the day after."""
    return number > puzzle_number("today") + 1


def record(store: sqlite3.Connection, new: Iterable[Entry]) -> tuple[list[Entry], list[Entry]]:
    """Returns those that were added or completed, and those at odds with what is recorded."""

    def identity(entry: Entry) -> object:
        return entry.player, (entry.guesses, entry.answer) if entry.puzzle is None else entry.puzzle

    known, added, clashes = {identity(entry): entry for entry in entries(store)}, [], []
    for entry in new:
        old = known.get(identity(entry))
        if old and not _agree(old, entry):
            clashes.append(entry)
        elif not old or _detail(entry) > _detail(old):
            mode = old.mode if old and entry.mode == "normal" else entry.mode
            words = " ".join(entry.feedback), " ".join(entry.guesses), entry.answer, entry.lang
            grade = entry.grade and json.dumps(entry.grade)
            values = (old and old.id, entry.player, entry.puzzle, mode, *words, grade)
            cursor = store.execute(
                f"REPLACE INTO games (id, {_COLUMNS}, grade) VALUES (?,?,?,?,?,?,?,?,?)", values
            )
            known[identity(entry)] = replace(entry, id=cursor.lastrowid or 0)
            added.append(entry)
    return added, clashes


def _detail(entry: Entry) -> int:
    """A score, then its squares, then its words."""
    return (UNKNOWN not in entry.feedback[0]) + bool(entry.guesses)


def _agree(one: Entry, other: Entry) -> bool:
    facts = [((len(e.feedback), e.won), e.feedback, e.guesses) for e in (one, other)]
    shared = min(_detail(one), _detail(other)) + 1
    return facts[0][:shared] == facts[1][:shared]


def tally(added: Sequence[Entry], offered: int, notices: tuple[str, ...]) -> Added:
    return Added(len(added), offered - len(added), notices, dict(Counter(e.player for e in added)))


def clash_notices(clashes: Sequence[Entry]) -> tuple[str, ...]:
    puzzles = examples(entry.puzzle for entry in clashes)
    notice = f"Skipped {counted(len(clashes), 'game')} at odds with the journal (puzzle {puzzles})."
    return (notice,) if clashes else ()


def add_game(
    guesses: str | Sequence[str] = (),
    *,
    image: Picture | None = None,
    puzzle: Puzzle | None = None,
    answer: str | None = None,
    hard: bool = False,
    lang: str | None = None,
    player: str | None = None,
    replacing: int | None = None,
) -> Added:
    """Record a finished game. The answer is the last guess, unless it is named or the day's.

    It takes the place of the game whose id is `replacing`, which stays if this one is refused.
    """
    seen, doubts = ([], ()) if image is None else pictured(image, guesses, {})
    if doubts:
        raise InputError(f"the picture is doubtful, so type the words. {' '.join(doubts)}")
    if seen and not seen[-1].won and answer is None and puzzle is None:
        raise InputError("the picture shows a game that was not won: name its answer")
    spelling, typed = Spelling(lang), [row.word for row in seen] or as_words(guesses)
    check_range("the number of guesses", len(typed), 1, MAX_ROWS)
    length = len(spelling.word(typed[0]))
    check_range("the length of a word", length, MIN_LENGTH, MAX_LENGTH)
    words, name = [parse_word(word, length, spelling) for word in typed], player_name(player)
    number = None if puzzle is None else puzzle_number(puzzle)
    if number is not None and not (spelling.english and length == 5):
        raise InputError("the NYT's puzzles are English words of 5 letters: drop puzzle")
    if number is not None and is_ahead(number):
        raise InputError(f"puzzle {number:,} is that of {day_of(number)}, which is still to come")
    with opened(writing=True) as store:
        if replacing is not None:
            _remove(store, replacing)
        answers = known_answers(store)
        secret = answer_of(words, answer, number, answers, spelling)
        grid = tuple(score(word, secret) for word in words)
        if seen and grid != tuple(row.feedback for row in seen):
            raise InputError(f"the picture's colours do not fit {spelling.upper(secret)}")
        if number is None:  # the words of a share that is already here
            shares = (e for e in entries(store) if (e.player, e.feedback) == (name, grid))
            number = next(
                (
                    e.puzzle
                    for e in shares
                    if answers.get(-1 if e.puzzle is None else e.puzzle) == secret
                ),
                None,
            )
        mode = "hard" if hard else "normal"
        added, clashes = record(
            store, [Entry(0, name, number, mode, grid, tuple(words), secret, lang)]
        )
        if clashes:
            raise InputError(
                f"the journal has another game for puzzle {number:,}: remove that first"
            )
    lost = f"It is saved as a loss: the answer to puzzle {number} was {spelling.upper(secret)}."
    notices = (lost,) * (not answer and secret != words[-1])
    return tally(added, 1, notices if added else ("That game is in the journal already.",))


def answer_of(
    words: list[str],
    named: str | None,
    number: int | None,
    answers: Mapping[int, str],
    spelling: Spelling,
) -> str:
    known = None if number is None else answers.get(number)
    secret = named or (len(words) >= CAP and known) or words[-1]
    secret = parse_word(secret, len(words[0]), spelling)
    if secret in words[:-1]:
        raise InputError(f"guess {words.index(secret) + 1} is the answer, so the game ended there")
    if secret != words[-1] and len(words) < CAP:
        raise InputError(f"the game is unfinished: it is neither won nor {CAP} guesses long")
    if known not in (None, secret):
        other = f"the answer to puzzle {number:,} was not {spelling.upper(secret)}"
        other += ": check the puzzle"
        raise InputError(
            coded("other-answer", other, ", or correct the day with past add --overrule")
        )
    return secret


def claim(player: str) -> Added:
    """Make a chat's speaker the journal's own player. A game that clashes keeps its name."""
    with opened(writing=True) as store:
        theirs = [entry for entry in entries(store) if entry.player == player_name(player) != ""]
        added, clashes = record(store, [replace(entry, player="") for entry in theirs])
        for id in {entry.id for entry in theirs} - {entry.id for entry in clashes}:
            _remove(store, id)
    return tally(added, len(theirs), clash_notices(clashes))


def games(*, player: str | None = None) -> Journal:
    """Everyone's games, or one player's."""
    with opened() as store:
        return Journal(
            tuple(e for e in entries(store) if player is None or e.player == player_name(player))
        )


def remove_game(id: int) -> Journal:
    """Returns the games that are left."""
    with opened(writing=True) as store:
        _remove(store, id)
    return games()


def _remove(store: sqlite3.Connection, id: int) -> None:
    check_range("the id", id, 1, 2**62)
    if not store.execute("DELETE FROM games WHERE id = ?", (id,)).rowcount:
        raise no_game(id)


def no_game(id: int) -> InputError:
    missing = f"the journal has no game {id}"
    return InputError(coded("no-game", missing, "; journal list shows the ids"))
