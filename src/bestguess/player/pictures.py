"""The picture of a player's statistics."""

from typing import Any

from bestguess.common.pictures import ACCENT, INK
from bestguess.player.figures import Stats


def trends(figure: Any, stats: Stats) -> None:
    axes = figure.subplot_mosaic("AB;AC")
    counts = [stats.distribution.get(n, 0) for n in range(1, 7)] + [stats.games - stats.wins]
    axes["A"].bar_label(axes["A"].bar(list("123456X"), counts, color=[INK] * 6 + [ACCENT]))
    axes["A"].set(
        title=f"{stats.player or 'Your games'}: {stats.wins:,} of {stats.games:,} won",
        xlabel="guesses",
    )
    places, names = range(len(stats.months)), [month.name for month in stats.months]
    axes["B"].plot(places, [m.mean or float("nan") for m in stats.months], "o-", color=INK)
    axes["B"].set(ylabel="guesses a win")
    for key, colour in (("skill", INK), ("luck", ACCENT)):
        shares = [
            float("nan") if getattr(m, key) is None else 100 * getattr(m, key) for m in stats.months
        ]
        axes["C"].plot(places, shares, "o-", color=colour, label=key)
    axes["C"].set(ylabel="%", ylim=(0, 100))
    axes["C"].legend()
    step = len(names) // 5 + 1
    for panel in "BC":
        axes[panel].set_xticks(places[::step], names[::step])
        axes[panel].set_xlim(-0.5, max(len(names), 1) - 0.5)
