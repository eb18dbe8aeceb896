"""The options of every Hangman function, and then what each command takes besides.

`common/options.py` explains the notation. Each class after `Options` is named after its command,
and its keys after the library function's arguments.
"""

from collections.abc import Sequence
from typing import Annotated, TypedDict, get_args

from bestguess.common import choices
from bestguess.common.options import (
    ADVICE,
    FILES,
    OUTPUT,
    RULES,
    WEIGHTS,
    WORDS,
    Accents,
    Checkpoint,
    Column,
    Encoding,
    FilePath,
    Jobs,
    Lang,
    Option,
    Rude,
    Seed,
    Targets,
    TimeLimit,
    Top,
    TreeToFollow,
    TreeToVerify,
    WordSource,
)

_BUNDLED = ", ".join(get_args(choices.BundledDictionary))
_PATTERN = (
    "Letters and blanks, as in _a___a. A blank is _ . or ?; 6 is six blanks, and 3 5 two words."
)

Lives = Annotated[int, Option("The miss that loses.", "N", RULES, choices.LIVES)]
Missed = Annotated[str, Option("Letters that were called and are not there.", "LETTERS")]
Length = Annotated[int | None, Option("Only words of this many letters.", "N")]
Strategy = Annotated[
    choices.HangmanStrategy, Option("How to choose.", group=ADVICE, default=choices.STRATEGY)
]


class Options(TypedDict, total=False):
    """The keyword arguments that choose the dictionary, named as the flags are."""

    dictionary: Annotated[
        WordSource | None, Option(f"Your file of words, or one of {_BUNDLED}.", "FILE", WORDS)
    ]
    category: Annotated[
        str | None, Option("Such as animals, food or sports, or one of your file's.", "NAME", WORDS)
    ]
    lang: Lang
    accents: Accents
    column: Column
    encoding: Encoding
    split_lines: Annotated[bool, Option("Spaces in a file always part words.", group=FILES)]
    prior: Annotated[choices.HangmanPrior | None, Option("How to weigh words.", group=WEIGHTS)]
    rude: Rude


class Assist(Options, total=False):
    pattern: Annotated[str, Option(_PATTERN, "[PATTERN]", positional=True, many=True)]
    missed: Missed
    lives: Lives
    strategy: Strategy
    top: Top


class Suggest(Options, total=False):
    pattern: Annotated[str, Option(_PATTERN, "PATTERN", required=True, positional=True, many=True)]
    missed: Missed
    lives: Lives
    strategy: Strategy
    top: Top
    exclude: Annotated[str | Sequence[str], Option("Words that were guessed in vain.", "WORD,...")]
    tree: TreeToFollow


class Play(Options, total=False):
    lives: Lives
    length: Length
    level: Annotated[choices.Level | None, Option("How familiar and how hard a word to deal.")]
    adversarial: Annotated[bool, Option("The host dodges your letters.", group=RULES)]
    seed: Seed


class Review(Options, total=False):
    secret: Annotated[
        str, Option("The word, or a phrase in quotes.", "SECRET", required=True, positional=True)
    ]
    letters: Annotated[
        str | Sequence[str],
        Option("As they were called.", "LETTERS", required=True, positional=True, many=True),
    ]
    lives: Lives


class Hardest(Options, total=False):
    length: Length
    targets: Targets
    top: Annotated[
        int | None, Option(f"How many. The default is {choices.RANKED}, or all the targets.", "N")
    ]
    lives: Lives
    jobs: Jobs


class Simulate(Options, total=False):
    strategy: Strategy
    lives: Lives
    length: Length
    targets: Targets
    jobs: Jobs


class Solve(Options, total=False):
    length: Annotated[int, Option("The letters in the word.", "N", required=True)]
    objective: Annotated[
        choices.HangmanObjective, Option("What to minimise.", default=choices.HANGMAN_OBJECTIVE)
    ]
    lives: Lives
    save_tree: Annotated[FilePath | None, Option("Save the strategy, as .json.", "FILE", OUTPUT)]
    checkpoint: Checkpoint
    time_limit: TimeLimit
    jobs: Jobs


class Verify(Options, total=False):
    tree: TreeToVerify
    lives: Annotated[
        int | None, Option("The miss that loses. The default is the tree's.", "N", RULES)
    ]
