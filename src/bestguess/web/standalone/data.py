"""The packs of data that operations declare, in web/operations/needs.py.

A browser has no wordfreq, and is slow to weigh a list of words. So a pack holds the entries that
the library puts in its cache for one kind of game, and the large bundled files that the game reads.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from bestguess import hangman, wordle
from bestguess.common.cache import DEPENDENCIES, cache_folder, digest, keep, recall, source_digest
from bestguess.web.standalone import runtime
from bestguess.web.standalone.runtime import Files
from bestguess.wordle.core.rules import MAX_LENGTH, MIN_LENGTH
from bestguess.words.bundled import WORDLE_LISTS, labelled_groups
from bestguess.words.frequency import check_language, raw_frequencies
from bestguess.words.languages import derive_lexicon
from bestguess.words.spelling import Spelling

# The files of words/data that only some packs need. The engine has the others.
BUNDLED = {
    "en-words": ("lexicon.txt.gz",),
    "en-hangman": ("english.txt.gz", "phrases.txt.gz"),
}
LENGTHS = range(MIN_LENGTH, MAX_LENGTH + 1)
_USUAL_LENGTHS = (4, 5, 6)  # their first advice is worked out in advance


def source_digests() -> dict[str, str]:
    """Return the digests that the cache's keys hold, which a browser cannot work out."""
    return {package: source_digest(package) for package in DEPENDENCIES}


def derived(languages: Sequence[str], full: bool) -> dict[str, Files]:
    """Return the cache's entries for each pack, by their names in the cache."""
    request = json.dumps([list(languages), list(LENGTHS), full])
    key = digest(request, json.dumps(source_digests()), Path(__file__).read_bytes())
    if (archive := recall("site/data", key)) is None:
        archive = _derive_apart(request)
        keep("site/data", key, archive)
    packs: dict[str, Files] = {}
    for path, data in runtime.unzipped(archive).items():
        pack, _, name = path.partition("/")
        packs.setdefault(pack, {})[name] = data
    return packs


def _derive_apart(request: str) -> bytes:
    """Run `_derive` in a new process, on a cache that has nothing in it but the kernels."""
    with tempfile.TemporaryDirectory() as temporary:
        cache, archive = Path(temporary, "cache"), Path(temporary, "packs.zip")
        _copy_kernels(cache_folder(), cache)
        settings = {"BESTGUESS_CACHE": str(cache), "PYTHONPATH": os.pathsep.join(sys.path)}
        command = [sys.executable, "-m", __name__, request, str(archive)]
        runtime.output(
            subprocess.run(
                command, env=os.environ | settings, capture_output=True, text=True, errors="replace"
            )
        )
        _copy_kernels(cache, cache_folder())
        return archive.read_bytes()


def _copy_kernels(source: Path, target: Path) -> None:
    def present(_: str, names: list[str]) -> list[str]:
        return [name for name in names if (target / "kernels" / name).exists()]

    with suppress(OSError):  # they are then compiled again
        shutil.copytree(source / "kernels", target / "kernels", ignore=present, dirs_exist_ok=True)


def _derive(languages: Sequence[str], lengths: Sequence[int], full: bool) -> Files:
    """Fill the cache, and return each new entry as `pack/name`."""
    files: Files = {}
    seen: set[Path] = set()
    for pack in _fill_cache(languages, lengths, full):
        new = {path for path in cache_folder().iterdir() if path.is_file()} - seen
        seen |= new
        for path in new:
            # Hangman's model of letters is learnt sooner than it is downloaded.
            if not path.name.startswith("letters-"):
                files[f"{pack}/{path.name}"] = path.read_bytes()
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


if __name__ == "__main__":
    Path(sys.argv[2]).write_bytes(runtime.zipped(_derive(*json.loads(sys.argv[1]))))
