"""`suggest`: the best letters to call."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_choice, check_range, counted, percent
from bestguess.common.results import Tabular
from bestguess.common.storage import FilePath
from bestguess.engine.bounds import Bounded
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import Adviser, Outlook
from bestguess.hangman.advising.odds import Odds
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import Options, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, parse_state, pattern_notices
from bestguess.hangman.trees.following import follow, misses_against
from bestguess.hangman.trees.tree import HasTree, SavedTree, Tree, read_tree
from bestguess.words.rude import rude_among

MAX_TOP = 100
_LISTED_PHRASES = 1000
_SURE_ENOUGH = 0.98  # to guess the whole word


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion(Bounded):
    """`expected_misses` counts from here to the end of the word, even past the last life.

    `proven` says that an exhaustive search gave the figures, and found the best letter,
    for the dictionary's words. The chances also allow for a secret outside a stock dictionary.
    """

    letter: str
    hit_probability: float
    win_probability: float
    expected_misses: float


@dataclass(frozen=True)
class Advice(Tabular):
    """`source` is `model` when no dictionary word fits. A phrase lists 1,000 candidates at most.

    A candidate's probability takes the secret to be a candidate; `unlisted_probability` is the
    chance that it is not. `guess` is the whole word, once that is worth guessing.
    """

    word_list: str
    prior: str
    strategy: str
    pattern: str
    missed: str
    lives_left: int
    solved: bool
    source: str
    remaining: int
    candidates: tuple[Candidate, ...]
    unlisted_probability: float
    guess: str | None
    rude: tuple[str, ...]  # those that screens leave out
    suggestions: tuple[Suggestion, ...]
    hit_probabilities: dict[str, float]
    notices: tuple[str, ...]

    _TABLE = "suggestions"

    def __str__(self) -> str:
        if not self.suggestions:
            return "Solved." if self.solved else "No letter is left to call."
        best = self.suggestions[0]
        odds = f"{percent(best.hit_probability)} to hit, {percent(best.win_probability)} to win"
        return f"Call {best.letter.upper()}: {odds}."


def suggest(
    pattern: str,
    missed: str = "",
    *,
    lives: int = choices.LIVES,
    strategy: choices.HangmanStrategy = choices.STRATEGY,
    top: int = choices.TOP,
    exclude: str | Sequence[str] = (),
    tree: FilePath | HasTree | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Advice:
    """Advice for a pattern such as `"_a___a"`, after the letters `missed`.

    `exclude` holds whole words that were guessed in vain.
    A `tree` brings its own words and lives, and is followed for as long as the game stays in it.
    """
    saved = None if tree is None else read_tree(tree)
    if saved:
        lives = saved.lives if lives == choices.LIVES else lives
        own = Options(dictionary=saved.words, rude=bool(options.get("rude")))
        options = own | Options(lang=options.get("lang"), accents="keep")
    dictionary = load_dictionary(**options)
    if wrong := exclude.split(",") if exclude and isinstance(exclude, str) else exclude:
        dictionary = dictionary.without({dictionary.spelling.normalise(w.strip()) for w in wrong})
    state = parse_state(pattern, missed, dictionary.spelling)
    advice = advise(dictionary, state, lives, strategy, top, progress, bool(options.get("rude")))
    advice = _by_tree(advice, saved, state) if saved else advice
    notices = pattern_notices(pattern)
    if state.solved and not advice.remaining and " " not in state.pattern:
        notices += ("The pattern has no blank and is not in the dictionary. Write blanks as _.",)
    return replace(advice, notices=advice.notices + notices)


def _by_tree(advice: Advice, saved: SavedTree, state: State) -> Advice:
    advice, node = replace(advice, word_list=saved.word_list), follow(saved.tree, state)
    if advice.remaining == 1 or state.solved:  # the tree only spells that word out
        return replace(advice, strategy="tree")
    if not isinstance(node, Tree) or not advice.remaining:
        astray = "These letters leave the tree, so the advice is the engine's."
        return replace(advice, notices=(*advice.notices, astray))
    games = [(c.probability, misses_against(node, c.word)) for c in advice.candidates]
    call = Suggestion(
        letter=node.letter,
        hit_probability=advice.hit_probabilities.get(node.letter, 0.0),
        win_probability=math.fsum(p for p, misses in games if misses < advice.lives_left),
        expected_misses=math.fsum(p * misses for p, misses in games),
    )
    return replace(advice, strategy="tree", suggestions=(call,))


def check_settings(lives: int, strategy: str, top: int) -> None:
    check_lives(lives)
    check_choice("strategy", strategy, choices.HangmanStrategy)
    check_range("top", top, 1, MAX_TOP)


def advise(
    dictionary: Dictionary,
    state: State,
    lives: int,
    strategy: str,
    top: int,
    progress: Progress | None,
    rude: bool = False,
) -> Advice:
    check_settings(lives, strategy, top)
    left, asked = max(lives - len(state.missed), 0), dictionary

    def think(work: Work) -> tuple[Adviser, Odds, dict[str, Outlook]]:
        adviser = Adviser(asked, state, left, strategy, work)
        odds, listed = Odds(adviser), list(islice(adviser.outlooks(), top))
        return adviser, odds, {c: odds.outlook(c, own, listed[0][1]) for c, own in listed}

    adviser, unsure, outlooks = Work(1, progress).call(think, "Thinking")
    dictionary, phrase, chances = adviser.dictionary, adviser.phrase, unsure.hit_chances
    whole = not state.solved or any(
        all(len(dictionary.fitting(word, frozenset())) for word in words)
        for words in ([state.pattern], state.pattern.split())
    )
    listed = phrase.size if len(phrase.parts) == 1 and not phrase.free else _LISTED_PHRASES
    found = phrase.likeliest(listed) if phrase.known and whole else []
    candidates = tuple(Candidate(word, chance * (1 - phrase.unlisted)) for word, chance in found)
    hidden = rude_among((word for word, _ in found), dictionary.spelling)
    notices = list(dictionary.notices)
    if dictionary is not asked and not state.solved:
        notices.append("No word of that category fits, so the advice is for any word.")
    if not phrase.known:
        notices.append("No dictionary word fits, so the advice goes by how other words are spelt.")
    if not left and not state.solved:
        notices.append(f"The game is lost, with {counted(lives, 'life', 'lives')} gone.")
    sure = candidates and candidates[0].probability * (1 - unsure.chance) >= _SURE_ENOUGH
    worth_it = sure and not state.solved and left and (rude or candidates[0].word not in hidden)
    return Advice(
        word_list=dictionary.name,
        prior=dictionary.prior,
        strategy=strategy,
        pattern=state.pattern,
        missed=state.missed,
        lives_left=left,
        solved=state.solved,
        source="dictionary" if phrase.known else "model",
        remaining=phrase.ways if candidates else 0,
        candidates=candidates,
        unlisted_probability=unsure.chance,
        guess=candidates[0].word if worth_it else None,
        rude=() if rude else hidden,
        suggestions=tuple(
            Suggestion(
                c, chances.get(c, 0.0), 1 - o.loss if left else 0.0, o.misses, bounds=o.bounds
            )
            for c, o in outlooks.items()
        ),
        hit_probabilities=chances,
        notices=tuple(notices),
    )
