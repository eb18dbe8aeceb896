"""What is kept for a person: past answers, a journal of games, and statistics.

It lives in the user's data folder, or in `BESTGUESS_HOME`. Only the names in `__all__` are public.
"""

from typing import TYPE_CHECKING

from bestguess.lazy import exports

if TYPE_CHECKING:
    from bestguess.player.answers import Past, add_past, past
    from bestguess.player.exchange import export_games, import_games
    from bestguess.player.fetching import update_past
    from bestguess.player.figures import Stats, stats
    from bestguess.player.journal import Added, Journal, add_game, games, remove_game
else:
    __getattr__ = exports(
        __name__,
        {
            "answers": "Past add_past past",
            "exchange": "export_games import_games",
            "fetching": "update_past",
            "figures": "Stats stats",
            "journal": "Added Journal add_game games remove_game",
        },
    )

__all__ = [
    "Added",
    "Journal",
    "Past",
    "Stats",
    "add_game",
    "add_past",
    "export_games",
    "games",
    "import_games",
    "past",
    "remove_game",
    "stats",
    "update_past",
]
