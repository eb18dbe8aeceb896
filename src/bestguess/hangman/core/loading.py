"""The options that every Hangman function takes, and the dictionary that they describe."""

import os
import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Unpack, get_args

import numpy as np

from bestguess.common import choices
from bestguess.common.cache import cached
from bestguess.common.errors import InputError, check_choice, check_keywords, quoted
from bestguess.hangman.core import priors
from bestguess.hangman.core.dictionary import Dictionary, Weights
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import is_entry
from bestguess.words.bundled import bundled, labelled_groups
from bestguess.words.frequency import check_language, corpus, frequencies
from bestguess.words.kinds import Kind
from bestguess.words.languages import UNOFFICIAL, language_words
from bestguess.words.lexicon import look_up
from bestguess.words.reading.wordfile import WordList, WordSource, read_words
from bestguess.words.spelling import Spelling

_DOUBTFUL = 0.05  # the share of its frequency that a name or a foreign word keeps


def load_dictionary(
    usual: choices.HangmanPrior = "picked", /, **options: Unpack[Options]
) -> Dictionary:
    """Load what the options describe. `usual` is the default prior of a built-in dictionary."""
    check_keywords(options, Options)
    source, prior = options.get("dictionary"), options.get("prior")
    spelling = Spelling(options.get("lang"), options.get("accents"))
    if prior is not None:
        check_choice("prior", prior, choices.HangmanPrior)
    if spelling.lang is not None:
        check_language(spelling.lang)
    is_name = isinstance(source, str) and source in get_args(choices.BundledDictionary)
    if source is not None and (not is_name or os.path.isfile(str(source))):
        listed = read_entries(source, spelling, options)
        dictionary, categories = _own(listed, spelling, prior), listed.categories
    elif is_name and not spelling.english:
        raise InputError(f"the {source} dictionary is English: drop dictionary, or lang")
    else:
        prior = prior or ("uniform" if source == "enable" else usual)
        name = str(source or ("everyday" if prior == "picked" else "english"))
        dictionary = _built_in(name, spelling, prior)
        categories = labelled_groups("categories") if spelling.english else {}
    category = options.get("category")
    return dictionary if category is None else _category(dictionary, categories, category)


def read_entries(source: WordSource, spelling: Spelling, options: Options) -> WordList:
    """Read words and phrases. These lose their . and ?, which in a pattern are blanks."""
    column, phrases = options.get("column"), not options.get("split_lines")
    encoding = options.get("encoding")
    listed = read_words(source, spelling, column, is_entry, phrases, encoding=encoding)

    def plain(entry: str) -> str:
        return entry if entry.isalpha() else " ".join(re.sub("[.?!]", " ", entry).split())

    return replace(
        listed,
        weights={plain(entry): weight for entry, weight in listed.weights.items()},
        categories={name: [*map(plain, entries)] for name, entries in listed.categories.items()},
    )


def _weigh(words: Sequence[str], spelling: Spelling, prior: str) -> Weights:
    if prior == "frequency":
        return frequencies(words, spelling)
    if prior == "picked":
        return priors.picked(words, spelling)
    return np.ones(len(words))


def _own(listed: WordList, spelling: Spelling, prior: choices.HangmanPrior | None) -> Dictionary:
    words = sorted(listed.weights)
    prior = prior or ("frequency" if listed.weighted else "uniform")
    estimated = not listed.weighted or prior != "frequency"
    if estimated:
        weights = _weigh(words, spelling, prior)
    else:
        weights = np.array([listed.weights[word] for word in words])
    return Dictionary(
        listed.name, words, weights, spelling, prior, estimated=estimated, notes=listed.notes
    )


@lru_cache(maxsize=3)
def _built_in(name: str, spelling: Spelling, prior: str) -> Dictionary:
    words: Sequence[str]
    if not spelling.english:
        name, words = f"{spelling.lang}, from wordfreq", sorted(language_words(spelling))
    elif name == "everyday":
        english = Dictionary("", bundled("english"), np.empty(0), spelling, prior)
        lacking = (w for w in priors.favourites() if w.isalpha() and not english.holds(w))
        words = sorted([*english.words, *lacking, *priors.outsiders()])
    else:
        words = bundled(name)
    weights = _weigh(words, spelling, prior)
    if prior == "frequency" and not spelling.english:
        weights[look_up(words, spelling).of_kind(Kind.NAME | Kind.ABBREVIATION)] *= _DOUBTFUL

    def supplement(pattern: str) -> Dictionary | None:
        if " " in pattern or "-" in pattern:
            return _phrases() if name == "everyday" else None
        return _contractions(spelling) if "'" in pattern else None

    notes = () if spelling.english else (UNOFFICIAL,)
    return Dictionary(
        name, words, weights, spelling, prior, built_in=True, supplement=supplement, notes=notes
    )


def _from_weights(weights: Mapping[str, float], spelling: Spelling) -> Dictionary:
    words = sorted(weights)
    ordered = np.array([weights[word] for word in words], float)
    return Dictionary("", words, ordered, spelling, "frequency")


@lru_cache(maxsize=1)
def _phrases() -> Dictionary:
    return _from_weights(priors.known_phrases(), Spelling())


@lru_cache(maxsize=3)
def _contractions(spelling: Spelling) -> Dictionary:
    def commonest() -> dict[str, float]:
        return {w: f for w, f in corpus(spelling).items() if "'" in w and f > 3e-7 and is_entry(w)}

    return _from_weights(cached("contractions", repr(spelling), commonest), spelling)


def _category(whole: Dictionary, categories: Mapping[str, list[str]], name: str) -> Dictionary:
    key = name.strip().lower()
    if key not in categories:
        known = f"try {', '.join(list(categories)[:30])}" if categories else "it has none"
        raise InputError(f"{whole.name} has no category {quoted(name)}; {known}")
    words = sorted(set(categories[key]))
    if not whole.built_in:
        weights = whole.weights[[bisect_left(whole.words, word) for word in words]]
    elif whole.prior == "uniform":
        weights = np.ones(len(words))
    else:  # all are familiar, so frequency only breaks ties
        weights = np.maximum(frequencies(words, whole.spelling), 1e-6) ** 0.15
    return replace(
        whole,
        name=f"{whole.name}, {key}",
        words=words,
        weights=weights,
        wider=whole,
        supplement=lambda pattern: None,
    )
