import csv
import os
import subprocess
import sys
from pathlib import Path

import pytest

from bestguess.cli.hangman.gallows import gallows

SAMPLES = Path(__file__).parents[1] / "samples"
SMALL = "--answers WORDS --frequencies CORPUS --any-word"  # a quick search for openers
# Each command, and the keys that outside scripts rely on. `a.b` is key b of the first of list a.
COMMANDS = {
    "wordle suggest crane:BYBBB": (
        "remaining bits candidates.word candidates.probability repairs suggestions.word "
        "suggestions.bits suggestions.expected_guesses suggestions.answer_probability "
        "suggestions.largest_group suggestions.proven"
    ),
    "wordle suggest --answers WORDS --boards 2 bumph:GYBBB,BYYBB": (
        "boards.remaining boards.candidates boards.solved"
    ),
    "wordle feedback roped power": "feedback",
    "wordle explain weary": (
        "bits expected_remaining patterns.feedback patterns.count patterns.probability "
        "patterns.bits"
    ),
    "wordle simulate --answers WORDS": "games total mean losses worst distribution",
    "wordle solve crane:BYBBB": "guess total mean lower_bound worst proven nodes",
    "wordle solve --adversarial crane:BBBBB": "guess guesses length lower_bound proven",
    "wordle rank --answers WORDS --all": "openers.word openers.total openers.proven",
    "wordle verify SAMPLES/wordle-tree-1-bundled.json": "valid total worst problems",
    f"wordle openers {SMALL} --count 2": (
        "letter_counts rare_letters filtered sets.words sets.value sets.proven "
        "sets.letters_missed sets.coverage sets.groups sets.identified sets.always_wins "
        "sets.hardest"
    ),
    "wordle openers --answers WORDS --evaluate bumph,found --crib": "sets.crib",
    "wordle review --words original crane moist vigor": (
        "engine_game turns.guess turns.feedback turns.remaining turns.expected_remaining "
        "turns.best turns.guesses_lost turns.skill turns.luck turns.legal turns.proven"
    ),
    "hangman suggest _a___a --missed e": (
        "remaining source candidates.word candidates.probability suggestions.letter "
        "suggestions.hit_probability suggestions.win_probability suggestions.expected_misses "
        "suggestions.proven"
    ),
    "wordle difficulty catch": "words.word words.par words.loss words.distribution words.reason",
    "hangman hardest --targets WORDS --dictionary WORDS": "words.word words.misses",
    "wordle hint crane:BYBBB --level 4": "hints",
    "wordle check moist crane:BYBBB": "legal possible skill guesses_lost remark",
    "hangman review bound uonbd --dictionary WORDS": (
        "won turns.letter turns.hit turns.best turns.skill turns.luck"
    ),
    "hangman hardest --length 5 --dictionary WORDS": "words.word words.misses",
    "hangman tables --dictionary WORDS": (
        "words text_order presence_order presence no_vowel no_vowel_or_y by_length"
    ),
    "hangman simulate --dictionary WORDS": "games losses misses by_length hardest results.word",
    "hangman solve --length 5 --dictionary WORDS": "first value lower_bound proven",
    "hangman verify SAMPLES/hangman-tree-1.json": "valid losses misses problems",
}


@pytest.fixture
def run(cli, write):
    places = {
        "WORDS": write("bound found hound mound pound bumph"),
        "CORPUS": write("bound crimp", "corpus.txt"),
        "SAMPLES": SAMPLES,
    }

    def run(command, *more):
        parts = command.split()
        for name, path in places.items():
            parts = [part.replace(name, str(path)) for part in parts]
        return cli("", *parts, *more)

    return run


@pytest.mark.parametrize(("command", "keys"), COMMANDS.items(), ids=list(COMMANDS))
def test_json_keys_and_plain_narrow_text(run, command, keys, monkeypatch):
    ran = run(command, "--json")
    assert ran.code == 0
    for key in keys.split():
        outer, _, inner = key.rpartition(".")
        assert inner in (ran.json[outer][0] if outer else ran.json)
    monkeypatch.setenv("COLUMNS", "60")
    code, out, _ = run(command)
    assert (code, "\x1b" in out) == (0, False)
    assert 0 < max(map(len, out.splitlines())) <= 60


@pytest.mark.parametrize(
    ("command", "text"),
    [
        ("wordle suggest crane:BYBBB moist:BYYBB rigor:YGGGG", "BGGGG"),
        ("wordle suggest raise:BYBBB clout:BBYYB --words original", "try --words nyt"),
        ("wordle explain crane rigor:YGGGG", "No word fits"),
        ("wordle solve --answers WORDS --max-guesses 1", "No strategy"),
        ("wordle rank --answers WORDS --max-guesses 1", "cannot always win"),
        ("wordle verify SAMPLES/wordle.tree --answers WORDS --max-guesses 1", "over the cap"),
        (f"wordle openers {SMALL} --count 1", "Words"),
        (
            "hangman verify SAMPLES/hangman-tree-1.json --dictionary SAMPLES/hangman-words.txt",
            "never finds",
        ),
    ],
)
def test_a_fair_no_exits_1_and_still_prints_json(run, command, text):
    ran = run(command)
    assert (ran.code, text in ran.out) == (1, True)
    ran = run(command, "--json")
    assert (ran.code, "word_list" in ran.json) == (1, True)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("wordle suggest crane:BYB", "3 tiles"),
        ("wordle suggest --words times", "one of nyt, nyt-2309, original"),
        ("wordle suggest --strategy luck", "one of entropy"),
        ("wordle suggest --top 0", "top must be"),
        ("wordle suggest --jobs 0", "jobs must be"),
        ("wordle suggest --answers absent.txt", "cannot read absent.txt"),
        ("wordle suggest --length 16", "from 2 to 15"),
        ("wordle solve --time-limit nan", "time limit"),
        ("wordle solve --opener zzzzz", "ZZZZZ is not in"),
        ("wordle explain crane --plot out.gif", ".png or .svg"),
        ("wordle explain crane --csv out.xlsx", ".csv or .tsv"),
        ("wordle solve --save-tree tree.png", "tree.png"),
        ("wordle feedback crane cat", "has 3"),
        ("hangman suggest _a_ --missed a", "A is both"),
        ("hangman suggest ___ --lives 0", "lives must be"),
        ("hangman solve --length 99", "no word of 99 letters"),
        ("serve --port 70000", "port must be"),
    ],
)
def test_bad_input_exits_2_with_one_message(run, command, cause):
    code, out, err = run(command)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    "command",
    [
        "wordle explain weary",
        "wordle solve --answers WORDS",
        "wordle simulate --answers WORDS",
        f"wordle openers {SMALL} --count 2",
        "hangman tables --dictionary WORDS",
        "hangman simulate --dictionary WORDS",
    ],
)
def test_plots(run, command, tmp_path):
    assert run(command, "--plot", tmp_path / "a.svg").code == 0
    assert b"<svg" in (tmp_path / "a.svg").read_bytes()[:400]


def test_an_outputs_format_follows_its_suffix(run, tmp_path):
    plot, table = tmp_path / "a.PNG", tmp_path / "a.tsv"
    assert run("wordle explain bumph --answers WORDS", "--plot", plot, "--csv", table).code == 0
    assert plot.read_bytes().startswith(b"\x89PNG")
    assert table.read_text().startswith("feedback\tcount\t")


def test_csv(run):
    rows = list(csv.DictReader(run("hangman tables --dictionary WORDS --csv -").out.splitlines()))
    assert list(rows[0].values()) == ["5", "6", "1", "u", "6", "1", "1.0"]


@pytest.mark.posix  # Windows allows no such name
def test_users_text_stays_text(cli, write):
    ran = cli(
        "wordle suggest --answers",
        write("crane\nmoist\n" * 20 + "\x1b[2J\n", "[bold]:smile:\x1b[31m$\\x$"),
    )
    assert "[bold]:smile:\\x1b[31m" in ran.out.replace("\n", "")
    assert "\x1b" not in ran.out + ran.err


def test_tiles_are_readable_without_colour(cli):
    assert cli("wordle feedback roped power").out == "(R)[O](P)[E] D   YGYGB\n"


@pytest.mark.parametrize("lives", [1, 3, 6, 8, 11, 26])
def test_only_the_last_miss_completes_the_gallows(lives):
    pictures = [tuple(gallows(misses, lives)) for misses in range(lives + 1)]
    assert pictures[-1] == tuple(gallows(6, 6)) != pictures[-2]
    assert len(set(pictures)) == min(lives, 11) + 1


def bestguess(*arguments, text="", **environment):
    command = [sys.executable, "-X", "importtime", "-m", "bestguess", *arguments]
    return subprocess.run(
        command, input=text, env=os.environ | environment, capture_output=True, encoding="utf-8"
    )


def test_help_imports_nothing_heavy():
    imported = {
        line.split()[-1] for line in bestguess("wordle", "suggest", "--help").stderr.splitlines()
    }
    assert "typer" in imported
    assert imported.isdisjoint({"numpy", "numba", "wordfreq", "highspy", "fastapi", "rich"})


def test_shell_completion():
    line = {"COMP_WORDS": "bestguess wordle suggest --words or", "COMP_CWORD": "4"}
    assert bestguess(_BESTGUESS_COMPLETE="complete_bash", **line).stdout == "original\n"


def test_share_text_from_stdin_and_a_terminal_without_unicode():
    share = "Wordle 1,234 1/6*\n🟩🟩🟩🟩🟩"
    ran = bestguess(
        "wordle",
        "review",
        "salet",
        "--words",
        "original",
        "--share",
        "-",
        text=share,
        PYTHONIOENCODING="ascii",
    )
    assert (ran.returncode, "hard mode" in " ".join(ran.stdout.split())) == (0, True)


@pytest.mark.parametrize("command", ["solve", "solve --adversarial", "rank --top 1"])
def test_a_proof_says_what_may_be_guessed(run, command, monkeypatch):
    monkeypatch.setenv("COLUMNS", "200")
    narrow = run(f"wordle {command} --answers WORDS").out
    assert "Only the 6 words of your list may be guessed. To allow more, add --words nyt" in narrow
    assert (
        "14,855 words may be guessed." in run(f"wordle {command} --answers WORDS --words nyt").out
    )


def test_a_weighted_proofs_bars_add_up_to_its_total(cli, write):
    weights = write("bound,1\nfound,5\nhound,1\n")
    total = cli("wordle solve --json --answers", weights).json["total"]
    bars = cli("wordle solve --answers", weights).out.partition("Weight")[2].strip().splitlines()
    assert sum(int(bar.split()[0]) * int(bar.split()[1]) for bar in bars) == total == 10
