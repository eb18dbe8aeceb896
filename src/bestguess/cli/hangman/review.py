"""`bestguess hangman review`"""

from typing import Annotated

import typer

from bestguess import hangman
from bestguess.cli.flags import Csv, Json
from bestguess.cli.hangman.flags import Lives, dictionary_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common import choices
from bestguess.common.errors import counted, percent


@dictionary_flags
def command(
    options: "hangman.Options",
    secret: Annotated[
        str, typer.Argument(metavar="SECRET", help="The word, or a phrase in quotes.")
    ],
    letters: Annotated[list[str], typer.Argument(metavar="LETTERS", help="As called, in order.")],
    lives: Lives = choices.LIVES,
    csv_file: Csv = None,
    as_json: Json = False,
) -> None:
    """Grade a game: skill and luck for each letter."""
    outputs = Outputs(as_json, csv_file)
    screen = Screen(options)
    result = screen.work(hangman.review, secret, letters, lives=lives, **options)
    outputs.finish(screen, result, _render_with_result)


def _render_with_result(screen: Screen, review: "hangman.Review") -> None:
    misses = sum(not turn.hit for turn in review.turns)
    ending = "Won" if review.won else "Lost" if misses >= review.lives else "Unfinished"
    screen.say(
        f"{screen.upper(review.secret)}: {ending.lower()}, with "
        f"{counted(misses, 'miss', 'misses')} "
        f"(dictionary: {review.word_list})"
    )
    render(screen, review)


def render(screen: Screen, review: "hangman.Review") -> None:
    rows = (
        (
            screen.upper(turn.letter),
            "hit" if turn.hit else "miss",
            percent(turn.hit_probability),
            screen.upper(turn.best),
            f"{turn.skill:.0%}",
            f"{turn.luck:.0%}",
        )
        for turn in review.turns
    )
    screen.table(["Call", "", ">Chance", "Engine", ">Skill", ">Luck"], rows)
    screen.say(f"Skill {review.skill:.0%}, luck {review.luck:.0%}")
