"""Certificates: a tree, with the claims that show that none is cheaper."""

import hashlib
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from bestguess.common.errors import InputError, quoted
from bestguess.engine.treefile import check_header, field
from bestguess.engine.weights import exact_total
from bestguess.engine.work import Work, batches
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.rules import Row, parse_rows, score, to_code
from bestguess.wordle.trees.claims import IMPOSSIBLE, Claims, Node, clues_of
from bestguess.wordle.trees.files import CERTIFICATE, SavedTree, from_json, to_json
from bestguess.wordle.trees.sieve import Sieve

FORMAT, VERSION = CERTIFICATE, 1
_MOST_WEIGHT, _MOST_PAIRS = 10**12, 10**9
_BATCH = 4096  # claims that are checked together


@dataclass(frozen=True)
class Certificate:
    """A claim is the rows from the tree's start to a position, and a bound on the cost there."""

    saved: SavedTree
    openers: tuple[str, ...]
    claims: tuple[tuple[str, int], ...]
    intact: bool = True


def whole_weights(game: Game, rows: Sequence[Row]) -> tuple[dict[str, int], Fraction]:
    """Return the answers that fit, heaviest first, with whole weights; and what one unit weighs."""
    if game.mode == "strict":
        raise InputError("certificates are for normal mode and hard mode, and not strict mode")
    exact = {
        word: Fraction(str(game.weights[game.index[word]]))
        for word in game.spell(game.answers)
        if all(score(row.word, word) == row.feedback for row in rows)
    }
    scale = math.lcm(*(weight.denominator for weight in exact.values()))
    unit = Fraction(math.gcd(*(int(weight * scale) for weight in exact.values())) or 1, scale)
    weights = {word: int(exact[word] / unit) for word in sorted(exact, key=lambda w: -exact[w])}
    if 0 in weights.values() or sum(weights.values()) > _MOST_WEIGHT:
        raise InputError(
            "a certificate needs weights above 0 that scale to whole numbers of 12 digits in all: "
            "round yours, or use the uniform prior"
        )
    if len(weights) * len(game.words) > _MOST_PAIRS:
        raise InputError(f"a certificate has a limit of {_MOST_PAIRS:,} answers times guesses")
    return weights, unit


def to_text(certificate: Certificate) -> str:
    """Return a certificate's file, with one claim a line."""
    record = {
        "format": FORMAT,
        "version": VERSION,
        "openers": certificate.openers,
        "tree": to_json(certificate.saved),
        "claims": certificate.claims,
    }
    text = json.dumps(record | {"check": _check(record)}, ensure_ascii=False, separators=(",", ":"))
    head, mark, claims = text.rpartition('"claims":[')
    return f"{head}{mark}\n" + claims.replace("],[", "],\n[") + "\n"


def _check(record: dict[str, Any]) -> str:
    text = json.dumps(record, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode()).hexdigest()


def from_record(record: dict[str, Any]) -> Certificate:
    """Return the certificate in a file's JSON."""
    check_header(record, FORMAT, VERSION)
    tree, claims = field(record, "tree", dict), field(record, "claims", list)
    saved = from_json(tree, {})
    for number, claim in enumerate(claims, 1):
        shaped = isinstance(claim, list) and list(map(type, claim)) == [str, int]
        if not shaped or not 0 <= claim[1] < IMPOSSIBLE:
            raise InputError(f"claim {number:,} is not rows and a bound: {quoted(claim)}")
    return Certificate(
        saved,
        tuple(saved.game.word(str(word)) for word in field(record, "openers", list)),
        tuple(map(tuple, claims)),
        record.get("check") == _check({k: v for k, v in record.items() if k != "check"}),
    )


def lower_bound(certificate: Certificate) -> tuple[float | None, list[str]]:
    """Return what the claims prove of any strategy with the openers, or why they prove nothing."""
    game, start = certificate.saved.game, certificate.saved.rows
    weights, unit = whole_weights(game, start)
    if not weights or not set(certificate.openers) <= game.index.keys():
        return None, ["the certificate has no answer, or an opener that its list lacks"]
    claims, root = claims_for(game, start, weights)
    made = []
    likeness = []
    for number, (text, bound) in enumerate(certificate.claims, 1):
        try:
            rows = parse_rows(text.split(), game.length, game.spelling)[0]
        except InputError as error:
            raise error.at(f"claim {number:,}") from None
        node = _after_rows(claims, root, rows)
        if len(node.words) < 2 or node.turns < 2:
            return None, [f"{_named(certificate, number)} is about fewer than two words or turns"]
        claims.made[node] = max(bound, claims.made.get(node, 0))
        made.append((node, bound))
        likeness.append(_likeness(rows))
    order = sorted(range(len(made)), key=likeness.__getitem__)
    if objections := _objections(claims, made, order):
        at, guess = min(objections)
        why = f"nothing shows that {game.words[guess]} costs as much"
        return None, [f"{_named(certificate, at + 1)} fails: {why}"]
    least = claims.after(root, [game.index[word] for word in certificate.openers])
    return exact_total(float(min(least, IMPOSSIBLE) * unit)), []


def _likeness(rows: Sequence[Row]) -> tuple[str, ...]:
    """Return a key that sorts positions with the same clues together, since they share words."""
    tiles = sorted(
        (letter, colour, place)
        for row in rows
        for place, (letter, colour) in enumerate(zip(row.word, row.feedback, strict=True))
    )
    shown = "".join(letter for letter, colour, _ in tiles if colour != "B")
    greens = "".join(f"{letter}{place}" for letter, colour, place in tiles if colour == "G")
    greys = "".join(letter for letter, colour, _ in tiles if colour == "B")
    return shown, greens, greys


def _objections(
    claims: Claims, made: list[tuple[Node, int]], order: list[int]
) -> list[tuple[int, int]]:
    """Return the place of each claim that fails, with a guess for which it does."""
    sieve = Sieve(claims.table, claims.as_guess)

    def check(part: slice) -> list[tuple[int, int]]:
        some = [made[at] for at in order[part]]
        limits = [claims.most_groups(*claim) for claim in some]
        suspects = sieve.exceeding([node.words for node, _ in some], limits)
        found = [claims.objection(*claim, own) for claim, own in zip(some, suspects, strict=True)]
        return [(at, one) for at, one in zip(order[part], found, strict=True) if one is not None]

    return [one for found in Work().map(check, batches(len(made), _BATCH)) for one in found]


def claims_for(game: Game, rows: Sequence[Row], weights: dict[str, int]) -> tuple[Claims, Node]:
    """Return a checker with no claims yet, and the position after the rows."""
    claims = Claims(list(weights), list(weights.values()), game.words, game.mode == "hard")
    clues = (clue for row in rows for clue in clues_of(row.word, to_code(row.feedback)))
    turns = max(game.max_guesses - len(rows), 0)
    return claims, Node(tuple(range(len(weights))), turns, frozenset(clues if claims.hard else ()))


def _named(certificate: Certificate, number: int) -> str:
    rows, bound = certificate.claims[number - 1]
    place = f"after {rows}" if rows else "at the start"
    return f"claim {number:,}, that play {place} costs at least {bound:,},"


def _after_rows(claims: Claims, node: Node, rows: Sequence[Row]) -> Node:
    everyone, fits = node.words, np.arange(len(node.words))
    for row in rows:
        if row.word not in claims.numbers:
            return Node((), 0)
        guess, code = claims.numbers[row.word], to_code(row.feedback)
        fits = fits[claims.table[fits, guess] == code]
        node = claims.child(node, guess, code, map(everyone.__getitem__, fits.tolist()))
    return node
