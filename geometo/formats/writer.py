"""What every output format does."""

from abc import ABC, abstractmethod
from typing import Any

from geometo.records import Document


class Writer(ABC):
    """Turns documents into bytes. All that it remembers is in `state`, as JSON values, so that
    a resumed run can go on from there.
    """

    #: Whether a toponym without a place has to be left out.
    needs_place = False

    def __init__(self) -> None:
        self.state: dict[str, Any] = {}

    def start(self) -> bytes:
        return b""

    @abstractmethod
    def write(self, document: Document) -> bytes: ...

    def finish(self) -> bytes:
        return b""
