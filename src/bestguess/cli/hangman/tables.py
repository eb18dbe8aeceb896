"""`bestguess hangman tables`"""

from collections.abc import Iterator, Sequence
from typing import Any

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.hangman.flags import dictionary_flags
from bestguess.cli.plots import check_plot, save_plot
from bestguess.cli.screen import Screen
from bestguess.cli.sheets import check_csv, finish_with_csv
from bestguess.errors import counted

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
    csv_file: Csv = None,
    plot: Plot = None,
    as_json: Json = False,
) -> None:
    """The orders in which to call letters."""
    check_plot(plot, options)
    check_csv(csv_file, as_json, options, plot=plot)
    screen, result = Screen(options), hangman.tables(**options)
    save_plot(screen, plot, result, draw)
    finish_with_csv(screen, result, as_json, render, csv_file, _sheet(result))


def _sheet(tables: "hangman.Tables") -> Iterator[Sequence[object]]:
    yield "length words rank letter words_with_letter first_hit_call first_hit_chance".split()
    for length, table in tables.by_length.items():
        calls = dict(zip(table.first_hit, enumerate(table.first_hit_chances, 1), strict=True))
        for rank, (letter, words) in enumerate(table.presence.items(), 1):
            yield [length, table.words, rank, letter, words, *calls.get(letter, ("", ""))]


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
