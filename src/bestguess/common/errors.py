"""The one error that bad input raises, and the wording and checks that many modules share."""

from collections.abc import Iterable
from typing import get_args


class Coded(str):
    """A notice, or an error's message, that other surfaces know by its `code`.

    Its text is the terminal's: the `plain` part, and then a remedy that may name flags.
    """

    code = plain = ""


def coded(code: str, plain: str, remedy: str = "") -> Coded:
    text = Coded(plain + remedy)
    text.code, text.plain = code, plain
    return text


class InputError(ValueError):
    """Input that cannot be used. The message names the cause and is safe to print."""

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))
        self._said = message


def for_page(said: str | InputError) -> dict[str, str]:
    """Without the terminal's remedy. The page has a button for that, which it finds by the code."""
    text = said._said if isinstance(said, InputError) else said
    code, plain = (text.code, text.plain) if isinstance(text, Coded) else ("", text)
    return {"code": code, "text": printable(plain)}


def printable(text: str) -> str:
    """Spell out control characters, so that no file can drive the terminal."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def quoted(value: object, limit: int = 40) -> str:
    """Users' text as a message shows it: short, in quotes and harmless."""
    text = str(value)
    return "'" + printable(text[:limit]) + ("...'" if len(text) > limit else "'")


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()


def examples(values: Iterable[object], limit: int = 3) -> str:
    distinct = list(dict.fromkeys(values))
    return ", ".join(map(quoted, distinct[:limit])) + (", ..." if len(distinct) > limit else "")


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 word`, `2,309 words`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def percent(share: float) -> str:
    """Never rounded to a false 0% or 100%."""
    if 1e-12 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1 - 1e-12:
        return ">99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def check_choice(name: str, value: object, literal: object) -> None:
    """`literal` is one of the types in `choices`."""
    if not isinstance(value, str) or value not in get_args(literal):
        allowed = ", ".join(get_args(literal))
        raise InputError(f"{name} must be one of {allowed}, not {quoted(value)}")


def check_range(name: str, value: object, low: int, high: int) -> None:
    if not isinstance(value, int) or not low <= value <= high:
        raise InputError(f"{name} must be from {low:,} to {high:,}, not {quoted(value)}")


def check_keywords(given: Iterable[str], options: type) -> None:
    """`**options` takes any name, so a misspelt one would pass unseen."""
    if unknown := sorted(set(given) - options.__annotations__.keys()):
        raise TypeError(f"unexpected keyword argument {unknown[0]!r}")
