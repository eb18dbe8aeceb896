"""The examples in the docs, run as a reader would type them."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def pages_with(mark):
    pages = [page for page in PAGES if mark in page.read_text(encoding="utf-8")]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pages_with("```console")
def test_commands_print_what_the_page_shows(page, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for block in re.findall(r"(?s)```console\n(.*?)```", page.read_text(encoding="utf-8")):
        for example in block.split("$ bestguess ")[1:]:
            command, _, shown = example.partition("\n")
            code, out, _ = cli("", *shlex.split(command))
            assert code == int("No word fits (list" in shown or "No strategy always" in shown), (
                command
            )
            assert doctest.OutputChecker().check_output(shown, out, LOOSELY), f"{command}\n{out}"


@pages_with("```pycon")
def test_python_examples(page):
    outcome = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert outcome.failed == 0 < outcome.attempted


@pages_with("](")
def test_links_lead_to_files(page):
    """As GitHub shows the pages. `mkdocs build --strict` checks the anchors."""
    names = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [name for name in names if not (page.parent / name).is_file()] == []
