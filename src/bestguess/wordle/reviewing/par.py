"""`difficulty`: how a word goes for typical players, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Unpack

import numpy as np

from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Record, Tabular
from bestguess.engine.progress import Progress
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import advice_policy
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import as_words
from bestguess.wordle.reviewing.typical import par_of, typical

PLAIN = "nothing unusual"
TRAP = 4  # answers that differ in one place
_RARE_ZIPF, _RARE_LETTER, _RISKY = 3, 0.02, 0.015


@dataclass(frozen=True)
class Par:
    """How one answer goes for typical players.

    Attributes:
        word: The answer.
        par: Their mean number of guesses, with a loss as one more than the game allows.
        loss: The share of them who lose.
        distribution: The share who win in each number of guesses.
        reason: What makes the word hard or easy.
    """

    word: str
    par: float
    loss: float
    distribution: dict[int, float]
    reason: str


@dataclass(frozen=True)
class Difficulty(Tabular, Pictured, Noted):
    """A model's estimates of how hard some answers are.

    Attributes:
        word_list: The name of the list.
        mode: `normal`, `hard` or `strict`.
        words: Par for each word asked about. A whole list comes hardest first.
        rude: The words in this result that screens leave out.
    """

    word_list: str
    mode: str
    words: tuple[Par, ...]
    rude: tuple[str, ...]

    _PICTURE = "bestguess.wordle.pictures:pars"

    def records(self) -> list[Record]:
        """Return a row for each word, with a column for each number of guesses."""
        return [
            {"word": w.word, "par": w.par, "loss": w.loss}
            | {f"in{guesses}": chance for guesses, chance in w.distribution.items()}
            | {"reason": w.reason}
            for w in self.words
        ]


def difficulty(
    word: str | Sequence[str] = (),
    *,
    jobs: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Difficulty:
    """Estimate par: how many guesses typical players take on an answer.

    Args:
        word: One word or several. The default is every answer of the list.
        jobs: The threads to use. The default is one for each core.
        progress: Called now and then with the steps done, their total and a status.
        **options: The word list and the rules.
    """
    game = load_game(**options)
    asked = [game.word(text) for text in as_words(word)]
    words, model = asked or game.spell(game.targets), typical(game)
    scores = model.scores(words, work := Work(jobs, progress))
    rows = zip(
        words, par_of(scores).tolist(), scores.tolist(), reasons(game, words, work), strict=True
    )
    pars = [Par(w, par, s[-1], dict(enumerate(s[:-1], 1)), why) for w, par, s, why in rows]
    unlisted = (game.spelling.upper(w) for w in dict.fromkeys(asked) if w not in game.index)
    rare = [f"{w} is not in the word list, so it counts as a very rare word." for w in unlisted]
    return Difficulty(
        word_list=game.name,
        mode=game.mode,
        words=tuple(pars if asked else sorted(pars, key=lambda found: -found.par)),
        rude=advice_policy(game, options).hidden(game, words),
        notes=(*game.notes, *model.notices, *rare),
    )


def standing(game: Game, answer: str, guesses: int | None, work: Work) -> tuple[float, float]:
    """Return par, and the share of players who took more, with half the ties. None is a loss."""
    scores = typical(game).scores([answer], work)[0]
    place = game.max_guesses if guesses is None else guesses - 1
    return float(par_of(scores)), float(scores[place + 1 :].sum() + scores[place] / 2)


def _blanked(word: str, blanks: int) -> list[str]:
    each = combinations(range(len(word)), blanks)
    return ["".join("_" if n in places else c for n, c in enumerate(word)) for places in each]


@lru_cache(maxsize=4)
def _families(game: Game, blanks: int) -> Counter[str]:
    return Counter(shape for word in game.spell(game.targets) for shape in _blanked(word, blanks))


def _trap(game: Game, word: str) -> str:
    """Name a word's largest set of look-alikes, if that is large enough to lose a game in."""
    for blanks in (1, 2):
        sizes = _families(game, blanks)
        shape = max(_blanked(word, blanks), key=sizes.__getitem__)
        if sizes[shape] >= TRAP**blanks:
            return f"a trap ({sizes[shape]} answers fit {game.spelling.upper(shape)})"
    return ""


def reasons(game: Game, words: Sequence[str], work: Work) -> list[str]:
    """Say for each word what makes it hard or easy."""
    game = game.without_past
    model, upper, answers = typical(game), game.spelling.upper, game.spell(game.targets)
    few, many = np.quantile(model.commonness(game.letters[game.targets]), [0.2, 0.7])
    spoken = any(model.zipf(word) >= _RARE_ZIPF for word in answers)
    holders = Counter("".join(answers))

    def reason(word: str, commonness: float, loss: float) -> str:
        traits = []
        if loss >= _RISKY and (trap := _trap(game, word)):
            traits.append(trap)
        letter, copies = Counter(word).most_common(1)[0]
        if copies > 1:
            traits.append(f"a {'doubled' if copies == 2 else 'repeated'} {upper(letter)}")
        if spoken and model.zipf(word) < _RARE_ZIPF:
            traits.append("a rare word")
        rarest = min(word, key=holders.__getitem__)
        if holders[rarest] < _RARE_LETTER * len(answers):
            traits.append(f"a rare {upper(rarest)}")
        elif commonness < few:
            traits.append("uncommon letters")
        if commonness > many and loss < _RISKY:
            traits.append("common letters")
        return "; ".join(traits) or PLAIN

    commonness, losses = model.commonness(game.encode(words)), model.scores(words, work)[:, -1]
    return list(map(reason, words, commonness.tolist(), losses.tolist()))
