"""The choices and defaults that both an option's declaration and the library's functions name.

Nothing here may import numpy: `--help` reads it.
"""

from typing import Final, Literal

Accents = Literal["fold", "keep"]
WordList = Literal["nyt", "nyt-2309", "original", "primes", "equations"]
WordlePrior = Literal["uniform", "sigmoid", "likely"]
Vocabulary = Literal["familiar", "all"]
WordleStrategy = Literal["entropy", "expected", "lookahead", "search"]
WordleObjective = Literal["total", "score", "wins"]
Corpus = Literal["wordfreq", "norvig"]
ProgramObjective = Literal["feasible", "frequency", "log-frequency"]
OpenerObjective = Literal[ProgramObjective, "identify"]
Habit = Literal["gamble", "risk", "clue", "chance", "illegal", "information", "finish"]
HangmanPrior = Literal["uniform", "frequency", "picked"]
BundledDictionary = Literal["everyday", "english", "enable"]
Level = Literal["easy", "medium", "hard"]
LetterOrder = Literal["text", "presence", "length", "first-hit"]
HangmanStrategy = Literal[LetterOrder, "greedy", "search"]
HangmanObjective = Literal["losses", "misses"]

STRATEGY: Final = "search"
TOP: Final = 5
BOARDS: Final = 1
SEED: Final = 0
HINT_LEVEL: Final = 1
HINT_LEVELS: Final = 4
RANKED: Final = 10
COSTLIEST: Final = 10
CORPUS: Final = "wordfreq"
OPENER_COUNT: Final = 4
OPENER_SETS: Final = 1
OPENER_OBJECTIVE: Final = "log-frequency"
SIGMOID_CENTRE: Final = 3000
SIGMOID_WIDTH: Final = 600
PAST_SOURCE: Final = "https://www.nytimes.com/svc/wordle/v2"
LIVES: Final = 6
HANGMAN_OBJECTIVE: Final = "losses"
