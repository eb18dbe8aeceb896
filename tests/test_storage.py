import os

import pytest

from bestguess import InputError
from bestguess.common import cache, storage


def test_a_failed_write_keeps_the_old_file(write, monkeypatch):
    def fail(descriptor):
        raise OSError(28, "No space left on device")

    path = write("old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(InputError, match="no space left"):
        storage.write_atomically(path, "new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]


def test_a_damaged_cache_is_derived_again(tmp_path, monkeypatch):
    monkeypatch.setenv("BESTGUESS_CACHE", str(tmp_path))
    assert [cache.cached("kind", "key", lambda n=n: [n]) for n in (1, 2)] == [[1], [1]]
    (path,) = tmp_path.iterdir()
    path.write_bytes(path.read_bytes()[:-2])
    assert cache.cached("kind", "key", lambda: [3]) == [3]


def test_derived_data_follows_its_source(tmp_path, monkeypatch):
    def derived(value):
        monkeypatch.setattr(cache, "SOURCE_DIGESTS", {})
        return cache.cached_bytes("wordle", "kind", "key", lambda: value)

    monkeypatch.setenv("BESTGUESS_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(cache, "_LIBRARY", tmp_path)
    (tmp_path / "words").mkdir()
    (tmp_path / "words" / "lexicon.py").write_text("old")
    assert [derived(b"first"), derived(b"second")] == [b"first", b"first"]
    (tmp_path / "words" / "lexicon.py").write_text("new")
    assert derived(b"third") == b"third"
