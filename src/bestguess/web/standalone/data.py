"""The packs of data that operations declare, in web/operations/needs.py.

A browser has no wordfreq, and is slow to weigh a list of words. So a pack holds the entries that
the library puts in its cache for one kind of game, and the large bundled files that the game reads.
"""

from collections.abc import Iterator, Sequence

from bestguess import hangman, wordle
from bestguess.common.cache import cache_folder
from bestguess.web.standalone.deriving import cache_entries, on_empty_cache
from bestguess.web.standalone.runtime import Files
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH
from bestguess.words.bundled import WORDLE_LISTS, labelled_groups
from bestguess.words.frequency import check_language, raw_frequencies
from bestguess.words.languages import derive_lexicon
from bestguess.words.spelling import Spelling

# The package's files that only some packs need. The engine has the others.
BUNDLED = {
    "en-words": ("words/data/lexicon.txt.gz",),
    "en-hangman": ("words/data/english.txt.gz", "words/data/phrases.txt.gz"),
    "openers": ("wordle/proving/all-openers.csv",),
    "reading": ("words/data/enable.txt.gz",),
}
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
_USUAL_LENGTHS = (4, 5, 6)  # their first advice is worked out in advance


def derived(languages: Sequence[str], full: bool) -> dict[str, Files]:
    """Return the cache's entries for each pack."""
    packs: dict[str, Files] = {}
    for name, data in on_empty_cache(_derive, languages, list(LENGTHS), full).items():
        pack, _, path = name.partition("/")
        packs.setdefault(pack, {})[path] = data
    return packs


def _derive(languages: Sequence[str], lengths: Sequence[int], full: bool) -> Files:
    """Fill the cache, and return each entry under the name of the pack that made it."""
    files: Files = {}
    seen: Files = {}
    for pack in _fill_cache(languages, lengths, full):
        entries = cache_entries()
        for path in entries.keys() - seen.keys():
            # Hangman's model of letters is learnt sooner than it is downloaded.
            if not path.startswith("cache/letters-"):
                files[f"{pack}/{path}"] = entries[path]
        seen = entries
    return files


def _fill_cache(languages: Sequence[str], lengths: Sequence[int], full: bool) -> Iterator[str]:
    """Put each pack's entries in the cache, and then yield its name."""
    for lang in ("en", *languages):
        raw_frequencies(Spelling(lang).corpus)
        yield f"{lang}-words"
    for lang in languages:
        before = set(cache_folder().glob("bands-*"))
        derive_lexicon(Spelling(lang))
        # That consulted the frequencies of other languages, which no browser will ask for.
        for path in set(cache_folder().glob("bands-*")) - before:
            path.unlink()
        yield f"{lang}-words"
    for lang in languages:
        check_language(lang)
    for name in WORDLE_LISTS:
        wordle.suggest(words=name)
        wordle.review(["crane", "crate"], words=name)
    wordle.suggest("crane:GGGBB", puzzle=1000)
    yield "engine"
    for lang in ("en", *languages):
        for length in lengths:
            wordle.play(lang=lang, length=length, seed=0)
            if length in _USUAL_LENGTHS and (lang, length) != ("en", 5):
                wordle.suggest(lang=lang, length=length)
            yield f"{lang}-{length}"
        if full:
            _play_hangman(None if lang == "en" else lang)
            yield f"{lang}-hangman"


def _play_hangman(lang: str | None) -> None:
    for pattern in ("_____", "___ _____", "___'_"):
        hangman.suggest(pattern, lang=lang)
    hangman.tables(lang=lang)
    if lang is None:
        for category in labelled_groups("categories"):
            hangman.play(category=category, seed=0)
