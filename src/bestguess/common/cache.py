"""The cache folder. A cache that is damaged or cannot be written costs time and nothing else."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from bestguess.common.errors import InputError
from bestguess.common.storage import write_atomically

T = TypeVar("T")
_LIBRARY = Path(__file__).parents[1]
# The packages that derive data, each with the others that its results depend on.
DEPENDENCIES = {"words": (), "wordle": ("words", "engine"), "hangman": ("words", "engine")}
# Filled on first use. The browser has no source files, so it is handed those of its build.
SOURCE_DIGESTS: dict[str, str] = {}


def cache_folder() -> Path:
    return Path(os.environ.get("BESTGUESS_CACHE") or user_cache_path("bestguess"))


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.hexdigest()


def _path(kind: str, key: str) -> Path:
    return cache_folder() / f"{kind}-{digest(key)[:24]}"


def _checksum(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)


def recall(kind: str, key: str) -> bytes | None:
    """Return what `keep` stored under this key, or None if it is missing or damaged."""
    with suppress(OSError):
        stored = _path(kind, key).read_bytes()
        if stored[:4] == _checksum(key, stored[4:]):
            return stored[4:]
    return None


def keep(kind: str, key: str, data: bytes) -> None:
    """Store data under a key that covers everything that the data depends on."""
    path = _path(kind, key)
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _checksum(key, data) + data)


def source_digest(package: str) -> str:
    """Return a digest of the code and data that a package's results come from."""
    if package not in SOURCE_DIGESTS:
        parts: list[str | bytes] = [source_digest(other) for other in DEPENDENCIES.get(package, ())]
        for folder, subfolders, files in os.walk(_LIBRARY / package):
            subfolders[:] = sorted(set(subfolders) - {"__pycache__"})
            # The past answers change daily, and what depends on them has them in its own key.
            names = sorted(set(files) - {"nyt-answers-by-date.csv"})
            parts += [Path(folder, name).read_bytes() for name in names]
        if package == "words" and (wordfreq := find_spec("wordfreq")) and wordfreq.origin:
            installed = Path(wordfreq.origin).parents[1].glob("wordfreq-*.dist-info")
            parts += [folder.name for folder in installed]
        SOURCE_DIGESTS[package] = digest(*parts)
    return SOURCE_DIGESTS[package]


def cached_bytes(package: str, kind: str, key: str, derive: Callable[[], bytes]) -> bytes:
    """Return data that is slow to derive, and derive it again if the package's source changes."""
    key = digest(source_digest(package), key)
    if (data := recall(kind, key)) is None:
        data = derive()
        keep(kind, key, data)
    return data


def cached(kind: str, key: str, derive: Callable[[], T]) -> T:
    """Do as `cached_bytes` for JSON data, in the package that `derive` belongs to."""
    package = derive.__module__.removeprefix("bestguess.").partition(".")[0]
    value: T = json.loads(cached_bytes(package, kind, key, lambda: json.dumps(derive()).encode()))
    return value
