"""What every output format does."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from geometo.formats.catalogue import load
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document


class Writer(ABC):
    """Turns documents into bytes. All that it remembers is in `state`, as JSON values, so that
    a resumed run can go on from there.
    """

    #: Whether the closing count should speak of toponyms.
    writes_toponyms = True

    def __init__(self, settings: WriteSettings | None = None, inputs: Inputs | None = None) -> None:
        self.settings = settings or WriteSettings()
        self.inputs = inputs or Inputs()
        self.state: dict[str, Any] = {}

    def start(self) -> bytes:
        """What comes before the first document. A resumed run does not ask for it."""
        return b""

    @abstractmethod
    def write(self, document: Document) -> bytes:
        """What one more document adds."""

    def finish(self) -> bytes:
        """What comes after the last document."""
        return b""


class WholeFileWriter(Writer):
    """For a format that cannot be written piece by piece.

    Its bytes go to a spool, in any form that it likes, so that such a run can be resumed too.
    """

    @abstractmethod
    def assemble(self, spool: Path, target: Path) -> None:
        """Makes the file from the whole spool. `target` is absent, and has the format's suffix."""


def make_writer(settings: WriteSettings, inputs: Inputs) -> Writer:
    """The writer of the format. It may read the inputs once ahead, to learn their fields."""
    writer: Writer = load("writers", settings.format.writer)(settings, inputs)
    return writer
