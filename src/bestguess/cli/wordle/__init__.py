"""`bestguess wordle`"""

from bestguess.cli.flags import new_app
from bestguess.cli.wordle import (
    assist,
    check,
    explain,
    feedback,
    hint,
    openers,
    play,
    rank,
    review,
    simulate,
    solve,
    suggest,
    verify,
)

app = new_app("Wordle: advice, game review, fixed openers and proven strategies.")
for _module in (
    suggest,
    assist,
    hint,
    check,
    review,
    play,
    explain,
    feedback,
    openers,
    simulate,
    solve,
    rank,
    verify,
):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)
