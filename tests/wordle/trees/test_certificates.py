import ast
import contextlib
import json
import math
import random
from pathlib import Path

import numpy as np
import pytest
from oracles import colours, is_legal, random_wordle, random_words, stubborn_words, wordle_totals

from bestguess import InputError, wordle
from bestguess.wordle.trees import certificate, claims, sieve

SAMPLE = Path(__file__).parents[2] / "samples" / "wordle-certificate-1.json"


def forge(record, path):
    """With a check to match, so that only the reasoning can refuse it."""
    record = {key: value for key, value in record.items() if key != "check"}
    path.write_text(json.dumps(record | {"check": certificate._check(record)}))
    return wordle.verify(path)


def test_the_checker_scores_by_the_rules_and_imports_nothing_of_ours():
    words = random_words(random.Random(0), 60, 6, "abc")
    digits = str.maketrans("BYG", "012")
    expected = [[int(colours(g, a).translate(digits), 3) for g in words] for a in words]
    assert claims.feedback_table(words, words).tolist() == expected
    for module in (claims, sieve):
        nodes = ast.walk(ast.parse(Path(module.__file__).read_text()))
        assert not [n for n in nodes if isinstance(n, ast.ImportFrom) and "bestguess" in n.module]


def test_the_sieve_counts_each_guesss_groups():
    draw = random.Random(4)
    words = random_words(draw, 400, 4, "abcdefg")
    answers = words[::3]
    sets = [sorted(draw.sample(range(len(answers)), draw.randint(1, 60))) for _ in range(21)]
    limits = [-5, 0, 999, *(draw.randint(1, 25) for _ in sets[3:])]
    table = claims.feedback_table(answers, words)
    found = sieve.Sieve(table, [words.index(word) for word in answers]).exceeding(sets, limits)
    for numbers, limit, guesses in zip(sets, limits, found, strict=True):
        held = [answers[n] for n in numbers]
        counts = [len({colours(guess, word) for word in held}) + (guess in held) for guess in words]
        assert guesses.tolist() == [n for n, count in enumerate(counts) if count > limit]


def test_certificates_prove_the_brute_force_optimum(tmp_path):
    proven = 0
    for seed in range(91):
        options = random_wordle(seed, 16)[0] | {"hard": seed % 2 == 1, "strict": False}
        mode = "hard" if options["hard"] else "normal"
        if seed % 15 == 0:
            options |= {
                "answers": stubborn_words(seed // 15, 16),
                "guesses": ["ab"],
                "max_guesses": 7,
            }
        totals = wordle_totals(options["answers"], options["guesses"], mode, options["max_guesses"])
        count = min(seed % 3, 2 - options["hard"])
        openers, path = random.Random(seed).choices(list(totals), k=count), tmp_path / f"{seed}"
        solution = wordle.solve(opener=openers, certificate=path, **options)
        assert path.exists() == (solution.total is not None)
        if path.exists():
            verdict, proven = wordle.verify(path), proven + 1
            least = [min(totals.values()), totals[(openers or list(totals))[0]], solution.total]
            assert (verdict.problems, verdict.lower_bound) == ((), least[len(openers)]), seed
    assert proven > 35


def test_the_checkers_count_and_its_hard_mode_against_the_rules():
    words = random_words(random.Random(3), 120, 4, "abcde")
    for weights, size in (([2] * 120, 70), ([2] * 120, 20), (list(range(120, 0, -1)), 70)):
        checker = claims.Claims(words, weights, words, True)
        clues = frozenset(claims.clues_of("aabc", int("1201", 3)))
        for node in (claims.Node(tuple(range(size)), 5, c) for c in (frozenset(), clues)):
            legal = [
                n
                for n, w in enumerate(words)
                if not node.clues or is_legal(w, "aabc", "YGBY", "hard")
            ]
            costs = {guess: checker.after(node, [guess]) for guess in legal}
            bound = sorted(costs.values())[len(costs) // 2] + 1
            cheap = [guess for guess in legal if costs[guess] < bound]
            assert checker.doubtful(node, bound, np.arange(len(words))) == cheap
            counter = sieve.Sieve(checker.table, checker.as_guess)
            [suspects] = counter.exceeding([node.words], [checker.most_groups(node, bound)])
            assert set(cheap) <= set(suspects.tolist())


def test_hard_mode_from_a_position(tmp_path):
    path = tmp_path / "c.json"
    hard = wordle.solve("crane:BBBBG", hard=True, certificate=path)
    assert wordle.verify(path).lower_bound == hard.total > wordle.solve("crane:BBBBG").total
    record = json.loads(path.read_text())
    record["tree"]["mode"] = "normal"
    assert "fails" in forge(record, path).problems[0]


def test_a_position_with_fractional_weights(tmp_path, cli):
    weights = {word: weight / 10 for word, weight in stubborn_words(1).items()}
    solution = wordle.solve("ab:BB", answers=weights, guesses=["ab"], certificate=tmp_path / "c")
    assert cli("wordle verify --json", tmp_path / "c").json["lower_bound"] == solution.total
    assert wordle.suggest("ab:BB", tree=tmp_path / "c").suggestions[0].word == solution.guess
    assert "other words" in wordle.verify(tmp_path / "c", words="original").problems[0]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"strict": True}, "normal mode"),
        ({"words": "nyt"}, "whole"),
        ({"vocabulary": "familiar"}, "every"),
    ],
)
def test_what_cannot_be_certified_is_refused_before_the_search(options, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        wordle.solve(certificate=tmp_path / "c", **options)


def test_cut_and_altered_certificates_are_refused(tmp_path, cli):
    text, draw, path = SAMPLE.read_text(), random.Random(1), tmp_path / "c.json"
    assert cli("wordle verify", SAMPLE).code == 0
    marks = [at for at, mark in enumerate(text) if mark.isalnum()]
    for number in range(150):
        at = draw.choice(marks)
        other = draw.choice("123abGY".replace(text[at], ""))
        path.write_text(text[:at] + (other + text[at + 1 :]) * bool(number % 5))
        with contextlib.suppress(InputError):
            assert not wordle.verify(path).valid, (at, other)
    assert cli("wordle verify", path).code in (1, 2)


def test_forged_claims_never_prove_too_much(tmp_path):
    draw, path, named = random.Random(2), tmp_path / "c.json", 0
    for seed in range(4):
        weights = stubborn_words(seed, 16)
        totals = wordle_totals(weights, ())
        worse = max((word for word in totals if totals[word] < math.inf), key=totals.get)
        assert totals[worse] > min(totals.values())
        wordle.solve(answers=weights, guesses=list(weights), opener=worse, certificate=path)
        honest = json.loads(path.read_text())
        wordle.solve(answers=weights, guesses=list(weights), certificate=path)
        best = json.loads(path.read_text())["claims"]
        for _ in range(30):
            # A true tree, passed off as the best of all on claims that are raised to fit.
            raised = [[rows, bound + draw.choice([0, 1, 9])] for rows, bound in best if rows]
            forged = [*honest["claims"], *raised, ["", totals[worse]]]
            kept = [claim for claim in forged if draw.random() < 0.95]
            verdict = forge(honest | {"openers": [], "claims": kept}, path)
            assert not verdict.valid
            assert (verdict.lower_bound or 0) <= min(totals.values())
            named += verdict.problems[0].startswith("claim ")
    assert named > 100


def test_a_tree_that_loses_games_certifies_nothing(tmp_path):
    """A lost game takes few guesses, so such a tree can match claims that are true but weak."""
    trap, path = {"answers": ["bound", "found", "hound", "mound"], "max_guesses": 2}, tmp_path / "c"
    wordle.solve(objective="wins", save_tree=path, **trap)
    tree = json.loads(path.read_text())
    verdict = forge(
        json.loads(SAMPLE.read_text()) | {"tree": tree, "openers": [], "claims": []}, path
    )
    assert verdict.total == verdict.lower_bound == 7
    assert verdict.problems == (
        "the tree loses 2 games, and a certificate's tree must win them all",
    )


def test_the_first_claim_that_fails_is_named(tmp_path):
    record = json.loads(SAMPLE.read_text())
    record["claims"][2][1] += 1000
    assert forge(record, tmp_path / "c").problems[0].startswith("claim 3, that play after ")
    record = json.loads(SAMPLE.read_text()) | {"claims": []}
    assert "but the tree's total is" in forge(record, tmp_path / "c").problems[0]


def test_the_verdict_names_all_that_the_claim_is_for(cli, tmp_path):
    cli("wordle solve crane:BYBBG --opener house --max-guesses 5 --certificate", tmp_path / "proof")
    assert (
        "in normal mode after crane:BYBBG, no strategy that opens with HOUSE and always wins "
        "within 5 guesses costs less"
    ) in " ".join(cli("wordle verify", tmp_path / "proof").out.split())
