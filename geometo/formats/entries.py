"""What readers are given, and what they yield."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import Any, NamedTuple

from geometo.errors import InputError

STDIN = Path("-")


class Source(NamedTuple):
    """One input. Its `name` differs from its path where that is only a local copy."""

    path: Path
    name: str

    @classmethod
    def at(cls, path: Path) -> "Source":
        """The input at a path, or standard input for `-`."""
        return cls(path, "stdin" if path == STDIN else str(path).encode(errors="replace").decode())

    @property
    def is_file(self) -> bool:
        """Whether it can be read twice, unlike a pipe."""
        return self.path != STDIN and self.path.is_file()


class Record(NamedTuple):
    """The fields of one record, with the line where it starts and its text as it was read."""

    line: int
    fields: dict[str, Any]
    raw: str
    #: The fields that hold the text, where the reader knows them.
    text_fields: tuple[str, ...] = ()
    #: The page where the text starts, if a form feed ends each.
    page: int | None = None
    #: Whether it is one paragraph of a text that runs through its whole source.
    is_paragraph: bool = False


class Rejection(NamedTuple):
    """A record that could not be read, or a whole input if `record` is None."""

    source: str
    line: int
    reason: str
    record: str | None = None

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: {self.reason}"


class Idle(Enum):
    """Passed down a stream in place of an item: the source is waiting, so answer what is held."""

    IDLE = 0


Entry = Record | Rejection | Idle


class Unreadable(InputError):
    """Nothing can be made of this input, though others may be fine."""

    def __init__(self, reason: str, line: int = 1) -> None:
        super().__init__(reason)
        self.reason = reason
        self.line = line


class Damaged(Unreadable):
    """An input that breaks off."""


@dataclass
class ReadNotes:
    """What one pass over the inputs has seen, for the progress bar and the closing count."""

    #: Is told the number of bytes each time that some are read from a file.
    advance: Callable[[int], object] | None = None
    #: How many inputs of plain text were read by each unit.
    units: Counter[str] = field(default_factory=Counter)
    #: The values of `prefer_field` that are no area.
    unknown_areas: Counter[str] = field(default_factory=Counter)
    #: For each optional field that the user named, whether any record has had it.
    fields_found: dict[str, bool] = field(default_factory=dict)
    #: What readers have chosen or left out, each said once, in order.
    remarks: dict[str, None] = field(default_factory=dict)

    def add(self, other: "ReadNotes") -> None:
        """Takes in what was noted of other inputs."""
        self.units += other.units
        self.unknown_areas += other.unknown_areas
        self.remarks |= other.remarks
        for name, found in other.fields_found.items():
            self.fields_found[name] = found or self.fields_found.get(name, False)

    def remark(self, text: str) -> None:
        """Notes something that the user should know, though it is no fault."""
        self.remarks[text] = None
