"""Honest odds: a person's secret may be in no list, and then it is harder to find."""

import math
from dataclasses import dataclass, field

from bestguess.hangman.advising.adviser import Outlook
from bestguess.hangman.advising.model import model_for
from bestguess.hangman.advising.phrase import Part, Phrase
from bestguess.hangman.core.dictionary import Dictionary
from bestguess.hangman.core.rules import State

# By judgement: the share of secrets that a stock dictionary lacks, and that a category does.
_OUTSIDE_DICTIONARY, _OUTSIDE_CATEGORY = 0.03, 0.1
_PLAYED_BLANKS = 400  # over all the games that estimate the outlook of a word in no list


@dataclass(frozen=True)
class Doubt:
    """The `chance` that the secret is no candidate, and how play would go if so."""

    chance: float = 0
    outlook: Outlook = field(default=Outlook(0, 0))
    hit_chances: dict[str, float] = field(default_factory=dict)
    last_life: float = 0  # the chance that it is won with one life left

    def widen(self, chances: dict[str, float]) -> dict[str, float]:
        """The chances of a hit, likeliest first."""
        if not self.hit_chances:
            return chances
        mixed = {
            letter: (1 - self.chance) * chances.get(letter, 0)
            + self.chance * self.hit_chances.get(letter, 0)
            for letter in chances | self.hit_chances
        }
        return dict(sorted(mixed.items(), key=lambda item: -item[1]))

    def outlook_after(self, letter: str) -> Outlook:
        """A letter that is less likely than the best costs a miss that much more often."""
        worse = max(self.hit_chances.values(), default=0) - self.hit_chances.get(letter, 0)
        return Outlook(
            min(self.outlook.loss + worse * self.last_life, 1), self.outlook.misses + worse
        )


def doubt(dictionary: Dictionary, state: State, phrase: Phrase, lives: int) -> Doubt:
    """A list that the user supplied is trusted for as long as it has a word that fits."""
    parts = [p for p in (phrase.free or phrase).parts if dictionary.stock or not p.known]
    chances = [_outside(dictionary, part, state) if part.known else 1.0 for part in parts]
    chance = (1 - math.prod(1 - c for c in chances)) * (phrase.free_share if phrase.free else 1)
    if not chance:
        return Doubt()
    part, model = parts[chances.index(max(chances))], model_for(dictionary)
    # Letters shown in other words are spent too, and no miss is counted twice.
    alone = State(part.pattern, "".join(state.called - set(part.pattern)))
    games = min(_PLAYED_BLANKS // part.pattern.count("_"), 100)
    # The model knows the dictionary's words best, and those are just what the secret is not.
    drawn = model.spellings(part.pattern, state.called)
    new = [word for word in drawn if not (dictionary.wider or dictionary).holds(word)] or drawn
    misses = model.playouts(alone, new[: max(round(games * math.sqrt(chance)), 4)])
    whole = part.pattern == state.pattern
    hits = model.guess(part.pattern, state.called).hit_chances if whole else {}
    # Half a game is lost beforehand: so few can never show that none would be.
    loss = (int((misses >= lives).sum()) + 0.5) / (len(misses) + 0.5)
    return Doubt(
        chance, Outlook(loss, float(misses.mean())), hits, float((misses == lives - 1).mean())
    )


def _outside(dictionary: Dictionary, part: Part, state: State) -> float:
    """Bayes: each side's share beforehand, times the part of it that fits the calls so far."""
    model, prior = (
        model_for(dictionary),
        _OUTSIDE_CATEGORY if dictionary.wider else _OUTSIDE_DICTIONARY,
    )
    fitting = model.share(part.pattern, state.called)
    if wider := dictionary.wider:
        fitting += wider.share(wider.fitting(part.pattern, state.called), part.pattern)
    inside = (1 - prior) * dictionary.share(
        dictionary.fitting(part.pattern, state.called), part.pattern
    )
    return max(prior * fitting / (prior * fitting + inside), 1e-6) if inside else prior
