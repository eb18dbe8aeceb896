"""`bestguess wordle journal`"""

from typing import Annotated

import typer

from bestguess import player
from bestguess.cli.flags import ColourBlind, Csv, Encoding, Json, Lang, Rude, flag
from bestguess.cli.helping import new_app
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import review
from bestguess.cli.wordle.flags import Answer, Game, Image, Played, Player, Puzzle
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.common.errors import counted

app = new_app("Your finished games, and those of your group.")
_SHOWN = 30
_Id = Annotated[int, typer.Argument(metavar="ID", help="As journal list shows it.")]
_Name = Annotated[str, typer.Argument(metavar="NAME", help="A player, as journal list shows them.")]
DryRun = Annotated[bool, flag("--dry-run", "Only say what would be added.")]


@app.command()
def add(
    guesses: Played = None,
    image: Image = None,
    puzzle: Puzzle = None,
    answer: Answer = None,
    hard: Annotated[bool, flag("--hard", "It was played in hard mode.")] = False,
    lang: Lang = None,
    name: Player = None,
    game: Game = "nyt",
    as_json: Json = False,
) -> None:
    """Record a finished game.

    Examples:
        bestguess wordle journal add crane cigar --puzzle 0
        bestguess wordle journal add serao termo --game termo --puzzle today
    """
    added = player.add_game(
        guesses or (),
        image=image,
        puzzle=puzzle,
        answer=answer,
        hard=hard,
        lang=lang,
        player=name,
        game=game,
    )
    Screen({}).finish(added, as_json, render_added)


@app.command("import")
def import_(
    file: Annotated[
        str,
        typer.Argument(metavar="FILE", help="Shares, a chat, a log, a spreadsheet or an export."),
    ],
    name: Player = None,
    game: Game = "nyt",
    lang: Lang = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Add many games at once. Importing twice adds nothing.

    Examples:
        bestguess wordle journal import chat.txt --dry-run
        bestguess wordle journal import games.csv
        bestguess wordle journal import shares.txt --game termo
    """
    added = player.import_games(
        file, player=name, game=game, lang=lang, encoding=encoding, dry_run=dry_run
    )
    verb = "Would add" if dry_run else "Added"
    Screen({}).finish(added, as_json, lambda screen, _: render_added(screen, added, verb))


@app.command()
def undo(
    last_import: Annotated[bool, flag("--import", "The last import, whatever followed.")] = False,
    as_json: Json = False,
) -> None:
    """Take back the last change."""
    undone = player.undo_import() if last_import else player.undo()
    Screen({}).finish(undone, as_json, _render_undone)


@app.command()
def merge(
    name: _Name,
    into: Annotated[str, flag("--into", "The other player. The default is you.", "NAME")] = "",
    as_json: Json = False,
) -> None:
    """Say that a name in a chat is you, or is another player.

    Examples:
        bestguess wordle journal merge Ann
        bestguess wordle journal merge Annie --into Ann
    """
    Screen({}).finish(player.merge_players(name, into=into), as_json, _render_merged)


@app.command()
def separate(name: _Name, as_json: Json = False) -> None:
    """Give a merged name its own games back."""
    Screen({}).finish(player.separate_player(name), as_json, _render_merged)


@app.command("list")
def list_(
    name: Player = None,
    game: Game = "nyt",
    every: Annotated[bool, flag("--all", f"Show more than the last {_SHOWN}.")] = False,
    rude: Rude = False,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """The games, with their ids."""
    outputs = Outputs(as_json, csv_file)
    journal = player.games(player=name, game=game)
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
    """Save the whole journal to a file.

    Examples:
        bestguess wordle journal export backup.json
        bestguess wordle journal export backup.json --json
    """
    Screen({}).finish(
        player.export_games(file),
        as_json,
        lambda s, j: s.say(f"Saved {counted(len(j.games), 'game')} to {file}."),
    )


def render_added(screen: Screen, result: "player.Added", verb: str = "Added") -> None:
    skipped = f", and skipped {result.skipped:,}" if result.skipped else ""
    if verb != "Added":
        skipped = skipped.replace("skipped", "skip")
    screen.say(f"{verb} {counted(result.added, 'game')}{skipped}.")
    if result.daily_games.keys() - {"nyt"}:
        screen.table(["Game", ">Games"], ((n, f"{c:,}") for n, c in result.daily_games.items()))
    if any(result.players):
        screen.table(
            ["Player", ">Games"], ((n or "You", f"{c:,}") for n, c in result.players.items())
        )


def _render_undone(screen: Screen, undone: "player.Undone") -> None:
    left = counted(len(undone.games), "game")
    screen.say(f"Took back the last change ({undone.change}), which leaves {left}.")


def _render_merged(screen: Screen, players: "player.Players") -> None:
    lines = [f"{name} is {into or 'you'}." for name, into in players.merged.items()]
    screen.say(*lines or ["No names are merged."])


def _result(game: "player.Entry") -> str:
    star = "*" if game.mode == "hard" else ""
    return f"{len(game.feedback) if game.won else 'X'}/6{star}"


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
            _result(game),
            screen.upper(" ".join(game.guesses)),
        )
        for game in shown
    )
    named = "Player" if any(game.player for game in shown) else ""
    screen.table([">Id", ">Puzzle", "Date", named, "Result", "Guesses"], rows)
    if len(shown) < len(journal.games):
        screen.say(f"The last {len(shown)} of {len(journal.games):,}; --all shows the rest.")
