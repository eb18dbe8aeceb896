"""Making the game that the options describe."""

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
from bestguess.wordle.core.answer_model import answer_chances
from bestguess.wordle.core.game import Game, Weights, likeliest_first
from bestguess.wordle.core.history import Puzzle, known_before, past_notice, puzzle_number
from bestguess.wordle.core.lists import Lists, choose_lists, read_list
from bestguess.wordle.core.narrowing import narrowed
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import MAX_BOARDS, MAX_ROWS, default_cap
from bestguess.wordle.core.word_table import word_table
from bestguess.words.reading.wordfile import WordList

# These apply after the lists are weighed, so games that differ only in them share that work.
_LATER = ("vocabulary", "rude", "exclude", "known", "has", "lacks", "past", "puzzle", "history")
_DAYS_PER_OPENING = 30


def load_game(
    default: choices.WordList = "nyt", boards: int = 1, /, **options: Unpack[Options]
) -> Game:
    """Return the game for these options. `default` is the list to use if they name none."""
    check_keywords(options, Options)
    check_range("boards", boards, 1, MAX_BOARDS)
    name = options.get("words")
    if name is not None and name not in (names := get_args(choices.WordList)):
        raise InputError(
            f"words must be one of {', '.join(names)}, not {quoted(name)}",
            remedy="; your own list goes in --answers",
        )
    given = {
        key: value
        for key, value in options.items()
        if value is not None and value is not False and key not in _LATER
    }
    if given.keys() & {"answers", "guesses"}:
        game = _build(default, boards, options)
    else:
        game = _remembered(default, boards, tuple(sorted(given.items())))
    if (puzzle := _named_puzzle(options)) is not None:
        number = puzzle_number(puzzle)
        game = _on_day(game, number, tuple(known_before(number, options.get("history")).items()))
    if (past := options.get("past")) is not None:
        game = _with_earlier_words(game, read_list(past, game.spelling, options))
    return narrowed(game, options)


def list_to_prove(options: Options) -> choices.WordList:
    """Return the default list of `solve`: the 2,309 answers, or on a given day every word."""
    return "nyt-2309" if _named_puzzle(options) is None else "nyt"


def _named_puzzle(options: Options) -> Puzzle | None:
    puzzle = options.get("puzzle")
    return None if str(puzzle).strip().lower() == "none" else puzzle


def opening_game(game: Game) -> Game:
    """Return the game on which this one's first guess is chosen and graded.

    That is the game itself, except for a day's puzzle. One more answer hardly moves the best
    openers, and searching for them is slow, so they are chosen afresh only once in 30 known days.
    """
    plain_puzzle = game.prior == "likely" and not game.undated_past and game.forgetful is not None
    if not plain_puzzle or len(game.answers) < len(game.words):
        return game
    earlier = game.past[: len(game.past) // _DAYS_PER_OPENING * _DAYS_PER_OPENING]
    return _on_day(game.without_past, earlier[-1][0] + 1 if earlier else 0, earlier)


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
    return replace(_weigh(choose_lists(default, options), options), mode=mode, max_guesses=cap)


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
        if prior == "likely" and options.get("blind"):
            raise InputError("the likely prior uses the answer list, which blind play must not see")
        return prior
    if shaped or options.get("blind"):
        return "sigmoid"
    if lists.answers.weighted:
        return "weights"
    return "likely" if lists.bundled == "nyt" or lists.built else "uniform"


def _weigh(lists: Lists, options: Options) -> Game:
    table = word_table(tuple(sorted(lists.guesses)), lists.spelling)
    listed, prior = table.among(lists.answers.weights), _choose_prior(lists, options)
    weights = np.ones(len(table.words))
    if prior == "likely":
        weights = priors.likely(listed, table.lexicon, lists.built, weights)
    elif prior == "sigmoid":
        centre, width = options.get("sigmoid_centre"), options.get("sigmoid_width")
        weights = priors.sigmoid(table.words, lists.spelling, centre, width)
    elif prior == "weights":
        weights *= [lists.answers.weights.get(word, 0.0) for word in table.words]
    any_word = options.get("blind") or lists.built or lists.bundled == "nyt" or prior == "likely"
    possible = np.ones(len(table.words), bool) if any_word else listed
    weights[~possible] = 0
    return Game(
        name=lists.name,
        words=table.words,
        answers=likeliest_first(np.flatnonzero(possible), weights),
        weights=weights,
        targets=np.flatnonzero(listed),
        spelling=lists.spelling,
        prior=prior,
        source="built" if lists.built else lists.bundled or "own",
        notes=lists.notes,
    )


@lru_cache(maxsize=8)
def _on_day(game: Game, number: int, earlier: tuple[tuple[int, str], ...]) -> Game:
    """Return the game as the NYT's puzzle of a day, weighed by the answer model."""
    if not game.has_puzzles:
        raise InputError("the NYT's puzzles are English words of 5 letters: drop puzzle")
    chances = answer_chances(game.table, game.listed, dict(earlier), number)
    if game.prior == "likely":
        # Rounded, so that every platform's arithmetic gives the same game.
        mantissas, exponents = np.frexp(chances / chances.max())
        weights = np.ldexp(mantissas.round(4), exponents)
    else:
        # Another prior takes from the model only how much less likely a repeat is.
        used = game.among([word for _, word in earlier])
        fresh = game.listed & ~used
        factor = chances[used].mean() / chances[fresh].mean() if used.any() and fresh.any() else 1
        weights = game.weights * np.where(used, min(float(f"{factor:.2g}"), 1), 1)
    notes = (*game.notes, past_notice(number, len(earlier)))
    return replace(_knowing(game, weights), puzzle=number, past=earlier, notes=notes)


def _with_earlier_words(game: Game, listed: WordList) -> Game:
    """Return the game with some earlier answers, whose days are not known, made less likely."""
    notes = game.notes + listed.notes
    if unknown := [word for word in listed.weights if word not in game.index]:
        ignored = f"ignored {counted(len(unknown), 'word')} that the word list lacks"
        notes += (f"{listed.name}: {ignored} ({examples(unknown)})",)
    undated = frozenset(listed.weights).difference(game.last_used)
    factors = np.where(game.among(undated), priors.PAST_FACTOR, 1.0)
    weights = game.weights * factors
    if game.prior == "likely" and game.puzzle is None:  # the tail keeps its share
        weights = priors.likely(game.listed, game.table.lexicon, game.source == "built", factors)
    return replace(_knowing(game, weights), undated_past=undated, notes=notes)


def _knowing(game: Game, weights: Weights) -> Game:
    """Return the game with weights that know the past. Grading needs the other too."""
    return replace(game.reweighted(weights), forgetful=game.without_past)
