"""A strategy engine for Wordle and Hangman: see `bestguess.wordle` and `bestguess.hangman`."""

from bestguess.common.errors import InputError
from bestguess.common.registration import register_with_gymnasium
from bestguess.common.serialise import to_json

__version__ = "2.0.0"
__all__ = ["InputError", "__version__", "to_json"]

register_with_gymnasium()
