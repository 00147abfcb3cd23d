import pytest

from geometo.formats.provenance import iso_day, provenance


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("2024-03-09", "2024-03-09"),
        ("2024-03-09T23:10:00+02:00", "2024-03-09"),
        ("2024/3/9 10:00", "2024-03-09"),
        ("20240309", "2024-03-09"),
        ("1851-03", "1851-03"),
        ("1851", "1851"),
        ("Sat, 09 Mar 2024 10:00:00 GMT", "2024-03-09"),
        ("Sat Mar 09 10:00:00 +0000 2024", "2024-03-09"),
        ("9 March 1851", "1851-03-09"),
        ("March 9, 1851", "1851-03-09"),
        ("9 March 51", None),
        ("3/9/2024", None),
        ("2024-13-01", None),
        ("31 February 2024", None),
        ("last spring", None),
    ],
)
def test_days(written, day):
    assert iso_day(written) == day


def test_fields_are_found_by_their_usual_names():
    fields = {"Updated_Date": "2020", "EVENT_DATE": 1999, "Source": {}, "outlet": " The Age "}
    assert provenance(fields | {"source_url": "HTTPS://example.org"}) == (
        "1999",
        "1999",
        "The Age",
        "HTTPS://example.org",
    )
    assert provenance({"url": "file:///notes.txt", "date": None}) == (None, None, None, None)
    assert provenance({"source": "http://example.org"})[2:] == (None, "http://example.org")
