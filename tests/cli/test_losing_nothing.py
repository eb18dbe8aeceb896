import json
import os
import signal
import subprocess
import sys

import pytest

from bestguess import InputError, wordle
from bestguess.common import storage
from bestguess.words.bundled import DATA

WORDS = "bound\nfound\nhound\nmound\npound\nbumph\n"
BESTGUESS = [sys.executable, "-m", "bestguess"]
needs_full_disk = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def link_to(target, link):
    """On Windows, a symbolic link needs a privilege, and a hard link does not."""
    if os.name == "nt":
        link.hardlink_to(target)
    else:
        link.symlink_to(target)


def output_name(command):
    """A name with a suffix that the command's last flag accepts."""
    suffixes = {"--plot": ".svg", "--csv": ".csv", "--save-model": ".lp"}
    return "out" + suffixes.get(command.split()[-2], ".json")


@pytest.mark.parametrize(
    "command",
    [
        "wordle solve --answers IN --save-tree OUT",
        "wordle solve --words nyt --past IN --save-tree OUT",
        "wordle rank --answers IN --checkpoint OUT",
        "wordle simulate --targets IN --plot OUT",
        "wordle explain bound --guesses IN --plot OUT",
        "wordle openers --frequencies IN --save-model OUT",
        "hangman solve --length 5 --dictionary IN --save-tree OUT",
        "hangman tables --dictionary IN --csv OUT",
        "hangman tables --csv IN --plot OUT",
        "wordle compare entropy IN --plot OUT",
        "wordle review crane --share IN --csv OUT",
        "hangman suggest 5 --tree IN --csv OUT",
    ],
)
def test_an_input_is_never_an_output(cli, write, tmp_path, command):
    words, link = write(WORDS), tmp_path / output_name(command)
    link_to(words, link)
    ran = cli("", *({"IN": words, "OUT": link}.get(part, part) for part in command.split()))
    assert (ran.code, ran.out, "it is also the " in ran.err) == (2, "", True)
    assert words.read_text() == WORDS


@pytest.mark.posix  # the bundled files may be on another drive than a hard link
@pytest.mark.parametrize(
    "command",
    [
        "wordle suggest --csv",
        "wordle solve crane:BYBBB --save-tree",
        "wordle solve crane:BYBBB --certificate",
        "wordle rank --checkpoint",
        "wordle openers --save-model",
        "wordle journal export",
        "wordle compare ideas.py:mine --csv",
        "wordle simulate --strategy ideas:mine --save-tree",
        "hangman solve --length 2 --save-tree",
    ],
)
def test_what_is_kept_is_never_an_output(cli, write, home, tmp_path, command):
    cli("wordle journal add crane vigor")
    link = tmp_path / output_name(f"{command} OUT")
    program = write("def mine(turn): ...", "ideas.py")
    for kept in (home / "player.sqlite", program, DATA / "everyday.txt"):
        content = kept.read_bytes()
        link.symlink_to(kept)
        ran = cli(command, link)
        assert (ran.code, ran.out, "cannot write" in ran.err) == (2, "", True), ran.err
        assert kept.read_bytes() == content
        link.unlink()


def test_a_results_own_save_is_guarded_too(home):
    with pytest.raises(InputError, match="journal file"):
        wordle.solve(answers=WORDS.split()).save_tree(home / "player.sqlite")


@needs_full_disk
@pytest.mark.parametrize(
    "command",
    [
        "wordle solve --answers IN --save-tree OUT",
        "wordle simulate --answers IN --plot OUT",
        "hangman solve --length 5 --dictionary IN --save-tree OUT",
        "hangman tables --dictionary IN --csv OUT",
    ],
)
def test_a_failed_write_still_prints_the_result(cli, write, tmp_path, command):
    files = {"IN": write(WORDS), "OUT": tmp_path / output_name(command)}
    files["OUT"].symlink_to("/dev/full")
    ran = cli("", *(files.get(part, part) for part in command.split()), "--json")
    assert (ran.code, "word_list" in ran.json) == (2, True)
    assert ("no space left" in ran.err, "Saved" in ran.err) == (True, False)


@needs_full_disk
def test_the_library_keeps_the_result_on_its_error():
    with pytest.raises(InputError, match="no space left") as failure:
        wordle.solve(answers=WORDS.split(), save_tree="/dev/full")
    assert failure.value.result.total == 11


def shell(command):
    line = f"set -o pipefail; {sys.executable} -m bestguess {command}"
    return subprocess.run(["bash", "-c", line], capture_output=True)


@needs_full_disk
@pytest.mark.parametrize("ending", ["--json >/dev/full", ">/dev/full", ">&-"])
def test_output_that_cannot_be_written(ending):
    ran = shell(f"wordle feedback roped power {ending}")
    assert (ran.returncode, ran.stderr[:30]) == (2, b"Error: cannot write the output")


@needs_full_disk
@pytest.mark.parametrize(("ending", "code"), [("2>/dev/full", 2), ("2>&- <&-", 0)])
def test_a_lost_notice_does_not_lose_the_result(write, ending, code):
    ran = shell(f"hangman tables --json --dictionary {write(WORDS + 'b4d')} {ending}")
    assert (ran.returncode, json.loads(ran.stdout)["words"]) == (code, 6)


@pytest.mark.parametrize("command", ["--help", "wordle feedback roped power"])
def test_a_closed_pipe_ends_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*BESTGUESS, *command.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (141, b"")


def test_other_alphabets_survive_any_encoding():
    command, legacy = [*BESTGUESS, "wordle", "feedback", "да", "да"], {"PYTHONIOENCODING": "cp1252"}
    assert "[Д][А]" in subprocess.check_output(command, env=os.environ | legacy, encoding="utf-8")


@pytest.mark.posix
def test_sigterm_is_ctrl_c_and_a_checkpoint_has_one_user(tmp_path, cli):
    saved = tmp_path / "run"
    command = ["wordle", "rank", "--all", "--jobs", "1", "--json", "--checkpoint", str(saved)]
    with subprocess.Popen([*BESTGUESS, *command], stdout=subprocess.PIPE) as process:
        while not saved.exists():
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        second = cli("", *command)
        process.send_signal(signal.SIGTERM)
        result = json.load(process.stdout)
    assert (process.returncode, result["interrupted"], result["proven"]) == (130, True, False)
    assert (second.code, "another run is using it" in second.err) == (2, True)


@pytest.mark.posix
def test_a_replaced_file_keeps_its_mode(write):
    path = write("old")
    path.chmod(0o640)
    storage.write_atomically(path, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", 0o640)
