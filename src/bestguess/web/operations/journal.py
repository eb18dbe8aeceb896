"""The operations of the journal, and the preview of a pasted word list."""

import base64
import binascii
from collections import Counter
from dataclasses import dataclass, fields
from typing import Annotated

from annotated_types import MaxLen

from bestguess import player
from bestguess.common import choices
from bestguess.common.errors import InputError
from bestguess.common.notices import Noted, Notice
from bestguess.engine.progress import Progress
from bestguess.player.answers import known_answers, merge
from bestguess.player.daily import NYT, daily_game, daily_games
from bestguess.player.exchange import export_text
from bestguess.player.habits import ENOUGH, SLIPS
from bestguess.player.importing import import_document
from bestguess.player.journal import merged_names, player_name
from bestguess.player.store import opened
from bestguess.player.undoing import Change
from bestguess.web.operations import needs
from bestguess.web.operations.table import MOST_BYTES, Body, Texts, operation
from bestguess.wordle.core.history import day_of, puzzle_number
from bestguess.words.reading.formats import Document, open_document
from bestguess.words.reading.wordfile import read_words
from bestguess.words.spelling import Spelling

_GRADING_SECONDS = 5  # the page asks again for the games that are left
_NO_TIME = 1e-9


class OfGame(Body):
    game: str = NYT


class NewGame(OfGame):
    guesses: Texts
    answer: str | None = None
    puzzle: str | int | None = None
    hard: bool = False
    lang: str | None = None
    player: str | None = None
    replacing: int | None = None


class Pasted(Body):
    """Text, or the bytes of a file in base 64."""

    text: Annotated[str, MaxLen(MOST_BYTES)] = ""
    data: Annotated[str, MaxLen(MOST_BYTES)] | None = None

    def document(self) -> Document:
        if self.data is None:
            text = self.text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
            return open_document(Document("that text", text))
        try:
            return open_document(base64.b64decode(self.data, validate=True), name="that file")
        except (binascii.Error, UnicodeError):
            raise InputError("the file's data is not base 64") from None


class PastedGames(Pasted):
    player: str | None = None
    game: str = NYT
    lang: str | None = None
    dry_run: bool = False


class PastedList(Pasted):
    column: str | None = None


class Speaker(Body):
    player: str


class Merge(Speaker):
    into: str = ""


class GameId(Body):
    id: int


class Whose(OfGame):
    player: str | None = None
    grade: bool = False


class Practice(OfGame):
    habit: choices.Habit | None = None
    hard: bool = False
    skip: int = 0


class Try(OfGame):
    rows: Texts
    hard: bool = False
    habit: choices.Habit
    word: str


class Answers(Body):
    answers: dict[str, str]  # by a puzzle's number or date


@dataclass(frozen=True)
class ListedGame:
    """A game of the journal, with its skill once it is graded and its par where that is known."""

    id: int
    date: str | None
    puzzle: int | None
    won: bool
    mode: str
    lang: str | None
    guesses: tuple[str, ...]
    feedback: tuple[str, ...]
    answer: str | None
    skill: float | None
    par: float | None


@dataclass(frozen=True)
class ListedDailyGame:
    """A daily game, with the number of its games that the journal has."""

    name: str
    title: str
    lang: str | None
    length: int
    games: int


@dataclass(frozen=True)
class JournalView(Noted):
    """All that the journal's screen shows.

    Attributes:
        stats: The figures of one player in one daily game.
        games: That player's games, newest first.
        graded: How many of them are graded.
        names: Everyone who has a game of it.
        me: The names that are merged into the journal's own player.
        daily_games: Every daily game that can be chosen.
        slips: The wording of each habit.
        enough: How many games with words it takes to name a habit.
    """

    stats: player.Stats
    games: tuple[ListedGame, ...]
    graded: int
    names: tuple[str, ...]
    me: tuple[str, ...]
    daily_games: tuple[ListedDailyGame, ...]
    slips: dict[str, str]
    enough: int


@dataclass(frozen=True)
class KnownPast:
    """The last day whose answer is known, and how many days before today are not."""

    known_until: str | None
    missing: int


@dataclass(frozen=True)
class Exported:
    text: str


@dataclass(frozen=True)
class UndoneChange:
    change: Change


@dataclass(frozen=True)
class Removed:
    id: int


@dataclass(frozen=True)
class Adopted:
    added: int


@dataclass(frozen=True)
class ListEntry:
    word: str
    meaning: str | None


@dataclass(frozen=True)
class ListPreview(Noted):
    entries: tuple[ListEntry, ...]


@operation("/page/journal/add", needs=needs.wordle, guesses=["crane", "moist", "vigor"])
def add(body: NewGame, _: Progress) -> player.Added:
    return player.add_game(**body.arguments())


@operation(
    "/page/journal/import",
    needs=needs.reading,
    text="[04/11/2024, 08:01] Ann: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩",
)
def import_games(body: PastedGames, _: Progress) -> player.Added:
    name = player_name(body.player)
    return import_document(body.document(), name, body.game, body.lang, body.dry_run, picking=False)


@operation("/page/journal/undo")
def undo(body: Body, _: Progress) -> UndoneChange:
    return UndoneChange(player.undo().change)


@operation("/page/journal/claim", player="Ann")
def claim(body: Merge, _: Progress) -> player.Players:
    return player.merge_players(body.player, into=body.into)


@operation("/page/journal/release", player="Ann")
def release(body: Speaker, _: Progress) -> player.Players:
    return player.separate_player(body.player)


@operation("/page/journal/remove", id=1)
def remove(body: GameId, _: Progress) -> Removed:
    player.remove_game(body.id)
    return Removed(body.id)


@operation("/page/journal/export")
def export(body: Body, _: Progress) -> Exported:
    return Exported(export_text())


@operation("/page/journal/read", lambda body: "reviews" if body.grade else "quick", grade=True)
def read(body: Whose, progress: Progress) -> JournalView:
    """The figures that are known come at once. Grading waits its turn among the reviews."""
    limit, game = _GRADING_SECONDS if body.grade else _NO_TIME, daily_game(body.game).name
    stats = player.stats(player=body.player, game=game, time_limit=limit, progress=progress)
    everything = player.games(game=None).games
    with opened() as store:
        merged, daily = merged_names(store), daily_games(store).values()
    counts = Counter(entry.game for entry in everything)
    own = [
        entry
        for entry in reversed(everything)
        if (entry.game, entry.player) == (game, stats.player)
    ]
    return JournalView(
        stats=stats,
        games=tuple(_listed(entry, stats) for entry in own),
        graded=sum(bool(entry.guesses) for entry in own) - stats.ungraded,
        names=tuple(sorted({entry.player for entry in everything if entry.game == game})),
        me=tuple(name for name, into in merged.items() if not into),
        daily_games=tuple(
            ListedDailyGame(one.name, one.title, one.lang, one.length, counts[one.name])
            for one in daily
        ),
        slips=dict(SLIPS),
        enough=ENOUGH,
        notes=tuple(note for note in stats.notes if isinstance(note, Notice)),
    )


def _listed(entry: player.Entry, stats: player.Stats) -> ListedGame:
    from bestguess.player.grading import RULE

    facts = {f.name: getattr(entry, f.name) for f in fields(ListedGame) if hasattr(entry, f.name)}
    is_current = entry.grade is not None and entry.grade.get("rule") == RULE
    skill = entry.grade["skill"] if entry.grade and is_current else None
    return ListedGame(**facts, skill=skill, par=stats.pars.get(entry.id))


@operation("/page/journal/past")
def past(body: OfGame, _: Progress) -> KnownPast:
    known = player.past(game=body.game)
    return KnownPast(known.last or None, known.missing)


@operation("/page/journal/update", "slow", needs=needs.server)
def update(body: Body, progress: Progress) -> player.Past:
    """Only when the player asks, since it uses the network. Each day is kept as it comes."""
    return player.update_past(progress=progress)


@operation("/page/journal/adopt", answers={})
def adopt(body: Answers, _: Progress) -> Adopted:
    """Keep the answers that the site without an engine stored. A known day stays as it is."""
    days = [(day_of(puzzle_number(day)), answer) for day, answer in body.answers.items()]
    with opened(writing=True) as store:
        return Adopted(merge(store, NYT, days, known_answers(store))[0])


@operation("/page/journal/practise", "reviews")
def practise(body: Practice, progress: Progress) -> player.Drill:
    return player.practise(progress=progress, **body.arguments())


@operation("/page/journal/try", rows=["crane:BYBBB"], habit="clue", word="moist")
def try_word(body: Try, progress: Progress) -> player.Attempt:
    from bestguess.player.practice import drill_at

    drill = drill_at(body.rows, "hard" if body.hard else "normal", body.habit, game=body.game)
    return drill.answer(body.word, progress)


@operation("/page/list/read", needs=needs.reading, text="1. otter - swims in rivers\n2. ice cream")
def read_list(body: PastedList, _: Progress) -> ListPreview:
    """Read a teacher's list as Hangman would, with its phrases and its accents."""
    from bestguess.hangman.core.rules import is_entry

    listed = read_words(body.document(), Spelling(), body.column, is_entry, phrases=True)
    found = tuple(ListEntry(word, listed.meanings.get(word)) for word in listed.weights)
    return ListPreview(found, notes=listed.notes)
