"""`--json`, `--csv` and `--plot`: where a result goes."""

import csv
import io
from collections.abc import Callable
from pathlib import Path
from typing import Any, NoReturn

from bestguess import InputError
from bestguess.cli.helping import running
from bestguess.cli.screen import Screen
from bestguess.common.errors import printable
from bestguess.common.pictures import check_matplotlib, image
from bestguess.common.results import Record
from bestguess.common.storage import check_output, write_atomically

_FILE_METAVARS = ("FILE", "IMAGE", "TREE", "SOURCE", "STRATEGY...")
_DELIMITERS = {".csv": ",", ".tsv": "\t", ".txt": ",", "": ","}  # by the suffix of a table's name


def _files(but: str) -> dict[str, object]:
    """Return each value of the running command that its help shows as a file, by its flag."""
    context = running.get()
    files = {}
    for parameter in context.command.params:
        if parameter.metavar in _FILE_METAVARS and parameter.name != but:
            value = context.params[str(parameter.name)]
            files[parameter.opts[0].lstrip("-")] = "/dev/stdin" if value == "-" else value
    return files


class Outputs:
    """Where a command's result goes. Make it before the work, so that a bad path fails at once."""

    def __init__(self, as_json: bool, csv_file: str | None, plot: str | None = None) -> None:
        self._as_json = as_json
        self._csv_file = csv_file
        self._plot = plot
        if plot is not None:
            if _suffix(plot) not in (".png", ".svg"):
                raise InputError(f"cannot plot to {plot}: the name must end in .png or .svg")
            check_matplotlib()
            check_output(plot, _files(but="plot"))
        if csv_file == "-":
            if as_json:
                raise InputError("--csv - and --json cannot share the output: give --csv a file")
        elif csv_file is not None:
            check_output(csv_file, _files(but="csv_file"))
            if _suffix(csv_file) not in _DELIMITERS:
                raise InputError(f"cannot write {csv_file}: a table's name ends in .csv or .tsv")

    def finish(
        self, screen: Screen, result: Any, render: Callable[[Screen, Any], None], no: bool = False
    ) -> NoReturn:
        """Write the result's files, and then end as `Screen.finish` does."""
        some_word_fits = getattr(result, "remaining", True)
        if self._plot is not None and some_word_fits:
            with screen.saving():
                write_atomically(self._plot, image(result.plot(), _suffix(self._plot)[1:]))
        if self._csv_file is not None:
            text = _table(result.records(), _DELIMITERS[_suffix(self._csv_file)])
            if self._csv_file == "-":
                screen.finish(result, False, lambda *_: print(text, end=""), no)
            with screen.saving():
                # Spreadsheets need the byte order mark to read other alphabets.
                write_atomically(self._csv_file, text if text.isascii() else "\ufeff" + text)
        screen.finish(result, self._as_json, render, no)


def _suffix(path: str) -> str:
    return Path(path).suffix.lower()


def _table(records: list[Record], delimiter: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    if records:
        writer.writerow(records[0].keys())
    writer.writerows(map(_inert, record.values()) for record in records)
    return text.getvalue()


def _inert(cell: object) -> object:
    """Return a cell that a spreadsheet shows as text, even if it starts as a formula does."""
    if not isinstance(cell, str):
        return cell
    if cell.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + printable(cell)
    return printable(cell)
