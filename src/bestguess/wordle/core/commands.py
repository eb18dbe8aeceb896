"""What each Wordle command takes, besides `Options`. `common/options.py` explains the notation.

Each class is named after its command, and its keys after the library function's arguments.
"""

from collections.abc import Sequence
from typing import Annotated, TypedDict

from bestguess.common import choices
from bestguess.common.options import (
    ADVICE,
    EFFORT,
    OUTPUT,
    RULES,
    WISHES,
    WORDS,
    Accents,
    Checkpoint,
    FilePath,
    Jobs,
    Lang,
    Option,
    Seed,
    Targets,
    TimeLimit,
    Top,
    TreeToFollow,
    TreeToVerify,
    WordSource,
)
from bestguess.wordle.core.options import Options, Symbols

Words = str | Sequence[str]
_ROW = "A word and its colours, as crane:BYBBG or crane BYBBG. G is green, Y yellow and B grey."

Rows = Annotated[Sequence[str], Option(_ROW, "[ROW]...", positional=True, many=True)]
Word = Annotated[str, Option("The word in question.", "WORD", required=True, positional=True)]
Image = Annotated[FilePath | None, Option("Take the rows from a screenshot.", "FILE")]
Boards = Annotated[int, Option("Boards played at once, up to 32.", "N", RULES, choices.BOARDS)]
Opener = Annotated[Words, Option("Play these words first.", "WORD,...")]
Cluster = Annotated[str | None, Option("A dask scheduler to share the work.", "ADDRESS", EFFORT)]
Strategy = Annotated[
    choices.WordleStrategy, Option("How to choose.", group=ADVICE, default=choices.STRATEGY)
]
Objective = Annotated[
    choices.WordleObjective,
    Option(
        "The fewest guesses with no loss (total, the default), the same with losses allowed "
        "(score, solve's default for a puzzle), or the most games won (wins)."
    ),
]
SaveTree = Annotated[
    FilePath | None, Option("Save the strategy, as .json or as text (.tree, .txt).", "FILE", OUTPUT)
]


class Assist(Options, total=False):
    top: Top
    strategy: Strategy
    boards: Boards
    jobs: Jobs


class Suggest(Assist, total=False):
    rows: Rows
    image: Image
    tree: TreeToFollow


class Hint(Options, total=False):
    rows: Rows
    level: Annotated[
        int,
        Option("1: words left. 2: letters. 3: a fact. 4: a word.", "N", default=choices.HINT_LEVEL),
    ]
    jobs: Jobs


class Explain(Options, total=False):
    word: Word
    rows: Rows


class Check(Options, total=False):
    word: Annotated[
        Words, Option("The word, or several.", "WORD[,WORD...]", required=True, positional=True)
    ]
    rows: Rows
    jobs: Jobs


class Review(Options, total=False):
    played: Annotated[
        str,
        Option(
            "The words played, with or without colours.", "[ROW]...", positional=True, many=True
        ),
    ]
    image: Image
    answer: Annotated[str | None, Option("The answer, if it is not the last guess.", "WORD")]
    jobs: Jobs


class Grade(Options, total=False):
    games: Annotated[
        FilePath, Option("A log, a spreadsheet or a chat.", "FILE", required=True, positional=True)
    ]
    by: Annotated[str | None, Option("Sum up by this field, such as player or model.", "FIELD")]
    time_limit: TimeLimit
    jobs: Jobs


class Play(Options, total=False):
    rows: Rows
    boards: Boards
    adversarial: Annotated[bool, Option("The host dodges your guesses.", group=RULES)]
    answer: Annotated[str | None, Option("The word to be found, in place of a random one.", "WORD")]
    seed: Seed


class Difficulty(Options, total=False):
    word: Annotated[
        Words, Option("The default is the whole list.", "[WORD]...", positional=True, many=True)
    ]
    jobs: Jobs


class Feedback(TypedDict, total=False):
    guess: Annotated[str, Option("The word played.", "GUESS", required=True, positional=True)]
    answer: Annotated[str, Option("The secret word.", "ANSWER", required=True, positional=True)]
    lang: Lang
    accents: Accents
    symbols: Symbols


class OpenerOptions(Options, total=False):
    """`Options`, with the corpus and a player's wishes for a set of openers.

    Attributes:
        history: The NYT's answers by date, as in `Options`.
    """

    frequencies: Annotated[
        choices.Corpus | WordSource,
        Option("The corpus: your file, or a named one.", "SOURCE", WORDS, choices.CORPUS),
    ]
    any_word: Annotated[bool, Option("Allow words that the game rejects.", group=WISHES)]
    require: Annotated[Words, Option("Words that it must have.", "WORD,...", WISHES, many=True)]
    ban: Annotated[Words, Option("Words that it must not have.", "WORD,...", WISHES, many=True)]
    require_letters: Annotated[str, Option("Letters that it must have.", "LETTERS", WISHES)]
    ban_letters: Annotated[str, Option("Letters that it must not have.", "LETTERS", WISHES)]
    min_zipf: Annotated[
        float | None, Option("Only words this common; 3 is familiar.", "ZIPF", WISHES)
    ]


class Openers(OpenerOptions, total=False):
    count: Annotated[int, Option("Words in a set, 1 to 5.", "N", default=choices.OPENER_COUNT)]
    top: Annotated[int, Option("How many different sets.", "N", default=choices.OPENER_SETS)]
    objective: Annotated[
        choices.OpenerObjective, Option("What to maximise.", default=choices.OPENER_OBJECTIVE)
    ]
    evaluate: Annotated[
        Sequence[Words], Option("Score this set. Repeat it to compare.", "WORD,...", many=True)
    ]
    always_win: Annotated[bool, Option("Only sets that can always be finished.", group=WISHES)]
    crib: Annotated[bool, Option("Print what to play next, by the colours.")]
    save_model: Annotated[
        FilePath | None, Option("Save the integer program as an LP file.", "FILE", OUTPUT)
    ]
    time_limit: TimeLimit
    jobs: Jobs


class Simulate(Options, total=False):
    strategy: Annotated[
        choices.WordleStrategy | str,
        Option("Your own as MODULE:FUNCTION, or one of ours.", default=choices.STRATEGY),
    ]
    opener: Opener
    targets: Targets
    puzzles: Annotated[str | None, Option("Replay real days, each with its own past.", "FROM..TO")]
    boards: Boards
    games: Annotated[int | None, Option("Play a random draw of this many games.", "N")]
    seed: Annotated[int, Option("The seed of that draw.", "N", default=choices.SEED)]
    save_tree: SaveTree
    jobs: Jobs


class Compare(Options, total=False):
    strategies: Annotated[
        Sequence[str | FilePath],
        Option(
            "A built-in name, MODULE:FUNCTION or a tree's file.",
            "STRATEGY...",
            required=True,
            positional=True,
            many=True,
        ),
    ]
    opener: Opener
    top: Annotated[int, Option("Costly positions to find.", "N", default=choices.COSTLIEST)]
    time_limit: TimeLimit
    jobs: Jobs


class Solve(Options, total=False):
    rows: Rows
    opener: Opener
    objective: Objective
    save_tree: SaveTree
    certificate: Annotated[
        FilePath | None, Option("Save a proof that verify can check.", "FILE", OUTPUT)
    ]
    checkpoint: Checkpoint
    cluster: Cluster
    time_limit: TimeLimit
    jobs: Jobs


class Rank(Options, total=False):
    rows: Rows
    top: Annotated[int | None, Option("How many openers.", "N", default=choices.RANKED)]
    openers: Annotated[WordSource | None, Option("Rank only the words of this file.", "FILE")]
    objective: Objective
    pairs: Annotated[bool, Option("Rank two words that are always both played.")]
    require: Annotated[str | None, Option("One word of each pair.", "WORD")]
    measures: Annotated[bool, Option("Show a table of every measure.")]
    checkpoint: Checkpoint
    cluster: Cluster
    time_limit: TimeLimit
    jobs: Jobs


class Verify(Options, total=False):
    tree: TreeToVerify
