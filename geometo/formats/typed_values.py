"""Checks parsed JSON against the types of a dataclass, and builds it."""

import math
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache, lru_cache, partial
from types import NoneType, UnionType
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from geometo.formats.json_values import Number, as_text, whole_characters

#: Takes a key, for messages, and its value. Raises ValueError with the cause and the remedy.
Converter = Callable[[str, Any], Any]
# Most values are of these, and need no converter. Parsed JSON has no float that is not finite.
_SOUND_TYPES: set[type] = {NoneType, bool, float, str}
_hints = cache(get_type_hints)


@cache
def converter(hint: Any) -> Converter:
    """For a scalar, a Literal, a list, a dataclass, or one of those or None."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        (inner,) = (converter(one) for one in arguments if one is not NoneType)
        return lambda key, value: None if value is None else inner(key, value)
    if origin is Literal:
        return partial(_choice, arguments)
    if origin is list:
        return partial(_list, converter(arguments[0]))
    if is_dataclass(hint):
        return partial(build, hint)
    scalars: dict[Any, Converter] = {str: _string, int: _whole, float: _number, bool: _truth}
    return scalars[hint]


def build(record_type: Any, key: str, stored: Any) -> Any:
    """A missing key gets its default, or None if its type allows that. Others are ignored."""
    if not isinstance(stored, dict):
        raise _wrong(key, stored, "an object")
    plan = _plan(record_type, tuple(stored), tuple(map(type, stored.values())))
    values = stored.copy()
    for name in plan.ignored:
        del values[name]
    for name in plan.strings:
        if not values[name].isascii():
            values[name] = whole_characters(values[name])
    for name, convert in plan.converted:
        values[name] = convert(name, values.get(name))
    return record_type(**values)


class _Plan(NamedTuple):
    """What the keys of an object need. Those in none of these lists are sound as they are."""

    ignored: list[str]
    strings: list[str]
    converted: list[tuple[str, Converter]]


@lru_cache(maxsize=512)
def _plan(record_type: Any, keys: tuple[str, ...], types: tuple[type, ...]) -> _Plan:
    """The records of a file have few shapes, so each shape is examined once."""
    hints, given = _hints(record_type), dict(zip(keys, types, strict=True))
    stored = [one for one in fields(record_type) if one.metadata.get("stored", True)]
    plan = _Plan(list(given.keys() - {one.name for one in stored}), [], [])
    for one in stored:
        hint, kind = hints[one.name], given.get(one.name)
        if kind in _SOUND_TYPES and kind in (hint, *get_args(hint)):
            if kind is str:
                plan.strings.append(one.name)
        elif kind or (one.default is MISSING and one.default_factory is MISSING):
            plan.converted.append((one.name, converter(hint)))
    return plan


def _wrong(key: str, value: Any, wanted: str) -> ValueError:
    shown = "missing or null" if value is None else as_text([value])[1:-1][:40]
    return ValueError(f"`{key}` is {shown}; make it {wanted}, as `geometo tag` writes it")


def _choice(choices: tuple[str, ...], key: str, value: Any) -> Any:
    if value not in choices:
        raise _wrong(key, value, f"one of {', '.join(choices)}")
    return value


def _list(convert: Converter, key: str, value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise _wrong(key, value, "a list")
    return [convert(key, one) for one in value]


def _string(key: str, value: Any) -> str:
    if not isinstance(value, str):
        raise _wrong(key, value, "a string")
    return whole_characters(value)


def _number(key: str, value: Any) -> float:
    number: float = float(value.digits) if isinstance(value, Number) else value
    if type(number) not in (int, float) or not math.isfinite(number):
        raise _wrong(key, value, "a number")
    return number


def _whole(key: str, value: Any) -> int:
    """pandas writes 5 as 5.0 in a column that has gaps."""
    number = value if type(value) is int else _number(key, value)
    if number % 1 or abs(number) >= 1 << 63:
        raise _wrong(key, value, "a whole number")
    return int(number)


def _truth(key: str, value: Any) -> bool:
    if not isinstance(value, bool):
        raise _wrong(key, value, "true or false")
    return value
