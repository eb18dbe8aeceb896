"""The options that every Wordle function takes."""

from collections.abc import Sequence
from typing import TypedDict

from bestguess.common import choices
from bestguess.wordle.core.history import History, Puzzle
from bestguess.words.reading.wordfile import Column, WordSource


class Options(TypedDict, total=False):
    """Keyword arguments that choose the word list and the rules, named as the flags are."""

    words: choices.WordList | None
    answers: WordSource | None
    guesses: WordSource | None
    column: Column
    lang: str | None
    length: int | None
    accents: choices.Accents | None
    symbols: str | None
    blind: bool
    prior: choices.WordlePrior | None
    sigmoid_centre: float | None
    sigmoid_width: float | None
    past: WordSource | None
    puzzle: Puzzle | None
    history: History | None  # read only with a puzzle; by default the bundled snapshot
    hard: bool
    strict: bool
    max_guesses: int | None
    vocabulary: choices.Vocabulary | None
    rude: bool
    exclude: str | Sequence[str]
    known: str
    has: str
    lacks: str


def given(options: Options) -> dict[str, object]:
    """The options that are set. A pandas Series has no truth value, so none is asked for one."""
    return {
        name: value
        for name, value in options.items()
        if not isinstance(value, str | int | list | tuple | None) or value
    }
