import hashlib

import pytest

from bestguess.words.bundled import bundled


@pytest.mark.parametrize(
    ("name", "size", "start"),
    [
        ("original-answers", 2315, "f40e47975cf360ff"),
        ("original-guesses", 12_972, "feacc549249b5dcb"),
        ("nyt-answers", 2309, "c495f6cbc3647535"),
        ("nyt-guesses", 14_855, "ba86911aea83d038"),
        ("english", 247_033, "df4a145178070705"),
    ],
)
def test_lists_match_their_published_hashes(name, size, start):
    text = "".join(f"{word}\n" for word in bundled(name))
    assert len(bundled(name)) == size
    assert hashlib.sha256(text.encode()).hexdigest().startswith(start)
