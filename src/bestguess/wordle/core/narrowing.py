"""Words that the player's game rejects, and clues that they remember without their rows."""

import re
from dataclasses import replace

import numpy as np

from bestguess.common.errors import InputError, counted, quoted
from bestguess.wordle.core.game import Game
from bestguess.wordle.core.options import Options
from bestguess.wordle.core.rules import as_words


def narrowed(game: Game, options: Options) -> Game:
    """Return the game as the options `exclude`, `known`, `has` and `lacks` leave it."""
    game = _without(game, [game.word(word) for word in as_words(options.get("exclude") or ())])
    known, has, lacks = options.get("known"), options.get("has"), options.get("lacks")
    return _fitting(game, known or "", has or "", lacks or "") if known or has or lacks else game


def _without(game: Game, words: list[str]) -> Game:
    if not words:
        return game
    kept = ~game.among(frozenset(words))
    if not kept.any():
        raise InputError("every word is excluded")
    numbers = np.cumsum(kept) - 1
    return replace(
        game,
        words=tuple(game.spell(np.flatnonzero(kept))),
        answers=numbers[game.answers[kept[game.answers]]],
        weights=game.weights[kept],
        forgetful=game.forgetful and _without(game.forgetful, words),
        targets=numbers[game.targets[kept[game.targets]]],
    )


def _fitting(game: Game, known: str, has: str, lacks: str) -> Game:
    """Keep the answers that fit the clues.

    A letter given twice in `has` is there twice. A blank may hide a letter that is shown elsewhere.
    """
    spelling = game.spelling
    blanks = {ord(mark): "_" for mark in "-.?*" if mark not in (spelling.symbols or "")}
    pattern = spelling.normalise("".join(known.split())).translate(blanks) or "_" * game.length
    if len(pattern) != game.length:
        raise InputError(
            f"known is {quoted(known)}, with {counted(len(pattern), 'square')}, "
            f"but these words have {game.length}: write _ for each unknown letter"
        )
    copies = {letter: spelling.normalise(has).count(letter) for letter in spelling.letters(has)}
    absent = set(spelling.letters(lacks))
    if both := sorted(absent.intersection([*spelling.letters(pattern.replace("_", "")), *copies])):
        raise InputError(f"{spelling.upper(both[0])} is both in the word and lacking")
    shape = re.compile(re.escape(pattern).replace("_", "."))
    fits = np.array(
        [
            bool(shape.match(word))
            and absent.isdisjoint(word)
            and all(word.count(letter) >= count for letter, count in copies.items())
            for word in game.words
        ]
    )
    answers, targets = game.answers[fits[game.answers]], game.targets[fits[game.targets]]
    return replace(
        game,
        answers=answers,
        weights=game.weights * fits,
        forgetful=game.forgetful and _fitting(game.forgetful, known, has, lacks),
        targets=targets if len(targets) else np.sort(answers),
    )


def with_answers(game: Game) -> Game:
    """Refuse a game with no answers, for the commands that cannot say that no word fits."""
    if not len(game.answers) or not len(game.targets):
        raise InputError(f"no answer in {game.name} is left by the clues and exclusions")
    return game
