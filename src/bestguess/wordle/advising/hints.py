"""`hint`: help in steps, of which only the last names a word."""

from collections import Counter
from dataclasses import dataclass
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_range, counted, percent
from bestguess.common.results import Result
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy, advice_policy
from bestguess.wordle.advising.strategies import best_guesses
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position, codes_against, position_to_solve
from bestguess.wordle.core.rules import Rows, ambiguities, as_rows

LETTERS = 3
# How much a fact is worth beside a first or last letter. Players forget that letters repeat.
REPEAT_WORTH, NO_REPEAT_WORTH = 2.0, 0.6


@dataclass(frozen=True)
class Hints(Result):
    """One hint for each level asked for, or none if no word fits."""

    word_list: str
    vocabulary: str
    hints: tuple[str, ...]
    notices: tuple[str, ...]


def hint(
    rows: Rows = (),
    *,
    level: int = choices.HINT_LEVEL,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Hints:
    """1: how many words are left. 2: letters to test. 3: a fact about the likeliest. 4: a word."""
    game = load_game(**options)
    policy = advice_policy(game, options)
    hints = hints_for(position_to_solve(game, rows), policy, level, Work(jobs, progress))
    return Hints(game.name, policy.vocabulary, hints, game.notices + ambiguities(as_rows(rows)))


def hints_for(position: Position, policy: Policy, level: int, work: Work) -> tuple[str, ...]:
    check_range("level", level, 1, choices.HINT_LEVELS)
    if not len(position.candidates):
        return ()
    hints = [step(position) for step in (_count, _letters, _fact)[:level]]
    if level == choices.HINT_LEVELS:
        hints.append(
            f"Play {position.game.spelling.upper(best_guesses(position, policy, 1, work)[0].word)}."
        )
    return tuple(hints)


def words_left(position: Position) -> str:
    swollen = len(position.likely) < len(position.candidates)
    return counted(len(position.likely), "likely word" if swollen else "word")


def _count(position: Position) -> str:
    return f"{words_left(position)} left."


def _letters(position: Position) -> str:
    """Untried letters that are nearest to halving the likely words. Never enough to spell one."""
    likely, upper = position.game.spell(position.likely), position.game.spelling.upper
    tried = set("".join(row.word for row in position.rows))
    holding = Counter(letter for word in likely for letter in set(word) - tried)
    if not holding:
        return "No new letter is needed: rearrange or repeat the ones you have."
    ranked = sorted(holding, key=lambda letter: (abs(2 * holding[letter] - len(likely)), letter))
    letters = sorted(ranked[: min(LETTERS, len(likely), position.game.length - 1)])
    return f"Test the letter{'s' * (len(letters) > 1)} {upper(', '.join(letters))}."


def _fact(position: Position) -> str:
    """What holds for the most likely words, among the things that no row has shown."""
    likely, upper = position.game.spell(position.likely), position.game.spelling.upper
    greens = {n for row in position.rows for n, tile in enumerate(row.feedback) if tile == "G"}
    repeats = sum(len(set(word)) < len(word) for word in likely)
    # Each fact, with its words and what each is worth.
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


def reason(position: Position, word: str) -> str:
    """Why a word is advised, in one line."""
    game, likely = position.game, position.likely
    shown, number = game.spelling.upper(word), game.index.get(word)
    chance = float(position.chances[position.candidates == number].sum())
    if len(position.candidates) == 1 and chance:
        return f"{shown} is the only word left."
    if chance and (len(likely) <= 2 or position.turns == 1):
        return f"{shown} has a {percent(chance)} chance of being the answer."
    sizes = Counter(codes_against(game, word, position.likely).tolist()).values()
    groups = f"{counted(len(sizes), 'group')}, the largest of {max(sizes):,}"
    split = f"splits the {words_left(position)} into {groups}"
    if len(sizes) == len(likely) > 1:
        split = f"tells all {words_left(position)} apart"
    return f"{shown} {split}" + (
        f", and may win now ({percent(chance)})." if chance >= 0.01 else "."
    )
