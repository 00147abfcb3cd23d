"""Finds a record's fields by the names that people type for them."""

from typing import Any

TEXT = "text"
ID = "id"


def fold_header(header: str) -> str:
    """A name without its letter case, and with one space for underscores and spaces."""
    return " ".join(header.replace("_", " ").casefold().split())


def find_field(fields: dict[str, Any], name: str) -> str | None:
    """The field of that name, or else of that name in another letter case."""
    if name in fields:
        return name
    folded = fold_header(name)
    return next((key for key in fields if fold_header(key) == folded), None)


def field_value(fields: dict[str, Any], name: str) -> Any:
    """The value of the field that `find_field` finds, or None."""
    key = find_field(fields, name)
    return None if key is None else fields[key]


def required_field(fields: dict[str, Any], name: str, argument: str) -> str:
    """As `find_field`, but raises ValueError, which names the `argument` that chooses another."""
    if (key := find_field(fields, name)) is None:
        present = ", ".join(list(fields)[:30]) or "(none)"
        raise ValueError(f"no field {name!r} among: {present}; choose one with `{argument}=`")
    return key
