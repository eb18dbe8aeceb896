import random
from typing import get_args

import pytest
from oracles import colours, entropy, random_wordle
from wordle_boards import calibration

from bestguess import InputError, wordle
from bestguess.common import choices
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.advising.strategies import book
from bestguess.wordle.core import priors
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.playing.outlook import outlook
from bestguess.words.bundled import bundled
from bestguess.words.rude import rude_in_wordle
from bestguess.words.spelling import Spelling

STRATEGIES = get_args(choices.WordleStrategy)
TRAP = {"answers": ["bound", "found", "hound", "mound", "pound"], "words": "nyt"}


def fitting(rows, **options):
    return [c.word for c in wordle.suggest(rows, strategy="entropy", **options).candidates]


def chances(**options):
    return {c.word: c.probability for c in wordle.suggest(strategy="entropy", **options).candidates}


def test_repeated_letters():
    assert (
        fitting("sassy:YYBGB", words="original")
        == "amass amiss brass class crass glass grass".split()
    )
    assert len(fitting("sassy:YYBGB")) == 12
    assert {"abide", "model"}.intersection(fitting("speed:BBYBY")) == {"abide"}
    assert fitting("sease:YYYBB", words="original") == ["ashen", "askew"]


def test_an_answer_outside_the_old_list():
    rows = "raise:BYBBB clout:BBYYB"
    assert (len(fitting(rows)), fitting(rows)[0]) == (5, "guano")
    (board,) = wordle.suggest(rows, words="original").boards
    assert (board.remaining, board.other_lists) == (0, {"nyt": 5})


def test_two_copies_of_a_letter_may_have_their_colours_swapped():
    repairs = wordle.suggest("speed:BBBYY").repairs
    assert "BBYBY" in [repair.feedback for repair in repairs]


def test_a_dead_end_names_the_rows_and_offers_repairs():
    advice = wordle.suggest("crane:BYBBB moist:BYYBB rigor:YGGGG")
    assert [(r.row, r.feedback) for r in advice.repairs] == [(3, "BGGGG"), (3, "GGGGG")]
    assert (advice.remaining, advice.bits, advice.suggestions) == (0, None, ())
    assert wordle.suggest("crane:GBBBB dumpy:BBBBB cloth:BBBBB").boards[0].conflicts == (1, 3)


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_trap_is_probed(strategy):
    assert wordle.suggest(strategy=strategy, max_guesses=2, **TRAP).suggestions[0].word == "bumph"
    assert wordle.suggest(strategy=strategy, **TRAP).suggestions[0].word == "bumph"


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_the_last_turn_takes_the_likeliest_candidate(strategy):
    answers = dict.fromkeys(TRAP["answers"], 1) | {"mound": 2}
    advice = wordle.suggest(strategy=strategy, max_guesses=1, answers=answers, words="nyt")
    assert advice.suggestions[0].word == "mound"
    catch = {"answers": ["batch", "catch", "hatch", "latch"], "guesses": ["belch", "clomb"]}
    for boards in (1, 2):
        last = wordle.suggest(strategy=strategy, max_guesses=1, top=6, boards=boards, **catch)
        assert sorted(s.word for s in last.suggestions) == catch["answers"]


def test_a_played_word_that_the_list_lacks_is_accepted():
    advice = wordle.suggest("slatq:BBBYB")
    assert advice.suggestions
    assert "SLATQ is not in the word list" in advice.notices[0]


@pytest.mark.parametrize("strategy", STRATEGIES)
def test_a_rude_word_is_suggested_only_when_nothing_else_fits(strategy):
    rude = min(word for word in rude_in_wordle(Spelling()) if len(word) == 5)
    advice = wordle.suggest(answers={rude: 99, "crane": 1, "moist": 1}, strategy=strategy)
    assert {s.word for s in advice.suggestions} == {"crane", "moist"}
    assert advice.rude == (rude,)
    assert wordle.suggest(answers=[rude], strategy=strategy).suggestions[0].word == rude


@pytest.mark.parametrize(
    ("options", "bits"),
    [
        ({}, {"soare": 5.8860, "roate": 5.8828, "raise": 5.8779, "weary": 4.9799}),
        ({"blind": True, "prior": "uniform"}, {"tares": 6.1941, "lares": 6.1499, "weary": 4.9021}),
    ],
)
def test_reference_bits(options, bits):
    assert {w: round(wordle.explain(w, words="original", **options).bits, 4) for w in bits} == bits
    best = wordle.suggest(words="original", strategy="entropy", top=2, **options).suggestions
    assert [(s.word, round(s.bits, 4)) for s in best] == list(bits.items())[:2]


def test_entropy_equals_the_oracle():
    for seed in range(100):
        options, _ = random_wordle(seed, 90)
        weights, options["max_guesses"] = options["answers"], 6
        bits = {word: entropy(word, weights) for word in {*weights, *options["guesses"]}}
        tied = [word for word in bits if bits[word] > max(bits.values()) - 1e-9]
        best = wordle.suggest(strategy="entropy", **options).suggestions[0]
        assert best.word == min(tied, key=lambda word: (-weights.get(word, 0), word)), seed
        assert best.bits == pytest.approx(bits[best.word], abs=1e-9), seed


def test_the_likely_prior():
    found, old = chances(), set(bundled("nyt-answers"))
    assert len(found) == 14_855
    assert min(found.values()) > 0
    assert sum(p for word, p in found.items() if word not in old) == pytest.approx(19 / 233)
    assert found["crane"] > found["guano"] > 5 * max(found["cakes"], found["baked"], found["aalii"])


def test_past_answers_stay_possible():
    found = chances(past=["crane"], words="original")
    assert found["crane"] / found["moist"] == pytest.approx(priors.PAST_FACTOR)


def test_the_sigmoid_can_be_moved():
    usual, narrow = chances(blind=True), chances(blind=True, sigmoid_centre=50, sigmoid_width=5)
    assert usual["about"] < 2 * usual["crane"]
    assert narrow["about"] > 1000 * narrow["crane"] > 0


@pytest.mark.parametrize(
    ("words", "hard", "published"),
    [
        ("original", False, "salet 7920 reast 7923 crate 7926 trace 7926 slate 7928"),
        ("original", True, "salet 8122 least 8127 reast 8134 crate 8143 trape 8144"),
        ("nyt-2309", False, "tarse 7883 salet 7894 reast 7896"),
        ("nyt-2309", True, "salet 8097 least 8104 reast 8112"),
    ],
)
def test_stored_openers_are_the_published_ones(words, hard, published):
    advice = wordle.suggest(words=words, hard=hard, top=len(published.split()) // 2)
    totals = [f"{s.word} {s.expected_guesses * advice.remaining:.0f}" for s in advice.suggestions]
    assert (" ".join(totals), advice.suggestions[-1].proven) == (published, True)


@pytest.mark.parametrize("hard", [False, True])
def test_stored_openers_match_the_default_prior(hard):
    stored = wordle.suggest(hard=hard).suggestions[0]
    explained, found = wordle.explain(stored.word), chances()
    assert stored.bits == pytest.approx(explained.bits)
    assert stored.answer_probability == pytest.approx(found[stored.word])
    assert stored.largest_group == max(pattern.count for pattern in explained.patterns)


@pytest.mark.parametrize("mode", ["hard", "strict"])
def test_advice_is_legal_and_keeps_the_answer(mode):
    for answer in random.Random(1).sample(bundled("nyt-guesses"), 8):
        assistant = wordle.assist(top=1, **{mode: True}).add(f"slate {colours('slate', answer)}")
        while not (advice := assistant.advice()).solved:
            assert answer in [candidate.word for candidate in advice.candidates]
            assert not any("illegal" in notice for notice in advice.notices)
            assistant = assistant.add(colours(advice.suggestions[0].word, answer))


def test_a_list_too_large_for_exact_search_is_refused_at_once():
    words = [word for word in bundled("english") if len(word) == 9]
    with pytest.raises(InputError, match="limit of 1 GB"):
        wordle.solve(answers=words)


@pytest.mark.parametrize(
    ("rows", "options"),
    [
        ("adieu:BBBBB", {}),
        ("fuzzy:BBBBB", {"words": "original", "hard": True}),
        ("crane:BYBBB", {"strategy": "lookahead"}),
        ("crane:BYBBB,BBGBG", {"boards": 2}),
        ("", {"boards": 2, "words": "nyt-2309"}),
    ],
)
def test_top_changes_only_how_much_is_shown(rows, options):
    lists = [wordle.suggest(rows, top=top, **options).suggestions for top in (1, 4, 12)]
    assert lists == [lists[-1][:top] for top in (1, 4, 12)]


def test_stored_openings_go_by_content():
    own = {"answers": bundled("original-answers"), "guesses": bundled("original-guesses")}
    assert wordle.suggest(**own).suggestions == wordle.suggest(words="original").suggestions
    nearly = dict.fromkeys(own["answers"], 1) | {"aback": 1 + 1e-12}
    for change in ({"answers": nearly}, {"exclude": "aahed"}, {"max_guesses": 5}, {"has": "e"}):
        assert not book(load_game(**own | change), Policy())


@pytest.mark.slow
def test_the_default_advice_is_strong():
    played, greedy = (wordle.simulate(games=200, strategy=s) for s in ("search", "entropy"))
    assert (played.mean < min(3.5, greedy.mean), played.losses) == (True, 0)


@pytest.mark.parametrize(("boards", "taken"), [(2, 4.70), (4, 6.83), (8, 10.58)])
def test_claims_for_several_boards_at_the_start(boards, taken):
    """`taken` is the mean of the 1,000 games of benchmarks/wordle_boards.py, which lose none."""
    [best] = wordle.suggest(words="nyt-2309", boards=boards, top=1).suggestions
    assert (best.expected_guesses, best.loss_probability < 0.02) == (
        pytest.approx(taken, abs=0.15),
        True,
    )


@pytest.mark.slow
def test_claims_for_two_boards_against_played_games():
    for turn in calibration(2, 50, words="nyt-2309")[1:3]:
        assert turn.claimed == pytest.approx(turn.played, abs=0.2)  # its standard error is 0.08
        assert turn.risk == pytest.approx(turn.lost, abs=0.02)


def test_the_explorers_tree_is_the_advice():
    found = outlook("shout", ["crane:BYBBB"])
    for feedback, branch in found.tree.branches.items():
        rows = ["crane:BYBBB", f"shout:{feedback}"]
        assert branch is None or branch.guess == wordle.suggest(rows, top=1).suggestions[0].word
    fixed = outlook("shout", ["crane:BYBBB"], words="original")
    assert fixed.total == wordle.solve("crane:BYBBB", words="original", opener="shout").total
