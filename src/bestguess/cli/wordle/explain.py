"""`bestguess wordle explain`"""

from functools import partial
from typing import Annotated

from bestguess import wordle
from bestguess.cli.flags import ColourBlind, Csv, Json, Plot, flag
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import tiles, wordle_screen
from bestguess.common.errors import check_range, counted, percent
from bestguess.wordle.core import commands


@game_flags
def command(
    options: commands.Explain,
    top: Annotated[int, flag("--top", "How many patterns to show.", "N")] = 15,
    plot: Plot = None,
    csv_file: Csv = None,
    as_json: Json = False,
    colour_blind: ColourBlind = False,
) -> None:
    """The feedback that a guess can get, and what each would tell.

    Examples:
        bestguess wordle explain weary
        bestguess wordle explain moist crane:BYBBB --plot moist.png
    """
    outputs = Outputs(as_json, csv_file, plot)
    check_range("top", top, 1, 1_000_000)
    screen = wordle_screen(options, colour_blind)
    result = wordle.explain(**options)
    outputs.finish(screen, result, partial(render, top=top), no=not result.patterns)


def render(screen: Screen, result: "wordle.Explanation", top: int) -> None:
    if not result.patterns:
        screen.say(f"No word fits these rows (list: {result.word_list}). Run suggest for repairs.")
        return
    screen.say(
        f"{screen.upper(result.word)} splits {counted(result.remaining, 'word')} into "
        f"{counted(len(result.patterns), 'pattern')} (list: {result.word_list}).",
        f"Expect {result.bits:.4f} bits, and {result.expected_remaining:,.1f} words left.",
        "",
    )
    rows = (
        (
            tiles(screen, result.word, p.feedback),
            f"{p.count:,}",
            percent(p.probability),
            f"{p.bits:.2f}",
            screen.upper(" ".join(p.examples[:2])),
        )
        for p in result.patterns[:top]
    )
    screen.table(["Pattern", ">Words", ">Chance", ">Bits", "Such as"], rows)
    if rest := result.patterns[top:]:
        screen.say(f"And {counted(len(rest), 'rarer pattern')}; --top shows more.")
