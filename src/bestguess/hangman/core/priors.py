"""How likely a person is to set each word. docs/hangman.md explains the constants."""

import codecs
import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from bestguess.common.cache import cached
from bestguess.hangman.core.dictionary import Weights
from bestguess.words.bundled import built_groups, bundled, labelled_groups
from bestguess.words.frequency import cached_numbers, corpus
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import Mask, look_up
from bestguess.words.rude import rude_words
from bestguess.words.spelling import Spelling

# Tuned on half of a sample of people's secrets, by scripts/fit_picked.py.
FLATTENING = 0.3  # the power that a word's frequency is raised to
CONCRETE = 3
INFLECTED = 0.02
FAVOURITE = 6
# The other factors are judgements.
_TRICKY_FACTOR = 2
_KINDS = {Kind.NOUN: 2, Kind.FUNCTION: 0.02, Kind.NAME: 0.1, Kind.ABBREVIATION: 0.05}
_COMMONEST = 4.7  # on the Zipf scale; a word gains nothing by being commoner still
_RUDE_FACTOR = 1e-4
_PLACE_GROUPS = ("countries", "cities", "places", "languages")
_PLACE_FACTOR = 0.25
# By the group of a phrase. One that is "met" occurs in WordNet's sample of text.
_PHRASES = {"concrete met": 12, "concrete": 2, "other met": 4, "other": 1}
_FAVOURITE_PHRASE = 20
_OUTSIDER_ZIPF = 2.5  # the rarest word that is taken in from outside the dictionary
_OUTSIDER_FACTOR = 0.1
_RUDE_STEMS = codecs.decode(
    "frk kkk snt avtt phz gvgf nff wvmm kivq phpx gubg uvgyre anmv ohggu", "rot13"
).split()
_TRICKY = re.compile("[jqxz]|^[^aeiou]{4,}$")


@cache
def favourites() -> dict[str, float]:
    """Return a factor for each entry of the categories and of the everyday list."""
    groups = labelled_groups("categories") | labelled_groups("everyday")
    places = {entry: _PLACE_FACTOR for name in _PLACE_GROUPS for entry in groups.pop(name)}
    return places | {entry: 1 for group in groups.values() for entry in group}


@cache
def outsiders() -> frozenset[str]:
    """Return the common words that the English dictionary lacks: mostly names and brands."""

    def commonest() -> list[str]:
        known, rude = {*bundled("english"), *favourites()}, rude_words(Spelling())
        # The rude list cannot have every compound, and to leave out a name costs little.
        inside = re.compile("|".join([*(w for w in rude if len(w) > 3), *_RUDE_STEMS]))
        least = 10 ** (_OUTSIDER_ZIPF - 9)
        common = (w for w, f in corpus(Spelling()).items() if f >= least and w not in known)
        words = filter(re.compile("(?=.*[aeiouy])[a-z]{4,}").fullmatch, common)
        return [word for word in words if not inside.search(word)]

    return frozenset(cached("outsiders", "", commonest))


def _favour(words: Sequence[str], spelling: Spelling) -> Weights:
    chosen = favourites() if spelling.english else {}
    return np.array([chosen.get(word, 0.0) for word in words])


def weigh_picked(words: Sequence[str], spelling: Spelling) -> Weights:
    """Return how likely a person is to set each word, up to a constant factor."""
    lexicon = look_up(words, spelling)
    known = lexicon.familiarity(_KINDS | {Kind.CONCRETE: CONCRETE, Kind.INFLECTED: INFLECTED})
    if spelling.english:
        # Some people set a word to win: one with a rare letter, or with Y for its vowel.
        known *= [_TRICKY_FACTOR if _TRICKY.search(word) else 1 for word in words]
        outside = np.array([word in outsiders() for word in words])
        by_fame = _OUTSIDER_FACTOR * np.minimum(lexicon.zipf - 2, 2)
        known[outside] = np.maximum(known, by_fame)[outside]
    known = np.maximum(known, _favour(words, spelling) * _KINDS[Kind.NOUN] * CONCRETE * FAVOURITE)
    flattened = 10 ** (FLATTENING * np.minimum(lexicon.zipf, _COMMONEST))
    return np.asarray(known * flattened * np.where(lexicon.rude, _RUDE_FACTOR, 1))


def picked(words: Sequence[str], spelling: Spelling) -> Weights:
    """Return the weights of `weigh_picked` through the cache, which keeps their logarithms."""

    def derive() -> Weights:
        return np.asarray(np.rint(1000 * np.log10(weigh_picked(words, spelling))))

    return np.power(10.0, cached_numbers("hangman", "picked", words, spelling, derive) / 1000)


def known_phrases() -> Mapping[str, float]:
    """Return the weights of the known phrases and hyphenated words."""
    weights: dict[str, float] = {}
    for group, phrases in built_groups("phrases").items():
        weights.update(dict.fromkeys(phrases, _PHRASES[group]))
    for entry, favour in favourites().items():
        if not entry.isalpha():
            weights[entry] = _FAVOURITE_PHRASE * favour * (4 + weights.get(entry, 0))
    return weights


def fair(words: Sequence[str], spelling: Spelling, rude: bool) -> Mask:
    """Mark the words that a class would accept as a secret.

    English has a list of those. Elsewhere, or if `rude`, they are the familiar base forms.
    """
    if spelling.english and not rude:
        allowed = {word for word, favour in favourites().items() if favour == 1}
        allowed.update(labelled_groups("classroom")["words"])
        return np.array([word in allowed for word in words])
    lexicon = look_up(words, spelling)
    plain = lexicon.familiar & ~lexicon.of_kind(Kind.FUNCTION | Kind.INFLECTED | Kind.INFORMAL)
    return np.asarray((plain | (_favour(words, spelling) == 1)) & (rude | ~lexicon.rude))
