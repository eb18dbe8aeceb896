import random
import re
from collections import Counter, namedtuple
from functools import cache

import pytest
from oracles import colours, entropy, partition

from bestguess import wordle
from bestguess.common.errors import percent
from bestguess.engine.work import Work
from bestguess.wordle.advising.policy import Policy
from bestguess.wordle.core.loading import load_game
from bestguess.wordle.core.position import Position
from bestguess.wordle.core.rules import Row
from bestguess.wordle.reviewing.grader import grade_move
from bestguess.wordle.reviewing.remarks import remark
from bestguess.words.bundled import bundled

Turn = namedtuple("Turn", "guess best guesses_lost skill remark")
ANSWERS = bundled("nyt-answers")


@pytest.mark.parametrize(
    ("played", "row", "cause"),
    [
        ("adieu tiger peril kefir", 3, "PERIL drops the green R, so it cannot win"),
        ("stare shank spawn snafu", 4, "SNAIL is likelier"),
        (
            "adieu story money gooey",
            3,
            "MONEY cannot be the answer, and splits none of the likely",
        ),
        (
            "crane spilt dough mummy fuzzy puppy",
            5,
            "FUZZY leaves out the yellow P, so it cannot win",
        ),
        (
            "stare least",
            2,
            "gamble among 4 look-alike words (BEAST, FEAST, LEAST, YEAST), and it paid",
        ),
    ],
)
def test_the_real_cause_is_named(played, row, cause):
    assert cause in wordle.review(played).turns[row - 1].remark


def test_low_luck_with_one_word_left_gets_its_reason():
    turn = wordle.review("batch catch", answers={"batch": 98, "catch": 2}).turns[0]
    assert (turn.remaining, round(turn.luck, 2)) == (1, 0.01)
    assert "chance to win was 98%" in turn.luck_remark
    assert (round(turn.bits_expected, 2), round(turn.bits_gained, 2), turn.bits_left) == (
        0.14,
        5.64,
        0,
    )


def human_game(draw, weights, guesses):
    """Mostly a word that fits, sometimes one that forgets a clue or a whole row."""
    answer, played = draw.choice(list(weights)), [draw.choice(guesses[:2])]
    while answer not in played and len(played) < 6:
        recalled = [word for word in played if draw.random() < 0.75]
        fitting = [w for w in weights if all(colours(p, w) == colours(p, answer) for p in recalled)]
        played.append(draw.choice(fitting if draw.random() < 0.85 else guesses))
    return played, answer


def check_claims(turn, rows, left, answer):
    """Returns which kinds of claim the remark made. Each must be true of the position."""
    word, best, total = turn.guess, turn.best, sum(left.values())
    likely = [w for w in left if 20 * left[w] >= max(left.values())]
    tiles = [(n, c, t, p) for p, f in rows for n, (c, t) in enumerate(zip(p, f, strict=True))]
    shown = {c for _, c, t, _ in tiles if t != "B"}

    def chance(w):
        return left.get(w, 0) / total

    def groups(guess, words):
        return len(partition(words, lambda w: colours(guess, w)))

    def leaves(guess):
        def alike(w):
            return sum(colours(guess, other) == colours(guess, w) for other in likely)

        return sum(chance(w) * max(alike(w), 1) for w in left if w != guess)

    def family(count, listed):
        words = listed.split(", ")
        alike = sum(len(set(column)) > 1 for column in zip(*words, strict=True)) == 1
        few = int(count) == len(words) <= 10 and word in words and set(words) <= set(left)
        return alike and few and groups(best, words) > groups(word, words)

    claims = {
        "only word left": lambda: list(left) == [word],
        "engine's choice too": lambda: word == best,
        "nearly as good": lambda: turn.guesses_lost < 0.05,
        "is as good as|even better": lambda: turn.skill == 1,
        "cannot (?:win|be the answer)": lambda: word not in left,
        "played already": lambda: word in dict(rows),
        "splits nothing": lambda: groups(word, left) == 1,
        "splits none of the likely": lambda: groups(word, likely) == 1,
        "next to nothing": lambda: entropy(word, left) < 0.05,
        "drops the green (.)": lambda x: any(
            (c, t) == (x, "G") and word[n] != x for n, c, t, _ in tiles
        ),
        "leaves out the yellow (.)": lambda x: x in shown and x not in word,
        "reuses the grey (.)": lambda x: x in word and x not in answer,
        "puts (.) where": lambda x: any(c == x == word[n] != answer[n] for n, c, _, _ in tiles),
        "(?:uses|a known) (.)(?:,| too)": lambda x: word.count(x) != answer.count(x),
        r"tiles? on ([\w, ]+), already grey": lambda xs: all(
            x in word and x not in answer + best for x in xs.split(", ")
        ),
        r"has an? (\S+%) chance": lambda p: p == percent(chance(best)),
        r"has an? 1 in (\d+) chance": lambda n: int(n) == pytest.approx(1 / chance(best), rel=0.11),
        r"likelier: (\S+) against (\S+)\.": lambda a, b: (
            (a, b) == (percent(chance(best)), percent(chance(word))) and a != b
        ),
        "tell you more": lambda: entropy(best, left) > entropy(word, left),
        r"leaves about (\d+) .* would leave about (\d+)": lambda a, b: (
            int(a) > int(b)
            and [int(a), int(b)] == pytest.approx([leaves(word), leaves(best)], abs=1)
        ),
        r"(\d+) look-alike words \((.*)\)": family,
        r"\((.*)\).*all apart": lambda ws: groups(best, ws.split(", ")) == len(ws.split(", ")),
        "it paid": lambda: word == answer,
        "easier to tell apart": lambda: turn.guesses_lost > chance(best) - chance(word),
        r"risk of losing than \w+: (\S+) against (\S+)\.": lambda a, b: a != b and turn.skill < 1,
    }
    found = {claim: re.search(claim, turn.remark.lower()) for claim in claims}
    made = [claim for claim in claims if found[claim]]
    assert made, turn.remark
    for claim in made:
        assert claims[claim](*found[claim].groups()), (turn.remark, rows, answer)
    return made


@pytest.mark.slow
def test_every_remark_is_true_of_its_position():
    made, work = Counter(), Work().nested()
    for batch, ending in enumerate(["ight", "atch", "ound", "ower"]):
        draw = random.Random(batch)
        words = sorted({*draw.sample(ANSWERS, 36), *(w for w in ANSWERS if w.endswith(ending))})
        weights = {word: draw.choice([1, 30, 100, 100]) for word in words}
        guesses = draw.sample(ANSWERS, 20)
        game = load_game(answers=weights, guesses=guesses, max_guesses=4 + batch % 3)

        @cache  # games share most of their positions
        def compared(rows, word, game=game):
            return grade_move(Position.start(game, rows), Policy(), word, work)

        for _ in range(300):
            played, answer = human_game(draw, weights, guesses)
            rows, left = [], weights
            for word in played:
                found = compared(tuple(Row(*row) for row in rows), word)
                text = remark(found, answer, work).text
                turn = Turn(word, found.best.word, found.lost, found.skill, text)
                made.update(check_claims(turn, rows, left, answer))
                rows.append((word, colours(word, answer)))
                left = {w: x for w, x in left.items() if colours(word, w) == rows[-1][1]}
    assert len(made) >= 19, made


def test_check_names_no_other_word(cli):
    rows = "stare:YYGBY"
    for word, legal, possible in (
        ("least", True, True),
        ("moist", True, False),
        ("zzzzz", False, False),
    ):
        found = wordle.check(word, rows)
        assert (found.legal, found.possible) == (legal, possible)
        assert set(re.findall("[A-Z]{5}", found.remark)) <= {word.upper()}
    assert wordle.check("moist", rows).ignores == "drops the green A"
    assert wordle.check("least", rows).skill == wordle.review("stare least").turns[1].skill
    illegal = cli("wordle check moist crane:BYBBB --hard --json").json
    assert (illegal["legal"], illegal["skill"]) == (False, None)


def test_check_takes_several_words(cli):
    several = cli("wordle check moist,zzzzz crane BYBBB --words original --json").json["checks"]
    alone = cli("wordle check moist crane:BYBBB --words original --json").json
    assert (several[0], several[1]["legal"], alone["proven"]) == (alone, False, True)
    assert alone["bits"] == pytest.approx(
        wordle.explain("moist", "crane:BYBBB", words="original").bits
    )


def test_hints_are_true_and_only_the_last_names_a_word():
    for answer in random.Random(0).sample(ANSWERS, 40):
        rows = [
            f"{word}:{colours(word, answer)}"
            for word in ("slate", "corny")[: 1 + len(set(answer)) % 2]
        ]
        advice, hints = wordle.suggest(rows, top=1), wordle.hint(rows, level=4).hints
        likely = [candidate.word for candidate in advice.candidates[: advice.likely]]
        assert hints[0].startswith(f"{advice.likely} ")
        assert not set(re.findall(r"\w+", " ".join(hints[:3]).lower())) & set(likely)
        assert hints[3] == f"Play {advice.suggestions[0].word.upper()}."
        tests = {
            "a repeated": lambda w, _: len(set(w)) < 5,
            "no repeated": lambda w, _: len(set(w)) == 5,
            "ends? with": str.endswith,
            "begins? with": str.startswith,
        }
        (test,) = (test for claim, test in tests.items() if re.search(claim, hints[2]))
        claimed = int(hints[2].split()[0]) if hints[2][0].isdigit() else len(likely)
        assert claimed == sum(test(word, hints[2][-2].lower()) for word in likely) > 0
        assert wordle.hint(rows, level=2).hints == hints[:2]
