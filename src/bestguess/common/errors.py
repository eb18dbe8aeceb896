"""The one error that bad input raises, and the wording and checks that many modules share."""

from collections.abc import Iterable
from typing import get_args

from bestguess.common.notices import Notice


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and is safe to print.

    Args:
        text: The cause. It names no flag and no command.
        code: The name by which a program knows this kind of error.
        remedy: What to type about it. It follows `text` directly, as in `"; see --rude"`.

    Attributes:
        notice: The same three parts, as a record.
    """

    def __init__(self, text: str, code: str = "", remedy: str = "") -> None:
        self.notice = Notice(text, code, remedy)
        super().__init__(printable(str(self.notice)))

    def at(self, place: object) -> "InputError":
        """Return the same error, with the file, line or row where it arose in front."""
        return InputError(f"{place}: {self.notice.text}", self.notice.code, self.notice.remedy)


def for_page(said: Notice | str | InputError) -> dict[str, str]:
    """Return a message without its remedy. The page has a button for that, found by the code."""
    if isinstance(said, str):
        said = Notice(said)
    notice = said.notice if isinstance(said, InputError) else said
    return {"code": notice.code, "text": printable(notice.text)}


def printable(text: str) -> str:
    """Return the text with control characters spelt out, so that no file can drive the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(value: object, limit: int = 40) -> str:
    """Return a user's text as a message shows it: short, in quotes and harmless."""
    text = str(value)
    return "'" + printable(text[:limit]) + ("...'" if len(text) > limit else "'")


def reason(error: Exception) -> str:
    """Return the system's words for an error, without its number or its path."""
    return str(getattr(error, "strerror", None) or error).lower()


def examples(values: Iterable[object], limit: int = 3) -> str:
    """Return the first few distinct values, in quotes."""
    distinct = list(dict.fromkeys(values))
    return ", ".join(map(quoted, distinct[:limit])) + (", ..." if len(distinct) > limit else "")


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a phrase such as `1 word` or `2,309 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Return a share as a percentage, never rounded to a false 0% or 100%."""
    if 1e-12 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1 - 1e-12:
        return ">99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def check_choice(name: str, value: object, literal: object) -> None:
    """Refuse a value that is not one of a `Literal` type's, such as those in `choices`."""
    if not isinstance(value, str) or value not in get_args(literal):
        allowed = ", ".join(get_args(literal))
        raise InputError(f"{name} must be one of {allowed}, not {quoted(value)}")


def check_range(name: str, value: object, low: int, high: int) -> None:
    """Refuse a value that is not a whole number from `low` to `high`."""
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{name} must be from {low:,} to {high:,}, not {quoted(value)}")


def check_keywords(given: Iterable[str], options: type) -> None:
    """Refuse a keyword that the TypedDict lacks, since `**options` would take it unseen."""
    if unknown := sorted(set(given) - options.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
