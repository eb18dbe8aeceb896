import json
from pathlib import Path

import pytest

from bestguess import InputError, hangman

SAMPLE = Path(__file__).parents[2] / "samples" / "hangman-tree-1.json"


def changed(write, change):
    record = json.loads(SAMPLE.read_text())
    change(record)
    return write(json.dumps(record))


def test_the_sample_of_version_1_opens():
    verdict = hangman.verify(SAMPLE)
    assert (verdict.valid, verdict.losses, verdict.misses) == (True, 1, 4)
    assert hangman.verify(SAMPLE, lives=6).losses == 0


def test_a_tree_can_be_checked_against_a_dictionary():
    assert "never finds mat" in hangman.verify(SAMPLE, dictionary=["cat", "mat"]).problems[0]


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda r: r.update(value=0), "claims 0 losses, but the replay gives 1"),
        (lambda r: r["tree"]["branches"].pop("___"), "the tree has no letter"),
        (
            lambda r: r["tree"]["branches"].update({"___": dict(r["tree"], branches={})}),
            "has been called already",
        ),
    ],
)
def test_problems_are_named(write, change, problem):
    verdict = hangman.verify(changed(write, change))
    assert not verdict.valid
    assert problem in verdict.problems[0]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(version=2), "reads version 1"),
        (lambda r: r.update(words={}), "words of one length"),
        (lambda r: r["tree"]["branches"].update({"___": 5}), "at tree > "),
    ],
)
def test_damage_names_the_place(write, change, message):
    with pytest.raises(InputError, match=message):
        hangman.verify(changed(write, change))


def test_a_dictionarys_weights_count_and_a_plain_list_keeps_the_trees(write):
    weighted = hangman.verify(SAMPLE, dictionary={"bat": 1, "cat": 1, "cot": 1, "hat": 50})
    assert (weighted.valid, weighted.losses, weighted.misses) == (True, 50, 102)
    heavy = changed(write, lambda r: r.update(value=7, words=r["words"] | {"hat": 7}))
    plain = hangman.verify(heavy, dictionary=["bat", "cat", "cot", "hat"])
    assert (plain.valid, plain.losses) == (True, 7)


def test_a_files_own_words_do_not_pass_for_a_bundled_dictionary(tmp_path):
    hangman.solve(3, dictionary=["cat", "dog"], save_tree=tmp_path / "tree")
    record = json.loads((tmp_path / "tree").read_text())
    (tmp_path / "tree").write_text(json.dumps(record | {"word_list": "enable"}))
    assert hangman.verify(tmp_path / "tree").word_list == "the file's own words (named enable)"
