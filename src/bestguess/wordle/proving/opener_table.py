"""The table of measures that ships for `nyt-2309`. docs/results.md has its command."""

import csv
from functools import cache
from pathlib import Path
from typing import Any

from bestguess.common.errors import InputError
from bestguess.engine.progress import Progress
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.proving.measures import SEARCHED
from bestguess.wordle.proving.ranking import rank
from bestguess.words.bundled import crowd_openers

_TABLE = Path(__file__).parent / "measures.csv"
_MEASURES = (*SEARCHED, "bits", "largest")
_SECONDS = 4  # for a word that the table lacks


@cache
def shipped() -> dict[str, dict[str, Any]]:
    return {
        row["word"]: {"word": row["word"], "unproven": row["unproven"]}
        | {name: float(row[name]) if row[name] else None for name in _MEASURES}
        for row in csv.DictReader(_TABLE.read_text(encoding="utf-8-sig").splitlines())
    }


def opener_report(typed: str, progress: Progress) -> dict[str, Any]:
    """An opener by each measure: beside the table's best, and the share of the crowd it beats."""
    game, table, shares = load_game("nyt-2309"), shipped(), crowd_openers()
    if (word := game.word(typed)) not in game.index:
        raise InputError(f"{game.spelling.upper(word)} is not in the word list")
    asked = {"openers": [word], "measures": True, "time_limit": _SECONDS, "progress": progress}
    own = table.get(word) or rank(**asked).records()[0]  # type: ignore[arg-type]

    def measure(name: str) -> dict[str, Any]:
        def cost(row: dict[str, Any]) -> float:
            sign = -1 if name.startswith(("wins", "bits")) else 1
            return float("inf") if row[name] is None else float(sign * row[name])

        best = min([*table.values(), own], key=cost)
        beaten = sum(share for other, share in shares.items() if cost(table[other]) > cost(own))
        return {
            "value": own[name],
            "sure": name not in own["unproven"].split(),
            "best": best["word"],
            "best_value": best[name],
            "beats": beaten / sum(shares.values()),
        }

    return {
        "word": word,
        "games": len(game.answers),
        "measures": {m: measure(m) for m in _MEASURES},
    }
