"""Trees as text: Alex Selby's format, and one game a line."""

import re
from typing import cast

from bestguess.common.errors import InputError, quoted
from bestguess.engine.treefile import MAX_DEPTH
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.rules import Row, score
from bestguess.wordle.trees.tree import Tree

_FEEDBACK = re.compile(r"([BGY]+)(\d{1,4})", re.I)


def _tokens(rows: list[Row]) -> list[str]:
    """Return each word of a game, followed by its feedback and its turn."""
    tokens = []
    for turn, row in enumerate(rows, 1):
        tokens += [row.word, f"{row.feedback}{turn}"]
    return tokens


def to_text(tree: Tree) -> str:
    """Return a tree with one game a line, and blanks for what it shares with the line above."""
    lines, previous = [], [""]
    for rows in tree.games():
        tokens = _tokens(rows)
        same = next(i for i, (a, b) in enumerate(zip(tokens, previous, strict=False)) if a != b)
        lines.append(" ".join([" " * len(token) for token in tokens[:same]] + tokens[same:]))
        previous = tokens
    return "\n".join(lines) + "\n"


def from_text(text: str, game: Game) -> Tree:
    """Return the tree in either text format."""
    path: list[tuple[Tree, str]] = []  # the previous line's nodes, and the feedback at each
    root: dict[str, Tree | None] = {}
    words_only = not _FEEDBACK.search(re.sub("#.*", "", text))
    for number, line in enumerate(text.split("\n"), 1):
        tokens = re.findall(r'[^\s,;"]+', line.partition("#")[0])
        try:
            if tokens:
                _read_line(_scored(tokens, game) if words_only else tokens, path, root, game)
        except InputError as error:
            raise error.at(f"line {number}") from None
    if not root.get(""):
        raise InputError("line 1: the file holds no tree")
    return cast(Tree, root[""])


def _scored(typed: list[str], game: Game) -> list[str]:
    """Return the tokens of a game's guesses, the last of which is its answer."""
    words = [game.word(word) for word in typed]
    return _tokens([Row(word, score(word, words[-1])) for word in words])


def _read_line(
    tokens: list[str], path: list[tuple[Tree, str]], root: dict[str, Tree | None], game: Game
) -> None:
    """Add one game to the tree, and make `path` its nodes."""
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
