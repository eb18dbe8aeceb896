"""`bestguess wordle openers`"""

import math
from typing import TYPE_CHECKING

from bestguess import wordle
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen, number
from bestguess.cli.wordle.flags import game_flags
from bestguess.cli.wordle.tiles import wordle_screen
from bestguess.wordle.core import commands

if TYPE_CHECKING:
    from bestguess.wordle.opener_sets.scoring import CribLine, OpenerSet

_COLUMN_WIDTH = 22


@game_flags
def command(
    options: commands.Openers, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """Find a few words to open every game with, or score your own.

    Examples:
        bestguess wordle openers --count 2 --top 3
        bestguess wordle openers --count 3 --require crane
        bestguess wordle openers --evaluate handy,swift,glove,crump --crib
    """
    outputs = Outputs(as_json, csv_file, plot)
    screen = wordle_screen(options)
    result = screen.work(wordle.openers, **options)
    outputs.finish(
        screen, result, render_cribs if "crib" in options else render, no=not result.found
    )


def render(screen: Screen, result: "wordle.Openers") -> None:
    screen.say(f"Fixed openers (list: {result.word_list}, corpus: {result.corpus})")
    if result.objective == "identify" and result.status != "evaluated":
        screen.say(f"Search for the most feedback groups: {result.status}")
    elif result.status != "evaluated":
        counts = ", ".join(f"{screen.upper(c)} {n:,}" for c, n in result.letter_counts.items())
        gap = "" if result.gap is None else f", gap {result.gap:.2%}"
        status = "no set covers the letters" if result.status == "partners" else result.status
        screen.say(
            f"1. Letters in {result.corpus_words:,} words: {counts}",
            f"2. Without repeats or {screen.upper(result.rare_letters) or 'rare letters'}: "
            f"{result.filtered:,} words remain",
            "3. One binary variable a word; each kept letter once",
            f"4. Objective {result.objective}: {status}{gap}",
        )
    _render_sets(screen, result)


def _render_sets(screen: Screen, result: "wordle.Openers") -> None:
    """Print the sets side by side, as many as the width allows."""
    across = max(screen.width // _COLUMN_WIDTH - 1, 2)
    sets = {f"Set {number}": found for number, found in enumerate(result.sets, 1)}
    if result.partners and all(set(s.words) != set(result.partners.words) for s in result.sets):
        sets["Best partners"] = result.partners
    for start in range(0, len(sets), across):
        headings = list(sets)[start : start + across]
        columns = [_figures(screen, sets[heading], result.free_play) for heading in headings]
        screen.say("")
        rows = ([name, *(column[name] for column in columns)] for name in columns[0])
        screen.table(["", *headings], rows)


def _figures(screen: Screen, found: "OpenerSet", free_play: float | None) -> dict[str, str]:
    """Return one set's column of the table, by the names of the rows."""
    value = number(found.value)
    cost = f"{found.mean_guesses:.3f}" if found.mean_guesses else "not known"
    return {
        "Words": screen.upper(" ".join(found.words)),
        "Value": f"{value}, proven" if found.proven else value,
        "Letters": f"{len(found.letters_covered)}, covering {found.coverage:.2%}",
        "Missed": screen.upper(found.letters_missed) or "none",
        "Groups": f"{found.groups:,}, the largest of {found.largest_group:,}",
        "Identified": f"{found.identified:,}",
        "Always wins": {True: "yes", False: "no", None: "not checked in time"}[found.always_wins],
        "Guesses": cost + (f" a game; free play {free_play:.3f}" if free_play else " a game"),
        "Hardest": f"{screen.words(found.hardest, 12)} ({found.letters_shown} shown)",
    }


def render_cribs(screen: Screen, result: "wordle.Openers") -> None:
    """Print each set's crib: the word to play next, for every way that its colours can fall."""
    for found in result.sets:
        lines = sorted(found.crib + found.singles, key=lambda line: _colours(line, "012"))
        cells = [
            f"{_colours(line, '.yG')} {screen.upper(line.play)}{_mark(line)}" for line in lines
        ]
        unlisted = "" if found.singles else " If yours are not here, only one answer fits."
        screen.say(
            [
                (f"Open with {screen.upper(' '.join(found.words))}", "bold"),
                f" (list: {result.word_list})",
            ],
            f"Find your colours, and play the word beside them.{unlisted}",
            "G green, y yellow, . grey; * the only answer that fits; ! it may lose.",
            "",
        )
        across = max((screen.width + 2) // (len(cells[0]) + 2), 1) if cells else 1
        down = math.ceil(len(cells) / across)
        screen.say(*("  ".join(cells[start::down]).rstrip() for start in range(down)))


def _colours(line: "CribLine", marks: str) -> str:
    """Return a line's feedback, with the three `marks` for grey, yellow and green."""
    return " ".join(line.feedback).translate(str.maketrans("BYG", marks))


def _mark(line: "CribLine") -> str:
    if not line.sure:
        return "!"
    return "*" if len(line.answers) == 1 else " "
