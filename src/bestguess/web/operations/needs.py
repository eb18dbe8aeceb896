"""The data that operations declare, which a site's visitor downloads before they run.

Each function takes a request's keys, and returns the names of packs. web/standalone/data.py says
what each pack holds. The engine always has the bundled Wordle lists and the past answers.
"""

from collections.abc import Callable, Mapping
from typing import Any

from bestguess.words.generated import RULES

Given = Mapping[str, Any]
Needs = Callable[[Given], set[str]]


def nothing(given: Given) -> set[str]:
    """Declare that the engine's own data is enough."""
    return set()


def server(given: Given) -> set[str]:
    """Declare an operation that no site offers, such as one that uses the network or HiGHS."""
    return set()


def reading(given: Given) -> set[str]:
    """Declare an operation that reads a user's file or pasted text, in any of our formats."""
    return {"reading"}


def openers(given: Given) -> set[str]:
    """Declare an operation that reads the table of every opener's measures."""
    return {"openers"}


def wordle(given: Given) -> set[str]:
    """Return the packs of the Wordle game that a request describes."""
    lang, length = given.get("lang"), given.get("length") or 5
    if given.get("words") in RULES:
        return set()  # these lists follow from a rule
    packs = set()
    if not given.get("words") and (lang or length != 5):
        packs.add(f"{lang or 'en'}-{length}")
    # Any other list of words has to be weighed afresh, from the whole language.
    if any(given.get(key) for key in ("answers", "entries", "exclude", "accents", "symbols")):
        packs.add(f"{lang or 'en'}-words")
    return packs


def hangman(given: Given) -> set[str]:
    """Return the packs of the Hangman dictionary that a request describes."""
    lang = given.get("lang") or "en"
    packs = {f"{lang}-hangman"}
    weighing_afresh = ("dictionary", "entries", "targets", "accents", "prior", "level")
    if any(given.get(key) for key in weighing_afresh):
        packs.add(f"{lang}-words")
    return packs
