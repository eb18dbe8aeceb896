"""`bestguess hangman tables`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, Plot
from bestguess.cli.hangman.flags import dictionary_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted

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
    outputs = Outputs(as_json, csv_file, plot)
    screen, result = Screen(options), hangman.tables(**options)
    outputs.finish(screen, result, render)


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
