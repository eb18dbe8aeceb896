"""`bestguess hangman`"""

from bestguess.cli.hangman import (
    assist,
    hardest,
    play,
    review,
    simulate,
    solve,
    suggest,
    tables,
    verify,
)
from bestguess.cli.helping import new_app

app = new_app(
    """Hangman: advice, letter tables and proven strategies.

    Examples:
        bestguess hangman suggest _a___a --missed et
        bestguess hangman play --level easy
    """
)
for _module in (suggest, assist, play, review, hardest, tables, simulate, solve, verify):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)
