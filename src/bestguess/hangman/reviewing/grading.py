"""`review`: what each letter of a game cost, and how lucky it was."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, counted
from bestguess.common.results import Tabular
from bestguess.engine.grades import luck_among, skill_from
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import EFFORT, Adviser
from bestguess.hangman.advising.odds import Odds
from bestguess.hangman.advising.phrase import Phrase
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, hide, parse_letter, parse_secret


@dataclass(frozen=True)
class Turn:
    """`pattern` is as it stood after the call. docs/review.md defines skill and luck."""

    letter: str
    hit: bool
    pattern: str
    hit_probability: float
    best: str
    misses_lost: float
    skill: float
    luck: float


@dataclass(frozen=True)
class Review(Tabular):
    word_list: str
    secret: str
    lives: int
    won: bool
    turns: tuple[Turn, ...]
    skill: float
    luck: float
    notices: tuple[str, ...]

    _TABLE = "turns"

    def __str__(self) -> str:
        """It does not give the secret away."""
        calls = "".join("🟩" if turn.hit else "⬛" for turn in self.turns)
        ending = "won" if self.won else "not won"
        return f"Hangman, {ending}: skill {self.skill:.0%}, luck {self.luck:.0%}\n{calls}"


def review(
    secret: str,
    letters: str | Sequence[str],
    *,
    lives: int = choices.LIVES,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Review:
    """Grade the letters called against a secret, in their order."""
    check_lives(lives)
    dictionary = load_dictionary(**options)
    calls = [
        letter for letter in dictionary.spelling.normalise("".join(letters)) if letter not in " ,;"
    ]
    return review_game(
        dictionary, parse_secret(secret, dictionary.spelling), calls, lives, progress
    )


def review_game(
    dictionary: Dictionary, secret: str, calls: Sequence[str], lives: int, progress: Progress | None
) -> Review:
    """A call that is longer than a letter is a guess at the whole secret, and is not graded."""
    state, left, notices = State(hide(secret)), lives, dictionary.notices
    positions = []
    for number, call in enumerate(calls):
        if state.solved or not left:
            notices += (
                f"The game had ended before the last {counted(len(calls) - number, 'call')}.",
            )
            break
        if len(call) > 1:
            state, left = (State(secret), left) if call == secret else (state, left - 1)
            continue
        positions.append((state, left, parse_letter(call, state, dictionary.spelling)))
        state, left = state.call(call, secret), left - (call not in secret)
    if not positions:
        raise InputError("a review needs at least one letter")
    work = Work(None, progress)
    turns = work.map(lambda p: _turn(dictionary, secret, *p, work.nested()), positions, "Grading")
    return Review(
        word_list=dictionary.name,
        secret=secret,
        lives=lives,
        won=state.solved,
        turns=tuple(turns),
        skill=fmean(turn.skill for turn in turns),
        luck=fmean(turn.luck for turn in turns),
        notices=notices + ("The game is unfinished.",) * (left > 0 and not state.solved),
    )


def _turn(
    dictionary: Dictionary, secret: str, state: State, lives: int, letter: str, work: Work
) -> Turn:
    adviser = Adviser(dictionary, state, lives, choices.STRATEGY, work)
    odds, best, lost, skill = Odds(adviser), adviser.best or letter, 0.0, 1.0
    if best != letter:
        listed = {call: adviser.value(call, EFFORT // 4) for call in (best, letter)}
        ideal, played = (odds.outlook(call, own, listed[best]) for call, own in listed.items())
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
    """A miss is worse than any hit, and a hit that leaves more words is worse than another."""
    part = phrase.parts[0]
    if (
        letter not in secret
        or len(phrase.parts) > 1
        or not part.known
        or secret not in part.shelf.words
    ):
        return luck_among(letter not in secret, [(True, 1 - chance), (False, chance)])
    chances, sizes = defaultdict[State, float](float), Counter[State]()
    for word, share in zip(part.shelf.words, part.shelf.chances.tolist(), strict=True):
        if letter in word:
            chances[after := state.call(letter, word)] += share
            sizes[after] += 1
    hits = [(sizes[after], share / sum(chances.values())) for after, share in chances.items()]
    return 1 - chance + chance * luck_among(sizes[state.call(letter, secret)], hits)
