"""Reading users' files, writing files atomically, and the cache folder."""

import codecs
import hashlib
import json
import os
import secrets
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from bestguess import __version__
from bestguess.errors import InputError

T = TypeVar("T")
FilePath = str | os.PathLike[str]
MAX_FILE_BYTES = 100_000_000
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)


def read_text(path: FilePath) -> str:
    """A user's file as text with plain newlines, whichever way it was saved."""
    try:
        with open(path, "rb") as file:
            too_big = os.fstat(file.fileno()).st_size > MAX_FILE_BYTES
            data = b"" if too_big else file.read(MAX_FILE_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {path}: {_reason(error)}") from None
    if too_big or len(data) > MAX_FILE_BYTES:
        raise InputError(f"{path} is over the limit of 100 MB")
    return decode(data, str(path))


def decode(data: bytes, name: str) -> str:
    for encoding in _encodings(data):
        with suppress(UnicodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{name} is not a text file in UTF-8, UTF-16 or Windows-1252")


def _encodings(data: bytes) -> list[str]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return [encoding]
    # UTF-16 without a mark shows as zero bytes on one side of each pair.
    even, odd = data[:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > max(8 * min(even, odd), len(data[:4096]) // 32):
        return ["utf-16-be" if even > odd else "utf-16-le"]
    return ["utf-8", "cp1252"]


def parse_json(text: str, name: object) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"{name}, {place}: damaged or cut-off JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{name}: the JSON nests too deep or holds too long a number") from None


def check_writable(path: FilePath) -> None:
    """Fail before long work, not after it."""
    target = Path(path)
    if os.path.isdir(target):
        raise InputError(f"cannot write {path}: it is a folder")
    if not os.path.isdir(target.parent):
        raise InputError(f"cannot write {path}: there is no folder {target.parent}")
    if not os.access(target.parent, os.W_OK):
        raise InputError(f"cannot write {path}: permission denied")


def write_atomically(path: FilePath, content: str | bytes) -> None:
    """After a kill at any moment, the file holds its old content or all of the new."""
    target = Path(os.path.realpath(path))
    data = content.encode() if isinstance(content, str) else content
    draft = target.parent / f".bestguess-{secrets.token_hex(6)}.tmp"
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            Path(path).write_bytes(data)  # a pipe or a device must not be replaced
            return
        with open(draft, "xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        raise InputError(f"cannot write {path}: {_reason(error)}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def cache_folder() -> Path:
    return Path(os.environ.get("BESTGUESS_CACHE") or user_cache_path("bestguess"))


def digest(*parts: str | bytes) -> str:
    hashed = hashlib.sha256()
    for part in parts:
        data = part.encode() if isinstance(part, str) else part
        hashed.update(len(data).to_bytes(8) + data)
    return hashed.hexdigest()


def cached(kind: str, key: str, derive: Callable[[], T]) -> T:
    """JSON data that is slow to derive. A damaged or unwritable cache only costs time."""
    path = cache_folder() / f"{kind}-{digest(__version__, key)[:24]}.json.z"
    with suppress(OSError, ValueError, zlib.error):
        # zlib's checksum catches damage that would still be valid JSON.
        stored: T = json.loads(zlib.decompress(path.read_bytes()))
        return stored
    value = derive()
    with suppress(OSError, InputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, zlib.compress(json.dumps(value).encode(), 1))
    return value
