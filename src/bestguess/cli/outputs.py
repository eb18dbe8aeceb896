"""`--json`, `--csv` and `--plot`: where a result goes."""

import csv
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bestguess import InputError
from bestguess.cli.helping import running
from bestguess.cli.screen import Screen
from bestguess.common.errors import printable
from bestguess.common.pictures import check_matplotlib, image
from bestguess.common.results import Record
from bestguess.common.storage import check_output, write_atomically

_FILE_METAVARS = ("FILE", "IMAGE", "TREE", "SOURCE", "STRATEGY...")


def _files(but: str) -> dict[str, object]:
    """Every value of the running command that its help shows as a file, by its flag's name."""
    context = running.get()
    return {
        parameter.opts[0].lstrip("-"): "/dev/stdin" if value == "-" else value
        for parameter in context.command.params
        if parameter.metavar in _FILE_METAVARS and parameter.name != but
        for value in [context.params[str(parameter.name)]]
    }


class Outputs:
    """Made before the work starts, to check the paths against all others that the command has."""

    def __init__(self, as_json: bool, sheet: str | None, plot: str | None = None) -> None:
        self._as_json, self._sheet, self._plot = as_json, sheet, plot
        if plot is not None:
            if Path(plot).suffix.lower() not in (".png", ".svg"):
                raise InputError(f"cannot plot to {plot}: the name must end in .png or .svg")
            check_matplotlib()
            check_output(plot, _files("plot"))
        if sheet != "-":
            check_output(sheet, _files("csv_file"))
        elif as_json:
            raise InputError("--csv - and --json cannot share the output: give --csv a file")

    def finish(
        self, screen: Screen, result: Any, render: Callable[[Screen, Any], None], no: bool = False
    ) -> None:
        if self._plot is not None and getattr(result, "remaining", True):  # some word must fit
            with screen.saving():
                write_atomically(self._plot, image(result.plot(), self._plot[-3:].lower()))
        if self._sheet is not None:
            text = _sheet(result.records())
            if self._sheet == "-":
                screen.finish(result, False, lambda *_: print(text, end=""), no)
            with screen.saving():
                # Spreadsheets need the mark to read other alphabets.
                write_atomically(self._sheet, text if text.isascii() else "\ufeff" + text)
        screen.finish(result, self._as_json, render, no)


def _sheet(records: list[Record]) -> str:
    text = io.StringIO()
    rows = [*records[:1], *(map(_inert, record.values()) for record in records)]
    csv.writer(text, lineterminator="\n").writerows(rows)
    return text.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts as a formula does."""
    if not isinstance(cell, str):
        return cell
    return "'" * cell.lstrip().startswith(("=", "+", "-", "@")) + printable(cell)
