"""`bestguess hangman suggest`"""

from typing import Annotated

import typer

from bestguess import choices, hangman
from bestguess.cli.flags import Json, Top
from bestguess.cli.hangman.flags import PATTERN_HELP, Lives, Missed, Strategy, dictionary_flags
from bestguess.cli.hangman.gallows import spaced
from bestguess.cli.screen import Screen, percent
from bestguess.errors import counted


@dictionary_flags
def command(
    options: "hangman.Options",
    pattern: Annotated[list[str], typer.Argument(metavar="PATTERN", help=PATTERN_HELP)],
    missed: Missed = "",
    lives: Lives = choices.LIVES,
    strategy: Strategy = choices.STRATEGY,
    top: Top = choices.TOP,
    as_json: Json = False,
) -> None:
    """The best letters to call."""
    screen = Screen(options)
    with screen.progress() as progress:
        advice = hangman.suggest(
            " ".join(pattern),
            missed,
            lives=lives,
            strategy=strategy,
            top=top,
            progress=progress,
            **options,
        )
    screen.finish(advice, as_json, _render_with_pattern)


def _render_with_pattern(screen: Screen, advice: "hangman.Advice") -> None:
    missed = f"missed {spaced(screen, advice.missed)}, " * bool(advice.missed)
    lives = counted(advice.lives_left, "life", "lives")
    screen.say([(spaced(screen, advice.pattern), "bold"), f"   ({missed}{lives} left)"])
    render(screen, advice)


def render(screen: Screen, advice: "hangman.Advice") -> None:
    if advice.solved:
        screen.say(f"Solved (dictionary: {advice.word_list}).")
        return
    if advice.source == "model":
        screen.say(f"No word fits (dictionary: {advice.word_list}). The letter model estimates:")
    else:
        kind = counted(advice.remaining, "phrase" if " " in advice.pattern else "word")
        screen.say(
            f"{kind} left (dictionary: {advice.word_list})",
            f"Likeliest: {screen.likeliest(advice.candidates, 5, advice.remaining)}",
        )
    if not advice.suggestions:
        screen.say("Every letter of this dictionary has been called.")
        return
    rows = (
        (
            [(screen.upper(s.letter), "bold")],
            percent(s.hit_probability),
            percent(s.win_probability),
            f"{s.expected_misses:.2f}",
            "proven" * s.proven,
        )
        for s in advice.suggestions
    )
    screen.say("")
    screen.table(["Letter", ">Hit", ">Win", ">Misses to come", ""], rows)
