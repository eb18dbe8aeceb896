"""One plain sentence about a turn of a reviewed game."""

from bestguess.wordle.advising.analysis import Suggestion
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import revealed, violation

_SLIGHT = 0.05  # guesses lost that are not worth a criticism
_RISKY = 0.01  # added chance of losing that is


def remark(position: Position, played: Suggestion, best: Suggestion, lost: float) -> str:
    upper = position.game.spelling.upper
    word, other = upper(played.word), upper(best.word)
    added_risk = played.loss_probability - best.loss_probability
    if why := position.violation(played.word):
        return f"{word} is illegal in {position.game.mode} mode: {why}."
    if played.answer_probability > 1 - 1e-9:
        return f"{word} was the only word left."
    if played.word == best.word:
        return f"{word} was the engine's choice too."
    if lost < 1e-9 and added_risk < 1e-9:
        return f"{word} was as good as the engine's {other}."
    if position.turns == 1 and played.answer_probability > 0:
        return f"{word} could be the answer, but {other} was likelier."
    if added_risk > _RISKY and played.answer_probability > 0:
        return (
            f"{word} gambled in a trap of {len(position.candidates)} words: "
            f"{other} would have split it, with {added_risk:.0%} less risk of losing."
        )
    if lost < _SLIGHT and added_risk < _RISKY:
        return f"{word} was nearly as good as {other}."
    if slip := _slip(position, played.word):
        return f"{word} {slip}; {other} was stronger."
    if best.bits > played.bits:
        return f"{other} would have told you more: {best.bits:.1f} bits against {played.bits:.1f}."
    if best.answer_probability > played.answer_probability:
        return f"{other} had a better chance to win at once: {best.answer_probability:.0%}."
    return f"{other} would have left words that are easier to tell apart."


def _slip(position: Position, word: str) -> str | None:
    spelling, rows = position.game.spelling, position.rows
    if any(row.word == word for row in rows):
        return "had been played already"
    for row in rows:
        for letter, earlier, tile in zip(word, row.word, row.feedback, strict=True):
            if letter in row.word and letter not in revealed(row):
                return f"ignored a known grey letter, {spelling.upper(letter)}"
            if letter == earlier and tile == "Y":
                return f"put {spelling.upper(letter)} where it was known not to be"
    if len(position.candidates) <= 2 and (why := violation(word, rows, "hard", spelling)):
        return f"could not be the answer, as {why}"
    return None
