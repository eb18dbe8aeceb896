"""Strategy trees on disk, as JSON or as text. docs/formats.md describes them."""

import json
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import numpy as np

from bestguess.common import choices
from bestguess.common.errors import InputError, quoted
from bestguess.common.storage import FilePath, check_output, parse_json, read_text, write_atomically
from bestguess.engine.treefile import MAX_DEPTH, check_header, check_suffix, field, list_name
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options, given
from bestguess.wordle.core.rules import MODES, Row, parse_feedback, parse_rows
from bestguess.wordle.trees.text import from_text, to_text
from bestguess.wordle.trees.tree import Tree
from bestguess.words.bundled import WORDLE_LISTS
from bestguess.words.reading.source import literals

FORMAT, VERSION = "bestguess-wordle-tree", 2
CERTIFICATE = "bestguess-wordle-certificate"
_OWN_GAME = "The tree records its own word list and rules, so those apply."
_SYNONYMS = {"guess": "guess", "word": "guess", "next": "map"}  # other solvers' keys
_TEXT_SUFFIXES = (".tree", ".txt")


@dataclass(frozen=True)
class SavedTree:
    """A tree, with its game and its claims. The game of a text tree comes from the options."""

    tree: Tree
    game: Game
    rows: tuple[Row, ...] = ()
    total: float | None = None
    notices: tuple[str, ...] = ()
    wins: float | None = None  # the weight that it claims to win, if it may lose games


def _is_text(path: FilePath) -> bool:
    return Path(path).suffix.lower() in _TEXT_SUFFIXES


def check_format(path: FilePath, rows: Sequence[Row] = (), losing: bool = False) -> None:
    """Refuse a name whose suffix is no format of trees, or one that cannot hold this tree."""
    check_suffix(path, "a tree", ".json", *_TEXT_SUFFIXES)
    if (rows or losing) and _is_text(path):
        what = "rows already played" if rows else "lost games"
        raise InputError(f"the text format cannot record {what}: save a .json tree")


def to_json(saved: SavedTree) -> dict[str, Any]:
    """Return the content of a tree's JSON file."""
    game = saved.game
    record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "word_list": game.name}
    if game.bundled_as and game.spelling.english:
        record["words"] = game.bundled_as
    else:
        weights = game.weights[game.answers].tolist()
        record["answers"] = dict(zip(game.spell(game.answers), weights, strict=True))
        record["guesses"] = game.words
    if saved.wins is not None:
        record["wins"] = saved.wins
    return record | {
        "lang": game.spelling.lang,
        "accents": game.spelling.accents,
        "symbols": game.spelling.symbols or None,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "rows": [f"{row.word}:{row.feedback}" for row in saved.rows],
        "total": saved.total,
        "tree": to_record(saved.tree),
    }


def to_record(tree: Tree) -> dict[str, Any]:
    branches = {f: to_record(branch) for f, branch in sorted(tree.branches.items()) if branch}
    return {"guess": tree.guess, "branches": branches} if branches else {"guess": tree.guess}


class HasTree:
    """A result that holds a strategy, and so can stand wherever a tree's file can."""

    def _saved(self) -> SavedTree:
        raise NotImplementedError

    def save_tree(self, path: FilePath) -> None:
        """Write the strategy to a file.

        Args:
            path: A name that ends in `.json`, or in `.tree` or `.txt` for the text format.
        """
        saved = self._saved()
        check_output(path)
        check_format(path, saved.rows, saved.wins is not None)
        if _is_text(path):
            write_atomically(path, to_text(saved.tree))
        else:
            text = json.dumps(to_json(saved), ensure_ascii=False, separators=(",", ":"))
            write_atomically(path, text + "\n")


TreeSource = FilePath | HasTree | Tree


def read_tree(source: TreeSource, default: choices.WordList, options: Options) -> SavedTree:
    """Return a result's tree, or a file's. Formats are told apart by their content."""
    if isinstance(source, HasTree):
        saved = source._saved()
        return replace(saved, notices=(_OWN_GAME,) if given(options) else ())
    if isinstance(source, Tree):
        return SavedTree(source, load_game(default, **options))
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"{quoted(source)} is no tree: give a file, a solution or a simulation")
    return parse_tree(read_file(source), source, default, options)


def read_file(path: FilePath) -> Any:
    """Return a file's JSON, the first object of its source code, or else its text."""
    text = read_text(path)
    if text.lstrip().startswith(("{", "[")):
        return parse_json(text, path)
    return next((value for _, value in literals(text, str(path)) if isinstance(value, dict)), text)


def is_certificate(record: Any) -> bool:
    return isinstance(record, dict) and (record.get("format") == CERTIFICATE or "claims" in record)


def parse_tree(
    record: Any, path: FilePath, default: choices.WordList, options: Options
) -> SavedTree:
    """Return the tree in what `read_file` gave."""
    if is_certificate(record):  # which holds a tree
        record = record.get("tree")
    bare = isinstance(record, str) or (isinstance(record, dict) and record.keys() & _SYNONYMS)
    game = load_game(default, **options) if bare else None
    try:
        if game is None:
            return from_json(record, options)
        if isinstance(record, str):
            return SavedTree(from_text(record, game), game)
        return SavedTree(_from_record(record, game, "tree", 1), game)
    except InputError as error:
        raise error.at(path) from None


def from_json(record: Any, options: Options) -> SavedTree:
    """Return the tree in our own JSON, with the game that it records."""
    check_header(record, FORMAT, VERSION, oldest=1)
    mode = field(record, "mode", str)
    if mode not in MODES:
        raise InputError(f"the mode {quoted(mode)} is unknown")
    recorded = Options(
        lang=field(record, "lang", str | None),
        accents=field(record, "accents", str | None),
        symbols=field(record, "symbols", str | None),
        hard=mode == "hard",
        strict=mode == "strict",
        max_guesses=field(record, "max_guesses", int),
    )
    if "words" in record:
        recorded.update({"words": field(record, "words", str), "prior": "uniform"})
    else:
        recorded["answers"] = field(record, "answers", dict)
        recorded["guesses"] = field(record, "guesses", list)
    game = load_game(**recorded)

    def holds(name: str) -> bool:
        listed = load_game(words=cast(choices.WordList, name))
        same = listed.words == game.words and np.allclose(listed.weights, game.weights, 1e-9, 0)
        return same or game.bundled_as == listed.evenly(listed.targets.tolist()).bundled_as

    game = replace(game, name=list_name(field(record, "word_list", str), WORDLE_LISTS, holds))
    rows = parse_rows([str(row) for row in field(record, "rows", list)], game.length, game.spelling)
    overruled = any(
        not isinstance(value, str | int) or value != dict(recorded).get(name)
        for name, value in given(options).items()
    )
    tree = _from_record(field(record, "tree", dict), game, "tree", 1)
    total, wins = (field(record, key, int | float | None) for key in ("total", "wins"))
    return SavedTree(tree, game, rows[0], total, (_OWN_GAME,) if overruled else (), wins)


def _from_record(record: Any, game: Game, place: str, depth: int) -> Tree:
    if depth > MAX_DEPTH:
        raise InputError(f"the tree is over the limit of {MAX_DEPTH} guesses deep")
    try:
        if isinstance(record, str):
            record = {"guess": record}
        if isinstance(record, dict):
            record = {_SYNONYMS.get(key, key): value for key, value in record.items()}
        tree = Tree(game.word(field(record, "guess", str)))
        branches = field(record, "branches", dict | None) or {}
        for marks, branch in (field(record, "map", dict | None) or {}).items():  # other solvers'
            if set(feedback := parse_feedback(marks, game.length)) != {"G"}:
                branches[feedback] = branch
        for feedback in branches:
            if not re.fullmatch(f"[BGY]{{{game.length}}}", feedback) or set(feedback) == {"G"}:
                raise InputError(f"{quoted(feedback)} is no feedback that the game goes on from")
    except InputError as error:
        raise error.at(f"at {place}") from None
    for feedback, branch in branches.items():
        below = f"{place} > {tree.guess}:{feedback}"
        tree.branches[feedback] = _from_record(branch, game, below, depth + 1)
    return tree
