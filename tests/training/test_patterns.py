import random

import pytest

from geometo import GeometoError
from geometo.gazetteer.entries import Entry
from geometo.training.patterns import read_patterns


def country(code):
    names = [(f"Land{code}", "PCLI"), (f"Shire{code}", "ADM1"), (f"Seat{code}", "PPLC")]
    names += [(f"Town{code}{number}", "PPL") for number in range(30)]
    return [Entry(name, name, 0, 0, code, feature_code=kind) for name, kind in names]


def filled(tmp_path, text):
    (path := tmp_path / "patterns.txt").write_text(text)
    return list(read_patterns(path, 30, country("AA") + country("BB"), random.Random(0)))


def test_a_line_s_places_are_of_one_country_and_keep_their_marks(tmp_path):
    text = "# A note\n@P = [{province}|literal]\n<Near/In> {P}\\n[{country}|metonym] said\n"
    documents = filled(tmp_path, text)
    assert {one.text for one in documents} == {
        f"{word} Shire{code}\nLand{code} said" for word in ("Near", "In") for code in ("AA", "BB")
    }
    for one in documents:
        marked = [(one.text[t.start_char : t.end_char][:-2], t.type) for t in one.toponyms]
        assert marked == [("Shire", "literal"), ("Land", "metonym")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("in {twon}", ":1: no list 'twon'"), ("@a = {a}\n{a}", ":2: not a pattern: a list holds")],
)
def test_a_bad_pattern_is_named(tmp_path, text, cause):
    with pytest.raises(GeometoError, match=cause):
        filled(tmp_path, text)
