"""`explain`: the feedback patterns that one guess can get."""

import math
from dataclasses import dataclass
from typing import Unpack

from bestguess.common.notices import Noted
from bestguess.common.results import Pictured, Tabular
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Rows, ambiguities, as_rows, parse_rows

_EXAMPLES = 5


@dataclass(frozen=True)
class Pattern:
    """One feedback that a guess can get.

    Attributes:
        feedback: The colours.
        count: How many words give them.
        probability: The chance of getting them.
        bits: What they would tell: minus the log of that chance, to base 2.
        examples: The likeliest of those words.
    """

    feedback: str
    count: int
    probability: float
    bits: float
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Explanation(Tabular, Pictured, Noted):
    """How a guess splits the words that fit.

    Attributes:
        word_list: The name of the list.
        word: The guess.
        remaining: How many words fit before it.
        bits: The information to expect from it, or None if no word fits.
        expected_remaining: How many words it leaves on average, or None if no word fits.
        patterns: Each feedback that it can get, likeliest first.
    """

    word_list: str
    word: str
    remaining: int
    bits: float | None
    expected_remaining: float | None
    patterns: tuple[Pattern, ...]

    _TABLE = "patterns"
    _PICTURE = "bestguess.wordle.pictures:patterns"


def explain(word: str, rows: Rows = (), **options: Unpack[Options]) -> Explanation:
    """Show how a guess splits the words that fit.

    Args:
        word: The guess to explain.
        rows: The rows played so far, such as `"crane:BYBBB"`.
        **options: The word list and the rules.
    """
    game = load_game(**options)
    word, played = game.word(word), parse_rows(as_rows(rows), game.length, game.spelling)[0]
    position = Position.start(game, played)
    patterns = _patterns(position, word, bool(options.get("rude")))
    notes = game.notes + game.unlisted_notices([word, *(row.word for row in played)])
    notes += ambiguities(as_rows(rows))
    if why := position.violation(word):
        notes += (f"{game.spelling.upper(word)} is illegal in {game.mode} mode: {why}.",)
    return Explanation(
        word_list=game.name,
        word=word,
        remaining=len(position.candidates),
        bits=math.fsum(p.probability * p.bits for p in patterns) if patterns else None,
        expected_remaining=math.fsum(p.probability * p.count for p in patterns)
        if patterns
        else None,
        patterns=patterns,
        notes=notes,
    )


def _patterns(position: Position, word: str, rude: bool) -> tuple[Pattern, ...]:
    game, patterns = position.game, []
    chances = dict(zip(position.candidates.tolist(), position.chances.tolist(), strict=True))
    for feedback, group in position.split(word).items():
        chance = min(math.fsum(chances[answer] for answer in group.candidates.tolist()), 1.0)
        shown = tuple(game.spell(group.candidates[rude | ~game.rude[group.candidates]][:_EXAMPLES]))
        patterns.append(
            Pattern(feedback, len(group.candidates), chance, abs(math.log2(chance)), shown)
        )
    return tuple(sorted(patterns, key=lambda pattern: -pattern.probability))
