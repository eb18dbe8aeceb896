"""The terminal: results on stdout, notices and progress on stderr. Users' text stays text."""

import json
import math
import re
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import TYPE_CHECKING, Any, NoReturn, TypeVar, cast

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

_LONG_TABLE = 1000  # rows


class Screen:
    """What a command shows, and what it asks.

    Unless the options allow rude words, lists leave them out and all other text masks them.
    """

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
        """Print each line, wrapped to the terminal's width."""
        for line in lines:
            self._console.print(self._text(line))

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[Line]]) -> None:
        """Print a table. A heading that starts with `>` aligns its column to the right."""
        from rich.table import Table

        rows = list(rows)
        if len(rows) > _LONG_TABLE:
            self._long_table(headings, rows)
            return
        table = Table(box=None, pad_edge=False, header_style="bold")
        for heading in headings:
            right = heading.startswith(">")
            title = heading.removeprefix(">")
            table.add_column(title, justify="right" if right else "left", overflow="fold")
        for row in rows:
            table.add_row(*map(self._text, row))
        self._console.print(table)

    def _long_table(self, headings: Sequence[str], rows: list[Sequence[Line]]) -> None:
        """Print a table as plain text. Rich would take seconds to lay out thousands of rows."""
        from rich.cells import cell_len

        lines = [[heading.removeprefix(">") for heading in headings]]
        lines += [[self._text(cell).plain for cell in row] for row in rows]
        for column, heading in enumerate(headings):
            width = max(cell_len(line[column]) for line in lines)
            for line in lines:
                gap = " " * (width - cell_len(line[column]))
                line[column] = gap + line[column] if heading[:1] == ">" else line[column] + gap
        self._console.out("\n".join("  ".join(line).rstrip() for line in lines), highlight=False)

    def bars(self, heading: str, counts: Mapping[int, float], unit: str = "Games") -> None:
        """Print how many games took each number of guesses, as a bar chart."""
        longest = min(self.width - 22, 40)
        most = max(counts.values())
        mark = "█" if self._console.encoding.startswith("utf") else "#"
        rows = (
            (str(guesses), number(count), mark * math.ceil(count * longest / most))
            for guesses, count in counts.items()
        )
        self.table([f">{heading}", f">{unit}", ""], rows)

    def mask(self, text: str) -> str:
        """Return the text with stars for all but the first letter of each rude word."""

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
        """Return the first few words that are not rude, and how many more there are.

        Args:
            words: The words, with those to show first.
            limit: The most to show.
            total: How many there are, if `words` is not all of them.
            notes: What to put after each word.
        """
        polite = [word for word in words if self._rude.isdisjoint([word, *word.split()])]
        listed = polite or words  # if all are rude, they are shown masked
        shown = listed[:limit]
        texts = [f"{self.upper(w)} {notes[w]}" if notes else self.upper(w) for w in shown]
        separator = ", " if any(" " in text for text in texts) else " "
        text = separator.join(texts)
        rude = len(words) - len(listed)
        more = (total or len(words)) - len(shown) - rude
        if more > 0:
            text += f" and {more:,} more"
        if rude:
            text += f" ({rude:,} left out as rude)"
        return text

    def likeliest(
        self, candidates: Sequence[Any], limit: int, total: int = 0, share: float = 1
    ) -> str:
        """Return the first few candidates, each with its chance.

        `share` is the chance that the answer is a candidate at all.
        """
        chances = {
            candidate.word: percent(candidate.probability * share) for candidate in candidates
        }
        return self.words(list(chances), limit, total, chances)

    def _text(self, line: Line) -> Any:
        from rich.text import Text

        text = Text()
        for piece in [line] if isinstance(line, str) else line:
            words, style = (piece, "") if isinstance(piece, str) else piece
            text.append(self.mask(printable(words)), style)
        return text

    def notices(self, notices: Iterable[str]) -> None:
        """Print the notices that have not been printed yet."""
        for notice in notices:
            if notice not in self._noticed:
                self._noticed.add(notice)
                print(f"Note: {self.mask(printable(notice))}", file=sys.stderr)

    def finish(
        self, result: Any, as_json: bool, render: Callable[["Screen", Any], None], no: bool = False
    ) -> NoReturn:
        """Show a result and end the command.

        The exit code is 1 if the answer is `no`, 2 if one of the result's files could not be
        written, and 130 if the work was interrupted.
        """
        self.notices(result.notices)
        if as_json:
            print(json.dumps(to_json(result)))
        else:
            render(self, result)
        if self.unsaved:
            raise self.unsaved
        if getattr(result, "interrupted", False):
            raise typer.Exit(130)
        raise typer.Exit(1 if no else 0)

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
        """Give a callback that draws a progress bar, or None if stderr is no terminal."""
        if not sys.stderr.isatty():
            yield None
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TextColumn, TimeElapsedColumn

        columns = TextColumn("{task.description}", markup=False), BarColumn(20), TimeElapsedColumn()
        bar = Progress(*columns, console=Console(stderr=True), transient=True)
        task = bar.add_task("")
        due = time.monotonic() + _QUIET_SECONDS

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
    """Return a total as it is shown: whole if it is an int, and to six figures otherwise."""
    return f"{value:,}" if isinstance(value, int) else f"{value:,.6g}"
