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
from bestguess.hangman.advising.advice import narrowest
from bestguess.hangman.advising.adviser import Adviser
from bestguess.hangman.advising.calling import effort_for
from bestguess.hangman.advising.phrase import Phrase, read_phrase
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
    dictionary = narrowest(dictionary, state)
    phrase = read_phrase(dictionary, state)
    adviser = Adviser(dictionary, state, phrase, lives, 1, work)
    best = next(iter(adviser.outlooks("search"))) if adviser.letters else letter
    lost, skill = 0.0, 1.0
    if best != letter:
        values = adviser.values([best, letter], effort_for(0) // 4)
        lost = max(values[letter].misses - values[best].misses, 0.0)
        skill = skill_from(lost, values[letter].loss, values[best].loss)
    chance = phrase.hit_chances(state.called).get(letter, 0.0)
    return Turn(
        letter=letter,
        hit=letter in secret,
        pattern=state.call(letter, secret).pattern,
        hit_probability=chance,
        best=best,
        misses_lost=lost,
        skill=skill,
        luck=_luck(phrase, state, letter, secret, chance),
    )


def _luck(phrase: Phrase, state: State, letter: str, secret: str, chance: float) -> float:
    """A miss is worse than any hit, and a hit that leaves more words is worse than another."""
    if len(phrase.parts) > 1 or secret not in phrase.parts[0].shelf.words:
        return luck_among(letter not in secret, [(True, 1 - chance), (False, chance)])
    shelf, chances, sizes = (
        phrase.parts[0].shelf,
        defaultdict[State, float](float),
        Counter[State](),
    )
    for word, share in zip(shelf.words, shelf.chances.tolist(), strict=True):
        chances[after := state.call(letter, word)] += share
        sizes[after] += 1
    badness = {after: (len(after.missed), sizes[after]) for after in sizes}
    return luck_among(
        badness[state.call(letter, secret)], [(badness[s], chances[s]) for s in sizes]
    )
