"""`bestguess wordle journal`"""

from typing import Annotated

import typer

from bestguess import player
from bestguess.cli.flags import ColourBlind, Csv, Json, Lang, Rude, flag
from bestguess.cli.helping import new_app
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import review
from bestguess.cli.wordle.flags import Answer, Image, Played, Player, Puzzle
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted

app = new_app("Your finished games, and those of your group.")
_SHOWN = 30
_Id = Annotated[int, typer.Argument(metavar="ID", help="As journal list shows it.")]


@app.command()
def add(
    guesses: Played = None,
    image: Image = None,
    puzzle: Puzzle = None,
    answer: Answer = None,
    hard: Annotated[bool, flag("--hard", "It was played in hard mode.")] = False,
    lang: Lang = None,
    name: Player = None,
    as_json: Json = False,
) -> None:
    """Record a finished game."""
    added = player.add_game(
        guesses or (), image=image, puzzle=puzzle, answer=answer, hard=hard, lang=lang, player=name
    )
    Screen({}).finish(added, as_json, render_added)


@app.command("import")
def import_(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="Shares, a chat, a log or an export.")
    ],
    name: Player = None,
    dry_run: Annotated[bool, flag("--dry-run", "Only say what would be added.")] = False,
    as_json: Json = False,
) -> None:
    """Add many games at once. Importing twice adds nothing."""
    added = player.import_games(file, player=name, dry_run=dry_run)
    verb = "Would add" if dry_run else "Added"
    Screen({}).finish(added, as_json, lambda screen, _: render_added(screen, added, verb))


@app.command()
def undo(as_json: Json = False) -> None:
    """Take back the last import."""
    Screen({}).finish(
        player.undo_import(),
        as_json,
        lambda s, j: s.say(f"Took it back, which leaves {counted(len(j.games), 'game')}."),
    )


@app.command("list")
def list_(
    name: Player = None,
    every: Annotated[bool, flag("--all", f"Show more than the last {_SHOWN}.")] = False,
    rude: Rude = False,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The games, with their ids."""
    outputs = Outputs(as_json, csv_file)
    journal = player.games(player=name)
    outputs.finish(wordle_screen({"rude": rude}), journal, lambda s, j: render(s, j, every))


@app.command()
def show(
    number: _Id, rude: Rude = False, colour_blind: ColourBlind = False, as_json: Json = False
) -> None:
    """Review a game again."""
    screen = wordle_screen({"rude": rude}, colour_blind)
    screen.finish(screen.work(player.show_game, number), as_json, review.render)


@app.command()
def remove(number: _Id, as_json: Json = False) -> None:
    """Remove a game."""
    Screen({}).finish(
        player.remove_game(number), as_json, lambda s, _: s.say(f"Removed game {number}.")
    )


@app.command()
def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="JSON, for journal import.")],
    as_json: Json = False,
) -> None:
    """Save the whole journal to a file."""
    Screen({}).finish(
        player.export_games(file),
        as_json,
        lambda s, j: s.say(f"Saved {counted(len(j.games), 'game')} to {file}."),
    )


def render_added(screen: Screen, result: "player.Added", verb: str = "Added") -> None:
    screen.say(
        f"{verb} {counted(result.added, 'game')}"
        + f", and skipped {result.skipped:,}" * bool(result.skipped)
        + "."
    )
    if any(result.players):
        screen.table(
            ["Player", ">Games"], ((n or "You", f"{c:,}") for n, c in result.players.items())
        )


def render(screen: Screen, journal: "player.Journal", every: bool) -> None:
    if not journal.games:
        screen.say("The journal is empty. Start it with journal add or journal import.")
        return
    shown = journal.games if every else journal.games[-_SHOWN:]
    rows = (
        (
            str(game.id),
            "" if game.puzzle is None else f"{game.puzzle:,}",
            game.date or "",
            game.player,
            f"{len(game.feedback) if game.won else 'X'}/6{'*' * (game.mode == 'hard')}",
            screen.upper(" ".join(game.guesses)),
        )
        for game in shown
    )
    named = "Player" if any(game.player for game in shown) else ""
    screen.table([">Id", ">Puzzle", "Date", named, "Result", "Guesses"], rows)
    if len(shown) < len(journal.games):
        screen.say(f"The last {len(shown)} of {len(journal.games):,}; --all shows the rest.")
