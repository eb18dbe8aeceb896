"""Flags: those made from the library's declared options, and those of the terminal alone."""

import functools
import inspect
from collections.abc import Callable
from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

import typer

from bestguess.common import options as shared
from bestguess.common.options import OUTPUT, Option, alternatives, declared

Command = Callable[..., None]


def flag(
    names: str, summary: str, metavar: str | None = None, group: str | None = None, **more: Any
) -> Any:
    """Describe a flag that is no option of the games. `names` has spaces between its spellings."""
    # Typer keeps the group for us, and `cli/helping.py` makes it a heading.
    return typer.Option(
        *names.split(), help=summary, metavar=metavar, rich_help_panel=group, **more
    )


def choice(name: str, summary: str, literal: object) -> Any:
    """Describe a flag whose value is one of a `Literal`'s."""
    return _typer_info(name, literal, Option(summary))


def as_flag(name: str, annotated: Any) -> Any:
    """Describe a declared option as the flag `name`, for a command that takes it by itself."""
    return _typer_info(name, *get_args(annotated))


def declared_flags(command: Command) -> Command:
    """Give a command a flag for each option of the TypedDict that is its first parameter's type.

    The options that the user gave arrive in that parameter. The others are left out of it.
    """
    first, *own = inspect.signature(command).parameters.values()
    options = declared(get_type_hints(command)[first.name])

    @functools.wraps(command)
    def run(**values: Any) -> None:
        given = {}
        for name, (kind, option) in options.items():
            value = values.pop(name)
            if value is None or value is False or value == []:
                continue
            given[name] = " ".join(value) if option.many and kind is str else value
        command(given, **values)

    parameters = [_parameter(name, *declaration) for name, declaration in options.items()]
    parameters += [parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own]
    # Typer learns a command's flags from its signature.
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _parameter(name: str, kind: Any, option: Option) -> inspect.Parameter:
    typed = _typed_as(kind, option)
    default: object = False if typed is bool else None
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=inspect.Parameter.empty if option.required else default,
        annotation=Annotated[typed, _typer_info("--" + name.replace("_", "-"), kind, option)],
    )


def _typed_as(kind: Any, option: Option) -> Any:
    """Return the type into which typer parses the value. The library checks all the rest."""
    if option.many:
        return list[str]
    kinds = [member for member in alternatives(kind) if member is not type(None)]
    return kinds[0] if kinds in ([bool], [int], [float]) else str


def _typer_info(name: str, kind: Any, option: Option) -> Any:
    if option.positional:
        return typer.Argument(metavar=option.metavar, help=option.help)
    literals = [member for member in alternatives(kind) if get_origin(member) is Literal]
    allowed = [value for literal in literals for value in get_args(literal)]
    summary, metavar, completing = option.help, option.metavar, {}
    if allowed:

        def complete(incomplete: str) -> list[str]:
            return [value for value in allowed if value.startswith(incomplete)]

        summary += f" One of: {', '.join(allowed)}."
        metavar, completing = metavar or "NAME", {"parser": str, "autocompletion": complete}
    if option.default is not None:
        summary += f" The default is {option.default}."
    return flag(name, summary, metavar, option.group, **completing)


Json = Annotated[bool, flag("--json", "Print one JSON object.", group=OUTPUT)]
Csv = Annotated[
    str | None, flag("--csv", "Save the table for a spreadsheet; - prints it.", "FILE", OUTPUT)
]
Plot = Annotated[str | None, flag("--plot", "Save a picture, as .png or .svg.", "FILE", OUTPUT)]
ColourBlind = Annotated[
    bool,
    flag(
        "--colour-blind --color-blind",
        "Use orange and blue for green and yellow.",
        group=OUTPUT,
        envvar="BESTGUESS_COLOUR_BLIND",
    ),
]

# The journal's commands take some of the games' options.
Lang = Annotated[str | None, as_flag("--lang", shared.Lang)]
Column = Annotated[str | None, as_flag("--column", shared.Column)]
Encoding = Annotated[str | None, as_flag("--encoding", shared.Encoding)]
Rude = Annotated[bool, as_flag("--rude", shared.Rude)]
TimeLimit = Annotated[float | None, as_flag("--time-limit", shared.TimeLimit)]
