"""Hangman strategy trees, and their JSON files. docs/formats.md describes the format."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args

from bestguess.common import choices
from bestguess.common.errors import InputError, check_choice, quoted
from bestguess.common.results import Result
from bestguess.common.storage import FilePath, check_output, parse_json, read_text, write_atomically
from bestguess.engine import treefile
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.rules import BLANK, check_lives, hide
from bestguess.words.reading.weights import checked_weight
from bestguess.words.spelling import is_letter, is_word

FORMAT, VERSION = "bestguess-hangman-tree", 1


@dataclass(frozen=True)
class Tree(Result):
    """A Hangman strategy.

    Attributes:
        letter: The letter to call.
        branches: By where the letter fell, as in `_a_`: the next call, or the one word left.
    """

    letter: str
    branches: dict[str, "Tree | str"] = field(default_factory=dict)


@dataclass(frozen=True)
class SavedTree:
    """A tree, with the words that it is for and the value that it claims."""

    word_list: str
    objective: str
    lives: int
    value: float
    words: dict[str, float]
    tree: Tree | str


def places(letter: str, word: str) -> str:
    """Return where a letter is in a word, as in `_a_a_a`. All blanks is a miss."""
    return "".join(c if c == letter else BLANK for c in word)


def tree_from_paths(paths: Mapping[str, str]) -> Tree | str:
    """Return the tree of the letters called against each word, until it alone is left."""
    root: dict[str, Tree | str] = {}
    for word, letters in paths.items():
        _check_depth(len(letters))
        branches, shown = root, ""
        for letter in letters:
            node = branches.setdefault(shown, Tree(letter))
            assert isinstance(node, Tree)
            branches, shown = node.branches, places(letter, word)
        branches[shown] = word
    return root[""]


def check_format(path: FilePath) -> None:
    treefile.check_suffix(path, "a Hangman tree", ".json")


def _check_depth(depth: int) -> None:
    if depth > treefile.MAX_DEPTH:
        raise InputError(f"the tree is over the limit of {treefile.MAX_DEPTH} letters deep")


def _to_record(tree: Tree | str) -> Any:
    if isinstance(tree, str):
        return tree
    branches = {shown: _to_record(b) for shown, b in sorted(tree.branches.items())}
    return {"letter": tree.letter, "branches": branches}


@dataclass(frozen=True, kw_only=True)
class HasTree:
    """A result that holds a strategy, and so can stand wherever a tree's file can."""

    _saved: Callable[[], SavedTree] = field(repr=False, compare=False)

    @property
    def tree(self) -> Tree | str:
        """The strategy, or the word itself if there is only one."""
        return self._saved().tree

    def save_tree(self, path: FilePath) -> None:
        """Write the strategy to a file.

        Args:
            path: A name that ends in `.json`.
        """
        check_output(path)
        check_format(path)
        saved = self._saved()
        record = {
            "format": FORMAT,
            "version": VERSION,
            **vars(saved),
            "tree": _to_record(saved.tree),
        }
        write_atomically(path, json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n")


def read_tree(path: FilePath | HasTree) -> SavedTree:
    """Return a solution's tree, or a file's."""
    if isinstance(path, HasTree):
        return path._saved()
    if not isinstance(path, str | os.PathLike):
        raise InputError(f"{quoted(path)} is no tree: give a file or a solution")
    record = parse_json(read_text(path), path)
    try:
        treefile.check_header(record, FORMAT, VERSION)
        words = _words(treefile.field(record, "words", dict))
        given = treefile.field(record, "word_list", str)

        def holds(name: str) -> bool:
            listed = load_dictionary(dictionary=name, prior="uniform")
            return list(listed.fitting(hide(min(words))).words) == sorted(words)

        saved = SavedTree(
            word_list=treefile.list_name(given, get_args(choices.BundledDictionary), holds),
            objective=treefile.field(record, "objective", str),
            lives=treefile.field(record, "lives", int),
            value=checked_weight(treefile.field(record, "value", int | float), "value"),
            words=words,
            tree=_from_record(treefile.field(record, "tree", dict | str), "tree", 1),
        )
        check_choice("objective", saved.objective, choices.HangmanObjective)
        check_lives(saved.lives)
    except InputError as error:
        raise error.at(path) from None
    return saved


def _words(weights: dict[str, Any]) -> dict[str, float]:
    if not all(map(is_word, weights)) or len(set(map(len, weights))) != 1:
        raise InputError("'words' must hold words of one length")
    return {word: checked_weight(weight, f"at {quoted(word)}") for word, weight in weights.items()}


def _from_record(record: Any, place: str, depth: int) -> Tree | str:
    if isinstance(record, str):
        return record
    _check_depth(depth)
    try:
        letter = treefile.field(record, "letter", str)
        branches = treefile.field(record, "branches", dict)
        if len(letter) != 1 or not is_letter(letter):
            raise InputError(f"{quoted(letter)} is not a single letter")
    except InputError as error:
        raise error.at(f"at {place}") from None
    return Tree(
        letter,
        {s: _from_record(b, f"{place} > {letter}:{s}", depth + 1) for s, b in branches.items()},
    )
