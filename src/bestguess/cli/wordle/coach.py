"""What `assist` and `play` both offer: hints in steps, and a verdict on the player's word."""

from bestguess import wordle
from bestguess.cli.screen import Screen
from bestguess.cli.wordle import check
from bestguess.cli.wordle.tiles import NO_WORD_FITS
from bestguess.common import choices


class Coach:
    """Remembers how many hints the present position has had."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._game: object = None
        self._level = 0

    def hint(self, game: "wordle.Assistant | wordle.Match") -> None:
        """Print a hint. Each time that it is asked of the same position, it says more."""
        level = min(self._level + 1, choices.HINT_LEVELS) if game is self._game else 1
        hints = self._screen.work(game.hints, level)
        self._game, self._level = game, level
        self._screen.say(
            f"Hint {level} of {choices.HINT_LEVELS}: {hints[-1]}" if hints else NO_WORD_FITS
        )

    def try_word(self, game: "wordle.Assistant | wordle.Match", word: str) -> None:
        """Print the verdict on a word, without playing it."""
        check.render(self._screen, self._screen.work(game.check, word))
