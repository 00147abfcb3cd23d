import textwrap

import pytest

from geometo.formats.readers.text import is_hard_wrapped

PROSE = (
    "We left the harbour on the fourth of March with a fair wind, and sailed on to New Zealand "
    "without seeing land. The captain would not put in, as there was said to be fever in the "
    "town, and so we stood on for the south, where we took in water and lay a fortnight."
)


def test_a_short_letter_is_wrapped_prose_despite_its_heading_and_signature():
    body = textwrap.wrap(PROSE, 70)
    assert is_hard_wrapped(["At sea,", "4 May 1851", "Dear Ann,", *body, "Yours,", "Tom", "P.S."])


@pytest.mark.parametrize("width", [35, 50, 72, 100])
@pytest.mark.parametrize("case", [str, str.upper])
def test_hard_wrapped_prose_is_read_by_paragraph(read, width, case):
    paragraph = textwrap.fill(case(PROSE), width)
    documents = read("a.txt", f"{paragraph}\n\n\n{paragraph}\n")
    assert [document.text for document in documents] == [paragraph] * 2


@pytest.mark.parametrize(
    "lines",
    [
        [
            "Floods close roads in the north",
            "Port strike enters second week",
            "Markets close higher at last",
        ],
        ["It rained all day in the hills.", "The roads were shut by noon.", "We stayed at home."],
        [
            "just landed and so very tired",
            "anyone know a decent dentist",
            "going to bed now see you all",
        ],
        ["Floods close roads in the north", "The port strike is now over."],
        [
            f"so {'very ' * n}tired today. Help{' me' * (n % 2)}"
            for n in (1, 9, 2, 14, 5, 20, 3, 17, 1)
        ],
        ["Oslo", "bern", "riga"],
    ],
)
def test_headlines_sentences_and_chat_are_not_wrapped_prose(lines):
    assert not is_hard_wrapped(lines)


def test_units(read, texts):
    text = "a\r\nb\r\n\r\nc\u2028d"
    assert texts("a.txt", text, unit="line") == ["a", "b", "c\u2028d"]
    assert [d.id for d in read("a.txt", text, unit="paragraph")] == ["a.txt:1", "a.txt:4"]
    assert texts("a.txt", text, unit="file") == [text]


def test_a_name_broken_over_two_lines_is_one_name_from_a_pipe_too(geometo):
    wrapped = PROSE.replace("New ", "New\n").replace("in the ", "in the\n")
    result = geometo("tag", stdin=wrapped)
    assert [(t["text"], t["place"]["country_code"]) for t in result.toponyms] == [
        ("New\nZealand", "NZ")
    ]
    assert "read by paragraph" in result.err
