"""The journal's operations."""

from typing import Annotated

from annotated_types import MaxLen

from bestguess import player
from bestguess.common import choices
from bestguess.common.errors import Coded
from bestguess.engine.progress import Progress
from bestguess.player.answers import known_answers, merge
from bestguess.player.exchange import export_text
from bestguess.player.habits import ENOUGH, SLIPS
from bestguess.player.importing import import_text
from bestguess.player.journal import claim
from bestguess.player.store import opened
from bestguess.web.operations.table import MOST_BYTES, Body, Texts, operation
from bestguess.wordle.core.history import puzzle_number

_GRADING_SECONDS = 5  # the page asks again for the games that are left


class Game(Body):
    guesses: Texts
    answer: str | None = None
    puzzle: str | int | None = None
    hard: bool = False
    lang: str | None = None
    player: str | None = None
    replacing: int | None = None


class Shares(Body):
    text: Annotated[str, MaxLen(MOST_BYTES)]
    player: str | None = None
    dry_run: bool = False
    me: str = ""


class Speaker(Body):
    player: str


class Entry(Body):
    id: int


class Whose(Body):
    player: str | None = None
    grade: bool = False


class Practice(Body):
    habit: choices.Habit | None = None
    hard: bool = False
    skip: int = 0


class Try(Body):
    rows: Texts
    hard: bool = False
    habit: choices.Habit
    word: str


class Answers(Body):
    answers: dict[str, str]  # by a puzzle's number or date


@operation("/page/journal/add", guesses=["crane", "moist", "vigor"])
def add(body: Game, _: Progress) -> object:
    return player.add_game(**body.arguments())


@operation("/page/journal/import", text="[04/11/2024, 08:01] Ann: Wordle 1,234 1/6\n🟩🟩🟩🟩🟩")
def import_shares(body: Shares, _: Progress) -> object:
    return import_text(body.text, "that text", body.player, body.dry_run, body.me)


@operation("/page/journal/undo")
def undo(body: Body, _: Progress) -> object:
    return len(player.undo_import().games)


@operation("/page/journal/claim", player="Ann")
def claim_speaker(body: Speaker, _: Progress) -> object:
    return claim(body.player)


@operation("/page/journal/update", "slow")
def update(body: Body, progress: Progress) -> object:
    """Only when the player asks, since it uses the network. Each day is kept as it comes."""
    return player.update_past(progress=progress)


@operation("/page/journal/export")
def export(body: Body, _: Progress) -> object:
    return export_text()


@operation("/page/journal/read", lambda body: "reviews" if body.grade else "quick", grade=True)
def read(body: Whose, progress: Progress) -> object:
    """The figures that are known come at once. Grading waits its turn among the reviews."""
    limit = _GRADING_SECONDS if body.grade else 1e-9
    stats = player.stats(player=body.player, time_limit=limit, progress=progress)
    games = player.games().games
    return {
        "stats": stats,
        "notices": [notice for notice in stats.notices if isinstance(notice, Coded)],
        "slips": SLIPS,
        "enough": ENOUGH,
        "games": [game for game in reversed(games) if game.player == stats.player],
        "names": sorted({game.player for game in games}),
    }


@operation("/page/journal/practise", "reviews")
def practise(body: Practice, progress: Progress) -> object:
    return player.practise(progress=progress, **body.arguments())


@operation("/page/journal/try", rows=["crane:BYBBB"], habit="clue", word="moist")
def try_word(body: Try, progress: Progress) -> object:
    from bestguess.player.practice import drill_at

    drill = drill_at(body.rows, "hard" if body.hard else "normal", body.habit)
    return drill.answer(body.word, progress)


@operation("/page/journal/remove", id=1)
def remove(body: Entry, _: Progress) -> object:
    return len(player.remove_game(body.id).games)


@operation("/page/journal/adopt", answers={})
def adopt(body: Answers, _: Progress) -> object:
    """The answers that the site without an engine stored. A day that is known stays as it is."""
    days = [(puzzle_number(day), answer) for day, answer in body.answers.items()]
    with opened(writing=True) as store:
        return merge(store, days, known_answers(store))[0]
