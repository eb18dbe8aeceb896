"""`play`: a game in which the computer holds the word."""

import random
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, coded, counted, quoted
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import Adviser
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, hide, parse_letter, parse_secret
from bestguess.hangman.playing.dealing import at_level, dealable
from bestguess.hangman.reviewing.grading import Review, review_game
from bestguess.words.spelling import is_letter

_CLASS_LIST = 1000  # entries; a longer list is taken for the language itself


@dataclass(frozen=True)
class Match(Result):
    """A game in progress, made by `play`. Each call gives a new state.

    `calls` holds every letter and whole-word guess, in order.
    """

    word_list: str
    pattern: str
    missed: str
    lives: int
    calls: tuple[str, ...]
    _words: tuple[str, ...] = field(repr=False)  # that the host may still hold
    _deck: tuple[str, ...] = field(repr=False)  # the words of the games to come
    _adversarial: bool = field(repr=False)
    _dictionary: Dictionary = field(repr=False)

    @property
    def notices(self) -> tuple[str, ...]:
        return self._dictionary.notices

    @property
    def lives_left(self) -> int:
        wrong = sum(len(call) > 1 and call != self.pattern for call in self.calls)
        return max(self.lives - len(self.missed) - wrong, 0)

    @property
    def won(self) -> bool:
        return State(self.pattern).solved

    @property
    def over(self) -> bool:
        return self.won or not self.lives_left

    @property
    def answer(self) -> str:
        """The secret word. For the adversarial host, one that still fits."""
        return self._words[0]

    @property
    def words_to_come(self) -> int:
        return len(self._deck)

    def call(self, letter: str) -> "Match":
        state = self._state()
        letter = parse_letter(letter, state, self._dictionary.spelling)
        outcomes: dict[State, list[str]] = {}
        for word in self._words:
            outcomes.setdefault(state.call(letter, word), []).append(word)
        # The largest family survives; among equals, the one that shows the least.
        kept = max(outcomes, key=lambda s: (len(outcomes[s]), -s.pattern.count(letter)))
        after = replace(self, pattern=kept.pattern, missed=kept.missed, calls=(*self.calls, letter))
        return replace(after, _words=tuple(outcomes[kept]))

    def guess(self, word: str) -> "Match":
        """Guess the whole secret, with or without its punctuation. A wrong guess costs a life."""
        self._state()
        letters = _letters(self._dictionary.spelling.normalise(word))
        if len(letters) != hide(self.answer).count("_"):
            raise InputError(f"{quoted(word)} is not a single letter, nor as long as the secret")
        if len(letters) == 1:
            return self.call(letters)
        if letters in self.calls:
            raise InputError(f"{quoted(word)} has been tried already")
        if others := tuple(other for other in self._words if _letters(other) != letters):
            return replace(self, calls=(*self.calls, letters), _words=others)
        return replace(self, pattern=self.answer, calls=(*self.calls, self.answer))

    def hint(self, progress: Progress | None = None) -> str:
        """The engine's letter. It knows no more than the player does."""
        position = self._dictionary, self._state(), self.lives_left, choices.STRATEGY
        letter = Work(1, progress).call(lambda work: Adviser(*position, work).best, "Thinking")
        if letter is None:
            raise InputError("every letter of this dictionary has been called")
        return letter

    def review(self, progress: Progress | None = None) -> Review:
        """A class does not know its teacher's list, so the review does not either."""
        known, spelling = self._dictionary, self._dictionary.spelling
        if not known.built_in and len(known.words) <= _CLASS_LIST:
            known = load_dictionary(lang=spelling.lang, accents=spelling.accents)
        return review_game(known, self.answer, self.calls, self.lives, progress)

    def next(self) -> "Match":
        """A new game on the next word. No word is dealt twice."""
        deck = tuple(word for word in self._deck if word != self.answer)
        if not deck:
            raise InputError("every word has been dealt")
        return _deal(self._dictionary, deck, self.lives, self._adversarial)

    def _state(self) -> State:
        if self.over:
            raise InputError("the game is over")
        return State(self.pattern, self.missed)


def later_round(first: Match, rounds: int) -> Match:
    """So many games on, without dealing those between."""
    return replace(first, _deck=first._deck[rounds - 1 :]).next() if rounds else first


def _letters(text: str) -> str:
    return "".join(filter(is_letter, text))


def _deal(dictionary: Dictionary, deck: tuple[str, ...], lives: int, adversarial: bool) -> Match:
    pattern = hide(deck[0])
    words = tuple(word for word in deck if hide(word) == pattern) if adversarial else deck[:1]
    return Match(dictionary.name, pattern, "", lives, (), words, deck[1:], adversarial, dictionary)


def play(
    *,
    lives: int = choices.LIVES,
    length: int | None = None,
    level: choices.Level | None = None,
    secret: str | None = None,
    adversarial: bool = False,
    seed: int | None = None,
    **options: Unpack[Options],
) -> Match:
    """A new game, on a friend's `secret` or a word dealt from the dictionary.

    The adversarial host picks no word, and keeps the largest family alive.
    """
    check_lives(lives)
    dictionary = load_dictionary(**options)
    if secret is not None:
        if adversarial or level or length:
            raise InputError("a secret leaves no room for adversarial, level or length")
        return _deal(dictionary, (parse_secret(secret, dictionary.spelling),), lives, False)
    pool = dealable(dictionary, length, bool(options.get("rude")))
    if not (dictionary.built_in or length) and (hidden := len(dictionary.words) - len(pool)):
        notice = f"{dictionary.name}: left out {counted(hidden, 'entry', 'entries')} as rude"
        notices = (*dictionary.notices, coded("rude", notice, "; --rude deals those too"))
        dictionary = replace(dictionary, notices=notices)
    pool = pool if level is None else at_level(dictionary, pool, level)
    # Exponential draws put the words in the order of a weighted sample without repeats.
    draw, chances = random.Random(seed), dict(zip(pool.words, pool.chances.tolist(), strict=True))
    deck = sorted(pool.words, key=lambda word: draw.expovariate(chances[word]))
    return _deal(dictionary, tuple(deck), lives, adversarial)
