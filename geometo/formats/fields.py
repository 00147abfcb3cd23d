"""Finds a record's fields by the names that people type for them."""

from functools import lru_cache
from typing import Any

TEXT = "text"
ID = "id"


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
    present = ", ".join(list(fields)[:30]) or "(none)"
    return ValueError(f"no field {name!r} among: {present}; choose one with `{argument}=`")
