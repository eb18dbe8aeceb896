"""`hint`: help in steps, of which only the last names a word."""

from collections import Counter
from dataclasses import dataclass
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_range
from bestguess.common.notices import Noted
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.phrases import words_left
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.strategies import best_guesses
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, position_to_solve
from bestguess.wordle.core.rules import Rows, ambiguities, as_rows

LETTERS = 3
# How much a fact is worth beside a first or last letter. Players forget that letters repeat.
REPEAT_WORTH, NO_REPEAT_WORTH = 2.0, 0.6


@dataclass(frozen=True)
class Hints(Result, Noted):
    """Help in steps.

    Attributes:
        word_list: The name of the list.
        vocabulary: Which words the last hint may name: `familiar` or `all`.
        hints: One sentence for each level asked for, or none if no word fits.
        puzzle: The number of the NYT's puzzle, or None for any other game.
    """

    word_list: str
    vocabulary: str
    hints: tuple[str, ...]
    puzzle: int | None


def hint(
    rows: Rows = (),
    *,
    level: int = choices.HINT_LEVEL,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Hints:
    """Give help that stops short of naming a word, until the last level.

    Args:
        rows: The rows played so far, such as `"crane:BYBBB"`.
        level: 1 counts the words left, 2 adds letters to test, 3 a fact about the likeliest words,
            and 4 the word to play.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    game = load_game(**options)
    policy = advice_policy(game, options)
    hints = hints_for(position_to_solve(game, rows), policy, level, Work(jobs, progress))
    notes = game.notes + ambiguities(as_rows(rows))
    return Hints(game.name, policy.vocabulary, hints, game.puzzle, notes=notes)


def hints_for(position: Position, policy: Policy, level: int, work: Work) -> tuple[str, ...]:
    """Return a position's hints, up to a level."""
    check_range("level", level, 1, choices.HINT_LEVELS)
    if not len(position.candidates):
        return ()
    hints = [step(position) for step in (_count, _letters, _fact)[:level]]
    if level == choices.HINT_LEVELS:
        best = best_guesses(position, policy, 1, work)[0]
        hints.append(f"Play {position.game.spelling.upper(best.word)}.")
    return tuple(hints)


def _count(position: Position) -> str:
    return f"{words_left(position)} left."


def _letters(position: Position) -> str:
    """Name untried letters that nearly halve the likely words, but too few to spell one."""
    likely, upper = position.game.spell(position.likely), position.game.spelling.upper
    tried = set("".join(row.word for row in position.rows))
    holding = Counter(letter for word in likely for letter in set(word) - tried)
    if not holding:
        return "No new letter is needed: rearrange or repeat the ones you have."
    ranked = sorted(holding, key=lambda letter: (abs(2 * holding[letter] - len(likely)), letter))
    letters = sorted(ranked[: min(LETTERS, len(likely), position.game.length - 1)])
    noun = "letter" if len(letters) == 1 else "letters"
    return f"Test the {noun} {upper(', '.join(letters))}."


def _fact(position: Position) -> str:
    """Say what holds for the most likely words, among the things that no row has shown."""
    likely, upper = position.game.spell(position.likely), position.game.spelling.upper
    greens = {n for row in position.rows for n, tile in enumerate(row.feedback) if tile == "G"}
    repeats = sum(len(set(word)) < len(word) for word in likely)
    # Each fact has a singular and a plural verb, a predicate, its count of words and its worth.
    facts = [("has", "have", "a repeated letter", repeats, REPEAT_WORTH)]
    facts += [("has", "have", "no repeated letter", len(likely) - repeats, NO_REPEAT_WORTH)]
    for place, verb in ((len(likely[0]) - 1, "end"), (0, "begin")):
        letter, count = Counter(word[place] for word in likely).most_common(1)[0]
        if place not in greens:
            facts.append((f"{verb}s", verb, f"with {upper(letter)}", count, 1))
    one, many, what, count, _ = max(facts, key=lambda fact: fact[3] * fact[4])
    if len(likely) == 1:
        return f"The likeliest word {one} {what}."
    share = "All" if count == len(likely) else f"{count:,} of the"
    return f"{share} {words_left(position)} {many if count > 1 else one} {what}."
