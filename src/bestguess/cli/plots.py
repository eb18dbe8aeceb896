"""Pictures of results. matplotlib is an extra, so it is looked for before any long work."""

import io
import warnings
from collections.abc import Callable, Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from bestguess import InputError
from bestguess.cli.screen import Screen
from bestguess.storage import check_output, write_atomically

INK, ACCENT = "#2f4b7c", "#d45d00"


def check_plot(path: str | None, options: Mapping[str, object], **files: object) -> None:
    if path is None:
        return
    if Path(path).suffix.lower() not in (".png", ".svg"):
        raise InputError(f"cannot plot to {path}: the name must end in .png or .svg")
    if find_spec("matplotlib") is None:
        raise InputError("plots need matplotlib: install bestguess with the extra [plot]")
    check_output(path, {**options, **files})


def save_plot(
    screen: Screen, path: str | None, result: Any, draw: Callable[[Any, Any], None]
) -> None:
    """`draw` gets a matplotlib figure and the result."""
    if path is None:
        return
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    style: Any = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}
    picture = io.BytesIO()
    with rc_context(style), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of letters that the font lacks
        figure = Figure(figsize=(9, 5), dpi=120, layout="constrained")
        draw(figure, result)
        figure.savefig(picture, format=Path(path).suffix.lower()[1:])
    with screen.saving():
        write_atomically(path, picture.getvalue())
