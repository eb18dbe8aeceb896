"""`bestguess hangman tables`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, Plot, declared_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted
from bestguess.hangman.core.options import Options

# The least share of words that earns each shade. The order of the letters says the same.
_SHADES = (
    (0.6, "bold black on gold1"),
    (0.4, "black on sky_blue1"),
    (0.2, "bright_white on blue"),
    (0, "dim"),
)


@declared_flags
def command(
    options: Options, plot: Plot = None, csv_file: Csv = None, as_json: Json = False
) -> None:
    """The orders in which to call letters.

    Examples:
        bestguess hangman tables
        bestguess hangman tables --lang de --plot letters.png
    """
    outputs = Outputs(as_json, csv_file, plot)
    outputs.finish(Screen(options), hangman.tables(**options), render)


def render(screen: Screen, tables: "hangman.Tables") -> None:
    screen.say(
        f"{counted(tables.words, 'word')} (dictionary: {tables.word_list})",
        f"In running text:  {screen.upper(tables.text_order)}",
        ["In the most words: ", *_shaded(screen, tables.presence, tables.words)],
        "",
    )
    orders, calls = [], []
    for length, table in tables.by_length.items():
        order = _shaded(screen, table.presence, table.words)
        orders.append((str(length), f"{table.words:,}", order))
        chances = zip(screen.upper(table.first_hit), table.first_hit_chances, strict=True)
        calls.append((str(length), " ".join(f"{letter}:{p:.0%}" for letter, p in chances)))
    screen.table([">Length", ">Words", "In the most words"], orders)
    screen.say("")
    screen.table([">Length", "Calls until the first hit, with its chance"], calls)
    screen.say(
        "",
        f"No vowel ({len(tables.no_vowel):,}): {screen.words(tables.no_vowel, 150)}",
        f"Nor Y ({len(tables.no_vowel_or_y):,}): {screen.words(tables.no_vowel_or_y, 50)}",
    )


def _shaded(screen: Screen, presence: dict[str, int], words: int) -> list[tuple[str, str]]:
    """Return the letters, each shaded by the share of the words that hold it."""
    pieces = []
    for letter, count in presence.items():
        style = next(style for least, style in _SHADES if count >= least * words)
        pieces.append((screen.upper(letter), style))
    return pieces
