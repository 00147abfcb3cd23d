"""When a record was written and where it is from, by the usual names of such fields."""

import re
from contextlib import suppress
from datetime import date
from email.utils import parsedate
from functools import lru_cache
from typing import Any, NamedTuple

from geometo.formats.fields import fold_header
from geometo.formats.json_values import as_text

# For each role, the field's name; the earlier patterns are tried first.
_DATE = "date", "(event|pub|publication) ?date|published( ?at)?|created( ?at)?", ".* date|timestamp"
_SOURCE = "source", "source name|outlet|publisher|publication|newspaper"
_LINK = "url|link", "permalink|href|.* (url|link)"

_YEAR_FIRST = re.compile(r"(\d{4})(?:([-/.])(\d\d?)(?:\2(\d\d?)(?:[T ].*)?)?)?")
_COMPACT = re.compile(r"(\d{4})()(\d\d)(\d\d)")
_LONGEST = 200


class Provenance(NamedTuple):
    """`date` is as the record has it, and `day` is what `iso_day` makes of that."""

    date: str | None
    day: str | None
    source: str | None
    link: str | None


def provenance(fields: dict[str, Any]) -> Provenance:
    """What the record says of itself. A link is kept only if it is http or https."""
    when, source, link = (_first_value(fields, names) for names in _names_by_role(tuple(fields)))
    if _is_link(source):
        source, link = None, link or source
    if not _is_link(link):
        link = None
    return Provenance(_shortened(when), when and iso_day(when), _shortened(source), link)


def iso_day(written: str) -> str | None:
    """ "2024-03-09", or "1851-03" or "1851" if no more is known.

    None unless the year comes first or the month is a word, since 3/9/2024 is two days.
    """
    with suppress(ValueError, OverflowError):
        if found := _YEAR_FIRST.fullmatch(written) or _COMPACT.fullmatch(written):
            year, _, month, day = found.groups()
            whole = date(int(year), int(month or 1), int(day or 1)).isoformat()
            return whole[: 10 if day else 7 if month else 4]
        # Mail and feeds write "Sat, 09 Mar 2024 10:00:00 GMT". The parser needs a time of day.
        parts = parsedate(written) or parsedate(f"{written} 00:00")
        if parts and str(parts[0]) in written:
            return date(*parts[:3]).isoformat()
    return None


def _is_link(text: str | None) -> bool:
    return text is not None and text.lower().startswith(("http://", "https://"))


@lru_cache(maxsize=256)
def _names_by_role(names: tuple[str, ...]) -> list[list[str]]:
    return [
        [name for pattern in role for name in names if re.fullmatch(pattern, fold_header(name))]
        for role in (_DATE, _SOURCE, _LINK)
    ]


def _first_value(fields: dict[str, Any], names: list[str]) -> str | None:
    for name in names:
        if not isinstance(fields[name], dict | list) and (text := as_text(fields[name]).strip()):
            return text
    return None


def _shortened(text: str | None) -> str | None:
    return f"{text[:_LONGEST]}…" if text and len(text) > _LONGEST else text
