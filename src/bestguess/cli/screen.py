"""The terminal: results on stdout, notices and progress on stderr. Users' text stays text."""

import json
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

import typer

from bestguess import InputError, to_json
from bestguess.errors import printable
from bestguess.storage import Unsaved
from bestguess.words.bundled import has_slur
from bestguess.words.spelling import Spelling

if TYPE_CHECKING:
    from rich.console import Console

# Text, or pieces of text that may each have a style.
Line = str | Sequence[str | tuple[str, str]]
R = TypeVar("R")
_QUIET_SECONDS = 0.4  # before a progress bar appears


class Screen:
    def __init__(self, options: Mapping[str, Any], colour_blind: bool = False) -> None:
        self.upper = Spelling(options.get("lang")).upper
        self.colour_blind = colour_blind
        self.unsaved: InputError | None = None  # a write that failed after the work was done
        self._noticed: set[str] = set()

    @cached_property
    def _console(self) -> "Console":
        from rich.console import Console

        return Console(markup=False, emoji=False, highlight=False)

    @property
    def width(self) -> int:
        return self._console.width

    def say(self, *lines: Line) -> None:
        for line in lines:
            self._console.print(_text(line))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
        """A heading that starts with `>` aligns its column to the right."""
        from rich.table import Table

        table = Table(box=None, pad_edge=False, header_style="bold")
        for heading in headings:
            right = heading.startswith(">")
            table.add_column(
                heading.lstrip(">"), justify="right" if right else "left", overflow="fold"
            )
        for row in rows:
            table.add_row(*map(_text, row))
        self._console.print(table)

    def bars(self, heading: str, counts: Mapping[int, int]) -> None:
        room, most = min(self.width - 22, 40), max(counts.values())
        mark = "█" if self._console.encoding.startswith("utf") else "#"
        rows = ((str(n), f"{c:,}", mark * -(-c * room // most)) for n, c in counts.items())
        self.table([f">{heading}", ">Games", ""], rows)

    def words(self, words: Sequence[str], limit: int) -> str:
        shown = polite(words)[:limit]
        rest = f" and {len(words) - len(shown):,} more" * (len(words) > len(shown))
        return " ".join(map(self.upper, shown)) + rest

    def likeliest(self, candidates: Sequence[Any], limit: int, total: int = 0) -> str:
        """Candidates with their chances, out of `total` if they are not all there are."""
        chances = {candidate.word: candidate.probability for candidate in candidates}
        shown = [f"{self.upper(w)} {percent(chances[w])}" for w in polite(list(chances))[:limit]]
        rest = (total or len(chances)) - len(shown)
        return ", ".join(shown) + f" and {rest:,} more" * (rest > 0)

    def notices(self, notices: Iterable[str]) -> None:
        for notice in notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                print(f"Note: {printable(notice)}", file=sys.stderr)

    def finish(
        self, result: Any, as_json: bool, render: Callable[["Screen", Any], None], no: bool = False
    ) -> None:
        """Show a result and leave: with 1 if its answer is no, 2 if one of its files could not be
        written, and 130 if it was interrupted."""
        self.notices(result.notices)
        if as_json:
            print(json.dumps(to_json(result)))
        else:
            render(self, result)
        if self.unsaved:
            raise self.unsaved
        raise typer.Exit(130 if getattr(result, "interrupted", False) else int(no))

    @contextmanager
    def saving(self) -> Iterator[None]:
        """Write a result's files in this block. A failure waits until the result is shown."""
        try:
            yield
        except InputError as error:
            self.unsaved = self.unsaved or error

    def work(self, task: Callable[..., R], *arguments: Any, **options: Any) -> R:
        """Call a library function that saves its result, with a progress bar."""
        with self.progress() as progress:
            try:
                return task(*arguments, progress=progress, **options)
            except Unsaved as error:
                self.unsaved = error
                return cast(R, error.result)

    @contextmanager
    def progress(self) -> Iterator[Callable[[int, int, str], None] | None]:
        if not sys.stderr.isatty():
            yield None
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(20), TimeElapsedColumn()
        bar = Progress(*columns, console=Console(stderr=True), transient=True)
        task, due = bar.add_task(""), time.monotonic() + _QUIET_SECONDS

        def report(done: int, total: int, status: str) -> None:
            bar.update(task, description=status, completed=done, total=max(total, done + 1))
            if time.monotonic() > due:
                bar.start()

        try:
            yield report
        finally:
            if bar.live.is_started:
                bar.stop()

    def converse(self, prompt: Callable[[], str], reply: Callable[[str], bool | None]) -> None:
        """Pass each typed line to `reply` until it returns True. A bad line is asked again."""
        if sys.stdin.isatty():
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() line editing and history
        while True:
            try:
                line = input(prompt()).strip()
            except EOFError:
                print()
                return
            if not sys.stdin.isatty():
                print(printable(line))
            try:
                if line and reply(line):
                    return
            except InputError as error:
                self.say([(f"{error}. Try again, or type help.", "red")])


def _text(line: Line) -> Any:
    from rich.text import Text

    pieces = [line] if isinstance(line, str) else line
    return Text.assemble(
        *(printable(p) if isinstance(p, str) else (printable(p[0]), p[1]) for p in pieces)
    )


def polite(words: Sequence[str]) -> Sequence[str]:
    """Slurs are left unprinted, unless nothing else is there."""
    return [word for word in words if not has_slur(word)] or words


def percent(share: float) -> str:
    """Never rounded to a false 0% or 100%."""
    if 1e-12 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1 - 1e-12:
        return ">99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.6g}"
