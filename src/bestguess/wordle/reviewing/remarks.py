"""One plain sentence about a guess: the largest cause of what it lost. See docs/review.md."""

from collections import Counter
from typing import Literal, NamedTuple

from bestguess.common.errors import counted, percent
from bestguess.engine.work import Work
from bestguess.wordle.advising.analysis import Suggestion, estimate
from bestguess.wordle.advising.phrases import a_chance, likely_left, past_note, rounded, words_left
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import ignored_clue, score
from bestguess.wordle.reviewing.comparing import SAFE, Comparison

Cause = Literal["illegal", "clue", "chance", "information", "finish", "gamble", "risk"]
_SLIGHT = 0.05  # guesses lost that are not worth a criticism
_TRAP_SIZES = range(3, 11)


class Remark(NamedTuple):
    text: str
    cause: Cause | None = None


def remark(comparison: Comparison, answer: str | None, work: Work) -> Remark:
    """Say what was good or bad about a guess.

    With no `answer` the game is still on, so no other word is named. An empty one is for an
    exercise, which has no answer and nothing to spoil.
    """
    said = _remark(comparison, answer, work)
    rival = comparison.best.word
    if (
        rival != comparison.advised
        and rival != comparison.played.word
        and rival.upper() in said.text
    ):
        return said._replace(text=f"Past answers aside, {said.text}")
    return said


def _remark(comparison: Comparison, answer: str | None, work: Work) -> Remark:
    position, played, best = comparison.position, comparison.played, comparison.best
    upper = position.game.spelling.upper
    word, other = upper(played.word), upper(best.word) if answer is not None else "the best guess"
    if played.word in position.game.unlisted:
        return Remark(f"{word} is not in the word list.")
    if why := position.violation(played.word):
        return Remark(f"{word} is illegal in {position.game.mode} mode: {why}.", "illegal")
    if len(position.candidates) == 1 and played.answer_probability:
        return Remark(f"{word} is the only word left.")
    if played.word == comparison.advised:
        return Remark(f"{word} is the engine's choice too.")
    if played.word == best.word:
        return Remark(f"{word} is the best choice, past answers aside.")
    if comparison.skill == 1:
        beat = comparison.shortfall < -0.005
        return Remark(f"{word} is {'even better than' if beat else 'as good as'} {other}.")
    if comparison.lost < _SLIGHT and comparison.added_risk < SAFE:
        return Remark(f"{word} is nearly as good as {other}.")
    parts = _parts(comparison, work)
    cause = max(parts, key=parts.__getitem__)
    if cause != "chance" and (gamble := _gamble(comparison, word, other, answer)):
        return Remark(gamble, "gamble")
    if not played.answer_probability and (idle := _idle(comparison, word)):
        return idle
    return _explained(comparison, cause, word, other)


def _parts(comparison: Comparison, work: Work) -> dict[Cause, float]:
    """Split what a guess lost by cause. The parts add up to its shortfall.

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
    risk = 0.0
    if comparison.added_risk >= SAFE:
        risk = (comparison.policy.penalty - 1) * comparison.added_risk
    finish = later - information
    return {"chance": chance, "information": information, "finish": finish, "risk": risk}


def look_alikes(position: Position, word: str) -> list[str]:
    """Find the likely words that differ from this one in one place, if they form a trap."""
    likely = position.polite_likely()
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
    trap = "gambles in a trap of" if comparison.added_risk >= SAFE else "is a gamble among"
    text = f"{word} {trap} {len(family)} look-alike words"
    if answer is not None:
        text += f" ({comparison.position.game.spelling.upper(', '.join(family))})"
    if answer == played.word:
        text += ", and it paid"
    how = "tell them all apart" if theirs == len(family) else f"split them {theirs} ways"
    return f"{text}; {other} would {how}."


def _idle(comparison: Comparison, word: str) -> Remark | None:
    """Criticise a word that can neither win nor tell the likely words apart."""
    position, played = comparison.position, comparison.played
    if any(row.word == played.word for row in position.rows):
        return Remark(f"{word} has been played already, so it tells you nothing.", "clue")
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
    return Remark(f"{word} cannot be the answer, and splits {split}.", "information")


def _explained(comparison: Comparison, cause: Cause, word: str, other: str) -> Remark:
    position, played, best = comparison.position, comparison.played, comparison.best
    capital = other[0].upper() + other[1:]
    if cause == "chance" and not played.answer_probability:
        slip = ignored_clue(played.word, position.rows, position.game.spelling)
        why = f"{slip}, so it cannot win" if slip else "cannot be the answer"
        sure = best.answer_probability >= 1
        chance = "to be the answer" if sure else a_chance(best.answer_probability)
        return Remark(f"{word} {why}; {other} has {chance}.", "clue" if slip else cause)
    if cause == "chance":
        chances = _versus(best.answer_probability, played.answer_probability)
        return Remark(f"{capital} is likelier{chances}.", cause)
    if cause == "risk":
        risks = _versus(played.loss_probability, best.loss_probability)
        return Remark(f"{word} runs more risk of losing than {other}{risks}.", cause)
    if cause == "finish":
        return Remark(f"{capital} would leave words that are easier to tell apart.", cause)
    if wasted := _wasted(position, played, best):
        return Remark(f"{word} spends {wasted}; {other} would tell you more.", "clue")
    ours, theirs = (rounded(likely_left(position, s.word)[0]) for s in (played, best))
    if ours <= theirs:
        return Remark(f"{capital} would tell you more.", cause)
    leaves = f"{word} usually leaves about {words_left(position, ours)}"
    return Remark(f"{leaves}; {other} would leave about {theirs:,}.", cause)


def _wasted(position: Position, played: Suggestion, best: Suggestion) -> str | None:
    """Name tiles on letters known to be grey, if the best word has none and they made the gap."""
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


def _versus(more: float, less: float) -> str:
    return f": {percent(more)} against {percent(less)}" if percent(more) != percent(less) else ""


def tip(comparison: Comparison, naming: bool) -> str | None:
    """Say how remembering the past would have helped. `naming` allows naming another word."""
    knowing = comparison.with_past
    if knowing is None or knowing.good:
        return None
    position, played = knowing.position, knowing.played
    sentences = []
    if played.answer_probability and (note := past_note(position, played.word)):
        sentences.append(note)
    if naming:
        best = position.game.spelling.upper(knowing.best.word)
        sentences.append(f"Knowing the past answers, the engine would play {best}.")
    return " ".join(sentences) or None


def luck_remark(chance: float, left: int, luck: float, won: bool) -> str | None:
    """Explain luck that looks at odds with the words left. `chance` was that of winning."""
    if won:
        sure = f"It was {percent(chance)} to win, so winning took little luck."
        return sure if 0.8 < chance < 0.99 else None
    if left <= 3 and luck < 0.4:
        if chance >= 0.2:
            return f"Luck is low because its chance to win was {percent(chance)}, and it missed."
        return "Luck is low because most answers would have left as few words, or fewer."
    if left > 150 and luck > 0.7:
        return "Luck is high because most answers would have left even more words."
    return None
