from .answers import Past as Past, add_past as add_past, past as past, remove_past as remove_past
from .editing import (
    Added as Added,
    LeftOut as LeftOut,
    Players as Players,
    add_game as add_game,
    merge_players as merge_players,
    remove_game as remove_game,
    separate_player as separate_player,
)
from .exchange import export_games as export_games
from .fetching import update_past as update_past
from .figures import Stats as Stats, stats as stats
from .grading import show_game as show_game
from .importing import import_games as import_games
from .journal import Entry as Entry, Journal as Journal, games as games
from .practice import Attempt as Attempt, Drill as Drill, practise as practise
from .undoing import Undone as Undone, undo as undo, undo_import as undo_import
