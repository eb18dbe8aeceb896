"""The weight column of a word file."""

import math
import re
from collections.abc import Sequence

from bestguess.common.errors import InputError, quoted

NUMBER = re.compile(
    r"[-+−]?(?:(?:\d[\d.,'_ \u00a0\u202f]*|[.,]\d+)(?:e[-+]?\d+)?%?|nan|inf|infinity)", re.I
)
_GROUPS = r"[-+]?(?:\d*|[1-9]\d{{0,2}}(?:[{group}'_ \u00a0\u202f]\d{{3}})+)"
_STYLES = {
    ".": re.compile(_GROUPS.format(group=",") + r"(?:\.\d*)?(?:e[-+]?\d+)?|[-+]?(?:nan|inf\w*)"),
    ",": re.compile(_GROUPS.format(group=".") + r"(?:,\d*)?(?:e[-+]?\d+)?"),
}


def parse_weights(cells: Sequence[tuple[int, str]], place: str) -> list[float]:
    """Numbered cells as weights. One decimal mark holds for the whole column."""
    texts = [(line, text.lower().replace("−", "-").removesuffix("%")) for line, text in cells]
    mark = _decimal_mark(texts, place)
    weights = []
    for line, text in texts:
        if not (NUMBER.fullmatch(text) and _STYLES[mark].fullmatch(text)):
            raise InputError(f"{place} {line}: cannot read {quoted(text)} as a weight")
        plain = re.sub(rf"[^-+\da-z{mark}]", "", text).replace(",", ".")
        weights.append(checked_weight(plain, f"{place} {line}"))
    return weights


def _decimal_mark(cells: Sequence[tuple[int, str]], place: str) -> str:
    # Beside whole numbers, 12.400 may be one too. Among its like, both readings give one prior.
    unclear, mixed = None, any(text.isdecimal() and int(text[:9]) for _, text in cells)
    for line, text in cells:
        if "," in text or "." in text:
            marks = [mark for mark, style in _STYLES.items() if style.fullmatch(text)]
            if len(marks) == 1:
                return marks[0]
            if marks and (mixed or "," in text):
                unclear = unclear or (line, text)
    if unclear:
        raise InputError(
            f"{place} {unclear[0]}: {quoted(unclear[1])} could hold a decimal comma or point, "
            "or grouped digits; write weights as 1234 or 1.2340"
        )
    return "."


def checked_weight(value: object, place: str) -> float:
    try:
        weight = float(str(value))
    except ValueError:
        raise InputError(f"{place}: cannot read {quoted(value)} as a weight") from None
    if not math.isfinite(weight):
        raise InputError(f"{place}: the weight {quoted(value)} is not a finite number")
    if weight < 0:
        raise InputError(f"{place}: the weight {quoted(value)} is negative")
    if weight > 1e100:
        raise InputError(f"{place}: the weight {quoted(value)} is over the limit of 1e100")
    return weight
