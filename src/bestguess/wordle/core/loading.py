"""The options that every Wordle function takes, and the game that they describe."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TypedDict, Unpack

import numpy as np

from bestguess import choices
from bestguess.errors import (
    InputError,
    check_choice,
    check_keywords,
    check_range,
    counted,
    examples,
    quoted,
)
from bestguess.wordle.core import priors
from bestguess.wordle.core.game import Game, likeliest_first
from bestguess.wordle.core.rules import MAX_BOARDS, MAX_LENGTH, MAX_ROWS, MIN_LENGTH, default_cap
from bestguess.words.bundled import WORDLE_LISTS, bundled
from bestguess.words.frequency import check_language
from bestguess.words.languages import UNOFFICIAL, language_words
from bestguess.words.reading.wordfile import WordList, WordSource, read_words
from bestguess.words.spelling import Spelling

# A built list keeps this many words, commonest first; past that, wordfreq holds mostly junk.
_BUILT_WORDS = 12_000
_ADVISED_WORDS = 2000  # rarer words are too often local names to be offered as probes


class Options(TypedDict, total=False):
    """Keyword arguments that choose the word list and the rules, named as the flags are."""

    words: choices.WordList | None
    answers: WordSource | None
    guesses: WordSource | None
    lang: str | None
    length: int | None
    accents: choices.Accents | None
    blind: bool
    prior: choices.WordlePrior | None
    sigmoid_centre: float | None
    sigmoid_width: float | None
    past: WordSource | None
    hard: bool
    strict: bool
    max_guesses: int | None


@dataclass(frozen=True)
class _Lists:
    name: str
    answers: WordList
    guesses: frozenset[str]
    spelling: Spelling
    stock: str | None = None
    built: bool = False
    doubtful: frozenset[str] = frozenset()
    notices: tuple[str, ...] = ()


def load_game(
    default: choices.WordList = "nyt", boards: int = 1, /, **options: Unpack[Options]
) -> Game:
    check_keywords(options, Options)
    check_range("boards", boards, 1, MAX_BOARDS)
    name = options.get("words")
    if name is not None and name not in tuple(WORDLE_LISTS):
        raise InputError(
            f"words must be one of {', '.join(WORDLE_LISTS)}, not {quoted(name)}; "
            "your own list goes in --answers"
        )
    given = {key: v for key, v in options.items() if v is not None and v is not False}
    if given.keys() & {"answers", "guesses", "past"}:
        return _build(default, boards, options)
    return _remembered(default, boards, tuple(sorted(given.items())))


@lru_cache(maxsize=12)
def _remembered(
    default: choices.WordList, boards: int, options: tuple[tuple[str, object], ...]
) -> Game:
    return _build(default, boards, dict(options))  # type: ignore[arg-type]


def _build(default: choices.WordList, boards: int, options: Options) -> Game:
    mode = "strict" if options.get("strict") else "hard" if options.get("hard") else "normal"
    if mode != "normal" and boards > 1:
        raise InputError(f"{mode} mode needs a single board")
    cap = options.get("max_guesses")
    cap = default_cap(boards) if cap is None else cap
    check_range("max-guesses", cap, 1, MAX_ROWS)
    return replace(_weigh(_choose_lists(default, options), options), mode=mode, max_guesses=cap)


def _choose_lists(default: choices.WordList, options: Options) -> _Lists:
    name, lang, length = options.get("words"), options.get("lang"), options.get("length")
    spelling = Spelling(lang, options.get("accents"))
    if length is not None:
        check_range("length", length, MIN_LENGTH, MAX_LENGTH)
    if lang is not None:
        check_language(lang)
    if name is not None and (lang not in (None, "en") or length not in (None, 5)):
        raise InputError(
            f"the {name} list is English with 5 letters: drop words, or lang and length"
        )
    if options.get("answers") is not None or options.get("guesses") is not None:
        return _users_lists(options, spelling)
    if name is None and (lang is not None or length not in (None, 5)):
        return _built_lists(replace(spelling, lang=lang or "en"), length or 5)
    return _bundled_lists(name or default, spelling)


def _bundled_lists(name: choices.WordList, spelling: Spelling) -> _Lists:
    answers, guesses = map(bundled, WORDLE_LISTS[name])
    listed = WordList(name, dict.fromkeys(answers, 1.0))
    return _Lists(name, listed, frozenset(guesses), spelling, stock=name)


def _built_lists(spelling: Spelling, length: int) -> _Lists:
    frequency, doubtful = language_words(spelling)
    words = [word for word in frequency if len(word) == length]
    kept = sorted(words, key=lambda word: (word in doubtful, -frequency[word]))[:_BUILT_WORDS]
    sound = [word for word in kept if word not in doubtful] or kept
    if not kept:
        raise InputError(f"wordfreq has no {spelling.lang} word of {length} letters")
    name = f"{spelling.lang}, {length} letters, from wordfreq"
    return _Lists(
        name,
        WordList(name, dict.fromkeys(sound, 1.0)),
        frozenset(kept),
        spelling,
        built=True,
        doubtful=frozenset(kept).difference(sound[:_ADVISED_WORDS]),
        notices=(UNOFFICIAL,),
    )


def _users_lists(options: Options, spelling: Spelling) -> _Lists:
    """The user's files. A bundled list named beside one of them supplies the other."""
    name, length = options.get("words"), options.get("length")
    sources = (options.get("answers"), options.get("guesses"))
    answers, guesses = (None if s is None else read_words(s, spelling) for s in sources)
    if name is not None:
        if answers and guesses:
            raise InputError("words cannot be combined with both answers and guesses")
        stock = _bundled_lists(name, spelling)
        answers = answers or stock.answers
        guesses = guesses or WordList(name, dict.fromkeys(stock.guesses, 1.0))
    lists = [found for found in (answers, guesses) if found]
    length = length or lists[0].commonest_length()
    if not MIN_LENGTH <= length <= MAX_LENGTH:
        raise InputError(
            f"most words in {lists[0].name} have {counted(length, 'letter')}, "
            f"but the limits are {MIN_LENGTH} and {MAX_LENGTH}"
        )
    lists = [found.of_length(length) for found in lists]
    return _Lists(
        " with ".join(dict.fromkeys(found.name for found in lists)),
        lists[0],
        frozenset(word for found in lists for word in found.weights),
        spelling,
        notices=tuple(dict.fromkeys(notice for found in lists for notice in found.notices)),
    )


def _choose_prior(lists: _Lists, options: Options) -> str:
    prior = options.get("prior")
    centre, width = options.get("sigmoid_centre"), options.get("sigmoid_width")
    if centre is not None and not math.isfinite(centre):
        raise InputError(f"sigmoid-centre must be a finite rank, not {centre}")
    if width is not None and not 0 < width < math.inf:
        raise InputError(f"sigmoid-width must be more than 0, not {width}")
    shaped = centre is not None or width is not None
    if prior is not None:
        check_choice("prior", prior, choices.WordlePrior)
        if shaped and prior != "sigmoid":
            raise InputError(f"sigmoid-centre and sigmoid-width do not apply to the {prior} prior")
        if prior == "likely" and options.get("blind"):
            raise InputError("the likely prior uses the answer list, which blind play must not see")
        return prior
    if shaped or options.get("blind") or lists.built:
        return "sigmoid"
    if lists.answers.weighted:
        return "weights"
    return "likely" if lists.stock == "nyt" else "uniform"


def _weigh(lists: _Lists, options: Options) -> Game:
    words, prior = tuple(sorted(lists.guesses)), _choose_prior(lists, options)
    listed = np.array([word in lists.answers.weights for word in words])
    open_ended = options.get("blind") or lists.built or lists.stock == "nyt" or prior == "likely"
    possible = np.ones(len(words), bool) if open_ended else listed
    past, notices = _read_past(options.get("past"), lists)
    weights = priors.past_factors(words, past)
    if prior == "likely":
        weights = priors.likely(words, listed, lists.spelling, weights)
    elif prior == "sigmoid":
        centre, width = options.get("sigmoid_centre"), options.get("sigmoid_width")
        weights *= priors.sigmoid(words, lists.spelling, centre, width)
    elif prior == "weights":
        weights *= [lists.answers.weights.get(word, 0.0) for word in words]
    if lists.built and prior != "uniform":
        weights[~listed] *= priors.DOUBTFUL_FACTOR
    weights[~possible] = 0
    usual = prior == ("likely" if lists.stock == "nyt" else "uniform")
    return Game(
        name=lists.name,
        words=words,
        answers=likeliest_first(np.flatnonzero(possible), weights),
        weights=weights,
        targets=np.flatnonzero(listed),
        spelling=lists.spelling,
        prior=prior,
        doubtful=lists.doubtful,
        stock=lists.stock if usual and not past and not options.get("blind") else None,
        notices=lists.notices + notices,
    )


def _read_past(source: WordSource | None, lists: _Lists) -> tuple[set[str], tuple[str, ...]]:
    if source is None:
        return set(), ()
    past = read_words(source, lists.spelling)
    unknown = [word for word in past.weights if word not in lists.guesses]
    notice = f"{past.name}: ignored {counted(len(unknown), 'word')} that the word list lacks"
    extra = (f"{notice} ({examples(unknown)})",) if unknown else ()
    return set(past.weights), past.notices + extra
