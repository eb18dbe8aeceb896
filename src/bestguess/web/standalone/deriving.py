"""Running a step of the build on an empty cache, so that it can see which entries it makes."""

import importlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bestguess.common.cache import cache_folder, digest, keep, recall, source_digest
from bestguess.web.standalone import runtime
from bestguess.web.standalone.runtime import Files

_PACKAGES = ("common", "wordle", "hangman", "player", "web/operations", "web/standalone")


def on_empty_cache(step: Callable[..., Files], *arguments: object, depends_on: str = "") -> Files:
    """Return what `step(*arguments)` gives in a new process, whose cache has only the kernels.

    The result is kept until the source changes, or the text `depends_on` does.
    """
    request = json.dumps([step.__module__, step.__name__, arguments])
    key = digest(request, depends_on, *map(source_digest, _PACKAGES))
    if (archive := recall("site/derived", key)) is None:
        with tempfile.TemporaryDirectory() as temporary:
            cache, result = Path(temporary, "cache"), Path(temporary, "result.zip")
            _copy_kernels(cache_folder(), cache)
            ran = subprocess.run(
                [sys.executable, "-m", __name__, request, str(result)],
                env=os.environ
                | {"BESTGUESS_CACHE": str(cache), "PYTHONPATH": os.pathsep.join(sys.path)},
                capture_output=True,
                text=True,
                errors="replace",
            )
            _copy_kernels(cache, cache_folder())
            runtime.output(ran)
            archive = result.read_bytes()
        keep("site/derived", key, archive)
    return runtime.unzipped(archive)


def cache_entries() -> Files:
    """Return the cache's entries, but for the kernels, under their paths in the browser."""
    paths = (path for path in cache_folder().iterdir() if path.is_file())
    return {f"cache/{path.name}": path.read_bytes() for path in paths}


def _copy_kernels(source: Path, target: Path) -> None:
    def present(_: str, names: list[str]) -> list[str]:
        return [name for name in names if (target / "kernels" / name).exists()]

    with suppress(OSError):  # they are then compiled again
        shutil.copytree(
            source / "kernels",
            target / "kernels",
            ignore=present,
            copy_function=shutil.copyfile,
            dirs_exist_ok=True,
        )


if __name__ == "__main__":
    module, name, given = json.loads(sys.argv[1])
    files = getattr(importlib.import_module(module), name)(*given)
    Path(sys.argv[2]).write_bytes(runtime.zipped(files))
