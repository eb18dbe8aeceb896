import json

import pytest
from hypothesis import given, settings, strategies as st

from bestguess import InputError, wordle
from bestguess.common import storage
from bestguess.words.reading import records, wordfile
from bestguess.words.spelling import Spelling

WORDS = ["crane", "moist", "señor", "vigor"]
LINES = "\n".join(WORDS) + "\n"


def read(path, **options):
    return wordfile.read_words(path, Spelling(), **options)


@pytest.mark.parametrize(
    "content",
    [
        *(LINES.encode(e) for e in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        LINES.replace("\n", "\r\n"),
        LINES.replace("\n", "\r"),
        "CRANE\nMoist\nSEÑOR\nvigor",
        "crane\nmoist\nsen\u0303or\nvigor",
        "\n  crane \n\n\tmoist\nseñor  \nvigor\n\n",
        "# mine\ncrane # a bird\nmoist\nseñor\nvigor\n",
        LINES + "CRANE\nvigor\n",
        ", ".join(WORDS),
        " ".join(WORDS),
        "crane,moist\nseñor,vigor\n",
        '"crane"\n"moist"\n"señor"\n"vigor"\n',
        '"crane","moist","señor","vigor"',
        json.dumps(WORDS),
        f"```json\n{json.dumps(WORDS)}\n```",
        json.dumps(WORDS, indent=2).encode("utf-16"),
    ],
)
def test_every_form_gives_the_same_words(write, content):
    found = read(write(content))
    assert (sorted(found.weights), found.weighted, found.notices) == (WORDS, False, ())


def test_weights_from_python_need_no_notice():
    for weights in ({"word": 3, "count": 1.5}, [("word", 3), ("count", 1.5)]):
        found = read(weights)
        assert (found.weights, found.notices) == ({"word": 3, "count": 1.5}, ())


RUSSIAN = "слово книга город время место жизнь право земля голос конец народ вечер".split()


def test_an_old_encoding_is_detected_with_a_notice_and_can_be_overruled(write, cli):
    path = write("\n".join(RUSSIAN).encode("cp1251"))
    found = read(path)
    assert (list(found.weights), "1251" in found.notices[0]) == (RUSSIAN, True)
    path = write("\n".join(RUSSIAN[:2]).encode("koi8-r"))
    advice = cli("wordle suggest --json --encoding koi8-r --answers", path).json
    assert {candidate["word"] for candidate in advice["candidates"]} == set(RUSSIAN[:2])
    for encoding, message in (("utf-8", "not a text file in"), ("klingon", "is no encoding")):
        with pytest.raises(InputError, match=message):
            read(path, encoding=encoding)


@pytest.mark.parametrize("title", ["word", "Words", "My first words", "Words (2024):", "Answers:"])
def test_a_title_is_dropped_whole_with_a_notice(write, title):
    found = read(write(f"{title}\n{LINES}"))
    assert sorted(found.weights) == WORDS
    assert "title or header" in found.notices[0]


@pytest.mark.parametrize(
    ("content", "weights"),
    [
        ("crane\t2\nmoist\t0.5", [2, 0.5]),
        ("word,count\ncrane,2\nmoist,5e-1", [2, 0.5]),
        ("crane;2\nmoist;0,5", [2, 0.5]),
        ("sep=;\nMy words\n;word;count\n;crane;2\n;moist;3\n;Total;5", [2, 3]),
        ("crane 2\nmoist 0.5", [2, 0.5]),
        ('"word","weight"\n"crane","1,234,567"\n"moist","12"', [1_234_567, 12]),
        ("crane;1.234,5\nmoist;12", [1234.5, 12]),
        ("crane\t1 234\nmoist\t12", [1234, 12]),
        ('{"crane": 2, "moist": 0.5}', [2, 0.5]),
    ],
)
def test_weights(write, content, weights):
    assert read(write(content)).weights == dict(zip(["crane", "moist"], weights, strict=True))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("crane 1\nmoist -2", "line 2.*negative"),
        ("crane 1\n\nmoist inf", "line 3.*finite"),
        ("crane,1\nmoist,nan", "line 2.*finite"),
        ("crane;1,234\nmoist;12", "line 1.*decimal comma"),
        ("crane,1,5\nmoist,2,5", "line 1.*decimal comma"),
        ("crane 1\nvigor 2\nmoist", "line 3.*no weight"),
        ("", "no usable word"),
        ("12345\n678\n", "no usable word from line 1"),
        ('["crane",\n"moi', "line 2.*JSON"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0", "not a text file"),
    ],
)
def test_bad_files_name_the_cause(write, content, message):
    with pytest.raises(InputError, match=message):
        read(write(content))


def test_entries_left_out_are_counted_with_examples(write):
    advice = wordle.suggest(answers=write(LINES * 9 + "cat\ntoolong\nab3de\n\x1b[31m\n"))
    assert advice.remaining == 4
    assert "2 entries not made of letters ('ab3de', '\\x1b[31m')" in advice.notices[0]
    assert "2 entries not 5 letters long ('cat', 'toolong')" in advice.notices[1]


def test_numbers_before_the_words_are_not_taken_for_weights(write):
    found = read(write("12,crane\n7,moist"))
    assert found.weights == {"crane": 1, "moist": 1}
    assert "a weight follows its word" in found.notices[-1]


def test_limits_are_named(write, tmp_path, monkeypatch):
    with open(tmp_path / "huge", "wb") as huge:
        huge.truncate(storage.MAX_FILE_BYTES + 1)
    with pytest.raises(InputError, match="100 MB"):
        read(tmp_path / "huge")
    with pytest.raises(InputError, match="2,000,000 words"):
        read(write("ab\n" * 2_000_001))
    monkeypatch.setattr(records, "MAX_WORDS", 300)
    entries = [["ab"], [["ab", 1]], [{"word": "ab", "count": 1}]]
    for content in ("ab 1\n" * 301, "ab," * 301, *(json.dumps(e * 302) for e in entries)):
        with pytest.raises(InputError, match="limit of 300 words"):
            read(write(content))
    with pytest.raises(InputError, match="limits are 2 and 15"):
        wordle.suggest(answers=["a" * 16])
    with pytest.raises(InputError, match=r"cannot read .*no such file"):
        read(tmp_path / "absent")


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"\n\n\n\t ,;\"'#[]{}.-\x1b1", "cat", "Öl", "nan", "1e9", "0"])))
def test_any_text_gives_words_or_a_clean_error(tmp_path_factory, pieces):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_text("".join(pieces), encoding="utf-8")
    try:
        shown = "".join(read(path).weights)
    except InputError as error:
        shown = str(error)
    assert shown
    assert shown.isprintable()
