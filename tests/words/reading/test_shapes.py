"""The shapes that people keep their words in. A slash between spaces is a line break."""

import json
import random
from datetime import date, timedelta

import pytest

from bestguess import InputError
from bestguess.words.bundled import bundled
from bestguess.words.reading.wordfile import read_words
from bestguess.words.spelling import Spelling

DAY = date(2030, 3, 3)


@pytest.fixture
def read(write):
    def read(content, **options):
        path = write(content.replace(" / ", "\n") if isinstance(content, str) else content)
        return read_words(path, Spelling(), **options)

    return read


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ('const words = ["otter", "bread", "olive"];', "otter bread olive"),
        ('var a=1,Ma=["otter","bread","olive"],b=function(){return 2};', "otter bread olive"),
        ("WORDS: list[str] = [ / 'otter',  # wet / 'bread', / 'olive', / ]", "otter bread olive"),
        ("export default new Set([ / 'otter', // wet / 'bread'])", "otter bread"),
        ("['otter', 'bread',]", "otter bread"),
        ('{"version": 2, "words": ["otter", "bread"]}', "otter bread"),
        ("OTTER a furry river beast [n -S] / BREAD baked dough [n -S]", "otter bread"),
        ("OTTER a furry, wet beast [n -S] / BREAD baked dough [n -S] / OLIVE", "otter bread olive"),
        ("otter - swims in a river / bread - baked dough", "otter bread"),
        ("otter,a furry beast / bread,baked dough", "otter bread"),
        ("word,definition / otter,beast / bread,food", "otter bread"),
        ("1. otter / 2. bread", "otter bread"),
        ("word,rank / otter,1 / bread,2", "otter bread"),
        ("3 / plant/SM / river/S / until", "plant river until"),
        ("otter,noun / bread,noun / until,other / olive,noun", "otter bread until olive"),
        ("guess,crane / moist,vigor", "guess crane moist vigor"),
        ("Answer / otter / bread", "otter bread"),
        (
            'const all = { / "a": [ / "otter", /* wet */ "bread"], / b: ["olive"] };',
            "otter bread olive",
        ),
        ('words = ["otter", / r"bread"] / print(words["x"], "hello")', "otter bread"),
        (
            'export const words: Word[] = [{word: "otter", no: 1}, {word: "bread", no: 2}]',
            "otter bread",
        ),
        ('static String[] WORDS = {"ott\\u0065r", "bread"};', "otter bread"),
        ("OTTER a beast [n -S] / BAKED <bake=v> [v] / FJORD {fiord=n} [n -S]", "otter baked fjord"),
        ("- **otter** / - `bread` / - [olive](http://x)", "otter bread olive"),
    ],
)
def test_plain_words(read, content, words):
    found = read(content)
    assert (list(found.weights), found.weighted) == (words.split(), False)


@pytest.mark.parametrize(
    "content",
    [
        "Mar 3 2030 Day 1 BIRTH",
        "Mar 3 2030 Day 1 BIRTH / Mar 4 2030 Day 2 BLURT",
        "date,number,word / 2030-03-03,1,birth",
        "No,Ref,Answer,Date / 1,7,birth,2030-03-03",
        "birth,1,2030-03-03 / blurt,2,2030-03-04",
        "March 3, 2030,birth / March 4, 2030,blurt",
        "Wordle answers / 03.03.2030;birth",
        "date,puzzle,answer / 2030-03-03,1,birth / 2030-03-04,#N/A,blurt",
        "2030-03-03 #1570 BIRTH / 2030-03-04 #1571 BLURT # a comment",
        "| Date | Answer | / |---|:---:| / | 2030-03-03 | BIRTH | / | 2030-03-04 | `BLURT` |",
        '[{"date":"2030-03-03","word":"birth"}]',
        '{"answers": [{"date":"2030-03-03","word":"birth"}]}',
        '{"2030-03-03": "birth", "2030-03-04": "blurt"}',
    ],
)
def test_dated_words(read, content):
    found = read(content)
    expected = [(DAY, "birth"), (DAY + timedelta(1), "blurt")][: 1 + ("blurt" in content.lower())]
    assert (found.days(), len(found.weights), found.weighted) == (expected, len(expected), False)
    assert "dates from column" in " ".join(found.notices)


def test_day_and_month_are_never_guessed(read):
    assert read("4/3/2030 birth / 13/3/2030 blurt").days()[0][0] == date(2030, 3, 4)
    with pytest.raises(InputError, match=r"line 1: .* day or its month"):
        read("4/3/2030 birth").days()


@pytest.mark.parametrize(
    "content",
    [
        "count,word / 1200,bound / 5300,found",
        "rank\tword\tlength\tcount / 1\tbound\t5\t1200 / 2\tfound\t5\t5300",
        "bound,1200,adjective / found,5300,verb",
        '[{"word": "bound", "count": 1200}, {"word": "found", "count": 5300}]',
        "bound: 1200 / found: 5300",
    ],
)
def test_weighted_words(read, content):
    assert read(content).weights == {"bound": 1200, "found": 5300}


@pytest.mark.parametrize(
    "content",
    [
        '{"pets":["otter","mouse"],"food":["bread"]}',
        "[PETS] / otter:swims in a river / mouse:small /  / [FOOD] / bread:baked",
        "[PETS] / otter / mouse / [FOOD] / bread",
        "category,word / pets,otter / pets,mouse / food,bread",
    ],
)
def test_categories(read, content):
    found = read(content)
    assert found.categories == {"pets": ["otter", "mouse"], "food": ["bread"]}
    assert list(found.weights) == ["otter", "mouse", "bread"]


def test_notices_say_what_was_read_and_how_to_choose(read):
    source = 'let answers = ["otter"], guesses = ["bread", "olive"];'
    assert "left out 'guesses' ('bread', 'olive'); --column picks" in read(source).notices[0]
    assert list(read(source).weights) == ["otter"]
    assert list(read(source, wanted="guess").weights) == ["bread", "olive"]
    assert list(read(source, column="guesses").weights) == ["bread", "olive"]
    assert "plurals are not made" in read("3 / plant/SM / river/S / until").notices[-1]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("word,count", "no usable word"),
        ("word", "no usable word"),
        ("Wort;Anzahl / blume;12.400 / wolke;950", "grouped digits"),
        ('const words = ["otter", "bread"', "cut off"),
        ("batch,n/a / catch,12 / hatch,7", "line 1: cannot read 'n/a'"),
        ("batch,lots / catch,12 / hatch,7", "line 1"),
        ("batch / catch,12 / hatch,7", "line 1"),
        ("word,count / batch,n/a / catch,12 / hatch,7", "line 2"),
        ("word,count / batch,3 / catch,? / hatch,7", "line 3"),
        ("word,term / otter,bread / olive,mouse", "--column"),
        (
            'var La=["otter","bread"],Ta=["olive","mouse"]',
            "'La' .'otter', 'bread'. or 'Ta'.*--column",
        ),
        ("1,otter,bread / 2,olive,mouse", "--column"),
    ],
)
def test_refusals(read, content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize("column", ["Theirs", 2, "2"])
def test_a_chosen_column(read, column):
    header = "mine,theirs / " * (column == "Theirs")
    assert list(read(f"{header}otter,bread / olive,mouse", column=column).weights) == [
        "bread",
        "mouse",
    ]
    with pytest.raises(InputError, match="no column '7'"):
        read("otter,bread / olive,mouse", column=7)


def random_file(draw, weights):
    """Some way to write the words, and whether it has their weights."""
    case = draw.choice([str.lower, str.upper, str.title])
    rows = [
        {"word": case(word), "count": count, "no": n, "date": str(DAY + timedelta(n))}
        for n, (word, count) in enumerate(weights.items())
    ]
    keys = ["word", *draw.sample(["count", "no", "date"], draw.randint(0, 3))]
    draw.shuffle(keys)
    words, separator = [row["word"] for row in rows], draw.choice([",", ";", "\t", " ", ", "])
    quote = '"{}"' if draw.random() < 0.3 else "{}"
    table = [keys, *([row[key] for key in keys] for row in rows)]
    records = [{key: row[key] for key in keys} for row in rows]
    lines = "\n".join(separator.join(quote.format(cell) for cell in cells) for cells in table)
    return draw.choice(
        [
            (draw.choice(["", "# mine\n\n"]) + lines, "count" in keys),
            (json.dumps(draw.choice([records, {"data": records}]), indent=1), "count" in keys),
            ("\n".join(f"{row['word']}{separator}{row['count']}" for row in rows), True),
            (separator.join(map(quote.format, words)), False),
            (f"words = {words!r}\n", False),
            ("\n".join(f"{word}: what it means, roughly" for word in words), False),
        ]
    )


def test_random_lists_in_random_shapes_read_back(write):
    for seed in range(600):
        draw = random.Random(seed)
        words = draw.sample(bundled("original-answers"), draw.randint(3, 30))
        weights = {word: draw.randint(1, 9999) for word in words}
        content, weighted = random_file(draw, weights)
        content = content.replace("\n", draw.choice(["\n", "\r\n", "\r"]))
        data = content.encode(draw.choice(["utf-8", "utf-8-sig", "utf-16", "cp1252"]))
        found = read_words(write(data), Spelling())
        assert found.weights == (weights if weighted else dict.fromkeys(words, 1)), content
