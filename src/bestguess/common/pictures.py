"""The look of every figure. matplotlib is an extra, so it is imported only to draw."""

import io
import warnings
from collections.abc import Callable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from bestguess.common.errors import InputError

if TYPE_CHECKING:
    from matplotlib.figure import Figure

INK, ACCENT = "#2f4b7c", "#d45d00"
_STYLE: Any = {"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}


def check_matplotlib() -> None:
    """Refuse to go on if matplotlib is not installed."""
    if find_spec("matplotlib") is None:
        raise InputError("plots need matplotlib: install bestguess with the extra [plot]")


def drawn(draw: Callable[[Any, Any], None], result: object) -> "Figure":
    """Return a new figure, on which `draw` has drawn the result."""
    check_matplotlib()
    from matplotlib import rc_context
    from matplotlib.figure import Figure

    class Picture(Figure):
        def _repr_png_(self) -> bytes:
            """Show in a notebook, which a plain figure does only once pyplot has set it up."""
            return image(self, "png")

    with rc_context(_STYLE):
        figure = Picture(figsize=(9, 5), dpi=120, layout="constrained")
        draw(figure, result)
    return figure


def image(figure: "Figure", kind: str) -> bytes:
    """Return a figure as the bytes of a `png` or an `svg` file."""
    file = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of letters that the font lacks
        figure.savefig(file, format=kind)
    return file.getvalue()


def name_points(axes: Any, words: list[str], values: list[float], ranks: list[int]) -> None:
    """Label some words of a falling curve. Ranks count from 1."""
    for rank in ranks:
        point = (rank, values[rank - 1])
        late = rank > 0.9 * len(words)  # so its label would run off the right edge
        axes.plot(*point, "o", color=ACCENT, markersize=4)
        shift, side = ((-14, 4), "right") if late else ((6, 4), "left")
        axes.annotate(words[rank - 1], point, shift, textcoords="offset points", ha=side)
