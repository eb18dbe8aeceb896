"""The game that the options describe."""

import math
from dataclasses import replace
from functools import lru_cache
from typing import Unpack, get_args

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import (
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
from bestguess.wordle.core.history import known_before, puzzle_number
from bestguess.wordle.core.lists import Lists, choose_lists
from bestguess.wordle.core.narrowing import narrowed
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import MAX_BOARDS, MAX_ROWS, default_cap
from bestguess.words.lexicon import look_up
from bestguess.words.reading.wordfile import Column, WordSource, read_words

# These are dealt with apart from the lists and the prior.
_LATER = ("vocabulary", "rude", "exclude", "known", "has", "lacks", "puzzle", "history")


def load_game(
    default: choices.WordList = "nyt", boards: int = 1, /, **options: Unpack[Options]
) -> Game:
    check_keywords(options, Options)
    check_range("boards", boards, 1, MAX_BOARDS)
    name = options.get("words")
    if name is not None and name not in (names := get_args(choices.WordList)):
        raise InputError(
            f"words must be one of {', '.join(names)}, not {quoted(name)}; "
            "your own list goes in --answers"
        )
    given = {
        k: v for k, v in options.items() if v is not None and v is not False and k not in _LATER
    }
    puzzle = options.get("puzzle")
    number = None if puzzle is None else puzzle_number(puzzle)
    earlier, notice = (
        (frozenset(), "") if number is None else known_before(number, options.get("history"))
    )
    if given.keys() & {"answers", "guesses", "past"}:
        game = _build(default, boards, options, earlier)
    else:
        game = _remembered(default, boards, tuple(sorted(given.items())), earlier)
    if number is not None:
        if not game.has_puzzles:
            raise InputError("the NYT's puzzles are English words of 5 letters: drop puzzle")
        game = replace(game, puzzle=number, notices=(*game.notices, notice))
    return narrowed(game, options)


@lru_cache(maxsize=12)
def _remembered(
    default: choices.WordList,
    boards: int,
    options: tuple[tuple[str, object], ...],
    earlier: frozenset[str],
) -> Game:
    return _build(default, boards, dict(options), earlier)  # type: ignore[arg-type]


def _build(
    default: choices.WordList, boards: int, options: Options, earlier: frozenset[str]
) -> Game:
    mode = "strict" if options.get("strict") else "hard" if options.get("hard") else "normal"
    if mode != "normal" and boards > 1:
        raise InputError(f"{mode} mode needs a single board")
    cap = options.get("max_guesses")
    cap = default_cap(boards) if cap is None else cap
    check_range("max-guesses", cap, 1, MAX_ROWS)
    return replace(
        _weigh(choose_lists(default, options), options, earlier), mode=mode, max_guesses=cap
    )


def _choose_prior(lists: Lists, options: Options) -> str:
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
        if prior.startswith("likely") and options.get("blind"):
            raise InputError("the likely prior uses the answer list, which blind play must not see")
        return prior
    if shaped or options.get("blind"):
        return "sigmoid"
    if lists.answers.weighted:
        return "weights"
    return "likely" if lists.stock == "nyt" or lists.built else "uniform"


def _weigh(lists: Lists, options: Options, earlier: frozenset[str]) -> Game:
    words, prior = tuple(sorted(lists.guesses)), _choose_prior(lists, options)
    listed = np.array([word in lists.answers.weights for word in words])
    open_ended = options.get("blind") or lists.built or lists.stock == "nyt" or "likely" in prior
    possible = np.ones(len(words), bool) if open_ended else listed
    past, notices = _read_past(options.get("past"), options.get("column"), lists)
    past |= earlier
    weights = priors.past_factors(words, past)
    if prior == "likely":
        tail = priors.tail_by_lexicon(look_up(words, lists.spelling), lists.built)
        share = priors.BUILT_TAIL_SHARE if lists.built else priors.TAIL_SHARE
        weights = priors.likely(listed, tail, weights, share, priors.TAIL_MOST)
    elif prior == "likely-v1":
        tail = priors.tail_by_frequency(words, lists.spelling)
        weights = priors.likely(listed, tail, weights, priors.TAIL_SHARE, most=0.5)
    elif prior == "sigmoid":
        centre, width = options.get("sigmoid_centre"), options.get("sigmoid_width")
        weights *= priors.sigmoid(words, lists.spelling, centre, width)
    elif prior == "weights":
        weights *= [lists.answers.weights.get(word, 0.0) for word in words]
    weights[~possible] = 0
    return Game(
        name=lists.name,
        words=words,
        answers=likeliest_first(np.flatnonzero(possible), weights),
        weights=weights,
        targets=np.flatnonzero(listed),
        spelling=lists.spelling,
        prior=prior,
        source="built" if lists.built else lists.stock or "own",
        notices=lists.notices + notices,
    )


def _read_past(
    source: WordSource | None, column: Column, lists: Lists
) -> tuple[set[str], tuple[str, ...]]:
    if source is None:
        return set(), ()
    past = read_words(source, lists.spelling, column)
    unknown = [word for word in past.weights if word not in lists.guesses]
    notice = f"{past.name}: ignored {counted(len(unknown), 'word')} that the word list lacks"
    extra = (f"{notice} ({examples(unknown)})",) if unknown else ()
    return set(past.weights), past.notices + extra
