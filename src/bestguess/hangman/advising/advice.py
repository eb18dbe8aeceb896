"""`suggest`: the best letters to call."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Unpack

from bestguess.common import choices
from bestguess.common.errors import check_choice, check_range, counted, percent
from bestguess.common.notices import Noted
from bestguess.common.results import Tabular
from bestguess.common.storage import FilePath
from bestguess.engine.bounds import Bounded
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.hangman.advising.adviser import Adviser, Outlook
from bestguess.hangman.advising.odds import Odds
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.loading import load_dictionary
from bestguess.hangman.core.options import Options
from bestguess.hangman.core.rules import State, check_lives, parse_state, pattern_notices
from bestguess.hangman.trees.following import follow, misses_against
from bestguess.hangman.trees.tree import HasTree, SavedTree, Tree, read_tree
from bestguess.words.rude import rude_among

MAX_TOP = 100
_LISTED_PHRASES = 1000
_SURE_ENOUGH = 0.98  # to guess the whole word


@dataclass(frozen=True)
class Candidate:
    """A word or phrase that fits the pattern.

    Attributes:
        word: The word or phrase.
        probability: Its chance of being the secret, if the secret is one of the candidates.
    """

    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion(Bounded):
    """A letter to call. Its chances allow for a secret outside a built-in dictionary.

    Attributes:
        letter: The letter.
        hit_probability: The chance that it is in the secret.
        win_probability: The chance to win, with this letter and the strategy's play after it.
        expected_misses: The misses from here to the end of the word, even past the last life.
        proven: An exhaustive search gave the figures and the best letter, for the candidates.
    """

    letter: str
    hit_probability: float
    win_probability: float
    expected_misses: float


@dataclass(frozen=True)
class Advice(Tabular, Noted):
    """The best letters to call in one position.

    Attributes:
        word_list: The dictionary's name.
        prior: How the dictionary's words are weighed.
        strategy: What chose the letters, or `tree` while a tree is followed.
        pattern: The pattern, with `_` for each blank.
        missed: The letters that missed.
        lives_left: The lives less the misses.
        solved: The pattern has no blank.
        source: `dictionary`, or `model` when no word fits and the letter model advises.
        remaining: How many words or phrases fit.
        candidates: Those that fit, likeliest first. A phrase lists 1,000 at most.
        unlisted_probability: The chance that the secret is none of those that fit.
        guess: The whole secret, once it is sure enough to guess.
        rude: The candidates that a screen should leave out.
        suggestions: The letters to call, best first.
        hit_probabilities: The chance of a hit for each uncalled letter, likeliest first.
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
    rude: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    hit_probabilities: dict[str, float]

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
    """Find the best letters to call.

    Args:
        pattern: What is shown, such as `"_a___a"`, or the words' lengths, such as `"3 5"`.
        missed: The letters that missed.
        lives: The number of misses that loses the game.
        strategy: How letters are chosen.
        top: How many letters to suggest.
        exclude: Whole words that were guessed wrongly.
        tree: A strategy to follow while the game stays in it. It brings its own words and lives.
        progress: Called now and then with the steps done, their total and a status.
        **options: The dictionary.
    """
    rude = bool(options.get("rude"))
    saved = None if tree is None else read_tree(tree)
    if saved:
        options = Options(dictionary=saved.words, lang=options.get("lang"), accents="keep")
        if lives == choices.LIVES:
            lives = saved.lives
    dictionary = load_dictionary(**options)
    if exclude:
        wrong = exclude.split(",") if isinstance(exclude, str) else exclude
        dictionary = dictionary.without({dictionary.keys.normalise(w.strip()) for w in wrong})
    state = parse_state(pattern, missed, dictionary.keys)
    advice = advise(dictionary, state, lives, strategy, top, progress, rude)
    if saved:
        advice = _by_tree(advice, saved, state)
    notices = pattern_notices(pattern)
    if state.solved and not advice.remaining and " " not in state.pattern:
        notices += ("The pattern has no blank and is not in the dictionary. Write blanks as _.",)
    return replace(advice, notes=advice.notes + notices)


def _by_tree(advice: Advice, saved: SavedTree, state: State) -> Advice:
    """Put the tree's letter in place of the engine's, if the game is still in the tree."""
    advice = replace(advice, word_list=saved.word_list)
    node = follow(saved.tree, state)
    if advice.remaining == 1 or state.solved:  # the tree only spells that word out
        return replace(advice, strategy="tree")
    if not isinstance(node, Tree) or not advice.remaining:
        astray = "These letters leave the tree, so the advice is the engine's."
        return replace(advice, notes=(*advice.notes, astray))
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
    """Return the advice for a position that has been parsed."""
    check_settings(lives, strategy, top)
    lives_left = max(lives - len(state.missed), 0)

    def think(work: Work) -> tuple[Adviser, Odds, dict[str, Outlook]]:
        adviser = Adviser(dictionary, state, lives_left, strategy, work)
        return adviser, Odds(adviser), dict(islice(adviser.outlooks(), top))

    adviser, odds, outlooks = Work(1, progress).call(think, "Thinking")
    suggestions = []
    for letter, among_candidates in outlooks.items():
        outlook = odds.outlook(letter, among_candidates, best=next(iter(outlooks.values())))
        hit = odds.hit_chances.get(letter, 0.0)
        win = 1 - outlook.loss if lives_left else 0.0
        suggestions.append(Suggestion(letter, hit, win, outlook.misses, bounds=outlook.bounds))

    candidates, known = _candidates(adviser), adviser.phrase.known
    hidden = () if rude else rude_among((c.word for c in candidates), dictionary.spelling)
    guess = None
    if candidates and lives_left and not state.solved:
        likeliest = candidates[0]
        sure = likeliest.probability * (1 - odds.unlisted_chance) >= _SURE_ENOUGH
        if sure and likeliest.word not in hidden:
            guess = likeliest.word

    notes = dictionary.notes
    if adviser.dictionary is not dictionary and not state.solved:
        notes += ("No word of that category fits, so the advice is for any word.",)
    if not known:
        notes += ("No dictionary word fits, so the advice goes by how other words are spelt.",)
    if not lives_left and not state.solved:
        notes += (f"The game is lost, with {counted(lives, 'life', 'lives')} gone.",)
    return Advice(
        word_list=adviser.dictionary.name,
        prior=dictionary.prior,
        strategy=strategy,
        pattern=state.pattern,
        missed=state.missed,
        lives_left=lives_left,
        solved=state.solved,
        source="dictionary" if known else "model",
        remaining=adviser.phrase.ways if candidates else 0,
        candidates=candidates,
        unlisted_probability=odds.unlisted_chance,
        guess=guess,
        rude=hidden,
        suggestions=tuple(suggestions),
        hit_probabilities=odds.hit_chances,
        notes=notes,
    )


def _candidates(adviser: Adviser) -> tuple[Candidate, ...]:
    """List what fits. A pattern with no blank is listed only if the dictionary has it."""
    phrase, pattern, fitting = adviser.phrase, adviser.state.pattern, adviser.dictionary.fitting
    if not phrase.known:
        return ()
    if adviser.state.solved and not fitting(pattern) and not all(map(fitting, pattern.split())):
        return ()
    count = phrase.size if len(phrase.parts) == 1 and not phrase.free else _LISTED_PHRASES
    listed = 1 - phrase.unlisted
    return tuple(Candidate(word, chance * listed) for word, chance in phrase.likeliest(count))
