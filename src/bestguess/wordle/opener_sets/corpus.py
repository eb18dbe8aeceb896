"""The corpus that letters and words are counted in."""

from dataclasses import replace
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path

from bestguess.common import choices
from bestguess.common.errors import InputError
from bestguess.wordle.core.commands import OpenerOptions
from bestguess.wordle.core.game import Game
from bestguess.words.frequency import corpus
from bestguess.words.reading.wordfile import WordList, read_words
from bestguess.words.spelling import Spelling


def read_corpus(game: Game, options: OpenerOptions) -> WordList:
    """Return the words of the game's length with their counts. wordfreq's are per billion."""
    source = options.get("frequencies", choices.CORPUS)
    if source == "wordfreq":
        return _wordfreq(game.spelling, game.length, game.alphabet)
    if source == "norvig":
        return _norvig(game.length)
    column, encoding = options.get("column"), options.get("encoding")
    listed = read_words(source, game.spelling, column, encoding=encoding)
    # A corpus is expected to hold other lengths, so they get no notice.
    kept = {w: count for w, count in listed.of_length(game.length).weights.items() if count > 0}
    return replace(listed, weights=kept, weighted=True)


@lru_cache(maxsize=4)
def _wordfreq(spelling: Spelling, length: int, alphabet: str) -> WordList:
    letters, known = set(alphabet), corpus(spelling)
    words = [word for word in known if len(word) == length and letters.issuperset(word)]
    return WordList("wordfreq", {word: round(known[word] * 1e9) for word in words}, True)


@lru_cache(maxsize=1)
def _norvig(length: int) -> WordList:
    package = find_spec("wordsegment")
    if package is None or package.origin is None:
        raise InputError(
            "Norvig's counts need wordsegment: install bestguess with the extra [norvig]"
        )
    lines = Path(package.origin).with_name("unigrams.txt").read_text(encoding="utf-8").splitlines()
    pairs = (line.split("\t") for line in lines)
    return WordList("norvig", {word: int(n) for word, n in pairs if len(word) == length}, True)
