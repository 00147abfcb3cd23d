"""Finds a record's fields by the names that people type for them."""

from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import islice
from typing import Any

from geometo.records import TOPONYMS

TEXT = "text"
ID = "id"
CHOOSE_TEXT = "choose one with `text_field=`"
_MOST_LISTED, _LONGEST_LISTED = 30, 80


@lru_cache(maxsize=1024)
def fold_header(header: str) -> str:
    """A name without its letter case, and with one space for underscores and spaces."""
    return " ".join(header.replace("_", " ").casefold().split())


def find_field(fields: dict[str, Any], name: str) -> str | None:
    """The field of that name, or else of that name in another letter case."""
    if name in fields:
        return name
    folded = fold_header(name)
    return next((key for key in fields if fold_header(key) == folded), None)


def find_path(fields: dict[str, Any], name: str) -> tuple[str, Any] | None:
    """A field's name as the record spells it, and its value. Dots lead into objects and lists."""
    if (key := find_field(fields, name)) is not None:
        return key, fields[key]
    outer, dot, inner = name.partition(".")
    if not dot or (key := find_field(fields, outer)) is None:
        return None
    if (nested := fields[key]) is None:  # As Parquet has it for a missing object.
        return f"{key}.{inner}", None
    if isinstance(nested, list):
        nested = {str(index): item for index, item in enumerate(nested)}
    found = find_path(nested, inner) if isinstance(nested, dict) else None
    return found and (f"{key}.{found[0]}", found[1])


def field_value(fields: dict[str, Any], name: str) -> Any:
    """The value of the field that `find_path` finds, or None."""
    found = find_path(fields, name)
    return found and found[1]


def missing_field(fields: dict[str, Any], name: str, argument: str) -> ValueError:
    """An error that lists the record's fields, and names the `argument` that chooses one."""
    remedy = f"choose one with `{argument}=`{wrapped_records(fields)}"
    return ValueError(f"no field {name!r} among: {some_names(fields)}; {remedy}")


def wrapped_records(fields: dict[str, Any]) -> str:
    """A second remedy for a missing field, if this may be an API's answer with records inside."""
    for name, value in fields.items():
        if isinstance(value, list) and value and isinstance(value[0], dict) and name != TOPONYMS:
            return f" or, if the records are in {name!r}, use jq -c '.[\"{name}\"][]'"
    return ""


def missing_column(names: Iterable[str], name: str, remedy: str = CHOOSE_TEXT) -> str:
    """A message that lists the columns that a table has in place of the one wanted."""
    return f"no column {name!r} among: {some_names(names)}; {remedy}"


def some_names(names: Iterable[object]) -> str:
    """The first of a record's or a table's names, for a message."""
    return (
        ", ".join(str(name)[:_LONGEST_LISTED] for name in islice(names, _MOST_LISTED)) or "(none)"
    )


def passed_name(name: str, taken: Container[str]) -> str:
    """The column for an input's field, which gets `doc_` while its name is `taken`.

    Those are casefolded, since DuckDB and GDAL take no note of a column's letter case.
    """
    while name.casefold() in taken:
        name = f"doc_{name}"
    return name
