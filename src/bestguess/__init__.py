"""A strategy engine for Wordle and Hangman: see `bestguess.wordle` and `bestguess.hangman`."""

from bestguess.errors import InputError
from bestguess.serialise import to_json

__version__ = "1.1.0"
__all__ = ["InputError", "__version__", "to_json"]
