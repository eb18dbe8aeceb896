"""What a player asks of a set of openers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import cast

import numpy as np

from bestguess.common.errors import InputError, check_range, counted
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.core.commands import OpenerOptions
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.narrowing import with_answers
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import as_words
from bestguess.words.frequency import frequencies, zipf

MAX_COUNT = 5


@dataclass(frozen=True)
class Constraints:
    """What a set of `count` words must meet. `game` has the list's answers, all equally likely."""

    game: Game
    policy: Policy
    count: int
    any_word: bool
    required: tuple[str, ...]
    banned: frozenset[str]
    required_letters: frozenset[str]
    banned_letters: frozenset[str]
    min_zipf: float | None

    @property
    def free(self) -> int:
        """How many words are left to choose."""
        return self.count - len(self.required)

    @cached_property
    def given_letters(self) -> frozenset[str]:
        """The letters of the required words."""
        return frozenset("".join(self.required))

    def allowed(self, words: Sequence[str]) -> list[str]:
        """Return those that may join the required words. `offerable` takes out the rude ones."""
        if self.min_zipf is not None:
            familiar = zipf(frequencies(words, self.game.spelling)) >= self.min_zipf
            words = [word for word, kept in zip(words, familiar, strict=True) if kept]
        barred = self.banned.union(self.required)
        return [
            word
            for word in words
            if (self.any_word or word in self.game.index)
            and word not in barred
            and self.banned_letters.isdisjoint(word)
        ]

    def offerable(self, word: str) -> bool:
        """Say whether the vocabulary lets a word be suggested."""
        game = self.game
        if word in game.index:
            return bool(self.policy.probes(game)[game.index[word]])
        return not self.policy.hidden(game, [word])


def words_in(game: Game, text: str | Sequence[str]) -> tuple[str, ...]:
    return tuple(map(game.word, as_words(text)))


def read_constraints(count: int, options: OpenerOptions) -> Constraints:
    """Load the game, and refuse constraints that contradict each other."""
    check_range("count", count, 1, MAX_COUNT)
    own = OpenerOptions.__annotations__.keys() - Options.__annotations__.keys()
    game_options = {name: value for name, value in options.items() if name not in own}
    game = load_game("nyt-2309", **cast(Options, game_options))
    if game.mode != "normal":
        raise InputError(f"fixed openers ignore the feedback, which {game.mode} mode forbids")
    weights = np.isin(np.arange(len(game.words)), game.targets).astype(float)
    min_zipf = options.get("min_zipf")
    if min_zipf is not None and not math.isfinite(min_zipf):
        raise InputError(f"min-zipf must be a finite number, not {min_zipf}")
    constraints = Constraints(
        game=replace(with_answers(game), answers=game.targets, weights=weights),
        policy=advice_policy(game, options),
        count=count,
        any_word=options.get("any_word", False),
        required=tuple(dict.fromkeys(words_in(game, options.get("require", ())))),
        banned=frozenset(words_in(game, options.get("ban", ()))),
        required_letters=frozenset(game.spelling.letters(options.get("require_letters", ""))),
        banned_letters=frozenset(game.spelling.letters(options.get("ban_letters", ""))),
        min_zipf=min_zipf,
    )
    _check(constraints)
    return constraints


def _check(constraints: Constraints) -> None:
    upper = constraints.game.spelling.upper
    if constraints.free < 0:
        number = counted(len(constraints.required), "required word")
        raise InputError(f"{number} do not fit in a set of {constraints.count}")
    if both := constraints.required_letters & constraints.banned_letters:
        raise InputError(f"the letter {upper(min(both))} is both required and banned")
    for word in constraints.required:
        if word in constraints.banned:
            raise InputError(f"{upper(word)} is both required and banned")
        if banned := sorted(constraints.banned_letters.intersection(word)):
            raise InputError(f"{upper(word)} is required, but its {upper(banned[0])} is banned")
        if not constraints.any_word and word not in constraints.game.index:
            raise InputError(f"{upper(word)} is required, but it is not in {constraints.game.name}")
