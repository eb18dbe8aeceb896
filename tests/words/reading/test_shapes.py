"""The shapes that people keep their words in. A slash between spaces is a line break."""

import json
import random
import re
from datetime import date, timedelta

import pytest

from bestguess import InputError
from bestguess.hangman.core.rules import is_entry
from bestguess.words.bundled import bundled
from bestguess.words.reading.wordfile import read_words
from bestguess.words.spelling import Spelling

DAY = date(2030, 3, 3)
WORDS = ["otter", "bread", "olive", "mouse", "crane", "vigor"]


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
        "47545,birth / 47546,blurt",
        "Word;Date / birth;47545 / blurt;47546",
        "03/03/2030 birth / 04/03/2030 blurt",
        "Wordle #1234 - March 3, 2030: BIRTH / Wordle #1235 - March 4, 2030: BLURT",
        '{"id":5,"solution":"birth","print_date":"2030-03-03","days_since_launch":9,"editor":"Mo"}',
        '{"7": {"date": "2030-03-03", "num": 7, "answer": "BIRTH", "spread": [1, 4]}}',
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
        ('word,count / batch,3 / "catch,5 / hatch,7', "never closed"),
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


@pytest.mark.parametrize(
    "content",
    [
        "crane moist / vigor",
        "Crane moist / vigor",
        "crane/moist / vigor",
        "crane - moist - vigor",
        "[crane, moist, vigor]",
        "1. crane 2. moist 3. vigor",
        "crane (a bird) / moist / vigor",
        "Monday: crane / Tuesday: moist / Wednesday: vigor",
        "Daily words / crane / moist / vigor / Written down by a little program",
        "<ul> / <li>crane</li><li>moist</li> / <li>vigor</li> / </ul>",
        'Words for June / {"words": ["crane", "moist", "vigor"]}',
        '{"word": "crane"} / {"word": "moist"} / {"word": "vigor"}',
        '{"count": 3, "words": ["crane", "moist", "vigor"]}',
        '{"easy": ["crane"], "hard": ["moist"], "languages": ["vigor"]}',
        "var alphabet = ['a', 'b'], categories = [['crane', 'moist'], ['vigor']];",
        'crane\t"a" bird / moist\ta bit wet / vigor\tmuch strength',
        '{"title": "Mine", "birds": ["crane"], "others": ["moist", "vigor"]}',
        '{"solutions": ["crane", "moist", "vigor"], "herrings": ["aahed"]}',
        '{"sets": [{"name": "a", "games": [{"target_word": "crane", "clue": "bird"}]}, '
        '{"name": "b", "games": [{"target_word": "moist"}, {"target_word": "vigor"}]}]}',
        "const guesses = ['aahed']; / // const answers = ['older'] / "
        "const answers = [`crane`, `moist`, `vigor`];",
        'const w = "crane moist vigor".split(" ");',
        'WORDS = """crane moist / vigor""".split()',
        'var words = []string{"crane", "moist", "vigor",}',
        "--- / title: Mine / --- / | No | Word | / |--|--| / | 1 | crane | / | 2 | moist | /  / "
        "| No | Word | / |--|--| / | 3 | *vigor* |",
        "--- / words: [crane, moist, vigor] / ---",
    ],
)
def test_no_word_is_lost_and_none_invented(read, content):
    found = read(content)
    assert (list(found.weights), found.weighted) == (["crane", "moist", "vigor"], False)


@pytest.mark.parametrize(
    "content",
    [
        "1 because / 2 ice cream",
        "● because / ● ice cream",
        "a) because / b) ice cream",
        "1. because    2. ice cream",
        "1 because - for that reason / 2 ice cream - dessert",
        "1.\tbecause\tfor the reason that / 2.\tice cream\ta very cold dessert",
        "Spelling list, week 3 / Name: ______ / 1. because / 2. ice cream",
        "Week 1: because / Week 2: ice cream",
        "## Links / - because / ## Food / - **ice cream**: cold",
        '[{"name": "because", "desc": "why"}, {"name": "ice cream", "desc": "cold"}]',
    ],
)
def test_a_teachers_list(read, content):
    assert list(read(content, usable=is_entry, phrases=True).weights) == ["because", "ice cream"]


def test_one_line_is_one_phrase(read):
    assert list(read("ice cream", usable=is_entry, phrases=True).weights) == ["ice cream"]


def test_a_reading_that_loses_much_is_refused_until_it_is_chosen(read):
    content = " / ".join(
        f"{n}\t{word} {word}s" if n else "0\totter" for n, word in enumerate(WORDS)
    )
    with pytest.raises(InputError, match=r"1 word .'otter'. would leave out 5 entries.*--column"):
        read(content)
    assert list(read(content, column=2).weights) == ["otter"]


def test_symbols_in_source_code(write):
    path = write("""var tasks = ["сям'я",\n"вецер"];""")
    assert list(read_words(path, Spelling(symbols="'")).weights) == ["сям'я", "вецер"]


def random_file(draw, weights):
    """Return some way to write the words, and whether it has their weights."""
    case = draw.choice([str.lower, str.upper, str.title])
    rows = [
        {"word": case(word), "count": count, "no": n, "date": str(DAY + timedelta(n))}
        for n, (word, count) in enumerate(weights.items(), 1)
    ]
    keys = ["word", *draw.sample(["count", "no", "date"], draw.randint(0, 3))]
    draw.shuffle(keys)
    words, separator = [row["word"] for row in rows], draw.choice([",", ";", "\t", " ", ", ", "|"])
    quote = draw.choice(['"{}"', "{}", "{}"])
    table = [keys, *([row[key] for key in keys] for row in rows)]
    records = [{key: row[key] for key in keys} for row in rows]
    title = draw.choice(["", "", "# mine\n\n", "My word list\n", "Words (2024):\n\n", "```\n"])
    bullet = draw.choice(["", "", "- ", "* ", "• ", "●", "{}. ", "{}) ", "{} ", "({}) ", "{}.\t"])
    meaning = draw.choice(["", "", ": what it means, roughly", " - a thing", " (a noun)", " = it"])
    ragged = "".join(word + draw.choice(["\n", draw.choice([separator, "/"])]) for word in words)
    half = len(words) // 2
    markdown = [f"| {' | '.join(map(str, cells))} |" for cells in table]
    markdown.insert(1, "|---" * len(keys) + "|")
    with_fields = [
        "\n".join(separator.join(quote.format(cell) for cell in cells) for cells in table),
        json.dumps(draw.choice([records, {"data": records}, {"a": {"b": records}}]), indent=1),
        json.dumps({str(n): record for n, record in enumerate(records)}),
        "\n".join(map(json.dumps, records)),
        f"const list = {records!r};",
        "\n" + "\n".join(markdown),
    ]
    weighted = [
        "\n".join(f"{row['word']}{separator}{row['count']}" for row in rows),
        json.dumps({row["word"]: row["count"] for row in rows}),
    ]
    plain = [
        separator.join(map(quote.format, words)),
        ragged,
        "\n".join(bullet.format(n) + word + meaning for n, word in enumerate(words, 1)),
        "\n".join(bullet.format(n) + word for n, word in enumerate(words, 1)),
        f"words = {words!r}\n",
        json.dumps({"pets": words[:half], "food": words[half:]}),
        "\n".join(["[PETS]", *words[:half], "", "[FOOD]", *words[half:]]),
    ]
    content = draw.choice(with_fields + weighted + plain)
    return title + content, content in weighted or (content in with_fields and "count" in keys)


def test_a_random_list_reads_back_the_same_or_is_refused(write):
    refused, answers = 0, bundled("original-answers")
    for seed in range(SEEDS := 1500):
        draw = random.Random(seed)
        words = draw.sample(answers, draw.randint(4, 30))
        weights = {word: draw.randint(1, 9999) for word in words}
        content, weighted = random_file(draw, weights)
        options = draw.choice([{}, {}, {"usable": is_entry, "phrases": True}])
        if options and re.search(r"(?m)^\W*[A-Za-z]{5} [A-Za-z]{5}\b|[,;/|\t]\w{5} \w", content):
            continue  # for Hangman, those are phrases
        content = content.replace("\n", draw.choice(["\n", "\r\n", "\r"]))
        data = content.encode(draw.choice(["utf-8", "utf-8-sig", "utf-16"]))
        try:
            found = read_words(write(data), Spelling(), **options)
        except InputError:
            refused += 1
            continue
        assert found.weights == (weights if weighted else dict.fromkeys(words, 1)), content
    assert refused < SEEDS / 100
