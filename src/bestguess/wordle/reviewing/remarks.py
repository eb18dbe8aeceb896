"""One plain sentence about a guess: the largest cause of what it lost. See docs/review.md."""

from collections import Counter
from typing import Literal, NamedTuple

from bestguess.common.errors import counted, percent
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion, estimate
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import ignored_clue, score
from bestguess.wordle.reviewing.comparing import Comparison

Cause = Literal["illegal", "clue", "chance", "information", "finish", "gamble", "risk"]
_SLIGHT = 0.05  # guesses lost that are not worth a criticism
_RISKY = 0.01  # added chance of losing that is
_TRAP_SIZES = range(3, 11)


class Remark(NamedTuple):
    text: str
    cause: Cause | None = None


def remark(comparison: Comparison, answer: str | None, work: Work) -> Remark:
    """With no `answer` the game is still on, so no other word is named.

    An empty one is for an exercise, which has no answer and nothing to spoil.
    """
    position, played, best = comparison.position, comparison.played, comparison.best
    upper = position.game.spelling.upper
    word, other = upper(played.word), upper(best.word) if answer is not None else "the best guess"
    if why := position.violation(played.word):
        return Remark(f"{word} is illegal in {position.game.mode} mode: {why}.", "illegal")
    if len(position.candidates) == 1 and played.answer_probability:
        return Remark(f"{word} was the only word left.")
    if played.word == best.word:
        return Remark(f"{word} was the engine's choice too.")
    if comparison.shortfall <= 0:
        beat = comparison.shortfall < -0.005
        return Remark(f"{word} was {'even better than' if beat else 'as good as'} {other}.")
    if comparison.lost < _SLIGHT and comparison.added_risk < _RISKY:
        return Remark(f"{word} was nearly as good as {other}.")
    parts = _parts(comparison, work)
    cause = max(parts, key=parts.__getitem__)
    if cause != "chance" and (gamble := _gamble(comparison, word, other, answer)):
        return Remark(gamble, "gamble")
    if not played.answer_probability and (idle := _idle(comparison, word)):
        return idle
    return _explained(comparison, cause, word, other)


def _parts(comparison: Comparison, work: Work) -> dict[Cause, float]:
    """What a guess lost, by cause. The parts add up to its shortfall.

    A guess takes 2 guesses, less its chance to win now, plus those that its groups need beyond
    one. The bits of those groups predict some of these; the rest is down to how their words differ.
    """
    position, played, best = comparison.position, comparison.played, comparison.best
    chance = best.answer_probability - played.answer_probability
    if position.turns == 1:
        return {"chance": chance}
    later = played.expected_guesses - best.expected_guesses - chance
    ours, theirs = (estimate(position, s.word, work).expected_guesses for s in (played, best))
    told_less = round(best.bits, 1) > round(played.bits, 1)
    information = min(max(ours - theirs - chance, 0), later) if told_less else 0
    risk = (comparison.policy.penalty - 1) * comparison.added_risk
    parts: dict[Cause, float] = {"chance": chance, "information": information}
    return parts | {"finish": later - information, "risk": risk * (comparison.added_risk >= _RISKY)}


def look_alikes(position: Position, word: str) -> list[str]:
    """The likely words that differ from this one in the same place, if they are few and most."""
    likely = position.game.spell(position.likely[~position.game.rude[position.likely]])
    families = (
        [other for other in likely if other[:n] + other[n + 1 :] == word[:n] + word[n + 1 :]]
        for n in range(len(word))
    )
    family = max(families, key=len)
    trap = word in family and len(family) in _TRAP_SIZES and 2 * len(family) >= len(likely)
    return sorted(family) if trap else []


def _gamble(comparison: Comparison, word: str, other: str, answer: str | None) -> str | None:
    played, best = comparison.played, comparison.best
    family = look_alikes(comparison.position, played.word) if played.answer_probability else []
    ours, theirs = (len({score(s.word, alike) for alike in family}) for s in (played, best))
    if theirs <= ours:
        return None
    shown = (
        comparison.position.game.spelling.upper(f" ({', '.join(family)})")
        if answer is not None
        else ""
    )
    paid = ", and it paid" if answer == played.word else ""
    how = "told them all apart" if theirs == len(family) else f"split them {theirs} ways"
    trap = "gambled in a trap of" if comparison.added_risk >= _RISKY else "was a gamble among"
    return f"{word} {trap} {len(family)} look-alike words{shown}{paid}; {other} would have {how}."


def _idle(comparison: Comparison, word: str) -> Remark | None:
    """A word that could neither win nor tell the likely words apart."""
    position, played = comparison.position, comparison.played
    if any(row.word == played.word for row in position.rows):
        return Remark(f"{word} had been played already, so it told you nothing.", "clue")
    likely = position.game.spell(position.likely)
    if position.turns == 1 or len(position.candidates) == 1:
        return None
    if played.largest_group == len(position.candidates):
        split = "nothing"
    elif len(likely) > 1 and len({score(played.word, other) for other in likely}) == 1:
        split = "none of the likely words"
    elif played.bits < 0.05 < comparison.best.bits:
        split = "next to nothing"
    else:
        return None
    return Remark(f"{word} could not be the answer, and split {split}.", "information")


def _explained(comparison: Comparison, cause: Cause, word: str, other: str) -> Remark:
    position, played, best = comparison.position, comparison.played, comparison.best
    capital = other[0].upper() + other[1:]
    if cause == "chance" and not played.answer_probability:
        slip = ignored_clue(played.word, position.rows, position.game.spelling)
        why = f"{slip}, so it could not win" if slip else "could not be the answer"
        text = f"{word} {why}; {other} had {_a_chance(best.answer_probability)}."
        return Remark(text, "clue" if slip else cause)
    if cause == "chance":
        return Remark(
            f"{capital} was likelier{_versus(best.answer_probability, played.answer_probability)}.",
            cause,
        )
    if cause == "risk":
        risks = _versus(played.loss_probability, best.loss_probability)
        return Remark(f"{word} ran more risk of losing than {other}{risks}.", cause)
    if cause == "finish":
        return Remark(f"{capital} would have left groups that are easier to finish.", cause)
    bits = f"{best.bits:.1f} bits against {played.bits:.1f}"
    if wasted := _wasted(position, played, best):
        return Remark(f"{word} spent {wasted}; {other} would have told you more: {bits}.", "clue")
    return Remark(f"{capital} would have told you more: {bits}.", cause)


def _wasted(position: Position, played: Suggestion, best: Suggestion) -> str | None:
    """Tiles on letters known to be grey, if the engine's word has none and they explain the gap."""
    tiles = [pair for row in position.rows for pair in zip(row.word, row.feedback, strict=True)]
    grey = {letter for letter, _ in tiles} - {letter for letter, tile in tiles if tile != "B"}
    spent = Counter(letter for letter in played.word if letter in grey)
    useful = len(played.word) - spent.total()
    # The gap must be one that its other tiles, at their own rate, would have half closed.
    explains = played.bits * spent.total() >= useful * (best.bits - played.bits) / 2
    if not spent or not grey.isdisjoint(best.word) or not explains:
        return None
    letters = position.game.spelling.upper(", ".join(spent))
    return f"{counted(spent.total(), 'tile')} on {letters}, already grey"


def _a_chance(chance: float) -> str:
    return "to be the answer" if chance >= 1 else f"a chance of {percent(chance)}"


def _versus(more: float, less: float) -> str:
    return f": {percent(more)} against {percent(less)}" if percent(more) != percent(less) else ""


def luck_remark(played: Suggestion, left: int, luck: float, won: bool) -> str | None:
    """A reason for luck that looks at odds with how few or many words were left."""
    if won:
        sure = f"It was {percent(played.answer_probability)} to win, so winning took little luck."
        return sure if 0.8 < played.answer_probability < 0.99 else None
    if left <= 3 and luck < 0.4:
        if played.answer_probability >= 0.2:
            chance = percent(played.answer_probability)
            return f"Luck is low because its chance to win was {chance}, and it missed."
        return "Luck is low because most answers would have left as few words, or fewer."
    if left > 150 and luck > 0.7:
        return "Luck is high because most answers would have left even more words."
    return None
