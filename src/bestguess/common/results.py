"""What results share: a short repr, and for some a table and a picture."""

import html
import reprlib
from dataclasses import fields
from itertools import islice
from typing import TYPE_CHECKING, Any, ClassVar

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
        shorter = (_Brief(items).repr(self) for items in (6, 3, 1, 0))
        return next((text for text in shorter if len(text) <= _LONGEST_REPR), "...")


class _Brief(reprlib.Repr):
    def __init__(self, items: int) -> None:
        super().__init__()
        self.maxtuple = self.maxlist = self.maxdict = self.maxlevel = items
        self.maxstring = self.maxother = 25 * (items + 1)
        self.maxlevel += 1

    def repr_dict(self, value: dict[Any, Any], level: int) -> str:
        """In its own order, where reprlib would sort it."""
        shown = islice(value.items(), self.maxdict if level > 0 else 0)
        items = [f"{self.repr1(key, 1)}: {self.repr1(item, level - 1)}" for key, item in shown]
        return "{" + ", ".join(items + ["..."] * (len(value) > len(items))) + "}"

    def repr_instance(self, value: Any, level: int) -> str:
        if not hasattr(value, "__dataclass_fields__"):
            return super().repr_instance(value, level)
        shown = shown_fields(value.__class__)
        items = (f"{name}={self.repr1(getattr(value, name), level - 1)}" for name in shown)
        return f"{type(value).__name__}({', '.join(items) if level > 0 else '...'})"


class Tabular(Result):
    """A result whose field `_TABLE` lists results of one kind."""

    _TABLE: ClassVar[str]
    _NESTED: ClassVar[tuple[str, ...]] = ()

    def records(self) -> list[Record]:
        """The result's table, as `--csv` writes it and `pandas.DataFrame` takes it."""
        return [flat(to_json(row), *self._NESTED) for row in getattr(self, self._TABLE)]

    def _repr_html_(self) -> str:
        records, figures = self.records(), (f.name for f in fields(self) if f.repr)  # type: ignore[arg-type]
        values = {name: getattr(self, name) for name in figures}
        summary = (f"{k} {_cell(v)}" for k, v in values.items() if isinstance(v, str | int | float))
        heading = "".join(f"<th>{_cell(name)}</th>" for name in next(iter(records), ()))
        rows = (
            "<tr>" + "".join(f"<td>{_cell(value)}</td>" for value in record.values()) + "</tr>"
            for record in records[:_SHOWN_RECORDS]
        )
        notes = list(values.get("notices", ()))
        notes += [f"records() has all {len(records):,} rows."] * (len(records) > _SHOWN_RECORDS)
        return (
            f"<p><b>{type(self).__name__}</b>: {', '.join(summary)}</p>"
            f"<table><thead><tr>{heading}</tr></thead><tbody>{''.join(rows)}</tbody></table>"
            + "".join(f"<p>{_cell(note)}</p>" for note in notes)
        )


class Pictured(Result):
    """A result that the function `_PICTURE`, as `MODULE:NAME`, draws on a figure."""

    _PICTURE: ClassVar[str]

    def plot(self) -> "Figure":
        """The matplotlib figure that `--plot` saves."""
        from pkgutil import resolve_name

        from bestguess.common.pictures import drawn

        return drawn(resolve_name(self._PICTURE), self)


def flat(record: Record, *nested: str) -> Record:
    """Words that belong together share a cell. The `nested` tables are left out."""
    return {
        key: " ".join(value) if isinstance(value, list) else value
        for key, value in sorted(record.items(), key=lambda item: item[0] == "proven")
        if key not in nested
    }


def _cell(value: object) -> str:
    text = f"{value:.6g}" if isinstance(value, float) else "" if value is None else str(value)
    return html.escape(text).replace("$", "<span>$</span>")  # or a notebook would read it as TeX
