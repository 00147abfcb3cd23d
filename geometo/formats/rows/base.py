"""What every kind of row does, and what they share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import fields
from typing import Any, get_args, get_type_hints

from geometo.formats.catalogue import load
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document, Place

#: A value for each column, in the columns' order.
Row = dict[str, Any]
#: The writer's `state`. Rows keep all that they remember in it, as JSON values.
State = dict[str, Any]

PLACE_COLUMNS = [field.name for field in fields(Place)]
_REACH = 120


class Rows(ABC):
    """Turns documents into rows. A row has `lat` and `lon` if the format needs a place."""

    #: The type of each column that is not one of the input's fields, in the columns' order.
    types: dict[str, type]

    def __init__(self, settings: WriteSettings, inputs: Inputs) -> None:
        self.settings = settings
        self.inputs = inputs

    @abstractmethod
    def columns(self, state: State) -> list[str]:
        """The columns' names. They are settled once the first document has been added."""

    @abstractmethod
    def add(self, state: State, document: Document) -> Iterable[Row]:
        """The rows that are ready with this document."""

    def finish(self, state: State) -> Iterable[Row]:
        """The rows that had to wait for the last document."""
        return ()


def make_rows(settings: WriteSettings, inputs: Inputs) -> Rows:
    """The kind of rows that `settings.by` names."""
    rows: Rows = load("rows", settings.by.rows)(settings, inputs)
    return rows


def attribute_types(record_type: type, names: Sequence[str]) -> dict[str, type]:
    """`int`, `float`, `bool` or `str` for those attributes of a record, leaving None aside."""
    hints = get_type_hints(record_type)
    options = {name: (hints[name], *get_args(hints[name])) for name in names}
    return {
        name: next((one for one in (int, float, bool) if one in options[name]), str)
        for name in names
    }


def attributes(record: object, names: Sequence[str]) -> Row:
    """Those attributes of a record; all None if there is no record."""
    return {name: getattr(record, name, None) for name in names}


def context(text: str, start: int, end: int) -> tuple[str, str]:
    """What comes before and after a span, cut between words and put on one line."""
    before, after = text[max(start - _REACH, 0) : start], text[end : end + _REACH]
    if start > _REACH:
        before = "…" + before.partition(" ")[2]
    if end + _REACH < len(text):
        after = after.rpartition(" ")[0] + "…"
    return _on_one_line(f"{before}.")[:-1], _on_one_line(f".{after}")[1:]


def _on_one_line(text: str) -> str:
    # Of all white space, only the space itself counts as printable.
    return text.strip() if text.isprintable() and "  " not in text else " ".join(text.split())
