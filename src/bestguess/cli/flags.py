"""Flags that several commands share."""

import functools
import inspect
from collections.abc import Callable
from contextvars import ContextVar
from typing import Annotated, Any, get_args

import typer
from typer.core import TyperCommand

from bestguess.common import choices

running: ContextVar[typer.Context] = ContextVar("running")


class _Command(TyperCommand):
    def invoke(self, ctx: Any) -> Any:
        running.set(ctx)
        return super().invoke(ctx)


class _App(typer.Typer):
    def command(self, *names: Any, **settings: Any) -> Any:
        return super().command(*names, cls=_Command, **settings)


def new_app(summary: str, completion: bool = False) -> typer.Typer:
    # Plain help starts in a third of the time that rich help takes.
    return _App(
        help=summary,
        add_completion=completion,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )


def flag(name: str, summary: str, metavar: str | None = None, **more: Any) -> Any:
    return typer.Option(*name.split(), help=summary, metavar=metavar, **more)


def choice(name: str, summary: str, literal: object) -> Any:
    """The library checks the value; the choices here serve the help and the shell."""
    allowed = get_args(literal)

    def complete(incomplete: str) -> list[str]:
        return [option for option in allowed if option.startswith(incomplete)]

    summary += f" One of: {', '.join(allowed)}."
    return flag(name, summary, "NAME", parser=str, autocompletion=complete)


def sharing(
    group: Callable[..., None], complete: Callable[[dict[str, Any]], dict[str, Any]] = dict
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command the flags in `group`'s signature. They arrive as its first argument."""
    shared = inspect.signature(group).parameters

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def run(**given: Any) -> None:
            options = {name: given.pop(name) for name in shared}
            command(complete(options), **given)

        _, *own = inspect.signature(command).parameters.values()
        merged = [p.replace(kind=p.KEYWORD_ONLY) for p in (*own, *shared.values())]
        run.__signature__ = inspect.Signature(merged)  # type: ignore[attr-defined]
        run.__annotations__ = {p.name: p.annotation for p in merged}
        return run

    return decorate


Json = Annotated[bool, flag("--json", "Print one JSON object.")]
Jobs = Annotated[int | None, flag("--jobs", "Threads to use. Default: all cores.", "N")]
Top = Annotated[int, flag("--top", "How many to list.", "N")]
Seed = Annotated[int | None, flag("--seed", "The same seed gives the same game.", "N")]
Plot = Annotated[str | None, flag("--plot", "Save a picture, as PNG or SVG.", "FILE")]
Targets = Annotated[str | None, flag("--targets", "Play the words of this file.", "FILE")]
TimeLimit = Annotated[
    float | None, flag("--time-limit", "Stop then, with the best found so far.", "SECONDS")
]
Lang = Annotated[str | None, flag("--lang", "A language code, such as es, de or ru.", "CODE")]
Accents = Annotated[
    choices.Accents | None,
    choice("--accents", "Default: as the language's games do.", choices.Accents),
]
ColourBlind = Annotated[
    bool,
    flag(
        "--colour-blind --color-blind",
        "Orange and blue for green and yellow.",
        envvar="BESTGUESS_COLOUR_BLIND",
    ),
]
TreeFile = Annotated[str, typer.Argument(metavar="TREE", help="A saved strategy tree.")]

Column = Annotated[
    str | None, flag("--column", "The column or key of a file that holds the words.", "NAME|N")
]

Rude = Annotated[bool, flag("--rude", "Show, deal and advise rude words too.")]

Csv = Annotated[str | None, flag("--csv", "Save the table for a spreadsheet; - prints it.", "FILE")]

FollowTree = Annotated[str | None, flag("--tree", "Follow a saved strategy.", "FILE")]
