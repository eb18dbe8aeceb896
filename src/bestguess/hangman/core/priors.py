"""How likely a person is to set each word. docs/hangman.md explains the constants."""

import codecs
import re
from collections.abc import Mapping, Sequence
from functools import cache

import numpy as np

from bestguess.common.cache import cached, digest
from bestguess.hangman.core.dictionary import Weights
from bestguess.words.bundled import built_groups, bundled, labelled_groups
from bestguess.words.frequency import cached_numbers, corpus, frequencies
from bestguess.words.kinds import Kind
from bestguess.words.lexicon import Mask, look_up
from bestguess.words.rude import rude_words
from bestguess.words.spelling import Spelling

# Tuned on half of a sample of people's secrets, by scripts/fit_picked.py.
FLATTENING, CONCRETE, INFLECTED, FAVOURITE = 0.3, 3, 0.02, 6
# By judgement.
_HARD = 2
_KINDS = {Kind.NOUN: 2, Kind.FUNCTION: 0.02, Kind.NAME: 0.1, Kind.ABBREVIATION: 0.05}
_COMMONEST = 4.7  # on the Zipf scale; a word gains nothing by being commoner still
_RUDE = 1e-4
_PLACES, _PLACE = ("countries", "cities", "places", "languages"), 0.25
_DOUBTFUL = 0.05  # of its frequency is left to what looks like a name or a foreign word
_PHRASES = {"concrete met": 12, "concrete": 2, "other met": 4, "other": 1}
_FAVOURITE_PHRASE = 20
_OUTSIDER_ZIPF, OUTSIDER = 2.5, 0.1  # the rarest word from outside the dictionary, and their weight
_RUDE_STEMS = codecs.decode(
    "frk kkk snt avtt phz gvgf nff wvmm kivq phpx gubg uvgyre anmv ohggu", "rot13"
).split()
_TRICKY = re.compile("[jqxz]|^[^aeiou]{4,}$")


@cache
def favourites() -> dict[str, float]:
    """The words and phrases of the categories, and the everyday ones that dictionaries lack."""
    groups = labelled_groups("categories") | labelled_groups("everyday")
    places = {entry: _PLACE for name in _PLACES for entry in groups.pop(name)}
    return places | {entry: 1 for group in groups.values() for entry in group}


@cache
def outsiders() -> frozenset[str]:
    """Common words that the English dictionary lacks, which are mostly names and brands."""

    def commonest() -> list[str]:
        known, rude = {*bundled("english"), *favourites()}, rude_words(Spelling())
        # The rude list cannot have every compound, and to leave out a name costs little.
        inside = re.compile("|".join([*(w for w in rude if len(w) > 3), *_RUDE_STEMS]))
        least = 10 ** (_OUTSIDER_ZIPF - 9)
        common = (w for w, f in corpus(Spelling()).items() if f >= least and w not in known)
        words = filter(re.compile("(?=.*[aeiouy])[a-z]{4,}").fullmatch, common)
        return [word for word in words if not inside.search(word)]

    return frozenset(cached("outsiders", "", commonest))


def by_frequency(words: Sequence[str], spelling: Spelling, built: bool) -> Weights:
    weights = frequencies(words, spelling)
    if built:
        weights[look_up(words, spelling).of_kind(Kind.NAME | Kind.ABBREVIATION)] *= _DOUBTFUL
    return weights


def _favour(words: Sequence[str], spelling: Spelling) -> Weights:
    chosen = favourites() if spelling.english else {}
    return np.array([chosen.get(word, 0.0) for word in words])


def weigh_picked(words: Sequence[str], spelling: Spelling) -> Weights:
    lexicon = look_up(words, spelling)
    known = lexicon.familiarity(_KINDS | {Kind.CONCRETE: CONCRETE, Kind.INFLECTED: INFLECTED})
    # Some people set a word to win: one with a rare letter, or with Y for its vowel.
    if spelling.english:
        known *= [_HARD if _TRICKY.search(word) else 1 for word in words]
        outside = np.array([word in outsiders() for word in words])
        known[outside] = np.maximum(known, OUTSIDER * np.minimum(lexicon.zipf - 2, 2))[outside]
    known = np.maximum(known, _favour(words, spelling) * _KINDS[Kind.NOUN] * CONCRETE * FAVOURITE)
    flattened = 10 ** (FLATTENING * np.minimum(lexicon.zipf, _COMMONEST))
    return np.asarray(known * flattened * np.where(lexicon.rude, _RUDE, 1))


def picked(words: Sequence[str], spelling: Spelling) -> Weights:
    key = digest(repr(spelling), "\n".join(words))
    millibels = cached_numbers(
        "picked", key, lambda: np.rint(1000 * np.log10(weigh_picked(words, spelling)))
    )
    return np.power(10.0, millibels / 1000)


def known_phrases() -> Mapping[str, float]:
    weights = {
        p: _PHRASES[kind] for kind, phrases in built_groups("phrases").items() for p in phrases
    }
    liked = {phrase: favour for phrase, favour in favourites().items() if " " in phrase}
    return weights | {p: _FAVOURITE_PHRASE * x * (4 + weights.get(p, 0)) for p, x in liked.items()}


def fair(words: Sequence[str], spelling: Spelling, rude: bool) -> Mask:
    """The words that a class would accept.

    English has a list of those. Elsewhere, or if `rude`, they are the familiar base forms.
    """
    if spelling.english and not rude:
        allowed = {
            *labelled_groups("classroom")["words"],
            *(w for w, x in favourites().items() if x == 1),
        }
        return np.array([word in allowed for word in words])
    lexicon = look_up(words, spelling)
    plain = lexicon.familiar & ~lexicon.of_kind(Kind.FUNCTION | Kind.INFLECTED | Kind.INFORMAL)
    return np.asarray((plain | (_favour(words, spelling) == 1)) & (rude | ~lexicon.rude))
