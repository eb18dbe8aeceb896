from .answers import Past as Past, add_past as add_past, past as past, remove_past as remove_past
from .exchange import export_games as export_games
from .fetching import update_past as update_past
from .figures import Stats as Stats, stats as stats
from .grading import show_game as show_game
from .importing import import_games as import_games, undo_import as undo_import
from .journal import (
    Added as Added,
    Journal as Journal,
    add_game as add_game,
    games as games,
    remove_game as remove_game,
)
from .practice import Attempt as Attempt, Drill as Drill, practise as practise
