"""From a column of a pandas or Polars frame to a frame of rows, in the same library."""

import logging
import sys
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from geometo.errors import InputError, OptionError
from geometo.formats.catalogue import CSV, MENTIONS, ONLY_CHOICES, ROW_KINDS
from geometo.formats.fields import passed_name, some_names
from geometo.formats.rows.base import Row, State, make_rows
from geometo.formats.selection import selected
from geometo.formats.settings import Inputs, WriteSettings
from geometo.records import Document

Pipe = Callable[[Iterable[Document]], Iterator[Document]]
#: Raises OptionError for a name that is no area.
CheckArea = Callable[[str], object]

_PANDAS_TYPES = {str: "string", int: "Int64", float: "float64", bool: "boolean"}
# Polars has no index, so this column gives the number of the input's row.
_ROW_NUMBER = "row"


class _Results(NamedTuple):
    """Our columns. `sources` has the input's position behind each row, unless rows are counts."""

    columns: dict[str, list[Any]]
    types: dict[str, type]
    sources: list[int] | None


def parse_frame(
    pipe: Pipe, check_area: CheckArea, frame: Any, fields: dict[str, str], by: str, only: str | None
) -> Any:
    """See `Geoparser.parse_frame`. `fields` names the column behind each field of a document."""
    is_pandas = _is_frame(frame, "pandas")
    if not (is_pandas or _is_frame(frame, "polars")):
        raise InputError(
            f"a {type(frame).__name__} is no DataFrame of pandas or Polars; "
            "collect a lazy frame first, and give plain texts to `pipe`"
        )
    if by not in ROW_KINDS:
        raise OptionError(f"`by='{by}'` is not one of {', '.join(ROW_KINDS)}")
    if only not in (None, *ONLY_CHOICES):
        raise OptionError(f"`only='{only}'` is not one of {', '.join(ONLY_CHOICES)}")
    values = {name: _values(frame, one) for name, one in fields.items()}
    if "prefer" in values:
        values["prefer"] = _known_areas(list(values["prefer"]), check_area)
    # Now, and not when the run comes to that row.
    for area in _names(values.get("within", ())):
        check_area(area)
    values["id"] = map(str, values.get("id", frame.index if is_pandas else range(len(frame))))
    documents = (
        Document(**dict(zip(values, cells, strict=True)))
        for cells in zip(*values.values(), strict=True)
    )
    found = _find(pipe(documents), by, only)
    # A mention has its `context`, and a long text once for each mention would fill the memory.
    passed = [name for name in frame.columns if name != fields["text"] or by != MENTIONS.name]
    join = _in_pandas if is_pandas else _in_polars
    return join(frame[passed] if passed or is_pandas else None, found, by == MENTIONS.name)


def _is_frame(frame: object, library: str) -> bool:
    return library in sys.modules and isinstance(frame, sys.modules[library].DataFrame)


def _values(frame: Any, column: str) -> Iterable[Any]:
    if (count := list(frame.columns).count(column)) != 1:
        present = some_names(frame.columns)
        raise InputError(f"{count or 'no'} columns are named {column!r} among: {present}")
    return list(frame[column])


def _names(cells: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(cell for cell in cells if isinstance(cell, str) and cell))


def _known_areas(cells: list[Any], check_area: CheckArea) -> list[Any]:
    """A preference is only a hint, so one that is not understood costs no row."""
    unknown = set()
    for name in _names(cells):
        try:
            check_area(name)
        except OptionError:
            unknown.add(name)
    if unknown:
        warning = "Passed over what is no area in `prefer_field=`, such as %r"
        logging.getLogger("geometo").warning(warning, min(unknown))
    return [None if isinstance(cell, str) and cell in unknown else cell for cell in cells]


def _find(documents: Iterable[Document], by: str, only: str | None) -> _Results:
    kind = ROW_KINDS[by]
    keep = () if kind.passes_fields else None
    rows = make_rows(WriteSettings(CSV, only, kind, keep), Inputs())
    state: State = {}
    columns: dict[str, list[Any]] = {name: [] for name in rows.types if name != "doc_id"}
    sources = []

    def add(row: Row) -> None:
        for name, values in columns.items():
            values.append(row[name])

    for position, tagged in enumerate(documents):
        document = selected(tagged, rows.settings, Counter())
        if document.toponyms or kind != MENTIONS:
            for row in rows.add(state, document):
                add(row)
                sources.append(position)
    for row in rows.finish(state):
        add(row)
    return _Results(columns, rows.types, sources if kind.passes_fields else None)


def _renamed(theirs: Sequence[Any], ours: Sequence[str]) -> dict[Any, str]:
    """As in CSV, an input's column with the name of one of ours gets the prefix `doc_`."""
    taken, names = {str(name).casefold() for name in (*theirs, *ours)}, {}
    for name in theirs:
        if str(name).casefold() in ours:
            names[name] = passed_name(str(name), taken)
            taken.add(names[name].casefold())
    return names


def _in_pandas(passed: Any, found: _Results, ours_first: bool) -> Any:
    pandas = sys.modules["pandas"]
    ours = pandas.DataFrame(
        {
            name: pandas.array(values, _PANDAS_TYPES[found.types[name]])
            for name, values in found.columns.items()
        }
    )
    if found.sources is None:
        return ours
    theirs = passed.iloc[found.sources].rename(columns=_renamed(passed.columns, ours.columns))
    # Labels may repeat, so the two are joined by position.
    parts = [ours, theirs.reset_index(drop=True)]
    return pandas.concat(parts if ours_first else parts[::-1], axis=1).set_axis(theirs.index)


def _in_polars(passed: Any, found: _Results, ours_first: bool) -> Any:
    polars = sys.modules["polars"]
    ours = polars.DataFrame(found.columns, {name: found.types[name] for name in found.columns})
    if found.sources is None:
        return ours
    positions = polars.Series(_ROW_NUMBER, found.sources, polars.Int64)
    if ours_first:
        ours.insert_column(0, positions)
    if passed is None:
        return ours
    theirs = passed[positions].rename(_renamed(passed.columns, ours.columns))
    return ours.hstack(theirs) if ours_first else theirs.hstack(ours)
