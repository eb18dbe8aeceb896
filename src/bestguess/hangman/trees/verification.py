"""`verify`: replaying a tree by the plain rules. It shares no code with the search."""

import math
from dataclasses import dataclass
from typing import Unpack

from bestguess.common.errors import quoted
from bestguess.common.results import Result
from bestguess.common.storage import FilePath
from bestguess.engine.weights import exact_total
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, hide
from bestguess.hangman.trees.tree import HasTree, Tree, places, read_tree


@dataclass(frozen=True)
class Verdict(Result):
    """`losses` and `misses` are sums by weight, and None unless the tree finds every word."""

    word_list: str
    words: int
    lives: int
    valid: bool
    losses: float | None
    misses: float | None
    problems: tuple[str, ...]
    notices: tuple[str, ...]


def verify(
    tree: FilePath | HasTree, *, lives: int | None = None, **options: Unpack[Options]
) -> Verdict:
    """Play a saved tree against the words that it records, or those of `dictionary` if given."""
    saved = read_tree(tree)
    lives = saved.lives if lives is None else lives
    check_lives(lives)
    name, weights = saved.word_list, saved.words
    notices: tuple[str, ...] = ()
    if options.get("dictionary") is not None:
        dictionary = load_dictionary("frequency", **options)
        shelf = dictionary.opening(len(next(iter(weights))))
        pairs = zip(shelf.words, shelf.weights.tolist(), strict=True)
        kept = weights if dictionary.estimated else {}  # a file with no weights keeps the tree's
        name, weights = dictionary.name, {word: kept.get(word, own) for word, own in pairs}
        notices = dictionary.notices
    games = {word: _play(saved.tree, word) for word in weights}
    problems = list(dict.fromkeys(game for game in games.values() if isinstance(game, str)))
    totals: dict[str, float] = {}
    if not problems:
        played = [(weights[word], n) for word, n in games.items() if isinstance(n, int)]
        totals["losses"] = exact_total(math.fsum(w for w, n in played if n >= lives))
        totals["misses"] = exact_total(math.fsum(w * n for w, n in played))
        # The file's claim is about its own lives and weights.
        reweighed = any(saved.words.get(word, x) != exact_total(x) for word, x in weights.items())
        claimed = (saved.objective == "misses" or lives == saved.lives) and not reweighed
        notices += ("The weights differ from the tree's, so its claim does not apply.",) * reweighed
        if claimed and not math.isclose(totals[saved.objective], saved.value, rel_tol=1e-9):
            problems.append(
                f"the file claims {exact_total(saved.value)} {saved.objective}, "
                f"but the replay gives {totals[saved.objective]}"
            )
    return Verdict(
        word_list=name,
        words=len(weights),
        lives=lives,
        valid=not problems,
        losses=totals.get("losses"),
        misses=totals.get("misses"),
        problems=tuple(problems),
        notices=notices,
    )


def _play(tree: Tree | str | None, word: str) -> int | str:
    """The misses that a word takes, or what goes wrong."""
    state = State(hide(word))
    while isinstance(tree, Tree) and not state.solved:
        if tree.letter in state.called:
            return f"{_place(state)}: {tree.letter} has been called already"
        state, tree = state.call(tree.letter, word), tree.branches.get(places(tree.letter, word))
    if state.solved or tree == word:
        return len(state.missed)
    found = "has no letter" if tree is None else f"spells out {quoted(tree)}"
    return f"{_place(state)}: the tree {found}, so it never finds {word}"


def _place(state: State) -> str:
    return f"at {state.pattern}" + (f" with {state.missed} missed" if state.missed else "")
