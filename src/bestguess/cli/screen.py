"""The terminal: results on stdout, notices and progress on stderr. Users' text stays text."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeVar, cast

import typer

from bestguess import InputError, to_json
from bestguess.common.errors import percent, printable
from bestguess.common.storage import Unsaved
from bestguess.words.rude import rude_words
from bestguess.words.spelling import Spelling

if TYPE_CHECKING:
    from rich.console import Console

# Text, or pieces of text that may each have a style.
Line = str | Sequence[str | tuple[str, str]]
R = TypeVar("R")
_QUIET_SECONDS = 0.4  # before a progress bar appears


class Screen:
    """Unless the options allow rude words, lists leave them out and all other text masks them."""

    def __init__(
        self,
        options: Mapping[str, Any],
        colour_blind: bool = False,
        rude: Callable[[Spelling], frozenset[str]] = rude_words,
    ) -> None:
        self._spelling = Spelling(options.get("lang"), options.get("accents"))
        self._rude = frozenset() if options.get("rude") else rude(self._spelling)
        self.upper = self._spelling.upper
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
            self._console.print(self._text(line))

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
            table.add_row(*map(self._text, row))
        self._console.print(table)

    def bars(self, heading: str, counts: Mapping[int, int]) -> None:
        room, most = min(self.width - 22, 40), max(counts.values())
        mark = "█" if self._console.encoding.startswith("utf") else "#"
        rows = ((str(n), f"{c:,}", mark * -(-c * room // most)) for n, c in counts.items())
        self.table([f">{heading}", ">Games", ""], rows)

    def mask(self, text: str) -> str:
        """A rude word keeps only its first letter."""

        def hide(word: re.Match[str]) -> str:
            rude = self._spelling.normalise(word[0]) in self._rude
            return word[0][0].ljust(len(word[0]), "*") if rude else word[0]

        return re.sub(r"\w+", hide, text)

    def words(
        self,
        words: Sequence[str],
        limit: int,
        total: int = 0,
        notes: Mapping[str, str] | None = None,
    ) -> str:
        """The first few that are not rude, out of `total` if the words are not all there are."""
        polite = [word for word in words if self._rude.isdisjoint([word, *word.split()])]
        shown = (polite or words)[:limit]
        texts = [self.upper(w) + (f" {notes[w]}" if notes else "") for w in shown]
        rude = len(words) - len(polite) if polite else 0
        rest = (total or len(words)) - len(shown) - rude
        text = (", " if notes or any(" " in w for w in shown) else " ").join(texts)
        return (
            text + f" and {rest:,} more" * (rest > 0) + f" ({rude:,} left out as rude)" * (rude > 0)
        )

    def likeliest(
        self, candidates: Sequence[Any], limit: int, total: int = 0, share: float = 1
    ) -> str:
        """`share` is the chance that the answer is a candidate at all."""
        chances = {
            candidate.word: percent(candidate.probability * share) for candidate in candidates
        }
        return self.words(list(chances), limit, total, chances)

    def _text(self, line: Line) -> Any:
        from rich.text import Text

        pieces = [
            (p, "") if isinstance(p, str) else p
            for p in ([line] if isinstance(line, str) else line)
        ]
        return Text.assemble(*((self.mask(printable(text)), style) for text, style in pieces))

    def notices(self, notices: Iterable[str]) -> None:
        for notice in notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                print(f"Note: {self.mask(printable(notice))}", file=sys.stderr)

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
        """Call the library with a progress bar, keeping a result that it could not save."""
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


def number(value: float) -> str:
    return f"{value:,}" if isinstance(value, int) else f"{value:,.6g}"
