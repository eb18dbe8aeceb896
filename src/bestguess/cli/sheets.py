"""`--csv`: results for a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from bestguess import InputError
from bestguess.cli.screen import Screen
from bestguess.errors import printable
from bestguess.storage import check_output, write_atomically


def check_csv(
    path: str | None, as_json: bool, options: Mapping[str, object], **files: object
) -> None:
    if path != "-":
        check_output(path, {**options, **files})
    elif as_json:
        raise InputError("--csv - and --json cannot share the output: give --csv a file")


def finish_with_csv(
    screen: Screen,
    result: Any,
    as_json: bool,
    render: Callable[[Screen, Any], None],
    path: str | None,
    rows: Iterable[Sequence[object]],
) -> None:
    """The first row is the header."""
    if path is not None:
        text = io.StringIO()
        csv.writer(text, lineterminator="\n").writerows([*map(_inert, row)] for row in rows)
        sheet = text.getvalue()
        if path == "-":
            screen.finish(result, False, lambda *_: print(sheet, end=""))
        with screen.saving():
            # Spreadsheets need the mark to read other alphabets.
            write_atomically(path, sheet if sheet.isascii() else "\ufeff" + sheet)
    screen.finish(result, as_json, render)


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts as a formula does."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + printable(cell)
