import pickle
from dataclasses import dataclass, replace

from bestguess import InputError, to_json
from bestguess.common.errors import for_page
from bestguess.common.notices import Noted, Notice
from bestguess.common.results import Result


@dataclass(frozen=True)
class Count(Result, Noted):
    words: int


def test_a_result_shows_strings_and_passes_records_on():
    rude = Notice("Left out 2 words", "rude", "; see --rude")
    first = Count(3, notes=(rude,))
    second = replace(first, notes=(*first.notes, "Plain."))
    assert second.notes[0] == rude
    assert list(to_json(second).items()) == [
        ("words", 3),
        ("notices", ["Left out 2 words; see --rude", "Plain."]),
    ]
    assert repr(first) == "Count(words=3, notices=('Left out 2 words; see --rude',))"


def test_an_error_keeps_its_parts_when_it_is_placed_or_pickled():
    error = pickle.loads(
        pickle.dumps(InputError("bad\x1b", "boards", " (see --boards)").at("row 2"))
    )
    assert str(error) == "row 2: bad\\x1b (see --boards)"
    assert for_page(error) == {"code": "boards", "text": "row 2: bad\\x1b"}
