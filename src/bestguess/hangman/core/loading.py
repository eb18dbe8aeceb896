"""The options that every Hangman function takes, and the dictionary that they describe."""

import os
import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import TypedDict, Unpack, get_args

import numpy as np

from bestguess.common import choices
from bestguess.common.cache import cached
from bestguess.common.errors import InputError, check_choice, check_keywords, quoted
from bestguess.hangman.core import priors
from bestguess.hangman.core.dictionary import Dictionary, Weights
from bestguess.hangman.core.rules import is_entry
from bestguess.words.bundled import bundled, labelled_groups
from bestguess.words.frequency import check_language, corpus, frequencies
from bestguess.words.languages import UNOFFICIAL, language_words
from bestguess.words.reading.wordfile import Column, WordList, WordSource, read_words
from bestguess.words.spelling import Spelling


class Options(TypedDict, total=False):
    """Keyword arguments that choose the dictionary, named as the flags are."""

    dictionary: WordSource | None
    category: str | None
    column: Column
    split_lines: bool
    lang: str | None
    accents: choices.Accents | None
    prior: choices.HangmanPrior | None
    rude: bool


def load_dictionary(
    usual: choices.HangmanPrior = "picked", /, **options: Unpack[Options]
) -> Dictionary:
    """`usual` is the command's prior for a stock dictionary."""
    check_keywords(options, Options)
    source, prior, category = (
        options.get("dictionary"),
        options.get("prior"),
        options.get("category"),
    )
    spelling = Spelling(options.get("lang"), options.get("accents"))
    if prior is not None:
        check_choice("prior", prior, choices.HangmanPrior)
    if spelling.lang is not None:
        check_language(spelling.lang)
    named = isinstance(source, str) and source in get_args(choices.BundledDictionary)
    if source is not None and not (named and not os.path.isfile(str(source))):
        listed = read_entries(source, spelling, options)
        dictionary, categories = _users(listed, spelling, prior), listed.categories
    elif named and not spelling.english:
        raise InputError(f"the {source} dictionary is English: drop dictionary, or lang")
    else:
        prior = prior or ("uniform" if source == "enable" else usual)
        name = str(source or ("everyday" if prior == "picked" else "english"))
        dictionary = _stock(name, spelling, prior)
        categories = labelled_groups("categories") if spelling.english else {}
    return dictionary if category is None else _category(dictionary, categories, category)


def read_entries(source: WordSource, spelling: Spelling, options: Options) -> WordList:
    """A pattern takes . and ? for blanks, so phrases are kept without them."""
    listed = read_words(
        source, spelling, options.get("column"), is_entry, not options.get("split_lines")
    )

    def plain(entry: str) -> str:
        return entry if entry.isalpha() else " ".join(re.sub("[.?!]", " ", entry).split())

    return replace(
        listed,
        weights={plain(entry): weight for entry, weight in listed.weights.items()},
        categories={name: [*map(plain, entries)] for name, entries in listed.categories.items()},
    )


def _weigh(words: Sequence[str], spelling: Spelling, prior: str, built: bool = False) -> Weights:
    if prior == "frequency":
        return priors.by_frequency(words, spelling, built)
    return priors.picked(words, spelling) if prior == "picked" else np.ones(len(words))


def _users(listed: WordList, spelling: Spelling, prior: choices.HangmanPrior | None) -> Dictionary:
    words, prior = sorted(listed.weights), prior or ("frequency" if listed.weighted else "uniform")
    own = listed.weighted and prior == "frequency"
    weights = (
        np.array([listed.weights[w] for w in words]) if own else _weigh(words, spelling, prior)
    )
    return Dictionary(listed.name, words, weights, spelling, prior, False, listed.notices, not own)


@lru_cache(maxsize=3)
def _stock(name: str, spelling: Spelling, prior: str) -> Dictionary:
    words: Sequence[str]
    if not spelling.english:
        name, words = f"{spelling.lang}, from wordfreq", sorted(language_words(spelling))
    elif name == "everyday":
        english = Dictionary("", bundled("english"), np.empty(0), spelling, prior)
        lacking = (w for w in priors.favourites() if " " not in w and not english.holds(w))
        words = sorted([*english.words, *lacking, *priors.outsiders()])
    else:
        words = bundled(name)
    weights, notices = (
        _weigh(words, spelling, prior, not spelling.english),
        (UNOFFICIAL,) * (not spelling.english),
    )
    supplement = partial(_supplement, spelling, name == "everyday")
    return Dictionary(name, words, weights, spelling, prior, True, notices, supplement=supplement)


def _supplement(spelling: Spelling, phrases: bool, pattern: str) -> Dictionary | None:
    if " " in pattern:
        return _phrases() if phrases else None
    return _contractions(spelling) if "'" in pattern else None


def _of(weights: Mapping[str, float], spelling: Spelling) -> Dictionary:
    words = sorted(weights)
    return Dictionary(
        "", words, np.array([weights[w] for w in words], float), spelling, "frequency"
    )


@lru_cache(maxsize=1)
def _phrases() -> Dictionary:
    return _of(priors.known_phrases(), Spelling())


@lru_cache(maxsize=3)
def _contractions(spelling: Spelling) -> Dictionary:
    def commonest() -> dict[str, float]:
        return {w: f for w, f in corpus(spelling).items() if "'" in w and f > 3e-7 and is_entry(w)}

    return _of(cached("contractions", repr(spelling), commonest), spelling)


def _category(whole: Dictionary, categories: Mapping[str, list[str]], name: str) -> Dictionary:
    key = name.strip().lower()
    if key not in categories:
        known = f"try {', '.join(list(categories)[:30])}" if categories else "it has none"
        raise InputError(f"{whole.name} has no category {quoted(name)}; {known}")
    words = sorted(set(categories[key]))
    if whole.built_in:  # all are familiar, so frequency only breaks ties
        weights = np.maximum(frequencies(words, whole.spelling), 1e-6) ** (
            0.15 * (whole.prior != "uniform")
        )
    else:
        weights = whole.weights[[bisect_left(whole.words, word) for word in words]]
    rest = (whole.spelling, whole.prior, whole.built_in, whole.notices, whole.estimated)
    return Dictionary(f"{whole.name}, {key}", words, weights, *rest, wider=whole)
