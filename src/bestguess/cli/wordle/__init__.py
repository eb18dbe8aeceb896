"""`bestguess wordle`"""

from bestguess.cli.helping import new_app
from bestguess.cli.wordle import (
    assist,
    check,
    compare,
    difficulty,
    explain,
    feedback,
    hint,
    journal,
    openers,
    past,
    play,
    practise,
    rank,
    read,
    review,
    simulate,
    solve,
    stats,
    suggest,
    verify,
)

app = new_app(
    """Wordle: advice, game review, fixed openers and proven strategies.

    Examples:
        bestguess wordle suggest crane:BYBBB
        bestguess wordle assist
        bestguess wordle review crane moist vigor
    """
)
for _module in (
    suggest,
    assist,
    hint,
    check,
    review,
    read,
    play,
    stats,
    practise,
    difficulty,
    explain,
    feedback,
    openers,
    simulate,
    compare,
    solve,
    rank,
    verify,
):
    app.command(_module.__name__.rpartition(".")[2])(_module.command)

app.add_typer(journal.app, name="journal")
app.add_typer(past.app, name="past")
