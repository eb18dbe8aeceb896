"""`review`: what each letter of a game cost, and how lucky it was."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, counted
from bestguess.common.notices import Noted
from bestguess.common.results import Tabular
from bestguess.engine.grades import luck_among, skill_from
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import EFFORT, Adviser
from bestguess.hangman.advising.odds import Odds
from bestguess.hangman.advising.phrase import Phrase
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import State, check_lives, hide, parse_letter, parse_secret


@dataclass(frozen=True)
class Turn:
    """One letter of a game, graded.

    Attributes:
        letter: The letter that was called.
        hit: It is in the secret.
        pattern: The pattern after the call.
        hit_probability: The chance of a hit that the advice gave it.
        best: The letter that the engine would have called.
        misses_lost: The expected misses after `letter`, less those after `best`.
        skill: From 0 to 1. It falls with the misses lost and with the chance to win given up.
        luck: The chance of a worse outcome from the same call, with ties counted half.
    """

    letter: str
    hit: bool
    pattern: str
    hit_probability: float
    best: str
    misses_lost: float
    skill: float
    luck: float


@dataclass(frozen=True)
class Review(Tabular, Noted):
    """A graded game. As a string, it is a summary to share that does not give the secret away.

    Attributes:
        word_list: The name of the dictionary that the guesser is taken to know.
        secret: The word or phrase.
        lives: The number of misses that loses the game.
        won: The secret was found in time.
        turns: The letters called. A guess at the whole secret is not graded.
        skill: The mean skill of the turns, or None if no letter was called.
        luck: The mean luck of the turns, or None if no letter was called.
    """

    word_list: str
    secret: str
    lives: int
    won: bool
    turns: tuple[Turn, ...]
    skill: float | None
    luck: float | None

    _TABLE = "turns"

    def __str__(self) -> str:
        calls = "".join("🟩" if turn.hit else "⬛" for turn in self.turns)
        ending = "won" if self.won else "not won"
        if not self.turns:
            return f"Hangman, {ending} without calling a letter"
        return f"Hangman, {ending}: skill {self.skill:.0%}, luck {self.luck:.0%}\n{calls}"


def review(
    secret: str,
    letters: str | Sequence[str],
    *,
    lives: int = choices.LIVES,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade the letters of a game.

    Args:
        secret: The word or phrase.
        letters: The letters in the order called.
        lives: The number of misses that loses the game.
        progress: Called now and then with the steps done, their total and a status.
        **options: The dictionary.
    """
    check_lives(lives)
    dictionary = load_dictionary(**options)
    calls = [c for c in dictionary.keys.normalise("".join(letters)) if c not in " ,;"]
    return review_game(dictionary, parse_secret(secret, dictionary.keys), calls, lives, progress)


def without_guesses(dictionary: Dictionary, calls: Sequence[str]) -> Dictionary:
    """Return the dictionary less the whole words among the calls, which were wrong."""
    return dictionary.without({call for call in calls if len(call) > 1})


def review_game(
    dictionary: Dictionary, secret: str, calls: Sequence[str], lives: int, progress: Progress | None
) -> Review:
    """Grade a game. A call of several letters is a guess at the whole secret, and is not graded."""
    if not calls:
        raise InputError("a review needs at least one letter")
    state, lives_left, notes = State(hide(secret)), lives, dictionary.notes
    positions = []
    for number, call in enumerate(calls):
        if state.solved or not lives_left:
            extra = counted(len(calls) - number, "call")
            notes += (f"The game had ended before the last {extra}.",)
            break
        if len(call) == 1:
            letter = parse_letter(call, state, dictionary.keys)
            known = without_guesses(dictionary, calls[:number])
            positions.append((known, state, lives_left, letter))
            state = state.call(letter, secret)
            if letter not in secret:
                lives_left -= 1
        elif call == secret:
            state = State(secret)
        else:
            lives_left -= 1
    if lives_left and not state.solved:
        notes += ("The game is unfinished.",)
    work = Work(None, progress)
    turns = work.map(lambda position: _turn(secret, *position, work.nested()), positions, "Grading")
    return Review(
        word_list=dictionary.name,
        secret=secret,
        lives=lives,
        won=state.solved,
        turns=tuple(turns),
        skill=fmean(turn.skill for turn in turns) if turns else None,
        luck=fmean(turn.luck for turn in turns) if turns else None,
        notes=notes,
    )


def _turn(
    secret: str, dictionary: Dictionary, state: State, lives: int, letter: str, work: Work
) -> Turn:
    adviser = Adviser(dictionary, state, lives, choices.STRATEGY, work)
    odds = Odds(adviser)
    best = adviser.best or letter
    lost, skill = 0.0, 1.0
    if best != letter:
        best_listed = adviser.value(best, EFFORT // 4)
        ideal = odds.outlook(best, best_listed, best_listed)
        played = odds.outlook(letter, adviser.value(letter, EFFORT // 4), best_listed)
        lost = max(played.misses - ideal.misses, 0.0)
        skill = skill_from(lost, played.loss, ideal.loss)
    chance = odds.hit_chances.get(letter, 0.0)
    return Turn(
        letter=letter,
        hit=letter in secret,
        pattern=state.call(letter, secret).pattern,
        hit_probability=chance,
        best=best,
        misses_lost=lost,
        skill=skill,
        luck=_luck(adviser.phrase, state, letter, secret, chance),
    )


def _luck(phrase: Phrase, state: State, letter: str, secret: str, chance: float) -> float:
    """Return a call's luck. A miss is worst, and then the hit that leaves the most words."""
    part = phrase.parts[0]
    listed = len(phrase.parts) == 1 and part.known and secret in part.candidates.words
    if letter not in secret or not listed:
        return luck_among(letter not in secret, [(True, 1 - chance), (False, chance)])
    chances, sizes = defaultdict[State, float](float), Counter[State]()
    for word, share in zip(part.candidates.words, part.candidates.chances.tolist(), strict=True):
        if letter in word:
            after = state.call(letter, word)
            chances[after] += share
            sizes[after] += 1
    hits = [(sizes[after], share / sum(chances.values())) for after, share in chances.items()]
    return 1 - chance + chance * luck_among(sizes[state.call(letter, secret)], hits)
