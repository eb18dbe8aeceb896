"""`bestguess hangman review`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, declared_flags
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted, percent
from bestguess.hangman.core.options import Review


@declared_flags
def command(options: Review, csv_file: Csv = None, as_json: Json = False) -> None:
    """Grade a game: skill and luck for each letter.

    Examples:
        bestguess hangman review banana eatnb
        bestguess hangman review "ice cream" eaticrm --lives 8
    """
    outputs = Outputs(as_json, csv_file)
    screen = Screen(options)
    result = screen.work(hangman.review, **options)
    outputs.finish(screen, result, _render_with_result)


def _render_with_result(screen: Screen, review: "hangman.Review") -> None:
    misses = sum(not turn.hit for turn in review.turns)
    ending = "unfinished"
    if review.won:
        ending = "won"
    elif misses >= review.lives:
        ending = "lost"
    screen.say(
        f"{screen.upper(review.secret)}: {ending}, with "
        f"{counted(misses, 'miss', 'misses')} "
        f"(dictionary: {review.word_list})"
    )
    render(screen, review)


def render(screen: Screen, review: "hangman.Review") -> None:
    if review.skill is None or review.luck is None:
        screen.say("No letter was called, so there is nothing to grade.")
        return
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
