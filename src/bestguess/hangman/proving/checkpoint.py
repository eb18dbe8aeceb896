"""Saving a proof's progress, and resuming it. docs/formats.md describes the file."""

import io
import json
import os
import time
import zipfile
from contextlib import suppress

import numpy as np

from bestguess.common.cache import digest
from bestguess.common.errors import InputError, reason
from bestguess.common.storage import FilePath, write_atomically
from bestguess.engine.table import dearest, restore
from bestguess.engine.treefile import check_header, field
from bestguess.hangman.proving.proof import Proof
from bestguess.hangman.search.searcher import Strategy

FORMAT, VERSION = "bestguess-hangman-checkpoint", 1
_ENTRIES = 1_000_000
_PAUSE_SECONDS = 30
_MAX_BYTES = 1_000_000_000


class Checkpoint:
    """Gives a proof what the file holds, and saves it from then on."""

    def __init__(self, path: FilePath, proof: Proof, lives: int) -> None:
        self._path, self._proof, self._saved = path, proof, time.monotonic()
        searcher = proof.searcher
        weights = " ".join(map(str, searcher.weights.tolist()))
        self._fingerprint = digest(" ".join(searcher.shelf.words), weights, str(lives))
        if os.path.exists(path) and os.path.getsize(path):
            try:
                self._resume()
            except InputError as error:
                raise InputError(f"{path}: {error}") from None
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
            check_header(header, FORMAT, VERSION)
            if header.get("fingerprint") != self._fingerprint:
                raise InputError("it is for other words, weights, lives or another objective")
            paths, misses, entries = (
                np.load(io.BytesIO(archive.read(f"{name}.npy")))
                for name in ("paths", "misses", "entries")
            )
        proof = self._proof
        restore(proof.searcher.table, entries)
        proof.adopt(Strategy(paths, misses))
        proof.bounds = proof.bounds.raised(field(header, "lower_bound", int))

    def _save_if_due(self) -> None:
        if time.monotonic() - self._saved > _PAUSE_SECONDS:
            with suppress(InputError):  # the search goes on, and the last save reports it
                self.save()

    def save(self) -> None:
        self._saved, bounds, file = time.monotonic(), self._proof.bounds, io.BytesIO()
        header = {"format": FORMAT, "version": VERSION, "fingerprint": self._fingerprint}
        arrays = bounds.strategy._asdict()
        arrays["entries"] = dearest(self._proof.searcher.table, _ENTRIES)
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("header.json", json.dumps(header | {"lower_bound": int(bounds.lower)}))
            for name, array in arrays.items():
                with archive.open(f"{name}.npy", "w") as member:
                    np.save(member, array)
        write_atomically(self._path, file.getvalue())
