"""The lists and objects in a program's source. They are parsed, and nothing is run."""

import ast
import json
import re
import warnings
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from bestguess.common.errors import InputError, quoted

_NOT_A_LITERAL = (ValueError, TypeError, SyntaxError, RecursionError, MemoryError)
# A bracket that opens a value, after `=` and any wrapper such as `new Set(` or `[]string`.
_VALUE = re.compile(
    r"(?ms)^[ \t]*(?://[^\n]*|#[^\n]*|/\*.*?\*/)"
    r"""|=\s*["'`]++(?P<words>[\w\s,]*+)["'`]++\.split\("""
    r"|(?:\A\s*|(?:=|\bdefault\b|\breturn\b)\s*+(?:\[\])?[\w .!<>&]{0,40}+(?:\[\]\s*)?\(?)"
    r"""(?P<bracket>[\[({])(?=[\s\[{]*(?:r?["'`]|//|/\*|#\s|\w+:))"""
)
_NAME = re.compile(r"([\w$]+)(?:\[\])?\s*(?::[^=:;]*)?$")


def literals(text: str, name: str) -> list[tuple[str, Any]]:
    """Return each list or object that the text gives a name to, after that name."""
    if not re.search(r"""["'`]""", text) or not re.search(r"=|default|return|\A\s*[\[{]", text):
        return []
    with warnings.catch_warnings(action="ignore"):  # of odd escapes in the strings
        with suppress(*_NOT_A_LITERAL):
            if "=" in text and (found := list(_python_literals(text))):
                return found
        return list(_javascript_literals(text, name))


def _python_literals(text: str) -> Iterator[tuple[str, Any]]:
    for node in ast.walk(ast.parse(text)):
        match node:
            case ast.Assign([target, *_], value) | ast.AnnAssign(target, _, ast.expr() as value):
                match value:
                    case ast.Call(ast.Attribute(ast.Constant(str(words)), "split")):
                        yield ast.unparse(target), re.findall(r"[^\s,]+", words)
                    case ast.Call(_, [ast.List() as inner]) | inner:
                        with suppress(*_NOT_A_LITERAL):
                            literal = _python_literal(inner)
                            if isinstance(literal, list | tuple | dict):
                                yield ast.unparse(target), literal


def _python_literal(node: ast.expr) -> Any:
    """A set is read as a list, which keeps the file's order."""
    return ast.literal_eval(ast.List(node.elts) if isinstance(node, ast.Set) else node)


def _javascript_literals(text: str, name: str) -> Iterator[tuple[str, Any]]:
    end = 0
    while found := _VALUE.search(text, end):
        end = found.end()
        if not found.lastgroup:  # a comment
            continue
        named = _NAME.search(text[max(found.start() - 80, 0) : found.start()])
        variable = named[1] if named else "list"
        if found.lastgroup == "words":
            yield variable, re.findall(r"\w+", found["words"])
        elif parsed := _literal_at(text, end - 1):
            value, end = parsed
            if found["bracket"] != "(" or len(value) > 1:  # or it is an argument
                yield variable, value
        elif re.compile(r"""\[\s*(["'])\w+\1\s*,""").match(text, end - 1):
            raise InputError(f"{name}: the list {quoted(variable)} is cut off or damaged")


def _literal_at(text: str, start: int) -> tuple[Any, int] | None:
    """Return the value at a bracket and its end. The quicker parsers are tried first."""
    with suppress(*_NOT_A_LITERAL):
        return json.JSONDecoder().raw_decode(text, start)
    # Most languages write a flat list of strings as Python does, but for the brackets.
    end = text.find({"[": "]", "(": ")", "{": "}"}[text[start]], start)
    with suppress(*_NOT_A_LITERAL):
        if end > 0 and not re.search(r"""["']\s+["']""", body := text[start + 1 : end]):
            return ast.literal_eval(f"[{body}]".replace("`", '"')), end
    import json5

    with suppress(*_NOT_A_LITERAL):
        value, error, length = json5.parse(text[start:], consume_trailing=False)
        if not error:
            return value, start + length
    return None
