"""`bestguess hangman tables`"""

import csv
import io
from typing import Annotated, Any

from bestguess import InputError, hangman
from bestguess.cli.flags import Json, Plot, flag
from bestguess.cli.hangman.flags import dictionary_flags
from bestguess.cli.plots import check_plot, save_plot
from bestguess.cli.screen import Screen
from bestguess.errors import counted
from bestguess.storage import check_output, write_atomically

# The least share of words that earns each shade. The order of the letters says the same.
_SHADES = (
    (0.6, "bold black on gold1"),
    (0.4, "black on sky_blue1"),
    (0.2, "bright_white on blue"),
    (0, "dim"),
)


@dictionary_flags
def command(
    options: "hangman.Options",
    csv_file: Annotated[
        str | None, flag("--csv", "Save the tables by length; - prints them.", "FILE")
    ] = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """The orders in which to call letters."""
    check_plot(plot, options)
    if csv_file == "-" and as_json:
        raise InputError("--csv - and --json cannot share the output: give --csv a file")
    if csv_file != "-":
        check_output(csv_file, {**options, "plot": plot})
    screen, result = Screen(options), hangman.tables(**options)
    save_plot(screen, plot, result, draw)
    if csv_file == "-":
        screen.finish(result, False, lambda _, tables: print(to_csv(tables), end=""))
    if csv_file is not None:
        text = to_csv(result)
        # Spreadsheets need the mark to read other alphabets.
        with screen.saving():
            write_atomically(csv_file, text if text.isascii() else "\ufeff" + text)
    screen.finish(result, as_json, render)


def to_csv(tables: "hangman.Tables") -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(
        "length words rank letter words_with_letter first_hit_call first_hit_chance".split()
    )
    for length, table in tables.by_length.items():
        calls = dict(zip(table.first_hit, enumerate(table.first_hit_chances, 1), strict=True))
        for rank, (letter, words) in enumerate(table.presence.items(), 1):
            writer.writerow(
                [length, table.words, rank, letter, words, *calls.get(letter, ("", ""))]
            )
    return text.getvalue()


def render(screen: Screen, tables: "hangman.Tables") -> None:
    def shaded(presence: dict[str, int], words: int) -> list[tuple[str, str]]:
        return [
            (
                screen.upper(letter),
                next(style for least, style in _SHADES if count >= least * words),
            )
            for letter, count in presence.items()
        ]

    screen.say(
        f"{counted(tables.words, 'word')} (dictionary: {tables.word_list})",
        f"In running text:  {screen.upper(tables.text_order)}",
        ["In the most words: ", *shaded(tables.presence, tables.words)],
        "",
    )
    lengths = tables.by_length.items()
    screen.table(
        [">Length", ">Words", "In the most words"],
        ((str(n), f"{t.words:,}", shaded(t.presence, t.words)) for n, t in lengths),
    )
    screen.say("")
    calls = (
        (
            str(n),
            " ".join(
                f"{screen.upper(c)}:{p:.0%}"
                for c, p in zip(t.first_hit, t.first_hit_chances, strict=True)
            ),
        )
        for n, t in lengths
    )
    screen.table([">Length", "Calls until the first hit, with its chance"], calls)
    screen.say(
        "",
        f"No vowel ({len(tables.no_vowel):,}): {screen.words(tables.no_vowel, 150)}",
        f"Nor Y ({len(tables.no_vowel_or_y):,}): {screen.words(tables.no_vowel_or_y, 50)}",
    )


def draw(figure: Any, tables: "hangman.Tables") -> None:
    axes, letters = figure.subplots(), tables.presence_order[:60]
    shares = [[t.presence.get(c, 0) / t.words for c in letters] for t in tables.by_length.values()]
    figure.colorbar(
        axes.imshow(shares, aspect="auto", cmap="cividis"), label="share of words with the letter"
    )
    axes.set_xticks(range(len(letters)), list(letters))
    axes.set_yticks(range(len(shares)), list(tables.by_length), fontsize=7)
    axes.set(title=tables.word_list, ylabel="word length")
