import bz2
import gzip
import json
import lzma
import os
import tempfile
import textwrap
import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo import Document, GeometoError
from geometo.cli.flags import with_flags
from geometo.formats.entries import Rejection, Source
from geometo.formats.lines import LONGEST_DOCUMENT, Line, read_lines
from geometo.formats.readers.text import is_hard_wrapped
from geometo.formats.reading import read_inputs
from geometo.formats.settings import Inputs, ReadSettings
from geometo.formats.writers.jsonl import JsonlWriter

PROSE = (
    "We left the harbour on the fourth of March with a fair wind, and sailed on to New Zealand "
    "without seeing land. The captain would not put in, as there was said to be fever in the "
    "town, and so we stood on for the south, where we took in water and lay a fortnight."
)


def read(name, content, **settings):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return list(read_inputs(Inputs((Source(path, name),), ReadSettings(**settings))))


def shown(items):
    return [item.text if isinstance(item, Document) else item.line for item in items]


@pytest.mark.parametrize(
    "table",
    [
        'id,text\n007,"To Oslo, then home"\n8,"Say ""no""\nnow"\n',
        '\ufeffID;Text\r\n007;To Oslo, then home\r\n;\r\n\r\n8;"Say ""no""\nnow"\r\n',
        'My notes\t\n\t\n Id \tTEXT\t\n007\tTo Oslo, then home\t\n8\t"Say ""no""\nnow"',
        'sep=;\rid;text\r007;To Oslo, then home\r8;"Say ""no""\nnow"\r',
    ],
)
def test_tables_as_spreadsheets_save_them(table):
    documents = read("a.csv", table)
    assert [(d.id, d.text) for d in documents] == [
        ("007", "To Oslo, then home"),
        ("8", 'Say "no"\nnow'),
    ]


def test_in_a_table_of_one_column_a_comma_is_text():
    assert shown(read("a.csv", 'text\nOslo, Bern; Riga\n"Lima, Peru"\n')) == [
        "Oslo, Bern; Riga",
        "Lima, Peru",
    ]


def test_a_bad_row_costs_no_other():
    table = 'id,text\n1,"never closed\n2,fine\n3,too,many\n4,"also fine"\n5\n'
    assert shown(read("a.csv", table)) == [2, "fine", 4, "also fine", ""]


def test_stray_quotes_swallow_no_row_of_a_tab_separated_file():
    table = 'id\ttext\n1\t"We will\n2\tRain\n3\tSnow to 12"\n'
    assert shown(read("a.tsv", table)) == ['"We will', "Rain", 'Snow to 12"']


def test_a_short_letter_is_wrapped_prose_despite_its_heading_and_signature():
    body = textwrap.wrap(PROSE, 70)
    assert is_hard_wrapped(["At sea,", "4 May 1851", "Dear Ann,", *body, "Yours,", "Tom", "P.S."])


def test_blank_and_repeated_headers_lose_no_values():
    (document,) = read("a.csv", ",text,note,note\n0,a,b,c\n")
    assert document.fields == {"column_1": "0", "text": "a", "note": "b", "note_4": "c"}


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(suffix, pack):
    packed = pack.compress(b'{"text": "a"}\n' * 500)
    assert shown(read(f"a.jsonl.{suffix}", packed)) == ["a"] * 500
    with pytest.raises(GeometoError, match="cannot be read"):
        read(f"a.jsonl.{suffix}", packed[:-12])


@pytest.mark.parametrize("width", [35, 50, 72, 100])
@pytest.mark.parametrize("case", [str, str.upper])
def test_hard_wrapped_prose_is_read_by_paragraph(width, case):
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


def test_units():
    text = "a\r\nb\r\n\r\nc\u2028d"
    assert shown(read("a.txt", text, unit="line")) == ["a", "b", "c\u2028d"]
    assert [d.id for d in read("a.txt", text, unit="paragraph")] == ["a.txt:1", "a.txt:4"]
    assert shown(read("a.txt", text, unit="file")) == [text]


@pytest.mark.parametrize(
    ("name", "content", "remedy"),
    [
        ("a.txt", "To Köln".encode("cp1252"), "--encoding"),
        ("a.txt", "To Köln".encode("utf-16-le"), "--encoding utf-16-le"),
        ("a.txt", '{"text": "a"}\n', "--input-format jsonl"),
        ("a.csv", "ref,headline\n1,a\n", "among: ref, headline; choose one with --text-field"),
        ("a.jsonl", '{"ref": 1, "body": "a"}', "among: ref, body; choose one with --text-field"),
        ("a.jsonl", '{"text": 5}', "not a string"),
        ("a.jsonl", '{"text": "a", "toponyms": []}', "rename it"),
        ("a.jsonl", '{"text": "a", "text": "b"}', "occurs twice"),
        ("a.jsonl", '[{"text": "a"}]', "jq -c"),
        ("a.jsonl", '[\n{"text": "a"},\n{"text": "b"}\n]', "jq -c"),
        ("a.txt", 'ext": "a"}\n{"text": "b"}\n', "--input-format jsonl"),
        ("a.jsonl", '{"text": "a", "b": ' + "[" * 101 + "]" * 101 + "}", "limit of 100"),
        ("a.jsonl", '{"b": ' + "[" * 100_000, "limit of 100"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_what_is_ambiguous_is_refused_with_its_remedy(name, content, remedy):
    (rejection,) = read(name, content)
    assert str(rejection).startswith(f"{name}:1: ")
    assert remedy in with_flags(rejection.reason)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_a_named_encoding(encoding):
    assert shown(read("a.txt", "To Köln\n".encode(encoding), encoding=encoding)) == ["To Köln"]


def test_a_document_past_the_limit_is_refused_and_the_next_is_read():
    rejection, document = read("a.txt", b"x" * (LONGEST_DOCUMENT + 5000) + b"\nnext\n")
    assert "64 MB" in rejection.reason
    assert (document.id, document.text) == ("a.txt:2", "next")


def test_values_pass_through_exactly():
    fields = (
        '"id":123456789012345678901234567890,"zip":"00123","a":1.10,"b":1E400,"c":[-0,{"d":0.1}],'
        '"cut":"\\ud83d","text":null'
    )
    (document,) = read("a.jsonl", f"{{{fields}}}\n")
    assert document.id == "123456789012345678901234567890"
    assert JsonlWriter().write(document).decode().startswith(f'{{{fields},"toponyms":[]')


def test_spans_come_as_pairs_or_objects():
    spans = [[[0, 4]], [{"start_char": 0, "end_char": 4}], None, [[0, 9]], [[0.0, 4]], "x"]
    lines = "".join(json.dumps({"text": "Oslo", "at": value}) + "\n" for value in spans)
    items = read("a.jsonl", lines, spans_field="at")
    assert [item.spans for item in items[:3]] == [[(0, 4)], [(0, 4)], []]
    assert shown(items[3:]) == [4, 5, 6]


FRAGMENTS = [b'{"text":', b'"', b"}", b"{", b"[", b"]", b",", b";", b"\t", b"\n", b"\r", b"text"]
FRAGMENTS += [b'"toponyms":', b'"id":', b"null", b"1e5", b"\\ud83d", b"\xef\xbb\xbf", b"a b. C"]
NOISE = st.lists(st.sampled_from(FRAGMENTS) | st.binary(max_size=4), max_size=30).map(b"".join)


@given(st.sampled_from(["a.txt", "a.csv", "a.jsonl"]), st.booleans(), NOISE)
def test_any_bytes_give_documents_or_rejections(name, tagged, content):
    for item in read(name, content, tagged=tagged):
        if not isinstance(item, Rejection):
            assert json.loads(JsonlWriter().write(item))["toponyms"] == []


@given(NOISE)
def test_in_jsonl_records_in_are_records_out_plus_rejected(content):
    lines = (
        (b"{}\n" * 100 + content).decode(errors="surrogateescape").replace("\r", "\n").split("\n")
    )
    assert len(read("a.jsonl", b"{}\n" * 100 + content)) == sum(
        bool(line.strip()) for line in lines
    )


def test_a_folder_is_read_in_order_and_says_what_it_passed_over(geometo):
    geometo.write("in/b/one.txt", "Rain in Oslo.")
    geometo.write("in/a.jsonl", [{"text": "Rain in Lima."}, {"text": "Rain in Kano."}])
    geometo.write("in/scan.png", b"\x89PNG\0")
    geometo.write("in/.DS_Store", b"\0")
    result = geometo("tag", "in", "-", stdin="Rain in Bern.")
    assert result.names == [["Lima"], ["Kano"], ["Oslo"], ["Bern"]]
    assert [record.get("id") for record in result.records[2:]] == ["in/b/one.txt:1", "stdin:1"]
    assert "passed over 1 file" in result.err
    assert geometo("tag", "in", "--limit", 1).names == [["Lima"]]


def test_a_name_broken_over_two_lines_is_one_name_from_a_pipe_too(geometo):
    wrapped = PROSE.replace("New ", "New\n").replace("in the ", "in the\n")
    result = geometo("tag", stdin=wrapped)
    assert [(t["text"], t["place"]["country_code"]) for t in result.toponyms] == [
        ("New\nZealand", "NZ")
    ]
    assert "read by paragraph" in result.err


def test_a_row_of_data_is_not_taken_for_the_header(geometo):
    geometo.write("chat.csv", "id,type,body\n1,text,Floods hit Paris.\n2,text,Rain in Oslo.\n")
    result = geometo("tag", "chat.csv")
    assert (result.names, "text taken from 'body'" in result.err) == ([["Paris"], ["Oslo"]], True)


def test_one_damaged_file_costs_the_others_nothing(geometo):
    geometo.write("in/a.txt", "Rain in Oslo.")
    geometo.write("in/b.txt.gz", gzip.compress(b"Rain in Bergen. " * 99)[:-12])
    geometo.write("in/c.txt", "Rain in Lima.")
    result = geometo("tag", "in", status=1)
    assert result.names == [["Oslo"], ["Lima"]]
    assert "b.txt.gz:1: cannot be read" in result.err


def test_a_pdf_is_not_read_as_text(geometo):
    assert "--input-format pdf" in geometo("tag", stdin="%PDF-1.4\n1 0 obj\n", status=1).err


@pytest.mark.parametrize(
    "broken",
    [
        '1,"He said "go" in\nLima, Peru\nand left"',
        '1,"Snow 12" deep in\nLima, Peru"',
        '1,"Snow 12", deep in\nLima, Peru"',
        '1,"Never closed in\nLima, Peru',
        '1,"A "quote"\n\n2019, a year\nends here"',
    ],
)
@pytest.mark.parametrize("last", ["2,fine", '2,"fine"'])
def test_a_rejected_row_takes_all_its_lines_with_it(broken, last):
    rejection, document = read("a.csv", f"id,text\n{broken}\n{last}\n")
    assert (rejection.record, document.id, document.text) == (f"{broken}\n", "2", "fine")


def test_a_pipe_is_read_ahead_by_size_and_not_by_lines(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    sent = []

    def send():
        with pipe.open("w") as file:
            for _ in range(20):
                sent.append(file.write("x" * 1_000_000 + "\n"))

    (sender := threading.Thread(target=send)).start()
    lines = read_lines(Source.at(pipe), "utf-8")
    next(lines)
    sender.join(0.5)
    assert len(sent) <= 3
    assert sum(isinstance(line, Line) for line in lines) == 19


@pytest.mark.parametrize("later", ["Lima, Peru", "Lima,\nPeru", "In May, he left\n1851, at last"])
@pytest.mark.parametrize("ids", [("ann", "bob"), ("1", "2")])
@pytest.mark.parametrize("last", ["fine", '"fine"'])
def test_prose_after_an_unclosed_quote_is_no_row_whatever_the_ids(later, ids, last):
    broken = f'{ids[0]},"Never closed in\n{later}\n'
    rejection, document = read("a.csv", f"id,text\n{broken}{ids[1]},{last}\n")
    assert (rejection.record, document.id, document.text) == (broken, ids[1], "fine")
