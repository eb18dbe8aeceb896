"""`tables`: the orders in which to call letters, from running text to the first hit."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from typing import Unpack

import numpy as np

from bestguess.common.results import Pictured, Record, Result, Tabular
from bestguess.hangman.core.dictionary import Candidates, Dictionary, code_points
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.words.frequency import commonest_first, frequencies
from bestguess.words.rude import rude_among

# Vowels without their accents, in the Latin, Cyrillic and Greek alphabets.
_VOWELS = "aeiouıæœø" + "аеиоуыэюяії" + "αεηιουω"


@dataclass(frozen=True)
class LengthTable(Result):
    """`first_hit_chances` has the chance of a hit at each call, given that those before missed."""

    words: int
    order: str
    presence: dict[str, int]
    first_hit: str
    first_hit_chances: tuple[float, ...]


@dataclass(frozen=True)
class Tables(Tabular, Pictured):
    """Counts are of words, whatever the prior. Ties are in alphabetical order."""

    word_list: str
    words: int
    text_order: str
    presence_order: str
    presence: dict[str, int]
    no_vowel: tuple[str, ...]
    no_vowel_or_y: tuple[str, ...]
    by_length: dict[int, LengthTable]
    rude: tuple[str, ...]  # of the words listed, those that screens leave out
    notices: tuple[str, ...]

    _PICTURE = "bestguess.hangman.pictures:letters"

    def records(self) -> list[Record]:
        """A row for each letter at each length."""
        keys = "length words rank letter words_with_letter first_hit_call first_hit_chance".split()
        records = []
        for length, table in self.by_length.items():
            calls = dict(zip(table.first_hit, enumerate(table.first_hit_chances, 1), strict=True))
            for rank, (letter, words) in enumerate(table.presence.items(), 1):
                row = length, table.words, rank, letter, words, *calls.get(letter, (None, None))
                records.append(dict(zip(keys, row, strict=True)))
        return records


def tables(**options: Unpack[Options]) -> Tables:
    """Letter tables for a dictionary."""
    dictionary = load_dictionary("frequency", **options)
    by_length = {
        n: length_table(dictionary.of_length(n)) for n in sorted(set(dictionary.lengths.tolist()))
    }
    counts = presence(dictionary)
    no_vowel: list[str] = []
    for length in by_length:
        shelf = dictionary.of_length(length)
        vowels = [is_vowel(letter) for letter in shelf.alphabet]
        no_vowel += shelf.take(np.flatnonzero(~shelf.has[:, vowels].any(1))).words
    return Tables(
        word_list=dictionary.name,
        words=len(dictionary.words),
        text_order=text_order(dictionary),
        presence_order="".join(counts),
        presence=counts,
        no_vowel=tuple(sorted(no_vowel)),
        no_vowel_or_y=tuple(sorted(word for word in no_vowel if "y" not in word)),
        by_length=by_length,
        rude=() if options.get("rude") else rude_among(no_vowel, dictionary.spelling),
        notices=dictionary.notices,
    )


def is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _shelf_presence(shelf: Candidates) -> dict[str, int]:
    return dict(zip(shelf.alphabet, shelf.has.sum(0).tolist(), strict=True))


def length_table(shelf: Candidates) -> LengthTable:
    counts = commonest_first(_shelf_presence(shelf))
    has, calls, chances = shelf.has, "", []
    while len(has):
        letter = int(has.sum(0).argmax())
        calls += shelf.alphabet[letter]
        chances.append(float(has[:, letter].mean()))
        has = has[~has[:, letter]]
    return LengthTable(len(shelf), "".join(counts), counts, calls, tuple(chances))


@lru_cache(maxsize=2)
def presence(dictionary: Dictionary) -> dict[str, int]:
    counts: dict[str, int] = {}
    for length in set(dictionary.lengths.tolist()):
        for letter, words in _shelf_presence(dictionary.of_length(length)).items():
            counts[letter] = counts.get(letter, 0) + words
    return commonest_first(counts)


@lru_cache(maxsize=2)
def text_order(dictionary: Dictionary) -> str:
    each = np.repeat(
        frequencies(dictionary.words, dictionary.spelling), dictionary.lengths.astype(np.intp)
    )
    totals = np.bincount(code_points("".join(dictionary.words)), each)
    return "".join(sorted(dictionary.alphabet, key=lambda letter: -totals[ord(letter)]))
