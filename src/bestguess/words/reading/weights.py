"""The weight column of a word file."""

import math
import re
from collections.abc import Callable, Sequence
from typing import Any

from bestguess.common.errors import InputError, quoted

_GREATEST = 1e100
NUMBER = re.compile(
    r"[-+−]?(?:(?:\d[\d.,'_ \u00a0\u202f]*|[.,]\d+)(?:e[-+]?\d+)?%?|nan|inf|infinity)", re.I
)
_GROUPS = r"[-+]?(?:\d*|[1-9]\d{{0,2}}(?:[{group}'_ \u00a0\u202f]\d{{3}})+)"
_STYLES = {
    ".": re.compile(_GROUPS.format(group=",") + r"(?:\.\d*)?(?:e[-+]?\d+)?|[-+]?(?:nan|inf\w*)"),
    ",": re.compile(_GROUPS.format(group=".") + r"(?:,\d*)?(?:e[-+]?\d+)?"),
}


def parse_weights(cells: Sequence[Any], place: Callable[[int], str]) -> list[float]:
    """Return a column as weights, with one decimal mark. `place` says where a cell is."""
    mark, weights = _decimal_mark(cells, place), []
    for index, cell in enumerate(cells):
        is_whole = isinstance(cell, str) and cell.isdecimal() and len(cell) < 100
        if is_whole or (type(cell) in (int, float) and 0 <= cell <= _GREATEST):
            weights.append(float(cell))
            continue
        if cell is None or cell == "":
            raise InputError(f"{place(index)}: this word has no weight, but others do")
        if isinstance(cell, str):
            text = _plain(cell)
            if not (NUMBER.fullmatch(text) and _STYLES[mark].fullmatch(text)):
                raise InputError(f"{place(index)}: cannot read {quoted(cell)} as a weight")
            cell = re.sub(rf"[^-+\da-z{mark}]", "", text).replace(",", ".")
        weights.append(checked_weight(cell, place(index)))
    return weights


def _plain(cell: str) -> str:
    return cell.lower().replace("−", "-").removesuffix("%")


def _decimal_mark(cells: Sequence[object], place: Callable[[int], str]) -> str:
    # Beside whole numbers, 12.400 may be one too. Among its like, both readings give one prior.
    has_whole = any(isinstance(c, str) and c.isdecimal() and int(c[:9]) for c in cells)
    unclear = []
    for index, cell in enumerate(cells):
        if isinstance(cell, str) and ("," in cell or "." in cell):
            marks = [mark for mark, style in _STYLES.items() if style.fullmatch(_plain(cell))]
            if len(marks) == 1:
                return marks[0]
            if marks and (has_whole or "," in cell):
                unclear.append(index)
    if unclear:
        raise InputError(
            f"{place(unclear[0])}: {quoted(cells[unclear[0]])} could hold a decimal comma or "
            "point, or grouped digits; write weights as 1234 or 1.2340"
        )
    return "."


def checked_weight(value: object, place: str) -> float:
    """Return a value as a weight, or refuse it."""
    try:
        weight = float(str(value))
    except ValueError:
        raise InputError(f"{place}: cannot read {quoted(value)} as a weight") from None
    if not math.isfinite(weight):
        raise InputError(f"{place}: the weight {quoted(value)} is not a finite number")
    if weight < 0:
        raise InputError(f"{place}: the weight {quoted(value)} is negative")
    if weight > _GREATEST:
        raise InputError(f"{place}: the weight {quoted(value)} is over the limit of 1e100")
    return weight
