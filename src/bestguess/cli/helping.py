"""Commands that teach themselves: examples first, flags under headings, and pointers for slips."""

import inspect
from collections import defaultdict
from contextvars import ContextVar
from typing import Any

import typer
from typer.core import TyperArgument, TyperCommand, TyperGroup

from bestguess.common.options import GROUPS

running: ContextVar[typer.Context] = ContextVar("running")
_OTHER_SPELLINGS = {"practice": "practise"}


class _Command(TyperCommand):
    """A command whose docstring may end in `Examples:`, with one command on each line after it."""

    def invoke(self, ctx: Any) -> Any:
        running.set(ctx)
        return super().invoke(ctx)

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        arguments = [p for p in self.params if isinstance(p, TyperArgument)]
        return ["[OPTIONS]", *(str(argument.metavar) for argument in arguments)]

    def format_help_text(self, ctx: Any, formatter: Any) -> None:
        _write_introduction(self.help, formatter)

    def format_options(self, ctx: Any, formatter: Any) -> None:
        in_examples = set(" ".join(examples_in(self.help)).split())
        sections: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for parameter in self.get_params(ctx):
            if isinstance(parameter, TyperArgument):
                sections["Arguments"].append((str(parameter.metavar), parameter.help or ""))
            elif record := parameter.get_help_record(ctx):
                group = getattr(parameter, "rich_help_panel", None)
                # The flags that the examples use are those that most people need.
                common = group is None or in_examples.intersection(parameter.opts)
                sections["Options" if common else str(group)].append(record)
        for heading in sorted(sections, key=["Arguments", "Options", *GROUPS].index):
            with formatter.section(heading):
                formatter.write_dl(sections[heading])


class _Group(TyperGroup):
    """A set of commands. It points to a command that was asked for in the wrong place."""

    def format_help_text(self, ctx: Any, formatter: Any) -> None:
        _write_introduction(self.help, formatter)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name = _OTHER_SPELLINGS.get(args[0], args[0])
        if name not in self.commands and not ctx.resilient_parsing:
            root = ctx.find_root()
            if places := _places_of(name, root.command, root.command_path):
                ctx.fail(f"No such command '{args[0]}' here. Try {' or '.join(places)}.")
        return super().resolve_command(ctx, [name, *args[1:]])


def _places_of(name: str, group: Any, path: str) -> list[str]:
    """Return each command of this name under a group, in quotes, as it would be typed."""
    places = []
    for own_name, command in getattr(group, "commands", {}).items():
        if own_name == name:
            places.append(f"'{path} {name}'")
        places += _places_of(name, command, f"{path} {own_name}")
    return places


def examples_in(docstring: str | None) -> list[str]:
    """Return the commands that a docstring lists under `Examples:`."""
    examples = (docstring or "").partition("Examples:")[2]
    return [line.strip() for line in examples.strip().splitlines()]


def _write_introduction(docstring: str | None, formatter: Any) -> None:
    formatter.write_paragraph()
    with formatter.indentation():
        formatter.write_text(inspect.cleandoc(docstring or "").partition("Examples:")[0].strip())
    if examples := examples_in(docstring):
        with formatter.section("Examples"):
            for example in examples:
                formatter.write(f"  {example}\n")  # unwrapped, so that it can be copied


class _App(typer.Typer):
    def command(self, *names: Any, **settings: Any) -> Any:
        return super().command(*names, cls=_Command, **settings)


def new_app(summary: str, completion: bool = False) -> typer.Typer:
    """Return an empty set of commands. Its `summary` may end in examples, as a docstring may."""
    return _App(
        cls=_Group,
        help=summary,
        add_completion=completion,
        no_args_is_help=True,
        rich_markup_mode=None,  # plain help starts in a third of the time that rich help takes
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 100},
    )
