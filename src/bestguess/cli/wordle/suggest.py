"""`bestguess wordle suggest`"""

from typing import TYPE_CHECKING

from bestguess import wordle
from bestguess.cli.flags import ColourBlind, Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Line, Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import (
    game_name,
    naming,
    show_boards,
    tiles,
    wordle_screen,
    words_left,
)
from bestguess.common.errors import counted, percent
from bestguess.wordle.core import commands

if TYPE_CHECKING:
    from bestguess.wordle.advising.advice import Board

_SHOWN_REPAIRS = 6
_FEW = 20  # with so few words left, a player may wonder why one of them is unlikely
_LEAST_RISK = 0.0005  # a smaller chance of losing gets no column


@game_flags
def command(
    options: commands.Suggest,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """The best next guesses after the rows played so far.

    It plays today's NYT puzzle, unless you choose another game.

    Examples:
        bestguess wordle suggest crane:BYBBB
        bestguess wordle suggest crane:BYBBB moist:BYBBB --hard --puzzle none
        bestguess wordle suggest --lang es --length 6
    """
    default_to_today(options)
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options, colour_blind)
    advice = screen.work(wordle.suggest, **options)
    outputs.finish(screen, advice, render, no=any(not board.remaining for board in advice.boards))


def render(screen: Screen, advice: "wordle.Advice", spoilers: bool = True) -> None:
    """Print the boards and the advice. Without `spoilers`, it names no word."""
    show_boards(screen, [board.rows for board in advice.boards])
    if advice.solved:
        turns = counted(max(len(board.rows) for board in advice.boards), "guess", "guesses")
        screen.say(f"Solved in {turns} ({game_name(advice)}).")
        return
    if advice.remaining:
        left = words_left(advice.remaining, advice.likely)
        screen.say(f"{left}, {advice.bits:.2f} bits ({naming(advice)})")
    several = len(advice.boards) > 1
    for number, board in enumerate(advice.boards, 1):
        name = f"Board {number}: " if several else ""
        if not board.remaining:
            _render_conflict(screen, name, board, advice.word_list)
        elif spoilers and several:
            screen.say(name + ("solved" if board.solved else screen.likeliest(board.candidates, 2)))
        elif spoilers:
            screen.say(f"Likeliest: {screen.likeliest(board.candidates, 5)}")
            notes = [candidate.note for candidate in board.candidates if candidate.note]
            if notes and board.remaining <= _FEW:
                screen.say([(notes[0], "dim")])
    if advice.repairs:
        _render_repairs(screen, advice, spoilers)
    if advice.suggestions and spoilers:
        _render_suggestions(screen, advice)


def _render_conflict(screen: Screen, name: str, board: "Board", word_list: str) -> None:
    numbers = [str(number) for number in board.conflicts]
    if len(numbers) > 1:
        cause = f"Rows {', '.join(numbers[:-1])} and {numbers[-1]} conflict"
    elif numbers:
        cause = f"Row {numbers[0]} rules out every word"
    else:
        cause = "The clues rule out every word"
    screen.say([(f"{name}No word fits (list: {word_list}). {cause}.", "bold")])
    for other, count in board.other_lists.items():
        matches = counted(count, "match", "matches")
        screen.say(f"The list {other} has {matches}: try --words {other}")


def _render_repairs(screen: Screen, advice: "wordle.Advice", spoilers: bool) -> None:
    screen.say("", "One tile may be mistyped. These would fit, likeliest first:")
    rows = []
    for number, repair in enumerate(advice.repairs[:_SHOWN_REPAIRS], 1):
        word = advice.boards[repair.board - 1].rows[repair.row - 1].word
        place = str(repair.row)
        if len(advice.boards) > 1:
            place += f", board {repair.board}"
        fits = screen.upper(repair.likeliest)
        if not spoilers:
            fits = counted(repair.remaining, "word")
        elif repair.remaining > 1:
            fits += f" +{repair.remaining - 1}"
        row = tiles(screen, word, repair.feedback)
        rows.append((str(number), place, row, repair.feedback, fits))
    screen.table([">Fix", "Row", "", "Feedback", "Fits"], rows)


def _render_suggestions(screen: Screen, advice: "wordle.Advice") -> None:
    risky = any(guess.loss_probability >= _LEAST_RISK for guess in advice.suggestions)
    headings = ["Guess", ">Bits", ">Guesses", ">Wins now", ">Most left"]
    legend = "Most left: words, at worst."
    if risky:
        headings.append(">Risk")
        legend += " Risk: of losing."
    rows = []
    for guess in advice.suggestions:
        row: list[Line] = [
            [(screen.upper(guess.word), "bold")],
            f"{guess.bits:.2f}",
            f"{guess.expected_guesses:.3f}",
            percent(guess.answer_probability),
            f"{guess.largest_group:,}",
        ]
        if risky:
            row.append(percent(guess.loss_probability))
        rows.append([*row, "proven" if guess.proven else ""])
    screen.say("")
    screen.table([*headings, ""], rows)
    screen.say([("Guesses: expected from here, this one included.", "dim")], [(legend, "dim")])
