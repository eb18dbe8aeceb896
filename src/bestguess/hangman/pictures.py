"""Pictures of Hangman's results. Each function draws one on a matplotlib figure."""

from typing import Any

from bestguess.common.pictures import INK
from bestguess.hangman.advising.letter_tables import LengthTable, Tables, is_vowel
from bestguess.hangman.playing.simulation import Simulation

_MOST = 40  # letters and lengths that fit a picture


def letters(figure: Any, tables: Tables) -> None:
    """Draw the letters' ranks, the calling orders and the shares, by word length."""
    # A dictionary that lists the alphabet as words says nothing about length 1.
    lengths = {
        length: table
        for length, table in list(tables.by_length.items())[:_MOST]
        if length > 1 or table.words < len(tables.presence) or len(tables.by_length) == 1
    }
    figure.set_size_inches(15, 9)
    figure.suptitle(f"{tables.words:,} words ({tables.word_list}), with the vowels in orange")
    panels = figure.subplot_mosaic("AB;AC", height_ratios=(2, 3))
    _columns(panels["A"], {length: table.order[:_MOST] for length, table in lengths.items()})
    panels["A"].set(title="Letters by how many words hold them", ylabel="rank")
    _columns(panels["B"], {length: table.first_hit for length, table in lengths.items()})
    panels["B"].set(title="What to call until the first hit", ylabel="call")
    _shares(panels["C"], tables.presence_order[:_MOST], lengths)


def _columns(axes: Any, orders: dict[int, str]) -> None:
    for column, order in enumerate(orders.values()):
        colours = ["#ffb066" if is_vowel(letter) else "#e3e8f0" for letter in order]
        squares = axes.bar(column, 0.92, 0.92, [n + 0.54 for n in range(len(order))], color=colours)
        axes.bar_label(squares, [c.upper() for c in order], label_type="center", fontsize=9)
    deepest = max(map(len, orders.values()))
    axes.set(xlabel="word length", xlim=(-0.5, len(orders) - 0.5), ylim=(deepest + 0.5, 0.5))
    axes.set_xticks(range(len(orders)), list(orders))
    axes.set_yticks(range(1, deepest + 1))


def _shares(axes: Any, order: str, lengths: dict[int, LengthTable]) -> None:
    shares = [[t.presence.get(letter, 0) / t.words for letter in order] for t in lengths.values()]
    axes.figure.colorbar(axes.imshow(shares, aspect="auto", cmap="cividis"))
    axes.set_xticks(range(len(order)), [letter.upper() for letter in order])
    axes.set_yticks(range(len(lengths)), list(lengths), fontsize=7)
    axes.set(title="The share of words with each letter", ylabel="word length")


def losses(figure: Any, result: Simulation) -> None:
    """Draw the share of games lost at each word length."""
    axes, tallies = figure.subplots(), result.by_length
    axes.bar(list(tallies), [100 * t.losses / t.games for t in tallies.values()], color=INK)
    title = f"{result.strategy}: {result.losses:,} of {result.games:,} lost ({result.word_list})"
    axes.set(title=title, xlabel="word length", ylabel="games lost, %", xticks=list(tallies)[:30])
