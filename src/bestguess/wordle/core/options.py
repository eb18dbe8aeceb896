"""The options that every Wordle function takes. `common/options.py` explains the notation."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, TypedDict

from bestguess.common import choices
from bestguess.common.options import (
    ADVICE,
    CLUES,
    FILES,
    RULES,
    WEIGHTS,
    WORDS,
    Accents,
    Column,
    Encoding,
    Lang,
    Option,
    Rude,
    WordSource,
)

Symbols = Annotated[str | None, Option("Digits or signs that count as letters.", "TEXT", FILES)]


class Options(TypedDict, total=False):
    """The keyword arguments that choose the word list and the rules, named as the flags are.

    Attributes:
        history: The NYT's answers by date, which are read only with a `puzzle`. The default is the
            bundled ones. It has no flag, since the command line passes `player.past().answers`.
    """

    words: Annotated[choices.WordList | None, Option("A bundled list.", group=WORDS)]
    lang: Lang
    length: Annotated[int | None, Option("The letters in a word, from 2 to 15.", "N", WORDS)]
    accents: Accents

    answers: Annotated[
        WordSource | None, Option("The possible answers, with or without weights.", "FILE", FILES)
    ]
    guesses: Annotated[WordSource | None, Option("The accepted guesses.", "FILE", FILES)]
    column: Column
    encoding: Encoding
    symbols: Symbols

    puzzle: Annotated[
        date | int | str | None,
        Option("Which of the NYT's puzzles: today, a date, a number, or none.", "DAY", WEIGHTS),
    ]
    history: Mapping[date, str] | None
    past: Annotated[
        WordSource | None, Option("Earlier answers, which become less likely.", "FILE", WEIGHTS)
    ]
    prior: Annotated[choices.WordlePrior | None, Option("How to weigh answers.", group=WEIGHTS)]
    blind: Annotated[bool, Option("Any accepted word may be the answer.", group=WEIGHTS)]
    sigmoid_centre: Annotated[
        float | None,
        Option("The rank by frequency that weighs half.", "RANK", WEIGHTS, choices.SIGMOID_CENTRE),
    ]
    sigmoid_width: Annotated[
        float | None,
        Option("How slowly the weights fall around it.", "RANKS", WEIGHTS, choices.SIGMOID_WIDTH),
    ]

    hard: Annotated[bool, Option("Hard mode: guesses must reuse greens and yellows.", group=RULES)]
    strict: Annotated[bool, Option("Guesses must fit every clue.", group=RULES)]
    max_guesses: Annotated[
        int | None, Option("The cap. The default is 5 more than the boards.", "N", RULES)
    ]
    exclude: Annotated[
        str | Sequence[str], Option("Words that your game rejects.", "WORD,...", RULES, many=True)
    ]

    vocabulary: Annotated[
        choices.Vocabulary | None, Option("The words that advice may name.", group=ADVICE)
    ]
    rude: Rude

    known: Annotated[str, Option("Letters known in place, as in _a_a_.", "PATTERN", CLUES)]
    has: Annotated[str, Option("Letters known to be in the word.", "LETTERS", CLUES)]
    lacks: Annotated[str, Option("Letters known not to be in it.", "LETTERS", CLUES)]


def given(options: Options) -> dict[str, object]:
    """Return the options that are set. A pandas Series has no truth value, so it counts as set."""
    return {
        name: value
        for name, value in options.items()
        if not isinstance(value, str | int | list | tuple | None) or value
    }
