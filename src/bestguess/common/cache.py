"""The cache folder. A cache that is damaged or cannot be written costs time and nothing else."""

import hashlib
import json
import os
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from platformdirs import user_cache_path

from bestguess import __version__
from bestguess.common.errors import InputError
from bestguess.common.storage import write_atomically

T = TypeVar("T")


def cache_folder() -> Path:
    return Path(os.environ.get("BESTGUESS_CACHE") or user_cache_path("bestguess"))


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.hexdigest()


def _path(kind: str, key: str) -> Path:
    return cache_folder() / f"{kind}-{digest(__version__, key)[:24]}"


def _seal(key: str, data: bytes) -> bytes:
    return zlib.crc32(data, zlib.crc32(key.encode())).to_bytes(4)


def recall(kind: str, key: str) -> bytes | None:
    with suppress(OSError):
        stored = _path(kind, key).read_bytes()
        if stored[:4] == _seal(key, stored[4:]):
            return stored[4:]
    return None


def keep(kind: str, key: str, data: bytes) -> None:
    path = _path(kind, key)
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, _seal(key, data) + data)


def cached(kind: str, key: str, derive: Callable[[], T]) -> T:
    """JSON data that is slow to derive. `key` must cover all that it depends on."""
    value: T
    if (stored := recall(kind, key)) is not None:
        value = json.loads(stored)
    else:
        value = derive()
        keep(kind, key, json.dumps(value).encode())
    return value
