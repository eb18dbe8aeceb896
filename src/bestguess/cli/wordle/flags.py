"""The flags that choose Wordle's list and rules."""

from typing import Annotated, Any

import typer

from bestguess import player
from bestguess.cli.flags import Accents, Column, Lang, Rude, choice, flag, sharing
from bestguess.common import choices

Rows = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[ROW]...", help="WORD:FEEDBACK, as in crane:BYBBG. G green, Y yellow, B grey."
    ),
]
Puzzle = Annotated[str | None, flag("--puzzle", "The NYT's puzzle of that day.", "today|DATE|N")]
Answer = Annotated[str | None, flag("--answer", "Default: the last guess.", "WORD")]
Player = Annotated[str | None, flag("--player", "One player of a group. Default: you.", "NAME")]
Image = Annotated[str | None, flag("--image", "Take the rows from a screenshot.", "FILE")]
Played = Annotated[
    list[str] | None, typer.Argument(metavar="[GUESS]...", help="The words you played.")
]
Boards = Annotated[int, flag("--boards", "Boards played at once, up to 32.", "N")]
Opener = Annotated[str, flag("--opener", "Force the first guesses.", "WORD,...")]
SaveTree = Annotated[
    str | None,
    flag("--save-tree", "Save the strategy: as text if .tree or .txt, else JSON.", "FILE"),
]
Objective = Annotated[
    choices.WordleObjective,
    choice("--objective", "Fewest guesses, or most won within the cap.", choices.WordleObjective),
]
Checkpoint = Annotated[str | None, flag("--checkpoint", "Save results here, and resume.", "FILE")]
Cluster = Annotated[str | None, flag("--cluster", "A dask scheduler to share the work.", "ADDRESS")]
Symbols = Annotated[str | None, flag("--symbols", "Digits or signs that are letters too.", "TEXT")]
Strategy = Annotated[
    choices.WordleStrategy, choice("--strategy", "How to choose.", choices.WordleStrategy)
]


def _game(
    words: Annotated[
        choices.WordList | None, choice("--words", "A bundled list.", choices.WordList)
    ] = None,
    answers: Annotated[
        str | None, flag("--answers", "Your answers, with or without weights.", "FILE")
    ] = None,
    guesses: Annotated[str | None, flag("--guesses", "Your accepted guesses.", "FILE")] = None,
    column: Column = None,
    lang: Lang = None,
    length: Annotated[int | None, flag("--length", "Letters in a word, 2 to 15.", "N")] = None,
    accents: Accents = None,
    symbols: Symbols = None,
    blind: Annotated[bool, flag("--blind", "Any accepted word may be the answer.")] = False,
    prior: Annotated[
        choices.WordlePrior | None, choice("--prior", "How to weigh answers.", choices.WordlePrior)
    ] = None,
    sigmoid_centre: Annotated[
        float | None, flag("--sigmoid-centre", f"Default: {choices.SIGMOID_CENTRE}.", "RANK")
    ] = None,
    sigmoid_width: Annotated[
        float | None, flag("--sigmoid-width", f"Default: {choices.SIGMOID_WIDTH}.", "RANKS")
    ] = None,
    past: Annotated[
        str | None, flag("--past", "Earlier answers, made less likely.", "FILE")
    ] = None,
    puzzle: Puzzle = None,
    hard: Annotated[bool, flag("--hard", "Guesses must reuse greens and yellows.")] = False,
    strict: Annotated[bool, flag("--strict", "Guesses must fit every clue.")] = False,
    max_guesses: Annotated[
        int | None, flag("--max-guesses", "Default: 5 more than the boards.", "N")
    ] = None,
    vocabulary: Annotated[
        choices.Vocabulary | None,
        choice("--vocabulary", "The words that advice may name.", choices.Vocabulary),
    ] = None,
    rude: Rude = False,
    exclude: Annotated[
        list[str] | None, flag("--exclude", "Words that your game rejects.", "WORD,...")
    ] = None,
    known: Annotated[str, flag("--known", "Letters known in place, as in _a_a_.", "PATTERN")] = "",
    has: Annotated[str, flag("--has", "Letters known to be in the word.", "LETTERS")] = "",
    lacks: Annotated[str, flag("--lacks", "Letters known not to be.", "LETTERS")] = "",
) -> None:
    """Only the signature is used."""


def _with_history(options: dict[str, Any]) -> dict[str, Any]:
    """The games never read the player's file, so they are handed what it knows."""
    return options if options["puzzle"] is None else options | {"history": player.past().answers}


game_flags = sharing(_game, _with_history)
