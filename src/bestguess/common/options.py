"""How an option is declared, and the options that both games have.

An option is one key of a TypedDict, annotated with an `Option`:

    hard: Annotated[bool, Option("Play in hard mode.", group=RULES)]

That line is the library's keyword `hard=` and the flag `--hard`. On the routes that list it, it is
also a key of the request, and so of the page's types. An option that a user leaves out is not
passed on, so the library's own default applies everywhere.

Nothing here may import numpy, since `--help` reads it, nor pydantic, which the browser lacks.
"""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin, get_type_hints

from bestguess.common import choices

FilePath = str | os.PathLike[str]
WordSource = FilePath | Iterable[str] | Mapping[str, float]

# The headings of `--help`, in order. An option with no group comes before them all.
RULES = "Rules"
CLUES = "Clues without rows"
WORDS = "Word list"
FILES = "Your own words"
WEIGHTS = "Likely answers"
ADVICE = "Advice"
WISHES = "Wishes for the set"
EFFORT = "Time and computers"
OUTPUT = "Output"
GROUPS = (RULES, CLUES, WORDS, FILES, WEIGHTS, ADVICE, WISHES, EFFORT, OUTPUT)


@dataclass(frozen=True)
class Option:
    """What the command line and the routes must know of an option, besides its name and type.

    Attributes:
        help: One or two sentences. The choices of a `Literal` type are added to them.
        metavar: What `--help` calls the value, such as `N`.
        group: The heading under which `--help` lists it.
        default: The library's default, to show in the help and in the schema.
        required: Whether the library has no default for it.
        positional: Whether the command line takes it as an argument, with no flag.
        many: Whether the command line takes several values. A `str` gets them joined by spaces.
    """

    help: str
    metavar: str | None = None
    group: str | None = None
    default: object = None
    required: bool = False
    positional: bool = False
    many: bool = False


@cache
def declared(options: type) -> dict[str, tuple[Any, Option]]:
    """Return the type and the `Option` of each key. A key with no `Option` is for Python alone."""
    hints = get_type_hints(options, include_extras=True)
    return {name: get_args(hint) for name, hint in hints.items() if get_origin(hint) is Annotated}


def alternatives(kind: Any) -> tuple[Any, ...]:
    """Return the members of a union, or any other type by itself."""
    return get_args(kind) if get_origin(kind) in (Union, UnionType) else (kind,)


def is_path(kind: Any) -> bool:
    """Return whether a string that is given for this type may name a file."""
    return os.PathLike[str] in alternatives(kind)


Lang = Annotated[str | None, Option("A language code, such as es, de or ru.", "CODE", WORDS)]
Accents = Annotated[
    choices.Accents | None,
    Option("Whether é is its own letter. The default is as in the language's games.", group=WORDS),
]
Column = Annotated[
    str | int | None, Option("The column or key of a file that holds the words.", "NAME|N", FILES)
]
Encoding = Annotated[
    str | None,
    Option("The encoding of your files, such as cp1251. By default it is detected.", "NAME", FILES),
]
Rude = Annotated[bool, Option("Show, deal and advise rude words too.", group=ADVICE)]
Targets = Annotated[WordSource | None, Option("Play the words of this file.", "FILE")]
Top = Annotated[int, Option("How many to list.", "N", default=choices.TOP)]
Seed = Annotated[int | None, Option("The same seed gives the same game.", "N")]
Jobs = Annotated[int | None, Option("Threads to use. The default is one a core.", "N", EFFORT)]
TimeLimit = Annotated[
    float | None, Option("Stop after this long, with the best found so far.", "SECONDS", EFFORT)
]
Checkpoint = Annotated[
    FilePath | None, Option("Save the progress here, and resume from it.", "FILE", EFFORT)
]
TreeToFollow = Annotated[FilePath | None, Option("Follow a saved strategy.", "FILE", ADVICE)]
TreeToVerify = Annotated[
    FilePath, Option("A saved strategy tree.", "TREE", required=True, positional=True)
]
