"""`verify`: replaying a tree by the plain rules. It shares no code with the search."""

import math
from dataclasses import dataclass
from typing import Unpack

from bestguess.common.errors import quoted
from bestguess.common.notices import Noted, Notes
from bestguess.common.results import Result
from bestguess.common.storage import FilePath
from bestguess.engine.weights import exact_total
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import State, check_lives, hide
from bestguess.hangman.trees.tree import HasTree, Tree, places, read_tree


@dataclass(frozen=True)
class Verdict(Noted, Result):
    """What replaying a tree showed.

    Attributes:
        word_list: The name of the dictionary.
        words: How many words were played.
        lives: The miss that loses.
        valid: Whether there are no problems.
        losses: The weight of the games lost, or None unless the tree finds every word.
        misses: The misses by weight, or None unless the tree finds every word.
        problems: Each word that it misses, letter that it repeats, and false claim.
    """

    word_list: str
    words: int
    lives: int
    valid: bool
    losses: float | None
    misses: float | None
    problems: tuple[str, ...]


def verify(
    tree: FilePath | HasTree, *, lives: int | None = None, **options: Unpack[Options]
) -> Verdict:
    """Play a tree against every word, and check the value that it claims.

    Args:
        tree: A file or a solution.
        lives: The miss that loses. By default it is the tree's own.
        **options: With a `dictionary`, its words are played in place of the recorded ones.
    """
    saved = read_tree(tree)
    lives = saved.lives if lives is None else lives
    check_lives(lives)
    name, weights = saved.word_list, saved.words
    notes: Notes = ()
    if options.get("dictionary") is not None:
        dictionary = load_dictionary("frequency", **options)
        candidates = dictionary.opening(len(next(iter(weights))))
        pairs = zip(candidates.words, candidates.weights.tolist(), strict=True)
        kept = weights if dictionary.estimated else {}  # a file with no weights keeps the tree's
        name, weights = dictionary.name, {word: kept.get(word, own) for word, own in pairs}
        notes = dictionary.notes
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
        if reweighed:
            notes += ("The weights differ from the tree's, so its claim does not apply.",)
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
        notes=notes,
    )


def _play(tree: Tree | str | None, word: str) -> int | str:
    """Return the misses that a word takes, or what goes wrong."""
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
