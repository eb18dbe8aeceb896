"""All that the page and bots can ask for. Both the server and the browser's worker run these."""

from bestguess.web.operations import hangman, journal, playing, wordle
from bestguess.web.operations.table import OPERATIONS

__all__ = ["OPERATIONS", "hangman", "journal", "playing", "wordle"]
