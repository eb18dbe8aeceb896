"""`play`: a game in which the computer holds the word."""

import random
from dataclasses import dataclass, field, replace
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import InputError, counted, quoted
from bestguess.common.notices import Noted, Notice
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import Adviser
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import BLANK, State, check_lives, hide, parse_letter, parse_secret
from bestguess.hangman.playing.dealing import at_level, dealable
from bestguess.hangman.reviewing.grading import Review, review_game, without_guesses
from bestguess.words.languages import language_alphabet
from bestguess.words.spelling import Spelling, is_letter

_CLASS_LIST = 1000  # entries; a longer list is taken for the language itself
_WITHOUT_ACCENTS = Spelling(accents="fold")


@dataclass(frozen=True)
class Match(Result, Noted):
    """A game in progress, made by `play`. Each call returns a new one.

    A letter stands for its accented forms too, unless the language counts them as letters of
    their own. So calling E shows the É of CAFÉ.

    Attributes:
        word_list: The name of the dictionary that the secret is dealt from.
        pattern: What is shown, with `_` for each blank.
        missed: The letters that missed, in order.
        lives: The number of misses and wrong guesses that loses the game.
        calls: Every letter and every guess at the whole secret, in order.
    """

    word_list: str
    pattern: str
    missed: str
    lives: int
    calls: tuple[str, ...]
    _words: tuple[str, ...] = field(repr=False)  # those that the host may still hold
    _deck: tuple[str, ...] = field(repr=False)  # the secrets of the games to come
    _adversarial: bool = field(repr=False)
    _dictionary: Dictionary = field(repr=False)
    _keys: Spelling = field(repr=False)  # how what is typed and shown becomes the game's letters

    @property
    def lives_left(self) -> int:
        """The lives less the misses and the wrong guesses."""
        secret = self._plain(self.pattern)
        wrong = sum(len(call) > 1 and call != secret for call in self.calls)
        return max(self.lives - len(self.missed) - wrong, 0)

    @property
    def won(self) -> bool:
        """Whether the secret has been found."""
        return BLANK not in self.pattern

    @property
    def over(self) -> bool:
        """Whether the game is won or lost."""
        return self.won or not self.lives_left

    @property
    def answer(self) -> str:
        """The secret. For the adversarial host, it is one of the words that still fit."""
        return self._words[0]

    @property
    def alphabet(self) -> str:
        """The letters that a keyboard needs: the language's, and any others in the secret."""
        if _is_class_list(self._dictionary):
            letters = "".join(language_alphabet(self._dictionary.spelling))
        else:
            letters = (self._dictionary.wider or self._dictionary).alphabet
        return "".join(sorted(set(self._letters(letters + "".join(self._words)))))

    @property
    def words_to_come(self) -> int:
        """How many more games `next` can deal."""
        return len(self._deck)

    def call(self, letter: str) -> "Match":
        """Call a letter. A miss costs a life."""
        state = self._state()
        letter = parse_letter(letter, state, self._keys)
        families: dict[State, list[str]] = {}
        for word in self._words:
            families.setdefault(state.call(letter, self._plain(word)), []).append(word)
        # The largest family survives, and among equals the one that shows the least.
        kept = max(families, key=lambda s: (len(families[s]), -s.pattern.count(letter)))
        words = tuple(families[kept])
        squares = zip(kept.pattern, words[0], strict=True)
        pattern = "".join(BLANK if shown == BLANK else written for shown, written in squares)
        calls = (*self.calls, letter)
        return replace(self, pattern=pattern, missed=kept.missed, calls=calls, _words=words)

    def guess(self, word: str) -> "Match":
        """Guess the whole secret, with or without its punctuation. A wrong guess costs a life."""
        self._check_not_over()
        letters = self._letters(word)
        if len(letters) != len(self._letters(self.answer)):
            raise InputError(f"{quoted(word)} is not a single letter, nor as long as the secret")
        if len(letters) == 1:
            return self.call(letters)
        if letters in self.calls:
            raise InputError(f"{quoted(word)} has been tried already")
        if others := tuple(other for other in self._words if self._letters(other) != letters):
            return replace(self, calls=(*self.calls, letters), _words=others)
        return replace(self, pattern=self.answer, calls=(*self.calls, self._plain(self.answer)))

    def hint(self, progress: Progress | None = None) -> str:
        """Return the letter that the review will call best. It knows no more than the player."""
        dictionary, state = without_guesses(self._known(), self.calls), self._state()

        def think(work: Work) -> str | None:
            return Adviser(dictionary, state, self.lives_left, choices.STRATEGY, work).best

        letter = Work(1, progress).call(think, "Thinking")
        if letter is None:
            raise InputError("every letter of this dictionary has been called")
        return letter

    def review(self, progress: Progress | None = None) -> Review:
        """Grade the calls so far."""
        secret = self._plain(self.answer)
        return review_game(self._known(), secret, self.calls, self.lives, progress)

    def next(self) -> "Match":
        """Start a game on the next word. No word is dealt twice."""
        deck = tuple(word for word in self._deck if word != self.answer)
        if not deck:
            raise InputError("every word has been dealt")
        return self._dealt_from(deck)

    def _dealt_from(self, deck: tuple[str, ...]) -> "Match":
        pattern = hide(deck[0])
        words = tuple(w for w in deck if hide(w) == pattern) if self._adversarial else deck[:1]
        return replace(self, pattern=pattern, missed="", calls=(), _words=words, _deck=deck[1:])

    def _known(self) -> Dictionary:
        """Return the words that the player knows: a class does not know its teacher's list."""
        if not _is_class_list(self._dictionary):
            return self._dictionary
        spelling = self._dictionary.spelling
        return load_dictionary(lang=spelling.lang, accents=spelling.accents)

    def _plain(self, text: str) -> str:
        """Return text as it is typed on the game's keys."""
        return self._keys.normalise(text)

    def _letters(self, text: str) -> str:
        return "".join(filter(is_letter, self._plain(text)))

    def _check_not_over(self) -> None:
        if self.over:
            raise InputError("the game is over")

    def _state(self) -> State:
        self._check_not_over()
        return State(self._plain(self.pattern), self.missed)


def later_round(first: Match, rounds: int) -> Match:
    """Return the game that comes so many rounds after the first, without dealing those between."""
    return replace(first, _deck=first._deck[rounds - 1 :]).next() if rounds else first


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
    """Start a game on a friend's secret, or on a word dealt from the dictionary.

    Args:
        lives: The number of misses and wrong guesses that loses the game.
        length: Deal only words of this length.
        level: Deal only from the easiest, the middle or the hardest third of the words.
        secret: The word or phrase to find. Its digits and punctuation show from the start.
        adversarial: The host picks no word, and after each call keeps as many as it can.
        seed: Makes the deal repeatable.
        **options: The dictionary.
    """
    check_lives(lives)
    dictionary = load_dictionary(**options)
    notes = dictionary.notes
    if secret is not None:
        if adversarial or level or length:
            raise InputError("a secret leaves no room for adversarial, level or length")
        deck = [parse_secret(secret, Spelling(dictionary.spelling.lang, "keep"))]
    else:
        pool = dealable(dictionary, length, bool(options.get("rude")))
        left_out = len(dictionary.words) - len(pool)
        if left_out and not dictionary.built_in and not length:
            text = f"{dictionary.name}: left out {counted(left_out, 'entry', 'entries')} as rude"
            notes += (Notice(text, "rude", "; --rude deals those too"),)
        if level is not None:
            pool = at_level(dictionary, pool, level)
        # Exponential draws put the words in the order of a weighted sample without repeats.
        draw = random.Random(seed)
        chances = dict(zip(pool.words, pool.chances.tolist(), strict=True))
        deck = sorted(pool.words, key=lambda word: draw.expovariate(chances[word]))
    keys = dictionary.keys
    if keys == Spelling() and _is_class_list(dictionary):
        keys = _WITHOUT_ACCENTS
    empty = Match(
        dictionary.name, "", "", lives, (), (), (), adversarial, dictionary, keys, notes=notes
    )
    return empty._dealt_from(tuple(_one_key_a_square(word, keys) for word in deck))


def _one_key_a_square(secret: str, keys: Spelling) -> str:
    """Spell out a letter that takes two keys, as Œ does, and leave the accents as they are."""
    if secret.isascii():
        return secret
    return "".join(c if len(keys.normalise(c)) == 1 else keys.normalise(c) for c in secret)


def _is_class_list(dictionary: Dictionary) -> bool:
    """Say whether this is a short list of words from a language that has a dictionary here.

    With no language chosen, a list is taken for English unless it is in another alphabet.
    """
    if dictionary.built_in or len(dictionary.words) > _CLASS_LIST:
        return False
    text = _WITHOUT_ACCENTS.normalise("".join(dictionary.words))
    return dictionary.spelling.lang is not None or 2 * sum(map(str.isascii, text)) > len(text)
