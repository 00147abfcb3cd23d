import json

import pytest

from geometo.cli.flags import with_flags
from geometo.errors import InputError
from geometo.formats.catalogue import INPUT_FORMATS, OUTPUT_FORMATS
from geometo.formats.entries import ReadNotes, Rejection, Source
from geometo.formats.reading import read_inputs
from geometo.formats.settings import Inputs, ReadSettings, WriteSettings
from geometo.runs.destination import Targets
from geometo.runs.job import Job, Stage


class Files:
    """Reads and tags files in this process."""

    def __init__(self, folder, request):
        self.folder, self._request = folder, request

    def write(self, name, content):
        path = self.folder / name
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def inputs(self, path, form=None, **settings):
        return Inputs((Source(path, path.name),), ReadSettings(INPUT_FORMATS.get(form), **settings))

    def read(self, path, **settings):
        self.notes = ReadNotes()
        return list(read_inputs(self.inputs(path, **settings), self.notes))

    def texts(self, path, **settings):
        items = self.read(path, **settings)
        return [item.line if isinstance(item, Rejection) else item.text for item in items]

    def refusal(self, path, **settings):
        try:
            (rejection,) = self.read(path, **settings)
        except InputError as error:
            return with_flags(str(error))
        return with_flags(rejection.reason)

    def run(self, path, output_format="jsonl", **settings):
        """The path of the output. Tagged input is only exported."""
        stage = Stage()
        if not settings.get("tagged"):
            stage = Stage(self._request.getfixturevalue("parser").parse_batches)
        output = self.folder / f"{path.name}.{output_format}"
        writing = WriteSettings(OUTPUT_FORMATS[output_format])
        Job(self.inputs(path, **settings), writing, Targets(output)).run(stage, pytest.fail)
        return output


@pytest.fixture
def files(tmp_path, request):
    return Files(tmp_path, request)


@pytest.fixture
def read(files):
    return lambda name, content, **settings: files.read(files.write(name, content), **settings)


@pytest.fixture
def texts(files):
    return lambda name, content, **settings: files.texts(files.write(name, content), **settings)
