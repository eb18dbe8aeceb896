"""What the past gains on real days, and the journal's speed."""

import os
import tempfile
from pathlib import Path

from harness import measure, warm

from bestguess.common.cache import cache_folder


def past() -> None:
    measure("wordle simulate --puzzles 1264..1563 --opener slate", show="games mean losses")
    warm("wordle suggest crane:BYBBB --puzzle 1500")
    for cached in cache_folder().glob("opening-*"):
        cached.unlink()
    for rows in ("", "", "crane:BYBBB"):  # the day's first use, then two more
        measure(f"wordle suggest --puzzle 1563 {rows}", show="remaining")


def journal(folder: Path) -> None:
    grid = "⬛🟨⬛⬛⬛\n⬛🟩🟩⬛🟨\n🟩🟩🟩🟩🟩\n"
    for count in (2000, 20_000):
        os.environ["BESTGUESS_HOME"] = str(folder / str(count))
        lines = (f"[08:15] P{n % 10}: Wordle {n // 10:,} 3/6\n\n{grid}" for n in range(count))
        (folder / "chat").write_text("".join(lines), encoding="utf-8")
        measure("wordle journal import", folder / "chat", added=count)
        measure("wordle stats --player P0", games=count // 10)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BESTGUESS_HOME"] = scratch
        past()
        journal(Path(scratch))
