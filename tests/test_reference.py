"""The API reference, as scripts/api_reference.py makes it."""

from dataclasses import dataclass

from api_reference import contents, gaps, path_of

from bestguess import hangman


def test_every_exported_name_and_result_field_is_documented():
    found = {path_of(thing): gaps(thing) for things in contents().values() for thing in things}
    assert not {name: missing for name, missing in found.items() if missing}


def test_the_reference_has_the_classes_inside_results():
    suggestion = hangman.suggest("c_t", dictionary=["cat"]).suggestions[0]
    assert {hangman.suggest, type(suggestion)} <= set(contents()["bestguess.hangman"])


def test_gaps_are_found():
    @dataclass
    class Bare:
        total: int

        def mean(self):
            pass

    assert gaps(Bare) == ["its docstring", "total", "mean()"]
