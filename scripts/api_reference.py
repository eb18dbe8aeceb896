"""The hooks that mkdocs.yml runs: they add the API reference and the pages from the top folder.

The reference has each exported name, and each class that a result leads to. `gaps` lists what in
it has no documentation, for a test.
"""

import inspect
import re
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property
from importlib import import_module
from pathlib import Path
from typing import Any, get_args, get_type_hints, is_typeddict

from griffe import Docstring
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from bestguess.common.options import declared

ROOT = Path(__file__).parents[1]
PACKAGES = ("bestguess", *(f"bestguess.{name}" for name in ("wordle", "hangman", "player", "web")))


def exported(package: str) -> list[Any]:
    """Return a package's public functions, and then its public classes."""
    module = import_module(package)
    members = [getattr(module, name) for name in module.__all__ if not name.startswith("_")]
    return sorted(members, key=inspect.isclass)


def path_of(thing: Any) -> str:
    return f"{thing.__module__}.{thing.__qualname__}"


def public_fields(kind: Any) -> list[str]:
    """Return the fields that a result shows, which are those in its repr and its JSON."""
    if is_dataclass(kind):
        return [field.name for field in fields(kind) if field.repr]
    return list(getattr(kind, "_fields", ()))


def public_methods(kind: type) -> dict[str, Any]:
    """Return the functions behind a class's own methods and properties."""
    methods = {}
    for name, member in vars(kind).items():
        if isinstance(member, property | cached_property):
            member = member.fget if isinstance(member, property) else member.func
        if inspect.isfunction(member) and not name.startswith("_"):
            methods[name] = member
    return methods


def _classes_in(annotation: Any) -> Iterator[type]:
    if inspect.isclass(annotation) and annotation.__module__.startswith("bestguess."):
        yield annotation
    for argument in get_args(annotation):
        yield from _classes_in(argument)


def _leads_to(thing: Any) -> list[Any]:
    """Return the types that a user can meet through a function or a class."""
    if not inspect.isclass(thing):
        # matplotlib is optional, so the modules that name its Figure do not import it.
        hints = get_type_hints(thing, localns={"Figure": object})
        return [hints.get("return"), hints.get("options")]
    if is_typeddict(thing):
        return []
    hints = get_type_hints(thing)
    through_methods = [k for method in public_methods(thing).values() for k in _leads_to(method)]
    return [*(hints[name] for name in public_fields(thing)), *through_methods, *thing.__bases__]


def contents() -> dict[str, list[Any]]:
    """Return what each package's page lists: its exports, then the classes that they lead to."""
    pages = {package: exported(package) for package in PACKAGES}
    waiting = [thing for things in pages.values() for thing in things]
    seen = set(waiting)
    while waiting:
        for annotation in _leads_to(waiting.pop(0)):
            for kind in _classes_in(annotation):
                if kind not in seen:
                    seen.add(kind)
                    waiting.append(kind)
                    package = ".".join(kind.__module__.split(".")[:2])
                    pages.get(package, pages["bestguess"]).append(kind)
    return pages


def _described_attributes(kind: type) -> set[str]:
    docstrings = [Docstring(base.__doc__ or "") for base in kind.__mro__]
    sections = [s for docstring in docstrings for s in docstring.parse("google", warnings=False)]
    return {entry.name for s in sections if s.kind.value == "attributes" for entry in s.value}


def gaps(thing: Any) -> list[str]:
    """Return the parts of a function or a class that have no documentation."""
    missing = []
    # A dataclass or a named tuple with no docstring is given its signature as one.
    if not thing.__doc__ or thing.__doc__.startswith(f"{thing.__name__}("):
        missing.append("its docstring")
    if is_typeddict(thing):
        described = declared(thing).keys() | _described_attributes(thing)
        missing += [name for name in thing.__annotations__ if name not in described]
    elif inspect.isclass(thing):
        described = _described_attributes(thing)
        missing += [name for name in public_fields(thing) if name not in described]
        for name in public_methods(thing):
            if not inspect.getdoc(getattr(thing, name)):
                missing.append(f"{name}()")
    return missing


def _section(thing: Any) -> str:
    """Return the Markdown for one entry. An option's text comes from its declaration."""
    text = f"::: {path_of(thing)}\n"
    if is_typeddict(thing):
        text += "\n| Keyword | Meaning |\n| --- | --- |\n"
        for name, (_, option) in declared(thing).items():
            text += f"| `{name}` | {option.help} |\n"
    return text


def on_files(files: Files, config: MkDocsConfig) -> None:
    for package, things in contents().items():
        intro = f"# {package}\n\n{import_module(package).__doc__}\n"
        text = "\n".join([intro, *map(_section, things)])
        if package == "bestguess":  # the defaults and the choices that signatures name
            text += "\n::: bestguess.common.choices\n    options: {show_if_no_docstring: true}\n"
        files.append(File.generated(config, f"api/{package}.md", content=text))
    docs = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    linked = re.findall(r"\]\(\.\./([^)#]+)", docs)
    for name in {*linked, *(path.name for path in ROOT.glob("*.md"))}:
        if (ROOT / name).is_file():
            files.append(File.generated(config, name, abs_src_path=str(ROOT / name)))


def on_page_markdown(markdown: str, **_: Any) -> str:
    """Mend the links between docs/ and the top folder, which the site has in one folder."""
    return re.sub(r"\]\((\.\./|docs/)", "](", markdown)
