"""JSON in and out, so that a value that is passed through comes out as it went in."""

import json
import re
from contextlib import suppress
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, NamedTuple
from uuid import UUID

import orjson

DEEPEST = 100
# Some readers end a line at these, and a terminal obeys the C1 controls.
# Two patterns, since one that starts with a fixed byte is found much sooner.
_TROUBLESOME = re.compile(rb"\xc2[\x80-\x9f]"), re.compile(rb"\xe2\x80[\xa8\xa9]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"nested deeper than the limit of {DEEPEST} levels; flatten it"


class Number(NamedTuple):
    """A number as it was written, where Python's own types would not write it back the same."""

    digits: str

    def __str__(self) -> str:
        return self.digits


def _integer(digits: str) -> int | Number:
    return int(digits) if len(digits) < 19 and digits != "-0" else Number(digits)


def _decimal(digits: str) -> float | Number:
    plain = "e" not in digits and repr(float(digits)) == digits
    return float(digits) if plain else Number(digits)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(fields := dict(pairs)) < len(pairs):
        raise ValueError("a field occurs twice in one object; keep one")
    return fields


# pandas and Python write a missing value as NaN, which is not JSON.
_DECODER = json.JSONDecoder(
    parse_int=_integer,
    parse_float=_decimal,
    parse_constant=lambda name: (
        None if name == "NaN" else Number(name.replace("Infinity", "1e999"))
    ),
    object_pairs_hook=_object,
)


def parse_record(line: str) -> dict[str, Any]:
    """Raises ValueError with the cause and the remedy."""
    try:
        record = _decoded(line.lstrip("\ufeff").rstrip("\r\n"))
    except json.JSONDecodeError as error:
        raise ValueError(
            f"not valid JSON ({error.msg.removesuffix(' at')} at column {error.colno}); "
            "each line must be one whole object, as `jq -c` writes"
        ) from error
    except RecursionError as error:
        raise ValueError(_TOO_DEEP) from error
    if not isinstance(record, dict):
        raise ValueError("not a JSON object; for an array of records, pipe it through jq -c '.[]'")
    if line.count("{") + line.count("[") > DEEPEST and _depth(record) > DEEPEST:
        raise ValueError(_TOO_DEEP)
    return record


def _decoded(text: str) -> Any:
    """orjson is much the quicker, and has lost nothing if it writes the same text back."""
    with suppress(orjson.JSONDecodeError, orjson.JSONEncodeError):
        value = orjson.loads(text)
        if orjson.dumps(value) == text.encode():
            return value
    return _DECODER.decode(text)


def _depth(record: object) -> int:
    depth, level = 0, [record]
    while level := [value for value in level if isinstance(value, dict | list)]:
        depth += 1
        level = [v for one in level for v in (one.values() if isinstance(one, dict) else one)]
    return depth


def dumps(value: object) -> bytes:
    """JSON on one line, which no reader breaks and no terminal obeys."""
    try:
        data = orjson.dumps(value, _fragment, orjson.OPT_NON_STR_KEYS)
    except orjson.JSONEncodeError:
        data = _with_half_characters(value)
    for pattern in () if data.isascii() else _TROUBLESOME:
        data = pattern.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), data)
    return data


def _fragment(value: object) -> object:
    """For what orjson does not write itself. Bytes are in hexadecimal, as WKB usually is."""
    if isinstance(value, Number | Decimal):
        return orjson.Fragment(str(value))
    if isinstance(value, timedelta):
        return value.total_seconds()
    if isinstance(value, bytes):
        return value.hex()
    raise TypeError(f"{type(value).__name__} is not JSON")


def _with_half_characters(value: object) -> bytes:
    """A tweet that was cut inside an emoji holds half a surrogate pair, which orjson refuses."""
    if isinstance(value, dict):
        return b"{%b}" % b",".join(dumps(k) + b":" + dumps(v) for k, v in value.items())
    if isinstance(value, list):
        return b"[%b]" % b",".join(map(dumps, value))
    return json.dumps(value).encode()


def whole_characters(text: str) -> str:
    """The text at its own length, with a replacement character for each half of a pair."""
    return _SURROGATE.sub("\ufffd", text) if has_surrogates(text) else text


def has_surrogates(text: str) -> bool:
    """Whether it holds half of a pair, or stands in for a byte that could not be decoded."""
    try:
        text.encode()  # Several times quicker than a search.
    except UnicodeEncodeError:
        return True
    return False


def as_text(value: object) -> str:
    """A value as a cell of a table shows it."""
    if isinstance(value, str | UUID):
        return str(value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, bytes):
        return value.hex()
    text = dumps(value).decode()
    return "" if text == "null" else text  # NaN too.
