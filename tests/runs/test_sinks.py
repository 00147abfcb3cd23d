"""Where a job's bytes go."""

import errno
import gzip
import os
import sys

import pytest

from geometo.formats.entries import Source
from geometo.formats.settings import Inputs
from geometo.formats.writer import WholeFileWriter
from geometo.runs.destination import Targets
from geometo.runs.job import Job, Stage
from geometo.runs.sinks import is_closed_pipe


@pytest.fixture
def closed_pipe():
    reading, writing = os.pipe()
    os.close(reading)
    yield writing
    os.close(writing)


@pytest.fixture
def one_bad(geometo):
    return geometo.write("in.jsonl", 'bad\n{"text": "Rain.", "toponyms": []}\n')


def test_a_closed_standard_error_loses_nothing(geometo, one_bad, closed_pipe):
    assert geometo.start("export", one_bad, "-o", "out.jsonl", stderr=closed_pipe).wait() == 1
    assert "Rain." in (geometo.folder / "out.jsonl").read_text()


def test_a_closed_pipe_of_errors_is_a_failure(geometo, one_bad, closed_pipe):
    command = ["export", one_bad, "-o", "out.jsonl", "--errors", f"/dev/fd/{closed_pipe}"]
    assert "cannot be written" in geometo(*command, status=1, pass_fds=[closed_pipe]).err


@pytest.mark.parametrize("name", ["/dev/stdout", "link.jsonl"])
def test_standard_output_by_name_is_appended_to(geometo, one_bad, name):
    (geometo.folder / "link.jsonl").symlink_to("/dev/stdout")
    with (log := geometo.write("log", "earlier\n")).open("a") as file:
        geometo("export", one_bad, "-o", name, stdout=file, status=1)
    assert log.read_text().startswith('earlier\n{"text":"Rain."')


@pytest.mark.parametrize(("platform", "closed"), [("win32", True), ("linux", False)])
def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, platform, closed):
    monkeypatch.setattr(sys, "platform", platform)
    assert is_closed_pipe(OSError(errno.EINVAL, "Invalid argument")) == closed


class Backwards(WholeFileWriter):
    def write(self, document):
        return document.text.encode()

    def assemble(self, spool, target):
        target.write_bytes(spool.read_bytes()[::-1])


@pytest.mark.parametrize("name", ["out.bin", "out", "out.bin.gz", None])
def test_a_whole_file_is_assembled_at_the_end(geometo, capsysbinary, name):
    source = geometo.write("in.txt", "ab\ncd\n")
    output = name and geometo.folder / name
    Job(Inputs((Source.at(source),)), targets=Targets(output)).run(Stage(writer=Backwards()), print)
    written = output.read_bytes() if output else capsysbinary.readouterr().out
    assert (gzip.decompress(written) if name == "out.bin.gz" else written) == b"dcba"
    assert set(geometo.folder.iterdir()) == {source, output or source}
