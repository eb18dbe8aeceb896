"""The games that the page hosts. No game is kept: each request replays it from its seed."""

from __future__ import annotations  # naming a result must not import its module

import random
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase
from typing import Annotated, Any

from annotated_types import Interval

from bestguess import InputError, hangman, wordle
from bestguess.common.notices import Noted
from bestguess.engine.progress import Progress
from bestguess.hangman.core.options import Play
from bestguess.web.operations import needs
from bestguess.web.operations.table import Body, Texts, operation, taken
from bestguess.web.operations.wordle import GAME, WordleBody
from bestguess.wordle.core import commands
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH, Row
from bestguess.words.rude import rude_words
from bestguess.words.spelling import Spelling, is_word


class Deal(Body):
    """Which word to play: the one that comes at `round` in the order that `seed` gives.

    A class's list comes as `entries`, and `meanings` may give a clue for each.
    """

    seed: int
    round: Annotated[int, Interval(ge=0, le=10_000)] = 0
    entries: list[str] | None = None
    meanings: dict[str, str] | None = None
    lang: str | None = None

    def clue_for(self, answer: str) -> str | None:
        """Return the answer's meaning, whatever the case and the punctuation of its entry."""
        spelling = Spelling(self.lang)

        def letters(text: str) -> str:
            return "".join(filter(str.isalpha, spelling.normalise(text)))

        meanings = {letters(entry): meaning for entry, meaning in (self.meanings or {}).items()}
        return meanings.get(letters(answer))


class WordleMatch(WordleBody, Deal):
    options = taken(commands.Play, *GAME, "rows", "answer")
    played: Texts


@dataclass(frozen=True)
class WordleBoard:
    """A game of Wordle as its player may see it. The `answer` comes only when it is over."""

    rows: tuple[Row, ...]
    length: int
    max_guesses: int
    alphabet: str
    won: bool
    answer: str | None
    words_to_come: int
    clue: str | None


@operation("/page/wordle/play", needs=needs.wordle, seed=1, played=["crane"], words="nyt-2309")
def play_wordle(body: WordleMatch, _: Progress) -> WordleBoard:
    """Return the board after the words `played`. On a class's list, any letters are a guess."""
    options = body.arguments("played", "round", "entries", "meanings")
    words = []
    if body.entries is not None:
        words = _class_words(body.entries, Spelling(body.lang), body.seed)[body.round :]
        if not words:
            raise InputError(f"no word of {MIN_LENGTH} to {MAX_LENGTH} letters is left to deal")
        options |= {"answers": words[:1], "guesses": words[:1] + body.played}
        options["length"] = len(words[0])
    match = wordle.play(**options)
    for word in body.played:
        match = match.guess(word)
    return WordleBoard(
        rows=match.boards[0],
        length=match.length,
        max_guesses=match.max_guesses,
        alphabet=_class_alphabet(body) if words else match.alphabet,
        won=match.won,
        answer=match.answers[0] if match.over else None,
        words_to_come=len(words[1:]),
        clue=body.clue_for(match.answers[0]),
    )


def _class_words(entries: list[str], spelling: Spelling, seed: int) -> list[str]:
    """Return the entries that suit Wordle, in the order in which they are dealt."""
    distinct = {spelling.normalise(entry.strip()) for entry in entries} - rude_words(spelling)
    words = sorted(w for w in distinct if is_word(w) and MIN_LENGTH <= len(w) <= MAX_LENGTH)
    random.Random(seed).shuffle(words)
    return words


def _class_alphabet(body: WordleMatch) -> str:
    """Return keys that give nothing away: those of the whole list, and A to Z if it uses any."""
    letters = set("".join(_class_words(body.entries or [], Spelling(body.lang), body.seed)))
    if not letters.isdisjoint(ascii_lowercase):
        letters.update(ascii_lowercase)
    return "".join(sorted(letters))


class HangmanMatch(Deal):
    options = taken(Play, "lives", "category", "level")
    calls: Texts = []
    secret: str | None = None


@dataclass(frozen=True)
class HangmanBoard(Noted):
    """A game of Hangman as its player may see it. The `answer` comes only when it is over.

    `keys` has the letters to offer, each of which also reveals its accented forms.
    `missed_calls` has the letters and the whole words that each cost a life, in order.
    """

    pattern: str
    keys: str
    missed: str
    calls: tuple[str, ...]
    missed_calls: tuple[str, ...]
    lives_left: int
    won: bool
    answer: str | None
    words_to_come: int
    clue: str | None


@lru_cache(maxsize=8)
def _first_deal(entries: tuple[str, ...] | None, **options: Any) -> hangman.Match:
    return hangman.play(dictionary=entries, **options)


def _replayed(body: HangmanMatch) -> hangman.Match:
    from bestguess.hangman.playing.match import later_round

    entries = None if body.entries is None else tuple(body.entries)
    first = _first_deal(entries, **body.arguments("entries", "meanings", "round", "calls"))
    match = later_round(first, body.round)
    for call in body.calls:
        match = match.call(call) if len(call) == 1 else match.guess(call)
    return match


@operation("/page/hangman/play", needs=needs.hangman, seed=1, level="easy")
def play_hangman(body: HangmanMatch, _: Progress) -> HangmanBoard:
    """Return the board after the `calls`, which are letters or whole words."""
    match = _replayed(body)
    # Only the call that wins can be a whole word that is right.
    before_the_win = match.calls[:-1] if match.won else match.calls
    return HangmanBoard(
        pattern=match.pattern,
        keys=match.alphabet,
        missed=match.missed,
        calls=match.calls,
        missed_calls=tuple(
            call for call in before_the_win if len(call) > 1 or call in match.missed
        ),
        lives_left=match.lives_left,
        won=match.won,
        answer=match.answer if match.over else None,
        words_to_come=match.words_to_come,
        clue=body.clue_for(match.answer),
        notes=match.notes,
    )


@operation("/page/hangman/hint", needs=needs.hangman, seed=1, entries=["cat", "ice cream"])
def hint(body: HangmanMatch, progress: Progress) -> str:
    """Return the letter that the engine would call."""
    return _replayed(body).hint(progress)


@operation("/page/hangman/review", "reviews", needs=needs.hangman, seed=1, secret="a", calls=["a"])
def review(body: HangmanMatch, progress: Progress) -> hangman.Review:
    """Grade a game that is over."""
    match = _replayed(body)
    if not match.over:
        raise InputError("the game is not over yet")
    return match.review(progress)
