"""`bestguess hangman suggest`"""

from bestguess import hangman
from bestguess.cli.flags import Csv, Json, declared_flags
from bestguess.cli.hangman.gallows import spaced
from bestguess.cli.outputs import Outputs
from bestguess.cli.screen import Screen
from bestguess.common.errors import counted, percent
from bestguess.hangman.core.options import Suggest


@declared_flags
def command(options: Suggest, csv_file: Csv = None, as_json: Json = False) -> None:
    """The best letters to call.

    Examples:
        bestguess hangman suggest 6
        bestguess hangman suggest _a___a --missed et
        bestguess hangman suggest 3 5 --category food
    """
    outputs = Outputs(as_json, csv_file)
    screen = Screen(options)
    advice = screen.work(hangman.suggest, **options)
    outputs.finish(screen, advice, _render_with_pattern)


def _render_with_pattern(screen: Screen, advice: "hangman.Advice") -> None:
    missed = f"missed {spaced(screen, advice.missed)}, " if advice.missed else ""
    lives = counted(advice.lives_left, "life", "lives")
    screen.say([(spaced(screen, advice.pattern), "bold"), f"   ({missed}{lives} left)"])
    render(screen, advice)


def render(screen: Screen, advice: "hangman.Advice") -> None:
    source = f"(dictionary: {advice.word_list})"
    if advice.solved or not advice.lives_left:
        won = advice.solved and advice.lives_left
        ending = "Solved: you won" if won else "Out of lives: you lost"
        screen.say([(f"{ending} {source}.", "bold")])
    if advice.solved:
        return
    if advice.source == "model":
        screen.say(f"No word fits {source}. Going by how other words are spelt:")
    else:
        kind = counted(advice.remaining, "phrase" if " " in advice.pattern else "word")
        listed = 1 - advice.unlisted_probability
        screen.say(
            f"{kind} left {source}",
            f"Likeliest: {screen.likeliest(advice.candidates, 5, advice.remaining, listed)}",
        )
        if listed < 0.9:
            screen.say(f"It may be a word that is not in the list: {percent(1 - listed)}.")
    if advice.guess:
        screen.say([(f"Time to guess: {screen.upper(advice.guess)}", "bold")])
    if not advice.lives_left:
        return
    if not advice.suggestions:
        screen.say("Every letter of this dictionary has been called.")
        return
    rows = (
        (
            [(screen.upper(s.letter), "bold")],
            percent(s.hit_probability),
            percent(s.win_probability),
            f"{s.expected_misses:.2f}",
            "proven" if s.proven and not advice.unlisted_probability else "",
        )
        for s in advice.suggestions
    )
    screen.say("")
    screen.table(["Letter", ">Hit", ">Win", ">Misses to come", ""], rows)
