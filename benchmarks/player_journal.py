"""How fast a long chat is imported, and summed up."""

import os
import tempfile
from pathlib import Path

from harness import measure


def journal(folder: Path) -> None:
    grid = "⬛🟨⬛⬛⬛\n⬛🟩🟩⬛🟨\n🟩🟩🟩🟩🟩\n"
    for count in (2000, 20_000):
        os.environ["BESTGUESS_HOME"] = str(folder / str(count))
        lines = (f"[08:15] P{n % 10}: Wordle {n // 10:,} 3/6\n\n{grid}" for n in range(count))
        (folder / "chat").write_text("".join(lines), encoding="utf-8")
        measure("wordle journal import", folder / "chat", added=count)
        measure("wordle stats --player P0 --time-limit 5", games=count // 10)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["BESTGUESS_HOME"] = scratch
        journal(Path(scratch))
