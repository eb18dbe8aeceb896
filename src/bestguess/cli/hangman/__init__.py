"""`bestguess hangman`"""

from bestguess.cli.flags import new_app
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

app = new_app("Hangman: advice, letter tables and proven strategies.")
for _module in (suggest, assist, play, review, hardest, tables, simulate, solve, verify):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)
