"""`tables`: the orders in which to call letters, from running text to the first hit."""

import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Unpack

import numpy as np

from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Record, Result, Tabular
from bestguess.hangman.core.dictionary import Candidates, Dictionary, code_points
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.words.frequency import commonest_first, frequencies
from bestguess.words.rude import rude_among

# Vowels without their accents, in the Latin, Cyrillic and Greek alphabets.
_VOWELS = "aeiouıæœø" + "аеиоуыэюяії" + "αεηιουω"


@dataclass(frozen=True)
class LengthTable(Result):
    """The letters in the words of one length.

    Attributes:
        words: How many words have this length.
        order: The letters, by how many of those words hold them.
        presence: How many of the words hold each letter.
        first_hit: The letters to call until the first hit, recounting after each miss.
        first_hit_chances: The chance of a hit at each of those calls, if the earlier ones missed.
    """

    words: int
    order: str
    presence: dict[str, int]
    first_hit: str
    first_hit_chances: tuple[float, ...]


@dataclass(frozen=True)
class Tables(Tabular, Pictured, Noted):
    """A dictionary's letters. Counts are of words whatever the prior, and ties are alphabetical.

    Attributes:
        word_list: The dictionary's name.
        words: How many words it has.
        text_order: The letters, by how often they occur in running text.
        presence_order: The letters, by how many words hold them.
        presence: How many words hold each letter.
        no_vowel: The words with no vowel, where Y is not a vowel.
        no_vowel_or_y: Those of them that have no Y either.
        by_length: A table for each word length.
        rude: The words listed here that a screen should leave out.
    """

    word_list: str
    words: int
    text_order: str
    presence_order: str
    presence: dict[str, int]
    no_vowel: tuple[str, ...]
    no_vowel_or_y: tuple[str, ...]
    by_length: dict[int, LengthTable]
    rude: tuple[str, ...]

    _PICTURE = "bestguess.hangman.pictures:letters"

    def records(self) -> list[Record]:
        """Return a row for each letter at each length."""
        keys = "length words rank letter words_with_letter first_hit_call first_hit_chance".split()
        records = []
        for length, table in self.by_length.items():
            calls = dict(zip(table.first_hit, enumerate(table.first_hit_chances, 1), strict=True))
            for rank, (letter, words) in enumerate(table.presence.items(), 1):
                row = length, table.words, rank, letter, words, *calls.get(letter, (None, None))
                records.append(dict(zip(keys, row, strict=True)))
        return records


def tables(**options: Unpack[Options]) -> Tables:
    """Count a dictionary's letters, and find the orders in which to call them.

    Args:
        **options: The dictionary.
    """
    dictionary = load_dictionary("frequency", **options)
    lengths = sorted(set(dictionary.lengths.tolist()))
    by_length = {length: length_table(dictionary.of_length(length)) for length in lengths}
    counts = presence(dictionary)
    no_vowel: list[str] = []
    for length in by_length:
        candidates = dictionary.of_length(length)
        vowels = [is_vowel(letter) for letter in candidates.alphabet]
        no_vowel += candidates.take(np.flatnonzero(~candidates.has[:, vowels].any(1))).words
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
        notes=dictionary.notes,
    )


def is_vowel(letter: str) -> bool:
    return letter != "й" and unicodedata.normalize("NFD", letter)[0] in _VOWELS


def _presence_among(candidates: Candidates) -> dict[str, int]:
    return dict(zip(candidates.alphabet, candidates.has.sum(0).tolist(), strict=True))


def length_table(candidates: Candidates) -> LengthTable:
    """Return the table for some words of one length."""
    counts = commonest_first(_presence_among(candidates))
    has, calls, chances = candidates.has, "", []
    while len(has):
        letter = int(has.sum(0).argmax())
        calls += candidates.alphabet[letter]
        chances.append(float(has[:, letter].mean()))
        has = has[~has[:, letter]]
    return LengthTable(len(candidates), "".join(counts), counts, calls, tuple(chances))


@lru_cache(maxsize=2)
def presence(dictionary: Dictionary) -> dict[str, int]:
    """Return how many words hold each letter, commonest first."""
    counts: Counter[str] = Counter()
    for length in set(dictionary.lengths.tolist()):
        counts.update(_presence_among(dictionary.of_length(length)))
    return commonest_first(counts)


@lru_cache(maxsize=2)
def text_order(dictionary: Dictionary) -> str:
    """Return the letters by how often they occur in running text."""
    by_word = frequencies(dictionary.words, dictionary.spelling)
    by_character = np.repeat(by_word, dictionary.lengths.astype(np.intp))
    totals = np.bincount(code_points("".join(dictionary.words)), by_character)
    return "".join(sorted(dictionary.alphabet, key=lambda letter: -totals[ord(letter)]))
