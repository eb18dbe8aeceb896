"""Text becomes values, by the parser of its format: JSON, YAML, Markdown or CSV."""

import csv
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain
from typing import Any

from bestguess.common.errors import InputError, printable
from bestguess.common.notices import Notes
from bestguess.common.storage import decode_with_notes, read_bytes
from bestguess.words.reading.records import SAMPLE, check_size, role_of
from bestguess.words.reading.source import literals

# A title or a comment may stand above it.
_JSON = re.compile(r'(?:[^\n=\[{]*\n|[#/].*\n){0,9}?\s*(?=\[\s*["\[\]{]|\{\s*["}]|\[\s*\d+,)')
_BETWEEN_JSON = re.compile(r"(?:[\s,;]|#.*|//.*)*")
_FRONT_MATTER = re.compile(r"(?s)\s*---\n(\w+:.*?)\n---(?:\n|$)")
_TABLE_RULE = re.compile(r"(?m)^(?=.*\|)[|: ]*--[-|: ]*$")
_MARKED_UP = re.compile(r"([*_`]).*\1|\]\(|</")


@dataclass(frozen=True)
class Document:
    """What a file holds.

    Attributes:
        name: How messages refer to it.
        text: All that is only lines of text.
        data: The lists and objects of its format, if it has one.
        shape: The name of that format.
        notes: What the user should know about how it was read.
    """

    name: str
    text: str = ""
    data: Any = None
    shape: str = ""
    notes: Notes = ()


def open_document(source: Any, encoding: str | None = None, name: str = "your list") -> Document:
    """Return the content of a path, of bytes, of a `Document` of text, or of Python's values."""
    if isinstance(source, str | os.PathLike):
        name, source = printable(os.fspath(source)), read_bytes(source)
    if isinstance(source, bytes):
        text, notes = decode_with_notes(source, name, encoding)
        source = Document(name, text, notes=notes)
    if isinstance(source, Document):
        return _parse(source) if source.data is None else source
    if hasattr(source, "columns"):  # a pandas DataFrame, whose empty cells are NaN
        source = source.astype(object).where(source.notna(), None).to_dict("records")
    elif hasattr(source, "items") and not isinstance(source, Mapping):  # a Series
        source = source if all(isinstance(item, str) for item in source) else dict(source.items())
    return Document(name, data=source if isinstance(source, Mapping) else list(source))


def _parse(document: Document) -> Document:
    name, text = document.name, re.sub(r"(?m)^```\w*$", "", document.text)  # a pasted code block
    document = replace(document, text=text)
    if start := _JSON.match(text):
        data, end = _json_values(text, start.end(), name)
        return replace(document, text=text[: start.end()] + text[end:], data=data, shape="JSON")
    if name.lower().endswith((".yaml", ".yml")):
        return replace(document, text="", data=_yaml(text, name), shape="YAML")
    if front := _FRONT_MATTER.match(text):
        text, data = "\n" * front[0].count("\n") + text[front.end() :], _yaml(front[1], name)
        document = replace(document, text=text)
        # Most front matter only describes the page.
        if isinstance(data, dict) and {"word", "answer", "guess"} & set(map(role_of, data)):
            return replace(document, data=data, shape="front matter")
    if "--" in text and _TABLE_RULE.search(text):
        rows, text = _markdown_tables(text)
        return replace(document, text=text, data=rows or None, shape="a Markdown table")
    return document


def _json_values(text: str, start: int, name: str) -> tuple[Any, int]:
    """Return one JSON value, or a list of those that follow each other, and where they end."""
    objects = max(text.count("{"), text.count("[")) - 1
    check_size(text.count(",") if objects < SAMPLE else min(objects, text.count(",")), name)
    values, end, decoder = [], start, json.JSONDecoder()
    try:
        while text.startswith(("[", "{"), end):
            value, end = decoder.raw_decode(text, end)
            values.append(value)
            end = _BETWEEN_JSON.match(text, end).end()  # type: ignore[union-attr]
    except json.JSONDecodeError as error:
        with suppress(InputError):  # a program allows comments and a last comma
            if not values and (found := literals(text[start:], name)):
                return found[0][1], len(text)
        place = f"{name}, line {error.lineno}, column {error.colno}"
        raise InputError(f"{place}: damaged or cut-off JSON ({error.msg})") from None
    except (RecursionError, ValueError):
        raise InputError(f"{name}: the JSON nests too deep or holds too long a number") from None
    return values[0] if len(values) == 1 else values, end


def _yaml(text: str, name: str) -> Any:
    import yaml

    try:
        # This loader keeps every value as text, so that FALSE and NULL stay words.
        return yaml.load(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{name}: damaged YAML ({' '.join(str(error).split())[:200]})") from None


@cache
def _markdown() -> Any:
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table")


def _markdown_tables(text: str) -> tuple[list[dict[str, str]], str]:
    """Return the rows of every table, and the text with their lines blanked."""
    lines, rows, header, cells = text.split("\n"), [], list[str](), list[str]()
    for token in _markdown().parse(text):
        if token.type == "table_open":
            first, end = token.map
            lines[first:end], header = [""] * (end - first), []
        elif token.type == "tr_open":
            cells = []
        elif token.type == "inline":
            cells.append(_shown(token))
        elif token.type == "tr_close" and header:
            rows.append(dict(zip(header, cells, strict=False)))
        elif token.type == "tr_close":
            header = field_names(cells, len(cells))
    return rows, "\n".join(lines)


def without_markup(line: str) -> str:
    """Return a line as Markdown shows it, with no emphasis, links or tags."""
    if not _MARKED_UP.search(line[:500]):
        return line
    return _shown(_markdown().parseInline(line.replace("><", ">  <"))[0])


def _shown(inline: Any) -> str:
    parts = (
        part.content if part.type in ("text", "code_inline") else "" for part in inline.children
    )
    return "".join(parts).strip()


def field_names(header: Sequence[str], width: int) -> list[str]:
    """Return a name for each column: its heading, or its number where that is empty or taken."""
    names: dict[str, None] = {}
    for place in range(width):
        heading = header[place].replace(".", "") if place < len(header) else ""
        names[heading if heading and heading not in names else str(place + 1)] = None
    return list(names)


def csv_rows(
    lines: Iterable[str], delimiter: str, name: str
) -> Iterator[tuple[int, Sequence[str]]]:
    """Yield each row's cells, after the index of the line on which it starts."""
    # A last, empty line ends as a row of its own, unless an open quotation swallows it.
    ended = (line + "\n" for line in chain(lines, [""]))
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True)
    start, end, cells = 0, 0, list[str]()
    try:
        for cells in reader:
            start, end = end, reader.line_num
            if cells:
                yield start, tuple(map(str.strip, cells))
    except csv.Error as error:
        raise InputError(f"{name}, row {end + 1}: cannot be read ({error})") from None
    if cells:
        raise InputError(f"{name}, row {start + 1}: a quotation is never closed")
