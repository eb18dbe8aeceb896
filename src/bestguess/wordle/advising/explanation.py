"""`explain`: the feedback patterns that one guess can get."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Unpack

from bestguess.common.results import Pictured, Tabular
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Rows, ambiguities, as_rows, parse_rows

_EXAMPLES = 5


@dataclass(frozen=True)
class Pattern:
    """`bits` is what this feedback would tell: minus the log of its probability."""

    feedback: str
    count: int
    probability: float
    bits: float
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Explanation(Tabular, Pictured):
    word_list: str
    word: str
    remaining: int
    bits: float | None
    expected_remaining: float | None
    patterns: tuple[Pattern, ...]
    notices: tuple[str, ...]

    _TABLE = "patterns"
    _PICTURE = "bestguess.wordle.pictures:patterns"


def explain(word: str, rows: Rows = (), **options: Unpack[Options]) -> Explanation:
    """How a guess splits the words that fit `rows`, likeliest pattern first."""
    game = load_game(**options)
    word, played = game.word(word), parse_rows(as_rows(rows), game.length, game.spelling)[0]
    position = Position.start(game, played)
    patterns = (
        patterns_of(position, word, bool(options.get("rude"))) if len(position.candidates) else ()
    )
    notices = game.notices + game.unlisted_notices([word, *(row.word for row in played)])
    notices += ambiguities(as_rows(rows))
    if why := position.violation(word):
        notices += (f"{game.spelling.upper(word)} is illegal in {game.mode} mode: {why}.",)
    return Explanation(
        word_list=game.name,
        word=word,
        remaining=len(position.candidates),
        bits=math.fsum(p.probability * p.bits for p in patterns) if patterns else None,
        expected_remaining=expected_remaining(patterns) if patterns else None,
        patterns=patterns,
        notices=notices,
    )


def patterns_of(position: Position, word: str, rude: bool = False) -> tuple[Pattern, ...]:
    game, patterns = position.game, []
    chances = dict(zip(position.candidates.tolist(), position.chances.tolist(), strict=True))
    for feedback, group in position.split(word).items():
        chance = min(math.fsum(chances[answer] for answer in group.candidates.tolist()), 1.0)
        shown = tuple(game.spell(group.candidates[rude | ~game.rude[group.candidates]][:_EXAMPLES]))
        patterns.append(
            Pattern(feedback, len(group.candidates), chance, abs(math.log2(chance)), shown)
        )
    return tuple(sorted(patterns, key=lambda pattern: -pattern.probability))


def expected_remaining(patterns: Sequence[Pattern]) -> float:
    return math.fsum(pattern.probability * pattern.count for pattern in patterns)
