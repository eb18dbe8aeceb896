"""The arrays and objects in a program's source. Nothing is run: a lexer picks out the literals."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from bestguess.common.errors import InputError

_GIVEN = re.compile(r"""(?:\A|=|\bdefault\b|\breturn\b)[\w .!<>&]{0,40}+\s*+[\[({]""")
_ESCAPE = re.compile(r"\\(?:u\{?([\da-f]{4})\}?|x([\da-f]{2})|(.))", re.I)
_GIVING = ("=", "default", "return")


class _Code(str):
    """A name or a sign, as against a string."""


@dataclass
class _Bracket:
    sign: str
    name: str
    given: bool  # a value of the program, and so no aside in prose
    place: int = 0
    items: list[list[Any]] = field(default_factory=lambda: [[]])

    def value(self) -> Any:
        plain = [item for item in self.items if item and not isinstance(item[-1], _Code)]
        pairs = {str(item[0]): item[2] for item in plain if len(item) == 3 and item[1] == ":"}
        return pairs or [item[-1] for item in plain if len(item) <= 2]  # as in r"..." or &"..."


def literals(text: str, name: str) -> list[tuple[str, Any]]:
    """Each array or object that holds something, after its name, in the order of their starts."""
    if not _GIVEN.search(text):
        return []
    found: list[tuple[str, Any]] = []
    stack = [_Bracket("", "", False)]
    for token in _tokens(text, name):
        inner, sign = stack[-1], token if isinstance(token, _Code) else None
        if sign in ("[", "(", "{"):
            stack.append(_opened(str(sign), inner, len(found)))
            found.append(("", None))
        elif sign in ("]", ")", "}") and len(stack) > 1:
            value, before = stack.pop().value(), stack[-1].items[-1][-1:]
            # One string in brackets after a name is an index or an argument.
            named = any(isinstance(t, _Code) and t.isidentifier() for t in before)
            lone = len(value) == 1 and (inner.sign == "(" or (named and before[0] not in _GIVING))
            if inner.given and not (lone and isinstance(value, list)):
                found[inner.place] = inner.name, value
            stack[-1].items[-1].append(value)
        elif sign in (",", ";"):
            inner.items.append([])
        else:
            inner.items[-1].append(token)
    if stack[-1].given:
        raise InputError(f"{name} is cut off: a bracket is never closed")
    return [(name, value) for name, value in found if value]


def _opened(sign: str, outer: _Bracket, place: int) -> _Bracket:
    before = [token for token in outer.items[-1][-12:] if isinstance(token, str)]
    names = re.findall(r"([\w$]+) (?::(?: [^=]* ?=)?|=)(?= |$)", " ".join(before))
    start = not outer.sign and outer.items == [[]]
    given = outer.given or start or not set(_GIVING).isdisjoint(before[-5:])
    return _Bracket(sign, names[-1] if names else outer.name, given, place)


def _tokens(text: str, name: str) -> Iterator[str | float]:
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Comment, Number, String

    # JavaScript's strings and comments are those of most languages.
    lexer = get_lexer_by_name("python" if name.endswith(".py") else "javascript")
    kept = (token for token in lexer.get_tokens(text) if token[0] not in String.Affix)
    for is_string, run in groupby(kept, lambda token: token[0] in String):
        if is_string:
            yield _ESCAPE.sub(_unescaped, "".join(part for _, part in run).strip("\"'`"))
            continue
        for kind, part in run:
            if kind in Number and re.fullmatch(r"\d+\.?\d*(e-?\d+)?", part):
                yield float(part)
            elif kind not in Comment and part.strip():
                yield _Code(part.strip())


def _unescaped(escape: re.Match[str]) -> str:
    return escape[3] or chr(int(escape[1] or escape[2], 16))
