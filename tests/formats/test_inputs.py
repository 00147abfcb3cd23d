import bz2
import gzip
import json
import lzma
import os
import tempfile
import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometo import Document, GeometoError
from geometo.cli.flags import with_flags
from geometo.formats.entries import Rejection, Source
from geometo.formats.lines import LONGEST_DOCUMENT, Line, read_lines
from geometo.formats.reading import read_inputs
from geometo.formats.settings import Inputs, ReadSettings
from geometo.formats.writers.jsonl import JsonlWriter


def read(name, content, **settings):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, name)).write_bytes(
            content.encode() if isinstance(content, str) else content
        )
        return list(read_inputs(Inputs((Source(path, name),), ReadSettings(**settings))))


def shown(items):
    return [item.text if isinstance(item, Document) else item.line for item in items]


@pytest.mark.parametrize(("suffix", "pack"), [("gz", gzip), ("bz2", bz2), ("xz", lzma)])
def test_compressed_files(suffix, pack):
    packed = pack.compress(b'{"text": "a"}\n' * 500)
    assert shown(read(f"a.jsonl.{suffix}", packed)) == ["a"] * 500
    with pytest.raises(GeometoError, match="cannot be read"):
        read(f"a.jsonl.{suffix}", packed[:-12])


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


def test_one_damaged_file_costs_the_others_nothing(geometo):
    geometo.write("in/a.txt", "Rain in Oslo.")
    geometo.write("in/b.txt.gz", gzip.compress(b"Rain in Bergen. " * 99)[:-12])
    geometo.write("in/c.txt", "Rain in Lima.")
    result = geometo("tag", "in", status=1)
    assert result.names == [["Oslo"], ["Lima"]]
    assert "b.txt.gz:1: cannot be read" in result.err


def test_a_pdf_is_not_read_as_text(geometo):
    assert "--input-format pdf" in geometo("tag", stdin="%PDF-1.4\n1 0 obj\n", status=1).err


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


@pytest.mark.parametrize("number", ["1.10", "1e-7", "0.00001", "-0", "1" * 19, "1" * 25])
@pytest.mark.parametrize("space", ["", " "])
def test_a_number_keeps_its_digits_in_compact_json_too(number, space):
    (document,) = read("a.jsonl", f'{{"n":{space}{number},"text":""}}')
    assert JsonlWriter().write(document).decode().startswith(f'{{"n":{number},')


def test_years_may_be_headers_and_an_array_may_hold_texts():
    assert shown(read("a.csv", "notes,2023,2024\nRain fell in Oslo,1,2\n")) == ["Rain fell in Oslo"]
    assert shown(read("a.json", '["To Oslo", "To Lima"]')) == ["To Oslo", "To Lima"]
