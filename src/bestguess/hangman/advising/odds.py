"""Odds that allow for this: a person's secret may be in no list, and then it is harder to find."""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache

from bestguess.engine.bounds import Bounds
from bestguess.hangman.advising.adviser import Adviser, Outlook, outlook_of
from bestguess.hangman.advising.model import UNLISTED_SHARE, model_for
from bestguess.hangman.advising.phrase import Part
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.rules import BLANK, State, hide

_OUTSIDE_CATEGORY = 0.1  # the share of its secrets that a bundled category lacks, by judgement
_PLAYED_BLANKS = 400  # over all the games that estimate the outlook of a word in no list


@dataclass(frozen=True)
class _Unlisted:
    """How play would go on a secret that is no candidate."""

    outlook: Outlook = field(default=Outlook(0, 0))
    hit_chances: dict[str, float] = field(default_factory=dict)
    usual_hit: float = 0  # the chance of the call that the outlook starts with
    last_life: float = 0  # the chance that it is won with one life left

    def after(self, letter: str) -> Outlook:
        """Return the outlook after a letter, which misses as much more as it is less likely."""
        worse = max(self.usual_hit - self.hit_chances.get(letter, 0), 0)
        loss = min(self.outlook.loss + worse * self.last_life, 1)
        return Outlook(loss, self.outlook.misses + worse)


class Odds:
    """An adviser's figures, corrected for the `unlisted_chance` that the secret is no candidate.

    A list that the user supplied is trusted for as long as it has a word that fits.
    """

    def __init__(self, adviser: Adviser) -> None:
        dictionary, phrase, called = adviser.dictionary, adviser.phrase, adviser.state.called
        words = phrase.free or phrase
        parts = [part for part in words.parts if dictionary.built_in or not part.known]
        chances = [_outside(dictionary, part, called) if part.known else 1.0 for part in parts]
        any_outside = 1 - math.prod(1 - chance for chance in chances)
        self.unlisted_chance = any_outside * (phrase.free_share or 1)
        self._adviser, self._unlisted = adviser, _Unlisted()
        if self.unlisted_chance and adviser.best:
            self._unlisted = self._play_unlisted(parts[chances.index(max(chances))])
        listed, other = phrase.hit_chances(called), self._unlisted.hit_chances
        mixed = {
            c: listed.get(c, 0) + self.unlisted_chance * (other.get(c, 0) - listed.get(c, 0))
            for c in listed | other
        }
        self.hit_chances = dict(sorted(mixed.items(), key=lambda item: -round(item[1], 12)))
        self._beyond: Outlook | None = None  # of the free combinations that are not listed
        if phrase.free and phrase.unlisted > 1e-9 and adviser.best:
            self._beyond = outlook_of(phrase.free.playouts(adviser.best, called), adviser.lives)

    def outlook(self, letter: str, listed: Outlook, best: Outlook) -> Outlook:
        """Correct a letter's outlook on the candidates, given the best letter's."""
        phrase, alone = self._adviser.phrase, self._unlisted.after(letter)
        if not phrase.known and len(phrase.parts) == 1:
            return alone
        if self._beyond:
            listed = listed.mixed(self._beyond, phrase.unlisted)._replace(bounds=Bounds())
        # A word in no list can only make the game harder.
        floor = best if phrase.known else listed
        harder = Outlook(max(alone.loss, floor.loss), max(alone.misses, floor.misses))
        return listed.mixed(harder, self.unlisted_chance)

    def _play_unlisted(self, part: Part) -> _Unlisted:
        """Play the letter model against made-up words that fit one part of the pattern."""
        adviser, called = self._adviser, self._adviser.state.called
        model, words = model_for(adviser.dictionary), adviser.phrase.free or adviser.phrase
        secrets, _ = _new_words(adviser.dictionary, part.pattern, called)
        guessed = hits = part.hit_chances
        if part.known:
            guessed = model.guess(part.pattern, called).hit_chances
            holding = Counter(letter for secret in secrets for letter in set(secret))
            # Half a word is added, shared among the letters, so that no chance is zero.
            extra = 0.5 / max(len(guessed), 1)
            hits = {c: (holding[c] + extra) / (len(secrets) + 0.5) for c in guessed}
        parts = [replace(p, hit_chances=hits) if p is part else p for p in words.parts]
        hits = replace(words, parts=tuple(parts)).hit_chances(called)

        # The less an unlisted word matters, the fewer games are played.
        most_games = min(_PLAYED_BLANKS // part.pattern.count(BLANK), 100)
        games = max(round(most_games * math.sqrt(self.unlisted_chance)), 4)
        secrets = secrets or model.spellings(part.pattern, called)[0]
        # Letters shown in other words are spent too, and no miss is counted twice.
        alone = State(part.pattern, "".join(called - set(part.pattern)))
        misses = model.playouts(alone, secrets[:games])
        loss = (int((misses >= adviser.lives).sum()) + 0.5) / (len(misses) + 0.5)
        return _Unlisted(
            outlook=Outlook(loss, float(misses.mean())),
            hit_chances=hits,
            usual_hit=hits.get(max(guessed, key=guessed.__getitem__, default=""), 0),
            last_life=float((misses == adviser.lives - 1).mean()),
        )


@lru_cache(maxsize=64)
def _new_words(
    dictionary: Dictionary, pattern: str, called: frozenset[str]
) -> tuple[list[str], float]:
    """Return a sample of the fitting spellings that the dictionary lacks, and the weight of all.

    The model knows the dictionary's words best, and those are just what the secret is not.
    """
    drawn, weight = model_for(dictionary).spellings(pattern, called)
    listed = set(filter((dictionary.wider or dictionary).holds, set(drawn)))
    new = [word for word in drawn if word not in listed]
    return new, weight * (len(new) + 0.5) / (len(drawn) + 0.5)


def _outside(dictionary: Dictionary, part: Part, called: frozenset[str]) -> float:
    """Return the chance that a part is outside the dictionary, by Bayes' rule.

    Inside and outside each weigh their prior, times the share of their words that still fit.
    """
    prior = _OUTSIDE_CATEGORY if dictionary.wider else UNLISTED_SHARE
    pattern = part.pattern
    whole = _new_words(dictionary, hide(pattern), frozenset())[1]
    fitting = min(_new_words(dictionary, pattern, called)[1] / whole, 1) if whole else 0
    if wider := dictionary.wider:
        fitting += wider.share(wider.fitting(pattern, called), pattern)
    inside = (1 - prior) * dictionary.share(dictionary.fitting(pattern, called), pattern)
    return max(prior * fitting / (prior * fitting + inside), 1e-6) if inside else prior
