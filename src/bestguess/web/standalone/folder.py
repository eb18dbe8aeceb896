"""Writing into a folder that may hold other files, with a record of which are ours."""

import json
import os
from pathlib import Path

from bestguess.common.cache import digest
from bestguess.common.errors import InputError
from bestguess.common.storage import parse_json, read_text, write_atomically, writing

_RECORD = ".bestguess-site.json"


def check_folder(folder: Path) -> None:
    with writing(folder):
        if os.path.lexists(folder) and not folder.is_dir():
            raise ValueError("it is not a folder")


def write_folder(folder: Path, files: dict[str, bytes]) -> None:
    """Write the files in order, and delete those that an earlier build wrote and this one lacks."""
    recorded, new = _recorded(folder), {name: [digest(data)] for name, data in files.items()}
    with writing(folder):
        ours = {name: known for name, known in recorded.items() if _holds(folder, name, known)}
        for name in files:
            if name not in ours and not _is_free(folder, name, new[name]):
                raise InputError(
                    f"{folder / name} was written or changed by something else; "
                    "move that away, or name another folder"
                )
        folder.mkdir(parents=True, exist_ok=True)
        # Both builds are on record meanwhile, so that a run cut short can be repeated.
        _record(folder, {name: ours.get(name, []) + new.get(name, []) for name in ours | new})
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, data)
        for name in ours.keys() - files.keys():
            (folder / name).unlink()
        _record(folder, new)


def _is_inside(folder: Path, name: str) -> bool:
    path = (folder / name).resolve()
    return path == folder.resolve() / name and path.is_relative_to(folder.resolve())


def _holds(folder: Path, name: str, digests: list[str]) -> bool:
    path = folder / name
    return _is_inside(folder, name) and path.is_file() and digest(path.read_bytes()) in digests


def _is_free(folder: Path, name: str, digests: list[str]) -> bool:
    """The very same file counts, since a copy of the site may lack its hidden record."""
    absent = _is_inside(folder, name) and not (folder / name).exists()
    return absent or _holds(folder, name, digests)


def _recorded(folder: Path) -> dict[str, list[str]]:
    path = folder / _RECORD
    if not os.path.lexists(path):
        return {}
    match parse_json(read_text(path), path):
        case {"format": "bestguess-site", "version": 1, "files": dict(files)}:
            if all(isinstance(known, list) for known in files.values()):
                return files
    raise InputError(f"{path} is damaged, or from a later bestguess: name another folder")


def _record(folder: Path, files: dict[str, list[str]]) -> None:
    record = {"format": "bestguess-site", "version": 1, "files": files}
    write_atomically(folder / _RECORD, json.dumps(record, indent=1))
