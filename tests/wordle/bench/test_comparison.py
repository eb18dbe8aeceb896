import math
import statistics
import sys
import threading

import pytest
from oracles import colours, is_legal, random_wordle, stubborn_words, wordle_totals

from bestguess import InputError, wordle

TRAP = {"answers": ["bound", "found", "hound", "mound", "pound"], "guesses": ["bumph"]}


def first(turn):
    return turn.candidates[0]


def last(turn):
    return turn.candidates[-1]


def test_a_function_sees_each_position_once_on_the_callers_thread():
    for seed in range(40):
        (options, mode), seen = random_wordle(seed), []

        def watch(turn, seen=seen):
            seen.append(turn)
            assert threading.current_thread() is threading.main_thread()
            return turn.candidates[-1].upper()

        played, weights = wordle.simulate(strategy=watch, **options), options["answers"]
        assert [(one.answer, one.guesses[-1]) for one in played.results] == [
            (w, w) for w in weights
        ]
        assert len({turn.rows for turn in seen}) == len(seen) == len(weights)
        for turn in seen:
            fits = [w for w in weights if all(colours(r.word, w) == r.feedback for r in turn.rows)]
            assert list(turn.candidates) == sorted(fits, key=lambda word: -weights[word])
            assert list(turn.weights) == [weights[word] for word in turn.candidates]
            assert turn.turns_left == max(options["max_guesses"] - len(turn.rows), 0)
            assert list(turn.guesses) == [
                word
                for word in sorted({*weights, *options["guesses"]})
                if all(is_legal(word, row.word, row.feedback, mode) for row in turn.rows)
            ]


@pytest.mark.parametrize(
    ("later", "message"),
    [
        (lambda: "zzzzz", "chose 'zzzzz' after bound:BGGGG, which is illegal: it is no word"),
        (lambda: None, "chose 'None' after bound:BGGGG"),
        (lambda: "bumph", "after bound:BGGGG, which is illegal: letter 2 must be O"),
        (lambda: 1 / 0, "failed after bound:BGGGG: ZeroDivisionError"),
        (lambda: "bound", "has not won in 100 guesses"),
    ],
)
def test_a_faulty_strategy_is_reported_with_its_position(later, message):
    with pytest.raises(InputError, match=message):
        wordle.simulate(strategy=lambda turn: later() if turn.rows else "bound", hard=True, **TRAP)


def test_a_module_on_the_command_line(cli, write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    write("def last(turn):\n    print('hm')\n    return turn.candidates[-1]\n", "my_idea.py")
    lists = ["--answers", write(" ".join(TRAP["answers"])), "--guesses", write("bumph", "g.txt")]
    ran = cli("wordle simulate --strategy my_idea:last --save-tree t.json --json", *lists)
    assert ran.json["results"][-1] == {"answer": "pound", "guesses": ["pound"]}
    ran = cli("wordle compare t.json my_idea.py:last entropy --json", *lists).json
    assert ([s["total"] for s in ran["strategies"]], ran["optimum"]) == ([15, 15, 10], 10)
    assert "no strategy and no file" in cli("wordle compare entropy entrpy").err
    assert "cannot load" in cli("wordle simulate --strategy my_idea:lost").err


def test_what_positions_give_away_adds_up_to_the_gap_to_brute_force():
    for seed in range(4):
        weights, mode = stubborn_words(seed, 14), ("normal", "hard")[seed // 2]
        options = {"answers": weights, "guesses": list(weights), "max_guesses": 14}
        options["hard"], totals = mode == "hard", wordle_totals(weights, (), mode, 14)
        found = wordle.compare([last, "entropy"], top=99, **options)
        assert (found.optimum, found.proven) == (min(totals.values()), True)
        ours = found.strategies[0]
        assert sum(place.gives_away for place in ours.costliest) == ours.excess > 0
        for place in ours.costliest if mode == "normal" else ():
            rows = [row.split(":") for row in place.rows]
            left = {w: x for w, x in weights.items() if all(colours(g, w) == f for g, f in rows)}
            there = wordle_totals(left, weights, cap=14 - len(rows))
            assert there[place.better] == min(there.values())
            assert there[place.played] - there[place.better] == place.gives_away
        few = wordle.compare([last], top=2, **options).strategies[0].costliest
        assert [p.gives_away for p in few] == [p.gives_away for p in ours.costliest[:2]]


def test_the_paired_difference_and_its_error():
    options = {"answers": list(stubborn_words(0)), "guesses": ["ab"]}
    one, other = (wordle.simulate(strategy=s, **options) for s in (first, "entropy"))
    gaps = [
        len(b.guesses) - len(a.guesses) for a, b in zip(one.results, other.results, strict=True)
    ]
    found = wordle.compare({"mine": one, "theirs": other}, top=0).strategies[1]
    assert (found.name, found.total, found.losses) == ("theirs", other.total, other.losses)
    assert found.difference == pytest.approx(statistics.mean(gaps))
    assert found.standard_error == pytest.approx(statistics.stdev(gaps) / math.sqrt(len(gaps)))


def test_a_tree_that_misses_an_answer_is_refused(write):
    with pytest.raises(InputError, match="never finds"):
        wordle.compare([write("bound\nbound,found\n"), "entropy"], **TRAP)


def test_the_header_says_what_the_optimum_may_guess(cli, write):
    ran = cli("wordle compare entropy --answers", write("bound\nfound\nhound"))
    assert "Only the 3 words of your list may be guessed" in ran.out
