"""`suggest`: the best letters to call."""

from dataclasses import dataclass
from typing import NamedTuple, Unpack

import numpy as np

from bestguess import choices
from bestguess.engine.bounds import Bounded, Bounds
from bestguess.engine.weights import as_shown
from bestguess.engine.work import Effort, Progress, Work
from bestguess.errors import check_range
from bestguess.hangman.advising import calling
from bestguess.hangman.advising.letter_tables import length_table
from bestguess.hangman.advising.orders import ORDERS, fixed_order, order_misses
from bestguess.hangman.advising.phrase import Phrase, read_phrase
from bestguess.hangman.core.dictionary import Dictionary, Options, Rows, Weights, load_dictionary
from bestguess.hangman.core.rules import State, check_lives, parse_state
from bestguess.hangman.search.nodes import EVERY_LETTER
from bestguess.hangman.search.searcher import LOSSES_THEN_MISSES, Searcher
from bestguess.words.bundled import has_slur
from bestguess.words.spelling import is_letter

MAX_TOP = 100
_SEARCHED_PHRASES = 20_000
_LISTED_PHRASES = 1000
_EVERY_LETTER_UP_TO = 60  # candidates; past that, only the commonest letters get figures


@dataclass(frozen=True)
class Candidate:
    word: str
    probability: float


@dataclass(frozen=True)
class Suggestion(Bounded):
    """`expected_misses` counts from here to the end of the word, even past the last life.

    `proven` says that an exhaustive search gave the figures, and found the best letter.
    """

    letter: str
    hit_probability: float
    win_probability: float
    expected_misses: float


@dataclass(frozen=True)
class Advice:
    """`source` is `model` when no dictionary word fits. A phrase lists 1,000 candidates at most."""

    word_list: str
    strategy: str
    pattern: str
    missed: str
    lives_left: int
    solved: bool
    source: str
    remaining: int
    candidates: tuple[Candidate, ...]
    slurs: tuple[str, ...]  # the candidates to hide
    suggestions: tuple[Suggestion, ...]
    hit_probabilities: dict[str, float]
    notices: tuple[str, ...]


class _Outlook(NamedTuple):
    loss: float
    misses: float
    bounds: Bounds = Bounds()


def suggest(
    pattern: str,
    missed: str = "",
    *,
    lives: int = choices.LIVES,
    strategy: choices.HangmanStrategy = choices.STRATEGY,
    top: int = choices.TOP,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Advice:
    """Advice for a pattern such as `"_a___a"`, after the letters `missed`."""
    dictionary = load_dictionary(**options)
    state = parse_state(pattern, missed, dictionary.spelling)
    return advise(dictionary, state, lives, strategy, top, progress)


def check_settings(lives: int, strategy: str, top: int) -> None:
    check_lives(lives)
    calling.check_strategy(strategy)
    check_range("top", top, 1, MAX_TOP)


def advise(
    dictionary: Dictionary,
    state: State,
    lives: int,
    strategy: str,
    top: int,
    progress: Progress | None,
) -> Advice:
    check_settings(lives, strategy, top)
    left = max(lives - len(state.missed), 0)

    def think(work: Work) -> tuple[Phrase, dict[str, _Outlook]]:
        phrase = read_phrase(dictionary, state)
        adviser = _Adviser(dictionary, state, phrase, left, top, work)
        return phrase, adviser.outlooks(strategy) if adviser.letters else {}

    phrase, outlooks = Work(1, progress).call(think, "Searching")
    chances = phrase.hit_chances(state.called)
    listed = phrase.size if len(phrase.parts) == 1 else min(phrase.size, _LISTED_PHRASES)
    whole = not state.solved or all(
        len(dictionary.fitting(word, frozenset())) for word in state.pattern.split()
    )
    fits = phrase.known and whole
    candidates = tuple(Candidate(*c) for c in phrase.likeliest(listed)) if fits else ()
    notices = list(dictionary.notices)
    if not phrase.known:
        notices.append("No dictionary word fits, so the advice comes from the letter model.")
    if not whole:
        notices.append("The pattern has no blank and is not in the dictionary. Write blanks as _.")
    if not left and not state.solved:
        notices.append(f"All {lives} lives are lost; the advice plays on regardless.")
    return Advice(
        word_list=dictionary.name,
        strategy=strategy,
        pattern=state.pattern,
        missed=state.missed,
        lives_left=left,
        solved=state.solved,
        source="dictionary" if phrase.known else "model",
        remaining=phrase.size if fits else 0,
        candidates=candidates,
        slurs=tuple(c.word for c in candidates if has_slur(c.word)),
        suggestions=tuple(
            Suggestion(
                c, chances.get(c, 0.0), 1 - o.loss if left else 0.0, o.misses, bounds=o.bounds
            )
            for c, o in list(outlooks.items())[:top]
        ),
        hit_probabilities=chances,
        notices=tuple(notices),
    )


class _Adviser:
    def __init__(
        self, dictionary: Dictionary, state: State, phrase: Phrase, lives: int, top: int, work: Work
    ) -> None:
        self._dictionary, self._state, self._phrase = dictionary, state, phrase
        self._lives, self._top, self._work = lives, top, work
        self.letters = list(phrase.hit_chances(state.called))

    def outlooks(self, strategy: str) -> dict[str, _Outlook]:
        """The strategy's letters, best first."""
        phrase = self._phrase
        searchable = phrase.known and (len(phrase.parts) == 1 or phrase.size <= _SEARCHED_PHRASES)
        if strategy in ORDERS and phrase.known:
            return self._by_order(strategy, searchable)
        letters = self.letters[: self._top]
        if not searchable:
            playouts = phrase.playouts(letters, self._state.called)
            return {c: self._mean(misses) for c, misses in zip(letters, playouts, strict=True)}
        shelf = phrase.shelf()
        searcher = Searcher(
            shelf, LOSSES_THEN_MISSES, self._work, min(len(shelf).bit_length() + 10, 21)
        )
        if strategy == "greedy":
            return {letter: self._searched(searcher, letter, 0) for letter in letters}
        return self._by_search(searcher)

    def _mean(self, misses: Rows, weights: Weights | None = None) -> _Outlook:
        lost = np.average(misses >= self._lives, weights=weights)
        return _Outlook(min(float(lost), 1.0), float(np.average(misses, weights=weights)))

    def _by_order(self, strategy: str, searchable: bool) -> dict[str, _Outlook]:
        state, phrase = self._state, self._phrase
        shelf = phrase.shelf() if searchable else phrase.sample()
        longest = max(len(part.shelf.words[0]) for part in phrase.parts)
        opening, order = "", fixed_order(self._dictionary, strategy, longest)[1]
        if strategy == "first-hit" and not any(map(is_letter, state.pattern)):
            opening = length_table(shelf).first_hit
        calls = dict.fromkeys(opening + order + "".join(self.letters))
        outlooks = {}
        for letter in [c for c in calls if c not in state.called][: self._top]:
            first = letter + opening.replace(letter, "")
            outlooks[letter] = self._mean(
                order_misses(shelf, first, order, state.called), shelf.chances
            )
        return outlooks

    def _searched(self, searcher: Searcher, letter: str, effort: int) -> _Outlook:
        """With no effort, the figures are those of greedy play."""
        rows, column = searcher.rows, [searcher.shelf.alphabet.index(letter)]

        def search(width: int, allowance: Effort | None = None) -> int:
            return searcher.costs(rows, self._lives, column, width, effort=allowance)[0]

        cost, width = calling.widen(search, len(rows), effort) if effort else (search(1), 1)
        lost, misses = divmod(cost, searcher.objective.loss_cost)
        weight = int(searcher.weights.sum())
        scale, dearest = searcher.scale, searcher.objective.loss_cost + len(self.letters)
        lower = scale.at_least(cost, dearest) if width == EVERY_LETTER else 0
        bounds = as_shown(Bounds(lower, scale.at_most(cost, dearest)))
        return _Outlook(lost / weight, misses / weight, bounds)

    def _by_search(self, searcher: Searcher) -> dict[str, _Outlook]:
        rows, lives = searcher.rows, self._lives
        one_word = self._state.pattern.replace("_", "a").isalpha()
        safe = calling.safe_call(
            self._dictionary if one_word else None, searcher, rows, self._state, lives
        )
        # A safe letter loses no more than any other, so it needs no search to come first.
        first, width = (safe, EVERY_LETTER) if safe else calling.widest_call(searcher, rows, lives)
        effort = calling.effort_for(len(rows))
        found = {first: self._searched(searcher, first, effort // 2)}
        others = self.letters if len(rows) <= _EVERY_LETTER_UP_TO else self.letters[: self._top + 1]
        for letter in others if self._top > 1 else ():
            if letter != first:
                found[letter] = self._searched(searcher, letter, effort // len(others))
        order = sorted(found, key=lambda letter: (letter != safe, found[letter][:2]))
        return {
            c: found[c] if width == EVERY_LETTER else found[c]._replace(bounds=Bounds())
            for c in order
        }
