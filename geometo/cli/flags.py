"""Rewords the library's messages, which name Python's arguments, for the command line."""

import re

_ARGUMENT = re.compile(r"`([a-z_]+)=(?:'([^'`]*)'|True)?`")
# Where a flag is more than its argument with dashes.
_FLAGS = {
    "agent": "--geocoder-agent",
    "delay": "--geocoder-delay",
    "gazetteers": "--gazetteer",
    "output": "-o",
    "spans": "--spans-field",
    "url": "--geocoder-url",
}


def with_flags(message: str) -> str:
    """`encoding=` becomes --encoding, and `device='cpu'` becomes --device cpu."""
    return _ARGUMENT.sub(_flag, message)


def _flag(argument: re.Match[str]) -> str:
    name, value = argument.groups()
    flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
    return f"{flag} {value}" if value else flag
