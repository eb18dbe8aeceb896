"""What results share: a short repr, and for some a table and a picture."""

import html
import reprlib
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar, cast

from bestguess.common.serialise import shown_fields, to_json

if TYPE_CHECKING:
    from matplotlib.figure import Figure

Record = dict[str, Any]
_LONGEST_REPR = 1500
_SHOWN_RECORDS = 20


class Result:
    """A base for frozen dataclasses. Their reprs shorten long fields, and hide none."""

    def __init_subclass__(cls) -> None:
        # `dataclass` replaces a repr that is only inherited.
        cls.__repr__ = Result.__repr__  # type: ignore[method-assign]

    def __repr__(self) -> str:
        for items in (6, 3, 1, 0):
            text = _Brief(items).repr(self)
            if len(text) <= _LONGEST_REPR:
                return text
        return "..."


class _Brief(reprlib.Repr):
    """Writes a value with at most so many `items` of each collection in it."""

    def __init__(self, items: int) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = self.maxdict = items
        self.maxstring = self.maxother = 25 * (items + 1)
        self.maxlevel = items + 1

    def repr_dict(self, value: dict[Any, Any], level: int) -> str:
        """Write a dict in its own order, where reprlib would sort it."""
        shown = islice(value.items(), self.maxdict if level > 0 else 0)
        items = [f"{self.repr1(key, 1)}: {self.repr1(item, level - 1)}" for key, item in shown]
        if len(items) < len(value):
            items.append("...")
        return "{" + ", ".join(items) + "}"

    def repr_instance(self, value: Any, level: int) -> str:
        if not hasattr(value, "__dataclass_fields__"):
            return super().repr_instance(value, level)
        shown = shown_fields(value.__class__)
        items = (f"{name}={self.repr1(getattr(value, name), level - 1)}" for name in shown)
        return f"{type(value).__name__}({', '.join(items) if level > 0 else '...'})"


class Tabular(Result):
    """A result with a table. The field that `_TABLE` names holds its rows.

    `_NESTED` names the fields of a row that are tables themselves, and so fit in no cell.
    """

    _TABLE: ClassVar[str]
    _NESTED: ClassVar[tuple[str, ...]] = ()

    def records(self) -> list[Record]:
        """Return the result's table, as `--csv` writes it and `pandas.DataFrame` takes it."""
        return [flat(to_json(row), *self._NESTED) for row in getattr(self, self._TABLE)]

    def _repr_html_(self) -> str:
        """Return the figures, the first rows and the notices, for a notebook."""
        records = self.records()
        values = {name: getattr(self, name) for name in shown_fields(cast(Any, type(self)))}
        summary = (
            f"{name} {_cell(value)}"
            for name, value in values.items()
            if isinstance(value, str | int | float)
        )
        heading = "".join(f"<th>{_cell(name)}</th>" for name in next(iter(records), ()))
        rows = (
            "<tr>" + "".join(f"<td>{_cell(value)}</td>" for value in record.values()) + "</tr>"
            for record in records[:_SHOWN_RECORDS]
        )
        notes = list(values.get("notices", ()))
        if len(records) > _SHOWN_RECORDS:
            notes.append(f"records() has all {len(records):,} rows.")
        return (
            f"<p><b>{type(self).__name__}</b>: {', '.join(summary)}</p>"
            f"<table><thead><tr>{heading}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
            + "".join(f"<p>{_cell(note)}</p>" for note in notes)
        )


class Pictured(Result):
    """A result that the function `_PICTURE`, as `MODULE:NAME`, draws on a figure."""

    _PICTURE: ClassVar[str]

    def plot(self) -> "Figure":
        """Return the matplotlib figure that `--plot` saves."""
        from pkgutil import resolve_name

        from bestguess.common.pictures import drawn

        return drawn(resolve_name(self._PICTURE), self)


def flat(record: Record, *nested: str) -> Record:
    """Return a row with each list of words in one cell, no `nested` key, and `proven` last."""
    return {
        key: " ".join(value) if isinstance(value, list) else value
        for key, value in sorted(record.items(), key=lambda item: item[0] == "proven")
        if key not in nested
    }


def _cell(value: object) -> str:
    if value is None:
        return ""
    text = f"{value:.6g}" if isinstance(value, float) else str(value)
    return html.escape(text).replace("$", "<span>$</span>")  # or a notebook would read it as TeX
