"""Results as an analyst handles them: shown, tabulated, drawn and fed back."""

import csv
import io
import json

import pandas
import pytest
from oracles import colours, hangman_costs, stubborn_words

from bestguess import InputError, hangman, player, to_json, wordle

TRAP = {"answers": ["bound", "found", "hound", "mound", "pound"], "guesses": ["bumph"]}
TABLES = {
    "wordle suggest --strategy entropy --puzzle none": lambda: wordle.suggest(strategy="entropy"),
    "wordle explain weary": lambda: wordle.explain("weary"),
    "wordle solve crane:BYBBB": lambda: wordle.solve("crane:BYBBB"),
    "wordle rank --known _ound --top 99": lambda: wordle.rank(99, known="_ound"),
    "wordle simulate --known s____ --strategy entropy": (
        lambda: wordle.simulate(known="s____", strategy="entropy")
    ),
    "wordle compare entropy --known _o_n_": lambda: wordle.compare(["entropy"], known="_o_n_"),
    "wordle review crane sound --known _ound --puzzle none": (
        lambda: wordle.review("crane sound", known="_ound")
    ),
    "hangman suggest _____": lambda: hangman.suggest("_____"),
    "hangman tables": hangman.tables,
    "hangman simulate --length 2": lambda: hangman.simulate(length=2),
    "wordle stats": player.stats,
}


@pytest.mark.parametrize("command", TABLES)
def test_tables_are_short_on_screen_and_whole_as_records(command, cli):
    result = TABLES[command]()
    frame, sheet = pandas.DataFrame(result.records()), cli(command, "--csv", "-").out
    assert list(csv.DictReader(io.StringIO(sheet))) == [
        {key: "" if value is None else str(value) for key, value in record.items()}
        for record in result.records()
    ]
    assert result._repr_html_().count("<tr>") == 1 + min(len(frame), 20) > 1
    assert all(
        50 < len(repr(result)) <= 2000 for result in (result, *getattr(result, "boards", ()))
    )
    assert not hasattr(result, "plot") or result.plot()._repr_png_().startswith(b"\x89PNG")


def test_users_text_stays_text_in_a_notebook():
    shown = wordle.compare({"<b>$x$": "entropy", "y" * 9999: "expected"}, **TRAP)
    assert "<td>&lt;b&gt;<span>$</span>x" in shown._repr_html_()
    assert len(repr(shown)) <= 2000


def test_a_game_in_progress_does_not_show_its_secret():
    game = wordle.play(seed=1)
    assert game.answers[0] not in repr(game)


def test_a_wordle_solution_feeds_back(tmp_path):
    solution = wordle.solve(**TRAP)
    solution.save_tree(tmp_path / "tree.json")
    assert wordle.verify(solution) == wordle.verify(tmp_path / "tree.json")
    assert wordle.verify(solution.tree, **TRAP).total == solution.total == 10
    assert len(repr(wordle.solve("crane:BBBBB").tree)) <= 2000
    advice = wordle.suggest([("bumph", "BYBBY")], tree=solution)
    assert (advice.strategy, advice.suggestions[0].word) == ("tree", "hound")
    with pytest.raises(InputError, match="no tree"):
        wordle.verify(wordle.solve(max_guesses=1, **TRAP))


def test_a_hangman_solution_feeds_back(tmp_path):
    weights = stubborn_words(1)
    solution = hangman.solve(2, lives=4, dictionary=weights)
    solution.save_tree(tmp_path / "tree.json")
    assert hangman.verify(solution) == hangman.verify(tmp_path / "tree.json")
    [call] = hangman.suggest("__", tree=solution).suggestions
    lost = hangman_costs(weights, 4, lambda cost: cost[0])[call.letter][0]
    assert call.win_probability == pytest.approx(1 - lost / sum(weights.values()))
    [later] = hangman.suggest("__", call.letter, tree=tmp_path / "tree.json").suggestions
    assert later.letter == solution.tree.branches["__"].letter
    assert "leave the tree" in hangman.suggest("__", later.letter, tree=solution).notices[-1]


def test_rows_weights_and_top_take_what_an_analyst_has():
    advice = wordle.suggest("bound:BGGGG", **TRAP)
    turns = wordle.review("bound found", **TRAP).turns
    for rows in ([("bound", "02222")], advice.boards[0].rows, turns[:1]):
        assert wordle.suggest(rows, **TRAP) == advice
    weights = pandas.Series({"bound": 1, "found": 5})
    for table in (weights, weights.rename_axis("word").reset_index(name="weight")):
        assert wordle.solve(answers=table).total == 7
    assert wordle.compare([wordle.solve(answers=weights)], answers=weights).optimum == 7
    assert wordle.solve(answers=pandas.Series(["bound", "found"])).total == 3
    every = wordle.suggest(words="original", strategy="entropy", top=None, rude=True)
    assert len(to_json(every)["suggestions"]) == 12972


def test_the_feedback_matrix_keeps_the_order_given():
    guesses, answers = ["speed", "ERASE", "speed"], ["erase", "abide"]
    digits = str.maketrans("BYG", "012")
    expected = [[int(colours(g.lower(), a).translate(digits), 3) for a in answers] for g in guesses]
    assert wordle.feedback_matrix(guesses, pandas.Series(answers)).tolist() == expected
    with pytest.raises(InputError, match="has 3 letters"):
        wordle.feedback_matrix(guesses, ["cat"])


@pytest.mark.parametrize(
    "text",
    [
        "otter\notter,bread\nOTTER, olive\n",
        json.dumps({"guess": "otter", "map": {"00011": "bread", "20010": {"guess": "olive"}}}),
        json.dumps({"guess": "otter", "map": {"00011": "bread", "20010": "olive", "22222": ""}}),
    ],
)
def test_other_solvers_trees(text, write):
    verdict = wordle.verify(write(text), answers=["otter", "bread", "olive"])
    assert (verdict.valid, verdict.total) == (True, 5)


def test_ranking_some_openers_from_a_checkpoint_of_all(tmp_path):
    wordle.rank(None, checkpoint=tmp_path / "run", **TRAP)
    some = wordle.rank(None, openers=["pound", "zzzzz"], checkpoint=tmp_path / "run", **TRAP)
    assert ([(o.word, o.total) for o in some.openers], some.nodes) == ([("pound", 13)], 0)
    assert "zzzzz" in some.notices[-1]
    assert wordle.rank(None, checkpoint=tmp_path / "run", **TRAP).nodes == 0


def test_pictures_leave_out_an_alphabet_that_is_listed_as_words():
    def lengths(**options):
        return [
            label.get_text() for label in hangman.tables(**options).plot().axes[0].get_xticklabels()
        ]

    assert lengths(dictionary=["a", "b", "c", "cab"]) == ["3"]
    assert lengths(dictionary=["a", "cab"]) == ["1", "3"]
