"""Strategy trees on disk, as JSON or as text. docs/formats.md describes both."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from bestguess import choices
from bestguess.engine.treefile import MAX_DEPTH, check_header, field
from bestguess.errors import InputError, quoted
from bestguess.storage import FilePath, parse_json, read_text, write_atomically
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import MODES, Row, parse_rows
from bestguess.wordle.trees.tree import Tree

FORMAT, VERSION = "bestguess-wordle-tree", 1
_TEXT_SUFFIXES = (".tree", ".txt")
_FEEDBACK = re.compile(r"([BGY]+)(\d{1,4})", re.I)


@dataclass(frozen=True)
class SavedTree:
    """A text tree records no game, rows or total; its `game` is the one that the options give."""

    tree: Tree
    game: Game
    rows: tuple[Row, ...] = ()
    total: float | None = None
    notices: tuple[str, ...] = ()


def _is_text(path: FilePath) -> bool:
    return Path(path).suffix.lower() in _TEXT_SUFFIXES


def check_format(path: FilePath, rows: Sequence[Row]) -> None:
    if rows and _is_text(path):
        raise InputError("the text format cannot record rows already played: save a .json tree")


def write_tree(
    path: FilePath, tree: Tree, game: Game, rows: Sequence[Row], total: float | None
) -> None:
    if _is_text(path):
        write_atomically(path, _to_text(tree))
        return
    record: dict[str, Any] = {"format": FORMAT, "version": VERSION, "word_list": game.name}
    if game.stock and game.prior == "uniform":
        record["words"] = game.stock
    else:
        weights = game.weights[game.answers].tolist()
        record["answers"] = dict(zip(game.spell(game.answers), weights, strict=True))
        record["guesses"] = game.words
    record |= {
        "lang": game.spelling.lang,
        "accents": game.spelling.accents,
        "mode": game.mode,
        "max_guesses": game.max_guesses,
        "rows": [f"{row.word}:{row.feedback}" for row in rows],
        "total": total,
        "tree": to_record(tree),
    }
    write_atomically(path, json.dumps(record, ensure_ascii=False, separators=(",", ":")) + "\n")


def to_record(tree: Tree) -> dict[str, Any]:
    branches = {f: to_record(branch) for f, branch in sorted(tree.branches.items()) if branch}
    return {"guess": tree.guess, "branches": branches} if branches else {"guess": tree.guess}


def _to_text(tree: Tree) -> str:
    lines, previous = [], [""]
    for rows in tree.games():
        tokens = [
            t for turn, row in enumerate(rows, 1) for t in (row.word, f"{row.feedback}{turn}")
        ]
        same = next(i for i, (a, b) in enumerate(zip(tokens, previous, strict=False)) if a != b)
        lines.append(" ".join([" " * len(token) for token in tokens[:same]] + tokens[same:]))
        previous = tokens
    return "\n".join(lines) + "\n"


def read_tree(path: FilePath, default: choices.WordList, options: Options) -> SavedTree:
    """Read either format, told apart by content."""
    text = read_text(path)
    record = parse_json(text, path) if text.lstrip().startswith(("{", "[")) else None
    game = load_game(default, **options) if record is None else None
    try:
        return SavedTree(_from_text(text, game), game) if game else _from_json(record, options)
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def _from_json(record: Any, options: Options) -> SavedTree:
    check_header(record, FORMAT, VERSION)
    mode = field(record, "mode", str)
    if mode not in MODES:
        raise InputError(f"the mode {quoted(mode)} is unknown")
    recorded = Options(
        lang=field(record, "lang", str | None),
        accents=field(record, "accents", str | None),
        hard=mode == "hard",
        strict=mode == "strict",
        max_guesses=field(record, "max_guesses", int),
    )
    if "words" in record:
        recorded.update({"words": field(record, "words", str), "prior": "uniform"})
    else:
        recorded["answers"] = field(record, "answers", dict)
        recorded["guesses"] = field(record, "guesses", list)
    game = load_game(**recorded).named(field(record, "word_list", str))
    rows = parse_rows([str(row) for row in field(record, "rows", list)], game.length, game.spelling)
    given = any(
        value and value != cast(dict[str, Any], recorded).get(k) for k, value in options.items()
    )
    notice = "The tree records its own word list and rules, so those apply."
    tree = _from_record(field(record, "tree", dict), game, "tree", 1)
    return SavedTree(
        tree, game, rows[0], field(record, "total", int | float | None), (notice,) * given
    )


def _from_record(record: Any, game: Game, place: str, depth: int) -> Tree:
    if depth > MAX_DEPTH:
        raise InputError(f"the tree is over the limit of {MAX_DEPTH} guesses deep")
    try:
        tree = Tree(game.word(field(record, "guess", str)))
        branches = field(record, "branches", dict | None) or {}
        for feedback in branches:
            if not re.fullmatch(f"[BGY]{{{game.length}}}", feedback) or set(feedback) == {"G"}:
                raise InputError(f"{quoted(feedback)} is no feedback that the game goes on from")
    except InputError as error:
        raise InputError(f"at {place}: {error}") from None
    for feedback, branch in branches.items():
        below = f"{place} > {tree.guess}:{feedback}"
        tree.branches[feedback] = _from_record(branch, game, below, depth + 1)
    return tree


def _from_text(text: str, game: Game) -> Tree:
    path: list[tuple[Tree, str]] = []  # the previous line's nodes, and the feedback at each
    root: dict[str, Tree | None] = {}
    for number, line in enumerate(text.split("\n"), 1):
        tokens = line.partition("#")[0].split()
        try:
            if tokens:
                _read_line(tokens, path, root, game)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
    if not root.get(""):
        raise InputError("line 1: the file holds no tree")
    return cast(Tree, root[""])


def _read_line(
    tokens: list[str], path: list[tuple[Tree, str]], root: dict[str, Tree | None], game: Game
) -> None:
    if first := _FEEDBACK.fullmatch(tokens[0]):
        turn = int(first[2])
        if not 1 <= turn <= len(path):
            raise InputError(f"{quoted(tokens[0])} continues no earlier line")
        tokens = [path[turn - 1][0].guess, *tokens]
        del path[turn - 1 :]
    else:
        path.clear()
    if (
        not root
        and len(tokens) > 1
        and _FEEDBACK.fullmatch(tokens[1])
        and len(tokens[0]) != game.length
    ):
        raise InputError(
            f"{quoted(tokens[0])} is not as long as the words of {game.name}: "
            "name the tree's own list"
        )
    for word, marks in zip(tokens[::2], [*tokens[1::2], ""], strict=False):
        found = _FEEDBACK.fullmatch(marks)
        if not found or len(found[1]) != game.length or int(found[2]) != len(path) + 1:
            example = f"{'B' * game.length}{len(path) + 1}"
            raise InputError(
                f"after {quoted(word)}, expected feedback like {example}, not {quoted(marks)}"
            )
        if len(path) == MAX_DEPTH:
            raise InputError(f"the tree is over the limit of {MAX_DEPTH} guesses deep")
        branches, feedback = (path[-1][0].branches, path[-1][1]) if path else (root, "")
        node = branches.get(feedback) or Tree(game.word(word))
        if node.guess != game.word(word) or set(feedback) == {"G"}:
            raise InputError(f"{quoted(word)} contradicts what comes before it")
        branches[feedback] = node
        path.append((node, found[1].upper()))
    if set(path[-1][1]) != {"G"}:
        raise InputError("the line ends before its game is won")
    path[-1][0].branches[path[-1][1]] = None
