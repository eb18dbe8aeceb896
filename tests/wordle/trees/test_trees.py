import json
from pathlib import Path

import pytest

from bestguess import InputError, wordle

SAMPLES = Path(__file__).parents[2] / "samples"
SMALL = {"answers": ["bound", "found", "hound", "mound", "pound"], "guesses": ["bumph"]}


@pytest.mark.parametrize(("name", "hard", "total"), [("normal", False, 7920), ("hard", True, 8122)])
def test_published_trees_verify(shared, name, hard, total):
    verdict = wordle.verify(shared / f"salet-{name}.tree", words="original", hard=hard)
    assert (verdict.valid, verdict.total) == (True, total)


def test_a_published_tree_fails_under_stricter_rules(shared):
    tree = shared / "salet-normal.tree"
    assert "illegal in hard mode" in wordle.verify(tree, words="original", hard=True).problems[0]
    assert "over the cap of 4" in wordle.verify(tree, words="original", max_guesses=4).problems[0]


@pytest.mark.parametrize("name", ["salet.json", "salet.tree"])
def test_our_trees_verify_and_can_be_followed(tmp_path, name):
    options = {"words": "original", "hard": True}
    solution = wordle.solve(opener="salet", save_tree=tmp_path / name, **options)
    assert wordle.verify(tmp_path / name, **options).total == 8122
    advice = wordle.suggest("salet:BBBBB", tree=tmp_path / name, **options)
    assert (advice.strategy, advice.suggestions[0].word) == (
        "tree",
        solution.tree.branches["BBBBB"].guess,
    )
    astray = wordle.suggest("crane:BYBBB", tree=tmp_path / name, **options)
    assert astray.suggestions
    assert "leave the tree" in astray.notices[-1]


def test_the_text_format_is_the_published_one(shared, tmp_path):
    from bestguess.wordle.trees.files import read_tree
    from bestguess.wordle.trees.text import to_text

    saved = read_tree(shared / "salet-hard.tree", "original", {})
    (tmp_path / "copy.tree").write_text(to_text(saved.tree))
    assert (tmp_path / "copy.tree").read_text() == (shared / "salet-hard.tree").read_text()


def test_the_sample_of_version_2_opens():
    verdict = wordle.verify(SAMPLES / "wordle-tree-2.json")
    assert (verdict.valid, verdict.wins, verdict.losses, verdict.total) == (True, 2, 2, 7)


@pytest.mark.parametrize(
    "text",
    [
        'const tree = {guess: "bumph", map: {"01000": "found", "01001": "hound"}};',
        '{"word": "bumph", "next": {"BYBBB": {"word": "found"}, "BYBBY": "hound"}}',
    ],
)
def test_other_solvers_trees(write, text):
    assert (
        wordle.verify(write(text, "tree.js"), answers=["found", "hound"], guesses=["bumph"]).total
        == 4
    )


def test_samples_of_version_1_open():
    assert wordle.verify(SAMPLES / "wordle-tree-1-own-list.json").total == 12
    assert wordle.verify(SAMPLES / "wordle-tree-1-bundled.json").total == 5
    assert wordle.verify(SAMPLES / "wordle.tree", **SMALL).total == 10


def changed(write, change):
    record = json.loads((SAMPLES / "wordle-tree-1-own-list.json").read_text())
    change(record)
    return write(json.dumps(record), "tree.json")


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        (lambda r: r.update(total=11), "claims a total of 11, but the replay gives 12"),
        (lambda r: r.update(max_guesses=1), "takes 2 guesses, over the cap of 1"),
        (lambda r: r.update(mode="hard"), None),
        (lambda r: r["guesses"].remove("bumph"), "at the start: bumph is not an accepted guess"),
        (
            lambda r: r["tree"]["branches"].pop("BYBBB"),
            "after bumph:BYBBB: the tree has no guess, so it never finds found",
        ),
    ],
)
def test_problems_are_named(write, change, problem):
    verdict = wordle.verify(changed(write, change))
    assert verdict.valid == (problem is None)
    assert problem is None or problem in verdict.problems[0]


def bury(record):
    for _ in range(100):
        record["tree"] = {"guess": "bumph", "branches": {"BYBBB": record["tree"]}}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda r: r.update(version=3), "version 3, and this bestguess reads"),
        (lambda r: r.pop("mode"), "'mode' is missing"),
        (lambda r: r["tree"]["branches"]["BYBBB"].update(guess=7), "at tree > bumph:BYBBB"),
        (bury, "limit of 100 guesses deep"),
    ],
)
def test_damaged_json_names_the_place(write, change, message):
    with pytest.raises(InputError, match=message):
        wordle.verify(changed(write, change))


@pytest.mark.parametrize("name", ["wordle-tree-1-own-list.json", "wordle.tree"])
def test_no_truncated_tree_passes(write, name):
    text, outcomes = (SAMPLES / name).read_text().rstrip(), set()
    for end in range(len(text)):
        try:
            outcomes.add("valid" if wordle.verify(write(text[:end]), **SMALL).valid else "invalid")
        except InputError as error:
            outcomes.add("placed" if "line " in str(error) else str(error))
    assert outcomes <= {"invalid", "placed"}


def test_a_bad_path_fails_before_the_search(tmp_path):
    with pytest.raises(InputError, match="no folder"):
        wordle.solve(hard=True, save_tree=tmp_path / "absent" / "tree.json")


@pytest.mark.parametrize("name", ["original", "NYT", "nyt-2309, really"])
def test_a_files_own_words_do_not_pass_for_a_bundled_list(tmp_path, name):
    wordle.solve(answers=["bound", "found", "hound", "mound"], save_tree=tmp_path / "tree")
    record = json.loads((tmp_path / "tree").read_text())
    (tmp_path / "tree").write_text(json.dumps(record | {"word_list": name}))
    assert wordle.verify(tmp_path / "tree").word_list == f"the file's own words (named {name})"
    for total in (float("nan"), float("inf"), 10**400):
        (tmp_path / "tree").write_text(json.dumps(record | {"total": total}))
        with pytest.raises(InputError, match="'total' is damaged"):
            wordle.verify(tmp_path / "tree")


def test_a_tree_on_the_weighted_list_keeps_its_name(tmp_path):
    wordle.solve("crane:GGGBB", words="nyt", save_tree=tmp_path / "tree")
    assert wordle.verify(tmp_path / "tree").word_list == "nyt"
    assert json.loads((tmp_path / "tree").read_text())["version"] == 2
