"""Countries by their three-letter codes, and by continent."""

from functools import cache
from pathlib import Path

from geometo.text.folding import key

# Each line has a country's two ISO codes, then its continents, between tabs.
COUNTRIES = Path(__file__).parent.parent / "data" / "countries.tsv"


def countries_of(name: str) -> list[str]:
    """The two-letter codes that a three-letter code or a continent stands for, if any."""
    # Muş is a province, though MUS is Mauritius.
    return [] if len(name) == 3 and name.istitle() else _table().get(key(name), [])


def iso3(code: str) -> str | None:
    """The three-letter code of the country with that two-letter one."""
    return _long_codes().get(code)


@cache
def _rows() -> list[list[str]]:
    return [line.split("\t") for line in COUNTRIES.read_text(encoding="utf-8").splitlines()]


@cache
def _long_codes() -> dict[str, str]:
    return {code: long_code for code, long_code, *_ in _rows()}


@cache
def _table() -> dict[str, list[str]]:
    table: dict[str, list[str]] = {}
    for code, *names in _rows():
        for name in names:
            table.setdefault(key(name), []).append(code)
    return table
