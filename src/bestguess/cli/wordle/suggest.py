"""`bestguess wordle suggest`"""

from typing import TYPE_CHECKING

from bestguess import wordle
from bestguess.cli.flags import ColourBlind, Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Line, Screen
from bestguess.cli.wordle.flags import default_to_today, game_flags
from bestguess.cli.wordle.tiles import naming, show_boards, tiles, wordle_screen, words_left
from bestguess.common.errors import counted, percent
from bestguess.wordle.core import commands

if TYPE_CHECKING:
    from bestguess.wordle.advising.advice import Board

SHOWN_REPAIRS = 6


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
    show_boards(screen, [board.rows for board in advice.boards])
    if advice.solved:
        turns = counted(max(len(board.rows) for board in advice.boards), "guess", "guesses")
        screen.say(f"Solved in {turns} (list: {advice.word_list}).")
        return
    if advice.remaining:
        screen.say(
            f"{words_left(advice.remaining, advice.likely)}, "
            f"{advice.bits:.2f} bits ({naming(advice)})"
        )
    for number, board in enumerate(advice.boards, 1):
        name = f"Board {number}: " * (len(advice.boards) > 1)
        if not board.remaining:
            _render_conflict(screen, name, board, advice.word_list)
        elif not spoilers:
            continue
        elif not name:
            screen.say(f"Likeliest: {screen.likeliest(board.candidates, 5)}")
        else:
            screen.say(name + ("solved" if board.solved else screen.likeliest(board.candidates, 2)))
    if advice.repairs:
        _render_repairs(screen, advice, spoilers)
    if advice.suggestions and spoilers:
        _render_suggestions(screen, advice)


def _render_conflict(screen: Screen, name: str, board: "Board", word_list: str) -> None:
    numbers, rows = list(map(str, board.conflicts)), "The clues rule out every word"
    if len(numbers) > 1:
        rows = f"Rows {', '.join(numbers[:-1])} and {numbers[-1]} conflict"
    elif numbers:
        rows = f"Row {numbers[0]} rules out every word"
    screen.say([(f"{name}No word fits (list: {word_list}). {rows}.", "bold")])
    for other, count in board.other_lists.items():
        screen.say(
            f"The list {other} has {counted(count, 'match', 'matches')}: try --words {other}"
        )


def _render_repairs(screen: Screen, advice: "wordle.Advice", spoilers: bool) -> None:
    screen.say("", "One tile may be mistyped. These would fit, likeliest first:")
    rows = []
    for number, repair in enumerate(advice.repairs[:SHOWN_REPAIRS], 1):
        word = advice.boards[repair.board - 1].rows[repair.row - 1].word
        place = f"{repair.row}" + f", board {repair.board}" * (len(advice.boards) > 1)
        fits = screen.upper(repair.likeliest) + f" +{repair.remaining - 1}" * (repair.remaining > 1)
        fits = fits if spoilers else counted(repair.remaining, "word")
        rows.append(
            (str(number), place, tiles(screen, word, repair.feedback), repair.feedback, fits)
        )
    screen.table([">Fix", "Row", "", "Feedback", "Fits"], rows)


def _render_suggestions(screen: Screen, advice: "wordle.Advice") -> None:
    risky = any(s.loss_probability >= 0.0005 for s in advice.suggestions)
    rows: list[list[Line]] = [
        [
            [(screen.upper(s.word), "bold")],
            f"{s.bits:.2f}",
            f"{s.expected_guesses:.3f}",
            percent(s.answer_probability),
            f"{s.largest_group:,}",
            *[percent(s.loss_probability)] * risky,
            "proven" * s.proven,
        ]
        for s in advice.suggestions
    ]
    screen.say("")
    screen.table(
        ["Guess", ">Bits", ">Guesses", ">Wins now", ">Most left", *[">Risk"] * risky, ""], rows
    )
    screen.say(
        [("Guesses: expected from here, this one included.", "dim")],
        [("Most left: words, at worst." + " Risk: of losing." * risky, "dim")],
    )
