"""Saving a proof's progress, and resuming it. docs/formats.md describes the file."""

import io
import json
import os
import time
import zipfile
from contextlib import suppress
from typing import Any

import numpy as np

from bestguess.common.cache import digest
from bestguess.common.errors import InputError, reason
from bestguess.common.storage import FilePath, write_atomically
from bestguess.engine.table import export_entries, import_entries
from bestguess.engine.treefile import check_header, field
from bestguess.hangman.proving.proof import Proof

FORMAT, VERSION = "bestguess-hangman-checkpoint", 2
_MEMBERS = ("paths", "misses", "entries")
_MAX_ENTRIES = 1_000_000
_SECONDS_BETWEEN_SAVES = 30
_MAX_BYTES = 1_000_000_000
_UNCHECKED = (
    "The checkpoint has no checksum, so its strategy is kept and its bounds are proven again."
)


class Checkpoint:
    """Gives a proof what the file holds, and saves it from then on.

    Attributes:
        notices: What the user should know about the file.
    """

    def __init__(self, path: FilePath, proof: Proof) -> None:
        self.notices: tuple[str, ...] = ()
        self._path = path
        self._proof = proof
        self._saved_at = time.monotonic()
        searcher = proof.searcher
        weights = " ".join(map(str, searcher.weights.tolist()))
        self._fingerprint = digest(" ".join(searcher.candidates.words), weights, str(proof.lives))
        if os.path.exists(path) and os.path.getsize(path):
            try:
                self._resume()
            except InputError as error:
                raise error.at(path) from None
            except OSError as error:
                raise InputError(f"cannot read {path}: {reason(error)}") from None
            except Exception:  # zipfile and numpy have many ways to refuse a file
                raise InputError(f"{path} is damaged, or is no Hangman checkpoint") from None
        proof.on_pause = self._save_if_due

    def _resume(self) -> None:
        with zipfile.ZipFile(self._path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_BYTES:
                raise InputError("it unpacks to over 1 GB")
            header = json.loads(archive.read("header.json"))
            check_header(header, FORMAT, VERSION, oldest=1)
            if header.get("fingerprint") != self._fingerprint:
                raise InputError("it is for other words, weights, lives or another objective")
            members = [archive.read(f"{name}.npy") for name in _MEMBERS]
        lower_bound = field(header, "lower_bound", int)
        checked = header["version"] > 1
        if checked and header.get("check") != self._checksum(lower_bound, members):
            raise InputError("the checkpoint is damaged, as it does not match its checksum")
        paths, misses, entries = (np.load(io.BytesIO(member)) for member in members)
        proof = self._proof
        strategy = proof.searcher.replay(paths)
        if strategy is None or not np.array_equal(strategy.misses, misses):
            raise InputError("the checkpoint is damaged, as its strategy does not play as it says")
        proof.adopt(strategy)
        if lower_bound > proof.bounds.upper:
            raise InputError("the checkpoint is damaged, as a strategy beats its lower bound")
        if checked:
            import_entries(proof.searcher.table, entries)
            proof.bounds = proof.bounds.raised(lower_bound)
        else:
            self.notices = (_UNCHECKED,)

    def _checksum(self, lower_bound: int, members: list[bytes]) -> str:
        return digest(self._fingerprint, str(lower_bound), *members)

    def _save_if_due(self) -> None:
        if time.monotonic() - self._saved_at > _SECONDS_BETWEEN_SAVES:
            with suppress(InputError):  # the search goes on, and the last save reports it
                self.save()

    def save(self) -> None:
        """Replace the file with the proof as it stands."""
        self._saved_at = time.monotonic()
        bounds = self._proof.bounds
        entries = export_entries(self._proof.searcher.table, _MAX_ENTRIES)
        members = [_as_npy(array) for array in (*bounds.strategy, entries)]
        header = {
            "format": FORMAT,
            "version": VERSION,
            "fingerprint": self._fingerprint,
            "lower_bound": int(bounds.lower),
            "check": self._checksum(int(bounds.lower), members),
        }
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("header.json", json.dumps(header))
            for name, member in zip(_MEMBERS, members, strict=True):
                archive.writestr(f"{name}.npy", member)
        write_atomically(self._path, file.getvalue())


def _as_npy(array: Any) -> bytes:
    file = io.BytesIO()
    np.save(file, array)
    return file.getvalue()
