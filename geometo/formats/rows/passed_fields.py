"""The input's own fields, as further columns of a row."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Any

from geometo.errors import OptionError
from geometo.formats.documents import text_fields_of
from geometo.formats.entries import ReadNotes, Record, Unreadable
from geometo.formats.fields import TEXT, field_value, find_field, find_path, passed_name
from geometo.formats.json_values import as_text
from geometo.formats.reading import read_entries
from geometo.formats.rows.base import Row, State
from geometo.formats.settings import Inputs
from geometo.records import TEXT_FIELDS, TOPONYMS, Document, stored_keys

#: The column that says which of several text fields a mention is in.
FIELD = "field"
_LATE_FIELDS = "other_fields"


def passed_columns(state: State) -> dict[str, str]:
    """The input's field behind each column that passes one on, once the columns are settled."""
    return dict(state.get("passed", {}))


class PassedFields:
    """The fields in `keep`, or else all scalar ones but the text and the id.

    For a `whole_record`, those two are passed as well, and nested values as JSON.

    Files are read once ahead, so that a field that first appears late has its column. In a pipe
    the first record decides, and fields that appear later share one column of JSON.
    A field that has the name of one of the `own` columns gets the prefix `doc_`.
    """

    def __init__(
        self,
        keep: Sequence[str] | None,
        inputs: Inputs,
        own: Sequence[str],
        whole_record: bool = False,
    ) -> None:
        self._whole_record = whole_record
        self._keep, self._inputs, self._own = keep, inputs, own
        self._names = keep
        if all(source.is_file for source in inputs.sources):
            self._names = self._survey()
        self._has_late_fields = self._names is None and any(
            inputs.settings.format_of(source.path).ragged for source in inputs.sources
        )

    def columns(self, state: State) -> list[str]:
        """The columns' names."""
        columns = list(self._fields(state, Document("")))
        return [*columns, _LATE_FIELDS] if self._has_late_fields else columns

    def values(self, state: State, document: Document) -> Row:
        """The document's value for each column."""
        passed = self._fields(state, document)
        values = {column: self._value(document, name) for column, name in passed.items()}
        if self._has_late_fields:
            names = self._scalars(document.fields, document.text_fields)
            late = {name: document.fields[name] for name in names if name not in passed.values()}
            values[_LATE_FIELDS] = as_text(late or None)
        return values

    def _value(self, document: Document, name: str) -> object:
        if self._keep is not None:  # Names that the user typed match in any letter case.
            value = field_value(document.fields, name)
        elif name in document.text_fields and not self._whole_record:
            value = None
        else:
            value = document.fields.get(name)
        return as_text(value) if isinstance(value, dict | list) else value

    def _fields(self, state: State, first: Document) -> dict[str, str]:
        """The field behind each column."""
        if "passed" not in state:
            state["passed"], taken = {}, {*self._own, _LATE_FIELDS}
            if len(first.text_fields) > 1:
                taken.add(FIELD)
            names = self._names
            for name in self._scalars(first.fields, first.text_fields) if names is None else names:
                column = passed_name(name, taken)
                taken.add(column.casefold())
                state["passed"][column] = name
        passed: dict[str, str] = state["passed"]
        return passed

    def _scalars(self, fields: dict[str, Any], text_fields: Iterable[str]) -> list[str]:
        ours = (TOPONYMS, *stored_keys(fields).values())
        if self._whole_record:
            return [name for name in fields if name not in (*ours, TEXT_FIELDS)]
        named = (*text_fields, self._inputs.settings.id_field)
        own = {*(find_field(fields, name) for name in named), *ours}
        return [k for k, v in fields.items() if k not in own and not isinstance(v, dict | list)]

    def _survey(self) -> Sequence[str]:
        scalars: dict[str, None] = {}
        present: dict[str, None] = {}
        lacking = list(self._keep or ())
        for record in islice(self._records(), self._inputs.limit):
            text_fields = text_fields_of(record, self._inputs.settings)
            # A record without a text will be rejected, and gives no column.
            if any(find_path(record.fields, name) for name in text_fields):
                scalars |= dict.fromkeys(self._scalars(record.fields, text_fields))
            present |= dict.fromkeys(record.fields)
            lacking = [name for name in lacking if not find_path(record.fields, name)]
            if self._keep is not None and not lacking:
                break
        if lacking and present:
            raise OptionError(f"`keep=`: no field {lacking[0]!r} among: {', '.join(present)}")
        return list(scalars) if self._keep is None else self._keep

    def _records(self) -> Iterator[Record]:
        """Enough records to show every field."""
        settings = self._inputs.settings
        for source in self._inputs.sources:
            form = settings.format_of(source.path)
            if form.fields:
                yield Record(1, dict.fromkeys(form.fields), "", (TEXT,))
                continue
            with suppress(Unreadable):
                entries = read_entries(source, settings, ReadNotes())
                records = (entry for entry in entries if isinstance(entry, Record))
                yield from islice(records, None if form.ragged else 1)
